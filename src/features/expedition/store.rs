//! A player's expeditions, and the week's ladder. These types are stored: add to them, never rename.

use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use crate::db::{DbResult, Session, Stored, sql};
use crate::game::Drops;
use crate::units::{Moment, UserId};
use crate::world::expedition::Run;
use crate::world::pay::reward::Reward;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ExpeditionLog {
    pub underway: Option<Underway>,
    pub last: Option<Homecoming>,
    /// When the last run that paid set out.
    pub paid_at: Option<Moment>,
}

#[derive(Serialize, Deserialize)]
pub struct Underway {
    pub run: Run,
    /// The end of the week whose floors it follows.
    pub week: Moment,
    pub started_at: Moment,
    pub moved_at: Moment,
    pub is_paid: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Homecoming {
    pub way: Way,
    pub depth: u16,
    pub reward: Reward,
    pub drops: Drops,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Chosen,
    Fallen,
    /// It waited too long between two floors.
    Overdue,
}

#[derive(FromRow)]
pub struct DepthRow {
    pub name: String,
    pub depth: i64,
}

pub async fn find(session: &mut Session, user: UserId) -> DbResult<ExpeditionLog> {
    let sql = "SELECT state FROM expeditions WHERE server_id = $1 AND user_id = $2";
    let row = sql!(session, sql, user).one::<(Stored<ExpeditionLog>,)>().await?;
    Ok(row.map(|it| it.0.v1).unwrap_or_default())
}

pub async fn save(session: &mut Session, user: UserId, log: &ExpeditionLog) -> DbResult<()> {
    let sql = "INSERT INTO expeditions (server_id, user_id, state, week, depth, reached_at)
               VALUES ($1, $2, $3, 0, 0, 0) ON CONFLICT (server_id, user_id) DO UPDATE SET state = $3";
    sql!(session, sql, user, Stored { v1: log }).run().await.map(drop)
}

/// They leave the week's ladder.
pub async fn forget_depth(session: &mut Session, user: UserId) -> DbResult<()> {
    let sql = "UPDATE expeditions SET week = 0, depth = 0 WHERE server_id = $1 AND user_id = $2";
    sql!(session, sql, user).run().await.map(drop)
}

/// Only if it is their deepest of that week.
pub async fn note_depth(session: &mut Session, user: UserId, of: &Underway) -> DbResult<()> {
    let sql = "UPDATE expeditions SET week = $3, depth = $4, reached_at = $5
               WHERE server_id = $1 AND user_id = $2 AND (week <> $3 OR depth < $4)";
    sql!(session, sql, user, of.week, i64::from(of.run.depth), of.moved_at).run().await.map(drop)
}

/// A tie goes to whoever got there first.
pub async fn deepest(session: &mut Session, week: Moment, count: i64) -> DbResult<Vec<DepthRow>> {
    let sql = "SELECT name, depth FROM expeditions JOIN characters USING (server_id, user_id)
               WHERE server_id = $1 AND week = $2 ORDER BY depth DESC, reached_at, user_id LIMIT $3";
    sql!(session, sql, week, count).all().await
}

/// Their place that week, and their depth.
pub async fn place(
    session: &mut Session,
    user: UserId,
    week: Moment,
) -> DbResult<Option<(i64, i64)>> {
    let sql = "SELECT 1 + (SELECT COUNT(*) FROM expeditions WHERE server_id = $1 AND week = $3
                   AND depth >= own.depth
                   AND (depth > own.depth OR (reached_at, user_id) < (own.reached_at, $2))), depth
               FROM expeditions own WHERE server_id = $1 AND user_id = $2 AND week = $3";
    sql!(session, sql, user, week).one().await
}
