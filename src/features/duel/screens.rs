//! The kinds of duel, and what is said around a challenge. The challenge itself is its match's board.

use super::{DuelPress, DuelRefusal};
use crate::game::Refusal;
use crate::matches::{DuelFormat, DuelMode};
use crate::player::Character;
use crate::ui::markdown::{countdown, lines, paragraphs};
use crate::ui::{Link, Localizer, Look, Screen, Tone, say};
use crate::units::{Difficulty, Moment};

/// A first duel is one that needs nobody online.
pub fn kinds(tr: Localizer<'_>, character: &Character, now: Moment) -> Screen {
    let may_duel = character.level >= tr.content.duels.min_level;
    let is_first = character.record == Default::default();
    let is_fit = character.hunting.wounded_until.is_none_or(|until| until <= now)
        && character.fit_at(tr.content) <= now;
    let practice = |level| Link::Practice(None, level);
    let ways = [
        (may_duel && is_fit && !is_first, "📯", "duels-challenge", Link::Duel),
        (may_duel && is_fit, "👻", "duels-arena", Link::Ghost),
        (
            true,
            "🤖",
            "duels-practice",
            practice(if is_first { Difficulty::Easy } else { Difficulty::Medium }),
        ),
    ];
    let advised = ways.iter().position(|(is_advised, ..)| *is_advised);
    let open = ways.into_iter().enumerate().skip(if may_duel { 0 } else { 2 });
    let (told, buttons): (Vec<_>, Vec<_>) = open
        .map(|(at, (_, icon, text, link))| {
            let look = if advised == Some(at) { Look::Go } else { Look::Plain };
            (
                format!("{icon} {}", say!(tr, text)),
                tr.button(look, icon, &format!("{text}.button"), link),
            )
        })
        .unzip();

    let friendlies = [
        ("🤝", "duels-friendly", DuelMode::Friendly, false),
        ("⚖️", "duels-levelled", DuelMode::Levelled, false),
        ("📜", "duels-integral", DuelMode::Integral, false),
        ("🏰", "duels-field", DuelMode::Friendly, true),
    ];
    let friendlies =
        friendlies.into_iter().filter(|_| may_duel).map(|(icon, text, mode, on_field)| {
            let choice = tr.choice(icon, text, DuelPress::Offer(DuelFormat { mode, on_field }));
            choice.described(say!(tr, &format!("{text}.help")))
        });
    let practices =
        [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)]
            .map(|(name, level)| {
                tr.choice("🤖", &format!("duels-practice.{name}"), practice(level))
            });
    Screen::new(
        Tone::Calm,
        say!(tr, "duels-title"),
        paragraphs([readiness(tr, character, now), lines(told)]),
    )
    .menu(say!(tr, "menu-duels"), friendlies.chain(practices).collect())
    .buttons(buttons)
}

/// Whether a ranked duel can be fought now, and how well.
pub fn readiness(tr: Localizer<'_>, character: &Character, now: Moment) -> String {
    let (needed, share) = (tr.content.duels.min_level, character.energy_share(tr.content, now));
    match character.hunting.wounded_until.filter(|until| now < *until) {
        _ if character.level < needed => say!(tr, "duels-locked", level = needed.0),
        Some(until) => say!(tr, "profile-wounded", when = countdown(until)),
        None if now < character.fit_at(tr.content) => {
            say!(tr, "duels-too-tired", when = countdown(character.fit_at(tr.content)))
        }
        None if share >= 1.0 => say!(tr, "duels-rested"),
        None => say!(
            tr,
            "duels-tired",
            share = (share * 100.0).floor() / 100.0,
            when = countdown(character.rested_at)
        ),
    }
}

pub fn rematch_met(tr: Localizer<'_>) -> Screen {
    Screen::note(Tone::Success, say!(tr, "rematch-met"))
}

impl Refusal for DuelRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::SelfChallenge => say!(tr, "refusal-self-challenge"),
            Self::OwnChallenge => say!(tr, "refusal-own-challenge"),
            Self::NotInvited => say!(tr, "refusal-not-invited"),
            Self::ChannelBusy => say!(tr, "refusal-channel-busy"),
            Self::LevelledAndIntegral => say!(tr, "refusal-levelled-and-integral"),
            Self::RivalGone => say!(tr, "refusal-rival-gone"),
        }
    }
}
