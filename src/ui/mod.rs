//! What screens are made of: the layout, links, texts in one language, markdown and pictures.
//! It knows nothing of SQL, and decides nothing.

pub mod describe;
#[cfg(test)]
pub mod guide_tests;
mod links;
mod localizer;
pub mod markdown;
pub mod next_step;
pub mod phone;
pub mod picture;
mod screen;
#[cfg(test)]
pub mod tests;

pub use links::{CustomId, Link, Press, Topic};
pub use links::{
    bag_button, home_button, hunt_button, page_buttons, reminders_button, show_off_button,
};
pub(crate) use localizer::say;
pub use localizer::{Locales, Localizer};
pub use screen::{Button, Choice, Look, MOST_CHOICES, Picture, Row, Screen, Tone};
