//! Bringing two builds to the lower of the two, so that a duel is won by play and not by time played.

use super::{Build, Piece, Ranks};
use crate::content::{Bearer, Content, Effect};
use crate::units::Level;

impl Build {
    pub fn synced(content: &Content, [a, b]: [&Self; 2]) -> [Self; 2] {
        [a.capped_by(content, b), b.capped_by(content, a)]
    }

    fn capped_by(&self, content: &Content, rival: &Self) -> Self {
        let (level, talent_points) =
            (self.level.min(rival.level), self.talent_points.min(rival.talent_points));
        let mut skills = self.skills.clone();
        if let (Some(own), Some(theirs)) = (&mut skills, &rival.skills) {
            for (skill, other) in own.in_use(content).into_iter().zip(theirs.in_use(content)) {
                own.lower(content, skill, theirs.level(content, other));
            }
        }
        let talents = Ranks::first_of(content, &self.talents, talent_points, self.leaning(content));
        let gear = self.gear.iter().map(|piece| {
            let is_weapon = |it: &Piece| it.bearer(content) == Some(Bearer::Weapon);
            let faces = |it: &&Piece| it.slot == piece.slot || (is_weapon(it) && is_weapon(piece));
            piece.capped_by(content, rival.gear.iter().find(faces), level)
        });
        Self { level, talent_points, skills, talents, gear: gear.collect(), ..*self }
    }
}

impl Piece {
    /// No higher, of no better material and with no more levels of enchantment than the rival's piece in
    /// the same place. An item keeps its own power.
    fn capped_by(&self, content: &Content, rival: Option<&Self>, duel_level: Level) -> Self {
        let nothing = Self::plain(&self.slot, Level(0));
        let rival = rival.unwrap_or(&nothing);
        let most = if self.bearer(content).is_some() { rival.level } else { duel_level };
        let is_finer = self.material_worth(content) > rival.material_worth(content);
        let mut left = rival
            .fighting_enchantments(content)
            .map(|(_, level)| *level)
            .fold(0, u8::saturating_add);
        let kept = self.fighting_enchantments(content).map(|(key, level)| {
            let level = left.min(*level);
            left -= level;
            (key.clone(), level)
        });
        Self {
            level: self.level.min(most),
            material: if is_finer { rival } else { self }.material.clone(),
            enchantments: kept.filter(|(_, level)| *level > 0).collect(),
            ..self.clone()
        }
    }

    /// Without those that only change what is found or paid.
    fn fighting_enchantments(&self, content: &Content) -> impl Iterator<Item = &(String, u8)> {
        self.enchantments.iter().filter(|(key, _)| {
            let rules = content.enchantments.find(key).map(|id| &content.enchantments[id].rules);
            rules.is_some_and(|it| !it.effects().all(Effect::is_about_spoils))
        })
    }
}
