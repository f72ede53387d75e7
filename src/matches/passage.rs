//! A stretch of a fight's events, with the energy that it left to each fighter.

use serde::{Deserialize, Serialize};

use super::{Match, store};
use crate::db::Session;
use crate::engine::{Event, EventKind};
use crate::game::{Call, Result};
use crate::units::Energy;

#[derive(Debug, Clone, Default)]
pub struct Passage {
    pub events: Vec<Event<String>>,
    /// Each seat's, at its end.
    pub energies: Vec<Energy>,
}

/// Names a passage on a button.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    /// The version of the last step, and how many there are.
    Steps(u32, u16),
    /// From 1.
    Turn(u16),
}

impl Passage {
    /// The passage that comes next.
    fn followed_by(&self, events: Vec<Event<String>>) -> Self {
        let mut energies = self.energies.clone();
        for event in &events {
            if let Some(energy) = energies.get_mut(event.who.index()) {
                *energy = event.kind.applied_to(*energy);
            }
        }
        Self { events, energies }
    }

    /// Each event, and whether it brought its fighter down.
    pub fn with_falls(&self) -> Vec<(&Event<String>, bool)> {
        let mut energies = self.energies.clone();
        let undo = |event| {
            let Event { who, kind, .. }: &Event<String> = event;
            let Some(energy) = energies.get_mut(who.index()) else { return (event, false) };
            let after = std::mem::replace(energy, kind.undone_from(*energy));
            let is_damage = matches!(kind, EventKind::Hit { .. } | EventKind::Hurt { .. });
            (event, is_damage && after == Energy::ZERO && *energy > after)
        };
        let mut all: Vec<_> = self.events.iter().rev().map(undo).collect();
        all.reverse();
        all
    }

    /// Takes its first events off, as a passage of their own.
    pub fn split_off_start(&mut self, count: usize) -> Self {
        let (events, mut energies) = (self.events.drain(..count).collect(), self.energies.clone());
        for event in self.events.iter().rev() {
            if let Some(energy) = energies.get_mut(event.who.index()) {
                *energy = event.kind.undone_from(*energy);
            }
        }
        Self { events, energies }
    }
}

impl Match {
    /// What its board tells.
    pub fn passage(&self) -> Passage {
        let fighters = self.fight.iter().flat_map(|fight| &fight.state.fighters);
        let events = self.recent[self.recent.len() - self.steps_told()..].concat();
        Passage { events, energies: fighters.map(|it| it.energy).collect() }
    }

    /// Every turn so far, from storage.
    pub async fn read_turns(&self, call: Call<'_>) -> Result<Vec<Passage>> {
        let steps = store::events(&mut call.read().await?, self.id).await?;
        let events: Vec<_> = steps.into_iter().flat_map(|(_, events)| events).collect();
        let turns = events.chunk_by(|_, next| !matches!(next.kind, EventKind::Turn(_)));
        let follow = |last: &mut Passage, events: &[_]| {
            *last = last.followed_by(events.to_vec());
            Some(last.clone())
        };
        Ok(turns.scan(self.opening(), follow).collect())
    }

    /// From the start, with the step that is not saved yet. A damaged step must not keep a fight from
    /// ending, so it is left out.
    pub async fn read_whole(&self, session: &mut Session) -> Result<Passage> {
        let saved = store::readable_events(session, self.id).await?.into_iter();
        let unsaved = self.recent.last().filter(|_| self.saved.lacks_step);
        Ok(self
            .opening()
            .followed_by(saved.chain(unsaved.into_iter().flatten().cloned()).collect()))
    }

    /// An empty one if the fight has no such span.
    pub async fn read_passage(&self, call: Call<'_>, span: Span) -> Result<Passage> {
        let (last, count) = match span {
            Span::Steps(last, count) => (i64::from(last), i64::from(count)),
            Span::Turn(turn) => {
                let turns = self.read_turns(call).await?;
                let found = turns.into_iter().nth(usize::from(turn).wrapping_sub(1));
                return Ok(found.unwrap_or_default());
            }
        };
        let steps = store::events(&mut call.read().await?, self.id).await?;
        let between = |from: i64, to: i64| -> Vec<_> {
            let within = steps.iter().filter(|(version, _)| (from + 1..=to).contains(version));
            within.flat_map(|(_, events)| events.clone()).collect()
        };
        let before = self.opening().followed_by(between(0, last - count));
        Ok(before.followed_by(between(last - count, last)))
    }

    fn opening(&self) -> Passage {
        let energies = self.spec.gauges.iter().map(|(start, _)| *start).collect();
        Passage { events: Vec::new(), energies }
    }
}
