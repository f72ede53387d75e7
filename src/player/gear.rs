//! What a character owns and wears. Being worn is a mark on an owned piece, so nobody can wear
//! what they have sold.

use super::Skills;
use crate::content::{ARMOUR_SLOTS, Bearer, Content, Id, Skill, SourceId, Weight};
use crate::engine::Trait;
use crate::units::Level;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Gear {
    pub pieces: Vec<Piece>,
    /// How many pieces it has ever held. It numbers them, and dates a bulk sale's button.
    pub found: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Piece {
    pub number: u32,
    pub slot: String,
    pub level: Level,
    /// The key of the custom item that it is, if any.
    pub custom: Option<String>,
    /// What a procedural or plain item is made of.
    pub material: Option<String>,
    pub enchantments: Vec<(String, u8)>,
    pub is_worn: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GearRefusal {
    Missing,
    Locked { needed: Level },
    Worn,
}

impl Piece {
    pub fn plain(slot: &str, level: Level) -> Self {
        Self {
            number: 0,
            slot: slot.to_owned(),
            level,
            custom: None,
            material: None,
            enchantments: Vec::new(),
            is_worn: false,
        }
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
        if let Some(item) = self.custom.as_deref().and_then(|key| content.items.find(key)) {
            return &content.items[item].icon;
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
        (loot.price.at(self.level) * self.material_worth(content)
            + self.enchantment_levels() * f64::from(loot.price_per_enchantment))
        .round()
        .max(0.0) as i64
    }

    /// For "the best": an enchantment level is worth a tenth of the item, and a custom power three.
    fn merit(&self, content: &Content) -> f64 {
        self.level.as_f64()
            * (self.material_worth(content)
                + 0.1 * self.enchantment_levels()
                + if self.custom.is_some() { 0.3 } else { 0.0 })
    }

    pub fn material_worth(&self, content: &Content) -> f64 {
        self.material.as_deref().map_or(1.0, |material| content.loot.worth_of(material))
    }

    fn enchantment_levels(&self) -> f64 {
        self.enchantments.iter().map(|(_, level)| f64::from(*level)).sum()
    }
}

impl Gear {
    pub fn piece(&self, number: u32) -> Result<&Piece, GearRefusal> {
        self.pieces.iter().find(|piece| piece.number == number).ok_or(GearRefusal::Missing)
    }

    pub fn worn_at(&self, slot: &str) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.is_worn && piece.slot == slot)
    }

    /// What counts in a fight: the worn armour and charm, and the worn weapon of the held type.
    pub fn in_use(&self, content: &Content, skills: &Skills) -> Vec<Piece> {
        self.pieces
            .iter()
            .filter(|piece| piece.is_worn && piece.is_usable(content, skills))
            .filter(|piece| !piece.is_other_weapon(content, skills))
            .cloned()
            .collect()
    }

    /// False if the bag is full.
    pub fn keep(&mut self, content: &Content, piece: Piece) -> bool {
        let fits = self.pieces.len() < content.loot.capacity.into();
        if fits {
            self.found += 1;
            self.pieces.push(Piece { number: self.found, ..piece });
        }
        fits
    }

    pub fn wear(
        &mut self,
        content: &Content,
        skills: &Skills,
        number: u32,
    ) -> Result<(), GearRefusal> {
        let chosen = self.piece(number)?.clone();
        if !chosen.is_usable(content, skills) {
            return Err(GearRefusal::Locked { needed: chosen.level });
        }
        let same_slot = self.pieces.iter_mut().filter(|piece| piece.slot == chosen.slot);
        same_slot.for_each(|piece| piece.is_worn = piece.number == number);
        Ok(())
    }

    pub fn is_upgrade(&self, content: &Content, skills: &Skills, piece: &Piece) -> bool {
        let worn = self.worn_at(&piece.slot).filter(|worn| worn.is_usable(content, skills));
        piece.is_usable(content, skills)
            && !piece.is_other_weapon(content, skills)
            && worn.is_none_or(|worn| piece.merit(content) > worn.merit(content))
    }

    /// The best that could take the place of what is worn in a slot.
    pub fn upgrade_at(&self, content: &Content, skills: &Skills, slot: &str) -> Option<&Piece> {
        let better = |it: &&Piece| it.slot == slot && self.is_upgrade(content, skills, it);
        self.pieces
            .iter()
            .filter(better)
            .min_by(|a, b| b.merit(content).total_cmp(&a.merit(content)))
    }

    pub fn has_upgrade(&self, content: &Content, skills: &Skills) -> bool {
        self.pieces.iter().any(|piece| self.is_upgrade(content, skills, piece))
    }

    pub fn wears_any(&self) -> bool {
        self.pieces.iter().any(|piece| piece.is_worn)
    }

    pub fn wear_best(&mut self, content: &Content, skills: &Skills) {
        while let Some(better) =
            self.pieces.iter().find(|piece| self.is_upgrade(content, skills, piece))
            && self.wear(content, skills, better.number).is_ok()
        {}
    }

    /// Procedural pieces no better than the one worn in their slot.
    pub fn outclassed(&self, content: &Content) -> Vec<&Piece> {
        let is_beaten = |piece: &Piece| {
            self.worn_at(&piece.slot)
                .is_some_and(|worn| piece.merit(content) <= worn.merit(content))
        };
        self.pieces
            .iter()
            .filter(|piece| !piece.is_worn && piece.custom.is_none() && is_beaten(piece))
            .collect()
    }

    /// Returns the price.
    pub fn sell(&mut self, content: &Content, number: u32) -> Result<i64, GearRefusal> {
        let piece = self.piece(number)?;
        let price = if piece.is_worn { Err(GearRefusal::Worn) } else { Ok(piece.price(content)) }?;
        self.pieces.retain(|piece| piece.number != number);
        Ok(price)
    }
}
