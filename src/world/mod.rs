//! What lies around fights: arenas, encounters and their spoils, glory, ratings, and the calendar.
//! It knows nothing of I/O or async.

pub mod activity;
pub mod arenas;
pub mod encounters;
pub mod expedition;
pub mod limits;
pub mod loot;
pub mod pay;
pub mod raid;
pub mod spoils;
#[cfg(test)]
mod tests;
pub mod time;

use crate::engine::Dice;

/// The index of one of `odds`, each as likely as its share of their sum.
pub fn draw_weighted(odds: &[u16], dice: &mut dyn Dice) -> usize {
    let (lot, mut covered) = (dice.pick(odds.iter().map(|odds| usize::from(*odds)).sum()), 0);
    let reaches_lot = |odds: &u16| {
        covered += usize::from(*odds);
        covered > lot
    };
    odds.iter().position(reaches_lot).unwrap_or(0)
}
