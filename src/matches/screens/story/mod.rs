//! A passage of a fight in words: the board's short story, the full log, and each hit's breakdown.
//! It reads events, and never the state of a fight.

mod actions;
mod log;
mod outcome;
mod summary;
#[cfg(test)]
mod tests;
mod why;

use self::actions::{StoryAction, actions, facts};
use self::outcome::ActionResult;
use self::summary::{Detail, summary};
use super::names::fighter_names;
use crate::engine::{EventKind, Seat};
use crate::matches::{Match, MatchSpec, Passage};
use crate::ui::markdown::{lines, small_print};
use crate::ui::{Localizer, phone, say};

pub use why::why;

/// A story that would run this many lines past its room keeps only its falls and its closing blow.
const MOST_OVERFLOW: usize = 14;

#[derive(Clone, Copy)]
struct StoryWriter<'a> {
    tr: Localizer<'a>,
    spec: &'a MatchSpec,
    /// Ready to print, in the order of the seats.
    names: &'a [String],
}

impl StoryWriter<'_> {
    fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("?", String::as_str)
    }
}

/// Two players share their duel's last board, and one of them has read its start: that is in small print.
pub fn board_story(tr: Localizer<'_>, board: &Match, room: usize) -> String {
    let mut passage = board.passage();
    let is_shared_end = board.actor().is_none() && board.spec.guest().is_some();
    let fresh = board.untold.iter().min().filter(|_| is_shared_end);
    let read = fresh.map_or(0, |fresh| board.recent.len().saturating_sub((*fresh).into()));
    let read = passage.split_off_start(board.recent[..read].iter().map(Vec::len).sum());
    let last = story(tr, &board.spec, &passage, room);
    let read = story(tr, &board.spec, &read, room.saturating_sub(phone::lines(&last)));
    lines([small_print(&read), last])
}

/// A line for each action. If those take more than `room`, a line for each fighter, which counts its
/// actions; a closing blow keeps its own.
pub fn story(tr: Localizer<'_>, spec: &MatchSpec, passage: &Passage, room: usize) -> String {
    let writer = StoryWriter { tr, spec, names: &fighter_names(tr, spec) };
    let actions = actions(&facts(tr.content, spec, passage));
    let told =
        |action: &StoryAction<'_>| lines([action_line(writer, action), sequels(writer, action)]);
    let in_full = lines(actions.iter().map(told));
    if phone::lines(&in_full) <= room {
        return in_full;
    }
    let ends_in_a_fall = actions.last().is_some_and(|it| it.effects.iter().any(|it| it.is_fatal));
    let (earlier, closing) = actions.split_at(actions.len() - usize::from(ends_in_a_fall));
    let folded = |detail| {
        let sequels = lines(earlier.iter().map(|action| sequels(writer, action)));
        lines([summary(writer, earlier, detail), sequels, lines(closing.iter().map(told))])
    };
    let versions =
        [in_full, folded(Detail::ByVictim), folded(Detail::Totals), folded(Detail::Bare)];
    let best = versions.into_iter().min_by_key(|it| phone::lines(it).max(room)).unwrap_or_default();
    if phone::lines(&best) <= room + MOST_OVERFLOW {
        return best;
    }
    let falls = earlier.iter().flat_map(|action| &action.effects).filter(|it| it.is_fatal);
    let falls = lines(falls.map(|it| log::fall(writer, it.event.who)));
    lines([small_print(&say!(tr, "story-too-long")), falls, lines(closing.iter().map(told))])
}

fn action_line(writer: StoryWriter<'_>, action: &StoryAction<'_>) -> String {
    let (tr, outcome) = (writer.tr, ActionResult::of(writer, action));
    let Some(main_event) = action.main_event else { return outcome.upkeep_line() };
    let (main_event, outcome) = (log::tell(writer, main_event), outcome.words());
    match main_event.strip_suffix('.') {
        _ if outcome.is_empty() => main_event,
        Some(action) => say!(tr, "story-action", action, outcome),
        None => format!("{main_event} {outcome}"),
    }
}

/// What is worth a line of its own, after the action that brought it about.
fn sequels(writer: StoryWriter<'_>, action: &StoryAction<'_>) -> String {
    use EventKind::{Avoided, Dislodged, Fled, Interrupted, Revived, Saved, Spoiled, Summoned};
    lines(action.effects.iter().map(|fact| match fact.event.kind {
        _ if fact.is_fatal => Some(log::fall(writer, fact.event.who)),
        Saved
        | Fled
        | Revived
        | Interrupted
        | Dislodged { .. }
        | Spoiled
        | Avoided
        | Summoned { .. } => Some(log::tell(writer, *fact)),
        _ => None,
    }))
}
