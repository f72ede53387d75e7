//! A discipline's page, with its spells.

use super::DisciplinePress;
use crate::content::{Discipline, Id};
use crate::player::Character;
use crate::ui::describe::teaching;
use crate::ui::{Button, Link, Localizer, Look, Screen, Tone, hunt_button, say};

/// With none named: the character's own, or else the one recommended for its class.
pub fn discipline(
    tr: Localizer<'_>,
    character: &Character,
    named: Option<Id<Discipline>>,
) -> Screen {
    let (content, disciplines) = (tr.content, &tr.content.disciplines);
    let (own, class) = (character.discipline(content), character.class(content));
    let listed = content.discipline_list();
    let advised =
        listed.iter().copied().find(|id| disciplines[*id].recommended_for.contains(&class));
    let Some(id) = named.or(own).or(advised).or(listed.first().copied()) else {
        return Screen::note(Tone::Faded, say!(tr, "discipline-none"));
    };
    let (label, key) = (disciplines.label(id), disciplines.key(id));
    let standing = match (own == Some(id), advised == Some(id)) {
        (true, _) => Some(say!(tr, "discipline-own")),
        (false, true) => Some(say!(tr, "discipline-advised", class = tr.class_name(class))),
        (false, false) => None,
    };
    let body: Vec<_> = [say!(tr, &format!("{label}.help"))].into_iter().chain(standing).collect();
    let title = format!("{} {}", disciplines[id].icon, tr.name(&label));
    let mut screen = Screen::new(Tone::Calm, title, body.join("\n\n"));
    for (from, source) in disciplines[id].teachings() {
        let name = tr.icon_and_name(&content.label(source));
        let name = if from > character.level {
            say!(tr, "spell-locked", name, level = from.0)
        } else {
            name
        };
        screen = screen.field(name, teaching(tr, source, character.level.max(from)));
    }
    screen.footer = Some(say!(tr, "discipline-footer", times = content.field.quick_cast));

    let tab = |other| {
        Button::new(
            Look::Plain,
            &disciplines[other].icon,
            tr.name(&disciplines.label(other)),
            Link::Discipline(Some(disciplines.key(other).to_owned())),
        )
        .enabled_if(other != id)
    };
    let next = match own == Some(id) {
        true => hunt_button(tr),
        false => {
            tr.button(Look::Go, "✅", "button-follow", DisciplinePress::Follow(key.to_owned()))
        }
    };
    screen.buttons(listed.into_iter().map(tab)).buttons([next])
}
