//! `data/statuses/`: what stays on a fighter for a while.

use serde::Deserialize;

use crate::content::{Figures, Hooks, RuleSet, Tag};
use crate::units::Rounds;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub icon: String,
    pub lasts: Lasts,
    /// Each source keeps its own copy, which goes by the source's name. Otherwise the strongest stays.
    #[serde(default)]
    pub per_source: bool,
    /// When its time runs out it loses one stack, rather than all.
    #[serde(default)]
    pub fades: bool,
    /// It can't be renewed, nor come back for this long after it ends.
    #[serde(default)]
    pub immunity_rounds: Rounds,
    /// Its power is a pool of points that takes damage first.
    #[serde(default)]
    pub absorbs: bool,
    /// Its holder can't choose an attack with this tag.
    pub forbids: Option<Tag>,
    /// Its holder loses its turns.
    #[serde(default)]
    pub incapacitates: bool,
    /// `release` ends it, and `control_time` shortens it.
    #[serde(default)]
    pub control: bool,
    pub breaks_on: Option<Harm>,
    /// The longest that it lasts on a player.
    pub player_seconds: Option<u16>,
    /// Its holder can't be seen or aimed at, until it aims at someone.
    #[serde(default)]
    pub hides: bool,
    #[serde(default)]
    pub figures: Figures,
    #[serde(default)]
    pub rules: RuleSet,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    /// A direct hit that takes energy.
    Hit,
    /// Any loss of energy, a bleed's too.
    Damage,
}

/// What wears a status out.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lasts {
    /// A class status: it takes the single slot, wakes at its first tick, and its own rules cure it.
    Slot,
    /// Its holder's actions.
    OwnTurns,
    /// The actions of its holder's enemies.
    EnemyTurns,
    /// Nothing: applying it again ends it.
    Toggled,
}

impl Status {
    pub fn hooks(&self) -> Hooks {
        let marks = [
            (self.incapacitates || self.forbids.is_some(), Hooks::HAMPERS),
            (self.absorbs || self.breaks_on.is_some(), Hooks::FEELS_DAMAGE),
            (matches!(self.lasts, Lasts::OwnTurns | Lasts::EnemyTurns), Hooks::WEARS),
        ];
        marks
            .into_iter()
            .filter(|(is_so, _)| *is_so)
            .map(|(_, it)| it)
            .fold(self.rules.hooks, Hooks::and)
    }
}
