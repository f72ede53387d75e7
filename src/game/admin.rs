//! What admins can do to players. Every use is checked and written in the journal.

use super::profile::require_free;
use super::{Board, Caller, Game, Person, Refusal, Result, Whom};
use crate::character::{Character, Progress};
use crate::content::{Id, Skill};
use crate::store::formats::{AdminAction, Ending, Void};
use crate::store::{JournalEntry, Reason, Session};
use crate::units::{Currency, Level, Moment};

const JOURNAL_LINES: u32 = 20;

/// What was done to a character.
#[derive(Debug)]
pub struct Done {
    pub name: String,
    pub deed: AdminAction,
    /// Talent ranks that no longer had points to stand on.
    pub ranks_lost: u32,
}

impl Game {
    pub(super) async fn as_admin(&self, caller: &Caller) -> Result<Session> {
        let mut session = self.store.write(caller.server).await?;
        let role = session.settings().await?.game_master;
        if !caller.manages_server && !role.is_some_and(|role| caller.roles.contains(&role)) {
            return Err(Refusal::NotAdmin.into());
        }
        Ok(session)
    }

    /// Also refills energy.
    pub async fn set_level(
        &self,
        caller: &Caller,
        of: &Person,
        level: i64,
        now: Moment,
    ) -> Result<Done> {
        let (mut session, mut character) = self.take_in_hand(caller, of).await?;
        require_free(&mut session, of.id, Whom::Other(of.name.clone())).await?;
        let (from, to) = (character.level, level_in_range(level)?);
        character.set_level(&self.content, to);
        character.rested_at = now;
        self.sign(session, caller, character, AdminAction::Level { from, to }, now).await
    }

    pub async fn set_skill(
        &self,
        caller: &Caller,
        of: &Person,
        skill: Id<Skill>,
        level: i64,
        now: Moment,
    ) -> Result<Done> {
        let (mut session, mut character) = self.take_in_hand(caller, of).await?;
        require_free(&mut session, of.id, Whom::Other(of.name.clone())).await?;
        let (from, to) = (character.skills.level(&self.content, skill), level_in_range(level)?);
        character.skills.set_level(&self.content, skill, Progress { level: to, experience: 0 });
        let deed =
            AdminAction::Skill { skill: self.content.skills.key(skill).to_owned(), from, to };
        self.sign(session, caller, character, deed, now).await
    }

    /// A negative amount takes back, down to zero at most.
    pub async fn grant(
        &self,
        caller: &Caller,
        of: &Person,
        currency: Currency,
        asked: i64,
        now: Moment,
    ) -> Result<Done> {
        let (mut session, mut character) = self.take_in_hand(caller, of).await?;
        let limit = if currency == Currency::TalentPoints { 1_000 } else { 1_000_000 };
        if asked == 0 || !(-limit..=limit).contains(&asked) {
            return Err(Refusal::Amount { limit }.into());
        }
        let amount = asked.max(-*character.wallet.balance_mut(currency));
        session.save_character(&character).await?;
        session
            .credit(&mut character, currency, amount, Reason::Admin(caller.person.id), now)
            .await?;
        let balance = *character.wallet.balance_mut(currency);
        self.sign(
            session,
            caller,
            character,
            AdminAction::Grant { currency, asked, amount, balance },
            now,
        )
        .await
    }

    /// Calls off a player's fight, at no cost to anyone.
    pub async fn free(&self, caller: &Caller, of: &Person, now: Moment) -> Result<Board> {
        let mut session = self.as_admin(caller).await?;
        let mut row = session
            .fight_of(of.id)
            .await?
            .ok_or_else(|| Refusal::NotFighting { name: of.name.clone() })?;
        self.close(&mut session, &mut row, Ending::Voided(Void::Admin), now).await?;
        session.log_deed(caller.person.id, Some(of.id), &AdminAction::Freed, now).await?;
        self.publish(session, row, now).await
    }

    /// The latest entries, newest first.
    pub async fn journal(&self, caller: &Caller, now: Moment) -> Result<Vec<JournalEntry>> {
        let mut session = self.as_admin(caller).await?;
        let entries = session.journal(JOURNAL_LINES).await?;
        session.log_deed(caller.person.id, None, &AdminAction::ReadJournal, now).await?;
        session.commit().await?;
        Ok(entries)
    }

    async fn take_in_hand(&self, caller: &Caller, of: &Person) -> Result<(Session, Character)> {
        let mut session = self.as_admin(caller).await?;
        let mut character = self.character_of(&mut session, of).await?;
        character.talents.ranks = character.ranks(&self.content).stored(&self.content);
        Ok((session, character))
    }

    /// Drops the ranks that have lost their points, so that they don't return unasked with the next level.
    async fn sign(
        &self,
        mut session: Session,
        caller: &Caller,
        mut character: Character,
        deed: AdminAction,
        now: Moment,
    ) -> Result<Done> {
        let count = |character: &Character| {
            character.talents.ranks.values().map(|rank| u32::from(*rank)).sum::<u32>()
        };
        let before = count(&character);
        character.talents.ranks = character.ranks(&self.content).stored(&self.content);
        session.save_character(&character).await?;
        session.log_deed(caller.person.id, Some(character.user), &deed, now).await?;
        session.commit().await?;
        Ok(Done { ranks_lost: before - count(&character), name: character.name, deed })
    }
}

pub(super) fn level_in_range(level: i64) -> Result<Level> {
    Ok(Level::new(level)
        .ok_or(Refusal::OutOfRange { low: Level::FIRST.as_f64(), high: Level::HIGHEST.as_f64() })?)
}
