//! The figures that hold for the whole game, from the files at the top of `data/`.
//! Each has its keys and its checks here, and must not know how a file is found or parsed.

mod combat;
mod duels;
mod economy;
mod expedition;
mod field;
mod first_steps;
mod hunts;
mod progression;
mod quests;
mod raid;
mod seasons;
mod tournaments;
mod training;

pub use combat::Combat;
pub use duels::{Duels, Glory, League, Ratings};
pub use economy::{Economy, Frame};
pub use expedition::{Boon, Expeditions, Floors};
pub use field::Field;
pub use first_steps::FirstSteps;
pub use hunts::{Allowance, Hunts};
pub use progression::Progression;
pub use quests::QuestRules;
pub use raid::{RaidPay, RaidRules};
pub use seasons::Seasons;
pub use tournaments::Tournaments;
pub use training::Training;
