//! A server's settings: changing them, and what they allow.

use super::admin::level_in_range;
use super::{Caller, Game, Refusal, Result};
use crate::store::formats::{AdminAction, Setting, Settings};
use crate::units::Moment;
use crate::world::calendar;

const MOST_CHANNELS: usize = 25;
const EXPERIENCE_RATES: std::ops::RangeInclusive<f64> = 0.1..=10.0;

impl Game {
    /// All of the changes or none. With no change, only reads the settings.
    pub async fn configure(
        &self,
        caller: &Caller,
        changes: Vec<Setting>,
        now: Moment,
    ) -> Result<Settings> {
        let mut session = self.as_admin(caller).await?;
        let mut settings = session.settings().await?;
        if changes.is_empty() {
            session.log_deed(caller.person.id, None, &AdminAction::ReadSettings, now).await?;
        }
        for change in changes {
            apply(&mut settings, &change, caller)?;
            session.log_deed(caller.person.id, None, &AdminAction::Setting(change), now).await?;
        }
        session.save_settings(&settings).await?;
        session.commit().await?;
        Ok(settings)
    }

    /// Whether the caller's channel is one where the game is played.
    pub async fn diagnose(&self, caller: &Caller, now: Moment) -> Result<bool> {
        let mut session = self.as_admin(caller).await?;
        let is_open = require_game_channel(&session.settings().await?, caller).is_ok();
        session.log_deed(caller.person.id, None, &AdminAction::Diagnosed, now).await?;
        session.commit().await?;
        Ok(is_open)
    }
}

/// A thread goes with its channel, and a channel with its category.
pub fn require_game_channel(settings: &Settings, caller: &Caller) -> Result<()> {
    let is_listed = |channel| settings.channels.contains(&channel);
    if settings.channels.is_empty()
        || is_listed(caller.channel)
        || caller.parent_channel.is_some_and(is_listed)
    {
        return Ok(());
    }
    Err(Refusal::WrongChannel { allowed: settings.channels.clone() }.into())
}

fn apply(settings: &mut Settings, change: &Setting, caller: &Caller) -> Result<()> {
    match *change {
        Setting::Language(language) => settings.language = language,
        Setting::TimeZone(ref typed) => {
            settings.time_zone = calendar::zone_named(typed)
                .ok_or_else(|| Refusal::UnknownTimeZone { typed: typed.clone() })?;
        }
        Setting::StartingLevel(level) => settings.starting_level = level_in_range(level)?,
        Setting::AddChannel(channel) if settings.channels.contains(&channel) => {}
        Setting::AddChannel(_) if settings.channels.len() >= MOST_CHANNELS => {
            return Err(Refusal::TooManyChannels { limit: MOST_CHANNELS }.into());
        }
        Setting::AddChannel(channel) => settings.channels.push(channel),
        Setting::RemoveChannel(channel) => settings.channels.retain(|listed| *listed != channel),
        Setting::AllChannels => settings.channels.clear(),
        Setting::Announcements(channel) => settings.announcements = channel,
        Setting::ExperienceRate(rate) if EXPERIENCE_RATES.contains(&rate) => {
            settings.experience_rate = rate
        }
        Setting::ExperienceRate(_) => {
            return Err(Refusal::OutOfRange {
                low: *EXPERIENCE_RATES.start(),
                high: *EXPERIENCE_RATES.end(),
            }
            .into());
        }
        // A game master must not be able to name others.
        Setting::GameMaster(_) if !caller.manages_server => {
            return Err(Refusal::ManagersOnly.into());
        }
        // The role that everyone has bears the server's own id.
        Setting::GameMaster(Some(role)) if role.0 == caller.server.0 => {
            return Err(Refusal::EveryoneRole.into());
        }
        Setting::GameMaster(role) => settings.game_master = role,
    }
    Ok(())
}
