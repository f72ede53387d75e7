//! Views and events turned into a `Screen` in one language, and the `Request`s that a screen offers.
//! It knows nothing of serenity or SQL.

mod account;
mod admin;
mod board;
mod challenge;
mod classes;
mod disciplines;
mod field;
mod gear;
mod glossary;
mod help;
mod hunt;
mod hunt_end;
mod ladder;
mod layout;
mod lookup;
mod numbers;
mod profile;
mod refusals;
mod replay;
mod request;
mod resets;
mod skills;
mod story;
#[cfg(test)]
pub mod tables;
#[cfg(test)]
mod tests;
pub mod text;
mod texts;
mod tree;
mod why;
mod words;

pub use help::Topic;
pub use layout::{Button, Choice, Row, Screen, Style, Tone};
pub use request::{Ability, AdminRequest, DuelOptions, Press, Request, ResetKey};
pub use texts::Texts;
pub use words::Words;
pub(crate) use words::say;
