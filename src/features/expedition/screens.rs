//! Between two floors, and the week's ladder.

use super::rules::worth;
use super::store::{DepthRow, Homecoming, Underway, Way};
use super::{ExpeditionPress, TooEarly};
use crate::game::Refusal;
use crate::matches::SavedFoe;
use crate::matches::screens::{drop_lines, foe_names, reward_lines};
use crate::player::Character;
use crate::ui::describe::{boon_offer, run_lines};
use crate::ui::markdown::{bold_name, countdown, joined, lines, paragraphs, small_print};
use crate::ui::{Button, Link, Localizer, Look, Screen, Tone, hunt_button, say};
use crate::units::Moment;
use crate::world::expedition::Door;
use crate::world::time::calendar::Day;

#[derive(Clone, Copy)]
pub struct Camp<'a> {
    pub player: &'a Character,
    /// At depth 0, it may be one that has not set out.
    pub underway: &'a Underway,
    pub last: Option<&'a Homecoming>,
    /// The server's, for experience.
    pub rate: f64,
    pub today: Day,
}

pub fn camp(tr: Localizer<'_>, camp: Camp<'_>) -> Screen {
    let (run, rules) = (&camp.underway.run, &tr.content.expeditions);
    let doors = lines(Door::ALL.map(|door| door_line(tr, camp, door)));
    let descend = Door::ALL.map(|door| {
        let label = if door == Door::Pack { "button-descend-pack" } else { "button-descend-elite" };
        tr.button(Look::Main, "", label, ExpeditionPress::Descend(run.depth, door))
    });
    if run.depth == 0 {
        let terms = say!(tr, "run-terms", level = rules.level.0, kept = rules.kept_on_a_fall);
        let unpaid = (!camp.underway.is_paid)
            .then(|| say!(tr, "run-unpaid", when = countdown(camp.today.end)));
        let last = camp.last.map(|it| homecoming(tr, camp.player, it));
        let body = paragraphs([last, Some(unpaid.unwrap_or(terms)), Some(doors)]);
        return Screen::new(Tone::Calm, say!(tr, "run-title"), body)
            .buttons(descend)
            .buttons([tr.button(Look::Plain, "🏅", "button-depths", ExpeditionPress::Depths)]);
    }
    let held = run.held(tr.content).into_iter().map(|id| tr.name(&tr.content.boons.label(id)));
    let held = joined(held, ", ");
    let state = lines([
        Some(run_lines(tr, run)),
        camp.underway.is_paid.then(|| loot_line(tr, camp)),
        (!held.is_empty()).then(|| small_print(&say!(tr, "run-boons", boons = held))),
    ]);
    let (question, buttons) = boon_offer(tr, run).unwrap_or((doors, descend.into()));
    let wait =
        small_print(&say!(tr, "run-waits", when = countdown(camp.underway.due_at(tr.content))));
    let title = say!(tr, "run-title-cleared", floor = run.depth);
    Screen::new(Tone::Calm, title, paragraphs([state, question, wait])).buttons(buttons).buttons([
        tr.button(Look::Plain, "🎒", "button-go-home", ExpeditionPress::GoHome(run.depth)),
    ])
}

fn loot_line(tr: Localizer<'_>, Camp { player, underway, rate, .. }: Camp<'_>) -> String {
    let (reward, items) = worth(tr.content, player, underway.run.loot, rate);
    let kept = tr.content.expeditions.kept_on_a_fall;
    say!(tr, "run-loot", experience = reward.experience, gems = reward.gems, items, kept)
}

fn door_line(
    tr: Localizer<'_>,
    Camp { player, underway, rate, .. }: Camp<'_>,
    door: Door,
) -> String {
    let foes = SavedFoe::all(tr.content, &underway.run.foes_behind(tr.content, door));
    let gems = worth(tr.content, player, underway.run.loot_behind(tr.content, door), rate).0.gems;
    let text = if door == Door::Pack { "door-pack" } else { "door-elite" };
    let foes = foe_names(tr, &foes).join(", ");
    let loot = underway.is_paid.then(|| say!(tr, "door-loot", gems));
    joined([Some(say!(tr, text, foes)), loot], " · ")
}

fn homecoming(tr: Localizer<'_>, player: &Character, last: &Homecoming) -> String {
    let text = match last.way {
        Way::Chosen => "run-came-home",
        Way::Fallen => "run-fell",
        Way::Overdue => "run-overdue",
    };
    lines([
        say!(tr, text, depth = last.depth),
        reward_lines(tr, &bold_name(&player.name), &last.reward),
        drop_lines(tr, &last.drops),
    ])
}

/// `own` is the reader's place and depth.
pub fn ladder(
    tr: Localizer<'_>,
    rows: &[DepthRow],
    own: Option<(i64, i64)>,
    week: Moment,
) -> Screen {
    let line = |(place, row): (i64, &DepthRow)| {
        say!(tr, "depths-line", place, name = bold_name(&row.name), depth = row.depth)
    };
    let told =
        if rows.is_empty() { say!(tr, "depths-empty") } else { lines((1..).zip(rows).map(line)) };
    let own = own.map(|(place, depth)| say!(tr, "depths-own", place, depth));
    let end = small_print(&say!(tr, "depths-end", when = countdown(week)));
    Screen::new(Tone::Calm, say!(tr, "depths-title"), paragraphs([Some(told), own, Some(end)]))
        .buttons([tr.button(Look::Go, "🕯️", "home-expedition", Link::Expedition)])
}

impl Refusal for TooEarly {
    fn text(&self, tr: Localizer<'_>) -> String {
        say!(tr, "refusal-run-level", needed = self.0.0)
    }

    fn offers(&self, tr: Localizer<'_>) -> Vec<Button> {
        vec![hunt_button(tr)]
    }
}
