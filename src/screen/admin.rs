//! What an admin reads back.

use super::text::bold_name;
use super::{Screen, Tone, Words, say};
use crate::content::{Id, Skill};
use crate::game::LevelSet;
use crate::store::formats::Settings;

impl Words<'_> {
    pub fn settings(self, settings: &Settings) -> Screen {
        let language = say!(self, &format!("language-{}", settings.language.code()));
        let body = say!(self, "settings-body", language = language);
        Screen::new(Tone::Calm, say!(self, "settings-title"), body)
    }

    pub fn skill_set(self, set: &LevelSet, skill: Id<Skill>) -> Screen {
        let (name, skill) = (bold_name(&set.name), self.skill_name(skill));
        Screen::note(
            Tone::Success,
            say!(
                self,
                "admin-skill-set",
                name = name,
                skill = skill,
                from = set.from.0,
                to = set.to.0
            ),
        )
    }

    pub fn level_set(self, set: &LevelSet) -> Screen {
        let body = say!(
            self,
            "admin-level-set",
            name = bold_name(&set.name),
            from = set.from.0,
            to = set.to.0
        );
        Screen::note(Tone::Success, body)
    }
}
