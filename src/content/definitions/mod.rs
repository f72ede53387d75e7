//! The things of which `data/` has one file each: an attack, a class, a monster, a talent…
//! Each has its keys and its checks here, and must not know how a file is found or parsed.

mod arena;
mod attack;
mod bonus;
mod class;
mod discipline;
mod loot;
mod monster;
mod objective;
mod skill;
mod status;
mod tactic;
mod talent;

pub use arena::{Arena, Ground, Place};
pub use attack::{Aims, Attack};
pub use bonus::{Bonus, BonusType, Weight};
pub use class::{Breath, Class};
pub use discipline::{Discipline, Passive};
pub use loot::{ARMOUR_SLOTS, Bearer, CHARM_SLOT, CustomItem, DropRule, Enchantment, Loot};
pub use monster::{Monster, Power, Zone};
pub use objective::{Achievement, Attainment, Family, FeatKind, FightKind, Objective, Quest};
pub use skill::{Skill, Style};
pub use status::{Harm, Lasts, Status};
pub use tactic::{Announced, Counter, Tactic};
pub use talent::{Branch, Talent, Tree};

use super::{Boon, Item};

/// Declares each kind with its folder and its noun.
macro_rules! kinds {
    ($($kind:ty: $folder:literal, $noun:literal;)*) => {
        pub(super) const FOLDERS: &[&str] = &[$($folder),*];

        $(impl Item for $kind {
            const FOLDER: &'static str = $folder;
            const NOUN: &'static str = $noun;
        })*
    };
}

kinds! {
    Achievement: "achievements", "achievement";
    Arena: "arenas", "arena";
    Attack: "attacks", "attack";
    Bonus: "skillbonuses", "bonus";
    Boon: "boons", "boon";
    Branch: "branches", "branch";
    Class: "classes", "class";
    CustomItem: "items", "item";
    Discipline: "disciplines", "discipline";
    Enchantment: "enchantments", "enchantment";
    Monster: "monsters", "monster";
    Passive: "passives", "passive";
    Power: "powers", "power";
    Quest: "quests", "quest";
    Skill: "skills", "skill";
    Status: "statuses", "status";
    Tactic: "tactics", "tactic";
    Talent: "talents", "talent";
    Zone: "zones", "zone";
}
