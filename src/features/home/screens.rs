//! The home screen, and a newcomer's welcome.

use super::HomePress;
use crate::game::Home;
use crate::matches::Match;
use crate::ui::describe::{character_line, level_gauge};
use crate::ui::markdown::{bold_name, channel_link, lines, paragraphs};
use crate::ui::next_step::{self, Invitation};
use crate::ui::{Link, Localizer, Look, Screen, Tone, hunt_button, say};

pub fn home(
    tr: Localizer<'_>,
    Home { character, lines: news, places, .. }: Home,
    fight: Option<&Match>,
) -> Screen {
    let first = fight.map(|it| way_back(tr, it)).or_else(|| next_step::lesson(tr, &character));
    let invitations = first.map_or_else(|| next_step::waiting(tr, &character), |it| vec![it]);
    let (advice, buttons): (Vec<_>, Vec<_>) =
        invitations.into_iter().map(|it| (it.line, it.button)).unzip();
    if character.is_brand_new() && fight.is_none() {
        let welcome = say!(tr, "home-welcome", name = bold_name(&character.name));
        return Screen::new(
            Tone::Home,
            say!(tr, "home-welcome.title"),
            paragraphs([welcome, lines(advice)]),
        )
        .buttons(buttons)
        .menu(say!(tr, "menu-places"), places);
    }
    let heading = lines([character_line(tr, &character), level_gauge(tr, &character)]);
    let may_duel = character.level >= tr.content.duels.min_level;
    let ways_to_fight = [
        Some(hunt_button(tr).looking(Look::Main)),
        may_duel.then(|| tr.button(Look::Main, "⚔️", "button-duels", Link::Duels)),
    ];
    let is_free = fight.is_none() && (character.has_chosen_class() || may_duel);
    let mut buttons: Vec<_> = buttons
        .into_iter()
        .take(1)
        .chain(ways_to_fight.into_iter().flatten().filter(|_| is_free))
        .collect();
    buttons.iter_mut().take(1).for_each(|first| first.style = Look::Go);
    Screen::new(
        Tone::Home,
        say!(tr, "home-title"),
        paragraphs([heading, lines(news), lines(advice)]),
    )
    .buttons(buttons)
    .menu(say!(tr, "menu-places"), places)
}

fn way_back(tr: Localizer<'_>, fight: &Match) -> Invitation {
    let line = match fight.spec.is_private() {
        true => say!(tr, "home-fighting"),
        false => say!(tr, "home-fighting.public", channel = channel_link(fight.channel)),
    };
    Invitation { line, button: tr.button(Look::Go, "▶️", "button-resume", HomePress::Resume) }
}
