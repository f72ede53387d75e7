//! The private pages behind a tournament: its matches, what admins may do, and the questions asked first.

use super::bracket::{BoutState, Decision};
use super::orders::Order;
use super::screens::{bout_name, bouts_button, launch_button, seed_name, state_lines, title};
use super::store::{Entrants, Tournament, TournamentPhase};
use super::{FEWEST, MOST, TournamentPress, TournamentRefusal};
use crate::game::LARGEST_GRANT;
use crate::game::Refusal;
use crate::ui::markdown::{bold_name, channel_link, escape, joined, lines, unmarked};
use crate::ui::{
    Button, Choice, Link, Localizer, Look, MOST_CHOICES, Screen, Tone, page_buttons, say,
};
use crate::units::ChannelId;
use crate::world::time::typed_time::TimeRefusal;

const BOUTS_A_PAGE: usize = 4;

/// The latest round comes first. A page past the end gives the last one.
pub fn bouts(
    tr: Localizer<'_>,
    tournament: &Tournament,
    entrants: &Entrants,
    page: usize,
) -> Screen {
    let (bracket, number) = (&tournament.bracket, tournament.number);
    let is_played =
        |place: &usize| !matches!(bracket.bouts[*place].state, BoutState::Done(_, Decision::Bye));
    let mut places: Vec<_> = (0..bracket.current_round().end).filter(is_played).collect();
    places.sort_by_key(|place| bracket.round(*place).len());
    let pages = places.len().div_ceil(BOUTS_A_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let entry = |place: &usize| {
        let names = bracket.sides(*place).map(|it| unmarked(&seed_name(tr, entrants, it)));
        let choice = Choice::new(
            "⚔️",
            bout_name(tr, bracket, *place),
            TournamentPress::Bout(number, *place),
        );
        (state_lines(tr, tournament, entrants, *place), choice.described(names.join(" – ")))
    };
    let (told, choices): (Vec<_>, Vec<_>) =
        places.iter().skip(page * BOUTS_A_PAGE).take(BOUTS_A_PAGE).map(entry).unzip();
    let title = joined(
        [Some(title(tr, tournament)), (pages > 1).then(|| format!("{}/{pages}", page + 1))],
        " · ",
    );
    Screen::new(Tone::Calm, title, lines(told))
        .menu(say!(tr, "menu-bouts"), choices)
        .buttons(page_buttons(tr, (page, pages), |to| TournamentPress::Bouts(number, to)))
        .buttons([back_button(tr)])
}

pub fn bout(
    tr: Localizer<'_>,
    tournament: &Tournament,
    entrants: &Entrants,
    place: usize,
    is_admin: bool,
) -> Screen {
    let (bracket, number, bout) =
        (&tournament.bracket, tournament.number, &tournament.bracket.bouts[place]);
    let thread =
        bout.thread.filter(|_| !bout.is_live()).map(|it| format!("🧵 {}", channel_link(it)));
    let was_fought = matches!(bout.state, BoutState::Done(_, it) if it != Decision::Withdrawal);
    let replay = bout
        .fight
        .filter(|_| was_fought)
        .map(|id| tr.button(Look::Go, "📼", "button-replay", Link::Replay(id)));
    let again = (is_admin && !tournament.is_over() && bracket.can_replay(place)).then(|| {
        let order = Order::Replay(place, bout.calls);
        tr.button(Look::Danger, "", "button-play-again", TournamentPress::AskOrder(number, order))
    });
    let body = lines([Some(state_lines(tr, tournament, entrants, place)), thread]);
    Screen::new(Tone::Calm, format!("🏟️ {}", bout_name(tr, bracket, place)), body)
        .buttons(replay.into_iter().chain(again))
        .buttons([bouts_button(tr, number), back_button(tr)])
}

pub fn management(tr: Localizer<'_>, tournament: &Tournament, entrants: &Entrants) -> Screen {
    let number = tournament.number;
    let is_in = |it: &&_| match tournament.phase {
        TournamentPhase::Running => tournament
            .bout_of(it)
            .is_some_and(|(place, _)| !tournament.bracket.bouts[place].is_done()),
        phase => phase == TournamentPhase::SignUp,
    };
    let removals = entrants.0.iter().filter(is_in).map(|it| {
        Choice::new(
            "✖️",
            unmarked(&escape(&it.name)),
            TournamentPress::AskOrder(number, Order::Remove(it.user)),
        )
    });
    let removals: Vec<_> = removals.collect();
    let (text, first, cancel) = match tournament.phase {
        TournamentPhase::SignUp => {
            ("manage-sign-up", launch_button(tr, tournament), "button-cancel-tournament")
        }
        TournamentPhase::Running => {
            ("manage-running", bouts_button(tr, number), "button-cancel-tournament")
        }
        _ => ("manage-weekly", back_button(tr), "button-stop-weekly"),
    };
    let screen =
        Screen::new(Tone::Calm, title(tr, tournament), say!(tr, text, count = removals.len()));
    let add_menu =
        |screen: Screen, choices: &[Choice]| screen.menu(say!(tr, "menu-remove"), choices.to_vec());
    let cancel =
        tr.button(Look::Danger, "", cancel, TournamentPress::AskOrder(number, Order::Cancel));
    removals
        .chunks(MOST_CHOICES)
        .fold(screen, add_menu)
        .buttons([first, cancel])
        .buttons([back_button(tr)])
}

pub fn question(
    tr: Localizer<'_>,
    tournament: &Tournament,
    entrants: &Entrants,
    order: Order,
) -> Screen {
    let body = match order {
        Order::Launch => say!(tr, "ask-launch", count = entrants.0.len()),
        Order::Cancel if tournament.is_over() => say!(tr, "ask-cancel.weekly"),
        Order::Cancel => say!(tr, "ask-cancel"),
        Order::Replay(..) => say!(tr, "ask-replay"),
        Order::Remove(user) => {
            say!(
                tr,
                "ask-remove",
                name = bold_name(entrants.of_user(user).map_or("", |it| &it.name))
            )
        }
    };
    let confirm = tr.button(
        Look::Danger,
        "",
        "button-confirm",
        TournamentPress::GiveOrder(tournament.number, order),
    );
    Screen::new(Tone::Warning, title(tr, tournament), body).buttons([confirm, back_button(tr)])
}

pub fn leaving(tr: Localizer<'_>, number: u32) -> Screen {
    let confirm = tr.button(Look::Danger, "", "button-confirm", TournamentPress::Leave(number));
    Screen::new(Tone::Warning, say!(tr, "tournament-title", number), say!(tr, "ask-leave"))
        .buttons([confirm, back_button(tr)])
}

pub fn readied(tr: Localizer<'_>, are_both: bool, had_fight: bool, channel: ChannelId) -> Screen {
    let text = if are_both { "bout-readied.both" } else { "bout-readied" };
    let word = [
        Some(say!(tr, text, channel = channel_link(channel))),
        had_fight.then(|| say!(tr, "duel-voided-tournament")),
    ];
    Screen::note(Tone::Success, lines(word)).buttons([back_button(tr)])
}

fn back_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🏟️", "button-tournament", Link::Tournament)
}

