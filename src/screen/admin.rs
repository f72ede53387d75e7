//! What an admin reads back.

use super::text::bold_name;
use super::{Screen, Tone, Words, say};
use crate::game::LevelSet;

impl Words<'_> {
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
