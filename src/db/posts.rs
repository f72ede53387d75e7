//! Public messages that a feature keeps up to date. A change only marks one as due, and it is drawn
//! when its turn comes, so that any number of changes cost one edit. Its name is a feature's enum in
//! JSON, and a stored format.

use serde::Serialize;
use sqlx::FromRow;

use super::session::{Session, sql};
use super::{Db, DbError, DbResult, outbox};
use crate::units::{ChannelId, MessageId, Moment, ServerId};

/// Between two edits of one message.
pub const PAUSE_SECONDS: i64 = 5;
/// Each refusal counts against the bot.
const REFUSED_SECONDS: i64 = 3600;
const LONGEST_RETRY_SECONDS: i64 = 600;

/// One that has been handed to a transport, which must report on it.
#[derive(Debug, FromRow)]
pub struct Post {
    #[sqlx(rename = "server_id")]
    pub server: ServerId,
    pub name: String,
    #[sqlx(rename = "channel_id")]
    pub channel: ChannelId,
    #[sqlx(rename = "message_id")]
    pub message: Option<MessageId>,
    version: i64,
    losses: i64,
    tries: i64,
}

pub enum PostReport {
    Drawn(MessageId),
    /// It may work from then on.
    Failed(Moment),
    /// Its message is deleted.
    Lost,
    /// It is not tried again before its next change.
    Refused,
}

impl Post {
    /// Makes its first sending safe to repeat.
    pub fn nonce(&self) -> u64 {
        outbox::hash((self.server, &self.name, self.channel, self.losses))
    }
}

/// One that has no message yet gets it in `channel`, if there is one.
pub async fn refresh(
    session: &mut Session,
    name: impl Serialize,
    channel: Option<ChannelId>,
    now: Moment,
) -> DbResult<()> {
    let name = serde_json::to_string(&name)?;
    let sql = "UPDATE posts SET channel_id = $3, not_before = $4 WHERE server_id = $1 AND name = $2
                   AND message_id IS NULL AND due_at IS NULL AND channel_id <> $3";
    sql!(session, sql, &name, channel, now).run().await?;
    let sql = "UPDATE posts SET version = version + 1,
                   due_at = COALESCE(due_at, CASE WHEN not_before > $3 THEN not_before ELSE $3 END)
               WHERE server_id = $1 AND name = $2";
    if sql!(session, sql, &name, now).run().await? == 0 && channel.is_some() {
        let sql = "INSERT INTO posts (server_id, name, channel_id, version, losses, tries, not_before, due_at)
                   VALUES ($1, $2, $3, 1, 0, 0, $4, $4)";
        sql!(session, sql, name, channel, now).run().await?;
    }
    Ok(())
}

/// A new one, whose first drawing is the answer to a request. It must be reported on by `lease_end`.
pub async fn hand_over(
    session: &mut Session,
    name: impl Serialize,
    channel: ChannelId,
    lease_end: Moment,
) -> DbResult<Post> {
    let sql = "INSERT INTO posts (server_id, name, channel_id, version, losses, tries, not_before, due_at)
               VALUES ($1, $2, $3, 1, 0, 1, $4, $4) RETURNING *";
    let post = sql!(session, sql, serde_json::to_string(&name)?, channel, lease_end).one().await?;
    post.ok_or(DbError::Conflict)
}

/// Since when its message has been there, and whether it is still to be drawn. With neither, the bot has been
/// refused it.
pub async fn state(
    session: &mut Session,
    name: impl Serialize,
) -> DbResult<(Option<Moment>, bool)> {
    let sql = "SELECT shown_at, due_at FROM posts WHERE server_id = $1 AND name = $2";
    let row = sql!(session, sql, serde_json::to_string(&name)?).one().await?;
    let (shown_at, due_at): (Option<Moment>, Option<Moment>) = row.unwrap_or_default();
    Ok((shown_at, due_at.is_some()))
}

/// Its message stays as it is.
pub async fn forget(session: &mut Session, name: impl Serialize) -> DbResult<()> {
    let sql = "DELETE FROM posts WHERE server_id = $1 AND name = $2";
    sql!(session, sql, serde_json::to_string(&name)?).run().await.map(drop)
}

/// Hands over up to `most` of those that are due on the servers that are `watched`. Unless it is reported
/// on, each is due again at `lease_end`.
pub async fn take_due(
    db: &Db,
    now: Moment,
    lease_end: Moment,
    watched: impl Fn(ServerId) -> bool,
    most: usize,
) -> DbResult<Vec<Post>> {
    let sql = "SELECT server_id, name FROM posts WHERE due_at <= $1 ORDER BY due_at";
    let due = sql!(db.read(None).await?, sql, now).all::<(ServerId, String)>().await?;
    let mut taken = Vec::new();
    for (server, name) in due.into_iter().filter(|(server, _)| watched(*server)).take(most) {
        let mut session = db.begin(server).await?;
        let sql = "UPDATE posts SET due_at = $4, tries = tries + 1
                   WHERE server_id = $1 AND name = $2 AND due_at <= $3 RETURNING *";
        taken.extend(sql!(session, sql, name, now, lease_end).one().await?);
        session.commit().await?;
    }
    Ok(taken)
}

/// A late one changes nothing once another try has given the post a message.
pub async fn report(db: &Db, post: &Post, report: PostReport, now: Moment) -> DbResult<()> {
    let (soon, &Post { message, losses, tries, .. }) = (now.plus_seconds(PAUSE_SECONDS), post);
    let is_drawn = i64::from(matches!(report, PostReport::Drawn(_)));
    let is_unchanged = i64::from(matches!(report, PostReport::Failed(_)));
    let (message, losses, tries, not_before, is_due) = match report {
        // A repeated nonce gives back the message of the first try, as it was then.
        PostReport::Drawn(drawn) => (Some(drawn), losses, 0, soon, message.is_none() && tries > 1),
        PostReport::Failed(from) => {
            let pause = (tries * PAUSE_SECONDS).min(LONGEST_RETRY_SECONDS);
            (message, losses, tries, from.plus_seconds(pause), true)
        }
        PostReport::Lost => (None, losses + 1, 0, soon, true),
        PostReport::Refused => (message, losses, 0, now.plus_seconds(REFUSED_SECONDS), false),
    };
    let sql = "UPDATE posts SET message_id = $3, losses = $4, tries = $5, not_before = $6,
                   due_at = CASE WHEN version > $7 THEN $6 END,
                   shown_at = CASE WHEN $9 = 1 THEN COALESCE(shown_at, $10) WHEN $11 = 1 THEN shown_at END
               WHERE server_id = $1 AND name = $2 AND COALESCE(message_id, 0) = COALESCE($8, 0)";
    let (mut session, drawn) = (db.begin(post.server).await?, post.version - i64::from(is_due));
    sql!(session, sql, &post.name, message, losses, tries, not_before, drawn, post.message)
        .bind(is_drawn)
        .bind(now)
        .bind(is_unchanged)
        .run()
        .await?;
    session.commit().await
}
