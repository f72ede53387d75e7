//! What a player has trained, chosen and hunted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::character::{Hunting, Progress, Skills, Talents};
use crate::units::{Level, MatchId, Moment};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSkills {
    weapon: String,
    /// Each skill's level, and its experience toward the next.
    progress: BTreeMap<String, (Level, u64)>,
    chosen: Vec<String>,
    removed: Vec<String>,
}

impl From<Skills> for SavedSkills {
    fn from(Skills { weapon, progress, chosen, removed }: Skills) -> Self {
        let progress =
            progress.into_iter().map(|(key, it)| (key, (it.level, it.experience))).collect();
        Self { weapon, progress, chosen, removed }
    }
}

impl From<SavedSkills> for Skills {
    fn from(SavedSkills { weapon, progress, chosen, removed }: SavedSkills) -> Self {
        let progress = progress
            .into_iter()
            .map(|(key, (level, experience))| (key, Progress { level, experience }));
        Self { weapon, progress: progress.collect(), chosen, removed }
    }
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

impl From<Talents> for SavedTalents {
    fn from(talents: Talents) -> Self {
        let Talents { ranks, rests, resets, free_reset_at, reminded_at, reminders_off } = talents;
        Self { ranks, rests, resets, free_reset_at, reminded_at, reminders_off }
    }
}

impl From<SavedTalents> for Talents {
    fn from(saved: SavedTalents) -> Self {
        let SavedTalents { ranks, rests, resets, free_reset_at, reminded_at, reminders_off } =
            saved;
        Self { ranks, rests, resets, free_reset_at, reminded_at, reminders_off }
    }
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

impl From<Hunting> for SavedHunting {
    fn from(
        Hunting { elite_kills, blocked_until, wounded_until, riozs_paid_at, last_won, untold }: Hunting,
    ) -> Self {
        Self { elite_kills, blocked_until, wounded_until, riozs_paid_at, last_won, untold }
    }
}

impl From<SavedHunting> for Hunting {
    fn from(
        SavedHunting { elite_kills, blocked_until, wounded_until, riozs_paid_at, last_won, untold }: SavedHunting,
    ) -> Self {
        Self { elite_kills, blocked_until, wounded_until, riozs_paid_at, last_won, untold }
    }
}
