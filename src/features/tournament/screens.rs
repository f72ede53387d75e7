//! A tournament's public message, a player's own view of it, and the call to each match.

use super::bracket::{BoutState, Bracket, Decision, Seed};
use super::orders::Order;
use super::store::{Cancellation, Entrant, Entrants, Tournament, TournamentPhase};
use super::{MOST, TournamentPress, View};
use crate::ui::markdown::{
    bold_name, channel_link, countdown, escape, full_date, joined, lines, mention, paragraphs,
    small_print,
};
use crate::ui::picture::{BracketDrawing, BracketName, legible_or};
use crate::ui::{Button, Link, Localizer, Look, Screen, Tone, phone, say};
use crate::units::{Moment, UserId};

/// The lines that the entrants' names may take.
const NAME_LINES: usize = 5;
/// The matches of the last three rounds.
const TREE: usize = 7;
const MEDALS: [&str; 4] = ["🥇", "🥈", "🥉", "🥉"];

pub fn title(tr: Localizer<'_>, tournament: &Tournament) -> String {
    say!(tr, "tournament-title", number = tournament.number)
}

pub fn none(tr: Localizer<'_>) -> Screen {
    Screen::new(
        Tone::Calm,
        format!("🏟️ {}", say!(tr, "system-tournaments")),
        say!(tr, "tournament-none"),
    )
    .buttons([tr.button(Look::Go, "⚔️", "button-duels", Link::Duels)])
}

pub fn public(tr: Localizer<'_>, view: &View) -> Screen {
    let (screen, number) = (summary(tr, view), view.tournament.number);
    match view.tournament.phase {
        TournamentPhase::SignUp => screen.buttons([
            enter_button(tr, number),
            leave_button(tr, number),
            launch_button(tr, &view.tournament).looking(Look::Plain),
        ]),
        TournamentPhase::Running => screen.buttons([
            tr.button(Look::Go, "⚔️", "button-own-bout", Link::Tournament),
            bouts_button(tr, number),
        ]),
        TournamentPhase::Won => screen.buttons([bouts_button(tr, number)]),
        TournamentPhase::Cancelled(_) => screen,
    }
}

pub fn own(tr: Localizer<'_>, view: &View, reader: UserId, is_admin: bool) -> Screen {
    let (View { tournament, entrants, .. }, screen) = (view, summary(tr, view));
    let (number, own) = (tournament.number, entrants.of_user(reader));
    let bout = own.and_then(|it| tournament.bout_of(it));
    let bout = bout.map(|(place, side)| (place, side, tournament.bracket.bouts[place].state));
    let buttons = match (tournament.phase, bout) {
        (TournamentPhase::SignUp, _) if own.is_none() => vec![enter_button(tr, number)],
        (TournamentPhase::SignUp, _) => {
            let class = tr.button(Look::Main, "🎭", "lesson-class.button", Link::Classes);
            vec![class, leave_button(tr, number)]
        }
        (TournamentPhase::Running, Some((place, side, BoutState::Called { ready, .. })))
            if !ready[side] =>
        {
            vec![ready_button(tr, number, place), bouts_button(tr, number)]
        }
        (TournamentPhase::Running, Some((.., state))) if !matches!(state, BoutState::Done(..)) => {
            vec![bouts_button(tr, number), leave_button(tr, number)]
        }
        (TournamentPhase::Running | TournamentPhase::Won, _) => vec![bouts_button(tr, number)],
        (TournamentPhase::Cancelled(_), _) => Vec::new(),
    };
    let is_managed = is_admin && (!tournament.is_over() || tournament.is_weekly);
    let manage = is_managed
        .then(|| tr.button(Look::Plain, "⚙️", "button-manage", TournamentPress::Manage(number)));
    let standing = own.filter(|_| !tournament.is_over()).map(|it| own_line(tr, tournament, it));
    let body = match tournament.phase {
        TournamentPhase::SignUp => paragraphs([Some(screen.body), standing]),
        _ => lines([Some(screen.body), standing]),
    };
    Screen { body, tone: Tone::Calm, ..screen }.buttons(buttons.into_iter().chain(manage))
}

