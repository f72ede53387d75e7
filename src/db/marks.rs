//! Facts about people that must outlive the deletion of their data. Each is kept as a hash under its
//! server's key, which names nobody.

use std::hash::Hasher;

use siphasher::sip::SipHasher;

use super::session::{Session, sql};
use super::{DbError, DbResult};
use crate::units::UserId;

#[derive(Clone, Copy)]
pub enum Mark {
    Barred(UserId),
    /// With the gift's id.
    Claimed(UserId, u64),
}

impl Mark {
    /// The first word follows those of `meetings`.
    fn words(self) -> [u64; 3] {
        match self {
            Self::Barred(user) => [3, user.0, 0],
            Self::Claimed(user, gift) => [4, user.0, gift],
        }
    }
}

/// Draws the server's key if it has none.
pub async fn hash(session: &mut Session, words: [u64; 3]) -> DbResult<i64> {
    let sql = "UPDATE servers SET meeting_key = COALESCE(meeting_key, $2) WHERE id = $1
               RETURNING meeting_key";
    let key = sql!(session, sql, rand::random::<u128>().to_string()).values::<String>().await?;
    keyed(key.first().map_or("", String::as_str), words)
}

fn keyed(key: &str, words: [u64; 3]) -> DbResult<i64> {
    let key: u128 = key.parse().map_err(|_| DbError::Unreadable("a server's key is no number"))?;
    let mut hasher = SipHasher::new_with_key(&key.to_le_bytes());
    hasher.write(words.map(u64::to_le_bytes).as_flattened());
    Ok(hasher.finish().cast_signed())
}

pub async fn has(session: &mut Session, mark: Mark) -> DbResult<bool> {
    let sql = "SELECT meeting_key FROM servers WHERE id = $1 AND meeting_key IS NOT NULL";
    let Some(key) = sql!(session, sql).values::<String>().await?.pop() else { return Ok(false) };
    let sql = "SELECT COUNT(*) FROM marks WHERE server_id = $1 AND mark = $2";
    Ok(sql!(session, sql, keyed(&key, mark.words())?).number().await? == 1)
}

/// False if it was so already.
pub async fn set(session: &mut Session, mark: Mark, is_on: bool) -> DbResult<bool> {
    let sql = match is_on {
        true => "INSERT INTO marks (server_id, mark) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        false => "DELETE FROM marks WHERE server_id = $1 AND mark = $2",
    };
    let hash = hash(session, mark.words()).await?;
    Ok(sql!(session, sql, hash).run().await? == 1)
}
