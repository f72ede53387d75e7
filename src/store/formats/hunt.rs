//! What a hunt met, and how it ended.

use serde::{Deserialize, Serialize};

use super::Reward;
use crate::units::{Level, Moment};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Quarry {
    pub zone: String,
    /// In the order of their seats, which follow the hunter's.
    pub foes: Vec<SavedFoe>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedFoe {
    pub monster: String,
    pub level: Level,
    pub is_elite: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HuntEnd {
    Won {
        reward: Reward,
        withheld: Vec<Withheld>,
    },
    Fled,
    /// The round limit came, and the monsters had dealt more.
    Outlasted,
    Died {
        experience_lost: u64,
        wounded_until: Moment,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Withheld {
    Farming { until: Moment },
    Capped { level: Level },
    TooEasy,
}
