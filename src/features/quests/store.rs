//! A player's quests and streak. These types are stored: add to them, never rename.

use serde::{Deserialize, Serialize};

use crate::db::{DbResult, Session, Stored, sql};
use crate::units::UserId;

/// Days and weeks go by their numbers.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct QuestLog {
    pub day: Option<i32>,
    pub daily: Vec<DrawnQuest>,
    pub weekly: Option<DrawnQuest>,
    /// Those of that day.
    pub rerolls: u8,
    pub streak: Streak,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawnQuest {
    pub key: String,
    pub done: u32,
    pub is_paid: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    pub days: u32,
    pub last_day: i32,
    /// The last missed day that didn't break it.
    pub forgiven_day: Option<i32>,
}

pub async fn find(session: &mut Session, user: UserId) -> DbResult<QuestLog> {
    let sql = "SELECT state FROM quests WHERE server_id = $1 AND user_id = $2";
    let row = sql!(session, sql, user).one::<(Stored<QuestLog>,)>().await?;
    Ok(row.map(|it| it.0.v1).unwrap_or_default())
}

pub async fn save(session: &mut Session, user: UserId, log: &QuestLog) -> DbResult<()> {
    let sql = "INSERT INTO quests (server_id, user_id, state) VALUES ($1, $2, $3)
               ON CONFLICT (server_id, user_id) DO UPDATE SET state = $3";
    sql!(session, sql, user, Stored { v1: log }).run().await.map(drop)
}
