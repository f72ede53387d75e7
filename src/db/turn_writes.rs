//! A turn's write: a whole transaction in one round trip, which costs more than its statements do.

use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, AssertSqlSafe};
use tokio::sync::oneshot;

use super::session::AnyQuery;
use super::{Db, DbError, DbResult};

type Write = (AnyQuery, oneshot::Sender<sqlx::Result<bool>>);

/// The turns that wait for a connection. They get it together, since handing SQLite's only one over
/// takes about as long as a turn does.
#[derive(Clone, Default)]
pub struct TurnQueue(Arc<Mutex<Vec<Write>>>);

impl Db {
    /// `update`, and if it changed a row, `insert`, an `INSERT … SELECT` with no `WHERE`. True if it did.
    pub async fn update_then_insert(
        &self,
        [update, insert]: [&'static str; 2],
        bind: impl FnOnce(AnyQuery) -> AnyQuery,
    ) -> DbResult<bool> {
        let query = bind(sqlx::query(AssertSqlSafe(match self.is_postgres {
            true => format!("WITH done AS ({update} RETURNING 1) {insert} FROM done RETURNING 1"),
            false => format!("BEGIN; {update}; {insert} WHERE changes() = 1 RETURNING 1; COMMIT"),
        })));
        let queue = if self.is_postgres { TurnQueue::default() } else { self.turns.clone() };
        let (answer, answered) = oneshot::channel();
        if queue.join((query, answer)) == 1 {
            // Left halfway by its caller, a write would keep the connection in its transaction.
            tokio::spawn(queue.write_all(self.writer.clone()));
        }
        Ok(answered.await.map_err(|_| DbError::BehindFailure)??)
    }
}

impl TurnQueue {
    /// Returns its place, from 1.
    fn join(&self, write: Write) -> usize {
        let mut waiting = self.waiting();
        waiting.push(write);
        waiting.len()
    }

    /// It stops at a failure, or each would wait out a locked file in turn.
    async fn write_all(self, pool: AnyPool) {
        let connection = pool.acquire().await;
        let waiting = take(&mut *self.waiting());
        let mut wanted = waiting.into_iter().filter(|(_, answer)| !answer.is_closed());
        match connection {
            Ok(connection) => write_each(connection, wanted).await,
            Err(error) => drop(wanted.next().map(|(_, answer)| answer.send(Err(error)))),
        }
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Write>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn write_each(mut connection: PoolConnection<Any>, writes: impl Iterator<Item = Write>) {
    for (query, answer) in writes {
        match query.fetch_all(&mut *connection).await {
            Ok(rows) => drop(answer.send(Ok(!rows.is_empty()))),
            Err(error) => {
                // It may still be in its transaction.
                connection.close_on_drop();
                return drop(answer.send(Err(error)));
            }
        }
    }
}
