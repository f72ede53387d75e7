//! `data/progression.yml`: experience, ranks and the choice of a class.

use serde::Deserialize;

use crate::content::fault::{Checked, require, within};
use crate::content::{Class, Id};
use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progression {
    pub first_class: Id<Class>,
    pub free_class_below: Level,
    pub rank_levels: [Level; 5],
    pub kill_level_offset: f64,
    pub kills_to_reach: KillCurve,
}

/// Reaching level L takes `(L − 1) + factor × (L − 1) ^ exponent` kills in all.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KillCurve {
    pub factor: f64,
    pub exponent: f64,
}

impl Progression {
    /// The experience for a monster of `level`.
    pub fn kill_experience(&self, level: Level) -> f64 {
        (level.as_f64() + self.kill_level_offset).powi(2)
    }

    /// The experience from `level` to the next.
    pub fn level_cost(&self, level: Level) -> u64 {
        let curve = &self.kills_to_reach;
        let kills = |gained: f64| gained + curve.factor * gained.powf(curve.exponent);
        let needed = kills(level.as_f64()) - kills(level.as_f64() - 1.0);
        (needed * self.kill_experience(level)).round() as u64
    }

    /// From 1 to 5.
    pub fn rank(&self, level: Level) -> usize {
        self.rank_levels.iter().filter(|from| **from <= level).count().max(1)
    }

    pub(in crate::content) fn check(&self) -> Checked {
        let rises = self.rank_levels[0] == Level::FIRST && self.rank_levels.is_sorted();
        require(rises, "rank_levels", "must start at 1 and rise")?;
        within("kill_level_offset", self.kill_level_offset, 0.0, 1000.0)?;
        within("kills_to_reach.factor", self.kills_to_reach.factor, 0.0, 100.0)?;
        within("kills_to_reach.exponent", self.kills_to_reach.exponent, 1.0, 3.5)
    }
}
