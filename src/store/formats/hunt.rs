//! What a hunt met, and how it ended.

use serde::{Deserialize, Serialize};

use super::{Reward, SavedPiece};
use crate::units::{Level, Moment, Rank};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    pub zone: String,
    /// In the order of their seats, which follow the hunters'.
    pub foes: Vec<SavedFoe>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedFoe {
    pub monster: String,
    pub level: Level,
    pub rank: Rank,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HuntEnd {
    Won {
        reward: Reward,
        /// Each with its price, if it was sold for want of room.
        drops: Vec<(SavedPiece, Option<i64>)>,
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
    Farming {
        until: Moment,
    },
    Capped {
        level: Level,
    },
    TooEasy,
    Share,
    Lair,
    /// A monster was worn down from where it could not answer.
    Exploit,
    /// Won at the round limit, with every monster standing.
    NoKill,
    Riozs {
        until: Moment,
    },
}
