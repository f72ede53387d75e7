//! `/bonus`: choosing a weapon and its bonuses. Nothing here can change during a fight.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::content::{Bonus, Id, Skill};
use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result};
use crate::matches::edit_build;
use crate::player::Character;
use crate::ui::{Link, Press};

pub const COMMANDS: &[Command] =
    &[Command::new("bonus", Access::Play, &[Input::SKILL.optional("competence")])];

/// Each holds the key of a skill or of a bonus.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillPress {
    /// It asks first, unless it is the first choice.
    Hold(String),
    ConfirmHold(String),
    NameSecond(String),
    ReadBonus(String),
    /// In place of the active bonus in this slot.
    Swap(String, u8),
    Activate(String),
    Deactivate(String),
    AdviseBonuses(String),
}

impl Press for SkillPress {}

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    open(call, input.text("competence")).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    let held = call.content().skills.key(home.character.skills.weapon(call.content()));
    home.places.push(call.tr.choice("🗡️", "home-skills", Link::Skill(held.to_owned())));
    Ok(())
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

pub async fn second_weapons(call: Call<'_>) -> Result<Reply> {
    Ok(screens::second_weapons(call.tr, &call.character().await?.skills).into())
}

pub async fn press(call: Call<'_>, press: SkillPress) -> Result<Reply> {
    let character = call.character().await?;
    let skills = &character.skills;
    Ok(Reply::from(match &press {
        SkillPress::ReadBonus(key) => screens::bonus(call.tr, &character, bonus(call, key)?),
        SkillPress::Hold(key) if !skills.weapon.is_empty() && skills.weapon != *key => {
            screens::weapon_question(call.tr, &character, weapon(call, key)?)
        }
        _ => {
            let (character, skill) = choose(call, press).await?;
            screens::skill(call.tr, &character, skill)
        }
    }))
}

/// Makes the change without asking. Also gives the skill concerned.
pub async fn choose(call: Call<'_>, press: SkillPress) -> Result<(Character, Id<Skill>)> {
    use SkillPress::*;
    let (content, (tx, mut character)) = (call.content(), edit_build(call).await?);
    let skill = match &press {
        Hold(key) | ConfirmHold(key) | NameSecond(key) => weapon(call, key)?,
        AdviseBonuses(key) => call.skill(key)?,
        ReadBonus(key) | Activate(key) | Deactivate(key) | Swap(key, _) => {
            content.bonuses[bonus(call, key)?].skill
        }
    };
    let skills = &mut character.skills;
    match &press {
        Hold(_) | ConfirmHold(_) => skills.hold(content, skill),
        NameSecond(_) if skill == skills.weapon(content) => {
            return Err(CommonRefusal::Outdated.into());
        }
        NameSecond(_) => skills.name_second(content, skill),
        AdviseBonuses(_) => skills.follow_recommendation(content, skill),
        Activate(key) => skills.activate(content, bonus(call, key)?)?,
        Deactivate(key) => skills.deactivate(content, bonus(call, key)?),
        Swap(key, slot) => {
            let (id, active) = (bonus(call, key)?, skills.active(content, skill));
            if let Some(out) = active.get(usize::from(*slot)).filter(|_| !active.contains(&id)) {
                skills.deactivate(content, *out);
            }
            skills.activate(content, id)?
        }
        ReadBonus(_) => {}
    }
    Ok((tx.commit_with(character).await?, skill))
}

fn bonus(call: Call<'_>, key: &str) -> Result<Id<Bonus>> {
    let bonuses = &call.content().bonuses;
    Ok(bonuses.find(key).filter(|id| bonuses[*id].is_enabled).ok_or(CommonRefusal::Unknown)?)
}

fn weapon(call: Call<'_>, key: &str) -> Result<Id<Skill>> {
    let found = Some(call.skill(key)?).filter(|id| call.content().skills[*id].weapon.is_some());
    Ok(found.ok_or(CommonRefusal::Unknown)?)
}
