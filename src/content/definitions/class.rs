//! `data/classes/`: stats at the reference level, breath, and five attacks.

use serde::Deserialize;

use crate::content::fault::{Checked, check_icon, require, within};
use crate::content::{Attack, Id};
use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub icon: String,
    /// Its place in lists.
    pub order: u8,
    pub energy: u32,
    pub attack: f64,
    pub defense: f64,
    pub speed: f64,
    pub breath: Breath,
    pub attacks: Vec<Id<Attack>>,
    /// Points of a line, by level, that multiplies the damage of any weapon in its hands. No built-in
    /// class has any.
    #[serde(default)]
    handling: Vec<(Level, f64)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breath {
    pub start: u8,
    pub max: u8,
    pub recovery: u8,
}

impl Class {
    pub const ATTACKS: usize = 5;

    pub fn handling_at(&self, level: Level) -> f64 {
        let (below, above) =
            self.handling.split_at(self.handling.partition_point(|(at, _)| *at <= level));
        match (below.last(), above.first()) {
            (Some((from, low)), Some((to, high))) => {
                low + (high - low) * f64::from(level.0 - from.0) / f64::from(to.0 - from.0)
            }
            (last, first) => last.or(first).map_or(1.0, |(_, factor)| *factor),
        }
    }

    pub(in crate::content) fn check(&self) -> Checked {
        check_icon(&self.icon)?;
        require(self.handling.is_sorted_by(|a, b| a.0 < b.0), "handling", "its levels must rise")?;
        self.handling.iter().try_for_each(|(_, factor)| within("handling", *factor, 0.1, 10.0))?;
        check_body(self.energy, [self.attack, self.defense, self.speed], self.breath, &self.attacks)
    }
}

/// What classes and monsters have in common.
pub(in crate::content) fn check_body(
    energy: u32,
    stats: [f64; 3],
    breath: Breath,
    attacks: &[Id<Attack>],
) -> Checked {
    within("energy", energy, 10.0, 1e6)?;
    ["attack", "defense", "speed"]
        .into_iter()
        .zip(stats)
        .try_for_each(|(key, stat)| within(key, stat, 0.0, 1e4))?;
    within("breath.max", breath.max, 1.0, 99.0)?;
    within("breath.start", breath.start, 0.0, breath.max.into())?;
    within("breath.recovery", breath.recovery, 1.0, breath.max.into())?;
    require((1..=Class::ATTACKS).contains(&attacks.len()), "attacks", "needs one to five")?;
    let repeats = (1..attacks.len()).any(|i| attacks[..i].contains(&attacks[i]));
    require(!repeats, "attacks", "names an attack twice")
}
