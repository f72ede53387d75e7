//! `data/raid.yml`: the weekly raid's hours, bosses, size and rewards.

use serde::Deserialize;

use crate::content::fault::{Checked, require, within};
use crate::content::{Content, Figure, Id, Monster};
use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaidRules {
    pub min_level: Level,
    pub opens_at_hour: u8,
    pub bosses: Vec<Id<Monster>>,
    pub attempts: u8,
    pub rounds: u16,
    pub attempt_energy: Figure,
    pub attempt_kills: f64,
    pub points_per_player: u32,
    pub spared_players: u32,
    pub vigour: Vigour,
    pub fallen: RaidPay,
    pub escaped: RaidPay,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vigour {
    pub after_a_fall: f64,
    pub after_an_escape: f64,
    pub least: f64,
    pub most: f64,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaidPay {
    pub gems: u32,
    pub riozs: u32,
}

impl RaidRules {
    pub(in crate::content) fn check(&self) -> Checked {
        within("opens_at_hour", self.opens_at_hour, 0.0, 23.0)?;
        require(!self.bosses.is_empty(), "bosses", "needs at least one")?;
        within("attempts", self.attempts, 1.0, 100.0)?;
        within("rounds", self.rounds, 2.0, 50.0)?;
        within("attempt_energy", self.attempt_energy.at(Level::FIRST), 0.1, 100.0)?;
        within("attempt_kills", self.attempt_kills, 0.0, 1000.0)?;
        within("points_per_player", self.points_per_player, 1.0, 1e6)?;
        within("vigour.after_a_fall", self.vigour.after_a_fall, 1.0, 2.0)?;
        within("vigour.after_an_escape", self.vigour.after_an_escape, 0.1, 1.0)?;
        within("vigour.least", self.vigour.least, 0.01, 1.0)?;
        within("vigour.most", self.vigour.most, 1.0, 100.0)
    }

    pub(in crate::content) fn check_links(&self, content: &Content) -> Checked {
        self.bosses.iter().try_for_each(|boss| {
            let is_shared = content.tactic_of(*boss).is_some_and(|id| content.tactics[id].shared);
            let cause =
                format!("`{}` needs a tactic with `shared: true`", content.monsters.key(*boss));
            require(is_shared, "bosses", &cause)
        })
    }
}
