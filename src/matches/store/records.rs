//! What finished matches leave behind, and deleting it.

use std::ops::Range;

use sqlx::AssertSqlSafe;

use super::archive::{Archive, Steps};
use super::{MatchRow, SLICE, spec_format};
use crate::db::{Db, DbError, DbResult, Session, Stored, sql};
use crate::engine::Event;
use crate::game::{Call, Result};
use crate::matches::{Ending, Match, MatchSpec, Settlement};
use crate::units::{MatchId, Moment, UserId};

// As their indexes spell them.
const IS_DUEL: &str = "guest_id IS NOT NULL AND stage = 'settled'";
const IS_OTHER: &str = "ending IS NOT NULL AND (guest_id IS NULL OR stage <> 'settled')";

/// Those of each step, with its version, oldest first.
pub async fn events(session: &mut Session, id: MatchId) -> DbResult<Steps> {
    let sql = "SELECT version, events FROM events WHERE fight_id = $2 ORDER BY version";
    let steps = sql!(session, sql, id).all::<(i64, Stored<Vec<_>>)>().await?;
    if !steps.is_empty() {
        return Ok(steps.into_iter().map(|(version, step)| (version, step.v1)).collect());
    }
    // Read second, so that a fight that ends between the two statements is found.
    let sql = "SELECT archive FROM fights WHERE server_id = $1 AND id = $2 AND archive IS NOT NULL";
    let packed: Option<Vec<u8>> = sql!(session, sql, id).values().await?.pop();
    Ok(packed.map(|it| Archive::open(&it)).transpose()?.map(|it| it.steps).unwrap_or_default())
}

/// In order, without the steps that can't be read.
pub async fn readable_events(session: &mut Session, id: MatchId) -> DbResult<Vec<Event<String>>> {
    let sql = "SELECT events FROM events WHERE fight_id = $2 ORDER BY version";
    let steps: Vec<String> = sql!(session, sql, id).values().await?;
    if steps.is_empty() {
        let archived = events(session, id).await;
        let steps = if let Err(DbError::Archive(_)) = archived { Vec::new() } else { archived? };
        return Ok(steps.into_iter().flat_map(|(_, events)| events).collect());
    }
    let read = |step: &String| serde_json::from_str::<Stored<Vec<_>>>(step).ok();
    Ok(steps.iter().filter_map(read).flat_map(|it| it.v1).collect())
}

/// Some of a player's hunts, or of their duels, newest first. They come without their fights.
pub async fn history(
    call: Call<'_>,
    user: UserId,
    are_hunts: bool,
    range: Range<usize>,
) -> Result<Vec<Match>> {
    let sql = "SELECT fights.* FROM history JOIN fights ON fights.id = fight_id
               WHERE history.server_id = $1 AND user_id = $2 AND is_hunt = $3
               ORDER BY at DESC, fight_id DESC LIMIT $4 OFFSET $5";
    let (kind, count, skipped) = (i64::from(are_hunts), range.len() as i64, range.start as i64);
    let rows = sql!(call.read().await?, sql, user, kind, count, skipped).all::<MatchRow>().await?;
    Ok(rows.into_iter().map(|row| row.open(call.game)).collect())
}

/// A player's last duels against other players, newest first, without the damaged ones. It reads only
/// what a tally of hundreds needs.
pub async fn duel_results(
    call: Call<'_>,
    user: UserId,
    count: i64,
) -> Result<Vec<(MatchSpec, Settlement)>> {
    let sql = "SELECT terms, ending FROM history JOIN fights ON fights.id = fight_id
               WHERE history.server_id = $1 AND user_id = $2 AND is_hunt = 0
                   AND guest_id IS NOT NULL AND ending IS NOT NULL
               ORDER BY at DESC, fight_id DESC LIMIT $3";
    let rows = sql!(call.read().await?, sql, user, count).all::<(String, String)>().await?;
    let open = |(terms, ending): &(String, String)| match serde_json::from_str(ending).ok()? {
        Stored { v1: Ending::Settled(end) } => Some((spec_format::decode(terms).ok()?, end)),
        _ => None,
    };
    Ok(rows.iter().filter_map(open).collect())
}

pub async fn history_length(call: Call<'_>, are_hunts: bool) -> Result<usize> {
    let sql = "SELECT COUNT(*) FROM history WHERE server_id = $1 AND user_id = $2 AND is_hunt = $3";
    Ok(sql!(call.read().await?, sql, call.user(), i64::from(are_hunts)).number().await? as usize)
}

/// How many players are in a fight, on all servers.
pub async fn seats_taken(db: &Db) -> DbResult<i64> {
    sql!(db.read(None).await?, "SELECT COUNT(*) FROM seats").number().await
}

/// Deletes a slice of the duels between players that were played out, or of the other matches, that
/// had ended by a moment. Returns when the oldest one left ended.
pub async fn prune(session: &mut Session, duels: bool, until: Moment) -> DbResult<Option<Moment>> {
    let kind =
        format!("FROM fights WHERE server_id = $1 AND {}", if duels { IS_DUEL } else { IS_OTHER });
    let old = format!("SELECT id {kind} AND changed_at <= $2 ORDER BY changed_at LIMIT {SLICE}");
    let old: Vec<i64> = sql!(session, AssertSqlSafe(old), until).values().await?;
    let ids = old.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    let children = ["events", "setups", "history", "participants"].map(|table| (table, "fight_id"));
    for (table, column) in children.into_iter().chain([("fights", "id")]) {
        if !old.is_empty() {
            let sql = format!("DELETE FROM {table} WHERE {column} IN ({ids})");
            sql!(session, AssertSqlSafe(sql)).run().await?;
        }
    }
    let oldest = format!("SELECT changed_at {kind} ORDER BY changed_at LIMIT 1");
    Ok(sql!(session, AssertSqlSafe(oldest)).values().await?.pop())
}
