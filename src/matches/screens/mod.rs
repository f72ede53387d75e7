//! The one message of a match, at each of its stages, and the words that replays share with it.
//! It reads no storage, and changes nothing.

mod challenge;
mod controls;
mod end;
mod gauges;
mod names;
mod refusals;
mod sheet;
mod story;
#[cfg(test)]
mod tests;
mod turn;
mod warning;

use self::challenge::{open_challenge, party_call};
use self::end::hunt::hunt_over;
use self::names::mode_title;
use super::model::turn_times;
use super::{Ending, Match, MatchKind, MatchPress, MatchSpec, Stage, Void};
use crate::engine::{Fight, Seat};
use crate::player::Character;
use crate::ui::describe::{advance_lines, advance_summary};
use crate::ui::markdown::{bold_name, countdown, lines, mention, paragraphs, small_print};
use crate::ui::{Button, Link, Localizer, Look, Screen, Tone, hunt_button, phone, say};
use crate::units::{MatchId, Moment, UserId};

pub use end::duel::{duel_left, forfeit_question};
pub use end::floor::floor_result;
pub use end::hunt::fates;
pub use end::raid::raid_result;
pub use end::rewards::{about_league, drop_lines, glory_reckoning, reward_lines, settlement_text};
pub use names::{fight_title, fighter_icon, fighter_names, foe_names};
pub use sheet::sheet;
pub use story::{story, why};

/// A last board is about the result, so a longer story is summed up.
const LONGEST_LAST_STORY: usize = 10;
const SHORTEST_LAST_STORY: usize = 3;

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
    let clock = |text| (!spec.is_private()).then(|| say!(tr, text, when = &deadline));
    match (&board.stage, &board.fight, spec.encounter()) {
        (Stage::Open, _, None) => {
            Screen { clock: clock("challenge-clock"), ..open_challenge(tr, board) }
        }
        (Stage::Open, _, Some(_)) => {
            Screen { clock: clock("party-clock"), ..party_call(tr, board) }
        }
        (Stage::Running, Some(fight), encounter) => {
            let text = if encounter.is_some() { "party-turn-clock" } else { "duel-clock" };
            turn::running(tr, board, fight, target, clock(text))
        }
        (Stage::Ended(Ending::Settled(it)), ..) => end::duel::settled(tr, board, it),
        (Stage::Ended(Ending::Hunted(ends)), _, Some(encounter)) => {
            hunt_over(tr, board, hunter, encounter, ends)
        }
        (Stage::Ended(Ending::Floor(cleared)), ..) => {
            end::floor::floor_over(tr, board, cleared.as_ref())
        }
        (Stage::Ended(Ending::Raided(end)), ..) => end::raid::raid_over(tr, board, end),
        _ => dropped(tr, board),
    }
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
        (MatchKind::Floor(..), _) => {
            let onward = tr.button(Look::Go, "🕯️", "button-onward", Link::Expedition);
            return Screen::note(Tone::Faded, say!(tr, "floor-voided")).buttons([onward]);
        }
        (MatchKind::Raid(..), _) => {
            let back = tr.button(Look::Go, "🚩", "system-raid", Link::Raid);
            return Screen::note(Tone::Faded, say!(tr, "raid-voided")).buttons([back]);
        }
        (MatchKind::Party(..), _) => {
            return Screen::note(Tone::Faded, say!(tr, "party-dropped", host));
        }
        (_, Stage::Ended(Ending::Voided(Void::Tournament))) => "duel-voided-tournament",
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

/// Takes the place of a board that has been shown again further down.
pub fn board_moved(tr: Localizer<'_>) -> Screen {
    Screen::note(Tone::Faded, say!(tr, "duel-moved"))
}

pub fn duel_begins(tr: Localizer<'_>, board: &Match) -> String {
    let first = board.fight.as_ref().and_then(Fight::actor).unwrap_or(Seat(0));
    let [first, second] = [first, Seat(1 - first.0)].map(|seat| mention(board.spec.at(seat).user));
    say!(tr, "ping-begins", first, second)
}

pub fn hurry(tr: Localizer<'_>, user: UserId) -> String {
    say!(tr, "ping-hurry", player = mention(user), seconds = tr.content.duels.warning_seconds)
}

/// Completes a last board in the room that it leaves: the story above its result, and the advances
/// between that and what it asks.
fn with_story(
    tr: Localizer<'_>,
    screen: Screen,
    question: Option<String>,
    board: &Match,
) -> Screen {
    // A blank line, and a row that the way home may take.
    let room = |advances: String| {
        let body = paragraphs([Some(screen.body.clone()), Some(advances), question.clone()]);
        let filled = Screen { body, ..screen.clone() };
        (phone::LINES.saturating_sub(filled.phone_lines() + 3), filled)
    };
    let spare = room(String::new()).0.saturating_sub(SHORTEST_LAST_STORY + 1);
    let (left, screen) = room(advances(tr, &board.spec, spare));
    let story = story::board_story(tr, board, left.min(LONGEST_LAST_STORY));
    Screen { body: paragraphs([story, screen.body]), ..screen }
}

/// In full for a lone player who has the `room`, and otherwise one line for each. A party's board may not
/// have room for all of those.
fn advances(tr: Localizer<'_>, spec: &MatchSpec, room: usize) -> String {
    if let (true, [own]) = (spec.is_private(), &spec.advances[..]) {
        let full = Some(advance_lines(tr, own)).filter(|it| phone::lines(it) <= room);
        return full.unwrap_or_else(|| small_print(&advance_summary(tr, own)));
    }
    let line = |(name, own): (String, &Vec<_>)| {
        let gains = Some(advance_summary(tr, own)).filter(|it| !it.is_empty())?;
        Some(small_print(&say!(tr, "reward", name, gains)))
    };
    let all = fighter_names(tr, spec).into_iter().zip(&spec.advances).filter_map(line);
    let mut left = room + SHORTEST_LAST_STORY * usize::from(!spec.is_hunt() || room > 0);
    lines(
        all.filter(|it| left.checked_sub(phone::lines(it)).inspect(|rest| left = *rest).is_some()),
    )
}

fn why_button(tr: Localizer<'_>, board: &Match) -> Button {
    let press = MatchPress::Explain(board.id, board.version, board.steps_told() as u16);
    tr.button(Look::Plain, "", "button-why", press)
}

fn replay_button(tr: Localizer<'_>, id: MatchId) -> Button {
    tr.button(Look::Plain, "", "button-replay", Link::Replay(id))
}

/// A shared board never gives its place, so it needs no way back.
fn back_button(tr: Localizer<'_>, board: &Match) -> Option<Button> {
    let back =
        || tr.button(Look::Go, "↩️", "button-back-to-fight", MatchPress::BackToBoard(board.id));
    board.spec.is_private().then(back)
}
