//! Duels against the computer: practice, and the ghosts of other members. They are private and have
//! no turn clock, so any press gives the current board.

use super::duel::dice_of;
use super::{Board, Caller, Game, Refusal, Result, Whom};
use crate::character::{Build, Character};
use crate::content::{Class, Id};
use crate::engine::computer::Policy;
use crate::engine::{Dice, Seat, SeededDice};
use crate::store::formats::{Computer, Difficulty, Mode, Participant, Terms};
use crate::store::{FightRow, Session, Stage};
use crate::units::{Energy, MatchId, Moment, UserId};
use crate::world::calendar::Day;

const COMPUTER: Seat = Seat(1);
/// A ghost is drawn among the few nearest in level, of the several nearest in glory.
const NEAR_IN_GLORY: u32 = 8;
const NEAR_IN_LEVEL: usize = 3;

#[derive(Debug, Clone, Copy)]
pub enum Sparring {
    /// With no class, any.
    Practice(Option<Id<Class>>, Difficulty),
    Ghost,
}

impl Game {
    /// Starts one, or gives back the one in progress.
    pub async fn spar(
        &self,
        caller: &Caller,
        id: MatchId,
        kind: Sparring,
        now: Moment,
    ) -> Result<Board> {
        let (content, mut session) = (&*self.content, self.store.write(caller.server).await?);
        if let Some(mut row) =
            session.fight_of(caller.person.id).await?.filter(|row| row.terms.computer.is_some())
        {
            self.open_or_void(&mut session, &mut row, now).await?;
            return self.publish(session, row, now).await;
        }
        let player = self.character_of(&mut session, &caller.person).await?;
        let (host, mut dice) = (self.entrant(&player, now), SeededDice::new(self.draw_seed()));
        let (mode, computer, build, paid) = match kind {
            Sparring::Practice(class, strength) => {
                super::profile::require_free(&mut session, player.user, Whom::You).await?;
                let classes = content.class_list();
                let class = class.unwrap_or_else(|| classes[dice.pick(classes.len())]);
                let entrant = Participant {
                    user: UserId::NOBODY,
                    name: String::new(),
                    class: content.classes.key(class).to_owned(),
                    ..host.clone()
                };
                let build =
                    Build::recommended(content, class, content.training.first_weapon, player.level);
                (Mode::Practice, Computer { entrant, strength }, build, false)
            }
            Sparring::Ghost => {
                self.require_fit(&mut session, &player, Whom::You, Mode::Ghost, now).await?;
                let (owner, paid) = self.draw_ghost(&mut session, &player, &mut dice, now).await?;
                let computer =
                    Computer { entrant: self.entrant(&owner, now), strength: Difficulty::Medium };
                (Mode::Ghost, computer, owner.build(content), paid)
            }
        };
        let terms = Terms {
            arena: self.draw_arena(),
            paid,
            computer: Some(computer),
            ..Terms::new(mode, host)
        };
        let mut row = FightRow::new(id, caller.channel, terms, self.draw_seed(), now);
        session.save_fight(&mut row).await?;
        let energy: Option<Energy> = mode.is_ranked().then(|| player.energy(content, now));
        self.begin(
            &mut session,
            &mut row,
            [player.ready_build(content, now), build],
            energy.as_slice(),
            now,
        )
        .await?;
        self.publish(session, row, now).await
    }

    /// A member of similar glory, and whether a duel against their ghost still pays today.
    async fn draw_ghost(
        &self,
        session: &mut Session,
        player: &Character,
        dice: &mut SeededDice,
        now: Moment,
    ) -> Result<(Character, bool)> {
        let (duels, today) =
            (&self.content.duels, Day::around(now, &session.settings().await?.time_zone));
        let met = session.ghosts_met(player.user, today.start).await?;
        let is_paid = |it: &Character| {
            met.iter().filter(|user| **user == it.user).count() < duels.paid_per_pair as usize
        };
        let mut near = session.near_in_glory(player, duels.min_level, NEAR_IN_GLORY).await?;
        near.sort_by_key(|it| it.wallet.glory.abs_diff(player.wallet.glory));
        near.truncate(NEAR_IN_GLORY as usize);
        if near.iter().any(is_paid) {
            near.retain(is_paid);
        }
        near.sort_by_key(|it| it.level.0.abs_diff(player.level.0));
        near.truncate(NEAR_IN_LEVEL);
        let owner = near.get(dice.pick(near.len())).ok_or(Refusal::NoGhost)?;
        Ok((owner.clone(), is_paid(owner)))
    }

    /// Plays the computer's turns, if it is to play. It thinks outside any transaction, so a stop in
    /// the middle loses nothing: the next press or command has it think again.
    pub async fn let_computer_play(&self, mut board: Board, now: Moment) -> Result<Board> {
        while let (Stage::Running, Some(computer), Some(mut fight)) =
            (&board.stage, &board.terms.computer, board.fight.clone())
            && fight.actor() == Some(COMPUTER)
        {
            let policy = match computer.strength {
                Difficulty::Easy => Policy::Random,
                Difficulty::Medium => Policy::JUDGE,
                Difficulty::Hard => Policy::STRONGEST,
            };
            let action = self.think(fight.clone(), policy).await;
            let mut session = self.store.write(board.receipt.server).await?;
            let mut row =
                session.fight(board.receipt.fight).await?.ok_or(Refusal::UnknownButton)?;
            if row.version == board.receipt.version {
                let (mut dice, mut events) = (dice_of(&row), Vec::new());
                let action = action.ok_or(Refusal::FightOver)?;
                fight
                    .act(&self.content, action, &mut dice, Some(&mut events))
                    .map_err(Refusal::Barred)?;
                self.record(&mut session, &mut row, &fight, &dice, events, now).await?;
            }
            board = self.publish(session, row, now).await?;
        }
        Ok(board)
    }
}
