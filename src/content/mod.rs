//! The game's data: YAML files turned into one validated, indexed `Content`.
//! It knows what the words of the vocabulary are, never what they do in a fight.

mod amount;
mod arena;
mod attack;
mod bestiary;
mod bonus;
mod catalog;
mod class;
mod combat;
mod duels;
mod fault;
mod figure;
mod files;
mod hunts;
mod load;
mod names;
mod progression;
mod rule_set;
mod skill;
mod status;
mod talent;
#[cfg(test)]
pub mod tests;
mod training;
mod vocabulary;
mod yaml;

pub use amount::{Amount, Measure, Value};
pub use arena::{Arena, Ground};
pub use attack::Attack;
pub use bestiary::{Monster, Power, Zone};
pub use bonus::{Bonus, BonusType};
pub use catalog::{Catalog, Id, Item};
pub use class::{Breath, Class};
pub use combat::Combat;
pub use duels::{Duels, Glory, League};
pub use fault::Fault;
pub use figure::{Figure, Figures};
pub use files::Files;
pub use hunts::Hunts;
pub use names::suggestion;
pub use progression::Progression;
pub use rule_set::RuleSet;
pub use skill::{Skill, Style};
pub use status::{Lasts, Status};
pub use talent::{Branch, Talent, Tree};
pub use training::Training;
pub use vocabulary::*;

#[derive(Debug)]
pub struct Content {
    pub combat: Combat,
    pub duels: Duels,
    pub progression: Progression,
    pub training: Training,
    pub arenas: Catalog<Arena>,
    pub skills: Catalog<Skill>,
    pub bonuses: Catalog<Bonus>,
    pub tree: Tree,
    pub branches: Catalog<Branch>,
    pub talents: Catalog<Talent>,
    pub hunts: Hunts,
    pub zones: Catalog<Zone>,
    pub monsters: Catalog<Monster>,
    pub powers: Catalog<Power>,
    pub classes: Catalog<Class>,
    pub attacks: Catalog<Attack>,
    pub statuses: Catalog<Status>,
}

/// Anything that has figures and rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SourceId {
    Attack(Id<Attack>),
    Status(Id<Status>),
    Bonus(Id<Bonus>),
    Talent(Id<Talent>),
    Power(Id<Power>),
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub icon: &'a str,
    pub figures: &'a Figures,
    pub rules: &'a RuleSet,
}

impl Content {
    pub fn source(&self, id: SourceId) -> Source<'_> {
        match id {
            SourceId::Attack(id) => {
                let Attack { icon, figures, rules, .. } = &self.attacks[id];
                Source { icon, figures, rules }
            }
            SourceId::Bonus(id) => {
                let Bonus { icon, figures, rules, .. } = &self.bonuses[id];
                Source { icon, figures, rules }
            }
            SourceId::Talent(id) => {
                let Talent { icon, figures, rules, .. } = &self.talents[id];
                Source { icon, figures, rules }
            }
            SourceId::Power(id) => {
                let Power { icon, figures, rules } = &self.powers[id];
                Source { icon, figures, rules }
            }
            SourceId::Status(id) => {
                let Status { icon, figures, rules, .. } = &self.statuses[id];
                Source { icon, figures, rules }
            }
        }
    }

    pub fn sources(&self) -> impl Iterator<Item = SourceId> {
        let attacks = self.attacks.iter().map(|(id, _)| SourceId::Attack(id));
        let statuses = self.statuses.iter().map(|(id, _)| SourceId::Status(id));
        let bonuses = self.bonuses.iter().map(|(id, _)| SourceId::Bonus(id));
        let powers = self.powers.iter().map(|(id, _)| SourceId::Power(id));
        attacks
            .chain(statuses)
            .chain(bonuses)
            .chain(powers)
            .chain(self.talents.iter().map(|(id, _)| SourceId::Talent(id)))
    }

    pub fn label(&self, id: SourceId) -> String {
        match id {
            SourceId::Attack(id) => self.attacks.label(id),
            SourceId::Status(id) => self.statuses.label(id),
            SourceId::Bonus(id) => self.bonuses.label(id),
            SourceId::Talent(id) => self.talents.label(id),
            SourceId::Power(id) => self.powers.label(id),
        }
    }

    pub fn find_label(&self, label: &str) -> Option<SourceId> {
        (self.attacks.find_label(label).map(SourceId::Attack))
            .or_else(|| self.statuses.find_label(label).map(SourceId::Status))
            .or_else(|| self.bonuses.find_label(label).map(SourceId::Bonus))
            .or_else(|| self.talents.find_label(label).map(SourceId::Talent))
            .or_else(|| self.powers.find_label(label).map(SourceId::Power))
    }

    /// The classes, in the order in which players see them.
    pub fn class_list(&self) -> Vec<Id<Class>> {
        self.classes.sorted_by(|class| Some(class.order))
    }

    pub fn skill_list(&self) -> Vec<Id<Skill>> {
        self.skills.sorted_by(|skill| Some(skill.order))
    }

    pub fn zone_list(&self) -> Vec<Id<Zone>> {
        self.zones.sorted_by(|zone| Some(zone.order))
    }

    pub fn branch_list(&self) -> Vec<Id<Branch>> {
        self.branches.sorted_by(|branch| Some(branch.order))
    }

    /// A branch's talents, from the root down.
    pub fn talents_of(&self, branch: Id<Branch>) -> Vec<Id<Talent>> {
        self.talents
            .sorted_by(|talent| (talent.branch == branch).then_some((talent.row, talent.order)))
    }

    /// A skill's enabled bonuses, by tier.
    pub fn bonuses_of(&self, skill: Id<Skill>) -> Vec<Id<Bonus>> {
        self.bonuses.sorted_by(|bonus| {
            (bonus.skill == skill && bonus.is_enabled).then(|| self.training.unlock_level(bonus))
        })
    }
}

/// Discord refuses a whole message over one button whose emoji is not an emoji.
fn check_icon(icon: &str) -> fault::Checked {
    fault::require(emojis::get(icon).is_some(), "icon", "must be one emoji")
}
