//! Many actions in few lines: one for each fighter, with what it did and what came of it all.

use indexmap::IndexMap;

use super::StoryWriter;
use super::actions::{Fact, StoryAction};
use super::outcome::ActionResult;
use crate::engine::{Aim, EventKind};
use crate::matches::screens::names::fighter_icon;
use crate::ui::markdown::{joined, lines};
use crate::ui::say;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// With the misses and the statuses.
    ByVictim,
    Totals,
    /// The actions' names alone.
    Bare,
}

pub fn summary(writer: StoryWriter<'_>, actions: &[StoryAction<'_>], detail: Detail) -> String {
    let mut by_fighter = IndexMap::<_, Vec<_>>::new();
    actions.iter().for_each(|action| by_fighter.entry(action.who.0).or_default().push(action));
    lines(by_fighter.values().map(|own| fighter_line(writer, own, detail)))
}

fn fighter_line(writer: StoryWriter<'_>, own: &[&StoryAction<'_>], detail: Detail) -> String {
    let (tr, who) = (writer.tr, own[0].who);
    let effects = own.iter().flat_map(|action| action.effects.iter().copied()).collect();
    let all =
        StoryAction { who, main_event: own.iter().find_map(|action| action.main_event), effects };
    let is_miss = |it: &&Fact<'_>| matches!(it.event.kind, EventKind::Hit { aim: Aim::Missed, .. });
    let count = all.effects.iter().filter(is_miss).count();
    let misses = (count > 0 && detail == Detail::ByVictim).then(|| say!(tr, "story-misses", count));
    let names = joined([Some(counted_actions(writer, own)), misses], " ");
    let figures = (detail != Detail::Bare).then(|| ActionResult::of(writer, &all).added_up(detail));
    let outcome = joined([Some(names), figures], " · ");
    let action = format!("{} {}", fighter_icon(tr, writer.spec, who), writer.name(who));
    if outcome.is_empty() { outcome } else { say!(tr, "story-action", action, outcome) }
}

fn counted_actions(writer: StoryWriter<'_>, own: &[&StoryAction<'_>]) -> String {
    let (tr, mut counts) = (writer.tr, IndexMap::<_, u32>::new());
    for Fact { event, is_secret, .. } in own.iter().filter_map(|action| action.main_event) {
        let name = match (&event.kind, &event.source) {
            _ if is_secret => say!(tr, "story-unseen"),
            (EventKind::LostTurn, Some(cause)) if tr.own_phrase(cause, "lost", "").is_some() => {
                tr.name(cause)
            }
            (EventKind::LostTurn, _) => say!(tr, "story-lost-turn"),
            (EventKind::NewPhase(phase), _) => say!(tr, "story-phase", phase = *phase),
            (EventKind::Announced, _) => say!(tr, "story-announced"),
            (EventKind::Foiled, _) => say!(tr, "story-foiled"),
            (_, Some(label)) => tr.short_name(label),
            (_, None) => say!(tr, "story-forfeit"),
        };
        *counts.entry(name).or_default() += 1;
    }
    let counted = |(name, count)| if count > 1 { format!("{name}\u{a0}×{count}") } else { name };
    joined(counts.into_iter().map(counted), ", ")
}
