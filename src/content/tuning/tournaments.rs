//! `data/tournaments.yml`: a tournament's level, its clocks and its prizes.

use serde::Deserialize;

use crate::content::fault::{Checked, fraction, within};
use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tournaments {
    pub level: Level,
    pub ready_seconds: u16,
    pub replays: u8,
    pub gems: u32,
    pub runner_up: f64,
    pub semi_finalists: f64,
    pub sign_up_days: u8,
    pub warning_minutes: u16,
    pub late_minutes: u16,
}

impl Tournaments {
    pub(in crate::content) fn check(&self) -> Checked {
        within("level", self.level.0, 1.0, Level::HIGHEST.as_f64())?;
        within("ready_seconds", self.ready_seconds, 10.0, 3600.0)?;
        within("replays", self.replays, 0.0, 20.0)?;
        within("gems", self.gems, 0.0, 1e6)?;
        fraction("runner_up", self.runner_up)?;
        fraction("semi_finalists", self.semi_finalists)?;
        within("sign_up_days", self.sign_up_days, 1.0, 6.0)?;
        within("late_minutes", self.late_minutes, 1.0, 1440.0)
    }
}
