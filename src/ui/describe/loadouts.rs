//! What the pages that edit a loadout show, once a player has two.

use crate::player::{Character, Purpose};
use crate::ui::{Button, CustomId, Link, Localizer, Look, Press, Row, Screen, say};

pub fn purpose_name(tr: Localizer<'_>, purpose: Purpose) -> String {
    match purpose {
        Purpose::Duel => say!(tr, "loadout-duel"),
        Purpose::Hunt => say!(tr, "loadout-hunt"),
    }
}

/// Its title names the loadout in hand, and its buttons edit that one for as long as they exist.
pub fn loadout_page(tr: Localizer<'_>, character: &Character, mut page: Screen) -> Screen {
    let Some(purpose) = character.in_hand() else { return page };
    let tie = |press: &mut CustomId| *press = std::mem::take(press).for_loadout(purpose);
    for row in &mut page.rows {
        match row {
            Row::Buttons(all) => all.iter_mut().for_each(|it| tie(&mut it.press)),
            Row::Menu { choices, .. } => choices.iter_mut().for_each(|it| tie(&mut it.press)),
        }
    }
    Screen { title: format!("{} · {}", page.title, purpose_name(tr, purpose)), ..page }
}

/// To a page of the other one.
pub fn loadout_switch(tr: Localizer<'_>, character: &Character, page: Link) -> Option<Button> {
    let other = character.in_hand()?.other();
    let label = say!(tr, "button-loadout", name = purpose_name(tr, other));
    Some(Button::new(Look::Plain, "👕", label, page.for_loadout(other)))
}
