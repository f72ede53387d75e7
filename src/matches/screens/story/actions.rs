//! Sorting a passage's events: which may be told, and which action each belongs to.

use crate::content::Content;
use crate::engine::{Event, EventKind, Seat};
use crate::matches::{MatchSpec, Passage};

#[derive(Clone, Copy)]
pub struct Fact<'a> {
    pub event: &'a Event<String>,
    /// It brought its fighter down.
    pub is_fatal: bool,
    /// An action that no enemy saw. Only that there was one may be told.
    pub is_secret: bool,
}

/// What a fighter did, and what came of it.
pub struct StoryAction<'a> {
    pub who: Seat,
    /// `None` for the ticks and the heals with which a turn opens.
    pub main_event: Option<Fact<'a>>,
    pub effects: Vec<Fact<'a>>,
}

/// Without what an unseen fighter does in its turn. Hunters see what they do themselves.
pub fn facts<'a>(content: &Content, spec: &MatchSpec, passage: &'a Passage) -> Vec<Fact<'a>> {
    let keeps_secrets = |seat: Seat| !spec.is_hunt() || seat.index() >= spec.players().count();
    let hides = |label: &str| {
        content.statuses.find_label(label).is_some_and(|id| content.statuses[id].hides)
    };
    let (mut facts, mut is_unseen) = (Vec::new(), false);
    for (event, is_fatal) in passage.with_falls() {
        match event.kind {
            EventKind::Unseen => {
                is_unseen = keeps_secrets(event.who);
                continue;
            }
            EventKind::Turn(_) | EventKind::Conceded { .. } | EventKind::Revealed => {
                is_unseen = false
            }
            EventKind::Cured if event.source.as_deref().is_some_and(hides) => is_unseen = false,
            _ => {}
        }
        let is_secret = is_unseen && is_main_event(event);
        if !is_unseen || is_secret || is_fatal || event.kind == EventKind::Fled {
            facts.push(Fact { event, is_fatal, is_secret });
        }
    }
    facts
}

pub fn actions<'a>(facts: &[Fact<'a>]) -> Vec<StoryAction<'a>> {
    let (mut actions, mut preludes) = (Vec::<StoryAction<'a>>::new(), Vec::new());
    for &fact in facts {
        let who = fact.event.who;
        match (&fact.event.kind, actions.last_mut()) {
            _ if is_main_event(fact.event) => actions.push(StoryAction {
                who,
                main_event: Some(fact),
                effects: std::mem::take(&mut preludes),
            }),
            // These come before the deed that they are about.
            (EventKind::Strained | EventKind::FreeStrike, _) => preludes.push(fact),
            (EventKind::Turn(_), _) => {
                actions.push(StoryAction { who, main_event: None, effects: Vec::new() })
            }
            (_, Some(action)) => action.effects.push(fact),
            (_, None) => actions.push(StoryAction { who, main_event: None, effects: vec![fact] }),
        }
    }
    actions
}

fn is_main_event(event: &Event<String>) -> bool {
    use EventKind::*;
    matches!(
        event.kind,
        Used { .. }
            | Winded
            | Spent
            | Preparing
            | OutOfReach
            | LostTurn
            | Conceded { .. }
            | Revealed
            | Announced
            | Foiled
            | NewPhase(_)
    )
}
