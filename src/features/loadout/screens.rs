//! The loadout in hand, and what is asked before the other is given up.

use super::LoadoutPress;
use crate::player::{Character, Purpose};
use crate::ui::describe::{loadout_page, loadout_switch, piece_line, purpose_name, skill_line};
use crate::ui::markdown::{lines, paragraphs, small_print};
use crate::ui::{Link, Localizer, Look, Screen, Tone, bag_button, say};

pub fn loadout(tr: Localizer<'_>, character: &Character) -> Screen {
    let (content, Character { gear, skills, .. }) = (tr.content, character);
    let title = say!(tr, "loadout-title");
    let Some(purpose) = character.in_hand() else {
        let part = tr.button(Look::Go, "👕", "button-part", LoadoutPress::PartLoadouts);
        return Screen::new(Tone::Calm, title, say!(tr, "loadout-intro")).buttons([part]);
    };
    let trained = skills.in_use(content).into_iter().map(|skill| skill_line(tr, skills, skill));
    let discipline = character.discipline(content).map(|id| {
        format!("{} {}", content.disciplines[id].icon, tr.name(&content.disciplines.label(id)))
    });
    let usage = match purpose {
        Purpose::Duel => say!(tr, "loadout-for-duels"),
        Purpose::Hunt => say!(tr, "loadout-for-hunts"),
    };
    let body = paragraphs([
        lines(trained.chain(discipline)),
        lines(gear.in_use(content, skills).iter().map(|piece| piece_line(tr, piece))),
        small_print(&usage),
    ]);
    let held = content.skills.key(skills.weapon(content)).to_owned();
    let pages = [
        bag_button(tr).looking(Look::Go),
        tr.button(Look::Main, "", "button-bonuses", Link::Skill(held)),
        tr.button(Look::Main, "", "button-discipline", Link::Discipline(None)),
    ];
    let join = tr.button(Look::Plain, "", "button-join-loadouts", LoadoutPress::AskJoining);
    let page = Screen::new(Tone::Calm, title, body)
        .buttons(pages)
        .buttons(loadout_switch(tr, character, Link::Loadouts).into_iter().chain([join]));
    loadout_page(tr, character, page)
}

pub fn joining_question(tr: Localizer<'_>, purpose: Purpose) -> Screen {
    let [kept, lost] = [purpose, purpose.other()].map(|it| purpose_name(tr, it));
    let body = say!(tr, "loadout-joining", kept, lost);
    Screen::new(Tone::Warning, say!(tr, "loadout-joining.title"), body).buttons([
        tr.button(Look::Danger, "", "button-confirm", LoadoutPress::JoinLoadouts(purpose)),
        tr.button(Look::Plain, "↩️", "button-back", Link::Loadouts),
    ])
}
