//! A character's JSON columns. The types of the game stay free to change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Hunting;
use super::gear::{Gear, Piece};
use super::skills::{Progress, Skills};
use super::talents::Talents;
use crate::db::Stored;
use crate::units::{Level, MatchId, Moment};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSkills {
    weapon: String,
    second: String,
    /// Each skill's level, and its experience toward the next.
    progress: BTreeMap<String, (Level, u64)>,
    chosen: Vec<String>,
    removed: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedTalents {
    ranks: BTreeMap<String, u8>,
    rests: BTreeMap<String, Moment>,
    resets: u32,
    free_reset_at: Option<Moment>,
    reminded_at: Option<Moment>,
    reminders_off: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedHunting {
    elite_kills: Vec<Moment>,
    blocked_until: Option<Moment>,
    wounded_until: Option<Moment>,
    riozs_paid_at: Option<Moment>,
    last_won: Option<MatchId>,
    untold: Option<MatchId>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedGear {
    pieces: Vec<SavedPiece>,
    found: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedPiece {
    number: u32,
    slot: String,
    level: Level,
    custom: Option<String>,
    material: Option<String>,
    enchantments: Vec<(String, u8)>,
    is_worn: bool,
}

/// Both ways between a type and its stored twin, whose fields bear the same names.
macro_rules! twins {
    ($live:ident, $saved:ident { $($field:ident),* }) => {
        impl From<$live> for $saved {
            fn from($live { $($field),* }: $live) -> Self {
                Self { $($field),* }
            }
        }

        impl From<$saved> for $live {
            fn from($saved { $($field),* }: $saved) -> Self {
                Self { $($field),* }
            }
        }

        impl From<Stored<$saved>> for $live {
            fn from(stored: Stored<$saved>) -> Self {
                stored.v1.into()
            }
        }
    };
}

twins! { Talents, SavedTalents { ranks, rests, resets, free_reset_at, reminded_at, reminders_off } }
twins! { Hunting, SavedHunting { elite_kills, blocked_until, wounded_until, riozs_paid_at, last_won, untold } }
twins! { Piece, SavedPiece { number, slot, level, custom, material, enchantments, is_worn } }

impl From<Skills> for SavedSkills {
    fn from(Skills { weapon, second, progress, chosen, removed }: Skills) -> Self {
        let progress = progress.into_iter().map(|(key, it)| (key, (it.level, it.experience)));
        Self { weapon, second, progress: progress.collect(), chosen, removed }
    }
}

impl From<Stored<SavedSkills>> for Skills {
    fn from(stored: Stored<SavedSkills>) -> Self {
        let SavedSkills { weapon, second, progress, chosen, removed } = stored.v1;
        let open = |(key, (level, experience))| (key, Progress { level, experience });
        Self { weapon, second, progress: progress.into_iter().map(open).collect(), chosen, removed }
    }
}

impl From<Gear> for SavedGear {
    fn from(gear: Gear) -> Self {
        Self { pieces: gear.pieces.into_iter().map(Into::into).collect(), found: gear.found }
    }
}

impl From<Stored<SavedGear>> for Gear {
    fn from(Stored { v1: saved }: Stored<SavedGear>) -> Self {
        Self { pieces: saved.pieces.into_iter().map(Into::into).collect(), found: saved.found }
    }
}
