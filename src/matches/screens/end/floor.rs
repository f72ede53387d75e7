//! The end of an expedition's floor: the boons to pick from, or the fall.

use crate::matches::Match;
use crate::matches::screens::names::fight_title;
use crate::matches::screens::{why_button, with_story};
use crate::ui::describe::{boon_offer, run_lines};
use crate::ui::{Link, Localizer, Look, Screen, Tone, say};
use crate::world::expedition::Run;

pub fn floor_over(tr: Localizer<'_>, board: &Match, cleared: Option<&Run>) -> Screen {
    let title = say!(tr, "hunt-over", zone = fight_title(tr, &board.spec));
    let onward = tr.button(Look::Go, "🕯️", "button-onward", Link::Expedition);
    let (screen, offer) = match cleared {
        Some(run) => {
            let (offer, buttons) = boon_offer(tr, run).unwrap_or((String::new(), vec![onward]));
            (Screen::new(Tone::Success, title, run_lines(tr, run)).buttons(buttons), Some(offer))
        }
        None => (Screen::new(Tone::Faded, title, floor_result(tr, None)).buttons([onward]), None),
    };
    with_story(tr, screen.buttons([why_button(tr, board)]), offer, board)
}

pub fn floor_result(tr: Localizer<'_>, cleared: Option<&Run>) -> String {
    say!(tr, if cleared.is_some() { "hunt-won" } else { "floor-lost" })
}
