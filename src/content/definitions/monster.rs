//! `data/monsters/`, `data/powers/` and `data/zones/`: what is hunted, and where.

use serde::Deserialize;

use super::class::check_body;
use crate::content::fault::{Checked, check_icon, require, within};
use crate::content::{Attack, Breath, CustomItem, Figures, Id, RuleSet};
use crate::units::Level;

/// Like a class, with its energy and stats at the reference level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub icon: String,
    pub energy: u32,
    pub attack: f64,
    pub defense: f64,
    pub speed: f64,
    /// Multiplies what it deals.
    pub damage: Option<f64>,
    pub breath: Breath,
    pub attacks: Vec<Id<Attack>>,
    /// Those that it has at any rank.
    #[serde(default)]
    pub powers: Vec<Id<Power>>,
    /// It can take the stairs of a rampart.
    #[serde(default)]
    pub climbs: bool,
}

/// What an elite may have on top of its kind.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub icon: String,
    #[serde(default)]
    pub figures: Figures,
    pub rules: RuleSet,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub icon: String,
    pub order: u8,
    pub min_level: Level,
    /// The levels that its elites gain when distance scaling is on.
    pub distance: u8,
    /// A lair pays experience alone, and knows no farm limit.
    #[serde(default)]
    pub lair: bool,
    pub monsters: Vec<Id<Monster>>,
    /// One of its monsters is then met alone, as a boss.
    pub boss: Option<Boss>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub powers: Vec<Id<Power>>,
    pub item: Id<CustomItem>,
}

impl Monster {
    pub(in crate::content) fn check(&self) -> Checked {
        check_icon(&self.icon)?;
        self.damage.iter().try_for_each(|damage| within("damage", *damage, 0.0, 100.0))?;
        check_body(self.energy, [self.attack, self.defense, self.speed], self.breath, &self.attacks)
    }
}

impl Zone {
    pub fn is_wild(&self) -> bool {
        !self.lair && self.boss.is_none()
    }

    pub(in crate::content) fn check(&self) -> Checked {
        check_icon(&self.icon)?;
        require(!self.monsters.is_empty(), "monsters", "needs at least one")
    }
}
