//! `/inventaire`: wearing, locking and selling items. Nothing here can change during a fight.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result};
use crate::matches::edit_build;
use crate::player::store::Reason;
use crate::player::{Character, GearRefusal, Piece, fingerprint};
use crate::ui::describe::purse_line;
use crate::ui::{Link, Press};
use crate::units::{Currency, ItemId};

pub const COMMANDS: &[Command] = &[Command::new("inventaire", Access::Play, &[])];

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GearPress {
    Item(ItemId, ItemAction),
    /// From 0.
    BagPage(u8),
    WearBest,
    AskSale,
    /// With the fingerprint of what the question listed.
    ConfirmSale(u32),
    // Those of format 1, which name a piece by its number.
    Piece(u32),
    Wear(u32),
    Sell(u32),
    SellOutclassed(u32, i64),
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemAction {
    Look,
    Show,
    /// It asks first for a weapon of another type.
    Wear,
    ConfirmWear,
    TakeOff,
    Lock(bool),
    /// It asks first for a custom or enchanted item.
    Sell,
    /// With the fingerprint of what the question showed.
    ConfirmSell(u32),
}

impl Press for GearPress {}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.lines.push(purse_line(call.tr, &home.character));
    home.places.push(call.tr.choice("🎒", "home-bag", Link::Bag));
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    bag(call, &call.character().await?, 0).await
}

async fn bag(call: Call<'_>, character: &Character, page: u8) -> Result<Reply> {
    Ok(screens::bag(call.tr, character, &call.settings().await?, page.into()).into())
}

pub async fn press(call: Call<'_>, press: GearPress) -> Result<Reply> {
    let (content, character) = (call.content(), call.character().await?);
    let numbered = |number| {
        let found = character.gear.owned().find(|it| number != 0 && it.number == number);
        found.map(|it| it.id).ok_or(GearRefusal::Missing)
    };
    let (id, action) = match press {
        GearPress::Item(id, action) => (id, action),
        GearPress::Piece(number) => (numbered(number)?, ItemAction::Look),
        GearPress::Wear(number) => (numbered(number)?, ItemAction::Wear),
        GearPress::Sell(number) => (numbered(number)?, ItemAction::Sell),
        GearPress::BagPage(page) => return bag(call, &character, page).await,
        GearPress::WearBest => return bag(call, &wear_best(call).await?, 0).await,
        GearPress::ConfirmSale(shown) => {
            return bag(call, &sell_outclassed(call, shown).await?, 0).await;
        }
        GearPress::AskSale | GearPress::SellOutclassed(..) => {
            return match &character.gear.outclassed(content)[..] {
                [] => Err(CommonRefusal::Outdated.into()),
                sold => Ok(screens::sale_question(call.tr, sold).into()),
            };
        }
    };
    act(call, &character, character.gear.piece(id)?, action).await
}

async fn act(
    call: Call<'_>,
    character: &Character,
    piece: &Piece,
    action: ItemAction,
) -> Result<Reply> {
    let (tr, skills) = (call.tr, &character.skills);
    Ok(Reply::from(match action {
        ItemAction::Look => screens::piece(tr, character, &call.settings().await?, piece),
        ItemAction::Show => {
            let call = call.in_public().await?;
            return call.show_off(screens::shown_piece(call.tr, character, piece)).await;
        }
        ItemAction::Wear
            if piece.is_other_weapon(tr.content, skills) && piece.is_usable(tr.content, skills) =>
        {
            screens::weapon_question(tr, character, piece)
        }
        ItemAction::Sell if piece.custom.is_some() || !piece.enchantments.is_empty() => {
            screens::piece_sale_question(tr, character.gear.loose(piece.id)?)
        }
        ItemAction::Lock(_) => {
            let changed = change(call, piece.id, action).await?;
            screens::piece(tr, &changed, &call.settings().await?, changed.gear.piece(piece.id)?)
        }
        _ => return bag(call, &change(call, piece.id, action).await?, 0).await,
    }))
}

/// Makes the change without asking.
pub async fn change(call: Call<'_>, id: ItemId, action: ItemAction) -> Result<Character> {
    let (content, (mut tx, mut character)) = (call.content(), edit_build(call).await?);
    let Character { gear, skills, .. } = &mut character;
    match action {
        ItemAction::Look | ItemAction::Show => {}
        ItemAction::Wear | ItemAction::ConfirmWear => {
            gear.wear(content, skills, id)?;
            if let Some(weapon) = content.skills.find(&gear.piece(id)?.slot) {
                skills.hold(content, weapon);
            }
        }
        ItemAction::TakeOff => gear.piece_mut(id)?.set_worn(false),
        ItemAction::Lock(is_locked) => gear.piece_mut(id)?.is_locked = is_locked,
        ItemAction::Sell | ItemAction::ConfirmSell(_) => {
            let sold = gear.take(id)?;
            let price = sold.price(content);
            if matches!(action, ItemAction::ConfirmSell(shown) if shown != sold.fingerprint(price))
            {
                return Err(CommonRefusal::Outdated.into());
            }
            tx.credit(&mut character, (Currency::Gems, price), Reason::Sale).await?;
        }
    }
    tx.commit_with(character).await
}

pub async fn wear_best(call: Call<'_>) -> Result<Character> {
    let (tx, mut character) = edit_build(call).await?;
    character.wear_best(call.content());
    tx.commit_with(character).await
}

async fn sell_outclassed(call: Call<'_>, shown: u32) -> Result<Character> {
    let (content, (mut tx, mut character)) = (call.content(), edit_build(call).await?);
    let sold = character.gear.outclassed(content);
    let price = sold.iter().map(|it| it.price(content)).sum();
    if fingerprint(&sold, price) != shown {
        return Err(CommonRefusal::Outdated.into());
    }
    character.gear.take_all(&sold)?;
    tx.credit(&mut character, (Currency::Gems, price), Reason::Sale).await?;
    tx.commit_with(character).await
}
