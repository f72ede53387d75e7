//! `data/seasons.yml`: the end of a season, and how long things are kept.

use serde::Deserialize;

use crate::content::fault::{Checked, fraction, within};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seasons {
    pub decay: Decay,
    pub kept_days: KeptDays,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decay {
    pub above: u32,
    pub share: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptDays {
    pub duels: u16,
    pub other_fights: u16,
    pub removed_server: u16,
}

impl Seasons {
    pub(in crate::content) fn check(&self) -> Checked {
        fraction("decay.share", self.decay.share)?;
        // The daily limits count the fights that are kept.
        within("kept_days.duels", self.kept_days.duels, 2.0, 3650.0)?;
        within("kept_days.other_fights", self.kept_days.other_fights, 2.0, 3650.0)?;
        within("kept_days.removed_server", self.kept_days.removed_server, 1.0, 3650.0)
    }
}
