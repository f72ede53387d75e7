//! `/admin reglages`.

use super::{AdminJob, AdminRefusal, level_in_range, screens};
use crate::db::{jobs, servers};
use crate::game::commands::{Input, Invocation, Parameter};
use crate::game::journal::{self, AdminAction, Setting};
use crate::game::{
    Call, Caller, Game, GameEvent, Reply, Result, ServerSettings, System, Tx, Urgency,
};
use crate::ui::markdown::countdown;
use crate::ui::{Screen, Tone, say};
use crate::units::{ChannelId, Language, Moment, ServerId};
use crate::world::time::time_zones;

const MOST_CHANNELS: usize = 25;
const MOST_HOURS: i64 = 720;
const EXPERIENCE_RATES: std::ops::RangeInclusive<f64> = 0.1..=10.0;

pub const OPTIONS: [Parameter; 23] = [
    Input::Choice(&["French", "English"]).optional("langue"),
    Input::Text(|_, typed| time_zones::suggest(typed)).optional("fuseau"),
    Input::Integer.optional("niveau_depart"),
    Input::Channel.optional("ajouter_salon"),
    Input::Channel.optional("retirer_salon"),
    Input::TextChannel.optional("annonces"),
    Input::Number.optional("taux_xp"),
    Input::Integer.optional("duree_xp"),
    Input::Role.optional("role_mj"),
    Input::Integer.optional("chance_elites"),
    Input::Flag.optional("bonus_distance"),
    Input::Flag.optional("elites_tanieres"),
    Input::Flag.optional("pistes"),
    Input::Flag.optional("gains_degressifs"),
    Input::Flag.optional("forge"),
    Input::Flag.optional("boutique"),
    Input::Flag.optional("marche"),
    Input::Flag.optional("quetes"),
    Input::Flag.optional("succes"),
    Input::Flag.optional("raid"),
    Input::Flag.optional("messages_prives"),
    Input::Flag.optional("tournois"),
    Input::Choice(&["Channels", "Announcements", "Role", "Elites"]).optional("effacer"),
];

/// All of the changes or none.
pub async fn configure(call: Call<'_>, mut tx: Tx<'_>, input: &Invocation) -> Result<Reply> {
    let channel = |name| input.id(name).map(ChannelId);
    let system = |name, system| input.switch(name).map(|is_on| Setting::System(system, is_on));
    let changes = [
        input.choice(
            "effacer",
            [
                Setting::AllChannels,
                Setting::Announcements(None),
                Setting::GameMaster(None),
                Setting::UsualElites,
            ],
        ),
        input.choice("langue", Language::ALL).map(Setting::Language),
        input.text("fuseau").map(|typed| Setting::TimeZone(typed.to_owned())),
        input.integer("niveau_depart").map(Setting::StartingLevel),
        channel("ajouter_salon").map(Setting::AddChannel),
        channel("retirer_salon").map(Setting::RemoveChannel),
        channel("annonces").map(|id| Setting::Announcements(Some(id))),
        input.number("taux_xp").map(Setting::ExperienceRate),
        input.integer("duree_xp").map(Setting::ExperienceHours),
        input.role("role_mj").map(|role| Setting::GameMaster(Some(role.id))),
        input.integer("chance_elites").map(|percent| Setting::EliteChance(percent as f64 / 100.0)),
        input.switch("bonus_distance").map(Setting::EliteDistance),
        input.switch("elites_tanieres").map(Setting::LairElites),
        input.switch("pistes").map(Setting::Trails),
        input.switch("gains_degressifs").map(Setting::DiminishingReturns),
        system("forge", System::Forge),
        system("boutique", System::Shop),
        system("marche", System::Market),
        system("quetes", System::Quests),
        system("succes", System::Achievements),
        system("raid", System::Raid),
        system("messages_prives", System::DirectMessages),
        system("tournois", System::Tournaments),
    ];
    if input.get("duree_xp").is_some() && input.get("taux_xp").is_none() {
        return Err(AdminRefusal::HoursAlone.into());
    }
    let mut settings = tx.settings.clone();
    for change in changes.into_iter().flatten() {
        apply(&mut settings, &change, &tx, call.caller)?;
        journal::log(&mut tx, call.user(), None, &AdminAction::Setting(change)).await?;
    }
    if settings.time_zone != tx.settings.time_zone {
        tx.raise(GameEvent::TimeZoneChanged);
    }
    servers::save_settings(&mut tx, &settings).await?;
    let (tone, title) = (Tone::Success, say!(call.tr, "settings-saved"));
    let screen = Screen { tone, title, ..screens::settings(call.tr, &settings) };
    let before = std::mem::replace(&mut tx.settings, settings).experience_rate;
    if input.get("taux_xp").is_some() {
        announce_rate(&mut tx, before).await?;
    }
    tx.commit().await.map(|()| screen.into())
}

