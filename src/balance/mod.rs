//! Simulations: many duels between two builds, many hunts, the balance report, and the months of a regular player.
//! It knows nothing of Discord or SQL.

mod duels;
mod hunts;
pub mod pace;
pub mod survey;
pub mod targets;
#[cfg(test)]
mod tests;

pub use duels::{Tally, simulate};
pub use hunts::{HuntPolicy, HuntSeries, HuntTally};
