//! `/infosclasses` and `/classe`: reading about the classes, and choosing one.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, Reply, Result};
use crate::matches::{Whom, require_free};
use crate::ui::Press;
use crate::units::Moment;

pub const COMMANDS: &[Command] = &[
    Command::new("infosclasses", Access::Play, &[Input::CLASS.optional("classe")]),
    Command::new("classe", Access::Play, &[Input::CLASS.optional("classe")]),
];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassPress {
    PickClass(String),
}

impl Press for ClassPress {}

/// With when the next change is allowed.
#[derive(Debug)]
struct ChangedToday(Moment);

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    match (input.name.as_str(), input.text("classe")) {
        ("classe", Some(typed)) => press(call, ClassPress::PickClass(typed.to_owned())).await,
        (_, typed) => open(call, typed).await,
    }
}

/// One class, or them all.
pub async fn open(call: Call<'_>, typed: Option<&str>) -> Result<Reply> {
    let character = call.character().await?;
    Ok(Reply::from(match typed {
        Some(typed) => screens::class(call.tr, &character, call.class(typed)?),
        None => screens::classes(call.tr, &character),
    }))
}

pub async fn press(call: Call<'_>, ClassPress::PickClass(typed): ClassPress) -> Result<Reply> {
    let (content, class) = (call.content(), call.class(&typed)?);
    let (mut tx, mut character) = call.edit_character().await?;
    if character.class(content) == class {
        return Ok(screens::class_chosen(call.tr, &character, false).into());
    }
    require_free(call.game, &mut tx, character.user, Whom::You).await?;
    if character.level >= content.progression.free_class_below {
        if character.class_changed_at.is_some_and(|at| at >= tx.today().start) {
            return Err(ChangedToday(tx.today().end).into());
        }
        character.class_changed_at = Some(call.now);
    }
    character.class = content.classes.key(class).to_owned();
    Ok(screens::class_chosen(call.tr, &tx.commit_with(character).await?, true).into())
}
