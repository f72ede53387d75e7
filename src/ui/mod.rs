//! What screens are made of: the layout, links, texts in one language, markdown and pictures.
//! It knows nothing of SQL, and decides nothing.

mod buttons;
pub mod describe;
#[cfg(test)]
pub mod guide_tests;
mod links;
mod localizer;
pub mod markdown;
pub mod next_step;
pub mod phone;
pub mod picture;
mod press;
mod screen;
#[cfg(test)]
pub mod tests;

pub use buttons::{
    bag_button, home_button, hunt_button, page_buttons, reminders_button, show_off_button,
};
pub use links::{Link, Topic};
pub(crate) use localizer::say;
pub use localizer::{Locales, Localizer};
pub use press::{CustomId, Press};
pub use screen::{Button, Choice, Look, MOST_CHOICES, Picture, Row, Screen, Tone};
