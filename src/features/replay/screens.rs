//! A player's recent fights, and one of them read again.

use super::{FIGHTS_A_PAGE, FightList, Replay, ReplayGone, ReplayPress};
use crate::engine::Seat;
use crate::game::Refusal;
use crate::matches::screens::{
    fates, fight_title, fighter_icon, fighter_names, floor_result, glory_reckoning, raid_result,
    settlement_text, story,
};
use crate::matches::{Ending, HuntEnd, Match, MatchPress, Span, Stage, Verdict};
use crate::ui::markdown::{
    GAUGE_CELLS, countdown, energy_gauge, joined, lines, paragraphs, small_print, unmarked,
};
use crate::ui::{
    Button, Choice, Link, Localizer, Look, MOST_CHOICES, Screen, Tone, page_buttons, phone, say,
    show_off_button,
};
use crate::units::UserId;

pub(super) fn list(tr: Localizer<'_>, list: &FightList, reader: UserId) -> Screen {
    let (&FightList { are_hunts, page, pages, .. }, kept) = (list, &tr.content.seasons.kept_days);
    let entry = |(number, past): (usize, &Match)| {
        let (seat, names) =
            (past.spec.seat_of(reader).unwrap_or(Seat(0)), fighter_names(tr, &past.spec));
        let rival = if are_hunts { names.last() } else { names.get(seat.index() ^ 1) };
        let (icon, rival) = (result_icon(past, seat), rival.map_or("", String::as_str));
        let choice = Choice::new(
            icon,
            format!("{number}. {}", unmarked(rival)),
            Link::ReplayTurn(past.id, 0),
        );
        let line = say!(tr, "replays-line", number, icon, rival, when = countdown(past.changed_at));
        (line, choice.described(fight_title(tr, &past.spec)))
    };
    let (told, choices): (Vec<_>, Vec<_>) =
        (page * FIGHTS_A_PAGE + 1..).zip(&list.fights).map(entry).unzip();
    let body = paragraphs([
        if told.is_empty() { say!(tr, "replays-empty") } else { lines(told) },
        small_print(&say!(tr, "replays-footer", duels = kept.duels, others = kept.other_fights)),
    ]);
    let (title, press, other): (_, fn(u16) -> ReplayPress, _) = match are_hunts {
        true => ("replays-hunts", ReplayPress::PastHunts, tab(tr, false)),
        false => ("replays-duels", ReplayPress::PastDuels, tab(tr, true)),
    };
    let title = joined(
        [
            Some(format!("📼 {}", say!(tr, title))),
            (pages > 1).then(|| format!("{}/{pages}", page + 1)),
        ],
        " · ",
    );
    Screen::new(Tone::Calm, title, body)
        .menu(say!(tr, "menu-replays"), choices)
        .buttons(page_buttons(tr, (page, pages), |to| press(to as u16)))
        .buttons([other.looking(Look::Main)])
}

fn tab(tr: Localizer<'_>, are_hunts: bool) -> Button {
    match are_hunts {
        true => tr.button(Look::Plain, "🏹", "replays-hunts", ReplayPress::PastHunts(0)),
        false => tr.button(Look::Plain, "⚔️", "replays-duels", ReplayPress::PastDuels(0)),
    }
}

fn result_icon(past: &Match, seat: Seat) -> &'static str {
    match &past.stage {
        Stage::Ended(Ending::Settled(it)) => match it.verdict {
            Verdict::Won(winner) if winner == seat => "🏆",
            Verdict::Won(_) => "💀",
            _ => "🤝",
        },
        Stage::Ended(Ending::Hunted(ends)) => match ends.get(seat.index()) {
            Some(end) if end.is_victory() => "🏆",
            Some(HuntEnd::Died { .. }) => "💀",
            _ => "🏃",
        },
        Stage::Ended(Ending::Floor(Some(_))) => "🏆",
        Stage::Ended(Ending::Floor(None)) => "💀",
        Stage::Ended(Ending::Raided(_)) => "🚩",
        _ => "▫️",
    }
}

pub(super) fn summary(tr: Localizer<'_>, Replay { of, turns }: &Replay, reader: UserId) -> Screen {
    let (spec, names) = (&of.spec, fighter_names(tr, &of.spec));
    let (own, others) = names.split_at(if spec.is_hunt() { spec.players().count() } else { 1 });
    let sides = say!(tr, "replay-sides", own = own.join(", "), others = others.join(", "));
    let end = match &of.stage {
        Stage::Ended(Ending::Settled(it)) => {
            lines([settlement_text(tr, spec, it), small_print(&glory_reckoning(tr, spec, it))])
        }
        Stage::Ended(Ending::Hunted(ends)) => fates(tr, spec, ends),
        Stage::Ended(Ending::Floor(cleared)) => floor_result(tr, cleared.as_ref()),
        Stage::Ended(Ending::Raided(end)) => raid_result(tr, spec, end),
        _ => String::new(),
    };
    let title = say!(tr, "replay-title", fight = fight_title(tr, spec), turns = turns.len());
    let show_off = spec.seat_of(reader).map(|_| show_off_button(tr, Link::ShowFight(of.id)));
    let first = tr.button(Look::Go, "▶️", "button-turn-by-turn", Link::ReplayTurn(of.id, 1));
    Screen::new(Tone::Calm, title, lines([sides, end]))
        .buttons([first].into_iter().chain(show_off))
        .buttons([tab(tr, spec.is_hunt())])
}

/// From 1.
pub(super) fn turn(tr: Localizer<'_>, Replay { of, turns }: &Replay, turn: usize) -> Screen {
    let (spec, passage, last) = (&of.spec, &turns[turn - 1], turns.len());
    let seats =
        (0..).map(Seat).zip(fighter_names(tr, spec)).zip(passage.energies.iter().zip(&spec.gauges));
    let gauges = seats.map(|((seat, name), (energy, (_, full)))| {
        let gauge = energy_gauge(energy.share_of(*full), GAUGE_CELLS / 2);
        format!("{gauge} {} {name} {}", fighter_icon(tr, spec, seat), tr.number(energy.as_f64()))
    });
    let link = |turn: usize| Link::ReplayTurn(of.id, turn as u16);
    let entry = |turn| Choice::new("▶️", say!(tr, "replay-turn", turn, last), link(turn));
    let entries = (1..=last).step_by(last.div_ceil(MOST_CHOICES)).map(entry);
    let why = MatchPress::ExplainPage(of.id, Span::Turn(turn as u16), 0);
    let body = paragraphs([story(tr, spec, passage, phone::LINES), lines(gauges)]);
    Screen::new(Tone::Calm, say!(tr, "replay-turn", turn, last), body)
        .buttons(page_buttons(tr, (turn - 1, last), |to| link(to + 1)))
        .menu(say!(tr, "menu-turns"), entries.collect())
        .buttons([
            tr.button(Look::Plain, "", "button-why", why),
            tr.button(Look::Plain, "", "button-summary", link(0)),
        ])
}

impl Refusal for ReplayGone {
    fn text(&self, tr: Localizer<'_>) -> String {
        say!(tr, "refusal-replay-gone")
    }
}
