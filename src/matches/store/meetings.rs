//! How often a pair has met today. The count must outlive a player's deletion of their data, so it
//! is kept under a keyed hash of the pair, and only until the day ends.

use serde::{Deserialize, Serialize};
use sqlx::AssertSqlSafe;

use crate::db::{jobs, marks, sql};
use crate::game::{Result, Tx};
use crate::matches::{MatchKind, MatchSpec};
use crate::units::UserId;

/// How many counts one transaction forgets.
const SLICE: u64 = 500;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MeetingJob {
    ForgetMeetings,
}

#[derive(Clone, Copy)]
pub enum Pair {
    /// Whoever challenged.
    Players(UserId, UserId),
    /// A player, and a ghost's owner.
    Ghost(UserId, UserId),
    /// A player, and the raid's boss.
    Raid(UserId),
}

impl Pair {
    pub fn of(spec: &MatchSpec) -> Option<Self> {
        match &spec.kind {
            MatchKind::Duel { guest, .. } => {
                Some(Self::Players(spec.host.user, guest.as_ref()?.user))
            }
            MatchKind::Ghost { owner, .. } => Some(Self::Ghost(spec.host.user, owner.user)),
            _ => None,
        }
    }

    async fn hash(self, tx: &mut Tx<'_>) -> Result<i64> {
        let words = match self {
            Self::Players(a, b) => [0, a.min(b).0, a.max(b).0],
            Self::Ghost(player, owner) => [1, player.0, owner.0],
            Self::Raid(player) => [2, player.0, 0],
        };
        Ok(marks::hash(tx, words).await?)
    }
}

/// Whether their next duel is still paid and rated.
pub async fn is_paid(tx: &mut Tx<'_>, pair: Pair) -> Result<bool> {
    Ok(count(tx, pair).await? < tx.content().duels.paid_per_pair.into())
}

pub async fn count(tx: &mut Tx<'_>, pair: Pair) -> Result<i64> {
    let sql = "SELECT COALESCE(MAX(duels), 0) FROM meetings
               WHERE server_id = $1 AND pair = $2 AND until > $3";
    let (hash, now) = (pair.hash(tx).await?, tx.now);
    Ok(sql!(tx, sql, hash, now).number().await?)
}

pub async fn add(tx: &mut Tx<'_>, pair: Pair) -> Result<()> {
    let sql = "INSERT INTO meetings (server_id, pair, duels, until) VALUES ($1, $2, 1, $4)
               ON CONFLICT (server_id, pair) DO UPDATE SET until = $4,
                   duels = CASE WHEN meetings.until > $3 THEN meetings.duels + 1 ELSE 1 END";
    let (hash, now, until) = (pair.hash(tx).await?, tx.now, tx.today().end);
    sql!(tx, sql, hash, now, until).run().await?;
    Ok(jobs::schedule_by(tx, MeetingJob::ForgetMeetings, until).await?)
}

/// Forgets a slice of the counts of past days, and comes back for the next.
pub async fn forget(tx: &mut Tx<'_>) -> Result<()> {
    let (past, now) = (tx.slice("meetings", "server_id = $1 AND until <= $2", SLICE), tx.now);
    sql!(tx, AssertSqlSafe(format!("DELETE FROM meetings WHERE {past}")), now).run().await?;
    let sql = "SELECT until FROM meetings WHERE server_id = $1 ORDER BY until LIMIT 1";
    if let Some(next) = sql!(tx, sql).values().await?.pop() {
        jobs::schedule(tx, MeetingJob::ForgetMeetings, next).await?;
    }
    Ok(())
}
