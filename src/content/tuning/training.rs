//! `data/training.yml`: how skills grow, and what their bonuses are worth between players.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::content::fault::{Checked, fraction, require, within};
use crate::content::{Bonus, Id, Skill, Weight};
use crate::units::Level;

/// The unlock level that EliteMobs gives a tier outside 1 to 4.
const BEYOND_TIERS: Level = Level(100);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Training {
    pub first_weapon: Id<Skill>,
    pub tier_levels: [Level; 4],
    pub active_bonuses: u8,
    duel_weights: DuelWeights,
    #[serde(default)]
    own_duel_weights: IndexMap<Id<Bonus>, f64>,
    pub duel_saves: u8,
    pub weapon_cost: f64,
    pub armour_cost: Option<f64>,
    pub armour_share: f64,
    pub second_weapon_share: f64,
    pub catch_up: Option<CatchUp>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct DuelWeights {
    normal: f64,
    heavy: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CatchUp {
    pub below: f64,
    pub times: f64,
}

impl Training {
    pub fn unlock_level(&self, bonus: &Bonus) -> Level {
        let index = usize::try_from(bonus.tier - 1).ok();
        index.and_then(|index| self.tier_levels.get(index)).copied().unwrap_or(BEYOND_TIERS)
    }

    pub fn duel_weight(&self, id: Id<Bonus>, bonus: &Bonus) -> f64 {
        let own = self.own_duel_weights.get(&id).filter(|_| self.duel_weights.normal < 1.0);
        own.copied().unwrap_or_else(|| self.between_players(bonus.weight))
    }

    pub fn between_players(&self, weight: Weight) -> f64 {
        match weight {
            Weight::Normal => self.duel_weights.normal,
            Weight::Heavy => self.duel_weights.heavy,
        }
    }

    pub(in crate::content) fn check(&self) -> Checked {
        require(self.tier_levels.is_sorted(), "tier_levels", "must rise")?;
        within("active_bonuses", self.active_bonuses, 1.0, 5.0)?;
        fraction("duel_weights.normal", self.duel_weights.normal)?;
        fraction("duel_weights.heavy", self.duel_weights.heavy)?;
        self.own_duel_weights.values().try_for_each(|it| fraction("own_duel_weights", *it))?;
        within("weapon_cost", self.weapon_cost, 0.01, 100.0)?;
        self.armour_cost.iter().try_for_each(|cost| within("armour_cost", *cost, 0.01, 100.0))?;
        fraction("armour_share", self.armour_share)?;
        fraction("second_weapon_share", self.second_weapon_share)?;
        self.catch_up.iter().try_for_each(|catch_up| {
            fraction("catch_up.below", catch_up.below)?;
            within("catch_up.times", catch_up.times, 1.0, 100.0)
        })
    }
}
