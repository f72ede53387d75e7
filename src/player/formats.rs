//! A character's JSON columns. The types of the game stay free to change.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::skills::{Progress, Skills};
use super::talents::Talents;
use super::{Gear, Hunting, Loadout, Piece, Purchases, Purpose};
use crate::db::Stored;
use crate::units::{ItemId, Level, MatchId, Moment};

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
    trails: u8,
    bosses_beaten: BTreeMap<String, Moment>,
    minutes_left: Option<(Moment, f64)>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedLoadout {
    purpose: Purpose,
    skills: SavedSkills,
    discipline: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPurchases {
    bag_extensions: u8,
    frames: Vec<String>,
    frame: Option<String>,
    trails: Option<(Moment, u8)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGear {
    found: u32,
    extra_slots: u16,
    scrap: i64,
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
    #[serde(default, skip_serializing_if = "Not::not")]
    is_spare: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    was_worn: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_locked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paid: Option<i64>,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_gift: bool,
}

/// Both ways between a type and its stored twin, whose fields bear the same names.
macro_rules! twins {
    ($live:ident, $saved:ident { $($field:ident),* } $(, $unsaved:ident: $blank:expr)?) => {
        impl From<$live> for $saved {
            fn from($live { $($field,)* $($unsaved: _)? }: $live) -> Self {
                Self { $($field),* }
            }
        }

        impl From<$saved> for $live {
            fn from($saved { $($field),* }: $saved) -> Self {
                Self { $($field,)* $($unsaved: $blank)? }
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
twins! { Hunting, SavedHunting { elite_kills, blocked_until, wounded_until, riozs_paid_at, last_won, untold, trails, bosses_beaten, minutes_left } }
twins! { Piece, SavedPiece { number, slot, level, custom, material, enchantments, is_worn, is_spare, was_worn, is_locked, paid, is_gift }, id: ItemId::NONE }
twins! { Purchases, SavedPurchases { bag_extensions, frames, frame, trails } }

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

impl From<&Gear> for SavedGear {
    fn from(&Gear { found, extra_slots, scrap, .. }: &Gear) -> Self {
        Self { found, extra_slots, scrap }
    }
}

impl From<Stored<SavedGear>> for Gear {
    fn from(stored: Stored<SavedGear>) -> Self {
        let SavedGear { found, extra_slots, scrap } = stored.v1;
        Self { found, extra_slots, scrap, ..Self::default() }
    }
}

impl From<Loadout> for SavedLoadout {
    fn from(Loadout { purpose, skills, discipline }: Loadout) -> Self {
        Self { purpose, skills: skills.into(), discipline }
    }
}

impl From<Stored<Option<SavedLoadout>>> for Option<Loadout> {
    fn from(stored: Stored<Option<SavedLoadout>>) -> Self {
        let SavedLoadout { purpose, skills, discipline } = stored.v1?;
        Some(Loadout { purpose, skills: Stored { v1: skills }.into(), discipline })
    }
}
