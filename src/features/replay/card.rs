//! The words and the curves of a finished fight's card.

use super::Replay;
use crate::engine::Seat;
use crate::matches::screens::{fight_title, fighter_names};
use crate::matches::{Ending, HuntEnd, Settlement, Stage, Verdict};
use crate::ui::markdown::unmarked;
use crate::ui::picture::{Badge, VictoryCard, legible_or};
use crate::ui::{Localizer, say};
use crate::units::Energy;

/// Its hero is a duel's winner, or else whoever began the fight.
pub(super) fn card(tr: Localizer<'_>, Replay { of, turns }: &Replay) -> VictoryCard {
    let (spec, names) = (&of.spec, fighter_names(tr, &of.spec));
    let (verdict, hero) = match &of.stage {
        Stage::Ended(Ending::Settled(Settlement { verdict: Verdict::Won(seat), .. })) => {
            ("card-won", *seat)
        }
        Stage::Ended(Ending::Hunted(ends)) => {
            let is_won = ends.iter().any(HuntEnd::is_victory);
            (if is_won { "card-won" } else { "card-lost" }, Seat(0))
        }
        _ => ("card-drawn", Seat(0)),
    };
    let class = |seat: usize| format!("class-{}", spec.at(Seat(seat as u8)).class);
    let is_on_heros_side = |seat: &usize| match spec.is_hunt() {
        true => *seat < spec.players().count(),
        false => *seat == hero.index(),
    };
    let sides: (Vec<_>, Vec<_>) =
        (0..names.len().min(spec.gauges.len())).partition(is_on_heros_side);
    let side = |seats: Vec<usize>, many| {
        let name = match seats[..] {
            [seat] => legible_or(&unmarked(&names[seat]), tr.name(&class(seat))),
            _ => say!(tr, many),
        };
        let sum = |of: &dyn Fn(usize) -> Energy| {
            seats.iter().fold(Energy::ZERO, |sum, seat| sum + of(*seat))
        };
        let energies = turns.iter().map(|turn| sum(&|seat| turn.energies[seat]));
        let energies = [sum(&|seat| spec.gauges[seat].0)].into_iter().chain(energies);
        (name, energies.map(|energy| energy.share_of(sum(&|seat| spec.gauges[seat].1))).collect())
    };
    let curves = [side(sides.0, "card-party"), side(sides.1, "card-monsters")];
    let fight = fight_title(tr, spec);
    let fight = fight.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    VictoryCard {
        verdict: say!(tr, verdict),
        hero: Badge {
            emblem: class(hero.index()),
            name: curves[0].0.clone(),
            detail: say!(tr, "replay-title", fight, turns = turns.len()),
        },
        curves,
        levels: [0.0, 0.5, 1.0].map(|it| tr.percent(it)),
        axis: say!(tr, "replay-axis"),
    }
}
