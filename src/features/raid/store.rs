//! A server's latest raid, and those who took part. These types are stored: add to them, never rename.

use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use crate::db::{DbResult, Session, Stored, sql};
use crate::units::{Level, Moment, UserId};
use crate::world::raid::Attempt;

/// How many raiders one transaction pays, and how many players it counts.
pub const PAID_AT_ONCE: usize = 10;
const COUNTED_AT_ONCE: usize = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Raid {
    /// Its weekend's.
    pub number: i32,
    pub boss: String,
    pub closes_at: Moment,
    /// What its energy was sized by.
    pub players: u32,
    pub vigour: f64,
    /// In points.
    pub energy: u64,
    pub dealt: u64,
    pub raiders: u32,
    pub outcome: Option<RaidOutcome>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RaidOutcome {
    Fallen,
    Escaped,
}

#[derive(Debug, FromRow)]
pub struct Raider {
    pub points: i64,
    pub day: i64,
    pub attempts: i64,
}

pub async fn find(session: &mut Session) -> DbResult<Option<Raid>> {
    let row = sql!(session, "SELECT state FROM raids WHERE server_id = $1").values().await?.pop();
    Ok(row.map(|it: Stored<Raid>| it.v1))
}

pub async fn save(session: &mut Session, raid: &Raid) -> DbResult<()> {
    let sql = "INSERT INTO raids (server_id, state) VALUES ($1, $2)
               ON CONFLICT (server_id) DO UPDATE SET state = $2";
    sql!(session, sql, Stored { v1: raid }).run().await.map(drop)
}

pub async fn raider(session: &mut Session, raid: i32, user: UserId) -> DbResult<Option<Raider>> {
    let sql = "SELECT points, day, attempts FROM raiders
               WHERE server_id = $1 AND user_id = $2 AND raid + 0 = $3";
    sql!(session, sql, user, i64::from(raid)).one().await
}

/// The first of a raid takes the place of the player's last raid. Nothing is owed before a first point.
pub async fn add_attempt(
    session: &mut Session,
    user: UserId,
    (attempt, is_first): (Attempt, bool),
    points: u32,
) -> DbResult<()> {
    let sql = match is_first {
        true => {
            "INSERT INTO raiders (server_id, user_id, raid, points, best, day, attempts, is_paid)
             VALUES ($1, $2, $3, $4, $4, $5, 1, CASE WHEN $4 > 0 THEN 0 ELSE 1 END)
             ON CONFLICT (server_id, user_id) DO UPDATE SET raid = $3, points = $4, best = $4, day = $5,
                 attempts = 1, is_paid = excluded.is_paid"
        }
        false => {
            "UPDATE raiders SET raid = $3, points = points + $4,
                 is_paid = CASE WHEN points = 0 AND $4 > 0 THEN 0 ELSE is_paid END,
                 best = CASE WHEN best < $4 THEN $4 ELSE best END,
                 attempts = CASE WHEN day < $5 THEN 1 ELSE attempts + 1 END,
                 day = CASE WHEN day < $5 THEN $5 ELSE day END
             WHERE server_id = $1 AND user_id = $2"
        }
    };
    let [raid, day] = [attempt.raid, attempt.day].map(i64::from);
    sql!(session, sql, user, raid, i64::from(points), day).run().await.map(drop)
}

/// The names and the best attempts of the first few.
pub async fn best(session: &mut Session, raid: i32, count: usize) -> DbResult<Vec<(String, i64)>> {
    let sql = "SELECT name, best FROM raiders JOIN characters USING (server_id, user_id)
               WHERE server_id = $1 AND raid = $2 AND best > 0 AND is_barred + 0 = 0 ORDER BY best DESC, user_id LIMIT $3";
    sql!(session, sql, i64::from(raid), count as i64).all().await
}

pub async fn has_unpaid(session: &mut Session) -> DbResult<bool> {
    let sql = "SELECT user_id FROM raiders WHERE server_id = $1 AND is_paid = 0 LIMIT 1";
    Ok(!sql!(session, sql).rows().await?.is_empty())
}

/// A slice of those who are still to be paid, each given once.
pub async fn take_unpaid(session: &mut Session) -> DbResult<Vec<UserId>> {
    let sql = "SELECT user_id FROM raiders WHERE server_id = $1 AND is_paid = 0
               ORDER BY user_id LIMIT $2";
    let users: Vec<UserId> = sql!(session, sql, PAID_AT_ONCE as i64).values().await?;
    for user in &users {
        let sql = "UPDATE raiders SET is_paid = 1 WHERE server_id = $1 AND user_id = $2";
        sql!(session, sql, *user).run().await?;
    }
    Ok(users)
}

/// Of the next slice of players, whose stored ids are above `after`: how many are of `level` and have
/// finished a fight `since`. Then the slice's last id, unless it was the last slice.
pub async fn count_active(
    session: &mut Session,
    after: i64,
    level: Level,
    since: Moment,
) -> DbResult<(u32, Option<i64>)> {
    let sql = "SELECT user_id, CAST(CASE WHEN level >= $3 AND EXISTS (
                   SELECT 1 FROM history WHERE server_id = $1 AND user_id = own.user_id AND at >= $4
               ) THEN 1 ELSE 0 END AS BIGINT)
               FROM characters own WHERE server_id = $1 AND user_id > $2 ORDER BY user_id LIMIT $5";
    let rows: Vec<(i64, i64)> =
        sql!(session, sql, after, level, since, COUNTED_AT_ONCE as i64).all().await?;
    let last = rows.get(COUNTED_AT_ONCE - 1).map(|(id, _)| *id);
    Ok((rows.iter().filter(|(_, is_active)| *is_active == 1).count() as u32, last))
}
