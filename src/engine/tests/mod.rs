//! Fights with scripted dice. `table.rs` has the one builder.

mod attacks;
mod bonuses;
pub mod fated;
mod field;
mod formula;
mod statuses;
pub mod table;
mod turns;
