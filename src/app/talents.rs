//! The requests about the talent tree.

use super::Call;
use super::records::illustrated;
use crate::character::{Character, Reset};
use crate::content::{Branch, Id, Talent};
use crate::game::{Confirmed, Refusal, Result};
use crate::screen::{ResetKey, Screen};

impl Call<'_> {
    pub async fn tree(&self) -> Result<Screen> {
        Ok(self.words.tree(&self.own_sheet().await?.character, self.now))
    }

    pub async fn talent_stats(&self) -> Result<Screen> {
        Ok(self.words.talent_stats(&self.own_sheet().await?.character))
    }

    pub async fn read_branch(&self, key: &str) -> Result<Screen> {
        Ok(self.branch_page(&self.own_sheet().await?.character, self.branch(key)?).await)
    }

    pub async fn read_talent(&self, key: &str) -> Result<Screen> {
        Ok(self.words.talent(&self.own_sheet().await?.character, self.talent(key)?, self.now))
    }

    pub async fn learn(&self, key: &str, rank: u8) -> Result<Screen> {
        let talent = self.talent(key)?;
        let character = self.game.learn(self.caller, talent, rank).await?;
        Ok(self.branch_page(&character, self.game.content.talents[talent].branch).await)
    }

    pub async fn advise_talents(&self, key: Option<&str>, unspent: u32) -> Result<Screen> {
        let branch = key.map(|key| self.branch(key)).transpose()?;
        let branches =
            branch.map_or_else(|| self.game.content.branch_list(), |branch| vec![branch]);
        let character = self.game.advise_talents(self.caller, &branches, unspent).await?;
        Ok(match branch {
            Some(branch) => self.branch_page(&character, branch).await,
            None => self.words.talent_stats(&character),
        })
    }

    pub async fn quote_reset(&self, key: &ResetKey) -> Result<Screen> {
        let (content, character) = (&self.game.content, self.own_sheet().await?.character);
        let quote = character.talents.quote(
            content,
            &character.ranks(content),
            self.reset_of(key)?,
            self.now,
        );
        if quote.refund == 0 {
            return Err(Refusal::NothingToReset.into());
        }
        Ok(self.words.reset_offer(&character, quote))
    }

    pub async fn reset(
        &self,
        key: &ResetKey,
        price: u32,
        refund: u32,
        resets_before: u32,
    ) -> Result<Screen> {
        let shown = Confirmed { reset: self.reset_of(key)?, price, refund, resets_before };
        Ok(self.words.tree(&self.game.reset_talents(self.caller, shown, self.now).await?, self.now))
    }

    async fn branch_page(&self, character: &Character, branch: Id<Branch>) -> Screen {
        let (screen, drawing) = self.words.branch(character, branch, self.now);
        illustrated(screen, drawing).await
    }

    fn branch(&self, key: &str) -> Result<Id<Branch>> {
        Ok(self.game.content.branches.find(key).ok_or(Refusal::UnknownButton)?)
    }

    fn talent(&self, key: &str) -> Result<Id<Talent>> {
        Ok(self.game.content.talents.find(key).ok_or(Refusal::UnknownButton)?)
    }

    fn reset_of(&self, key: &ResetKey) -> Result<Reset> {
        Ok(match key {
            ResetKey::Branch(branch) => Reset::Branch(self.branch(branch)?),
            ResetKey::Specialisation(branch) => Reset::Specialisation(self.branch(branch)?),
            ResetKey::Full => Reset::Full,
        })
    }
}
