//! `/tenues`: parting one loadout into a duel's and a hunt's, choosing which to edit, and joining them.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result};
use crate::matches::edit_build;
use crate::player::Purpose;
use crate::ui::{Link, Press};

pub const COMMANDS: &[Command] = &[Command::new("tenues", Access::Play, &[])];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LoadoutPress {
    PartLoadouts,
    AskJoining,
    /// With the one that is kept.
    JoinLoadouts(Purpose),
}

impl Press for LoadoutPress {}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    if home.character.level >= call.content().economy.invited_from {
        home.places.push(call.tr.choice("👕", "home-loadouts", Link::Loadouts));
    }
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    Ok(screens::loadout(call.tr, &call.character().await?).into())
}

/// The next screens edit this one. No fight depends on it, so it may change during one. It leaves
/// the request's own transaction to the press that follows.
pub async fn take_up(call: Call<'_>, purpose: Purpose) -> Result<()> {
    if call.character().await?.in_hand() != Some(purpose.other()) {
        return Ok(());
    }
    let mut tx = call.game.write(call.caller.server, call.now).await?;
    let mut character = tx.character_of(&call.caller.person).await?;
    character.take_up(call.content(), purpose);
    tx.commit_with(character).await.map(drop)
}

pub async fn press(call: Call<'_>, press: LoadoutPress) -> Result<Reply> {
    let kept = match press {
        LoadoutPress::AskJoining => {
            let kept = call.character().await?.in_hand().ok_or(CommonRefusal::Outdated)?;
            return Ok(screens::joining_question(call.tr, kept).into());
        }
        LoadoutPress::PartLoadouts => None,
        LoadoutPress::JoinLoadouts(kept) => Some(kept),
    };
    let (tx, mut character) = edit_build(call).await?;
    match kept {
        Some(kept) => character.join_loadouts(call.content(), kept),
        None => character.part_loadouts(),
    }
    Ok(screens::loadout(call.tr, &tx.commit_with(character).await?).into())
}
