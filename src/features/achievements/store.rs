//! What a player has counted toward achievements. It is stored: add to it, never rename.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::db::{DbResult, Session, Stored, sql};
use crate::units::{MatchId, UserId};

/// How many past fights one transaction counts.
pub const SLICE: usize = 4;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
    /// Toward each objective that is not won yet.
    pub tallies: BTreeMap<String, u32>,
    pub won: BTreeSet<String>,
    /// The monsters that they have met, each with its defeats.
    pub bestiary: BTreeMap<String, u32>,
}

pub async fn find(session: &mut Session, user: UserId) -> DbResult<Collection> {
    let sql = "SELECT state FROM achievements WHERE server_id = $1 AND user_id = $2";
    let row = sql!(session, sql, user).one::<(Stored<Collection>,)>().await?;
    Ok(row.map(|it| it.0.v1).unwrap_or_default())
}

pub async fn save(session: &mut Session, user: UserId, collection: &Collection) -> DbResult<()> {
    let sql = "INSERT INTO achievements (server_id, user_id, state) VALUES ($1, $2, $3)
               ON CONFLICT (server_id, user_id) DO UPDATE SET state = $3";
    sql!(session, sql, user, Stored { v1: collection }).run().await.map(drop)
}

/// A slice of the fights that are older than achievements, each given once. The oldest come first,
/// since they are the next to be deleted.
pub async fn take_uncounted(session: &mut Session) -> DbResult<Vec<(UserId, MatchId)>> {
    let sql = "SELECT user_id, fight_id FROM history WHERE server_id = $1 AND is_uncounted = 1
               ORDER BY at LIMIT $2";
    let slice: Vec<(UserId, MatchId)> = sql!(session, sql, SLICE as i64).all().await?;
    for (user, fight) in &slice {
        let sql = "UPDATE history SET is_uncounted = 0 WHERE fight_id = $2 AND user_id = $3";
        sql!(session, sql, *fight, *user).run().await?;
    }
    Ok(slice)
}
