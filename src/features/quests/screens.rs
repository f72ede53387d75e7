//! The day's quests, the week's, and the streak.

use super::store::{DrawnQuest, QuestLog};
use super::ways::Reach;
use super::{QuestPress, QuestRefusal};
use crate::game::Refusal;
use crate::ui::describe::quest_name;
use crate::ui::markdown::{countdown, joined, lines, paragraphs, small_print};
use crate::ui::{Button, Choice, Link, Localizer, Look, Press, Screen, Tone, next_step, say};
use crate::units::Moment;

pub fn home_line(tr: Localizer<'_>, log: &QuestLog, day: i32) -> String {
    let (done, days) =
        (log.daily.iter().filter(|it| it.is_paid).count(), log.streak.days_on(tr.content, day));
    let quests = match log.day >= Some(day) {
        true => say!(tr, "home-quests", done, of = log.daily.len()),
        false => say!(tr, "home-quests.fresh"),
    };
    joined([Some(quests), (days > 0).then(|| say!(tr, "home-streak", days))], " · ")
}

pub fn quests(tr: Localizer<'_>, log: &QuestLog, reach: Reach<'_>, week_end: Moment) -> Screen {
    let (content, rules) = (tr.content, &tr.content.quest_rules);
    let line = |drawn: &DrawnQuest| {
        let ((icon, quest), terms) = quest_name(tr, &drawn.key).zip(drawn.quest(content))?;
        let (of, gems) = (terms.objective.count, log.gems(content, terms));
        let text = if drawn.is_paid { "quests-done" } else { "quests-line" };
        Some(say!(tr, text, icon, quest, done = drawn.done, of, gems))
    };
    let section = |heading, end, drawn: &[DrawnQuest]| {
        let listed = Some(lines(drawn.iter().map(line))).filter(|it| !it.is_empty());
        let listed = listed.unwrap_or_else(|| say!(tr, "quests-none"));
        lines([say!(tr, heading, when = countdown(end)), listed])
    };
    let streak = match log.streak.days_on(content, log.today()) {
        0 => {
            let bonus = rules.streak.bonus_per_day * f64::from(rules.streak.most_days);
            say!(tr, "quests-streak.none", bonus)
        }
        days => say!(tr, "quests-streak", days, bonus = log.streak_bonus(content)),
    };
    let help = small_print(&say!(tr, "quests-help", days = rules.streak.forgives_every_days));
    let body = paragraphs([
        section("quests-today", reach.today.map_or(week_end, |it| it.end), &log.daily),
        section("quests-week", week_end, log.weekly.as_slice()),
        lines([streak, help]),
    ]);

    let undone = || log.all().filter(|it| !it.is_paid);
    let left = rules.rerolls.saturating_sub(log.rerolls);
    let swap = |drawn: &DrawnQuest| {
        let (icon, name) = quest_name(tr, &drawn.key).filter(|_| left > 0)?;
        Some(Choice::new(icon, name, QuestPress::SwapQuest(log.today(), drawn.key.clone())))
    };
    let mut ways: Vec<_> = undone().filter_map(|it| way_button(tr, reach, it)).collect();
    ways.iter_mut().take(1).for_each(|first| first.style = Look::Go);
    ways.extend(ways.is_empty().then(|| next_step::button(tr, reach.character)));
    Screen::new(Tone::Calm, say!(tr, "quests-title"), body)
        .buttons(ways)
        .menu(say!(tr, "menu-reroll", left), undone().filter_map(swap).collect())
}

/// It bears the quest's icon, and says where it leads.
fn way_button(tr: Localizer<'_>, reach: Reach<'_>, drawn: &DrawnQuest) -> Option<Button> {
    let (content, quest) = (tr.content, drawn.quest(tr.content)?);
    let way = reach.way(quest)?;
    let label = match (&way.link, way.weapon) {
        (_, Some((weapon, _))) => tr.skill_name(weapon),
        (Link::Hunt(Some(zone)), _) => tr.name(&format!("zone-{zone}")),
        (Link::Expedition, _) => say!(tr, "home-expedition"),
        (Link::Forge, _) => say!(tr, "system-forge"),
        (Link::Ghost, _) => say!(tr, "duels-arena.button"),
        _ => say!(tr, "duels-practice.button"),
    };
    let press = match way.weapon {
        Some((weapon, purpose)) => {
            Link::Skill(content.skills.key(weapon).to_owned()).for_loadout(purpose)
        }
        None => way.link.id(),
    };
    Some(Button::new(Look::Plain, &quest.icon, label, press))
}

impl Refusal for QuestRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::NoReroll(until) => say!(tr, "refusal-no-reroll", when = countdown(*until)),
            Self::NoOther => say!(tr, "refusal-no-other-quest"),
        }
    }

    fn offers(&self, tr: Localizer<'_>) -> Vec<Button> {
        vec![tr.button(Look::Go, "📜", "system-quests", Link::Quests)]
    }
}
