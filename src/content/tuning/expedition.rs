//! `data/expedition.yml` and `data/boons/`: an expedition's floors, its loot, and what helps on the way.

use serde::Deserialize;

use crate::content::fault::{Checked, fraction, require, within};
use crate::content::{Figure, Figures, Id, Monster, RuleSet};
use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expeditions {
    pub min_level: Level,
    pub level: Level,
    pub monsters: Vec<Id<Monster>>,
    pub pack: Floors,
    pub elite: Floors,
    pub kills_per_item: f64,
    pub kept_on_a_fall: f64,
    pub wait_hours: u16,
}

/// What lies behind one kind of door. These figures take the floor's number as their level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floors {
    pub level: Figure,
    pub kills: Figure,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub icon: String,
    #[serde(default)]
    pub figures: Figures,
    pub rules: RuleSet,
}

impl Expeditions {
    pub(in crate::content) fn check(&self) -> Checked {
        within("level", self.level.0, 1.0, Level::HIGHEST.as_f64())?;
        require(!self.monsters.is_empty(), "monsters", "needs at least one")?;
        for (key, floors) in [("pack", &self.pack), ("elite", &self.elite)] {
            within(&format!("{key}.level"), floors.level.at(Level::FIRST), 1.0, 1000.0)?;
            within(&format!("{key}.kills"), floors.kills.at(Level::FIRST), 0.0, 1000.0)?;
        }
        within("kills_per_item", self.kills_per_item, 1.0, 1e6)?;
        fraction("kept_on_a_fall", self.kept_on_a_fall)?;
        within("wait_hours", self.wait_hours, 1.0, 1000.0)
    }
}
