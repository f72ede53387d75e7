//! The roles that the bot has given, and the server's champion.

use crate::db::{DbResult, Session, sql};
use crate::units::{RoleId, UserId};

/// How many players one transaction goes through.
pub const SLICE: usize = 20;

pub async fn held(session: &mut Session, user: UserId) -> DbResult<Vec<RoleId>> {
    let sql = "SELECT role_id FROM role_holders WHERE server_id = $1 AND user_id = $2";
    sql!(session, sql, user).values().await
}

pub async fn set_held(
    session: &mut Session,
    user: UserId,
    role: RoleId,
    is_held: bool,
) -> DbResult<()> {
    let sql = match is_held {
        true => {
            "INSERT INTO role_holders (server_id, user_id, role_id) VALUES ($1, $2, $3)
                 ON CONFLICT DO NOTHING"
        }
        false => "DELETE FROM role_holders WHERE server_id = $1 AND user_id = $2 AND role_id = $3",
    };
    sql!(session, sql, user, role).run().await.map(drop)
}

pub async fn champion(session: &mut Session) -> DbResult<Option<UserId>> {
    Ok(sql!(session, "SELECT user_id FROM champions WHERE server_id = $1").values().await?.pop())
}

pub async fn set_champion(session: &mut Session, user: UserId) -> DbResult<()> {
    let sql = "INSERT INTO champions (server_id, user_id) VALUES ($1, $2)
               ON CONFLICT (server_id) DO UPDATE SET user_id = $2";
    sql!(session, sql, user).run().await.map(drop)
}

/// The next slice of players, whose stored ids are above `after`.
pub async fn players(session: &mut Session, after: i64) -> DbResult<Vec<UserId>> {
    let sql = "SELECT user_id FROM characters WHERE server_id = $1 AND user_id > $2
               ORDER BY user_id LIMIT $3";
    sql!(session, sql, after, SLICE as i64).values().await
}
