//! What admins have done. Its entries are a stored format: add to them, never rename.

use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::{System, Tx};
use crate::db::{DbResult, Session, Stored, sql};
use crate::units::{ChannelId, Currency, Language, Level, Moment, RoleId, UserId};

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
    /// Nobody's deed: Discord would not give it or take it back.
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

#[derive(FromRow)]
pub struct JournalEntry {
    pub at: Moment,
    pub admin_id: UserId,
    pub target_id: Option<UserId>,
    #[sqlx(rename = "deed")]
    pub action: Stored<AdminAction>,
}

/// Some of the changes, newest first.
pub async fn latest(
    session: &mut Session,
    skipped: usize,
    count: usize,
) -> DbResult<Vec<JournalEntry>> {
    let sql = "SELECT * FROM journal WHERE server_id = $1 AND is_change = 1
               ORDER BY number DESC LIMIT $2 OFFSET $3";
    sql!(session, sql, count as i64, skipped as i64).all().await
}

pub async fn log(
    tx: &mut Tx<'_>,
    admin: UserId,
    target: Option<UserId>,
    action: &AdminAction,
) -> DbResult<()> {
    use AdminAction::{Diagnosed, ReadHistory, ReadJournal, ReadSettings, Tournament};
    let is_look = matches!(
        action,
        ReadSettings
            | ReadJournal
            | Diagnosed
            | ReadHistory
            | Tournament(_, TournamentAction::Read)
    );
    let (now, is_change) = (tx.now, !is_look);
    let sql = "INSERT INTO journal (server_id, number, at, admin_id, target_id, deed, is_change)
               VALUES ($1, (SELECT COALESCE(MAX(number), 0) + 1 FROM journal WHERE server_id = $1),
                       $2, $3, $4, $5, $6)";
    sql!(tx, sql, now, admin, target, Stored { v1: action }, i64::from(is_change))
        .run()
        .await
        .map(drop)
}
