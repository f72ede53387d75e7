//! `data/attacks/`: what a fighter can do with a turn.

use serde::Deserialize;

use super::fault::{Checked, fraction, require, within};
use super::rule_set::{Home, check_chance, check_formula};
use super::{Amount, Condition, Effect, Figures, Formula, Id, Item, RuleSet, Tag, Tags};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub icon: String,
    pub breath: u8,
    #[serde(default)]
    pub tags: Tags,
    #[serde(default)]
    pub figures: Figures,
    /// When one of these fails, the attack is spent: it costs its breath and does nothing.
    #[serde(default)]
    pub requires: Vec<Condition>,
    pub strike: Option<Formula>,
    #[serde(default)]
    pub crit: f64,
    pub miss: Option<Amount>,
    pub heal: Option<Formula>,
    #[serde(default)]
    pub rules: RuleSet,
}

impl Item for Attack {
    const FOLDER: &'static str = "attacks";
    const NOUN: &'static str = "attack";
}

impl Attack {
    /// The attack that this one forces on its user's next turn.
    pub fn follow_up(&self) -> Option<Id<Attack>> {
        self.rules.effects().find_map(|effect| match effect {
            Effect::Force(attack) => Some(*attack),
            _ => None,
        })
    }

    pub(super) fn check(&self) -> Checked {
        super::check_icon(&self.icon)?;
        within("breath", self.breath, 0.0, 99.0)?;
        self.rules.check(Home::Attack, &self.figures)?;
        fraction("crit", self.crit)?;
        self.miss.iter().try_for_each(|miss| check_chance("miss", miss, &self.figures))?;
        self.strike.iter().try_for_each(|formula| check_formula("strike", formula))?;
        self.heal.iter().try_for_each(|formula| check_formula("heal", formula))?;
        let copies = self.rules.effects().any(|effect| matches!(effect, Effect::Special(_)));
        require(!(copies && self.tags.has(Tag::Copyable)), "tags", "a copy can't be copyable")
    }
}
