//! `data/skills/`: the weapon types, and armour.

use serde::{Deserialize, Serialize};

use crate::content::fault::{Checked, check_icon, within};
use crate::content::{Bonus, Id, Tag, Tags, Training};
use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub icon: String,
    /// Its place in lists.
    pub order: u8,
    /// A skill without one is worn rather than held, and always counts.
    pub weapon: Option<Weapon>,
    /// Bonuses, the best first.
    pub recommended: Vec<Id<Bonus>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub style: Style,
    /// Multiplies the damage of attacks. With several figures, each tier that is unlocked moves on to
    /// the next. No built-in weapon has any.
    #[serde(default)]
    damage: Vec<f64>,
}

impl Weapon {
    pub fn damage_at(&self, training: &Training, level: Level) -> f64 {
        let tiers = training.tier_levels.iter().filter(|unlock| **unlock <= level).count();
        self.damage.get(tiers).or(self.damage.last()).copied().unwrap_or(1.0)
    }
}

/// How a weapon delivers the class's attacks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// Each attack stays what it is.
    #[default]
    Melee,
    Ranged,
    Thrown,
}

impl Style {
    pub fn retag(self, tags: Tags) -> Tags {
        let strikes = (tags.has(Tag::Melee) || tags.has(Tag::Ranged)) && !tags.has(Tag::Spell);
        match self {
            Self::Ranged if strikes => tags.without(Tag::Melee).with(Tag::Ranged),
            Self::Thrown if strikes && !tags.has(Tag::Mobile) => {
                tags.without(Tag::Melee).with(Tag::Ranged).with(Tag::Thrown)
            }
            _ => tags,
        }
    }
}

impl Skill {
    pub(in crate::content) fn check(&self) -> Checked {
        check_icon(&self.icon)?;
        self.weapon
            .iter()
            .flat_map(|weapon| &weapon.damage)
            .try_for_each(|factor| within("weapon.damage", *factor, 0.1, 10.0))
    }
}
