//! Gathering a party. Like a challenge it locks nobody: each member is checked again at the start.

use super::challenge::is_open;
use super::profile::require_free;
use super::{Board, Caller, Challenged, Game, Refusal, Result, Whom};
use crate::content::{Id, Zone};
use crate::store::formats::Mode;
use crate::store::{FightRow, Session};
use crate::units::{MatchId, Moment};

pub const PARTY_SIZE: usize = 4;

impl Game {
    pub async fn gather(
        &self,
        caller: &Caller,
        id: MatchId,
        zone: Option<Id<Zone>>,
        now: Moment,
    ) -> Result<Challenged> {
        let mut session = self.store.write(caller.server).await?;
        require_free(&mut session, caller.person.id, Whom::You).await?;
        let host = self.character_of(&mut session, &caller.person).await?;
        let terms = self.hunt_terms(&host, zone, Mode::Party, now)?;
        self.post_open(session, caller, id, terms, now).await
    }

    /// Joining twice is joining once.
    pub async fn join(&self, caller: &Caller, id: MatchId, now: Moment) -> Result<Board> {
        let (mut session, mut row) = self.open_party(caller, id, now).await?;
        if row.terms.seat_of(caller.person.id).is_none() {
            let (member, needed) = (
                self.character_of(&mut session, &caller.person).await?,
                self.zone_of(&row.terms)?.min_level,
            );
            if row.terms.entrants().count() >= PARTY_SIZE {
                return Err(Refusal::PartyFull.into());
            } else if member.level < needed {
                return Err(Refusal::ZoneLocked { needed }.into());
            }
            row.terms.party.push(self.entrant(&member, now));
            row.version += 1;
        }
        self.publish(session, row, now).await
    }

    /// Those who have started another fight meanwhile stay behind.
    pub async fn depart(&self, caller: &Caller, id: MatchId, now: Moment) -> Result<Board> {
        let (mut session, mut row) = self.open_party(caller, id, now).await?;
        if row.terms.host.user != caller.person.id {
            return Err(Refusal::HostOnly.into());
        }
        let mut hunters = Vec::new();
        for entrant in row.terms.entrants() {
            if session.fight_of(entrant.user).await?.is_none() {
                hunters.push(self.entered(&mut session, entrant).await?);
            }
        }
        let mut entrants = hunters.iter().map(|hunter| self.entrant(hunter, now));
        row.terms.host = entrants.next().ok_or(Refusal::HostOnly)?;
        row.terms.party = entrants.collect();
        self.set_off(&mut session, &mut row, &hunters, &[], now).await?;
        self.publish(session, row, now).await
    }

    async fn open_party(
        &self,
        caller: &Caller,
        id: MatchId,
        now: Moment,
    ) -> Result<(Session, FightRow)> {
        let mut session = self.store.write(caller.server).await?;
        let row = session
            .fight(id)
            .await?
            .filter(|row| row.terms.mode == Mode::Party && is_open(row, now));
        let row = row.ok_or(Refusal::ChallengeClosed)?;
        require_free(&mut session, caller.person.id, Whom::You).await?;
        Ok((session, row))
    }
}
