//! `data/classes/`: stats at the reference level, breath, and five attacks.

use serde::Deserialize;

use super::fault::{Checked, require, within};
use super::{Attack, Id, Item};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub icon: String,
    /// Its place in lists.
    pub order: u8,
    pub energy: u32,
    pub attack: f64,
    pub defense: f64,
    pub speed: f64,
    pub breath: Breath,
    pub attacks: Vec<Id<Attack>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breath {
    pub start: u8,
    pub max: u8,
    pub recovery: u8,
}

impl Item for Class {
    const FOLDER: &'static str = "classes";
    const NOUN: &'static str = "class";
}

impl Class {
    pub const ATTACKS: usize = 5;

    pub(super) fn check(&self) -> Checked {
        super::check_icon(&self.icon)?;
        within("energy", self.energy, 10.0, 1e6)?;
        within("attack", self.attack, 0.0, 1e4)?;
        within("defense", self.defense, 0.0, 1e4)?;
        within("speed", self.speed, 0.0, 1e4)?;
        within("breath.max", self.breath.max, 1.0, 99.0)?;
        within("breath.start", self.breath.start, 0.0, self.breath.max.into())?;
        within("breath.recovery", self.breath.recovery, 1.0, self.breath.max.into())?;
        require((1..=Self::ATTACKS).contains(&self.attacks.len()), "attacks", "needs one to five")?;
        let repeats = (1..self.attacks.len()).any(|i| self.attacks[..i].contains(&self.attacks[i]));
        require(!repeats, "attacks", "names an attack twice")
    }
}
