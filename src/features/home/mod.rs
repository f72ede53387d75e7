//! `/jouer`: the screen from which the whole game is played. Each feature adds its own lines and places.

mod screens;
#[cfg(test)]
mod tests;

use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, Reply, Result};
use crate::matches::store::{self, By};

pub const COMMANDS: &[Command] =
    &[Command { shows_points: true, ..Command::new("jouer", Access::Play, &[]) }];

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    let fight = store::read(call, By::Player(call.user())).await?;
    Ok(screens::home(call.tr, call.home().await?, fight.as_ref()).into())
}
