//! Spending talent points, getting them back, and the reminder of those left over.

use super::profile::require_free;
use super::{Caller, Game, Refusal, Result, Whom};
use crate::character::{Character, Ranks, Reset};
use crate::content::{Branch, Id, Talent};
use crate::store::{Reason, Session};
use crate::units::Moment;

/// A reset as the player was shown it.
#[derive(Debug, Clone, Copy)]
pub struct Confirmed {
    pub reset: Reset,
    pub price: u32,
    pub refund: u32,
    pub resets_before: u32,
}

impl Game {
    pub async fn learn(&self, caller: &Caller, talent: Id<Talent>, rank: u8) -> Result<Character> {
        let (session, character, mut ranks) = self.open_tree(caller).await?;
        ranks.learn(&self.content, talent, rank).map_err(Refusal::Talent)?;
        self.save_tree(session, character, &ranks).await
    }

    /// `unspent` is what the button said that it would spend.
    pub async fn advise_talents(
        &self,
        caller: &Caller,
        branches: &[Id<Branch>],
        unspent: u32,
    ) -> Result<Character> {
        let (session, character, mut ranks) = self.open_tree(caller).await?;
        if ranks.unspent != unspent {
            return Err(Refusal::Outdated.into());
        }
        ranks.follow_advice(
            &self.content,
            branches,
            character.build(&self.content).leaning(&self.content),
        );
        self.save_tree(session, character, &ranks).await
    }

    /// Everything that the confirmation showed is checked again.
    pub async fn reset_talents(
        &self,
        caller: &Caller,
        shown: Confirmed,
        now: Moment,
    ) -> Result<Character> {
        let (mut session, mut character, mut ranks) = self.open_tree(caller).await?;
        let quote = character.talents.quote(&self.content, &ranks, shown.reset, now);
        let (price, balance) =
            (i64::from(quote.price), *character.wallet.balance_mut(quote.currency));
        if (quote.price, quote.refund, character.talents.resets)
            != (shown.price, shown.refund, shown.resets_before)
        {
            return Err(Refusal::Outdated.into());
        } else if quote.refund == 0 {
            return Err(Refusal::NothingToReset.into());
        } else if balance < price {
            return Err(Refusal::TooPoor { currency: quote.currency, price, balance }.into());
        }
        session.credit(&mut character, quote.currency, -price, Reason::Reset, now).await?;
        if matches!(shown.reset, Reset::Specialisation(_)) && price == 0 {
            character.talents.free_reset_at = Some(now);
        }
        character.talents.resets += 1;
        ranks.reset(&self.content, shown.reset);
        self.save_tree(session, character, &ranks).await
    }

    pub async fn set_reminders(&self, caller: &Caller, on: bool) -> Result<Character> {
        let mut session = self.store.write(caller.server).await?;
        let mut character = self.character_of(&mut session, &caller.person).await?;
        character.talents.reminders_off = !on;
        session.save_character(&character).await?;
        session.commit().await?;
        Ok(character)
    }

    /// The unspent points to remind the caller of, if it is time to.
    pub async fn remind(&self, caller: &Caller, now: Moment) -> Result<Option<u32>> {
        let mut session = self.store.write(caller.server).await?;
        let mut character = self.character_of(&mut session, &caller.person).await?;
        let (talents, pause) = (&character.talents, self.content.tree.reminder_seconds.into());
        let is_time = !talents.reminders_off
            && talents.reminded_at.is_none_or(|at| at.plus_seconds(pause) <= now);
        let unspent = character.ranks(&self.content).unspent;
        if !is_time || unspent == 0 || session.fight_of(character.user).await?.is_some() {
            return Ok(None);
        }
        character.talents.reminded_at = Some(now);
        session.save_character(&character).await?;
        session.commit().await?;
        Ok(Some(unspent))
    }

    async fn open_tree(&self, caller: &Caller) -> Result<(Session, Character, Ranks)> {
        let mut session = self.store.write(caller.server).await?;
        let character = self.character_of(&mut session, &caller.person).await?;
        require_free(&mut session, character.user, Whom::You).await?;
        let ranks = character.ranks(&self.content);
        Ok((session, character, ranks))
    }

    async fn save_tree(
        &self,
        mut session: Session,
        mut character: Character,
        ranks: &Ranks,
    ) -> Result<Character> {
        character.talents.ranks = ranks.stored(&self.content);
        session.save_character(&character).await?;
        session.commit().await?;
        Ok(character)
    }
}