pub fn home_line(tr: Localizer<'_>, tournament: &Tournament, own: Option<&Entrant>) -> String {
    let state = match (own, tournament.phase, tournament.starts_at) {
        (Some(own), TournamentPhase::Running, _) => own_line(tr, tournament, own),
        (_, TournamentPhase::Running, _) => say!(tr, "home-tournament.running"),
        (Some(_), _, Some(start)) => say!(tr, "home-tournament.entered", when = countdown(start)),
        (Some(_), _, None) => say!(tr, "home-tournament.waiting"),
        (None, ..) => say!(tr, "home-tournament"),
    };
    format!("🏟️ {state}")
}

fn own_line(tr: Localizer<'_>, tournament: &Tournament, own: &Entrant) -> String {
    let Some((place, side)) = tournament.bout_of(own) else {
        return say!(tr, if own.has_left { "own-left" } else { "own-entered" });
    };
    let bout = &tournament.bracket.bouts[place];
    let text = match bout.state {
        BoutState::Called { ready, .. } if !ready[side] => "own-called",
        BoutState::Called { .. } | BoutState::Fighting => "own-playing",
        BoutState::Done(..) => "own-out",
        _ => "own-waiting",
    };
    say!(tr, text, channel = channel_link(bout.thread.unwrap_or(tournament.channel)))
}

fn summary(tr: Localizer<'_>, View { tournament, entrants, next_start }: &View) -> Screen {
    let (bracket, prizes) = (&tournament.bracket, tournament.prizes(tr.content));
    let (tone, body) = match tournament.phase {
        TournamentPhase::SignUp => {
            (Tone::Fight, paragraphs([terms(tr, tournament), names(tr, entrants)]))
        }
        TournamentPhase::Running => {
            let round = bracket.current_round();
            let played = bracket.bouts[round.clone()]
                .iter()
                .filter(|it| !matches!(it.state, BoutState::Done(_, Decision::Bye)));
            let (done, of) = (played.clone().filter(|it| it.is_done()).count(), played.count());
            (
                Tone::Fight,
                say!(
                    tr,
                    "tournament-round",
                    round = round_name(tr, bracket, round.start),
                    done,
                    of
                ),
            )
        }
        TournamentPhase::Won => {
            let line = |((medal, seed), gems): ((&str, Option<Seed>), i64)| {
                let paid = (gems > 0 && entrants.playing(seed).is_some())
                    .then(|| say!(tr, "price-gems", amount = gems));
                Some(joined(
                    [Some(format!("{medal} {}", seed_name(tr, entrants, Some(seed?)))), paid],
                    " · ",
                ))
            };
            (Tone::Success, lines(MEDALS.into_iter().zip(bracket.podium()).zip(prizes).map(line)))
        }
        TournamentPhase::Cancelled(cause) => {
            let text = match cause {
                Cancellation::Admin => "tournament-cancelled",
                Cancellation::TooFew => "tournament-cancelled.few",
                Cancellation::Missed => "tournament-cancelled.missed",
                Cancellation::Unreachable => "tournament-cancelled.channel",
            };
            (Tone::Faded, say!(tr, text))
        }
    };
    let next = next_start.map(|start| say!(tr, "tournament-next", date = full_date(start)));
    Screen::new(tone, title(tr, tournament), paragraphs([Some(body), next]))
}

