//! A running duel: attacking, forfeiting, and asking why.

use std::sync::Arc;

use super::showing::is_shown;
use super::{Board, Caller, Game, Refusal, Result};
use crate::character::Build;
use crate::content::SourceId;
use crate::engine::{Event, EventKind, Fight, Seat, SeededDice, Setup, Side};
use crate::store::formats::{self, Ending, Terms, Void};
use crate::store::{FightRow, Session, Stage};
use crate::units::{Energy, MatchId, Moment};

/// The last direct hit, and the secondary damage since.
#[derive(Debug)]
pub struct Explained {
    pub terms: Terms,
    pub events: Vec<Event<String>>,
}

impl Game {
    /// Seats the players and plays up to the first choice. A fighter without an entry in `energies` starts full.
    pub(super) async fn begin(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        builds: [Build; 2],
        energies: &[Energy],
        now: Moment,
    ) -> Result<()> {
        let (content, on_field) = (&*self.content, row.terms.on_field);
        let kit = if on_field { Build::field_kit } else { Build::kit };
        let kits =
            (0..).zip(builds).map(|(side, build)| kit(&build, content, Side(side))).collect();
        let ground =
            content.arenas.find(&row.terms.arena).map(|arena| content.arenas[arena].ground);
        let setup = if on_field { Setup::field } else { Setup::duel };
        let setup = Arc::new(setup(content, kits, ground.unwrap_or_default()));
        let (mut dice, mut events) = (dice_of(row), Vec::new());
        let fight = Fight::start(content, setup, energies, &mut dice, Some(&mut events));
        row.stage = Stage::Running;
        row.terms.gauges = fight.setup.gauges(energies);
        for player in row.terms.entrants() {
            session.take_seat(row.id, player.user).await?;
        }
        self.record(session, row, &fight, &dice, events, now).await
    }

    /// `version` is the board that the button was on.
    pub async fn attack(
        &self,
        caller: &Caller,
        id: MatchId,
        version: u32,
        attack: &str,
        now: Moment,
    ) -> Result<Board> {
        let (mut session, mut row, seat) = self.take_part(caller, id).await?;
        let is_waiting = self.open_fight(&row).is_some_and(|fight| fight.actor() != Some(seat));
        if row.stage != Stage::Running || row.version != version || (is_waiting && !is_shown(&row))
        {
            return self.stale(session, row, now).await;
        }
        if let Some(mut fight) = self.open_or_void(&mut session, &mut row, now).await? {
            if fight.actor() != Some(seat) {
                return Err(Refusal::NotYourTurn.into());
            }
            let attack = self.content.attacks.find(attack).ok_or(Refusal::UnknownButton)?;
            let scene = fight.scene(&self.content);
            let action = scene.aim(seat, attack, scene.opponent(seat));
            let (mut dice, mut events) = (dice_of(&row), Vec::new());
            fight
                .act(&self.content, action, &mut dice, Some(&mut events))
                .map_err(Refusal::Barred)?;
            // The press proves that this version was on screen, even if no report said so.
            row.unshown_since = None;
            self.record(&mut session, &mut row, &fight, &dice, events, now).await?;
        }
        self.publish(session, row, now).await
    }

    /// Either player may forfeit, on either's turn.
    pub async fn forfeit(&self, caller: &Caller, id: MatchId, now: Moment) -> Result<Board> {
        let (mut session, mut row, seat) = self.take_part(caller, id).await?;
        if row.stage != Stage::Running {
            return self.stale(session, row, now).await;
        }
        if let Some(mut fight) = self.open_or_void(&mut session, &mut row, now).await? {
            self.concede(&mut session, &mut row, &mut fight, seat, false, now).await?;
        }
        self.publish(session, row, now).await
    }

    /// The board that a participant has missed, if there is one.
    pub async fn missed_board(
        &self,
        caller: &Caller,
        id: MatchId,
        now: Moment,
    ) -> Result<Option<Board>> {
        let mut session = self.store.read(caller.server).await?;
        match session.fight(id).await? {
            Some(row) if !is_shown(&row) && row.terms.seat_of(caller.person.id).is_some() => {
                Ok(Some(self.board(&mut session, &row, now).await?))
            }
            _ => Ok(None),
        }
    }

