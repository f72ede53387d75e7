//! Choosing a weapon and its bonuses. Nothing here can change during a fight.

use super::profile::require_free;
use super::{Caller, Game, Refusal, Result, Whom};
use crate::character::Character;
use crate::content::{Bonus, Id, Skill};

#[derive(Debug, Clone, Copy)]
pub enum SkillChoice {
    Hold(Id<Skill>),
    Activate(Id<Bonus>),
    Deactivate(Id<Bonus>),
    Recommended(Id<Skill>),
}

impl Game {
    pub async fn choose_skill(&self, caller: &Caller, choice: SkillChoice) -> Result<Character> {
        let (content, mut session) = (&*self.content, self.store.write(caller.server).await?);
        let mut character = self.character_of(&mut session, &caller.person).await?;
        require_free(&mut session, character.user, Whom::You).await?;
        let skills = &mut character.skills;
        match choice {
            SkillChoice::Hold(skill) if content.skills[skill].weapon.is_some() => {
                skills.weapon = content.skills.key(skill).to_owned();
            }
            SkillChoice::Activate(bonus) if content.bonuses[bonus].is_enabled => {
                skills.activate(content, bonus).map_err(Refusal::Bonus)?;
            }
            SkillChoice::Hold(_) | SkillChoice::Activate(_) => {
                return Err(Refusal::UnknownButton.into());
            }
            SkillChoice::Deactivate(bonus) => skills.deactivate(content, bonus),
            SkillChoice::Recommended(skill) => skills.follow_recommendation(content, skill),
        }
        session.save_character(&character).await?;
        session.commit().await?;
        Ok(character)
    }
}
