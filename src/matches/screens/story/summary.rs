//! Many actions in few lines: one for each fighter, with what it did and what came of it all.

use indexmap::IndexMap;

use super::Teller;
use super::actions::{Action, Fact};
use super::outcome::Outcome;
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

pub fn summary(teller: Teller<'_>, actions: &[Action<'_>], detail: Detail) -> String {
    let mut by_fighter = IndexMap::<_, Vec<_>>::new();
    actions.iter().for_each(|action| by_fighter.entry(action.who.0).or_default().push(action));
    lines(by_fighter.values().map(|own| fighter_line(teller, own, detail)))
}

fn fighter_line(teller: Teller<'_>, own: &[&Action<'_>], detail: Detail) -> String {
    let (tr, who) = (teller.tr, own[0].who);
    let effects = own.iter().flat_map(|action| action.effects.iter().copied()).collect();
    let all = Action { who, deed: own.iter().find_map(|action| action.deed), effects };
    let is_miss = |it: &&Fact<'_>| matches!(it.event.kind, EventKind::Hit { aim: Aim::Missed, .. });
    let count = all.effects.iter().filter(is_miss).count();
    let misses = (count > 0 && detail == Detail::ByVictim).then(|| say!(tr, "story-misses", count));
    let deeds = joined([Some(counted_deeds(teller, own)), misses], " ");
    let figures = (detail != Detail::Bare).then(|| Outcome::of(teller, &all).added_up(detail));
    let outcome = joined([Some(deeds), figures], " · ");
    let action = format!("{} {}", fighter_icon(tr, teller.spec, who), teller.name(who));
    if outcome.is_empty() { outcome } else { say!(tr, "story-action", action, outcome) }
}

fn counted_deeds(teller: Teller<'_>, own: &[&Action<'_>]) -> String {
    let (tr, mut counts) = (teller.tr, IndexMap::<_, u32>::new());
    for Fact { event, is_secret, .. } in own.iter().filter_map(|action| action.deed) {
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
