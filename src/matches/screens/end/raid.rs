//! The end of an attempt at a raid.

use super::rewards::reward_lines;
use crate::matches::screens::names::{fight_title, fighter_names};
use crate::matches::screens::{why_button, with_story};
use crate::matches::{Match, MatchSpec, RaidEnd};
use crate::ui::markdown::lines;
use crate::ui::{Link, Localizer, Look, Screen, Tone, say};
use crate::world::activity::Advance;

pub fn raid_over(tr: Localizer<'_>, board: &Match, end: &RaidEnd) -> Screen {
    let goes_on = |it: &Advance| matches!(*it, Advance::Raid { share, attempts } if share > 0.0 && attempts > 0);
    let again = board.spec.advances.iter().flatten().any(goes_on);
    let again = again.then(|| tr.button(Look::Go, "⚔️", "button-raid-attack", Link::RaidAttack));
    let look = if again.is_some() { Look::Plain } else { Look::Go };
    let title = say!(tr, "hunt-over", zone = fight_title(tr, &board.spec));
    let screen = Screen::new(Tone::Success, title, raid_result(tr, &board.spec, end))
        .buttons(again.into_iter().chain([tr.button(look, "🚩", "system-raid", Link::Raid)]))
        .buttons([why_button(tr, board)]);
    with_story(tr, screen, None, board)
}

pub fn raid_result(tr: Localizer<'_>, spec: &MatchSpec, end: &RaidEnd) -> String {
    lines([
        end.is_down.then(|| say!(tr, "raid-knocked-out")),
        Some(say!(tr, "raid-scored", points = end.points)),
        fighter_names(tr, spec).first().map(|name| reward_lines(tr, name, &end.reward)),
    ])
}