impl Refusal for TournamentRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::Gone => say!(tr, "refusal-tournament-gone"),
            Self::UnderWay => say!(tr, "refusal-tournament-under-way"),
            Self::Time(TimeRefusal::Unreadable, typed) => {
                say!(tr, "refusal-start", typed = bold_name(typed))
            }
            Self::Time(TimeRefusal::Past, typed) => {
                say!(tr, "refusal-start.past", typed = bold_name(typed))
            }
            Self::Gems => say!(tr, "refusal-out-of-range", low = 0, high = LARGEST_GRANT),
            Self::WeeklyWithoutStart => say!(tr, "refusal-weekly-start"),
            Self::CannotWrite => say!(tr, "refusal-tournament-channel"),
            Self::TooFew => say!(tr, "refusal-too-few", count = FEWEST),
            Self::Full => say!(tr, "refusal-tournament-full", count = MOST),
            Self::Closed => say!(tr, "refusal-tournament-closed"),
            Self::TooEarly(needed) => say!(tr, "refusal-tournament-level", needed = needed.0),
            Self::NotIn => say!(tr, "refusal-not-entered"),
            Self::NotCalled => say!(tr, "refusal-not-called"),
        }
    }

    fn offers(&self, tr: Localizer<'_>) -> Vec<Button> {
        vec![back_button(tr)]
    }
}
