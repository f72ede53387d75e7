//! The requests about skills and bonuses.

use super::Call;
use crate::content::{Id, Skill};
use crate::game::{Refusal, Result, SkillChoice};
use crate::screen::Screen;

impl Call<'_> {
    pub fn skill(&self, typed: &str) -> Result<Id<Skill>> {
        Ok(self
            .words
            .skill_lookup()
            .find(typed)
            .ok_or_else(|| Refusal::UnknownSkill { typed: typed.to_owned() })?)
    }

    pub async fn read_skill(&self, typed: Option<&str>) -> Result<Screen> {
        let character = self.own_sheet().await?.character;
        let skill = typed
            .map_or(Ok(character.skills.weapon(&self.game.content)), |typed| self.skill(typed))?;
        Ok(self.words.skill(&character, skill))
    }

    pub async fn switch_bonus(&self, key: &str, on: bool) -> Result<Screen> {
        let bonus = self.game.content.bonuses.find(key).ok_or(Refusal::UnknownButton)?;
        self.choose_skill(if on {
            SkillChoice::Activate(bonus)
        } else {
            SkillChoice::Deactivate(bonus)
        })
        .await
    }

    pub async fn choose_skill(&self, choice: SkillChoice) -> Result<Screen> {
        let skill = match choice {
            SkillChoice::Hold(skill) | SkillChoice::Recommended(skill) => skill,
            SkillChoice::Activate(bonus) | SkillChoice::Deactivate(bonus) => {
                self.game.content.bonuses[bonus].skill
            }
        };
        Ok(self.words.skill(&self.game.choose_skill(self.caller, choice).await?, skill))
    }
}
