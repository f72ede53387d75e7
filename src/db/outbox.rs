//! Messages to send unasked. Each is written in the transaction that causes it, then sent and
//! retried until it is delivered, refused or stale.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use sqlx::FromRow;

use super::session::{Session, sql};
use super::{Db, DbResult};
use crate::units::{ChannelId, Moment, OutboxId, ServerId, UserId};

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

/// A message that has been handed to a transport, which must report on it.
#[derive(Debug)]
pub struct Outgoing {
    pub id: OutboxId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub text: String,
    pub pinged: Vec<UserId>,
    /// For a direct message. Its channel is `ChannelId::NONE` until one has been opened.
    pub recipient: Option<UserId>,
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
    is_direct: i64,
}

/// A direct one goes to the first person whom it names.
pub async fn queue(
    session: &mut Session,
    notice: Notice<impl Hash>,
    is_direct: bool,
    now: Moment,
) -> DbResult<()> {
    let Notice { key, channel, text, names, is_ping, expires_at } = notice;
    let sql = "INSERT INTO outbox (server_id, id, channel_id, content, is_ping, due_at, expires_at,
                   is_direct, first_id, second_id, third_id, fourth_id, tries)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0) ON CONFLICT DO NOTHING";
    let id = OutboxId(hash(key));
    let insert = sql!(session, sql, id, channel, text, i64::from(is_ping), now, expires_at);
    let insert = insert.bind(i64::from(is_direct));
    (0..4).fold(insert, |insert, at| insert.bind(names.get(at).copied())).run().await.map(drop)
}

/// The same in every process of one version.
pub fn hash(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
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
            recipient: row.first_id.filter(|_| row.is_direct == 1),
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
