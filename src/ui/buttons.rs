//! The buttons that many screens share.

use super::localizer::{Localizer, say};
use super::screen::{Button, Choice, Look};
use super::{Link, Press};

impl Localizer<'_> {
    /// One whose label is a text with no variables.
    pub fn button(self, look: Look, icon: &str, text: &str, press: impl Press) -> Button {
        Button::new(look, icon, say!(self, text), press)
    }

    pub fn choice(self, icon: &str, text: &str, press: impl Press) -> Choice {
        Choice::new(icon, say!(self, text), press)
    }
}

pub fn home_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🏠", "button-home", Link::Home)
}

pub fn bag_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🎒", "button-bag", Link::Bag)
}

pub fn hunt_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Go, "🏹", "button-hunt", Link::Hunt(None))
}

pub fn show_off_button(tr: Localizer<'_>, press: impl Press) -> Button {
    tr.button(Look::Plain, "📣", "button-show-off", press)
}

/// To the pages on either side of `page`, which counts from 0.
pub fn page_buttons<P: Press>(
    tr: Localizer<'_>,
    (page, pages): (usize, usize),
    press: impl Fn(usize) -> P,
) -> impl Iterator<Item = Button> {
    let previous = page.checked_sub(1).map(|to| ("⬅️", "button-previous", to));
    let next = (page + 1 < pages).then_some(("➡️", "button-next", page + 1));
    let turns = previous.into_iter().chain(next);
    turns.map(move |(icon, text, to)| tr.button(Look::Plain, icon, text, press(to)))
}

pub fn reminders_button(tr: Localizer<'_>, is_off: bool, press: impl Press) -> Button {
    let (icon, text) =
        if is_off { ("🔔", "button-reminders-on") } else { ("🔕", "button-reminders-off") };
    tr.button(Look::Plain, icon, text, press)
}