    /// The fight as it stands, for one of its players alone.
    pub async fn look(&self, caller: &Caller, id: MatchId) -> Result<(Terms, Fight, Seat)> {
        let row = self.store.read(caller.server).await?.fight(id).await?;
        let row = row.ok_or(Refusal::UnknownButton)?;
        let seat = row.terms.seat_of(caller.person.id).ok_or(Refusal::NotYours)?;
        let fight = self.open_fight(&row).ok_or(Refusal::FightOver)?;
        Ok((row.terms, fight, seat))
    }

    /// Anyone may ask, spectators too.
    pub async fn explain(&self, caller: &Caller, id: MatchId, version: u32) -> Result<Explained> {
        let mut session = self.store.read(caller.server).await?;
        let row = session.fight(id).await?.ok_or(Refusal::UnknownButton)?;
        let mut events = session.events(id, version, u32::MAX).await?;
        let last_hit = events.iter().rposition(|event| matches!(event.kind, EventKind::Hit { .. }));
        events.drain(..last_hit.ok_or(Refusal::NoHitYet)?);
        events.retain(|event| matches!(event.kind, EventKind::Hit { .. } | EventKind::Hurt { .. }));
        Ok(Explained { terms: row.terms, events })
    }

    async fn take_part(&self, caller: &Caller, id: MatchId) -> Result<(Session, FightRow, Seat)> {
        let mut session = self.store.write(caller.server).await?;
        let row = session
            .fight(id)
            .await?
            .filter(|row| row.terms.quarry.is_none())
            .ok_or(Refusal::UnknownButton)?;
        let seat = row.terms.seat_of(caller.person.id).ok_or(Refusal::NotYours)?;
        Ok((session, row, seat))
    }

    /// An old button changes nothing. If it is all that the player has, it redraws the board.
    pub(super) async fn stale(
        &self,
        mut session: Session,
        row: FightRow,
        now: Moment,
    ) -> Result<Board> {
        match row.stage {
            _ if !is_shown(&row) => self.board(&mut session, &row, now).await,
            Stage::Ended(_) => Err(Refusal::FightOver.into()),
            Stage::Open | Stage::Running => Err(Refusal::TurnPassed.into()),
        }
    }

    pub(super) async fn open_or_void(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        now: Moment,
    ) -> Result<Option<Fight>> {
        let fight = self.open_fight(row);
        if fight.is_none() {
            self.close(session, row, Ending::Voided(Void::DataChanged), now).await?;
        }
        Ok(fight)
    }

    pub(super) async fn concede(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        fight: &mut Fight,
        seat: Seat,
        idle: bool,
        now: Moment,
    ) -> Result<()> {
        let (mut dice, mut events) = (dice_of(row), Vec::new());
        fight.concede(&self.content, seat, idle, &mut dice, Some(&mut events));
        self.record(session, row, fight, &dice, events, now).await
    }

    /// Makes the fight's new state the row's next version, and settles it if it is over.
    pub(super) async fn record(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        fight: &Fight,
        dice: &SeededDice,
        events: Vec<Event<SourceId>>,
        now: Moment,
    ) -> Result<()> {
        row.state = Some(formats::save_fight(&self.content, fight)?);
        row.dice_position = dice.position();
        match fight.state.outcome {
            None => self.change(row, now),
            Some(outcome) => {
                let quitter =
                    events.iter().find(|event| matches!(event.kind, EventKind::Conceded { .. }));
                let quitter = quitter.map(|event| event.who);
                let settlement = self.settle(session, row, fight, outcome, quitter, now).await?;
                self.close(session, row, Ending::Settled(settlement), now).await?;
            }
        }
        self.append_events(session, row, events).await
    }

    pub(super) async fn append_events(
        &self,
        session: &mut Session,
        row: &FightRow,
        events: Vec<Event<SourceId>>,
    ) -> Result<()> {
        let events: Vec<_> =
            events.into_iter().map(|event| event.map(|id| self.content.label(id))).collect();
        Ok(session.append_events(row.id, row.version, &events).await?)
    }

    /// Ends a challenge or a fight, and frees its players and its channel.
    pub(super) async fn close(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        ending: Ending,
        now: Moment,
    ) -> Result<()> {
        row.stage = Stage::Ended(ending);
        row.unshown_since = None;
        self.change(row, now);
        if matches!(row.stage, Stage::Ended(Ending::Settled(_) | Ending::Hunted(_))) {
            session.add_to_history(row, now).await?;
        }
        Ok(session.free_seats(row.id).await?)
    }
}

pub(super) fn dice_of(row: &FightRow) -> SeededDice {
    SeededDice::resume(row.dice_seed, row.dice_position)
}
