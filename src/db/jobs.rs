//! Work that falls due on a server. A job's name is a feature's enum in JSON, and a stored format.

use serde::Serialize;

use super::session::{Session, sql};
use super::{Db, DbResult};
use crate::units::{Moment, ServerId};

/// A job that is already waiting is moved to this time.
pub async fn schedule(session: &mut Session, job: impl Serialize, at: Moment) -> DbResult<()> {
    let sql = "INSERT INTO jobs (server_id, job, due_at) VALUES ($1, $2, $3)
               ON CONFLICT (server_id, job) DO UPDATE SET due_at = $3";
    sql!(session, sql, serde_json::to_string(&job)?, at).run().await.map(drop)
}

/// A job that is already waiting for an earlier time keeps it.
pub async fn schedule_by(session: &mut Session, job: impl Serialize, at: Moment) -> DbResult<()> {
    let sql = "INSERT INTO jobs (server_id, job, due_at) VALUES ($1, $2, $3)
               ON CONFLICT (server_id, job) DO UPDATE SET due_at = $3 WHERE jobs.due_at > $3";
    sql!(session, sql, serde_json::to_string(&job)?, at).run().await.map(drop)
}

/// The longest overdue first.
pub async fn due(db: &Db, now: Moment) -> DbResult<Vec<(ServerId, String)>> {
    let sql = "SELECT server_id, job FROM jobs WHERE due_at <= $1 ORDER BY due_at";
    sql!(db.read(None).await?, sql, now).all().await
}

/// False if it is no longer due. The job's work shares this transaction, so it is done exactly once.
pub async fn take(session: &mut Session, job: &str, now: Moment) -> DbResult<bool> {
    let sql = "DELETE FROM jobs WHERE server_id = $1 AND job = $2 AND due_at <= $3";
    Ok(sql!(session, sql, job, now).run().await? == 1)
}

pub async fn cancel(session: &mut Session, job: impl Serialize) -> DbResult<()> {
    take(session, &serde_json::to_string(&job)?, Moment(i64::MAX)).await.map(drop)
}

pub async fn postpone(db: &Db, server: ServerId, job: &str, until: Moment) -> DbResult<()> {
    let mut session = db.begin(server).await?;
    let sql = "UPDATE jobs SET due_at = $3 WHERE server_id = $1 AND job = $2";
    sql!(session, sql, job, until).run().await?;
    session.commit().await
}
