//! A passage of a fight in words: the board's short story, the full log, and each hit's breakdown.

mod actions;
mod log;
mod outcome;
#[cfg(test)]
mod tests;
mod why;

use indexmap::IndexMap;

use self::actions::{Action, Fact, actions, facts};
use self::outcome::{Outcome, damage_dealt};
use super::names::{fighter_icon, fighter_names};
use crate::engine::{EventKind, Seat};
use crate::matches::{Match, MatchSpec, Passage};
use crate::ui::markdown::{joined, lines, small_print};
use crate::ui::{Localizer, phone, say};

pub use why::why;

#[derive(Clone, Copy)]
struct Teller<'a> {
    tr: Localizer<'a>,
    spec: &'a MatchSpec,
    /// Ready to print, in the order of the seats.
    names: &'a [String],
}

impl Teller<'_> {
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

/// A line for each action. If those take more than `room`, a line for each fighter, which counts its actions.
pub fn story(tr: Localizer<'_>, spec: &MatchSpec, passage: &Passage, room: usize) -> String {
    let teller = Teller { tr, spec, names: &fighter_names(tr, spec) };
    let actions = actions(&facts(tr.content, spec, passage));
    let told = |action: &Action<'_>| lines([action_line(teller, action), sequels(teller, action)]);
    let in_full = lines(actions.iter().map(told));
    if phone::lines(&in_full) <= room {
        return in_full;
    }
    let mut by_fighter = IndexMap::<_, Vec<_>>::new();
    actions.iter().for_each(|action| by_fighter.entry(action.who.0).or_default().push(action));
    let summaries = by_fighter.values().map(|own| summary_line(teller, own));
    let summary = lines(summaries.chain(actions.iter().map(|action| sequels(teller, action))));
    if phone::lines(&summary) < phone::lines(&in_full) { summary } else { in_full }
}

fn action_line(teller: Teller<'_>, action: &Action<'_>) -> String {
    let (tr, outcome) = (teller.tr, Outcome::of(teller, action));
    let Some(deed) = action.deed else { return outcome.upkeep_line() };
    let (deed, outcome) = (log::tell(teller, deed), outcome.words());
    match deed.strip_suffix('.') {
        _ if outcome.is_empty() => deed,
        Some(action) => say!(tr, "story-action", action, outcome),
        None => format!("{deed} {outcome}"),
    }
}

/// What is worth a line of its own, after the action that brought it about.
fn sequels(teller: Teller<'_>, action: &Action<'_>) -> String {
    use EventKind::{Dislodged, Fled, Interrupted, Revived, Saved, Spoiled};
    lines(action.effects.iter().map(|fact| match fact.event.kind {
        _ if fact.is_fatal => Some(log::fall(teller, fact.event.who)),
        Saved | Fled | Revived | Interrupted | Dislodged { .. } | Spoiled => {
            Some(log::tell(teller, *fact))
        }
        _ => None,
    }))
}

fn summary_line(teller: Teller<'_>, own: &[&Action<'_>]) -> String {
    let (tr, mut counts) = (teller.tr, IndexMap::<_, u32>::new());
    for Fact { event, is_secret, .. } in own.iter().filter_map(|action| action.deed) {
        let name = match (&event.kind, &event.source) {
            _ if is_secret => say!(tr, "story-unseen"),
            (EventKind::LostTurn, _) => say!(tr, "story-lost-turn"),
            (_, Some(label)) => tr.short_name(label),
            (_, None) => say!(tr, "story-forfeit"),
        };
        *counts.entry(name).or_default() += 1;
    }
    let counted = |(name, count)| if count > 1 { format!("{name}\u{a0}×{count}") } else { name };
    let outcome =
        joined([joined(counts.into_iter().map(counted), ", "), damage_dealt(tr, own)], " · ");
    let action =
        format!("{} {}", fighter_icon(tr, teller.spec, own[0].who), teller.name(own[0].who));
    if outcome.is_empty() { outcome } else { say!(tr, "story-action", action, outcome) }
}
