//! `data/arenas/`: where a fight takes place.

use serde::{Deserialize, Serialize};

use crate::content::Feature;
use crate::content::fault::{Checked, check_icon};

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
    // The rest counts only on the field.
    pub cover: bool,
    pub rampart: bool,
    /// Scenery: rocks never block sight.
    pub rocks: bool,
}

/// Where a fighter stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    #[default]
    Open,
    Cover,
    Rampart,
}

impl Place {
    pub fn is_level_with(self, other: Self) -> bool {
        (self == Self::Rampart) == (other == Self::Rampart)
    }

    /// Cover blocks sight across it, both ways, and not between two who share it.
    pub fn is_screened_from(self, other: Self) -> bool {
        (self == Self::Cover) != (other == Self::Cover)
    }
}

impl Ground {
    pub fn offers(self, place: Place) -> bool {
        match place {
            Place::Open => true,
            Place::Cover => self.cover,
            Place::Rampart => self.rampart,
        }
    }

    pub fn has(self, feature: Feature) -> bool {
        match feature {
            Feature::Water => self.water,
            Feature::Rain => self.rain,
        }
    }
}

impl Arena {
    pub(in crate::content) fn check(&self) -> Checked {
        check_icon(&self.icon)
    }
}
