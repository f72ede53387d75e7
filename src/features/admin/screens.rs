//! What an admin reads back.

use super::{AdminPress, AdminRefusal};
use crate::game::Caller;
use crate::game::journal::{AdminAction, JournalEntry, Setting, TournamentAction};
use crate::game::{Ability, Refusal, ServerSettings, System};
use crate::ui::describe::{honour_name, sum};
use crate::ui::markdown::{
    bold_name, channel_link, channel_list, countdown, escape, joined, mention, role_mention,
};
use crate::ui::{Localizer, Screen, Tone, page_buttons, say};
use crate::units::Currency;
use crate::world::time::time_zones;

pub fn done(tr: Localizer<'_>, name: &str, action: &AdminAction, ranks_lost: u32) -> Screen {
    let name = bold_name(name);
    let mut lines = vec![match action {
        AdminAction::Level { from, to } => {
            say!(tr, "admin-level-set", name, from = from.0, to = to.0)
        }
        AdminAction::Skill { skill, from, to } => {
            let skill = tr.name(&format!("skill-{skill}"));
            say!(tr, "admin-skill-set", name, skill, from = from.0, to = to.0)
        }
        AdminAction::Grant { currency, amount, balance, .. } => {
            let (change, balance) =
                (signed_sum(tr, *currency, *amount), sum(tr, *currency, *balance));
            say!(tr, "admin-granted", name, change, balance)
        }
        AdminAction::Item { .. } => {
            say!(tr, "admin-item-given", name, item = action_line(tr, action))
        }
        AdminAction::Barred(true) => say!(tr, "admin-barred", name),
        AdminAction::Barred(false) => say!(tr, "admin-unbarred", name),
        AdminAction::Reset => say!(tr, "admin-reset", name),
        other => action_line(tr, other),
    }];
    if matches!(action, AdminAction::Grant { asked, amount, .. } if asked != amount) {
        lines.push(say!(tr, "admin-granted-less"));
    }
    lines.extend((ranks_lost > 0).then(|| say!(tr, "admin-points-refunded", count = ranks_lost)));
    Screen::note(Tone::Success, lines.join("\n"))
}

pub fn freed(tr: Localizer<'_>, name: &str) -> Screen {
    Screen::note(Tone::Success, say!(tr, "admin-freed", name = bold_name(name)))
}

pub fn settings(tr: Localizer<'_>, settings: &ServerSettings) -> Screen {
    let channels = match &settings.channels[..] {
        [] => setting_text(tr, &Setting::AllChannels),
        listed => setting_line(tr, "setting-channels", channel_list(listed)),
    };
    let others = [
        Setting::Language(settings.language),
        Setting::TimeZone(settings.time_zone.clone()),
        Setting::StartingLevel(settings.starting_level.0.into()),
        Setting::ExperienceRate(settings.experience_rate),
        Setting::EliteChance(settings.elites.chance(tr.content)),
        Setting::EliteDistance(settings.elites.has_distance(tr.content)),
        Setting::LairElites(settings.elites.are_in_lairs()),
        Setting::Trails(settings.limits.trails),
        Setting::DiminishingReturns(settings.limits.diminishing_returns),
        Setting::GameMaster(settings.game_master),
        Setting::Announcements(settings.announcements),
    ];
    let systems = System::ALL.map(|it| setting_text(tr, &Setting::System(it, settings.is_on(it))));
    let others = others.iter().map(|setting| setting_text(tr, setting));
    let boost = settings
        .experience_until
        .map(|(end, _)| setting_line(tr, "setting-experience-end", countdown(end)));
    let lines: Vec<_> = others.chain(boost).chain([channels, systems.join(" · ")]).collect();
    Screen::new(
        Tone::Calm,
        say!(tr, "settings-title"),
        format!("{}\n\n{}", lines.join("\n"), say!(tr, "settings-hint")),
    )
}

