//! What is to be said or done in Discord unasked. Each is written in the transaction that causes it,
//! then retried until it is done, refused or stale.

use std::hash::{BuildHasher, BuildHasherDefault, Hash};

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;
use sqlx::FromRow;

use super::session::{Session, sql};
use super::{Db, DbResult, Stored};
use crate::units::{ChannelId, Moment, OutboxId, RoleId, ServerId, UserId};

/// How many rows one transaction takes, or drops.
const SLICE: usize = 100;
const LONGEST_PAUSE_SECONDS: i64 = 60;

/// A message to queue. It can name four people at most, since erasure finds it by them.
pub struct Notice<K> {
    /// What it is about. Two notices with one key are sent once.
    pub key: K,
    pub channel: ChannelId,
    pub text: String,
    pub names: Vec<UserId>,
    /// Whether it notifies those whom it names.
    pub is_ping: bool,
    pub expires_at: Moment,
}

/// It is stored: add to it, never rename. "Someone" is the first person whom its notice names.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Say,
    /// To someone, in private. Its channel is `ChannelId::NONE` until one has been opened.
    Direct,
    /// Its text is the thread's name, which no other has. The number comes back in a game event.
    OpenThread(u64),
    /// Gives it to someone, or takes it back.
    SetRole(RoleId, bool),
}

/// One that has been handed to a transport, which must report on it.
#[derive(Debug)]
pub struct Outgoing {
    pub id: OutboxId,
    pub server: ServerId,
    /// A transport that opens a channel or a thread for it puts that one here.
    pub channel: ChannelId,
    pub text: String,
    pub pinged: Vec<UserId>,
    pub task: Task,
    pub someone: UserId,
    /// An earlier try may have worked unseen.
    pub is_retry: bool,
}

#[derive(FromRow)]
struct OutboxRow {
    id: OutboxId,
    server_id: ServerId,
    channel_id: ChannelId,
    content: String,
    first_id: Option<UserId>,
    second_id: Option<UserId>,
    third_id: Option<UserId>,
    fourth_id: Option<UserId>,
    is_ping: i64,
    task: Stored<Task>,
    tries: i64,
}

pub async fn queue(
    session: &mut Session,
    notice: Notice<impl Hash>,
    task: Task,
    now: Moment,
) -> DbResult<()> {
    let Notice { key, channel, text, names, is_ping, expires_at } = notice;
    let sql = "INSERT INTO outbox (server_id, id, channel_id, content, is_ping, due_at, expires_at,
                   task, first_id, second_id, third_id, fourth_id, tries)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0) ON CONFLICT DO NOTHING";
    let id = OutboxId(hash(key));
    let insert = sql!(session, sql, id, channel, text, i64::from(is_ping), now, expires_at);
    let insert = insert.bind(Stored { v1: task });
    (0..4).fold(insert, |insert, at| insert.bind(names.get(at).copied())).run().await.map(drop)
}

pub async fn cancel(session: &mut Session, key: impl Hash) -> DbResult<()> {
    let sql = "DELETE FROM outbox WHERE server_id = $1 AND id = $2";
    sql!(session, sql, OutboxId(hash(key))).run().await.map(drop)
}

/// The same in every process, whichever compiler built it.
pub fn hash(key: impl Hash) -> u64 {
    BuildHasherDefault::<SipHasher13>::default().hash_one(key)
}

/// Hands over up to `most` of what is due on the servers that are `watched`, pings first. Unless it is
/// reported on, it is due again at `lease_end`.
pub async fn take_due(
    db: &Db,
    now: Moment,
    lease_end: Moment,
    watched: impl Fn(ServerId) -> bool,
    most: usize,
) -> DbResult<Vec<Outgoing>> {
    let sql = "SELECT server_id, id, expires_at FROM outbox WHERE due_at <= $1
               ORDER BY is_ping DESC, due_at";
    let due = sql!(db.read(None).await?, sql, now).all::<(ServerId, OutboxId, Moment)>().await?;
    let due = due.into_iter().filter(|(server, ..)| watched(*server));
    let (stale, fresh): (Vec<_>, Vec<_>) = due.partition(|(.., expires_at)| *expires_at <= now);
    if stale.is_empty() && (fresh.is_empty() || most == 0) {
        return Ok(Vec::new());
    }
    let (mut session, mut taken) = (db.begin(None).await?, Vec::new());
    for (_, id, _) in stale.into_iter().take(SLICE) {
        sql!(session, "DELETE FROM outbox WHERE id = $1", id).run().await?;
    }
    for (_, id, _) in fresh.into_iter().take(most.min(SLICE)) {
        let sql = "UPDATE outbox SET due_at = $3, tries = tries + 1
                   WHERE id = $1 AND due_at <= $2 RETURNING *";
        let row = sql!(session, sql, id, now, lease_end).one::<OutboxRow>().await?;
        taken.extend(row.map(Outgoing::from));
    }
    session.commit().await.map(|()| taken)
}

impl From<OutboxRow> for Outgoing {
    fn from(row: OutboxRow) -> Self {
        let names = [row.first_id, row.second_id, row.third_id, row.fourth_id];
        let pinged = names.into_iter().flatten().filter(|_| row.is_ping == 1).collect();
        Self {
            id: row.id,
            server: row.server_id,
            channel: row.channel_id,
            text: row.content,
            pinged,
            task: row.task.v1,
            someone: row.first_id.unwrap_or(UserId::NOBODY),
            is_retry: row.tries > 1,
        }
    }
}

/// With `retry_from` it stays, and each try waits longer after that than the last.
pub async fn report(db: &Db, id: OutboxId, retry_from: Option<Moment>) -> DbResult<()> {
    let mut session = db.begin(None).await?;
    if let Some(from) = retry_from {
        let sql = "UPDATE outbox SET due_at = $2 + 1000 * CASE WHEN 2 * tries < $3 THEN 2 * tries ELSE $3 END
                   WHERE id = $1";
        sql!(session, sql, id, from, LONGEST_PAUSE_SECONDS).run().await?;
    } else {
        sql!(session, "DELETE FROM outbox WHERE id = $1", id).run().await?;
    }
    session.commit().await
}
