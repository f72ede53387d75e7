//! The requests that have changed something. Discord may deliver one twice.

use sqlx::AssertSqlSafe;

use super::session::{Session, sql};
use super::{Db, DbResult};
use crate::units::{Moment, RequestId};

const SLICE: u64 = 500;

/// True for the first transaction that commits with this id, false for every other.
pub async fn claim(session: &mut Session, id: RequestId, now: Moment) -> DbResult<bool> {
    let sql = "INSERT INTO requests (id, at) VALUES ($2, $3) ON CONFLICT DO NOTHING";
    Ok(sql!(session, sql, id, now).run().await? == 1)
}

pub async fn forget(db: &Db, before: Moment) -> DbResult<()> {
    loop {
        let mut session = db.begin(None).await?;
        let old = session.slice("requests", "at < $1", SLICE);
        let sql = AssertSqlSafe(format!("DELETE FROM requests WHERE {old}"));
        let deleted = sql!(session, sql, before).run().await?;
        session.commit().await?;
        if deleted < SLICE {
            return Ok(());
        }
    }
}

/// Commits a row and its deletion, which a full disk or a read-only server refuses. Unless `always`, it
/// spares the disk while nobody is fighting.
pub async fn try_a_write(db: &Db, always: bool) -> DbResult<()> {
    let (mut session, id) = (db.urgent().begin(None).await?, RequestId(rand::random()));
    let sql = "INSERT INTO requests (id, at) SELECT $1, 0
               WHERE $2 = 1 OR EXISTS (SELECT 1 FROM seats) ON CONFLICT DO NOTHING";
    if sql!(session, sql, id, i64::from(always)).run().await? == 1 {
        sql!(session, "DELETE FROM requests WHERE id = $1", id).run().await?;
    }
    session.commit().await
}
