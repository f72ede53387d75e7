//! `/infosclasses` and `/classe`: reading about the classes, and choosing one.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result};
use crate::matches::{Whom, require_free};
use crate::ui::{Link, Press};
use crate::units::Moment;

pub const COMMANDS: &[Command] = &[
    Command::new("infosclasses", Access::Play, &[Input::CLASS.optional("classe")]),
    Command::new("classe", Access::Play, &[Input::CLASS.optional("classe")]),
];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassPress {
    PickClass(String),
    /// A class, and the place of one of its attacks.
    ReadAttack(String, u8),
}

impl Press for ClassPress {}

/// With when the next change is allowed.
#[derive(Debug)]
struct ChangedToday(Moment);

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    match (input.name.as_str(), input.text("classe")) {
        ("classe", Some(typed)) => pick(call, typed).await,
        (_, typed) => open(call, typed).await,
    }
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.places.push(call.tr.choice("🎭", "home-classes", Link::Classes));
    Ok(())
}

/// One class, or them all.
pub async fn open(call: Call<'_>, typed: Option<&str>) -> Result<Reply> {
    let character = call.character().await?;
    Ok(Reply::from(match typed {
        Some(typed) => screens::class(call.tr, &character, call.class(typed)?),
        None => screens::classes(call.tr, &character),
    }))
}

pub async fn press(call: Call<'_>, press: ClassPress) -> Result<Reply> {
    match press {
        ClassPress::PickClass(key) => pick(call, &key).await,
        ClassPress::ReadAttack(key, place) => {
            let class = call.class(&key)?;
            let attack = call.content().classes[class].attacks.get(usize::from(place));
            let attack = *attack.ok_or(CommonRefusal::Unknown)?;
            Ok(screens::attack(call.tr, call.character().await?.level, class, attack).into())
        }
    }
}

async fn pick(call: Call<'_>, typed: &str) -> Result<Reply> {
    let (content, class) = (call.content(), call.class(typed)?);
    let (mut tx, mut character) = call.edit_character().await?;
    let is_change = character.class(content) != class;
    if is_change {
        require_free(call.game, &mut tx, character.user, Whom::You).await?;
    }
    if is_change && character.level >= content.progression.free_class_below {
        if character.class_changed_at.is_some_and(|at| at >= tx.today().start) {
            return Err(ChangedToday(tx.today().end).into());
        }
        character.class_changed_at = Some(call.now);
    }
    let is_news = is_change || !character.has_chosen_class();
    character.class = content.classes.key(class).to_owned();
    Ok(screens::class_chosen(call.tr, &tx.commit_with(character).await?, is_news, call.now).into())
}
