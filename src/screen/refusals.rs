//! Refusals in words. Each says what to do instead.

use super::admin::channel_list;
use super::text::{bold_name, channel_link, countdown};
use super::{Screen, Tone, Words, say};
use crate::character::{BonusRefusal, GearRefusal};
use crate::game::{Refusal, Whom};

impl Words<'_> {
    pub fn refusal(self, refusal: &Refusal) -> Screen {
        Screen::note(Tone::Warning, self.refusal_text(refusal))
    }

    /// For a fault of the bot's own. The cause goes to the log, never to the player.
    pub fn trouble(self) -> Screen {
        Screen::note(Tone::Warning, say!(self, "trouble"))
    }

    pub fn too_fast(self) -> Screen {
        Screen::note(Tone::Warning, say!(self, "too-fast"))
    }

    pub fn servers_only(self) -> Screen {
        Screen::note(Tone::Warning, say!(self, "servers-only"))
    }

    pub fn refusal_text(self, refusal: &Refusal) -> String {
        let duels = &self.content.duels;
        match refusal {
            Refusal::Bot => say!(self, "refusal-bot"),
            Refusal::NoCharacter { name } => {
                say!(self, "refusal-no-character", name = bold_name(name))
            }
            Refusal::UnknownClass { typed } => {
                say!(
                    self,
                    "refusal-unknown-class",
                    typed = bold_name(typed),
                    classes = self.class_lookup().names()
                )
            }
            Refusal::Bonus(BonusRefusal::Locked { needed, level }) => {
                say!(self, "refusal-bonus-locked", needed = needed.0, level = level.0)
            }
            Refusal::Bonus(BonusRefusal::SlotsFull) => {
                say!(self, "refusal-slots-full", slots = self.content.training.active_bonuses)
            }
            Refusal::UnknownSkill { typed } => {
                say!(
                    self,
                    "refusal-unknown-skill",
                    typed = bold_name(typed),
                    skills = self.skill_lookup().names()
                )
            }
            Refusal::ClassChangedToday { until } => {
                say!(self, "refusal-class-changed", when = countdown(*until))
            }
            Refusal::Fighting { whom, channel } => {
                let (text, name) = about("refusal-fighting", whom);
                say!(self, &text, name = name, channel = channel_link(*channel))
            }
            Refusal::LevelTooLow { whom, level } => {
                let (text, name) = about("refusal-level", whom);
                say!(self, &text, name = name, level = level.0, needed = duels.min_level.0)
            }
            Refusal::Exhausted { whom } => {
                let (text, name) = about("refusal-exhausted", whom);
                say!(self, &text, name = name, minutes = duels.refill_minutes)
            }
            Refusal::Hunting { whom } => {
                let (text, name) = about("refusal-hunting", whom);
                say!(self, &text, name = name)
            }
            Refusal::Sparring { whom } => {
                let (text, name) = about("refusal-sparring", whom);
                say!(self, &text, name = name)
            }
            Refusal::NoGhost => say!(self, "refusal-no-ghost", level = duels.min_level.0),
            Refusal::RivalGone => say!(self, "refusal-rival-gone"),
            Refusal::ReplayGone => say!(self, "refusal-replay-gone"),
            Refusal::Wounded { whom, until } => {
                let (text, name) = about("refusal-wounded", whom);
                say!(self, &text, name = name, when = countdown(*until))
            }
            Refusal::UnknownZone { typed } => say!(
                self,
                "refusal-unknown-zone",
                typed = bold_name(typed),
                zones = self.zone_lookup().names()
            ),
            Refusal::ZoneLocked { needed } => say!(self, "refusal-zone-locked", needed = needed.0),
            Refusal::PartyFull => say!(self, "refusal-party-full"),
            Refusal::HostOnly => say!(self, "refusal-host-only"),
            Refusal::Gear(GearRefusal::Missing) => say!(self, "refusal-no-such-piece"),
            Refusal::Gear(GearRefusal::Worn) => say!(self, "refusal-piece-worn"),
            Refusal::Gear(GearRefusal::Locked { needed }) => {
                say!(self, "refusal-piece-locked", needed = needed.0)
            }
            Refusal::SelfChallenge => say!(self, "refusal-self-challenge"),
            Refusal::ChannelBusy => say!(self, "refusal-channel-busy"),
            Refusal::ChallengeClosed => say!(self, "refusal-challenge-closed"),
            Refusal::OwnChallenge => say!(self, "refusal-own-challenge"),
            Refusal::NotInvited => say!(self, "refusal-not-invited"),
            Refusal::NotYours => say!(self, "refusal-not-yours"),
            Refusal::NotYourTurn => say!(self, "refusal-not-your-turn"),
            Refusal::TurnPassed => say!(self, "refusal-turn-passed"),
            Refusal::FightOver => say!(self, "refusal-fight-over"),
            Refusal::Barred(hindrance) => self.hindrance(*hindrance),
            Refusal::NoHitYet => say!(self, "refusal-no-hit-yet"),
            Refusal::UnknownButton => say!(self, "refusal-unknown-button"),
            Refusal::NotAdmin => say!(self, "refusal-not-admin"),
            Refusal::ManagersOnly => say!(self, "refusal-managers-only"),
            Refusal::Amount { limit } => say!(self, "refusal-amount", limit = *limit),
            Refusal::NotFighting { name } => {
                say!(self, "refusal-not-fighting", name = bold_name(name))
            }
            Refusal::UnknownTimeZone { typed } => {
                say!(self, "refusal-time-zone", typed = bold_name(typed))
            }
            Refusal::TooManyChannels { limit } => {
                say!(self, "refusal-too-many-channels", limit = *limit)
            }
            Refusal::EveryoneRole => say!(self, "refusal-everyone-role"),
            Refusal::WrongChannel { allowed } => {
                say!(self, "refusal-wrong-channel", channels = channel_list(allowed))
            }
            Refusal::Talent(bar) => self.bar(*bar),
            Refusal::NothingToReset => say!(self, "refusal-nothing-to-reset"),
            Refusal::Outdated => say!(self, "refusal-outdated"),
            Refusal::TooPoor { currency, price, balance } => {
                say!(
                    self,
                    "refusal-too-poor",
                    price = self.sum(*currency, *price),
                    balance = self.sum(*currency, *balance)
                )
            }
            Refusal::OutOfRange { low, high } => {
                say!(self, "refusal-out-of-range", low = *low, high = *high)
            }
        }
    }
}

/// A text speaks to the caller; its `.other` attribute speaks of someone else.
fn about(text: &str, whom: &Whom) -> (String, String) {
    match whom {
        Whom::You => (text.to_owned(), String::new()),
        Whom::Other(name) => (format!("{text}.other"), bold_name(name)),
    }
}
