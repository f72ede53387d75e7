//! `/profil`: anyone's character sheet.

mod screens;

use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, CommonRefusal, Person, Reply, Result};
use crate::matches::sheet;
use crate::player;

pub const COMMANDS: &[Command] =
    &[Command::new("profil", Access::Play, &[Input::User.optional("utilisateur")])];

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    open(call, input.user("utilisateur").unwrap_or(&call.caller.person)).await
}

pub async fn open(call: Call<'_>, of: &Person) -> Result<Reply> {
    if of.is_bot {
        return Err(CommonRefusal::Bot.into());
    }
    let (character, fight) = match sheet(call.game, call.caller.server, of.id).await? {
        Some(found) => found,
        None if of.id == call.user() => (call.character().await?, None),
        None => return Err(CommonRefusal::NoCharacter(of.name.clone()).into()),
    };
    let standing = player::store::standing(&mut call.read().await?, &character).await?;
    let (in_fight, is_own) = (fight.is_some(), of.id == call.user());
    Ok(screens::profile(call.tr, &character, in_fight, standing, is_own, call.now).into())
}
