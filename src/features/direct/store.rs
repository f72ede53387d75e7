//! Who has asked for which direct messages. These types are stored: add to them, never rename.

use serde::{Deserialize, Serialize};

use crate::db::{DbResult, Session, Stored, sql};
use crate::units::{ChannelId, Language, Moment, UserId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Subscription {
    pub subjects: Vec<Subject>,
    pub language: Language,
    /// Where they asked. A link to it tells them which server a message is about.
    pub origin: ChannelId,
    /// `ChannelId::NONE` until Discord has opened one.
    pub channel: ChannelId,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Rested,
    Sale,
    Tournament,
}

pub async fn find(session: &mut Session, user: UserId) -> DbResult<Option<Subscription>> {
    let sql = "SELECT state FROM subscriptions WHERE server_id = $1 AND user_id = $2";
    Ok(sql!(session, sql, user).values().await?.pop().map(|it: Stored<_>| it.v1))
}

/// Nothing is kept of one with no subject.
pub async fn save(session: &mut Session, user: UserId, own: &Subscription) -> DbResult<()> {
    if own.subjects.is_empty() {
        let sql = "DELETE FROM subscriptions WHERE server_id = $1 AND user_id = $2";
        return sql!(session, sql, user).run().await.map(drop);
    }
    let sql = "INSERT INTO subscriptions (server_id, user_id, state) VALUES ($1, $2, $3)
               ON CONFLICT (server_id, user_id) DO UPDATE SET state = $3";
    sql!(session, sql, user, Stored { v1: own }).run().await.map(drop)
}

/// False if they have asked for nothing.
pub async fn set_rested_at(
    session: &mut Session,
    user: UserId,
    at: Option<Moment>,
) -> DbResult<bool> {
    let sql = "UPDATE subscriptions SET rested_at = $3 WHERE server_id = $1 AND user_id = $2";
    Ok(sql!(session, sql, user, at).run().await? == 1)
}

pub async fn next_to_rest(session: &mut Session) -> DbResult<Option<(UserId, Moment)>> {
    let sql = "SELECT user_id, rested_at FROM subscriptions
               WHERE server_id = $1 AND rested_at IS NOT NULL ORDER BY rested_at LIMIT 1";
    sql!(session, sql).one().await
}
