//! A server's settings, and what they allow. They are a stored format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::call::{Caller, Person};
use super::error::{CommonRefusal, Result};
use crate::content::Content;
use crate::db::servers::ServerRow;
use crate::db::{DbResult, Stored};
use crate::db::{Session, servers};
use crate::player::Character;
use crate::units::{ChannelId, Language, Level, Moment, RoleId};
use crate::world::encounters::EliteSettings;
use crate::world::limits::LimitSettings;
use crate::world::time::calendar;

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
    /// When that rate ends, and the one that then comes back.
    pub experience_until: Option<(Moment, f64)>,
    pub game_master: Option<RoleId>,
    /// By league's id, or under `CHAMPION`.
    pub roles: BTreeMap<String, RoleId>,
    pub elites: EliteSettings,
    pub limits: LimitSettings,
    pub switched_off: Vec<System>,
}

/// A part of the game that a server may do without.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    Forge,
    Shop,
    Market,
    Quests,
    Achievements,
    Raid,
    DirectMessages,
    Tournaments,
}

impl System {
    pub const ALL: [Self; 8] = [
        Self::Forge,
        Self::Shop,
        Self::Market,
        Self::Quests,
        Self::Achievements,
        Self::Raid,
        Self::DirectMessages,
        Self::Tournaments,
    ];

    /// The id of its name.
    pub fn text(self) -> &'static str {
        match self {
            Self::Forge => "system-forge",
            Self::Shop => "system-shop",
            Self::Market => "system-market",
            Self::Quests => "system-quests",
            Self::Achievements => "system-achievements",
            Self::Raid => "system-raid",
            Self::DirectMessages => "system-direct",
            Self::Tournaments => "system-tournaments",
        }
    }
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
            experience_until: None,
            game_master: None,
            roles: BTreeMap::new(),
            elites: EliteSettings::default(),
            limits: LimitSettings::default(),
            switched_off: Vec::new(),
        }
    }
}

impl ServerSettings {
    pub const CHAMPION: &str = "champion";

    pub fn decode(text: &str) -> DbResult<Self> {
        Ok(serde_json::from_str::<Stored<Self>>(text)?.v1)
    }

    pub fn of(row: Option<&ServerRow>) -> DbResult<Self> {
        row.map_or_else(|| Ok(Self::default()), |row| Self::decode(&row.settings))
    }

    pub async fn read(session: &mut Session) -> DbResult<Self> {
        Self::of(servers::find(session).await?.as_ref())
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

    pub fn is_on(&self, system: System) -> bool {
        !self.switched_off.contains(&system)
    }

    pub fn require_on(&self, system: System) -> Result<()> {
        if self.is_on(system) { Ok(()) } else { Err(CommonRefusal::SwitchedOff(system).into()) }
    }

    /// Whether other screens lead this character there. A newcomer meets one thing at a time.
    pub fn leads_to(&self, system: System, content: &Content, character: &Character) -> bool {
        character.level >= content.economy.invited_from && self.is_on(system)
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
