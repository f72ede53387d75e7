//! Simulations: many duels between two builds, many hunts, the balance report, the tuner,
//! and the months of a regular player.
//! It knows nothing of Discord or SQL.

mod attacks;
mod builds;
mod duels;
pub mod hunts;
pub mod month;
pub mod pace;
pub mod survey;
pub mod targets;
#[cfg(test)]
mod tests;
pub mod tune;

pub use duels::{Chooser, Matchup, Tally};
pub use hunts::{HuntPolicy, HuntSeries, HuntTally, Opponents};
