//! `data/disciplines/` and `data/passives/`: what a player adds to their class on the field.

use serde::Deserialize;

use crate::content::fault::{Checked, check_icon, require};
use crate::content::{Aims, Attack, Class, Content, Figures, Id, RuleSet, SourceId, Tag};
use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discipline {
    pub icon: String,
    pub order: u8,
    pub recommended_for: Vec<Id<Class>>,
    /// It takes the place of the field's own weapon strike.
    pub strike: Option<Id<Attack>>,
    /// Each with the level that unlocks it.
    spells: Vec<(Level, Id<Attack>)>,
    #[serde(default)]
    passives: Vec<(Level, Id<Passive>)>,
}

/// A spell that is always on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passive {
    pub icon: String,
    #[serde(default)]
    pub figures: Figures,
    pub rules: RuleSet,
}

impl Discipline {
    pub const MOST_SPELLS: usize = 8;
    /// The menu has an entry for each ally that a spell can aim at, and 25 in all.
    const MOST_FOR_ALLIES: usize = 5;

    /// Spells and passives, in the order in which they unlock.
    pub fn teachings(&self) -> Vec<(Level, SourceId)> {
        let spells = self.spells.iter().map(|(level, id)| (*level, SourceId::Attack(*id)));
        let passives = self.passives.iter().map(|(level, id)| (*level, SourceId::Passive(*id)));
        let mut all: Vec<_> = spells.chain(passives).collect();
        all.sort_by_key(|(level, _)| *level);
        all
    }

    pub(in crate::content) fn check(&self) -> Checked {
        check_icon(&self.icon)?;
        require(self.spells.len() <= Self::MOST_SPELLS, "spells", "eight at most")?;
        require(self.passives.len() <= Self::MOST_SPELLS, "passives", "eight at most")
    }

    pub(in crate::content) fn check_links(&self, content: &Content) -> Checked {
        let spells = || self.spells.iter().map(|(_, id)| &content.attacks[*id]);
        require(spells().all(Attack::is_spell), "spells", "each must be tagged `spell`")?;
        let for_allies = spells().filter(|it| matches!(it.aims, Aims::Ally | Aims::Fallen));
        require(
            for_allies.count() <= Self::MOST_FOR_ALLIES,
            "spells",
            "five at most aim at allies",
        )?;
        let is_basic = self.strike.is_none_or(|id| content.attacks[id].tags.has(Tag::Basic));
        require(is_basic, "strike", "must be tagged `basic`")
    }
}
