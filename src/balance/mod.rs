//! Simulations: many duels between two builds, the balance report, and the months of a regular player.
//! It knows nothing of Discord or SQL.

mod duels;
pub mod pace;
pub mod survey;
pub mod targets;
#[cfg(test)]
mod tests;

pub use duels::{Tally, simulate};
