//! The one message of a match, at each of its stages, and the words that replays share with it.

mod challenge;
mod duel;
mod field;
mod hunt;
mod hunt_end;
mod names;
mod refusals;
mod rewards;
mod story;
#[cfg(test)]
mod tests;
mod why;

use self::challenge::{open_challenge, party_call};
use self::duel::{field_duel, running, settled};
use self::hunt::hunt_running;
use self::hunt_end::hunt_over;
use super::model::turn_times;
use super::{Ending, Match, MatchKind, Stage, Void};
use crate::engine::Seat;
use crate::player::Character;
use crate::ui::markdown::{bold_name, countdown};
use crate::ui::{Localizer, Screen, Tone, hunt_button, say};
use crate::units::Moment;

pub use duel::{board_moved, hurry, own_gauges};
pub use hunt_end::fate;
pub use names::{fighter_names, mode_title, zone_title};
pub use rewards::{about_league, settlement_text};
pub use story::story;
pub use why::{breakdown, why};

/// `hunter` is the reader of a solo hunt that is over. `target` is whom a hunt's buttons aim at, if it
/// still stands.
pub fn board(
    tr: Localizer<'_>,
    board: &Match,
    hunter: Option<&Character>,
    target: Option<Seat>,
    now: Moment,
) -> Screen {
    // The real deadline of a turn is never earlier: it starts once the board is shown.
    let deadline = countdown(board.deadline.unwrap_or(turn_times(tr.content, now)[1]));
    let spec = &board.spec;
    let (mut screen, clock) = match (&board.stage, &board.fight, spec.encounter()) {
        (Stage::Open, _, None) => (open_challenge(tr, board), "challenge-clock"),
        (Stage::Open, _, Some(encounter)) => (party_call(tr, board, encounter), "party-clock"),
        (Stage::Running, Some(fight), Some(encounter)) => {
            (hunt_running(tr, board, fight, encounter, target), "party-turn-clock")
        }
        (Stage::Running, Some(it), None) if it.setup.is_field => {
            (field_duel(tr, board, it), "duel-clock")
        }
        (Stage::Running, Some(fight), None) => (running(tr, board, fight), "duel-clock"),
        (Stage::Ended(Ending::Settled(it)), ..) => return settled(tr, board, it),
        (Stage::Ended(Ending::Hunted(ends)), _, Some(encounter)) => {
            return hunt_over(tr, board, hunter, encounter, ends);
        }
        _ => return dropped(tr, board),
    };
    screen.clock = (!spec.is_private()).then(|| say!(tr, clock, when = deadline));
    screen
}

/// A match that came to nothing.
fn dropped(tr: Localizer<'_>, Match { spec, stage, .. }: &Match) -> Screen {
    let host = bold_name(&spec.host.name);
    let text = match (&spec.kind, stage) {
        (_, Stage::Ended(Ending::Voided(Void::Damaged))) => {
            return Screen::note(Tone::Faded, say!(tr, "fight-voided-damaged"));
        }
        (MatchKind::Hunt(_), _) => {
            return Screen::note(Tone::Faded, say!(tr, "hunt-voided")).buttons([hunt_button(tr)]);
        }
        (MatchKind::Party(..), _) => {
            return Screen::note(Tone::Faded, say!(tr, "party-dropped", host));
        }
        (_, Stage::Ended(Ending::Withdrawn)) => "challenge-withdrawn",
        (_, Stage::Ended(Ending::Declined)) => "challenge-declined",
        (_, Stage::Ended(Ending::Lapsed)) => "challenge-lapsed",
        (_, Stage::Ended(Ending::Voided(Void::Admin))) => "duel-voided-admin",
        (_, Stage::Ended(Ending::Voided(Void::Departure))) => "duel-voided-departure",
        (_, Stage::Ended(Ending::Voided(Void::Unshown))) => "duel-voided-unshown",
        _ => "duel-voided-data",
    };
    let guest = fighter_names(tr, spec).into_iter().nth(1).unwrap_or_default();
    Screen::new(Tone::Faded, mode_title(tr, spec), say!(tr, text, host, guest))
}

/// A private fight that its player left alone.
pub fn abandoned(tr: Localizer<'_>, ended: &Match, player: &Character, now: Moment) -> Screen {
    let screen = board(tr, ended, Some(player), None, now);
    let text = if ended.spec.is_hunt() { "hunt-abandoned" } else { "duel-abandoned" };
    let word = say!(tr, text, minutes = tr.content.hunts.idle_minutes);
    Screen { body: format!("{word}\n\n{}", screen.body), ..screen }
}
