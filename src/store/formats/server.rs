//! A server's settings and its admins' deeds.

use serde::{Deserialize, Serialize};

use crate::units::{ChannelId, Currency, Language, Level, RoleId};
use crate::world::calendar::DEFAULT_ZONE;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The language of public messages.
    pub language: Language,
    pub time_zone: String,
    pub starting_level: Level,
    /// Where the game is played. With none, anywhere.
    pub channels: Vec<ChannelId>,
    pub announcements: Option<ChannelId>,
    pub experience_rate: f64,
    pub game_master: Option<RoleId>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::default(),
            time_zone: DEFAULT_ZONE.to_owned(),
            starting_level: Level::FIRST,
            channels: Vec::new(),
            announcements: None,
            experience_rate: 1.0,
            game_master: None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AdminAction {
    Level {
        from: Level,
        to: Level,
    },
    Skill {
        skill: String,
        from: Level,
        to: Level,
    },
    /// `amount` is what the balance allowed of what was `asked`.
    Grant {
        currency: Currency,
        asked: i64,
        amount: i64,
        balance: i64,
    },
    Freed,
    Setting(Setting),
    ReadSettings,
    ReadJournal,
    Diagnosed,
}

/// A change to one setting, as the admin gave it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language(Language),
    TimeZone(String),
    StartingLevel(i64),
    AddChannel(ChannelId),
    RemoveChannel(ChannelId),
    AllChannels,
    Announcements(Option<ChannelId>),
    ExperienceRate(f64),
    GameMaster(Option<RoleId>),
}
