//! A server's settings, and what they allow. They are a stored format.

use serde::{Deserialize, Serialize};

use super::call::{Caller, Person};
use super::error::{CommonRefusal, Result};
use crate::content::Content;
use crate::db::servers::ServerRow;
use crate::db::{DbResult, Stored};
use crate::player::Character;
use crate::units::{ChannelId, Language, Level, RoleId};
use crate::world::calendar;
use crate::world::encounters::EliteSettings;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    /// The language of public messages.
    pub language: Language,
    pub time_zone: String,
    pub starting_level: Level,
    /// Where the game is played. With none, anywhere.
    pub channels: Vec<ChannelId>,
    pub announcements: Option<ChannelId>,
    pub experience_rate: f64,
    pub game_master: Option<RoleId>,
    pub elites: EliteSettings,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            language: Language::default(),
            time_zone: calendar::DEFAULT_ZONE.to_owned(),
            starting_level: Level::FIRST,
            channels: Vec::new(),
            announcements: None,
            experience_rate: 1.0,
            game_master: None,
            elites: EliteSettings::default(),
        }
    }
}

impl ServerSettings {
    pub fn decode(text: &str) -> DbResult<Self> {
        Ok(serde_json::from_str::<Stored<Self>>(text)?.v1)
    }

    pub fn of(row: Option<&ServerRow>) -> DbResult<Self> {
        row.map_or_else(|| Ok(Self::default()), |row| Self::decode(&row.settings))
    }

    pub fn newcomer(&self, content: &Content, person: &Person) -> Character {
        let mut character = Character::new(person.id, &person.name);
        character.set_level(content, self.starting_level);
        character
    }

    /// Every channel that a setting names.
    pub fn named_channels(&self) -> Vec<ChannelId> {
        self.channels.iter().copied().chain(self.announcements).collect()
    }

    /// A thread goes with its channel, and a channel with its category.
    pub fn require_game_channel(&self, caller: &Caller) -> Result<()> {
        let mut places = caller.parents.iter().chain([&caller.channel]);
        let is_open = self.channels.is_empty() || places.any(|it| self.channels.contains(it));
        if is_open {
            Ok(())
        } else {
            Err(CommonRefusal::WrongChannel(self.channels.clone()).into())
        }
    }

    pub fn require_admin(&self, caller: &Caller) -> Result<()> {
        let is_master = self.game_master.is_some_and(|role| caller.roles.contains(&role));
        if is_master || caller.manages_server {
            Ok(())
        } else {
            Err(CommonRefusal::NotAdmin.into())
        }
    }
}