/// Mentions in an embed show a name and notify nobody.
pub fn journal(tr: Localizer<'_>, entries: &[JournalEntry], page: (usize, usize)) -> Screen {
    let line = |entry: &JournalEntry| {
        let target =
            entry.target_id.map(|user| format!(" → {}", mention(user))).unwrap_or_default();
        let is_discord = matches!(entry.action.v1, AdminAction::RoleRefused { .. });
        format!(
            "{} · {}{target} · {}",
            countdown(entry.at),
            if is_discord { "⚠️".to_owned() } else { mention(entry.admin_id) },
            action_line(tr, &entry.action.v1)
        )
    };
    let lines: Vec<_> = entries.iter().map(line).collect();
    let body = if lines.is_empty() { say!(tr, "journal-empty") } else { lines.join("\n") };
    Screen::new(Tone::Calm, say!(tr, "journal-title"), body)
        .buttons(page_buttons(tr, page, |to| AdminPress::Journal(to as u16)))
}

pub fn diagnosis(
    tr: Localizer<'_>,
    caller: &Caller,
    settings: &ServerSettings,
    recent: &[JournalEntry],
) -> Screen {
    let (lacking, is_game_channel) =
        (&caller.lacking, settings.require_game_channel(caller).is_ok());
    let lack = |ability: &Ability| match ability {
        Ability::View => say!(tr, "diagnosis-view"),
        Ability::Send => say!(tr, "diagnosis-send"),
        Ability::Embed => say!(tr, "diagnosis-embed"),
        Ability::Attach => say!(tr, "diagnosis-attach"),
        Ability::React => say!(tr, "diagnosis-react"),
        Ability::ReadHistory => say!(tr, "diagnosis-history"),
        Ability::Threads => say!(tr, "diagnosis-threads"),
        Ability::ManageRoles => say!(tr, "diagnosis-roles"),
    };
    let mut lines: Vec<_> = lacking.iter().map(lack).collect();
    lines.push(say!(tr, if lacking.is_empty() { "diagnosis-fine" } else { "diagnosis-mend" }));
    lines.extend((!is_game_channel).then(|| say!(tr, "diagnosis-closed")));
    let refused = recent.iter().find_map(|entry| match entry.action.v1 {
        AdminAction::RoleRefused { role, .. } if settings.roles.values().any(|it| *it == role) => {
            Some((role, entry.at))
        }
        _ => None,
    });
    lines.extend(refused.map(|(role, at)| {
        say!(tr, "diagnosis-role-refused", role = role_mention(role), when = countdown(at))
    }));
    let elsewhere = settings.announcements.filter(|it| *it != caller.channel);
    lines.extend(
        elsewhere.map(|it| say!(tr, "diagnosis-announcements", channel = channel_link(it))),
    );
    let is_fine = lacking.is_empty() && is_game_channel && refused.is_none();
    let tone = if is_fine { Tone::Success } else { Tone::Warning };
    Screen::new(tone, say!(tr, "diagnosis-title"), lines.join("\n"))
}

fn action_line(tr: Localizer<'_>, action: &AdminAction) -> String {
    match action {
        AdminAction::Level { from, to } => say!(tr, "deed-level", from = from.0, to = to.0),
        AdminAction::Skill { skill, from, to } => {
            let skill = tr.name(&format!("skill-{skill}"));
            say!(tr, "deed-skill", skill, from = from.0, to = to.0)
        }
        AdminAction::Grant { currency, amount, .. } => signed_sum(tr, *currency, *amount),
        AdminAction::Item { key, level } => {
            let label = format!("item-{key}");
            say!(
                tr,
                "piece-line",
                quality = tr.icon(&label),
                name = tr.name(&label),
                level = level.0
            )
        }
        AdminAction::Freed => say!(tr, "deed-freed"),
        AdminAction::Setting(setting) => setting_text(tr, setting),
        AdminAction::Barred(true) => say!(tr, "deed-barred"),
        AdminAction::Barred(false) => say!(tr, "deed-unbarred"),
        AdminAction::Reset => say!(tr, "deed-reset"),
        AdminAction::Panel => say!(tr, "deed-panel"),
        AdminAction::Gift { gems, role } => {
            joined([Some(say!(tr, "deed-gift", gems = *gems)), role.map(role_mention)], " · ")
        }
        AdminAction::Role(key, role) => {
            let value = role.map_or_else(|| say!(tr, "setting-none"), role_mention);
            say!(tr, "deed-role", name = honour_name(tr, key), value)
        }
        AdminAction::RoleRefused { role, is_deleted } => {
            let text = if *is_deleted { "deed-role-refused.deleted" } else { "deed-role-refused" };
            say!(tr, text, role = role_mention(*role))
        }
        AdminAction::Tournament(number, action) => {
            let (text, gems) = match *action {
                TournamentAction::Opened { gems } => ("deed-tournament", gems),
                TournamentAction::Launched => ("deed-tournament.launched", 0),
                TournamentAction::Cancelled => ("deed-tournament.cancelled", 0),
                TournamentAction::Replayed => ("deed-tournament.replayed", 0),
                TournamentAction::Removed => ("deed-tournament.removed", 0),
                TournamentAction::Read => return String::new(),
            };
            say!(tr, text, number = *number, gems)
        }
        // Kept in the database, and left off the page.
        AdminAction::ReadSettings
        | AdminAction::ReadJournal
        | AdminAction::Diagnosed
        | AdminAction::ReadHistory => String::new(),
    }
}

