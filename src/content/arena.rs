//! `data/arenas/`: where a fight takes place.

use serde::{Deserialize, Serialize};

use super::fault::Checked;
use super::{Feature, Item};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arena {
    pub icon: String,
    /// Its share of fights is this over the sum of all arenas' odds.
    pub odds: u16,
    pub ground: Ground,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ground {
    pub water: bool,
    pub rain: bool,
}

impl Ground {
    pub fn has(self, feature: Feature) -> bool {
        match feature {
            Feature::Water => self.water,
            Feature::Rain => self.rain,
        }
    }
}

impl Item for Arena {
    const FOLDER: &'static str = "arenas";
    const NOUN: &'static str = "arena";
}

impl Arena {
    pub(super) fn check(&self) -> Checked {
        super::check_icon(&self.icon)
    }
}
