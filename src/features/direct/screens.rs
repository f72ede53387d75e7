//! The direct messages that a player may ask for.

use super::DirectPress;
use super::store::Subject;
use crate::ui::markdown::{lines, paragraphs};
use crate::ui::{Link, Localizer, Look, Screen, Tone, say};

const SUBJECTS: [(Subject, &str); 3] = [
    (Subject::Rested, "direct-rested"),
    (Subject::Sale, "direct-sale"),
    (Subject::Tournament, "direct-tournament"),
];

pub fn subjects(tr: Localizer<'_>, wanted: &[Subject]) -> Screen {
    let entry = |(subject, text): (Subject, &str)| {
        let is_on = wanted.contains(&subject);
        let (icon, look) = if is_on { ("✅", Look::Main) } else { ("⬜", Look::Plain) };
        let (name, help) = (say!(tr, text), say!(tr, &format!("{text}.help")));
        let button = tr.button(look, icon, text, DirectPress::Subscribe(subject, !is_on));
        (say!(tr, "direct-line", icon, name, help), button)
    };
    let (told, buttons): (Vec<_>, Vec<_>) = SUBJECTS.into_iter().map(entry).unzip();
    let body = paragraphs([say!(tr, "direct-text"), lines(told)]);
    Screen::new(Tone::Calm, say!(tr, "direct-title"), body).buttons(buttons).buttons([tr.button(
        Look::Plain,
        "↩️",
        "button-account",
        Link::Account,
    )])
}
