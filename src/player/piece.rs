//! One item: what it does, what it is worth, and what may be done with it.

use super::Skills;
use crate::content::{
    ARMOUR_SLOTS, Bearer, Content, CustomItem, DropRule, Id, Skill, SourceId, Weight,
};
use crate::engine::Trait;
use crate::units::{ItemId, Level};

#[derive(Debug, Clone, PartialEq)]
pub struct Piece {
    pub id: ItemId,
    /// What the buttons of format 1 call it. 0 for an item that its owner got since.
    pub number: u32,
    pub slot: String,
    pub level: Level,
    /// The key of the custom item that it is, if any.
    pub custom: Option<String>,
    /// A custom item has none until the forge gives it one.
    pub material: Option<String>,
    pub enchantments: Vec<(String, u8)>,
    /// In the loadout that is in hand.
    pub is_worn: bool,
    /// In the loadout that is put away.
    pub is_spare: bool,
    pub was_worn: bool,
    pub is_locked: bool,
    /// What its owner paid for it on the market.
    pub paid: Option<i64>,
    /// An admin gave it.
    pub is_gift: bool,
}

impl Piece {
    pub fn plain(slot: &str, level: Level) -> Self {
        Self {
            id: ItemId::NONE,
            number: 0,
            slot: slot.to_owned(),
            level,
            custom: None,
            material: None,
            enchantments: Vec::new(),
            is_worn: false,
            is_spare: false,
            was_worn: false,
            is_locked: false,
            paid: None,
            is_gift: false,
        }
    }

    pub fn definition<'a>(&self, content: &'a Content) -> Option<&'a CustomItem> {
        Some(&content.items[content.items.find(self.custom.as_deref()?)?])
    }

    pub fn is_unique(&self, content: &Content) -> bool {
        self.definition(content).is_some_and(|it| it.drop == DropRule::Unique)
    }

    pub fn is_in_a_loadout(&self) -> bool {
        self.is_worn || self.is_spare
    }

    /// It can never change hands.
    pub fn is_soulbound(&self) -> bool {
        self.custom.is_none() || self.was_worn || self.is_in_a_loadout()
    }

    pub fn set_worn(&mut self, is_worn: bool) {
        self.was_worn |= self.is_worn || is_worn;
        self.is_worn = is_worn;
    }

    /// `None` for a charm.
    pub fn bearer(&self, content: &Content) -> Option<Bearer> {
        let armour = ARMOUR_SLOTS.contains(&self.slot.as_str()).then_some(Bearer::Armour);
        armour.or_else(|| content.skills.find(&self.slot).map(|_| Bearer::Weapon))
    }

    /// The skill that must reach the piece's level before it is worn.
    pub fn skill(&self, content: &Content) -> Option<Id<Skill>> {
        match self.bearer(content)? {
            Bearer::Weapon => content.skills.find(&self.slot),
            Bearer::Armour => {
                content.skills.iter().find(|(_, skill)| skill.weapon.is_none()).map(|(id, _)| id)
            }
        }
    }

    pub fn is_usable(&self, content: &Content, skills: &Skills) -> bool {
        self.skill(content).is_none_or(|skill| skills.level(content, skill) >= self.level)
    }

    /// A weapon of another type than the one that is held.
    pub fn is_other_weapon(&self, content: &Content, skills: &Skills) -> bool {
        self.bearer(content) == Some(Bearer::Weapon)
            && self.slot != content.skills.key(skills.weapon(content))
    }

    /// The share of damage (a weapon) or of defense (armour) that it adds for a wearer of `level`.
    pub fn strength(&self, content: &Content, level: Level) -> f64 {
        let loot = &content.loot;
        let full = match self.bearer(content) {
            Some(Bearer::Weapon) => loot.weapon_damage,
            Some(Bearer::Armour) => loot.armour_defense,
            None => 0.0,
        };
        full * self.material_worth(content) * (self.level.as_f64() / level.as_f64()).min(loot.most)
    }

    /// Its custom power and its enchantments, without those that the data has lost.
    pub fn traits(&self, content: &Content) -> Vec<Trait> {
        let custom = self
            .custom
            .iter()
            .filter_map(|key| Some((SourceId::Item(content.items.find(key)?), self.level)));
        let enchantments = (self.enchantments.iter()).filter_map(|(key, level)| {
            Some((SourceId::Enchantment(content.enchantments.find(key)?), Level((*level).into())))
        });
        let weight = content.training.between_players(Weight::Heavy);
        custom.chain(enchantments).map(|(source, level)| Trait { source, level, weight }).collect()
    }

    pub fn quality<'a>(&self, content: &'a Content) -> &'a str {
        if let Some(item) = self.definition(content) {
            return &item.icon;
        }
        let possible =
            content.enchantments.iter().filter(|(_, it)| Some(it.on) == self.bearer(content));
        let share = self.enchantment_levels()
            / possible.map(|(_, it)| f64::from(it.max_level)).sum::<f64>().max(1.0);
        let qualities = &content.loot.qualities;
        &qualities.iter().rfind(|quality| quality.from <= share).unwrap_or(&qualities[0]).icon
    }

    pub fn price(&self, content: &Content) -> i64 {
        let loot = &content.loot;
        let rarity = match self.custom {
            Some(_) if self.is_unique(content) => loot.unique_price,
            Some(_) => loot.custom_price,
            None => 1.0,
        };
        (loot.price.at(self.level) * self.material_worth(content) * rarity
            + self.enchantment_levels() * f64::from(loot.price_per_enchantment))
        .round()
        .max(0.0) as i64
    }

    /// For "the best": an enchantment level is worth a tenth of the item, and a custom power three.
    pub fn merit(&self, content: &Content) -> f64 {
        self.level.as_f64()
            * (self.material_worth(content)
                + 0.1 * self.enchantment_levels()
                + if self.custom.is_some() { 0.3 } else { 0.0 })
    }

    /// Stands on a button for it as it is now, and for the sum that was shown beside it.
    pub fn fingerprint(&self, sum: i64) -> u32 {
        super::fingerprint(std::slice::from_ref(self), sum)
    }

    pub fn material_worth(&self, content: &Content) -> f64 {
        self.material.as_deref().map_or(1.0, |material| content.loot.worth_of(material))
    }

    pub fn enchantment_levels(&self) -> f64 {
        self.enchantments.iter().map(|(_, level)| f64::from(*level)).sum()
    }
}
