//! Hunts. A solo hunt is private and has no turn clock, so nothing tracks what was shown: any press,
//! however old, gives the current board. A party's board is public, and lives as a duel's does.

use std::sync::Arc;

use super::duel::dice_of;
use super::profile::busy_in;
use super::{Board, Caller, Game, Refusal, Result, Whom};
use crate::character::Character;
use crate::content::{Id, SourceId, Trigger, Zone};
use crate::engine::computer::HuntTurns;
use crate::engine::{Action, ActiveStatus, Event, Fight, Seat, SeededDice, Setup};
use crate::store::formats::{self, Encounter, Ending, Mode, SavedFoe, Terms};
use crate::store::{FightRow, Session, Stage};
use crate::units::{MatchId, Moment};
use crate::world::{arenas, encounters};

#[derive(Debug)]
pub struct HuntView {
    pub board: Board,
    /// The host, as they are now.
    pub hunter: Character,
}

#[derive(Debug, Clone)]
pub enum HuntMove {
    Attack(String, Seat),
    Auto(Seat),
    /// Only turns to another target.
    Look,
}

impl Game {
    /// Starts a solo hunt, or gives back the hunt in progress. `is_encore` carries kills' stacks over.
    pub async fn hunt(
        &self,
        caller: &Caller,
        id: MatchId,
        zone: Option<Id<Zone>>,
        is_encore: bool,
        now: Moment,
    ) -> Result<HuntView> {
        let mut session = self.store.write(caller.server).await?;
        if let Some(mut row) = session.fight_of(caller.person.id).await? {
            let is_here = row.terms.mode == Mode::Party && row.channel == caller.channel;
            if row.terms.mode != Mode::Hunt && !is_here {
                return Err(busy_in(&row, Whom::You).into());
            }
            self.open_or_void(&mut session, &mut row, now).await?;
            return self.show_hunt(session, row, now).await;
        }
        let hunter = self.character_of(&mut session, &caller.person).await?;
        let terms = self.hunt_terms(&hunter, zone, Mode::Hunt, now)?;
        let mut stacks = Vec::new();
        if let Some(last) = hunter.hunting.last_won.filter(|_| is_encore)
            && let Some(fight) = session.fight(last).await?.and_then(|row| self.open_fight(&row))
        {
            stacks.extend(fight.state.fighters[0].statuses.iter().filter(|held| held.is_on()));
        }
        let mut row = FightRow::new(id, caller.channel, terms, self.draw_seed(), now);
        session.save_fight(&mut row).await?;
        self.set_off(&mut session, &mut row, &[hunter], &stacks, now).await?;
        self.show_hunt(session, row, now).await
    }

    /// With no zone, the last wild one that is open to the host.
    pub(super) fn hunt_terms(
        &self,
        host: &Character,
        zone: Option<Id<Zone>>,
        mode: Mode,
        now: Moment,
    ) -> Result<Terms> {
        let (zones, listed) = (&self.content.zones, self.content.zone_list());
        let is_open = |id: &Id<Zone>| {
            !zones[*id].lair && zones[*id].boss.is_none() && zones[*id].min_level <= host.level
        };
        let zone =
            zone.or_else(|| listed.iter().copied().rfind(is_open)).or(listed.first().copied());
        let zone = zone.ok_or(Refusal::UnknownButton)?;
        if host.level < zones[zone].min_level {
            return Err(Refusal::ZoneLocked { needed: zones[zone].min_level }.into());
        }
        let quarry = Some(Encounter { zone: zones.key(zone).to_owned(), foes: Vec::new() });
        Ok(Terms { quarry, ..Terms::new(mode, self.entrant(host, now)) })
    }

    pub(super) fn zone_of(&self, terms: &Terms) -> Result<&Zone> {
        let zone = terms.quarry.as_ref().and_then(|quarry| self.content.zones.find(&quarry.zone));
        Ok(&self.content.zones[zone.ok_or(Refusal::UnknownButton)?])
    }

    /// Draws the monsters and plays up to a hunter's turn. Of `stacks`, the first hunter keeps those earned by kills.
    pub(super) async fn set_off(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        hunters: &[Character],
        stacks: &[ActiveStatus],
        now: Moment,
    ) -> Result<()> {
        let (content, mut dice, mut events) = (&*self.content, dice_of(row), Vec::new());
        let arena = arenas::draw(content, &mut dice);
        let foes = encounters::draw(content, self.zone_of(&row.terms)?, hunters, &mut dice);
        let kits = hunters.iter().map(|hunter| hunter.ready_build(content, now).hunt_kit(content));
        let kits =
            kits.chain(foes.iter().map(|foe| foe.kit(content, foes.len(), hunters))).collect();
        let setup = Setup::field(
            content,
            kits,
            arena.map(|id| content.arenas[id].ground).unwrap_or_default(),
        );
        let mut fight = Fight::start(content, Arc::new(setup), &[], &mut dice, Some(&mut events));
        let is_from_kills = |held: &&ActiveStatus| {
            let is_carried = fight.setup.kits[0].traits.iter().any(|it| it.source == held.origin);
            is_carried
                && held.giver == Seat(0)
                && content.source(held.origin).rules.hooks.hear(Trigger::Kill)
        };
        let kept: Vec<_> = stacks.iter().filter(is_from_kills).copied().collect();
        kept.into_iter().for_each(|held| fight.state.fighters[0].hold(content, held));
        HuntTurns { content, fight: &mut fight, dice: &mut dice, events: &mut events }
            .let_monsters_play();

        let saved = |foe: &encounters::Foe| SavedFoe {
            monster: content.monsters.key(foe.monster).to_owned(),
            level: foe.level,
            rank: foe.rank,
        };
        if let Some(quarry) = &mut row.terms.quarry {
            quarry.foes = foes.iter().map(saved).collect();
        }
        row.terms.arena = arena.map_or("", |id| content.arenas.key(id)).to_owned();
        row.stage = Stage::Running;
        row.terms.gauges = fight.setup.gauges(&[]);
        for hunter in hunters {
            session.take_seat(row.id, hunter.user).await?;
        }
        self.record_hunt(session, row, &fight, dice, events, now).await
    }

