//! `data/combat.yml`: the figures of the fight engine itself.

use serde::Deserialize;

use crate::content::Figure;
use crate::content::fault::{Checked, fraction, require, within};
use crate::units::{Level, Rounds};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    pub reference_level: Level,
    pub level_factor: Figure,
    pub normalise_stats: bool,
    pub turn_limit: u16,
    pub opening_breath: Vec<f64>,
    pub winded_chance: f64,
    pub spread_percent: u8,
    pub critical: f64,
    pub grazes: Vec<f64>,
    pub speed_gap_miss: f64,
    pub reach_miss: f64,
    pub frenzy: Frenzy,
    pub reduction_cap: ReductionCap,
    pub knockback: Knockback,
    pub knockback_damage: f64,
    pub draw_seconds_per_breath: f64,
    pub staggering_breath: u8,
}

/// Late in a duel, attacks hit harder with each turn.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frenzy {
    pub after_turn: u16,
    pub per_turn: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReductionCap {
    pub each: f64,
    pub total: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knockback {
    pub max_breath: f64,
    pub rest_rounds: Rounds,
}

impl Combat {
    /// How a class's energy and stats at `level` compare with those in its file.
    pub fn growth(&self, level: Level) -> f64 {
        self.level_factor.at(level) / self.level_factor.at(self.reference_level)
    }

    /// The extra damage of attacks on `turn`, as a fraction.
    pub fn frenzy_at(&self, turn: u16) -> f64 {
        f64::from(turn.saturating_sub(self.frenzy.after_turn)) * self.frenzy.per_turn
    }

    pub(in crate::content) fn check(&self) -> Checked {
        within("reference_level", self.reference_level.0, 1.0, Level::HIGHEST.as_f64())?;
        within("level_factor", self.level_factor.at(Level::FIRST), 0.1, 100.0)?;
        within("level_factor", self.level_factor.at(Level::HIGHEST), 0.1, 100.0)?;
        within("turn_limit", self.turn_limit, 2.0, 200.0)?;
        self.opening_breath.iter().try_for_each(|share| fraction("opening_breath", *share))?;
        fraction("winded_chance", self.winded_chance)?;
        within("spread_percent", self.spread_percent, 0.0, 100.0)?;
        within("critical", self.critical, 1.0, 10.0)?;
        require(!self.grazes.is_empty(), "grazes", "needs at least one share; [0] means none")?;
        self.grazes.iter().try_for_each(|share| fraction("grazes", *share))?;
        fraction("speed_gap_miss", self.speed_gap_miss)?;
        fraction("reach_miss", self.reach_miss)?;
        fraction("frenzy.per_turn", self.frenzy.per_turn)?;
        fraction("reduction_cap.each", self.reduction_cap.each)?;
        fraction("reduction_cap.total", self.reduction_cap.total)?;
        within("knockback.max_breath", self.knockback.max_breath, 0.0, 99.0)?;
        fraction("knockback_damage", self.knockback_damage)?;
        within("draw_seconds_per_breath", self.draw_seconds_per_breath, 0.0, 10.0)
    }
}
