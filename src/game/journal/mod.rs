//! What admins have done. Its entries are a stored format: add to them, never rename.

mod store;

use serde::{Deserialize, Serialize};

use super::System;
use crate::units::{ChannelId, Currency, Language, Level, RoleId};

pub use store::{JournalEntry, latest, log};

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
    Item {
        key: String,
        level: Level,
    },
    Freed,
    Setting(Setting),
    ReadSettings,
    ReadJournal,
    Diagnosed,
    ReadHistory,
    /// Or let back in.
    Barred(bool),
    Reset,
    Panel,
    Gift {
        gems: i64,
        role: Option<RoleId>,
    },
    /// A league's id, or that of the champion.
    Role(String, Option<RoleId>),
    /// No admin did this: Discord would not give it or take it back.
    RoleRefused {
        role: RoleId,
        is_deleted: bool,
    },
    /// With its number.
    Tournament(u32, TournamentAction),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentAction {
    Opened { gems: i64 },
    Launched,
    Cancelled,
    Replayed,
    Removed,
    Read,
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
    /// The hours after which the rate ends.
    ExperienceHours(i64),
    GameMaster(Option<RoleId>),
    /// A fraction.
    EliteChance(f64),
    EliteDistance(bool),
    LairElites(bool),
    UsualElites,
    Trails(bool),
    DiminishingReturns(bool),
    System(System, bool),
}
