//! `/inventaire`: wearing and selling items. Nothing here can change during a fight.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::content::Bearer;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, Reply, Result};
use crate::matches::edit_build;
use crate::player::Character;
use crate::player::store::Reason;
use crate::ui::Press;
use crate::units::Currency;

pub const COMMANDS: &[Command] = &[Command::new("inventaire", Access::Play, &[])];

/// A piece goes by its number.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GearPress {
    Piece(u32),
    Wear(u32),
    WearBest,
    Sell(u32),
    /// The pieces found so far and the total price, as the button was drawn.
    SellOutclassed(u32, i64),
}

impl Press for GearPress {}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    Ok(screens::bag(call.tr, &call.character().await?).into())
}

pub async fn press(call: Call<'_>, press: GearPress) -> Result<Reply> {
    if let GearPress::Piece(number) = press {
        let character = call.character().await?;
        return Ok(screens::piece(call.tr, &character, character.gear.piece(number)?).into());
    }
    Ok(screens::bag(call.tr, &choose(call, press).await?).into())
}

pub async fn choose(call: Call<'_>, press: GearPress) -> Result<Character> {
    let (content, (mut tx, mut character)) = (call.content(), edit_build(call).await?);
    let (Character { gear, skills, .. }, mut earned) = (&mut character, 0);
    match press {
        GearPress::Piece(_) => {}
        GearPress::Wear(number) => {
            gear.wear(content, skills, number)?;
            if gear.piece(number)?.bearer(content) == Some(Bearer::Weapon) {
                skills.weapon.clone_from(&gear.piece(number)?.slot);
            }
        }
        GearPress::WearBest => gear.wear_best(content, skills),
        GearPress::Sell(number) => earned = gear.sell(content, number)?,
        GearPress::SellOutclassed(found, price) => {
            for number in gear.outclassed().iter().map(|piece| piece.number).collect::<Vec<_>>() {
                earned += gear.sell(content, number)?;
            }
            if (gear.found, earned) != (found, price) {
                return Err(CommonRefusal::Outdated.into());
            }
        }
    }
    tx.credit(&mut character, (Currency::Gems, earned), Reason::Sale).await?;
    tx.commit_with(character).await
}
