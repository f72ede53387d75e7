//! `/forge`: improving an item for gems, and salvaging others for a discount. Not during a fight.

pub mod rules;
mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::rules::{Forge, Work, salvage_worth};
use crate::content::{Content, FeatKind};
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, GameEvent, Home, Reply, Result, System};
use crate::matches::edit_build;
use crate::player::store::Reason;
use crate::player::{self, Character, Gear, Piece, fingerprint};
use crate::ui::{Link, Press};
use crate::units::{Currency, ItemId, Moment};
use crate::world::activity::Advance;
use crate::world::time::calendar::Day;

pub const COMMANDS: &[Command] = &[Command::new("forge", Access::Play, &[])];

/// A confirmation holds the fingerprint of what its question showed.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ForgePress {
    AskWork(ItemId, Work),
    Work(ItemId, Work, u32),
    /// One item, or else the outclassed ones.
    AskSalvage(Option<ItemId>),
    Salvage(Option<ItemId>, u32),
}

impl Press for ForgePress {}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call, None).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    if home.settings.leads_to(System::Forge, call.content(), &home.character) {
        home.places.push(call.tr.choice("⚒️", "system-forge", Link::Forge));
    }
    Ok(())
}

pub async fn open(call: Call<'_>, item: Option<ItemId>) -> Result<Reply> {
    let (day, character) = (today(call).await?, call.character().await?);
    let forge = Forge { content: call.content(), character: &character, day };
    Ok(Reply::from(match item {
        Some(id) => screens::piece(call.tr, forge, character.gear.piece(id)?),
        None => screens::forge(call.tr, forge, None),
    }))
}

/// The start of the day, if the forge is open.
pub async fn today(call: Call<'_>) -> Result<Moment> {
    let settings = call.settings().await?;
    settings.require_on(System::Forge)?;
    Ok(Day::around(call.now, &settings.time_zone).start)
}

pub async fn press(call: Call<'_>, press: ForgePress) -> Result<Reply> {
    let (content, day) = (call.content(), today(call).await?);
    let mut advances = Vec::new();
    match press {
        ForgePress::Work(id, work, shown) => advances = improve(call, id, work, shown).await?,
        ForgePress::Salvage(id, shown) => drop(salvage(call, id, shown).await?),
        ForgePress::AskWork(..) | ForgePress::AskSalvage(_) => {}
    }
    let character = call.character().await?;
    let (forge, gear) = (Forge { content, character: &character, day }, &character.gear);
    Ok(Reply::from(match press {
        ForgePress::AskWork(id, work) => {
            let quote = forge.quote(gear.piece(id)?, work).ok_or(CommonRefusal::Outdated)?;
            screens::work_question(call.tr, &character, gear.piece(id)?, &quote)
        }
        ForgePress::AskSalvage(id) => {
            screens::salvage_question(call.tr, id, &salvaged(content, gear, id)?)
        }
        ForgePress::Work(id, ..) => {
            screens::forge(call.tr, forge, Some((gear.piece(id)?, &advances)))
        }
        ForgePress::Salvage(..) => screens::forge(call.tr, forge, None),
    }))
}

pub async fn improve(call: Call<'_>, id: ItemId, work: Work, shown: u32) -> Result<Vec<Advance>> {
    let (mut tx, mut character) = edit_build(call).await?;
    let forge = Forge { content: call.content(), character: &character, day: tx.today().start };
    let quote = forge.quote(character.gear.piece(id)?, work).ok_or(CommonRefusal::Outdated)?;
    if quote.fingerprint() != shown {
        return Err(screens::QuoteChanged(id).into());
    }
    tx.charge(&mut character, (Currency::Gems, quote.gems), Reason::Forge).await?;
    character.gear.scrap -= quote.scrap;
    *character.gear.piece_mut(id)? = quote.result;
    player::store::save(&mut tx, &character).await?;
    let advances = tx.ask(GameEvent::Acted(character.into(), FeatKind::Forge.into())).await?;
    tx.commit().await.map(|()| advances)
}

pub async fn salvage(call: Call<'_>, id: Option<ItemId>, shown: u32) -> Result<Character> {
    let (content, (tx, mut character)) = (call.content(), edit_build(call).await?);
    let pieces = salvaged(content, &character.gear, id)?;
    let scrap = salvage_worth(content, &pieces);
    if fingerprint(&pieces, scrap) != shown {
        return Err(CommonRefusal::Outdated.into());
    }
    character.gear.take_all(&pieces)?;
    character.gear.scrap += scrap;
    tx.commit_with(character).await
}

fn salvaged(content: &Content, gear: &Gear, id: Option<ItemId>) -> Result<Vec<Piece>> {
    let pieces = match id {
        Some(id) => vec![gear.loose(id)?.clone()],
        None => gear.outclassed(content),
    };
    if pieces.is_empty() { Err(CommonRefusal::Outdated.into()) } else { Ok(pieces) }
}
