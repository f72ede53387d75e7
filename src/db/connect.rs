//! Opening the database and bringing its schema up to date.

use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor};
use tokio::sync::Semaphore;

use super::Db;
use super::checkpoint::SqliteFile;
use super::turn_writes::TurnQueue;

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// A host that dies inside a transaction must not keep its server's row locked.
const POSTGRES_SETUP: &str =
    "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '30s'";
const SQLITE_READERS: u32 = 4;
const POSTGRES_CONNECTIONS: u32 = 8;
pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A commit writes whole pages, so a new file gets the smallest that hold a fight's row. The automatic
/// checkpoint runs inside a commit, so it is only a backstop for `Db::checkpoint`.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA page_size = 2048;
    PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 50000;
    PRAGMA journal_size_limit = 67108864; PRAGMA cache_size = -1000";

/// None of these repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("DATABASE_URL must be sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE")]
    Url,
    #[error("the SQLite file {0} can't be opened ({1}). Its folder must exist and be writable")]
    File(String, sqlx::Error),
    #[error(
        "the SQLite file {0} is damaged ({1}). Move it aside and restore a backup with `estoc restore`"
    )]
    Damaged(String, sqlx::Error),
    #[error("the PostgreSQL database of DATABASE_URL can't be reached ({0})")]
    Server(sqlx::Error),
    #[error(
        "the database was written by a newer version of Estoc: run that version, or a later one"
    )]
    Newer,
    #[error("the database's tables can't be brought up to date ({0})")]
    Migration(MigrateError),
}

enum Backend<'a> {
    Sqlite { file: &'a str },
    Postgres,
}

fn backend(url: &str) -> Result<Backend<'_>, OpenError> {
    match url.split_once(':') {
        Some(("postgres" | "postgresql", rest)) if rest.starts_with("//") => Ok(Backend::Postgres),
        Some(("sqlite", rest)) => match rest.strip_prefix("//").unwrap_or(rest).split('?').next() {
            // Each connection would get a memory database of its own.
            None | Some("" | ":memory:") => Err(OpenError::Url),
            Some(file) => Ok(Backend::Sqlite { file }),
        },
        _ => Err(OpenError::Url),
    }
}

pub fn check_url(url: &str) -> Result<(), OpenError> {
    backend(url).map(drop)
}

impl Db {
    /// Creates a missing SQLite file.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        Self::open_unmigrated(url).await?.migrated().await
    }

    /// For commands that only look: a mistyped path must not leave an empty database behind.
    pub async fn open_existing(url: &str) -> Result<Self, OpenError> {
        Self::open_as_is(url).await?.migrated().await
    }

    /// For a backup, which must leave an older bot's database as it is.
    pub async fn open_as_is(url: &str) -> Result<Self, OpenError> {
        Self::open_with(url, "rw").await
    }

    pub async fn open_unmigrated(url: &str) -> Result<Self, OpenError> {
        Self::open_with(url, "rwc").await
    }

    async fn open_with(url: &str, sqlite_mode: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let permits = |count: u32| Arc::new(Semaphore::new(count as usize));
        Ok(match backend(url)? {
            Backend::Sqlite { file } => {
                let url = format!("sqlite://{file}?mode={sqlite_mode}");
                let failed = |error| match is_damage(&error) {
                    true => OpenError::Damaged(file.to_owned(), error),
                    false => OpenError::File(file.to_owned(), error),
                };
                let writer = sqlite_pool(&url, 1).await.map_err(failed)?;
                let opened = SqliteFile::open(&writer).await.map_err(failed)?;
                Self {
                    writer,
                    reader: sqlite_pool(&url, SQLITE_READERS).await.map_err(failed)?,
                    is_postgres: false,
                    permits: Some([permits(SQLITE_READERS / 2), permits(1)]),
                    file: Some(Arc::new(opened)),
                    turns: TurnQueue::default(),
                }
            }
            Backend::Postgres => {
                let pool = postgres_pool(url).await.map_err(OpenError::Server)?;
                let shared = permits(POSTGRES_CONNECTIONS - 2);
                let permits = Some([shared.clone(), shared]);
                Self {
                    writer: pool.clone(),
                    reader: pool,
                    is_postgres: true,
                    permits,
                    file: None,
                    turns: TurnQueue::default(),
                }
            }
        })
    }

    async fn migrated(self) -> Result<Self, OpenError> {
        match MIGRATOR.run(&self.writer).await {
            Ok(()) => Ok(self),
            Err(MigrateError::VersionMissing(_)) => Err(OpenError::Newer),
            Err(error) => Err(OpenError::Migration(error)),
        }
    }
}

/// SQLite's "corrupt" and "not a database", whatever their extended code.
fn is_damage(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|it| it.code()?.parse::<u32>().ok());
    matches!(code.map(|code| code & 0xff), Some(11 | 26))
}

async fn sqlite_pool(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
    let options = AnyPoolOptions::new().max_connections(connections).test_before_acquire(false);
    // A connection's thread has the priority of the one that opened it, so the first is kept.
    let options = options.max_lifetime(None).idle_timeout(None);
    let pool = options.acquire_timeout(CONNECT_TIMEOUT).after_connect(|connection, _| {
        Box::pin(async { connection.execute(SQLITE_SETUP).await.map(drop) })
    });
    // A pool retries a failing `after_connect` until its timeout, and then hides the cause.
    let mut first = AnyConnection::connect(url).await?;
    first.execute(SQLITE_SETUP).await?;
    first.close().await?;
    pool.connect(url).await
}

async fn postgres_pool(url: &str) -> sqlx::Result<AnyPool> {
    // A pool retries a refused connection until its timeout, and then hides the cause.
    let first = tokio::time::timeout(CONNECT_TIMEOUT, AnyConnection::connect(url)).await;
    first.map_err(|_| std::io::Error::from(std::io::ErrorKind::TimedOut))??.close().await?;
    let options = AnyPoolOptions::new()
        .max_connections(POSTGRES_CONNECTIONS)
        .acquire_timeout(CONNECT_TIMEOUT);
    let pool = options.after_connect(|connection, _| {
        Box::pin(async { connection.execute(POSTGRES_SETUP).await.map(drop) })
    });
    pool.connect_lazy(url)
}
