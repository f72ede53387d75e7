//! The gifts that admins have posted.

use crate::db::{DbResult, Session, sql};
use crate::units::RoleId;

pub async fn add(session: &mut Session, id: u64, gems: i64, role: Option<RoleId>) -> DbResult<()> {
    let sql = "INSERT INTO gifts (server_id, id, gems, role_id) VALUES ($1, $2, $3, $4)";
    sql!(session, sql, id.cast_signed(), gems, role).run().await.map(drop)
}

/// Its gems, and the role that it is kept for.
pub async fn find(session: &mut Session, id: u64) -> DbResult<Option<(i64, Option<RoleId>)>> {
    let sql = "SELECT gems, role_id FROM gifts WHERE server_id = $1 AND id = $2";
    sql!(session, sql, id.cast_signed()).one().await
}
