//! What an admin reads back.

use super::text::{bold_name, channel_link, countdown, escape, mention};
use super::{Ability, Screen, Tone, Words, say};
use crate::game::Done;
use crate::store::JournalEntry;
use crate::store::formats::{AdminAction, Setting, Settings};
use crate::units::{ChannelId, Currency};

impl Words<'_> {
    pub fn done(self, Done { name, deed, ranks_lost }: &Done) -> Screen {
        let name = bold_name(name);
        let mut lines = vec![match deed {
            AdminAction::Level { from, to } => {
                say!(self, "admin-level-set", name = name, from = from.0, to = to.0)
            }
            AdminAction::Skill { skill, from, to } => {
                say!(
                    self,
                    "admin-skill-set",
                    name = name,
                    skill = self.name(&format!("skill-{skill}")),
                    from = from.0,
                    to = to.0
                )
            }
            AdminAction::Grant { currency, amount, balance, .. } => {
                let (change, balance) =
                    (self.change(*currency, *amount), self.sum(*currency, *balance));
                say!(self, "admin-granted", name = name, change = change, balance = balance)
            }
            other => self.deed(other),
        }];
        if matches!(deed, AdminAction::Grant { asked, amount, .. } if asked != amount) {
            lines.push(say!(self, "admin-granted-less"));
        }
        lines.extend(
            (*ranks_lost > 0).then(|| say!(self, "admin-points-refunded", count = *ranks_lost)),
        );
        Screen::note(Tone::Success, lines.join("\n"))
    }

    pub fn freed(self, name: &str) -> Screen {
        Screen::note(Tone::Success, say!(self, "admin-freed", name = bold_name(name)))
    }

    pub fn settings(self, settings: &Settings) -> Screen {
        let channels = match &settings.channels[..] {
            [] => self.setting(&Setting::AllChannels),
            listed => self.setting_line("setting-channels", channel_list(listed)),
        };
        let others = [
            Setting::Language(settings.language),
            Setting::TimeZone(settings.time_zone.clone()),
            Setting::StartingLevel(settings.starting_level.0.into()),
            Setting::ExperienceRate(settings.experience_rate),
            Setting::GameMaster(settings.game_master),
            Setting::Announcements(settings.announcements),
        ];
        let lines: Vec<_> =
            others.iter().map(|setting| self.setting(setting)).chain([channels]).collect();
        Screen {
            footer: Some(say!(self, "settings-hint")),
            ..Screen::new(Tone::Calm, say!(self, "settings-title"), lines.join("\n"))
        }
    }

    /// Mentions in an embed show a name and notify nobody.
    pub fn journal(self, entries: &[JournalEntry]) -> Screen {
        let line = |entry: &JournalEntry| {
            let target =
                entry.target.map(|user| format!(" → {}", mention(user))).unwrap_or_default();
            format!(
                "{} · {}{target} · {}",
                countdown(entry.at),
                mention(entry.admin),
                self.deed(&entry.deed)
            )
        };
        let lines: Vec<_> = entries.iter().map(line).collect();
        let body = if lines.is_empty() { say!(self, "journal-empty") } else { lines.join("\n") };
        Screen::new(Tone::Calm, say!(self, "journal-title"), body)
    }

    pub fn diagnosis(self, lacking: &[Ability], is_game_channel: bool) -> Screen {
        let lack = |ability: &Ability| match ability {
            Ability::View => say!(self, "diagnosis-view"),
            Ability::Send => say!(self, "diagnosis-send"),
            Ability::Embed => say!(self, "diagnosis-embed"),
            Ability::Attach => say!(self, "diagnosis-attach"),
            Ability::React => say!(self, "diagnosis-react"),
            Ability::ReadHistory => say!(self, "diagnosis-history"),
        };
        let mut lines: Vec<_> = lacking.iter().map(lack).collect();
        lines
            .push(say!(self, if lacking.is_empty() { "diagnosis-fine" } else { "diagnosis-mend" }));
        lines.extend((!is_game_channel).then(|| say!(self, "diagnosis-closed")));
        let tone =
            if lacking.is_empty() && is_game_channel { Tone::Success } else { Tone::Warning };
        Screen::new(tone, say!(self, "diagnosis-title"), lines.join("\n\n"))
    }

    fn deed(self, deed: &AdminAction) -> String {
        match deed {
            AdminAction::Level { from, to } => say!(self, "deed-level", from = from.0, to = to.0),
            AdminAction::Skill { skill, from, to } => {
                say!(
                    self,
                    "deed-skill",
                    skill = self.name(&format!("skill-{skill}")),
                    from = from.0,
                    to = to.0
                )
            }
            AdminAction::Grant { currency, amount, .. } => self.change(*currency, *amount),
            AdminAction::Freed => say!(self, "deed-freed"),
            AdminAction::Setting(setting) => self.setting(setting),
            // Kept in the database, and left off the page.
            AdminAction::ReadSettings | AdminAction::ReadJournal | AdminAction::Diagnosed => {
                String::new()
            }
        }
    }

    fn change(self, currency: Currency, amount: i64) -> String {
        format!("{}{}", if amount >= 0 { "+" } else { "" }, self.sum(currency, amount))
    }

    fn setting(self, setting: &Setting) -> String {
        let none = || say!(self, "setting-none");
        let (name, value) = match setting {
            Setting::Language(language) => {
                ("setting-language", say!(self, &format!("language-{}", language.code())))
            }
            Setting::TimeZone(zone) => ("setting-time-zone", escape(zone)),
            Setting::StartingLevel(level) => ("setting-starting-level", level.to_string()),
            Setting::AddChannel(channel) => {
                ("setting-channels", format!("+ {}", channel_link(*channel)))
            }
            Setting::RemoveChannel(channel) => {
                ("setting-channels", format!("− {}", channel_link(*channel)))
            }
            Setting::AllChannels => ("setting-channels", say!(self, "setting-all")),
            Setting::Announcements(channel) => {
                ("setting-announcements", channel.map_or_else(none, channel_link))
            }
            Setting::ExperienceRate(rate) => ("setting-experience-rate", self.percent(*rate)),
            Setting::GameMaster(role) => {
                ("setting-role", role.map_or_else(none, |role| format!("<@&{role}>")))
            }
        };
        self.setting_line(name, value)
    }

    fn setting_line(self, name: &str, value: String) -> String {
        say!(self, "setting-line", name = say!(self, name), value = value)
    }
}

pub(super) fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().copied().map(channel_link).collect::<Vec<_>>().join(", ")
}
