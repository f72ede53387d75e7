//! `data/hunts.yml`: what a hunt meets, pays and costs.

use serde::Deserialize;

use crate::content::Figure;
use crate::content::fault::{Checked, fraction, require, within};
use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hunts {
    pub auto: Auto,
    pub idle_minutes: u32,
    pub pack_odds: [u16; 4],
    pub pack_easing: f64,
    pub monster_damage: f64,
    pub monster_growth: MonsterGrowth,
    /// It takes the place of `monster_growth`.
    pub allowance: Option<Allowance>,
    pub elites: Elites,
    pub gems_per_kill: u16,
    pub death: Death,
    pub bosses: Bosses,
    pub party: Party,
    pub trails: Trails,
    pub daily: Daily,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trails {
    pub chance: f64,
    pub most: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub minutes: f64,
    pub kills_per_minute: f64,
    pub kept_days: u8,
    pub fading_minutes: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bosses {
    pub worth: f64,
    pub damage: Figure,
    pub party_growth: PartyGrowth,
    pub unique_chance: f64,
    pub daily_riozs: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartyGrowth {
    pub energy: f64,
    pub damage: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Party {
    pub levels_per_player: u8,
    pub energy_growth: f64,
    pub damage_growth: f64,
    pub bonus_per_ally: f64,
    pub least_share: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Auto {
    pub rounds: u8,
    pub stop_below: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterGrowth {
    pub energy: Figure,
    pub damage: Figure,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    pub energy_per_level: f64,
    pub damage_per_level: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Elites {
    pub chance: f64,
    pub variance: u8,
    pub distance_scaling: bool,
    pub levels_per_power: u16,
    pub energy: f64,
    pub damage: Figure,
    pub worth: f64,
    pub level_gap: u8,
    pub hourly_kills: u16,
    pub burst: Burst,
    pub blocked_minutes: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burst {
    pub kills: u16,
    pub minutes: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Death {
    pub experience_lost: f64,
    pub wounded_minutes: u32,
}

impl Elites {
    /// Whether an elite of `level` trains a weapon at this `skill`.
    pub fn trains(&self, level: Level, skill: Level) -> bool {
        level.0 + u16::from(self.level_gap) >= skill.0
    }
}

impl Hunts {
    pub(in crate::content) fn check(&self) -> Checked {
        within("auto.rounds", self.auto.rounds, 1.0, 20.0)?;
        fraction("auto.stop_below", self.auto.stop_below)?;
        within("idle_minutes", self.idle_minutes, 1.0, 1440.0)?;
        require(self.pack_odds.iter().any(|odds| *odds > 0), "pack_odds", "can't all be 0")?;
        within("pack_easing", self.pack_easing, 0.0, 2.0)?;
        within("monster_damage", self.monster_damage, 0.0, 100.0)?;
        for level in [Level::FIRST, Level::HIGHEST] {
            within("monster_growth.energy", self.monster_growth.energy.at(level), 0.1, 1e3)?;
            within("monster_growth.damage", self.monster_growth.damage.at(level), 0.1, 1e3)?;
            within("elites.damage", self.elites.damage.at(level), 0.0, 100.0)?;
            within("bosses.damage", self.bosses.damage.at(level), 0.0, 100.0)?;
        }
        if let Some(allowance) = &self.allowance {
            fraction("allowance.energy_per_level", allowance.energy_per_level)?;
            fraction("allowance.damage_per_level", allowance.damage_per_level)?;
        }
        let elites = &self.elites;
        fraction("elites.chance", elites.chance)?;
        within("elites.levels_per_power", elites.levels_per_power, 1.0, 1000.0)?;
        within("elites.energy", elites.energy, 0.1, 100.0)?;
        within("elites.worth", elites.worth, 0.0, 1000.0)?;
        within("elites.burst.minutes", elites.burst.minutes, 1.0, 60.0)?;
        within("bosses.worth", self.bosses.worth, 0.0, 1000.0)?;
        within("bosses.party_growth.energy", self.bosses.party_growth.energy, 0.0, 2.0)?;
        within("bosses.party_growth.damage", self.bosses.party_growth.damage, 0.0, 2.0)?;
        fraction("bosses.unique_chance", self.bosses.unique_chance)?;
        within("party.damage_growth", self.party.damage_growth, 0.0, 2.0)?;
        within("party.energy_growth", self.party.energy_growth, 0.0, 2.0)?;
        fraction("party.bonus_per_ally", self.party.bonus_per_ally)?;
        fraction("trails.chance", self.trails.chance)?;
        within("daily.minutes", self.daily.minutes, 1.0, 1440.0)?;
        within("daily.kills_per_minute", self.daily.kills_per_minute, 0.01, 1000.0)?;
        within("daily.fading_minutes", self.daily.fading_minutes, 1.0, 1e6)?;
        fraction("party.least_share", self.party.least_share)?;
        fraction("death.experience_lost", self.death.experience_lost)
    }
}
