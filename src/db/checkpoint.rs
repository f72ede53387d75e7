//! Moving SQLite's log into its file while turns go on.

use std::fs::File;

use sqlx::{AnyPool, Executor};
use tokio::sync::Mutex;

use super::{Db, DbResult};

/// The longer the log, the more writes of one page a checkpoint turns into one.
const CHECKPOINT_PAGES: i64 = 16_000;
const CHECKPOINT: &str = "PRAGMA wal_checkpoint(PASSIVE)";

/// It must stay open as long as the connections do: closing a file drops all the process's locks on it.
pub struct SqliteFile {
    file: File,
    checkpointing: Mutex<()>,
}

impl SqliteFile {
    pub async fn open(pool: &AnyPool) -> sqlx::Result<Self> {
        let path = sqlx::query_scalar("SELECT file FROM pragma_database_list WHERE name = 'main'");
        let path: String = path.fetch_one(pool).await?;
        Ok(Self { file: File::open(path)?, checkpointing: Mutex::default() })
    }
}

impl Db {
    /// Does nothing until the log is long. The log starts over only when all of it is moved, so the
    /// writer moves the little that came meanwhile. Long work calls this between its slices, and so
    /// waits: it would make that little a lot.
    pub async fn checkpoint(&self) -> DbResult<()> {
        let Some(sqlite) = self.file.clone() else { return Ok(()) };
        let _alone = sqlite.checkpointing.lock().await;
        let size = sqlx::query_as("PRAGMA wal_checkpoint(NOOP)").fetch_one(&self.reader);
        let (_, pages, moved): (i64, i64, i64) = size.await?;
        if pages - moved >= CHECKPOINT_PAGES {
            self.reader.execute(CHECKPOINT).await?;
            // SQLite flushes its file in the pass that ends the log, which would be the writer's. That
            // pass still does, and reports any fault.
            let flushed = sqlite.clone();
            let _ = tokio::task::spawn_blocking(move || flushed.file.sync_data()).await;
            self.reader.execute(CHECKPOINT).await?;
            self.writer.execute(CHECKPOINT).await?;
        }
        Ok(())
    }
}
