//! A fighter: the kit it brings, and the state that the fight puts it in.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Factor, FieldState};
use crate::content::{
    Attack, Breath, Class, Content, Discipline, Hooks, Id, SourceId, Status, Style,
};
use crate::units::{Energy, Level, Rounds, floor};

/// A fighter's place in the list of fighters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// Four against four.
    pub const MOST: usize = 8;

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// In a set of seats.
    pub fn bit(self) -> u8 {
        1 << self.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side(pub u8);

/// A class's attacks, and on the field its spells, the weapon strike, three moves, the wait, the parry
/// and the way out.
pub type Attacks = ArrayVec<Id<Attack>, { Class::ATTACKS + Discipline::MOST_SPELLS + 7 }>;

/// Everything that a fighter brings. It is built afresh for each fight.
#[derive(Debug, Clone, PartialEq)]
pub struct Kit {
    pub side: Side,
    pub is_monster: bool,
    /// It is off the field, with no energy, until its boss calls it.
    pub is_helper: bool,
    pub level: Level,
    pub max_energy: Energy,
    /// Indexed by `Stat`.
    pub stats: [f64; 3],
    pub breath: Breath,
    pub attacks: Attacks,
    /// Each multiplies the damage of attacks, and is a line of a hit's breakdown.
    pub factors: Vec<(Factor, f64)>,
    pub style: Style,
    /// A tactic comes first.
    pub traits: Vec<Trait>,
}

/// A source whose rules a fighter carries for the whole fight.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trait {
    pub source: SourceId,
    pub level: Level,
    /// Multiplies its weighted figures.
    pub weight: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fighter {
    pub energy: Energy,
    /// Fractions carry over from turn to turn; players see the whole part.
    pub breath: f64,
    /// The kit's stats with the lasting changes, before statuses and traits.
    pub stats: [f64; 3],
    pub statuses: Vec<ActiveStatus>,
    /// What its traits and statuses hook, at the least. `hold` keeps it true.
    pub hooks: Hooks,
    /// Its statuses' part of that.
    pub status_hooks: Hooks,
    /// One for each trait of the kit.
    pub cooldowns: Vec<Rounds>,
    pub uses: Vec<(Id<Attack>, u8)>,
    /// The last three turns and class status ticks, newest first; `None` for all but attacks.
    pub recent: [Option<Id<Attack>>; 3],
    /// The attack of the last turn, unless that turn was lost.
    pub previous: Option<Id<Attack>>,
    pub forced: Option<Id<Attack>>,
    pub last_target: Option<Seat>,
    pub still_turns: u8,
    pub guarding: bool,
    /// Until a knockback can take breath again.
    pub steadied: Rounds,
    pub saves: u8,
    pub field: FieldState,
}

/// A status on a fighter.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ActiveStatus {
    pub status: Id<Status>,
    pub giver: Seat,
    /// The attack or bonus that applied it.
    pub origin: SourceId,
    pub phase: Phase,
    pub tick: u8,
    pub stacks: u8,
    pub power: f64,
    /// What is left of a timed status, or of the immunity after it.
    pub seconds: f64,
    /// It came too late to touch an action, so its next count is skipped.
    pub fresh: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// A class status before its first tick.
    Dormant,
    Active,
    /// Over, but still barring its own return.
    Immune,
    /// Over, and dropped at the end of the step: rules in progress address statuses by index.
    Gone,
}

impl ActiveStatus {
    pub fn is_on(&self) -> bool {
        matches!(self.phase, Phase::Dormant | Phase::Active)
    }
}

impl Fighter {
    pub(super) fn fresh(kit: &Kit, hooks: Hooks, energy: Option<Energy>) -> Self {
        Self {
            energy: energy.map_or(kit.max_energy, |energy| energy.min(kit.max_energy)),
            breath: kit.breath.start.into(),
            stats: kit.stats,
            statuses: Vec::new(),
            hooks,
            status_hooks: Hooks::default(),
            cooldowns: vec![Rounds(0); kit.traits.len()],
            uses: Vec::with_capacity(8),
            recent: [None; 3],
            previous: None,
            forced: None,
            last_target: None,
            still_turns: 0,
            guarding: false,
            steadied: Rounds(0),
            saves: 0,
            field: FieldState::default(),
        }
    }

    pub(super) fn rewind_to(&mut self, other: &Self) {
        use std::mem::take;
        let mut lists = (take(&mut self.statuses), take(&mut self.cooldowns), take(&mut self.uses));
        lists.0.clone_from(&other.statuses);
        lists.1.clone_from(&other.cooldowns);
        lists.2.clone_from(&other.uses);
        let (statuses, cooldowns, uses) = lists;
        *self = Self { statuses, cooldowns, uses, field: other.field.clone(), ..*other };
    }

    pub fn hold(&mut self, content: &Content, held: ActiveStatus) {
        self.status_hooks = self.status_hooks.and(content.statuses[held.status].hooks());
        self.hooks = self.hooks.and(self.status_hooks);
        self.statuses.push(held);
    }

    #[inline]
    pub fn is_standing(&self) -> bool {
        self.energy > Energy::ZERO && !self.field.has_fled
    }

    #[inline]
    pub fn whole_breath(&self) -> u8 {
        // Fractions that add up to a whole point may fall just short of it.
        floor(self.breath + 1e-9) as u8
    }

    pub fn uses_of(&self, attack: Id<Attack>) -> u8 {
        self.uses.iter().find(|(used, _)| *used == attack).map_or(0, |(_, count)| *count)
    }

    pub(super) fn note(&mut self, entry: Option<Id<Attack>>) {
        self.recent = [entry, self.recent[0], self.recent[1]];
    }

    /// Records what the fighter did with its turn.
    #[inline]
    pub(super) fn remember(&mut self, attack: Option<Id<Attack>>) {
        self.note(attack);
        self.previous = attack;
        let Some(attack) = attack else { return };
        match self.uses.iter_mut().find(|(used, _)| *used == attack) {
            Some((_, count)) => *count = count.saturating_add(1),
            None => self.uses.push((attack, 1)),
        }
    }
}
