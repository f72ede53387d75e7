//! The part of a fighter's state that only the field changes.

use super::{Action, Seat};
use crate::content::{Attack, Id, Place};
use crate::units::{Energy, Rounds};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FieldState {
    pub place: Place,
    /// The enemy that it last walked up to, while both stay where they are.
    pub contact: Option<Seat>,
    /// Its own turns until it is out of combat.
    pub heat: Rounds,
    /// The spell that leaves on its next turn.
    pub preparing: Option<Action>,
    pub recharging: Vec<(Id<Attack>, Rounds)>,
    pub regenerated: Energy,
    /// The rounds that have ended with no enemy seeing it, since it last showed itself.
    pub unseen: u8,
    /// The anti-exploit counter: damage that it had no way to answer, as a share of its energy.
    pub helplessness: f64,
    /// The counter has tripped, and its death pays nothing.
    pub is_spoiled: bool,
    /// The damage that it has dealt to each seat.
    pub dealt: [Energy; Seat::MOST],
    pub healed: Energy,
    pub has_fled: bool,
    /// A party member's Auto, which stays on until there is danger.
    pub is_on_auto: bool,
    pub plan: Plan,
}

/// Where a monster is in its tactic.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Plan {
    /// From 0.
    pub phase: u8,
    /// Its turns since its last announcement.
    pub rested: u8,
    pub next_move: u8,
}

impl FieldState {
    pub fn recharge_left(&self, attack: Id<Attack>) -> Rounds {
        let found = self.recharging.iter().find(|(spell, _)| *spell == attack);
        found.map_or(Rounds(0), |(_, left)| *left)
    }
}
