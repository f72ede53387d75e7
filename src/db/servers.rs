//! A server's row: its lock, its settings, and whether the bot is still there.

use serde::Serialize;
use sqlx::FromRow;

use super::columns::Stored;
use super::session::{Session, sql};
use super::{Db, DbResult};
use crate::units::{Moment, ServerId};

#[derive(FromRow)]
pub struct ServerRow {
    pub settings: String,
    pub removed_at: Option<Moment>,
}

pub async fn find(session: &mut Session) -> DbResult<Option<ServerRow>> {
    sql!(session, "SELECT settings, removed_at FROM servers WHERE id = $1").one().await
}

/// Waits for the server's other writers. Worlds share nothing, so this one lock rules out lost
/// updates and deadlocks alike. A write takes the row's lock in PostgreSQL and the file's in SQLite.
pub async fn lock(session: &mut Session) -> DbResult<Option<ServerRow>> {
    let sql = "UPDATE servers SET settings = settings WHERE id = $1 RETURNING settings, removed_at";
    sql!(session, sql).one().await
}

/// False if another transaction has just done so.
pub async fn create(session: &mut Session, settings: impl Serialize) -> DbResult<bool> {
    let sql = "INSERT INTO servers (id, settings) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    Ok(sql!(session, sql, Stored { v1: settings }).run().await? == 1)
}

pub async fn save_settings(session: &mut Session, settings: impl Serialize) -> DbResult<()> {
    let sql = "UPDATE servers SET settings = $2 WHERE id = $1";
    sql!(session, sql, Stored { v1: settings }).run().await.map(drop)
}

pub async fn set_removed_at(session: &mut Session, at: Option<Moment>) -> DbResult<()> {
    sql!(session, "UPDATE servers SET removed_at = $2 WHERE id = $1", at).run().await.map(drop)
}

/// Every server, and when the bot was removed from it.
pub async fn all(db: &Db) -> DbResult<Vec<(ServerId, Option<Moment>)>> {
    sql!(db.read(None).await?, "SELECT id, removed_at FROM servers").all().await
}

/// When its latest announcements were made.
pub async fn announced(session: &mut Session) -> DbResult<Vec<Moment>> {
    let row = sql!(session, "SELECT announced FROM servers WHERE id = $1").values().await?.pop();
    Ok(row.map(|it: Stored<_>| it.v1).unwrap_or_default())
}

pub async fn save_announced(session: &mut Session, times: &[Moment]) -> DbResult<()> {
    let sql = "UPDATE servers SET announced = $2 WHERE id = $1";
    sql!(session, sql, Stored { v1: times }).run().await.map(drop)
}
