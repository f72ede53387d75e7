//! A solo hunt. It is private and has no turn clock, so nothing tracks what was shown: any press,
//! however old, and `/chasse` itself give the current board.

use std::sync::Arc;

use super::duel::dice_of;
use super::{Board, Caller, Game, Refusal, Result, Whom};
use crate::ai::{HUNTER, Hunt};
use crate::character::Character;
use crate::content::{Id, SourceId, Zone};
use crate::fight::{Action, Event, Fight, Seat, SeededDice, Setup};
use crate::store::formats::{self, Ending, Mode, Quarry, SavedFoe, Terms};
use crate::store::{FightRow, Session, Stage};
use crate::units::{FightId, Moment};
use crate::world::{arenas, encounters};

#[derive(Debug)]
pub struct HuntView {
    pub board: Board,
    pub hunter: Character,
}

#[derive(Debug, Clone)]
pub enum HuntMove {
    Attack(String, Seat),
    Auto(Seat),
}

impl Game {
    /// Starts a hunt, or gives back the one in progress.
    pub async fn hunt(
        &self,
        caller: &Caller,
        id: FightId,
        zone: Option<Id<Zone>>,
        now: Moment,
    ) -> Result<HuntView> {
        let (content, mut session) = (&*self.content, self.store.write(caller.server).await?);
        if let Some(mut row) = session.fight_of(caller.person.id).await? {
            if row.terms.quarry.is_none() {
                return Err(Refusal::Fighting { whom: Whom::You, channel: row.channel }.into());
            }
            self.open_or_void(&mut session, &mut row, now).await?;
            return self.show_hunt(session, row, now).await;
        }
        let hunter = self.character_of(&mut session, &caller.person).await?;
        let is_open = |id: &Id<Zone>| {
            !content.zones[*id].lair && content.zones[*id].min_level <= hunter.level
        };
        let zones = content.zone_list();
        let zone = zone.or_else(|| zones.iter().copied().rfind(is_open)).or(zones.first().copied());
        let zone = zone.ok_or(Refusal::UnknownButton)?;
        if hunter.level < content.zones[zone].min_level {
            return Err(Refusal::ZoneLocked { needed: content.zones[zone].min_level }.into());
        }

        let seed = self.draw_seed();
        let (mut dice, mut events) = (SeededDice::new(seed), Vec::new());
        let arena = arenas::draw(content, &mut dice);
        let foes = encounters::draw(content, &content.zones[zone], &hunter, &mut dice);
        let kits = std::iter::once(hunter.ready_build(content, now).field_kit(content));
        let kits =
            kits.chain(foes.iter().map(|foe| foe.kit(content, foes.len(), &hunter))).collect();
        let setup = Setup::field(
            content,
            kits,
            arena.map(|id| content.arenas[id].ground).unwrap_or_default(),
        );
        let mut fight = Fight::start(content, Arc::new(setup), &[], &mut dice, Some(&mut events));
        Hunt { content, fight: &mut fight, dice: &mut dice, events: &mut events }
            .let_monsters_play();

        let saved = |foe: &encounters::Foe| SavedFoe {
            monster: content.monsters.key(foe.monster).to_owned(),
            level: foe.level,
            is_elite: foe.is_elite,
        };
        let terms = Terms {
            mode: Mode::Hunt,
            arena: arena.map_or("", |id| content.arenas.key(id)).to_owned(),
            host: self.entrant(&hunter, now),
            guest: None,
            paid: true,
            quarry: Some(Quarry {
                zone: content.zones.key(zone).to_owned(),
                foes: foes.iter().map(saved).collect(),
            }),
        };
        let mut row = FightRow {
            stage: Stage::Running,
            ..FightRow::new(id, caller.channel, terms, seed, now)
        };
        session.save_fight(&mut row).await?;
        session.take_seat(id, hunter.user).await?;
        self.record_hunt(&mut session, &mut row, &fight, &dice, events, now).await?;
        self.show_hunt(session, row, now).await
    }

    /// With no move, or one from an older board, only gives the current one.
    pub async fn hunt_move(
        &self,
        caller: &Caller,
        id: FightId,
        play: Option<(u32, HuntMove)>,
        now: Moment,
    ) -> Result<HuntView> {
        let (content, mut session) = (&*self.content, self.store.write(caller.server).await?);
        let row = session.fight(id).await?.filter(|row| row.terms.quarry.is_some());
        let mut row = row
            .filter(|row| row.terms.host.user == caller.person.id)
            .ok_or(Refusal::UnknownButton)?;
        if let Some((_, play)) =
            play.filter(|(version, _)| row.stage == Stage::Running && *version == row.version)
            && let Some(mut fight) = self.open_or_void(&mut session, &mut row, now).await?
        {
            let (mut dice, mut events) = (dice_of(&row), Vec::new());
            let mut hunt =
                Hunt { content, fight: &mut fight, dice: &mut dice, events: &mut events };
            let played = match play {
                HuntMove::Auto(target) => hunt.auto(target),
                HuntMove::Attack(key, target) => hunt.play(Action {
                    attack: content.attacks.find(&key).ok_or(Refusal::UnknownButton)?,
                    target,
                }),
            };
            played.map_err(|_| Refusal::Barred)?;
            self.record_hunt(&mut session, &mut row, &fight, &dice, events, now).await?;
        }
        self.show_hunt(session, row, now).await
    }

    /// The flight is played out, so that walking away from a losing hunt is no safer than fleeing it.
    pub(super) async fn abandon_hunt(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        now: Moment,
    ) -> Result<()> {
        let Some(mut fight) = self.open_or_void(session, row, now).await? else { return Ok(()) };
        let (mut dice, mut events) = (dice_of(row), Vec::new());
        Hunt { content: &self.content, fight: &mut fight, dice: &mut dice, events: &mut events }
            .run_away();
        self.record_hunt(session, row, &fight, &dice, events, now).await?;
        let mut hunter = self.entered(session, row.terms.at(HUNTER)).await?;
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
        dice: &SeededDice,
        events: Vec<Event<SourceId>>,
        now: Moment,
    ) -> Result<()> {
        row.state = Some(formats::save_fight(&self.content, fight)?);
        row.dice_position = dice.position();
        if fight.state.outcome.is_some() {
            let end = self.settle_hunt(session, row, fight, now).await?;
            self.close(session, row, Ending::Hunted(end), now).await?;
        } else {
            (row.version, row.changed_at) = (row.version + 1, now);
            row.wake_at = Some(self.hunt_deadline(now));
        }
        self.append_events(session, row, events).await
    }

    pub(super) fn hunt_deadline(&self, from: Moment) -> Moment {
        from.plus_seconds(i64::from(self.content.hunts.idle_minutes) * 60)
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
