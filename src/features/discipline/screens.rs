//! A discipline's page, and one of its spells.

use super::DisciplinePress;
use crate::content::{Discipline, Id, SourceId};
use crate::player::Character;
use crate::ui::describe::{loadout_page, loadout_switch, spell_terms, teaching};
use crate::ui::markdown::{lines, paragraphs, small_print};
use crate::ui::{Button, Choice, Link, Localizer, Look, Screen, Tone, next_step, say};
use crate::units::Level;

/// With none named: the character's own, or else the one recommended for its class.
pub fn discipline(
    tr: Localizer<'_>,
    character: &Character,
    named: Option<Id<Discipline>>,
) -> Screen {
    let (content, disciplines) = (tr.content, &tr.content.disciplines);
    let (own, class) = (character.discipline(content), character.class(content));
    let (listed, advised) = (content.discipline_list(), content.discipline_for(class));
    let Some(id) = named.or(own).or(advised) else {
        return Screen::note(Tone::Faded, say!(tr, "discipline-none"));
    };
    let (label, key) = (disciplines.label(id), disciplines.key(id));
    let standing = match (own == Some(id), advised == Some(id)) {
        (true, _) => Some(say!(tr, "discipline-own")),
        (false, true) => Some(say!(tr, "discipline-advised", class = tr.class_name(class))),
        (false, false) => None,
    };
    let (known, locked): (Vec<_>, Vec<_>) =
        disciplines[id].teachings().into_iter().partition(|(from, _)| *from <= character.level);
    let known = known.iter().map(|(_, source)| {
        let name = tr.icon_and_bold_name(&content.label(*source));
        match source {
            SourceId::Attack(spell) => {
                say!(tr, "spell-line", name, cost = content.attacks[*spell].breath)
            }
            _ => format!("{name} · {}", say!(tr, "spell-passive")),
        }
    });
    let next = locked.iter().map(|(from, _)| from.0).min();
    let locked = next.map(|level| say!(tr, "locked-others", count = locked.len(), level));
    let body = paragraphs([
        Some(say!(tr, &format!("{label}.help"))),
        Some(lines(known.map(Some).chain([locked]))),
        standing,
    ]);
    let title = format!("{} {}", disciplines[id].icon, tr.name(&label));

    let tab = |other| {
        let link = Link::Discipline(Some(disciplines.key(other).to_owned()));
        Button::new(Look::Plain, &disciplines[other].icon, tr.name(&disciplines.label(other)), link)
    };
    let next = match own == Some(id) {
        true => next_step::button(tr, character),
        false => {
            tr.button(Look::Go, "✅", "button-follow", DisciplinePress::Follow(key.to_owned()))
        }
    };
    let page = Screen::new(Tone::Calm, title, body)
        .menu(say!(tr, "menu-read-spell"), spell_choices(tr, character.level, id))
        .buttons([next].into_iter().chain(loadout_switch(tr, character, Link::Discipline(None))))
        .buttons(listed.into_iter().filter(|other| *other != id).map(tab));
    loadout_page(tr, character, page)
}

/// A locked one shows the figures that it will start with.
pub fn spell(tr: Localizer<'_>, level: Level, id: Id<Discipline>, place: usize) -> Option<Screen> {
    let (content, disciplines) = (tr.content, &tr.content.disciplines);
    let (from, source) = *disciplines[id].teachings().get(place)?;
    let name = tr.icon_and_name(&content.label(source));
    let title = if from > level { say!(tr, "spell-locked", name, level = from.0) } else { name };
    let rules = say!(tr, "discipline-footer", times = content.field.quick_cast);
    let back = Link::Discipline(Some(disciplines.key(id).to_owned()));
    let screen = Screen::new(
        Tone::Calm,
        title,
        paragraphs([teaching(tr, source, level.max(from)), small_print(&rules)]),
    )
    .menu(say!(tr, "menu-read-spell"), spell_choices(tr, level, id))
    .buttons([Button::new(Look::Go, "↩️", tr.name(&disciplines.label(id)), back)]);
    Some(screen)
}

fn spell_choices(tr: Localizer<'_>, level: Level, id: Id<Discipline>) -> Vec<Choice> {
    let (content, key) = (tr.content, tr.content.disciplines.key(id));
    let choice = |(place, (from, source)): (u8, (Level, SourceId))| {
        let (icon, terms) = match source {
            _ if from > level => ("🔒", say!(tr, "bonus-locked", level = from.0)),
            SourceId::Attack(spell) => (content.source(source).icon, spell_terms(tr, spell)),
            _ => (content.source(source).icon, say!(tr, "spell-passive")),
        };
        Choice::new(
            icon,
            tr.name(&content.label(source)),
            DisciplinePress::ReadSpell(key.to_owned(), place),
        )
        .described(terms)
    };
    (0..).zip(content.disciplines[id].teachings()).map(choice).collect()
}
