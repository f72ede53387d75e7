//! What is said around a challenge. The challenge itself is its match's board.

use super::DuelRefusal;
use crate::engine::{Fight, Seat};
use crate::game::Refusal;
use crate::matches::Match;
use crate::ui::markdown::mention;
use crate::ui::{Localizer, Screen, Tone, say};

pub fn rematch_met(tr: Localizer<'_>) -> Screen {
    Screen::note(Tone::Success, say!(tr, "rematch-met"))
}

pub fn duel_begins(tr: Localizer<'_>, board: &Match) -> String {
    let first = board.fight.as_ref().and_then(Fight::actor).unwrap_or(Seat(0));
    let [first, second] = [first, Seat(1 - first.0)].map(|seat| mention(board.spec.at(seat).user));
    say!(tr, "ping-begins", first, second)
}

impl Refusal for DuelRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::SelfChallenge => say!(tr, "refusal-self-challenge"),
            Self::OwnChallenge => say!(tr, "refusal-own-challenge"),
            Self::NotInvited => say!(tr, "refusal-not-invited"),
            Self::ChannelBusy => say!(tr, "refusal-channel-busy"),
            Self::RivalGone => say!(tr, "refusal-rival-gone"),
        }
    }
}
