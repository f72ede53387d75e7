//! What screens are made of: the layout, links, texts in one language, markdown and pictures.
//! It knows nothing of SQL, and decides nothing.

pub mod describe;
#[cfg(test)]
pub mod guide_tests;
mod links;
mod localizer;
pub mod markdown;
pub mod picture;
mod screen;
#[cfg(test)]
pub mod tests;

pub use links::{CustomId, Link, Press, Topic};
pub use links::{
    bag_button, discipline_button, hunt_button, profile_button, reminders_button, tree_button,
    weapons_button,
};
pub(crate) use localizer::say;
pub use localizer::{Locales, Localizer};
pub use screen::{Button, Choice, Look, Row, Screen, Tone};
