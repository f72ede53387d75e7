//! `/bonus`: choosing a weapon and its bonuses. Nothing here can change during a fight.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::content::{Id, Skill};
use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, CommonRefusal, Reply, Result};
use crate::matches::edit_build;
use crate::player::Character;
use crate::ui::Press;

pub const COMMANDS: &[Command] =
    &[Command::new("bonus", Access::Play, &[Input::SKILL.optional("competence")])];

/// Each holds the key of a skill or of a bonus.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillPress {
    Hold(String),
    Activate(String),
    Deactivate(String),
    AdviseBonuses(String),
}

impl Press for SkillPress {}

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    open(call, input.text("competence")).await
}

/// With no skill, the held weapon's.
pub async fn open(call: Call<'_>, typed: Option<&str>) -> Result<Reply> {
    let character = call.character().await?;
    let skill =
        typed.map_or(Ok(character.skills.weapon(call.content())), |typed| call.skill(typed))?;
    Ok(screens::skill(call.tr, &character, skill).into())
}

pub async fn weapons(call: Call<'_>) -> Result<Reply> {
    Ok(screens::weapons(call.tr, &call.character().await?).into())
}

pub async fn press(call: Call<'_>, press: SkillPress) -> Result<Reply> {
    let (character, skill) = choose(call, press).await?;
    Ok(screens::skill(call.tr, &character, skill).into())
}

/// Also gives the skill concerned.
pub async fn choose(call: Call<'_>, press: SkillPress) -> Result<(Character, Id<Skill>)> {
    let (content, (tx, mut character)) = (call.content(), edit_build(call).await?);
    let (skills, bonus) =
        (&mut character.skills, |key| content.bonuses.find(key).ok_or(CommonRefusal::Unknown));
    let skill = match &press {
        SkillPress::Hold(key) | SkillPress::AdviseBonuses(key) => call.skill(key)?,
        SkillPress::Activate(key) | SkillPress::Deactivate(key) => {
            content.bonuses[bonus(key)?].skill
        }
    };
    match &press {
        SkillPress::Hold(_) if content.skills[skill].weapon.is_some() => {
            skills.weapon = content.skills.key(skill).to_owned();
        }
        SkillPress::Activate(key) if content.bonuses[bonus(key)?].is_enabled => {
            skills.activate(content, bonus(key)?)?
        }
        SkillPress::Hold(_) | SkillPress::Activate(_) => return Err(CommonRefusal::Unknown.into()),
        SkillPress::Deactivate(key) => skills.deactivate(content, bonus(key)?),
        SkillPress::AdviseBonuses(_) => skills.follow_recommendation(content, skill),
    }
    Ok((tx.commit_with(character).await?, skill))
}
