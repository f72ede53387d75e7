//! The journal's rows.

use super::{AdminAction, TournamentAction};
use crate::db::{DbResult, Session, Stored, sql};
use crate::game::Tx;
use crate::units::{Moment, UserId};
use sqlx::FromRow;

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
