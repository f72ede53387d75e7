//! `data/attacks/`: what a fighter can do with a turn.

use serde::Deserialize;

use crate::content::fault::{Checked, fraction, require, within};
use crate::content::rules::{check_chance, check_formula};
use crate::content::{
    Amount, Announced, Conditions, Effect, Figures, Formula, Id, Place, RuleSet, Special, Tag, Tags,
};
use crate::units::Rounds;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub icon: String,
    pub breath: u8,
    #[serde(default)]
    pub tags: Tags,
    #[serde(default)]
    pub aims: Aims,
    /// It is a move, to this place.
    pub goes: Option<Place>,
    /// It leaves on its user's next turn, unless it is interrupted.
    #[serde(default)]
    pub prepared: bool,
    /// It is a move that a tactic announces.
    pub announced: Option<Announced>,
    #[serde(default, rename = "cooldown_seconds", deserialize_with = "in_rounds")]
    pub cooldown: Rounds,
    #[serde(default)]
    pub figures: Figures,
    /// When one of these fails, the attack is spent: it costs its breath and does nothing.
    /// A spell can't be chosen instead.
    #[serde(default)]
    pub requires: Conditions,
    pub strike: Option<Formula>,
    #[serde(default)]
    pub crit: f64,
    pub miss: Option<Amount>,
    pub heal: Option<Formula>,
    #[serde(default)]
    pub rules: RuleSet,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aims {
    #[default]
    Enemy,
    #[serde(rename = "self")]
    Owner,
    /// One who stands, its user included.
    Ally,
    Fallen,
}

fn in_rounds<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Rounds, D::Error> {
    u16::deserialize(deserializer).map(|seconds| Rounds::from_seconds(seconds.into()))
}

impl Attack {
    pub fn is_spell(&self) -> bool {
        self.tags.has(Tag::Spell)
    }

    /// The attack that this one forces on its user's next turn.
    pub fn follow_up(&self) -> Option<Id<Attack>> {
        self.rules.effects().find_map(|effect| match effect {
            Effect::Force(attack) => Some(*attack),
            _ => None,
        })
    }

    pub(in crate::content) fn check(&self) -> Checked {
        within("breath", self.breath, 0.0, 99.0)?;
        fraction("crit", self.crit)?;
        self.announced.iter().try_for_each(Announced::check)?;
        self.miss.iter().try_for_each(|miss| check_chance("miss", miss, &self.figures))?;
        self.strike.iter().try_for_each(|formula| check_formula("strike", formula))?;
        self.heal.iter().try_for_each(|formula| check_formula("heal", formula))?;
        require(
            self.strike.is_none() || self.aims == Aims::Enemy,
            "strike",
            "needs `aims: enemy`",
        )?;
        require(self.goes.is_none() || self.aims == Aims::Owner, "goes", "needs `aims: self`")?;
        // It takes no turn, so only this keeps it from being played without end.
        let is_endless =
            self.tags.has(Tag::Unbinding) && (self.cooldown.is_zero() || self.prepared);
        require(!is_endless, "tags", "`unbinding` needs a cooldown, and no preparation")?;
        let copies = self.rules.effects().any(|it| matches!(it, Effect::Special(Special::Copy)));
        require(!(copies && self.tags.has(Tag::Copyable)), "tags", "a copy can't be copyable")
    }
}