    /// `version` is the board that the button was on.
    pub async fn hunt_move(
        &self,
        caller: &Caller,
        id: MatchId,
        version: u32,
        play: HuntMove,
        now: Moment,
    ) -> Result<HuntView> {
        let (content, mut session) = (&*self.content, self.store.write(caller.server).await?);
        let mut row = session
            .fight(id)
            .await?
            .filter(|row| row.terms.quarry.is_some())
            .ok_or(Refusal::UnknownButton)?;
        let seat = row.terms.seat_of(caller.person.id).ok_or(Refusal::NotYours)?;
        if row.stage != Stage::Running || version != row.version {
            if row.terms.mode == Mode::Hunt {
                return self.show_hunt(session, row, now).await;
            }
            let hunter = self.entered(&mut session, &row.terms.host).await?;
            return Ok(HuntView { board: self.stale(session, row, now).await?, hunter });
        }
        if let Some(mut fight) = self.open_or_void(&mut session, &mut row, now).await? {
            if fight.actor() != Some(seat) {
                return Err(Refusal::NotYourTurn.into());
            }
            let (mut dice, mut events) = (dice_of(&row), Vec::new());
            let mut hunt =
                HuntTurns { content, fight: &mut fight, dice: &mut dice, events: &mut events };
            let played = match play {
                HuntMove::Look => return self.show_hunt(session, row, now).await,
                HuntMove::Auto(target) => hunt.auto(target),
                HuntMove::Attack(key, target) => hunt.play(Action {
                    attack: content.attacks.find(&key).ok_or(Refusal::UnknownButton)?,
                    target,
                }),
            };
            played.map_err(Refusal::Barred)?;
            row.unshown_since = None;
            self.record_hunt(&mut session, &mut row, &fight, dice, events, now).await?;
        }
        self.show_hunt(session, row, now).await
    }

    /// An idle member of a party strikes with their weapon.
    pub(super) async fn stand_in(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        fight: &mut Fight,
        now: Moment,
    ) -> Result<()> {
        let (mut dice, mut events) = (dice_of(row), Vec::new());
        HuntTurns { content: &self.content, fight, dice: &mut dice, events: &mut events }
            .stand_in(false);
        self.record_hunt(session, row, fight, dice, events, now).await
    }

    /// A private fight was left alone. A duel is forfeited. On a hunt the flight is played out,
    /// so that walking away from a losing hunt is no safer than fleeing it.
    pub(super) async fn abandon(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        now: Moment,
    ) -> Result<()> {
        let Some(mut fight) = self.open_or_void(session, row, now).await? else { return Ok(()) };
        if row.terms.computer.is_some() {
            self.concede(session, row, &mut fight, Seat(0), true, now).await?;
        } else {
            let (mut dice, mut events) = (dice_of(row), Vec::new());
            let mut hunt = HuntTurns {
                content: &self.content,
                fight: &mut fight,
                dice: &mut dice,
                events: &mut events,
            };
            while hunt.fight.actor().is_some() {
                hunt.stand_in(true);
            }
            self.record_hunt(session, row, &fight, dice, events, now).await?;
        }
        let mut hunter = self.entered(session, &row.terms.host).await?;
        hunter.hunting.untold = Some(row.id);
        Ok(session.save_character(&hunter).await?)
    }

    /// The hunt that ended while the caller was away, given once.
    pub async fn untold_hunt(&self, caller: &Caller, now: Moment) -> Result<Option<HuntView>> {
        let mut session = self.store.write(caller.server).await?;
        let mut hunter = self.character_of(&mut session, &caller.person).await?;
        let Some(id) = hunter.hunting.untold.take() else { return Ok(None) };
        session.save_character(&hunter).await?;
        let Some(row) = session.fight(id).await? else { return Ok(None) };
        self.show_hunt(session, row, now).await.map(Some)
    }

    async fn record_hunt(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        fight: &Fight,
        mut dice: SeededDice,
        events: Vec<Event<SourceId>>,
        now: Moment,
    ) -> Result<()> {
        row.state = Some(formats::save_fight(&self.content, fight)?);
        if fight.state.outcome.is_some() {
            let ends = self.settle_hunt(session, row, fight, &mut dice, now).await?;
            self.close(session, row, Ending::Hunted(ends), now).await?;
        } else {
            self.change(row, now);
        }
        row.dice_position = dice.position();
        self.append_events(session, row, events).await
    }

    async fn show_hunt(
        &self,
        mut session: Session,
        row: FightRow,
        now: Moment,
    ) -> Result<HuntView> {
        let hunter = self.entered(&mut session, &row.terms.host).await?;
        Ok(HuntView { board: self.publish(session, row, now).await?, hunter })
    }
}
