//! Connections, transactions and the tables that every feature shares, the same on SQLite and
//! PostgreSQL. It knows nothing of the rules.

pub mod backup;
mod checkpoint;
mod columns;
mod connect;
pub mod erasure;
pub mod jobs;
pub mod marks;
pub mod outbox;
pub mod posts;
pub mod requests;
pub mod servers;
mod session;
mod tables;
#[cfg(test)]
pub mod tests;
mod turn_writes;

use std::sync::Arc;

use sqlx::AnyPool;
use tokio::sync::Semaphore;

pub use columns::{Flag, Stored};
pub use connect::{OpenError, check_url};
pub use session::Session;
pub(crate) use session::sql;

#[derive(Debug, thiserror::Error)]
pub enum DbError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("stored data can't be read: {0}")]
    Format(#[from] serde_json::Error),
    #[error("a fight's archive is damaged: {0}")]
    Archive(#[from] std::io::Error),
    #[error("stored data can't be read: {0}")]
    Unreadable(&'static str),
    #[error("the match changed while it was being saved")]
    Conflict,
    #[error("the write ahead of this one failed")]
    BehindFailure,
}

pub type DbResult<T> = Result<T, DbError>;

#[derive(Clone)]
pub struct Db {
    writer: AnyPool,
    reader: AnyPool,
    is_postgres: bool,
    /// The permits for readers and for writers. There are fewer than connections, and turns need none,
    /// so a turn never stands in line behind a crowd of other work.
    permits: Option<[Arc<Semaphore>; 2]>,
    file: Option<Arc<checkpoint::SqliteFile>>,
    turns: turn_writes::TurnQueue,
}

impl Db {
    /// The same database, for turns and for the clock. A clock that waited behind a crowd would let leases
    /// run out, and add their retries to the crowd.
    pub fn urgent(&self) -> Self {
        Self { permits: None, ..self.clone() }
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}
