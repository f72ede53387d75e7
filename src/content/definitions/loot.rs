//! `data/loot.yml`, `data/enchantments/` and `data/items/`: what can drop, and what it is worth.

use serde::Deserialize;

use crate::content::fault::{Checked, check_icon, fraction, require, within};
use crate::content::{Content, Figure, Figures, RuleSet};
use crate::units::Level;

/// The slots other than the weapons', which go by their skill's id.
pub const ARMOUR_SLOTS: [&str; 4] = ["head", "chest", "legs", "feet"];
pub const CHARM_SLOT: &str = "charm";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    pub chance: Figure,
    pub sure_drops: u32,
    pub vanilla: Vanilla,
    pub plain_chance: f64,
    level_share: f64,
    pub level_odds: [u16; 4],
    pub pools: Pools,
    pub weapon_chance: f64,
    pub own_type_chance: f64,
    pub lagging_slot_odds: u16,
    pub enchant_chance: Figure,
    pub materials: Vec<Material>,
    material_worth: Figure,
    pub qualities: Vec<Quality>,
    pub weapon_damage: f64,
    pub armour_defense: f64,
    pub most: f64,
    pub capacity: u8,
    pub price: Figure,
    pub price_per_enchantment: u16,
    pub custom_price: f64,
    pub unique_price: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vanilla {
    pub multiplier: f64,
    pub max_level: Level,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pools {
    pub procedural: u16,
    pub fixed: u16,
    pub scalable: u16,
    pub limited: u16,
    pub weighted: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub level: Level,
    pub ids: [String; 2],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quality {
    pub from: f64,
    pub icon: String,
}

/// Its figures take the enchantment's level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enchantment {
    pub icon: String,
    pub on: Bearer,
    pub max_level: u8,
    #[serde(default)]
    pub figures: Figures,
    pub rules: RuleSet,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bearer {
    Weapon,
    Armour,
}

/// An item with a name of its own. Its figures take the item's level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CustomItem {
    pub icon: String,
    pub slot: String,
    pub drop: DropRule,
    #[serde(default)]
    pub figures: Figures,
    pub rules: RuleSet,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum DropRule {
    /// Only when exactly this level is rolled.
    Fixed(Level),
    /// At its own level, whatever was rolled.
    Weighted {
        level: Level,
        weight: u16,
    },
    /// At the rolled level, up to this one.
    Limited(Level),
    Scalable,
    /// Only from the boss that names it.
    Unique,
}

impl Loot {
    /// The usual level of what an elite or a boss of `level` drops.
    pub fn item_level(&self, level: Level) -> Level {
        Level((level.as_f64() * self.level_share).round() as u16)
            .clamp(Level::FIRST, Level::HIGHEST)
    }

    /// What a material multiplies an item's strength and price by. One that the data has lost does nothing.
    pub fn worth_of(&self, material: &str) -> f64 {
        let found = self.materials.iter().find(|it| it.ids.iter().any(|id| id == material));
        found.map_or(1.0, |it| self.material_worth.at(it.level).max(0.0))
    }

    pub(in crate::content) fn check(&self) -> Checked {
        fraction("plain_chance", self.plain_chance)?;
        within("level_share", self.level_share, 0.1, 2.0)?;
        require(!self.materials.is_empty(), "materials", "needs at least one")?;
        require(!self.qualities.is_empty(), "qualities", "needs at least one")?;
        self.qualities.iter().try_for_each(|quality| check_icon(&quality.icon))?;
        fraction("weapon_chance", self.weapon_chance)?;
        fraction("own_type_chance", self.own_type_chance)?;
        fraction("weapon_damage", self.weapon_damage)?;
        fraction("armour_defense", self.armour_defense)?;
        within("vanilla.multiplier", self.vanilla.multiplier, 0.0, 1000.0)?;
        within("most", self.most, 1.0, 10.0)?;
        within("lagging_slot_odds", self.lagging_slot_odds, 1.0, 100.0)?;
        within("custom_price", self.custom_price, 0.0, 1000.0)?;
        within("unique_price", self.unique_price, 0.0, 1000.0)?;
        within("capacity", self.capacity, 6.0, 100.0)
    }
}

impl Enchantment {
    pub(in crate::content) fn check(&self) -> Checked {
        within("max_level", self.max_level, 1.0, 20.0)
    }
}

impl CustomItem {
    /// This level, or a limited item's own limit.
    pub fn limited(&self, level: Level) -> Level {
        if let DropRule::Limited(most) = self.drop { level.min(most) } else { level }
    }

    pub(in crate::content) fn check(&self) -> Checked {
        if let DropRule::Fixed(level)
        | DropRule::Limited(level)
        | DropRule::Weighted { level, .. } = self.drop
        {
            within("drop", level.0, 1.0, Level::HIGHEST.as_f64())?;
        }
        Ok(())
    }

    pub(in crate::content) fn check_slot(&self, content: &Content) -> Checked {
        let is_weapon =
            content.skills.find(&self.slot).is_some_and(|id| content.skills[id].weapon.is_some());
        let is_known =
            is_weapon || self.slot == CHARM_SLOT || ARMOUR_SLOTS.contains(&self.slot.as_str());
        require(is_known, "slot", "must be head, chest, legs, feet, charm, or a weapon skill's id")
    }
}
