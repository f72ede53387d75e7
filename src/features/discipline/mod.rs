//! `/discipline`: reading about the disciplines and their spells, and following one.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, Reply, Result};
use crate::matches::edit_build;
use crate::ui::Press;

pub const COMMANDS: &[Command] = &[Command::new("discipline", Access::Play, &[])];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DisciplinePress {
    Follow(String),
}

impl Press for DisciplinePress {}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call, None).await
}

pub async fn open(call: Call<'_>, key: Option<&str>) -> Result<Reply> {
    let find = |key| call.content().disciplines.find(key).ok_or(CommonRefusal::Unknown);
    let named = key.map(find).transpose()?;
    Ok(screens::discipline(call.tr, &call.character().await?, named).into())
}

pub async fn press(call: Call<'_>, DisciplinePress::Follow(key): DisciplinePress) -> Result<Reply> {
    call.content().disciplines.find(&key).ok_or(CommonRefusal::Unknown)?;
    let (tx, mut character) = edit_build(call).await?;
    character.discipline = Some(key);
    Ok(screens::discipline(call.tr, &tx.commit_with(character).await?, None).into())
}