fn terms(tr: Localizer<'_>, tournament: &Tournament) -> String {
    let (content, [gems, second, third, _]) = (tr.content, tournament.prizes(tr.content));
    lines([
        Some(match tournament.is_levelled {
            true => say!(tr, "tournament-levelled", level = content.tournaments.level.0),
            false => say!(tr, "tournament-builds", level = content.duels.min_level.0),
        }),
        Some(match tournament.starts_at {
            Some(start) => {
                say!(tr, "tournament-start", date = full_date(start), when = countdown(start))
            }
            None => say!(tr, "tournament-start.manual"),
        }),
        tournament.is_weekly.then(|| say!(tr, "tournament-weekly")),
        (gems > 0).then(|| say!(tr, "tournament-prizes", gems, second, third)),
    ])
}

/// As many as fit, from the latest.
fn names(tr: Localizer<'_>, Entrants(all): &Entrants) -> String {
    let listed = |count: usize| {
        let shown = all.iter().rev().take(count).map(|it| escape(&it.name));
        joined(shown.chain((count < all.len()).then(|| "…".to_owned())), ", ")
    };
    let fitting = (1..=all.len()).rev().map(listed).find(|it| phone::lines(it) <= NAME_LINES);
    lines([Some(say!(tr, "tournament-entrants", count = all.len(), most = MOST)), fitting])
}

pub fn round_name(tr: Localizer<'_>, bracket: &Bracket, place: usize) -> String {
    say!(tr, "round-name", matches = bracket.round(place).len())
}

pub fn bout_name(tr: Localizer<'_>, bracket: &Bracket, place: usize) -> String {
    let round = bracket.round(place);
    say!(tr, "bout-name", matches = round.len(), place = place - round.start + 1)
}

/// It holds no player's name, which a server's rules might refuse.
pub fn thread_name(tr: Localizer<'_>, tournament: &Tournament, place: usize) -> String {
    format!("{} · {}", title(tr, tournament), bout_name(tr, &tournament.bracket, place))
}

pub fn seed_name(tr: Localizer<'_>, entrants: &Entrants, seed: Option<Seed>) -> String {
    match seed.map(|it| entrants.of_seed(it)) {
        Some(Some(entrant)) => bold_name(&entrant.name),
        Some(None) => say!(tr, "name-gone"),
        None => "?".to_owned(),
    }
}

pub fn summons(
    tr: Localizer<'_>,
    tournament: &Tournament,
    place: usize,
    players: [UserId; 2],
) -> String {
    let [first, second] = players.map(mention);
    say!(tr, "ping-bout", first, second, bout = bout_name(tr, &tournament.bracket, place))
}

pub fn announcement(tr: Localizer<'_>, tournament: &Tournament, champion: UserId) -> String {
    say!(tr, "announce-champion", player = mention(champion), players = tournament.bracket.players)
}

/// Its clock runs from when it was first `shown`.
pub fn call(
    tr: Localizer<'_>,
    View { tournament, entrants, .. }: &View,
    place: usize,
    shown: Moment,
) -> Screen {
    let (bracket, rules) = (&tournament.bracket, &tr.content.tournaments);
    let (names, title) =
        (bracket.sides(place).map(|it| seed_name(tr, entrants, it)), bout_name(tr, bracket, place));
    let screen = |tone, body| Screen::new(tone, format!("🏟️ {title}"), body);
    let BoutState::Called { since, ready, .. } = bracket.bouts[place].state else {
        let back = tr.button(Look::Plain, "🏟️", "button-tournament", Link::Tournament);
        return screen(Tone::Faded, state_lines(tr, tournament, entrants, place)).buttons([back]);
    };
    let players = names
        .iter()
        .zip(ready)
        .map(|(name, is_ready)| format!("{} {name}", if is_ready { "✅" } else { "⏳" }));
    let deadline = countdown(shown.max(since).plus_seconds(rules.ready_seconds.into()));
    let (hint, clock) = match ready {
        [true, true] => (say!(tr, "bout-channel-busy"), None),
        _ => (
            small_print(&say!(tr, "bout-ready-help")),
            Some(say!(tr, "bout-clock", when = deadline)),
        ),
    };
    Screen { clock, ..screen(Tone::Fight, paragraphs([lines(players), hint])) }
        .buttons([ready_button(tr, tournament.number, place)])
}

