//! Finished fights, read again from what was stored. The rules and the data have no say in them.

use super::{Caller, Game, Refusal, Result};
use crate::engine::{Event, EventKind};
use crate::store::formats::{Ending, Terms};
use crate::store::{FightRow, Stage};
use crate::units::{Energy, MatchId};

const RECENT: u32 = 15;

#[derive(Debug)]
pub struct Replay {
    pub id: MatchId,
    pub terms: Terms,
    pub ending: Ending,
    pub turns: Vec<ReplayTurn>,
}

#[derive(Debug)]
pub struct ReplayTurn {
    pub events: Vec<Event<String>>,
    /// Each seat's, once the turn is over.
    pub energies: Vec<Energy>,
}

impl Game {
    /// Newest first.
    pub async fn recent_fights(&self, caller: &Caller) -> Result<Vec<FightRow>> {
        Ok(self.store.read(caller.server).await?.history(caller.person.id, RECENT).await?)
    }

    /// A public fight opens for anyone, and a private one for its player.
    pub async fn replay(&self, caller: &Caller, id: MatchId) -> Result<Replay> {
        let mut session = self.store.read(caller.server).await?;
        let FightRow { terms, stage, version, .. } =
            session.fight(id).await?.ok_or(Refusal::ReplayGone)?;
        let Stage::Ended(ending @ (Ending::Settled(_) | Ending::Hunted(_))) = stage else {
            return Err(Refusal::ReplayGone.into());
        };
        if terms.mode.is_private() && terms.seat_of(caller.person.id).is_none() {
            return Err(Refusal::NotYours.into());
        }
        let mut energies: Vec<_> = terms.gauges.iter().map(|(start, _)| *start).collect();
        let events = session.events(id, version, u32::MAX).await?;
        let turn = |events: &[Event<String>]| {
            for event in events {
                if let Some(energy) = energies.get_mut(event.who.index()) {
                    *energy = event.kind.applied_to(*energy);
                }
            }
            ReplayTurn { events: events.to_vec(), energies: energies.clone() }
        };
        let turns =
            events.chunk_by(|_, next| !matches!(next.kind, EventKind::Turn(_))).map(turn).collect();
        Ok(Replay { id, terms, ending, turns })
    }
}
