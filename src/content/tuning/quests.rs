//! `data/quests.yml`: how many quests are drawn, and the streak.

use serde::Deserialize;

use crate::content::fault::{Checked, fraction, within};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestRules {
    pub daily: u8,
    pub rerolls: u8,
    pub streak: StreakRules,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StreakRules {
    pub bonus_per_day: f64,
    pub most_days: u32,
    pub forgives_every_days: u16,
}

impl QuestRules {
    pub(in crate::content) fn check(&self) -> Checked {
        // They share one screen with the week's.
        within("daily", self.daily, 1.0, 4.0)?;
        fraction("streak.bonus_per_day", self.streak.bonus_per_day)?;
        within("streak.most_days", self.streak.most_days, 1.0, 365.0)
    }
}
