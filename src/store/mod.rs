//! Every SQL statement and every stored format, the same for SQLite and PostgreSQL.
//! It knows nothing of the rules.

mod backup;
mod characters;
mod connect;
mod erasure;
mod events;
mod fights;
pub mod formats;
mod history;
mod ladder;
mod requests;
mod servers;
#[cfg(test)]
pub mod tests;

use sqlx::any::AnyRow;
use sqlx::{Any, AnyPool, AssertSqlSafe, Row, Transaction};

pub use backup::{BackupError, is_backup, verify_backup};
pub use characters::Reason;
pub use connect::{OpenError, check_url};
pub use fights::{FightRow, Stage};
pub use ladder::{PODIUM, Rung, Season, Standing};
pub use servers::JournalEntry;

use crate::units::ServerId;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("stored data can't be read: {0}")]
    Format(#[from] serde_json::Error),
    #[error("stored data can't be read: {0}")]
    Unreadable(&'static str),
    #[error("the fight changed while it was being saved")]
    Conflict,
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone)]
pub struct Store {
    writer: AnyPool,
    reader: AnyPool,
    is_postgres: bool,
}

/// One transaction on one server's world. Dropped without `commit`, it changes nothing.
pub struct Session {
    transaction: Transaction<'static, Any>,
    server: ServerId,
}

impl Store {
    /// Waits for the server's other writers. Worlds share nothing, so this one lock rules out
    /// lost updates and deadlocks alike.
    pub async fn write(&self, server: ServerId) -> Result<Session> {
        let mut session = Session { transaction: self.writer.begin().await?, server };
        session.lock_server().await?;
        Ok(session)
    }

    pub async fn read(&self, server: ServerId) -> Result<Session> {
        Ok(Session { transaction: self.reader.begin().await?, server })
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

impl Session {
    pub fn server(&self) -> ServerId {
        self.server
    }

    /// `$1` is the server. Nothing that a player wrote may go into `sql`.
    async fn run_on_server(&mut self, sql: &str) -> Result<()> {
        let statement = sqlx::query(AssertSqlSafe(sql)).persistent(false).bind(int(self.server.0));
        statement.execute(&mut *self.transaction).await?;
        Ok(())
    }

    pub async fn commit(self) -> Result<()> {
        Ok(self.transaction.commit().await?)
    }
}

/// Ids are unsigned and SQL integers are not; the bits are kept as they are.
fn int(id: u64) -> i64 {
    id.cast_signed()
}

/// The schema has only whole numbers and text.
fn cell(row: &AnyRow, column: &str) -> serde_json::Value {
    match row.try_get::<Option<i64>, _>(column) {
        Ok(number) => number.into(),
        Err(_) => row.try_get::<Option<String>, _>(column).ok().flatten().into(),
    }
}
