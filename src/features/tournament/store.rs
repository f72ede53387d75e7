//! A server's latest tournament, and its entrants. These types are stored: add to them, never rename.

use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::bracket::{Bracket, Seed};
use crate::db::{DbResult, Flag, Session, Stored, sql};
use crate::units::{ChannelId, Moment, UserId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    /// From 1, on its server.
    pub number: u32,
    pub channel: ChannelId,
    pub is_levelled: bool,
    /// The champion's.
    pub gems: i64,
    pub starts_at: Option<Moment>,
    pub is_weekly: bool,
    /// As far as is known, the bot may open them in its channel.
    pub has_threads: bool,
    pub has_pictures: bool,
    /// Its entrants have been told that it is about to start.
    pub is_near: bool,
    pub phase: TournamentPhase,
    /// Empty until the start.
    pub bracket: Bracket,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentPhase {
    SignUp,
    Running,
    Won,
    Cancelled(Cancellation),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cancellation {
    Admin,
    TooFew,
    /// The bot was away at its start.
    Missed,
    /// The bot can't write in its channel.
    Unreachable,
}

#[derive(Debug, FromRow)]
pub struct Entrant {
    #[sqlx(rename = "user_id")]
    pub user: UserId,
    pub name: String,
    pub rating: i64,
    pub seed: Option<i64>,
    #[sqlx(try_from = "Flag")]
    pub has_left: bool,
}

/// In the order in which they signed up. One who has deleted their data is not among them.
#[derive(Debug, Default)]
pub struct Entrants(pub Vec<Entrant>);

impl Entrants {
    pub fn of_user(&self, user: UserId) -> Option<&Entrant> {
        self.0.iter().find(|it| it.user == user)
    }

    pub fn of_seed(&self, seed: Seed) -> Option<&Entrant> {
        self.0.iter().find(|it| it.seed == Some(seed.into()))
    }

    /// Unless they have left.
    pub fn playing(&self, seed: Option<Seed>) -> Option<&Entrant> {
        self.of_seed(seed?).filter(|it| !it.has_left)
    }
}

impl Tournament {
    pub fn is_over(&self) -> bool {
        matches!(self.phase, TournamentPhase::Won | TournamentPhase::Cancelled(_))
    }

    /// The furthest match of an entrant who has not left, and their side in it.
    pub fn bout_of(&self, entrant: &Entrant) -> Option<(usize, usize)> {
        self.bracket.bout_of(entrant.seed.filter(|_| !entrant.has_left)? as Seed)
    }
}

pub async fn find(session: &mut Session) -> DbResult<Option<(Tournament, Entrants)>> {
    let row =
        sql!(session, "SELECT state FROM tournaments WHERE server_id = $1").values().await?.pop();
    let Some(Stored { v1: tournament }) = row else { return Ok(None) };
    Ok(Some((tournament, entrants(session).await?)))
}

pub async fn entrants(session: &mut Session) -> DbResult<Entrants> {
    // CROSS JOIN has SQLite start from the entrants, and not from the server's characters.
    let sql =
        "SELECT entrants.user_id, name, rating, seed, has_left FROM entrants CROSS JOIN characters
               WHERE entrants.server_id = $1 AND characters.server_id = $1
                   AND characters.user_id = entrants.user_id
               ORDER BY signed_up_at, entrants.user_id";
    sql!(session, sql).all().await.map(Entrants)
}

pub async fn save(session: &mut Session, tournament: &Tournament) -> DbResult<()> {
    let sql = "INSERT INTO tournaments (server_id, state) VALUES ($1, $2)
               ON CONFLICT (server_id) DO UPDATE SET state = $2";
    sql!(session, sql, Stored { v1: tournament }).run().await.map(drop)
}

pub async fn enter(session: &mut Session, user: UserId, now: Moment) -> DbResult<()> {
    let sql =
        "INSERT INTO entrants (server_id, user_id, signed_up_at, has_left) VALUES ($1, $2, $3, 0)";
    sql!(session, sql, user, now).run().await.map(drop)
}

pub async fn set_seed(session: &mut Session, user: UserId, seed: Seed) -> DbResult<()> {
    let sql = "UPDATE entrants SET seed = $3 WHERE server_id = $1 AND user_id = $2";
    sql!(session, sql, user, i64::from(seed)).run().await.map(drop)
}

/// One who has no seed yet leaves no trace.
pub async fn leave(session: &mut Session, user: UserId) -> DbResult<()> {
    let sql = "DELETE FROM entrants WHERE server_id = $1 AND user_id = $2 AND seed IS NULL";
    sql!(session, sql, user).run().await?;
    let sql = "UPDATE entrants SET has_left = 1 WHERE server_id = $1 AND user_id = $2";
    sql!(session, sql, user).run().await.map(drop)
}

pub async fn clear_entrants(session: &mut Session) -> DbResult<()> {
    sql!(session, "DELETE FROM entrants WHERE server_id = $1").run().await.map(drop)
}