fn signed_sum(tr: Localizer<'_>, currency: Currency, amount: i64) -> String {
    format!("{}{}", if amount >= 0 { "+" } else { "" }, sum(tr, currency, amount))
}

fn setting_text(tr: Localizer<'_>, setting: &Setting) -> String {
    let none = || say!(tr, "setting-none");
    let yes_or_no = |is_on| say!(tr, if is_on { "setting-yes" } else { "setting-no" });
    let (name, value) = match setting {
        Setting::Language(language) => {
            ("setting-language", say!(tr, &format!("language-{}", language.code())))
        }
        Setting::TimeZone(zone) => ("setting-time-zone", escape(&time_zones::label(zone))),
        Setting::StartingLevel(level) => ("setting-starting-level", level.to_string()),
        Setting::AddChannel(channel) => {
            ("setting-channels", format!("+ {}", channel_link(*channel)))
        }
        Setting::RemoveChannel(channel) => {
            ("setting-channels", format!("− {}", channel_link(*channel)))
        }
        Setting::AllChannels => ("setting-channels", say!(tr, "setting-all")),
        Setting::Announcements(channel) => {
            ("setting-announcements", channel.map_or_else(none, channel_link))
        }
        Setting::ExperienceRate(rate) => ("setting-experience-rate", tr.percent(*rate)),
        Setting::ExperienceHours(hours) => ("setting-experience-hours", hours.to_string()),
        Setting::EliteChance(chance) => ("setting-elite-chance", tr.percent(*chance)),
        Setting::EliteDistance(is_on) => ("setting-elite-distance", yes_or_no(*is_on)),
        Setting::LairElites(is_on) => ("setting-lair-elites", yes_or_no(*is_on)),
        Setting::Trails(is_on) => ("setting-trails", yes_or_no(*is_on)),
        Setting::DiminishingReturns(is_on) => ("setting-diminishing-returns", yes_or_no(*is_on)),
        Setting::System(system, is_on) => (system.text(), yes_or_no(*is_on)),
        Setting::UsualElites => ("setting-elites", say!(tr, "setting-usual")),
        Setting::GameMaster(role) => ("setting-role", role.map_or_else(none, role_mention)),
    };
    setting_line(tr, name, value)
}

fn setting_line(tr: Localizer<'_>, name: &str, value: String) -> String {
    say!(tr, "setting-line", name = say!(tr, name), value)
}

impl Refusal for AdminRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::OtherAdmin => say!(tr, "refusal-other-admin"),
            Self::ManagersOnly => say!(tr, "refusal-managers-only"),
            Self::OutOfRange { low, high } => {
                say!(tr, "refusal-out-of-range", low, high)
            }
            Self::Amount { limit } => say!(tr, "refusal-amount", limit),
            Self::NotFighting(name) => say!(tr, "refusal-not-fighting", name = bold_name(name)),
            Self::UnknownTimeZone(typed) => say!(tr, "refusal-time-zone", typed = bold_name(typed)),
            Self::TooManyChannels { limit } => {
                say!(tr, "refusal-too-many-channels", limit)
            }
            Self::UnknownItem(typed) => say!(tr, "refusal-unknown-item", typed = bold_name(typed)),
            Self::RewardRole => say!(tr, "refusal-reward-role"),
            Self::HoursAlone => say!(tr, "refusal-hours-alone"),
            Self::AlreadySo(name, true) => {
                say!(tr, "refusal-excluded.other", name = bold_name(name))
            }
            Self::AlreadySo(name, false) => say!(tr, "refusal-not-barred", name = bold_name(name)),
            Self::EveryoneRole => say!(tr, "refusal-everyone-role"),
        }
    }
}
