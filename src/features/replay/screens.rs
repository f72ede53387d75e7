//! A player's recent fights, and one of them read again.

use super::{Replay, ReplayGone, ReplayPress};
use crate::game::Refusal;
use crate::matches::screens::{
    breakdown, fate, fighter_names, mode_title, settlement_text, story, zone_title,
};
use crate::matches::{Ending, HuntEnd, Match, MatchSpec, Stage, Verdict};
use crate::ui::markdown::{countdown, cut, energy_gauge, unmarked};
use crate::ui::picture::{CurveDrawing, can_write};
use crate::ui::{Button, Choice, Link, Localizer, Look, Screen, Tone, hunt_button, say};
use crate::units::UserId;

const MENU_ENTRIES: usize = 25;

/// What a turn's page may spend on breakdowns, beside its gauges and its story.
const BREAKDOWN_ROOM: usize = 3400;

pub fn recent_fights(tr: Localizer<'_>, fights: &[Match], reader: UserId) -> Screen {
    let title = say!(tr, "replays-title");
    if fights.is_empty() {
        return Screen::new(Tone::Calm, title, say!(tr, "replays-empty"))
            .buttons([hunt_button(tr)]);
    }
    let (mut lines, mut choices) = (Vec::new(), Vec::new());
    for (number, row) in (1..).zip(fights) {
        let (seat, names) =
            (row.spec.seat_of(reader).map_or(0, |seat| seat.index()), fighter_names(tr, &row.spec));
        let icon = match &row.stage {
            Stage::Ended(Ending::Settled(it)) => match it.verdict {
                Verdict::Won(winner) if winner.index() == seat => "🏆",
                Verdict::Won(_) => "💀",
                _ => "🤝",
            },
            Stage::Ended(Ending::Hunted(ends)) => match ends.get(seat) {
                Some(HuntEnd::Won { .. }) => "🏆",
                Some(HuntEnd::Died { .. }) => "💀",
                _ => "🏃",
            },
            _ => "▫️",
        };
        let rival = if row.spec.is_hunt() { names.last() } else { names.get(seat ^ 1) };
        let rival = rival.map_or("", String::as_str);
        lines.push(say!(tr, "replays-line", number, icon, rival, when = countdown(row.changed_at)));
        let (label, description) =
            (format!("{number}. {}", unmarked(rival)), fight_title(tr, &row.spec));
        choices.push(
            Choice::new(icon, label, ReplayPress::ReplayTurn(row.id, 0)).described(description),
        );
    }
    let kept = &tr.content.seasons.kept_days;
    let footer = Some(say!(tr, "replays-footer", duels = kept.duels, others = kept.other_fights));
    Screen { footer, ..Screen::new(Tone::Calm, title, lines.join("\n")) }
        .menu(say!(tr, "menu-replays"), choices)
}

/// Turn 0 is the summary, with a drawing if the fight had two fighters.
pub(super) fn replay(
    tr: Localizer<'_>,
    replay: &Replay,
    turn: usize,
) -> (Screen, Option<CurveDrawing>) {
    let (last, id) = (replay.turns.len(), replay.id);
    let turn = turn.min(last);
    let screen = if turn == 0 { replay_summary(tr, replay) } else { replay_turn(tr, replay, turn) };
    let step = |icon, text, to: usize| {
        tr.button(Look::Plain, icon, text, ReplayPress::ReplayTurn(id, to as u16))
    };
    let steps = [
        (turn > 0).then(|| step("⬅️", "button-previous", turn - 1)),
        (turn < last).then(|| Button {
            style: Look::Main,
            ..step("➡️", if turn == 0 { "button-turn-by-turn" } else { "button-next" }, turn + 1)
        }),
        Some(tr.button(Look::Plain, "📼", "button-replays", Link::Replays)),
    ];
    let entry = |turn: usize| {
        Choice::new(
            "▶️",
            say!(tr, "replay-turn", turn, last),
            ReplayPress::ReplayTurn(id, turn as u16),
        )
    };
    let entries = (1..=last).step_by(last.div_ceil(MENU_ENTRIES).max(1)).map(entry);
    let screen =
        screen.buttons(steps.into_iter().flatten()).menu(say!(tr, "menu-turns"), entries.collect());
    (screen, curves(tr, replay).filter(|_| turn == 0))
}

