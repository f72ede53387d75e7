//! Handing a character what it has earned, and taking what it spends: experience, balances and items.

use super::{CommonRefusal, GameEvent, Result, Tx};
use crate::player::store::Reason;
use crate::player::{self, Character, Piece, Purpose, Rise, SavedPiece};
use crate::units::{Currency, ItemId, Level};
use crate::world::pay::glory;
use crate::world::pay::reward::Reward;

/// How experience is shared out.
pub struct Shares<'a> {
    /// The loadout whose skills train.
    pub purpose: Purpose,
    /// What a weapon of a given skill gets.
    pub weapon: &'a (dyn Fn(Level) -> f64 + Sync),
    /// What the character itself gets. Its skills don't depend on this.
    pub character: f64,
}

impl Shares<'_> {
    pub fn whole(purpose: Purpose) -> Self {
        Self { purpose, weapon: &|_| 1.0, character: 1.0 }
    }
}

/// Each item that was kept, and with its price each that was sold for want of room.
pub type Drops = Vec<(SavedPiece, Option<i64>)>;

impl Tx<'_> {
    /// Saves the character. Returns the reward with what it raised and unlocked.
    pub async fn pay(
        &mut self,
        character: &mut Character,
        mut reward: Reward,
        shares: Shares<'_>,
        reason: Reason,
    ) -> Result<Reward> {
        let content = self.content();
        let league = |glory| &glory::league(&content.duels, glory).id;
        let reached = league(character.wallet.glory + reward.glory);
        reward.new_league = (reached != league(character.wallet.glory)).then(|| reached.clone());

        let before = character.level;
        for Rise { skill, level, unlocked } in
            character.train(content, shares.purpose, reward.experience, shares.weapon)
        {
            reward.skills.push((content.skills.key(skill).to_owned(), level));
            reward
                .bonuses
                .extend(unlocked.into_iter().map(|it| content.bonuses.key(it).to_owned()));
        }
        reward.experience = (reward.experience as f64 * shares.character).round() as u64;
        character.gain_experience(content, reward.experience);
        reward.new_level = (character.level > before).then_some(character.level);
        player::store::save(self, character).await?;
        let Reward { glory, gems, riozs, .. } = reward;
        for sum in [(Currency::Glory, glory), (Currency::Gems, gems), (Currency::Riozs, riozs)] {
            self.credit(character, sum, reason).await?;
        }
        Ok(reward)
    }

    /// The character is left to save.
    pub async fn give(&mut self, character: &mut Character, pieces: Vec<Piece>) -> Result<Drops> {
        let (content, mut drops) = (self.content(), Vec::new());
        for piece in pieces {
            let piece = self.mint(piece);
            let given_up = character.gear.keep(content, piece.clone());
            if given_up.as_ref() != Some(&piece) {
                drops.push((piece.clone().into(), None));
                self.raise(GameEvent::ItemFound(character.user, piece));
            }
            if let Some(sold) = given_up {
                let price = sold.price(content);
                self.credit(character, (Currency::Gems, price), Reason::Sale).await?;
                drops.push((sold.into(), Some(price)));
            }
        }
        Ok(drops)
    }

    /// Gives a new item its id.
    pub fn mint(&self, piece: Piece) -> Piece {
        Piece { id: ItemId(self.game.mint_id(self.now)), ..piece }
    }

    pub async fn charge(
        &mut self,
        character: &mut Character,
        (currency, price): (Currency, i64),
        reason: Reason,
    ) -> Result<()> {
        let balance = character.wallet.balance(currency);
        if balance < price {
            return Err(CommonRefusal::TooPoor { currency, price, balance }.into());
        }
        self.credit(character, (currency, -price), reason).await
    }

    /// The only way for money to go from one player to another: two ledger rows with one reason.
    pub async fn transfer(
        &mut self,
        [from, to]: [&mut Character; 2],
        sum: (Currency, i64),
        reason: Reason,
    ) -> Result<()> {
        self.charge(from, sum, reason).await?;
        self.credit(to, sum, reason).await
    }
}
