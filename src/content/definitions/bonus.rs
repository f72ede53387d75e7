//! `data/skillbonuses/`: what a skill unlocks.

use serde::Deserialize;

use crate::content::{Figures, Id, RuleSet, Skill};

#[derive(Debug)]
pub struct Bonus {
    pub is_enabled: bool,
    pub skill: Id<Skill>,
    pub kind: BonusType,
    pub tier: i64,
    /// An operator's own name and description, which stand in every language.
    pub name: Option<String>,
    pub description: Option<String>,
    pub icon: String,
    pub hunts_only: bool,
    /// The board says when it is off cooldown.
    pub shows_ready: bool,
    pub weight: Weight,
    pub figures: Figures,
    pub rules: RuleSet,
}

/// How menus sort a bonus. Its rules alone decide what it does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BonusType {
    Proc,
    Passive,
    Conditional,
    Stacking,
    Cooldown,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weight {
    #[default]
    Normal,
    Heavy,
}
