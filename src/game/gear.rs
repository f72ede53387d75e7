//! Wearing and selling items. Nothing here can change during a fight.

use super::profile::require_free;
use super::{Caller, Game, Refusal, Result, Whom};
use crate::character::Character;
use crate::content::Bearer;
use crate::store::Reason;
use crate::units::{Currency, Moment};

#[derive(Debug, Clone, Copy)]
pub enum GearChoice {
    Wear(u32),
    WearBest,
    Sell(u32),
    /// With what the button was drawn for: the pieces found so far, and the total price.
    SellOutclassed {
        found: u32,
        price: i64,
    },
}

impl Game {
    pub async fn choose_gear(
        &self,
        caller: &Caller,
        choice: GearChoice,
        now: Moment,
    ) -> Result<Character> {
        let (content, mut session) = (&*self.content, self.store.write(caller.server).await?);
        let mut character = self.character_of(&mut session, &caller.person).await?;
        require_free(&mut session, character.user, Whom::You).await?;
        let (Character { gear, skills, .. }, mut earned) = (&mut character, 0);
        match choice {
            GearChoice::Wear(number) => {
                gear.wear(content, skills, number).map_err(Refusal::Gear)?;
                if let Some(weapon) =
                    gear.piece(number).ok().filter(|it| it.bearer(content) == Some(Bearer::Weapon))
                {
                    skills.weapon.clone_from(&weapon.slot);
                }
            }
            GearChoice::WearBest => gear.wear_best(content, skills),
            GearChoice::Sell(number) => {
                earned = gear.sell(content, number).map_err(Refusal::Gear)?
            }
            GearChoice::SellOutclassed { found, price } => {
                for number in gear.outclassed().iter().map(|piece| piece.number).collect::<Vec<_>>()
                {
                    earned += gear.sell(content, number).map_err(Refusal::Gear)?;
                }
                if (gear.found, earned) != (found, price) {
                    return Err(Refusal::Outdated.into());
                }
            }
        }
        session.save_character(&character).await?;
        session.credit(&mut character, Currency::Gems, earned, Reason::Sale, now).await?;
        session.commit().await?;
        Ok(character)
    }
}
