//! `data/duels.yml`: who may duel, the clocks, and what a duel pays.

use serde::Deserialize;

use crate::content::fault::{Checked, fraction, require, within};
use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duels {
    pub min_level: Level,
    pub challenge_seconds: u32,
    pub turn_seconds: u32,
    pub warning_seconds: u32,
    pub void_minutes: u32,
    pub refill_minutes: u32,
    pub low_energy: f64,
    pub ranked_energy: f64,
    pub paid_per_pair: u32,
    pub unpaid_win_glory: u32,
    pub ghost_glory: f64,
    pub judged_ghosts_from: i64,
    pub pay: PayScale,
    pub full_pay_turn: u16,
    pub rating: Ratings,
    pub glory: Glory,
    pub leagues: Vec<League>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PayScale {
    pub win: Pay,
    pub draw: Pay,
    pub loss: Pay,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pay {
    /// Experience, counted in kills of a monster.
    pub kills: f64,
    pub gems: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Glory {
    pub stakes: Vec<Stake>,
    pub gap: f64,
    pub head_start: HeadStart,
    pub sure_odds: f64,
}

/// Where Glicko-2 starts from.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ratings {
    pub first_deviation: f64,
    pub volatility: f64,
}

/// Elo's K, from a given glory up.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stake {
    pub from: u32,
    pub k: f64,
}

/// A gain grows by `extra − tanh((glory − middle) / width) / 2` of itself.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeadStart {
    pub extra: f64,
    pub middle: f64,
    pub width: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct League {
    pub id: String,
    pub icon: String,
    pub from: u32,
    /// What a season's end pays in it.
    pub gems: u32,
    pub riozs: u32,
}

impl Duels {
    pub(in crate::content) fn check(&self) -> Checked {
        within("min_level", self.min_level.0, 1.0, Level::HIGHEST.as_f64())?;
        within("challenge_seconds", self.challenge_seconds, 5.0, 86_400.0)?;
        within("turn_seconds", self.turn_seconds, 2.0, 86_400.0)?;
        within("warning_seconds", self.warning_seconds, 1.0, f64::from(self.turn_seconds - 1))?;
        within("void_minutes", self.void_minutes, 1.0, 1440.0)?;
        within("refill_minutes", self.refill_minutes, 1.0, 10_080.0)?;
        fraction("low_energy", self.low_energy)?;
        within("ranked_energy", self.ranked_energy, 0.01, 1.0)?;
        within("full_pay_turn", self.full_pay_turn, 1.0, 200.0)?;
        within("rating.first_deviation", self.rating.first_deviation, 30.0, 350.0)?;
        within("rating.volatility", self.rating.volatility, 0.01, 0.2)?;
        fraction("glory.sure_odds", self.glory.sure_odds)?;
        fraction("ghost_glory", self.ghost_glory)?;
        for (key, pay) in [("win", self.pay.win), ("draw", self.pay.draw), ("loss", self.pay.loss)]
        {
            within(&format!("pay.{key}.kills"), pay.kills, 0.0, 1000.0)?;
        }
        within("glory.gap", self.glory.gap, 1.0, 1e6)?;
        within("glory.head_start.extra", self.glory.head_start.extra, 0.0, 10.0)?;
        within("glory.head_start.width", self.glory.head_start.width, 1.0, 1e6)?;
        self.glory.stakes.iter().try_for_each(|stake| within("glory.stakes", stake.k, 1.0, 1e3))?;
        check_ladder("glory.stakes", self.glory.stakes.iter().map(|stake| stake.from).collect())?;
        check_ladder("leagues", self.leagues.iter().map(|league| league.from).collect())
    }
}

fn check_ladder(key: &str, steps: Vec<u32>) -> Checked {
    let rises = steps.first() == Some(&0) && steps.is_sorted_by(|a, b| a < b);
    require(rises, key, "`from` must start at 0 and rise")
}
