//! The game's data: YAML files turned into one validated, indexed `Content`.
//! It knows what the words of the vocabulary are, never what they do in a fight.

mod catalog;
mod definitions;
mod fault;
mod loading;
mod rules;
#[cfg(test)]
pub mod tests;
mod tuning;

pub use catalog::{Catalog, Id, Item};
pub use definitions::*;
pub use fault::Fault;
#[cfg(any(test, fuzzing))]
pub use loading::parse_text;
pub use loading::{Files, decode, suggestion};
pub use rules::*;
pub use tuning::*;

use crate::units::Level;

#[derive(Debug)]
pub struct Content {
    pub combat: Combat,
    pub duels: Duels,
    pub seasons: Seasons,
    pub progression: Progression,
    pub first_steps: FirstSteps,
    pub training: Training,
    pub arenas: Catalog<Arena>,
    pub skills: Catalog<Skill>,
    pub bonuses: Catalog<Bonus>,
    pub tree: Tree,
    pub branches: Catalog<Branch>,
    pub talents: Catalog<Talent>,
    pub hunts: Hunts,
    pub field: Field,
    pub disciplines: Catalog<Discipline>,
    pub passives: Catalog<Passive>,
    pub zones: Catalog<Zone>,
    pub monsters: Catalog<Monster>,
    pub powers: Catalog<Power>,
    pub tactics: Catalog<Tactic>,
    pub expeditions: Expeditions,
    pub boons: Catalog<Boon>,
    pub quest_rules: QuestRules,
    pub quests: Catalog<Quest>,
    pub achievements: Catalog<Achievement>,
    pub raid: RaidRules,
    pub tournaments: Tournaments,
    pub loot: Loot,
    pub economy: Economy,
    pub enchantments: Catalog<Enchantment>,
    pub items: Catalog<CustomItem>,
    pub classes: Catalog<Class>,
    pub attacks: Catalog<Attack>,
    pub statuses: Catalog<Status>,
    /// The operator's files that were left out, each with the reason.
    pub skipped: Vec<Fault>,
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub icon: &'a str,
    pub figures: &'a Figures,
    pub rules: &'a RuleSet,
}

/// Declares the kinds of source, each with its type and the catalog that holds it.
macro_rules! sources {
    ($($variant:ident($item:ty) in $catalog:ident),*) => {
        /// Anything that has figures and rules.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum SourceId {
            $($variant(Id<$item>)),*
        }

        impl Content {
            #[inline]
            pub fn source(&self, id: SourceId) -> Source<'_> {
                match id {
                    $(SourceId::$variant(id) => {
                        let item = &self.$catalog[id];
                        Source { icon: &item.icon, figures: &item.figures, rules: &item.rules }
                    })*
                }
            }

            pub fn sources(&self) -> impl Iterator<Item = SourceId> {
                std::iter::empty()$(.chain(self.$catalog.iter().map(|(id, _)| SourceId::$variant(id))))*
            }

            pub fn label(&self, id: SourceId) -> String {
                match id {
                    $(SourceId::$variant(id) => self.$catalog.label(id)),*
                }
            }

            fn path(&self, id: SourceId) -> String {
                match id {
                    $(SourceId::$variant(id) => self.$catalog.path(id)),*
                }
            }

            pub fn find_label(&self, label: &str) -> Option<SourceId> {
                None$(.or_else(|| self.$catalog.find_label(label).map(SourceId::$variant)))*
            }
        }
    };
}

sources!(
    Attack(Attack) in attacks,
    Status(Status) in statuses,
    Bonus(Bonus) in bonuses,
    Talent(Talent) in talents,
    Power(Power) in powers,
    Tactic(Tactic) in tactics,
    Boon(Boon) in boons,
    Passive(Passive) in passives,
    Enchantment(Enchantment) in enchantments,
    Item(CustomItem) in items
);

impl Content {
    /// The classes, in the order in which players see them.
    pub fn class_list(&self) -> Vec<Id<Class>> {
        self.classes.sorted_by(|class| Some(class.order))
    }

    pub fn skill_list(&self) -> Vec<Id<Skill>> {
        self.skills.sorted_by(|skill| Some(skill.order))
    }

    pub fn weapon_list(&self) -> Vec<Id<Skill>> {
        self.skills.sorted_by(|skill| skill.weapon.is_some().then_some(skill.order))
    }

    /// The wild ones, the lairs, then the bosses.
    pub fn zone_list(&self) -> Vec<Id<Zone>> {
        self.zones
            .sorted_by(|zone| Some((zone.boss.is_some(), zone.lair, zone.order, zone.min_level)))
    }

    /// The last wild zone that is open at a level.
    pub fn furthest_wild(&self, level: Level) -> Option<Id<Zone>> {
        let is_open =
            |id: &Id<Zone>| self.zones[*id].is_wild() && self.zones[*id].min_level <= level;
        self.zone_list().into_iter().rfind(is_open)
    }

    pub fn achievements_of(&self, family: Family) -> Vec<Id<Achievement>> {
        self.achievements.sorted_by(|it| (it.family == family).then_some(it.order))
    }

    pub fn discipline_list(&self) -> Vec<Id<Discipline>> {
        self.disciplines.sorted_by(|discipline| Some(discipline.order))
    }

    /// The one that is recommended to a class.
    pub fn discipline_for(&self, class: Id<Class>) -> Option<Id<Discipline>> {
        let all = self.discipline_list();
        let advised = all.iter().find(|id| self.disciplines[**id].recommended_for.contains(&class));
        advised.or(all.first()).copied()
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
