//! A challenge on its message: open, or come to nothing.

use super::text::{bold_name, countdown};
use super::{Button, Press, Screen, Style, Tone, Words, say};
use crate::engine::Seat;
use crate::game::Board;
use crate::store::formats::{Difficulty, Mode, Participant, Terms};
use crate::units::Level;
use crate::world::glory;

impl Words<'_> {
    pub(super) fn open_challenge(self, board: &Board) -> Screen {
        let (terms, id) = (&board.terms, board.receipt.fight);
        let host = bold_name(&terms.host.name);
        let call = match &terms.guest {
            Some(guest) => {
                say!(self, "challenge-aimed", host = host, guest = bold_name(&guest.name))
            }
            None => say!(self, "challenge-open", host = host),
        };
        let cards: Vec<_> = terms.entrants().map(|entrant| self.entrant_card(entrant)).collect();
        let mut parts = vec![call, cards.join("\n")];
        parts.extend(self.arena_line(terms));
        parts.push(self.stakes(terms));
        let tired = |entrant: &&Participant| entrant.energy_share < self.content.duels.low_energy;
        if terms.mode == Mode::Ranked {
            parts.extend(terms.entrants().filter(tired).map(|entrant| {
                let share = (entrant.energy_share * 100.0).floor() / 100.0;
                say!(self, "challenge-tired", name = bold_name(&entrant.name), share = share)
            }));
        }
        Screen {
            clock: Some(say!(self, "challenge-clock", when = countdown(board.deadline))),
            ping: terms.guest.as_ref().map(|guest| guest.user),
            ..Screen::new(Tone::Fight, self.mode_title(terms), parts.join("\n\n"))
        }
        .buttons([
            Button::new(Style::Go, "✅", say!(self, "button-accept"), Press::Accept(id)),
            Button::new(Style::Plain, "✖️", say!(self, "button-decline"), Press::Decline(id)),
        ])
    }

    pub(super) fn dropped(self, terms: &Terms, text: &str) -> Screen {
        let guest = self.fighter_names(terms).into_iter().nth(1).unwrap_or_default();
        let body = say!(self, text, host = bold_name(&terms.host.name), guest = guest);
        Screen::new(Tone::Faded, self.mode_title(terms), body)
    }

    pub(super) fn mode_title(self, terms: &Terms) -> String {
        match terms.mode {
            _ if terms.on_field => say!(self, "mode-field"),
            Mode::Ranked => say!(self, "mode-ranked"),
            Mode::Friendly | Mode::Hunt | Mode::Party => say!(self, "mode-friendly"),
            Mode::Levelled => say!(self, "mode-levelled"),
            Mode::Ghost => say!(self, "mode-ghost"),
            Mode::Practice => {
                match terms.computer.as_ref().map(|it| it.strength).unwrap_or_default() {
                    Difficulty::Easy => say!(self, "mode-practice.easy"),
                    Difficulty::Medium => say!(self, "mode-practice"),
                    Difficulty::Hard => say!(self, "mode-practice.hard"),
                }
            }
        }
    }

    fn stakes(self, terms: &Terms) -> String {
        let duels = &self.content.duels;
        let mode = match terms.mode {
            Mode::Ranked => say!(self, "mode-ranked.stakes"),
            Mode::Levelled => say!(self, "mode-levelled.stakes"),
            _ => say!(self, "mode-friendly.stakes"),
        };
        let pay = if terms.paid { say!(self, "stakes-paid") } else { self.unpaid(terms) };
        let limit = (terms.guest.is_none())
            .then(|| say!(self, "stakes-limit", count = duels.paid_per_pair));
        terms
            .on_field
            .then(|| say!(self, "mode-field.stakes"))
            .into_iter()
            .chain([mode, pay])
            .chain(limit)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(super) fn unpaid(self, terms: &Terms) -> String {
        let duels = &self.content.duels;
        let glory = if terms.mode == Mode::Ranked { duels.unpaid_win_glory } else { 0 };
        say!(self, "stakes-unpaid", count = duels.paid_per_pair, glory = glory)
    }

    fn entrant_card(self, entrant: &Participant) -> String {
        let league = &glory::league(&self.content.duels, entrant.glory).icon;
        let glory = self.number(entrant.glory as f64);
        format!("{} · {league} {glory} ✨", self.entrant_line(entrant, entrant.level))
    }

    pub(super) fn seat_line(self, terms: &Terms, seat: Seat, level: Level) -> String {
        let name = self.fighter_names(terms).into_iter().nth(seat.index()).unwrap_or_default();
        self.named_line(name, terms.at(seat), level)
    }

    pub(super) fn entrant_line(self, entrant: &Participant, level: Level) -> String {
        self.named_line(bold_name(&entrant.name), entrant, level)
    }

    fn named_line(self, name: String, entrant: &Participant, level: Level) -> String {
        let class = self.content.classes.find(&entrant.class);
        say!(
            self,
            "entrant",
            icon = class.map_or("▫️", |class| &self.content.classes[class].icon),
            name = name,
            class = self.name(&format!("class-{}", entrant.class)),
            level = level.0,
        )
    }
}
