//! The requests that have changed something. Discord may deliver one twice.

use super::session::{Session, sql};
use super::{Db, DbResult};
use crate::units::{Moment, RequestId};

/// True for the first transaction that commits with this id, false for every other.
pub async fn claim(session: &mut Session, id: RequestId, now: Moment) -> DbResult<bool> {
    let sql = "INSERT INTO requests (id, at) VALUES ($2, $3) ON CONFLICT DO NOTHING";
    Ok(sql!(session, sql, id, now).run().await? == 1)
}

pub async fn forget(db: &Db, before: Moment) -> DbResult<()> {
    let mut session = db.begin(None).await?;
    sql!(session, "DELETE FROM requests WHERE at < $1", before).run().await?;
    session.commit().await
}
