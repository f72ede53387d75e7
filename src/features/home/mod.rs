//! `/jouer`: the screen from which the whole game is played. Each feature adds its own lines and places.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, Reply, Result};
use crate::matches::store::{self, By};
use crate::matches::{Whom, show};
use crate::ui::Press;

pub const COMMANDS: &[Command] =
    &[Command { shows_points: true, ..Command::new("jouer", Access::Play, &[]) }];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HomePress {
    /// The fight in progress. It never starts one.
    Resume,
}

impl Press for HomePress {}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    let fight = store::read(call, By::Player(call.user())).await?;
    Ok(screens::home(call.tr, call.home().await?, fight.as_ref()).into())
}

pub async fn press(call: Call<'_>, HomePress::Resume: HomePress) -> Result<Reply> {
    let mut tx = call.write().await?;
    match store::lock(&mut tx, By::Player(call.user())).await? {
        Some(own) if own.can_resume_in(call.caller.channel) => show::resume(call, tx, own).await,
        Some(own) => Err(own.keeps_busy(Whom::You).into()),
        None => {
            tx.commit().await?;
            open(call).await
        }
    }
}