/// A rate is announced when it is raised above the usual one, or given an end there.
async fn announce_rate(tx: &mut Tx<'_>, before: f64) -> Result<()> {
    let (rate, end) = (tx.settings.experience_rate, tx.settings.experience_until.map(|it| it.0));
    let text = match end {
        Some(end) => {
            jobs::schedule(tx, AdminJob::EndExperienceRate, end).await?;
            say!(tx.tr(), "announce-rate.until", rate, when = countdown(end))
        }
        None => say!(tx.tr(), "announce-rate", rate),
    };
    match rate > 1.0 && (rate > before || end.is_some()) {
        true => tx.announce(Urgency::Major, ("rate", tx.server, tx.now), text, Vec::new()).await,
        false => Ok(()),
    }
}

/// It may have been changed since.
pub async fn end_rate(tx: &mut Tx<'_>) -> Result<()> {
    let (mut settings, now) = (tx.settings.clone(), tx.now);
    if let Some((_, usual)) = settings.experience_until.take_if(|(end, _)| *end <= now) {
        settings.experience_rate = usual;
        servers::save_settings(tx, &settings).await?;
    }
    Ok(())
}

/// A deleted channel leaves the settings that name it.
pub async fn forget_channel(
    game: &Game,
    server: ServerId,
    channel: ChannelId,
    now: Moment,
) -> Result<()> {
    let mut tx = game.write(server, now).await?;
    let mut settings = tx.settings.clone();
    settings.channels.retain(|listed| *listed != channel);
    settings.announcements.take_if(|it| *it == channel);
    servers::save_settings(&mut tx, &settings).await?;
    tx.commit().await
}

fn apply(
    settings: &mut ServerSettings,
    change: &Setting,
    tx: &Tx<'_>,
    caller: &Caller,
) -> Result<()> {
    match *change {
        Setting::Language(language) => settings.language = language,
        Setting::TimeZone(ref typed) => {
            let unknown = || AdminRefusal::UnknownTimeZone(typed.clone());
            settings.time_zone = time_zones::named(typed).ok_or_else(unknown)?;
        }
        Setting::StartingLevel(level) => settings.starting_level = level_in_range(level)?,
        Setting::AddChannel(channel) if settings.channels.contains(&channel) => {}
        Setting::AddChannel(_) if settings.channels.len() >= MOST_CHANNELS => {
            return Err(AdminRefusal::TooManyChannels { limit: MOST_CHANNELS }.into());
        }
        Setting::AddChannel(channel) => settings.channels.push(channel),
        Setting::RemoveChannel(channel) => settings.channels.retain(|listed| *listed != channel),
        Setting::AllChannels => settings.channels.clear(),
        Setting::Announcements(channel) => settings.announcements = channel,
        Setting::ExperienceRate(rate) if EXPERIENCE_RATES.contains(&rate) => {
            (settings.experience_rate, settings.experience_until) = (rate, None)
        }
        Setting::ExperienceHours(hours @ 1..=MOST_HOURS) => {
            let usual = tx.settings.experience_until.map_or(tx.settings.experience_rate, |it| it.1);
            settings.experience_until = Some((tx.now.plus_seconds(hours * 3600), usual));
        }
        Setting::ExperienceHours(_) => {
            return Err(AdminRefusal::OutOfRange { low: 1.0, high: MOST_HOURS as f64 }.into());
        }
        Setting::ExperienceRate(_) => {
            let (low, high) = EXPERIENCE_RATES.into_inner();
            return Err(AdminRefusal::OutOfRange { low, high }.into());
        }
        Setting::EliteChance(chance) if (0.0..=1.0).contains(&chance) => {
            settings.elites.chance = Some(chance)
        }
        Setting::EliteChance(_) => {
            return Err(AdminRefusal::OutOfRange { low: 0.0, high: 100.0 }.into());
        }
        Setting::EliteDistance(is_on) => settings.elites.distance = Some(is_on),
        Setting::LairElites(is_on) => settings.elites.in_lairs = Some(is_on),
        Setting::Trails(is_on) => settings.limits.trails = is_on,
        Setting::DiminishingReturns(is_on) => settings.limits.diminishing_returns = is_on,
        Setting::System(system, is_on) => {
            settings.switched_off.retain(|it| *it != system);
            settings.switched_off.extend((!is_on).then_some(system));
        }
        Setting::UsualElites => settings.elites = Default::default(),
        // A game master must not be able to name others.
        Setting::GameMaster(_) if !caller.manages_server => {
            return Err(AdminRefusal::ManagersOnly.into());
        }
        // The role that everyone has bears the server's own id.
        Setting::GameMaster(Some(role)) if role.0 == caller.server.0 => {
            return Err(AdminRefusal::EveryoneRole.into());
        }
        // Anyone could then win it.
        Setting::GameMaster(Some(role)) if settings.roles.values().any(|it| *it == role) => {
            return Err(AdminRefusal::RewardRole.into());
        }
        Setting::GameMaster(role) => settings.game_master = role,
    }
    Ok(())
}
