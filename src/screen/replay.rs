//! A player's recent fights, and one of them read again.

use super::text::{countdown, energy_gauge, unmarked};
use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};
use crate::game::Replay;
use crate::picture::{CurveDrawing, can_write};
use crate::store::formats::{Ending, HuntEnd, Terms, Verdict};
use crate::store::{FightRow, Stage};
use crate::units::UserId;

const MENU_ENTRIES: usize = 25;
/// What a turn's page may spend on breakdowns, beside its gauges and its story.
const BREAKDOWN_ROOM: usize = 3400;

impl Words<'_> {
    pub fn recent_fights(self, fights: &[FightRow], reader: UserId) -> Screen {
        let title = say!(self, "replays-title");
        if fights.is_empty() {
            return Screen::new(Tone::Calm, title, say!(self, "replays-empty"))
                .buttons([self.hunt_button()]);
        }
        let (mut lines, mut choices) = (Vec::new(), Vec::new());
        for (number, row) in (1..).zip(fights) {
            let (seat, names) = (
                row.terms.seat_of(reader).map_or(0, |seat| seat.index()),
                self.fighter_names(&row.terms),
            );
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
            let rival = if row.terms.quarry.is_some() { names.last() } else { names.get(seat ^ 1) };
            let rival = rival.map_or("", String::as_str);
            lines.push(say!(
                self,
                "replays-line",
                number = number,
                icon = icon,
                rival = rival,
                when = countdown(row.changed_at)
            ));
            let (label, description) =
                (format!("{number}. {}", unmarked(rival)), self.fight_title(&row.terms));
            choices.push(Choice {
                icon: icon.to_owned(),
                label,
                description,
                press: Press::ReplayTurn(row.id, 0),
            });
        }
        let kept = &self.content.seasons.kept_days;
        let footer =
            Some(say!(self, "replays-footer", duels = kept.duels, others = kept.other_fights));
        Screen { footer, ..Screen::new(Tone::Calm, title, lines.join("\n")) }
            .menu(say!(self, "menu-replays"), choices)
    }

    /// Turn 0 is the summary, with a drawing if the fight had two fighters.
    pub fn replay(self, replay: &Replay, turn: usize) -> (Screen, Option<CurveDrawing>) {
        let (last, id) = (replay.turns.len(), replay.id);
        let turn = turn.min(last);
        let screen =
            if turn == 0 { self.replay_summary(replay) } else { self.replay_turn(replay, turn) };
        let step = |icon, text, to: usize| {
            Button::new(Style::Plain, icon, say!(self, text), Press::ReplayTurn(id, to as u16))
        };
        let steps = [
            (turn > 0).then(|| step("⬅️", "button-previous", turn - 1)),
            (turn < last).then(|| Button {
                style: Style::Main,
                ..step(
                    "➡️",
                    if turn == 0 { "button-turn-by-turn" } else { "button-next" },
                    turn + 1,
                )
            }),
            Some(Button::new(Style::Plain, "📼", say!(self, "button-replays"), Press::Replays)),
        ];
        let entry = |turn: usize| Choice {
            icon: "▶️".to_owned(),
            label: say!(self, "replay-turn", turn = turn, last = last),
            description: String::new(),
            press: Press::ReplayTurn(id, turn as u16),
        };
        let entries = (1..=last).step_by(last.div_ceil(MENU_ENTRIES).max(1)).map(entry);
        let screen = screen
            .buttons(steps.into_iter().flatten())
            .menu(say!(self, "menu-turns"), entries.collect());
        (screen, self.curves(replay).filter(|_| turn == 0))
    }

    pub(super) fn replay_button(self, id: crate::units::MatchId) -> Button {
        Button::new(Style::Plain, "📼", say!(self, "button-replay"), Press::Replay(id))
    }

    fn fight_title(self, terms: &Terms) -> String {
        terms
            .quarry
            .as_ref()
            .map_or_else(|| self.mode_title(terms), |quarry| self.zone_title(&quarry.zone))
    }

    fn replay_summary(self, replay: &Replay) -> Screen {
        let (terms, last) = (&replay.terms, replay.turns.len());
        let end = match &replay.ending {
            Ending::Settled(settlement) => self.settlement(terms, settlement),
            Ending::Hunted(ends) => terms
                .entrants()
                .zip(ends)
                .map(|(entrant, end)| self.fate(entrant, end))
                .collect::<Vec<_>>()
                .join("\n\n"),
            _ => String::new(),
        };
        let title = say!(self, "replay-title", fight = self.fight_title(terms), turns = last);
        Screen::new(Tone::Calm, title, format!("{}\n\n{end}", self.replay_gauges(replay, last)))
    }

    fn replay_turn(self, replay: &Replay, turn: usize) -> Screen {
        let (terms, events) = (&replay.terms, &replay.turns[turn - 1].events);
        let story = self.story(events, terms, 1).unwrap_or_default();
        let title = say!(self, "replay-turn", turn = turn, last = replay.turns.len());
        let mut screen = Screen::new(
            Tone::Calm,
            title,
            format!("{}\n\n{story}", self.replay_gauges(replay, turn)),
        );
        let mut room = BREAKDOWN_ROOM;
        for (heading, steps) in events.iter().filter_map(|event| self.breakdown(terms, event)) {
            let steps = super::text::cut(&steps.join("\n"), 1024);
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
    fn replay_gauges(self, replay: &Replay, turn: usize) -> String {
        let energies = turn
            .checked_sub(1)
            .and_then(|it| replay.turns.get(it))
            .map_or(&[][..], |it| &it.energies);
        let seats =
            self.fighter_names(&replay.terms).into_iter().zip(energies).zip(&replay.terms.gauges);
        let lines = seats.map(|((name, energy), (_, full))| {
            format!(
                "{name}\n{} {}",
                energy_gauge(energy.share_of(*full)),
                self.number(energy.as_f64())
            )
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn curves(self, replay: &Replay) -> Option<CurveDrawing> {
        let (gauges, names): ([_; 2], _) =
            (replay.terms.gauges[..].try_into().ok()?, self.fighter_names(&replay.terms));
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
            levels: [0.0, 0.5, 1.0].map(|it| self.percent(it)),
            axis: say!(self, "replay-axis"),
        })
    }
}
