//! The two loadouts. A character's skills, discipline and worn marks are always those of the loadout in
//! hand, which its screens edit. The other is put away, and a fight takes whichever it needs.

use std::mem::swap;

use serde::{Deserialize, Serialize};

use super::{Build, Character, Piece, Rise, Skills};
use crate::content::{Bearer, Content, Id, Skill};
use crate::units::Level;

/// It is stored.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Duel,
    Hunt,
}

/// The one that is put away.
#[derive(Debug, Clone, PartialEq)]
pub struct Loadout {
    pub purpose: Purpose,
    /// With the levels of that time, so that a bonus unlocked since can fill an empty slot.
    pub skills: Skills,
    pub discipline: Option<String>,
}

impl Purpose {
    pub const ALL: [Self; 2] = [Self::Duel, Self::Hunt];

    pub fn other(self) -> Self {
        match self {
            Self::Duel => Self::Hunt,
            Self::Hunt => Self::Duel,
        }
    }
}

impl Character {
    /// `None` while one loadout serves for both.
    pub fn in_hand(&self) -> Option<Purpose> {
        self.put_away.as_ref().map(|it| it.purpose.other())
    }

    /// Into two that are alike, with the duel's in hand.
    pub fn part_loadouts(&mut self) {
        if self.put_away.is_none() {
            let (skills, discipline) = (self.skills.clone(), self.discipline.clone());
            self.put_away = Some(Loadout { purpose: Purpose::Hunt, skills, discipline });
            self.gear.pieces.iter_mut().for_each(|it| it.is_spare = it.is_worn);
        }
    }

    pub fn join_loadouts(&mut self, content: &Content, kept: Purpose) {
        self.take_up(content, kept);
        self.put_away = None;
        for piece in &mut self.gear.pieces {
            piece.was_worn |= std::mem::take(&mut piece.is_spare);
        }
    }

    /// The loadout that is put away has neither chosen a weapon nor taken one from the bag.
    fn spare_lacks_a_weapon(&self, content: &Content) -> bool {
        let is_weapon = |it: &Piece| it.is_spare && it.bearer(content) == Some(Bearer::Weapon);
        self.put_away.as_ref().is_some_and(|it| it.skills.weapon.is_empty())
            && !self.gear.pieces.iter().any(is_weapon)
    }

    pub fn take_up(&mut self, content: &Content, purpose: Purpose) {
        let lacks_a_weapon = self.spare_lacks_a_weapon(content);
        let Some(other) = self.put_away.as_mut().filter(|it| it.purpose == purpose) else { return };
        for skill in content.skill_list() {
            other.skills.set_level(content, skill, self.skills.progress(content, skill));
        }
        other.skills.progress.clone_from(&self.skills.progress);
        // A weapon, a second one or a discipline that is chosen for the first time goes to both.
        if lacks_a_weapon {
            other.skills.weapon.clone_from(&self.skills.weapon);
        }
        if other.skills.second.is_empty() {
            other.skills.second.clone_from(&self.skills.second);
        }
        other.discipline = other.discipline.take().or_else(|| self.discipline.clone());
        other.purpose = purpose.other();
        swap(&mut other.skills, &mut self.skills);
        swap(&mut other.discipline, &mut self.discipline);
        self.gear.pieces.iter_mut().for_each(|it| swap(&mut it.is_worn, &mut it.is_spare));
    }

    /// The best of the bag, which also fills the slots that the other loadout has empty.
    pub fn wear_best(&mut self, content: &Content) {
        self.gear.wear_best(content, &self.skills);
        let spares = self.gear.pieces.iter().filter(|it| it.is_spare);
        let filled: Vec<_> = spares.map(|it| it.slot.clone()).collect();
        for piece in self.gear.pieces.iter_mut().filter(|it| !filled.contains(&it.slot)) {
            piece.is_spare = piece.is_worn && self.put_away.is_some();
        }
    }

    /// A copy with this loadout in hand.
    pub fn dressed_for(&self, content: &Content, purpose: Purpose) -> Self {
        let mut dressed = self.clone();
        dressed.take_up(content, purpose);
        dressed
    }

    pub fn weapon_for(&self, content: &Content, purpose: Purpose) -> Id<Skill> {
        let put_away = self.put_away.as_ref().filter(|it| it.purpose == purpose);
        let put_away = put_away.filter(|_| !self.spare_lacks_a_weapon(content));
        put_away.map_or(&self.skills, |it| &it.skills).weapon(content)
    }

    pub fn build_for(&self, content: &Content, purpose: Purpose) -> Build {
        self.dressed_for(content, purpose).build(content)
    }

    /// Trains the skills of the loadout that fought, and leaves in hand the one that was.
    pub fn train(
        &mut self,
        content: &Content,
        purpose: Purpose,
        experience: u64,
        weapon_share: impl Fn(Level) -> f64,
    ) -> Vec<Rise> {
        let in_hand = self.in_hand().unwrap_or(purpose);
        self.take_up(content, purpose);
        let rises = self.skills.train(content, experience, weapon_share, self.level);
        self.take_up(content, in_hand);
        rises
    }
}