fn fight_title(tr: Localizer<'_>, spec: &MatchSpec) -> String {
    spec.encounter()
        .map_or_else(|| mode_title(tr, spec), |encounter| zone_title(tr, &encounter.zone))
}

fn replay_summary(tr: Localizer<'_>, replay: &Replay) -> Screen {
    let (spec, last) = (&replay.spec, replay.turns.len());
    let end = match &replay.ending {
        Ending::Settled(settlement) => settlement_text(tr, spec, settlement),
        Ending::Hunted(ends) => spec
            .players()
            .zip(ends)
            .map(|(player, end)| fate(tr, player, end))
            .collect::<Vec<_>>()
            .join("\n\n"),
        _ => String::new(),
    };
    let title = say!(tr, "replay-title", fight = fight_title(tr, spec), turns = last);
    Screen::new(Tone::Calm, title, format!("{}\n\n{end}", replay_gauges(tr, replay, last)))
}

fn replay_turn(tr: Localizer<'_>, replay: &Replay, turn: usize) -> Screen {
    let (spec, events) = (&replay.spec, &replay.turns[turn - 1].events);
    let story = story(tr, events, spec, 1).unwrap_or_default();
    let title = say!(tr, "replay-turn", turn, last = replay.turns.len());
    let mut screen =
        Screen::new(Tone::Calm, title, format!("{}\n\n{story}", replay_gauges(tr, replay, turn)));
    let mut room = BREAKDOWN_ROOM;
    for (heading, steps) in events.iter().filter_map(|event| breakdown(tr, spec, event)) {
        let steps = cut(&steps.join("\n"), 1024);
        let Some(left) =
            room.checked_sub(heading.encode_utf16().chain(steps.encode_utf16()).count())
        else {
            break;
        };
        (room, screen) = (left, screen.field(heading, steps));
    }
    screen
}

/// As they stand once `turn` is over.
fn replay_gauges(tr: Localizer<'_>, replay: &Replay, turn: usize) -> String {
    let energies =
        turn.checked_sub(1).and_then(|it| replay.turns.get(it)).map_or(&[][..], |it| &it.energies);
    let seats = fighter_names(tr, &replay.spec).into_iter().zip(energies).zip(&replay.spec.gauges);
    let lines = seats.map(|((name, energy), (_, full))| {
        format!("{name}\n{} {}", energy_gauge(energy.share_of(*full)), tr.number(energy.as_f64()))
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn curves(tr: Localizer<'_>, replay: &Replay) -> Option<CurveDrawing> {
    let (gauges, names): ([_; 2], _) =
        (replay.spec.gauges[..].try_into().ok()?, fighter_names(tr, &replay.spec));
    let curve = |seat: usize| {
        let (start, full) = gauges[seat];
        let energies =
            std::iter::once(start).chain(replay.turns.iter().map(|turn| turn.energies[seat]));
        // The picture's font has Latin letters only.
        let name = names.get(seat).map(|name| unmarked(name)).unwrap_or_default();
        let name = if can_write(&name) { name } else { deunicode::deunicode(&name) };
        (name, energies.map(|energy| energy.share_of(full)).collect())
    };
    Some(CurveDrawing {
        curves: [0, 1].map(curve),
        levels: [0.0, 0.5, 1.0].map(|it| tr.percent(it)),
        axis: say!(tr, "replay-axis"),
    })
}

impl Refusal for ReplayGone {
    fn text(&self, tr: Localizer<'_>) -> String {
        say!(tr, "refusal-replay-gone")
    }
}
