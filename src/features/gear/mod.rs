//! `/inventaire`: wearing and selling items. Nothing here can change during a fight.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result};
use crate::matches::edit_build;
use crate::player::Character;
use crate::player::store::Reason;
use crate::ui::describe::wallet_line;
use crate::ui::{Link, Press};
use crate::units::Currency;

pub const COMMANDS: &[Command] = &[Command::new("inventaire", Access::Play, &[])];

/// A piece goes by its number.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GearPress {
    Piece(u32),
    /// It asks first for a weapon of another type.
    Wear(u32),
    ConfirmWear(u32),
    ShowPiece(u32),
    WearBest,
    Sell(u32),
    /// The pieces found so far and the total price, as the button was drawn. It asks first.
    SellOutclassed(u32, i64),
    ConfirmSale(u32, i64),
}

impl Press for GearPress {}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.lines.push(format!("💰 {}", wallet_line(call.tr, &home.character)));
    home.places.push(call.tr.choice("🎒", "home-bag", Link::Bag));
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    Ok(screens::bag(call.tr, &call.character().await?).into())
}

pub async fn press(call: Call<'_>, press: GearPress) -> Result<Reply> {
    let (tr, character) = (call.tr, call.character().await?);
    let Character { gear, skills, .. } = &character;
    Ok(Reply::from(match press {
        GearPress::Piece(number) => screens::piece(tr, &character, gear.piece(number)?),
        GearPress::ShowPiece(number) => {
            let call = call.in_public().await?;
            return call
                .show_off(screens::shown_piece(call.tr, &character, gear.piece(number)?))
                .await;
        }
        GearPress::Wear(number)
            if let piece = gear.piece(number)?
                && piece.is_other_weapon(tr.content, skills)
                && piece.is_usable(tr.content, skills) =>
        {
            screens::weapon_question(tr, &character, piece)
        }
        GearPress::SellOutclassed(..) if gear.outclassed(tr.content).is_empty() => {
            return Err(CommonRefusal::Outdated.into());
        }
        GearPress::SellOutclassed(..) => screens::sale_question(tr, &character),
        _ => screens::bag(tr, &choose(call, press).await?),
    }))
}

/// Makes the change without asking.
pub async fn choose(call: Call<'_>, press: GearPress) -> Result<Character> {
    let (content, (mut tx, mut character)) = (call.content(), edit_build(call).await?);
    let (Character { gear, skills, .. }, mut earned) = (&mut character, 0);
    match press {
        GearPress::Piece(_) | GearPress::ShowPiece(_) | GearPress::SellOutclassed(..) => {}
        GearPress::Wear(number) | GearPress::ConfirmWear(number) => {
            gear.wear(content, skills, number)?;
            if let Some(weapon) = content.skills.find(&gear.piece(number)?.slot) {
                skills.hold(content, weapon);
            }
        }
        GearPress::WearBest => gear.wear_best(content, skills),
        GearPress::Sell(number) => earned = gear.sell(content, number)?,
        GearPress::ConfirmSale(found, price) => {
            for number in
                gear.outclassed(content).iter().map(|piece| piece.number).collect::<Vec<_>>()
            {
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
