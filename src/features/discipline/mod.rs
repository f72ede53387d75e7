//! `/discipline`: reading about the disciplines and their spells, and following one.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result};
use crate::matches::edit_build;
use crate::ui::{Link, Press};

pub const COMMANDS: &[Command] = &[Command::new("discipline", Access::Play, &[])];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DisciplinePress {
    Follow(String),
    /// A discipline, and the place of one of its teachings.
    ReadSpell(String, u8),
}

impl Press for DisciplinePress {}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call, None).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.places.push(call.tr.choice("📜", "home-discipline", Link::Discipline(None)));
    Ok(())
}

pub async fn open(call: Call<'_>, key: Option<&str>) -> Result<Reply> {
    let find = |key| call.content().disciplines.find(key).ok_or(CommonRefusal::Unknown);
    let named = key.map(find).transpose()?;
    Ok(screens::discipline(call.tr, &call.character().await?, named).into())
}

pub async fn press(call: Call<'_>, press: DisciplinePress) -> Result<Reply> {
    let (DisciplinePress::Follow(key) | DisciplinePress::ReadSpell(key, _)) = &press;
    let id = call.content().disciplines.find(key).ok_or(CommonRefusal::Unknown)?;
    Ok(Reply::from(match press {
        DisciplinePress::ReadSpell(_, place) => {
            let level = call.character().await?.level;
            screens::spell(call.tr, level, id, place.into()).ok_or(CommonRefusal::Unknown)?
        }
        DisciplinePress::Follow(key) => {
            let (tx, mut character) = edit_build(call).await?;
            character.discipline = Some(key);
            screens::discipline(call.tr, &tx.commit_with(character).await?, None)
        }
    }))
}