/// Who plays, and how it stands.
pub fn state_lines(
    tr: Localizer<'_>,
    tournament: &Tournament,
    entrants: &Entrants,
    place: usize,
) -> String {
    let bout = &tournament.bracket.bouts[place];
    let [first, second] = tournament.bracket.sides(place).map(|it| seed_name(tr, entrants, it));
    let (text, name, other) = match bout.state {
        BoutState::Done(side, decision) => {
            let text = match decision {
                Decision::Bye => "bout-won.bye",
                Decision::Fought => "bout-won",
                Decision::Energy => "bout-won.energy",
                Decision::Absence => "bout-won.absence",
                Decision::Withdrawal => "bout-won.withdrawal",
                Decision::Seeding => "bout-won.seeding",
            };
            if side == 0 { (text, first, second) } else { (text, second, first) }
        }
        _ if tournament.is_over() => return say!(tr, "tournament-cancelled.bout"),
        _ if bout.is_live() => ("bout-open.live", first, second),
        _ => ("bout-open", first, second),
    };
    say!(tr, text, name, other, channel = channel_link(bout.thread.unwrap_or(tournament.channel)))
}

/// The round being played, and from the quarter-finals on the whole of what is left.
pub fn drawing(
    tr: Localizer<'_>,
    View { tournament, entrants, .. }: &View,
) -> Option<BracketDrawing> {
    let bracket = Some(&tournament.bracket)
        .filter(|_| matches!(tournament.phase, TournamentPhase::Running | TournamentPhase::Won))?;
    let (current, tree) = (bracket.current_round(), bracket.bouts.len().saturating_sub(TREE));
    let shown = if current.start < tree { current } else { tree..bracket.bouts.len() };
    let name = |place: usize, side: usize| {
        let (seed, state) = (bracket.sides(place)[side], bracket.bouts[place].state);
        let name = seed.map_or(String::new(), |seed| {
            let name = entrants.of_seed(seed).map_or("", |it| &it.name);
            legible_or(name, say!(tr, "bracket-seed", seed = seed + 1))
        });
        BracketName {
            name,
            has_won: if let BoutState::Done(won, _) = state { Some(won == side) } else { None },
        }
    };
    let places: Vec<_> = shown.collect();
    let rounds = places.chunk_by(|a, b| bracket.round(*a) == bracket.round(*b));
    let rounds = rounds
        .map(|round| round.iter().map(|place| [0, 1].map(|side| name(*place, side))).collect());
    let alternative = say!(tr, "bracket-alternative", round = round_name(tr, bracket, places[0]));
    Some(BracketDrawing { rounds: rounds.collect(), alternative })
}

fn enter_button(tr: Localizer<'_>, number: u32) -> Button {
    tr.button(Look::Go, "🙋", "button-enter", TournamentPress::Enter(number))
}

fn leave_button(tr: Localizer<'_>, number: u32) -> Button {
    tr.button(Look::Plain, "", "button-leave", TournamentPress::AskToLeave(number))
}

fn ready_button(tr: Localizer<'_>, number: u32, place: usize) -> Button {
    tr.button(Look::Go, "✅", "button-ready", TournamentPress::Ready(number, place))
}

/// It asks first if players were told to come later.
pub fn launch_button(tr: Localizer<'_>, tournament: &Tournament) -> Button {
    let give = match tournament.starts_at {
        Some(_) => TournamentPress::AskOrder,
        None => TournamentPress::GiveOrder,
    };
    tr.button(Look::Go, "", "button-launch", give(tournament.number, Order::Launch))
}

pub fn bouts_button(tr: Localizer<'_>, number: u32) -> Button {
    tr.button(Look::Plain, "", "button-bouts", TournamentPress::Bouts(number, 0))
}
