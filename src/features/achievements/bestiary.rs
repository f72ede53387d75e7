//! The monsters that a player has met: their moves, and what answers each.

use indexmap::IndexSet;

use super::AchievementPress;
use super::store::Collection;
use crate::content::{Announced, Content, Counter, Id, Monster, SourceId};
use crate::ui::markdown::{joined, lines, paragraphs};
use crate::ui::{Choice, Link, Localizer, Look, MOST_CHOICES, Screen, Tone, page_buttons, say};
use crate::units::Level;

/// In the order of their zones, then those of expeditions and raids.
fn all(content: &Content) -> IndexSet<Id<Monster>> {
    let hunted = content.zone_list().into_iter().flat_map(|id| &content.zones[id].monsters);
    hunted.chain(&content.expeditions.monsters).chain(&content.raid.bosses).copied().collect()
}

/// A page past the end gives the last one.
pub fn list(tr: Localizer<'_>, collection: &Collection, page: usize) -> Screen {
    let (monsters, all) = (&tr.content.monsters, all(tr.content));
    let kills = |id| collection.bestiary.get(monsters.key(id)).copied();
    let met: Vec<_> = all.iter().filter_map(|id| Some((*id, kills(*id)?))).collect();
    let icons = all.iter().map(|id| kills(*id).map_or("❔", |_| &monsters[*id].icon).to_owned());
    let pages = met.len().div_ceil(MOST_CHOICES).max(1);
    let page = page.min(pages - 1);
    let choices = met.iter().skip(page * MOST_CHOICES).take(MOST_CHOICES).map(|(id, kills)| {
        let press = AchievementPress::Beast(monsters.key(*id).to_owned());
        Choice::new(&monsters[*id].icon, tr.name(&monsters.label(*id)), press)
            .described(defeats(tr, *kills).unwrap_or_default())
    });
    let title = say!(tr, "bestiary-title", met = met.len(), of = all.len());
    let back = tr.button(Look::Main, "↩️", "system-achievements", Link::Achievements);
    let turns = page_buttons(tr, (page, pages), |to| AchievementPress::Bestiary(to as u16));
    Screen::new(Tone::Calm, title, paragraphs([say!(tr, "bestiary-help"), joined(icons, " ")]))
        .menu(say!(tr, "menu-monsters"), choices.collect())
        .buttons(turns.chain([back]))
}

pub fn entry(tr: Localizer<'_>, id: Id<Monster>, kills: u32, level: Level) -> Screen {
    let (content, monster) = (tr.content, &tr.content.monsters[id]);
    let mut zones = content.zone_list();
    zones.retain(|zone| content.zones[*zone].monsters.contains(&id));
    let is_raided = content.raid.bosses.contains(&id);
    let places = zones.iter().map(|zone| tr.name(&content.zones.label(*zone)));
    let places = joined(places.chain(is_raided.then(|| say!(tr, "system-raid"))), ", ");
    let places = (!places.is_empty()).then(|| say!(tr, "bestiary-found-in", places));
    let attacks = monster.attacks.iter().map(|it| tr.name(&content.attacks.label(*it)));
    let attacks = say!(tr, "bestiary-attacks", attacks = joined(attacks, ", "));

    let lairs: Vec<_> =
        zones.iter().filter_map(|zone| content.zones[*zone].boss.as_ref()).collect();
    let (is_boss, tactic) = (is_raided || !lairs.is_empty(), content.tactic_of(id));
    let powers = monster.powers.iter().chain(lairs.iter().flat_map(|boss| &boss.powers));
    let trick = tactic.filter(|_| is_boss).map(SourceId::Tactic);
    let traits = trick.into_iter().chain(powers.copied().map(SourceId::Power)).map(|source| {
        let name = tr.icon_and_bold_name(&content.label(source));
        say!(tr, "attack-gives", name, help = tr.help(source, level))
    });
    let moves = tactic.into_iter().flat_map(|it| content.tactics[it].moves()).filter_map(|it| {
        let answers = answers(tr, content.attacks[it].announced.as_ref()?);
        Some(say!(
            tr,
            "bestiary-move",
            name = tr.icon_and_bold_name(&content.attacks.label(it)),
            answers
        ))
    });
    let heading = say!(tr, if is_boss { "bestiary-moves" } else { "bestiary-moves.elite" });
    let body = paragraphs([
        joined([places, defeats(tr, kills)], " · "),
        lines([attacks].into_iter().chain(traits)),
        lines(tactic.map(|_| heading).into_iter().chain(moves)),
    ]);
    let title = format!("{} {}", monster.icon, tr.name(&content.monsters.label(id)));
    let back = tr.button(Look::Main, "↩️", "button-bestiary", AchievementPress::Bestiary(0));
    Screen::new(Tone::Calm, title, body).buttons([back])
}

fn defeats(tr: Localizer<'_>, kills: u32) -> Option<String> {
    (kills > 0).then(|| say!(tr, "bestiary-kills", kills))
}

fn answers(tr: Localizer<'_>, announced: &Announced) -> String {
    let answer = |counter: &Counter| match counter {
        Counter::Guard => say!(tr, "counter-guard"),
        Counter::Cover => say!(tr, "counter-cover"),
        Counter::Interrupt => say!(tr, "counter-interrupt", breath = announced.breath),
        Counter::Kill => say!(tr, "counter-kill"),
        Counter::HoldBack => say!(tr, "counter-hold-back"),
    };
    joined(announced.answers.iter().map(answer), &format!(" {} ", say!(tr, "counter-or")))
}
