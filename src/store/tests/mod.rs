//! Storage tests. They run on SQLite, or on PostgreSQL when `ESTOC_TEST_POSTGRES` holds the URL of a
//! server (with no database name) on which they may create databases.

mod formats;
mod rows;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::Store;

/// An empty database.
pub struct Scratch {
    pub url: String,
    _folder: tempfile::TempDir,
}

impl Scratch {
    pub async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = match std::env::var("ESTOC_TEST_POSTGRES") {
            Err(_) => format!("sqlite://{}", folder.path().join("test.db").display()),
            Ok(server) => {
                sqlx::any::install_default_drivers();
                let name = format!("estoc_test_{:x}", rand::random::<u64>());
                let mut admin =
                    AnyConnection::connect(&format!("{server}/postgres")).await.unwrap();
                admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
                format!("{server}/{name}")
            }
        };
        Self { url, _folder: folder }
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.url).await.unwrap()
    }
}

impl Store {
    pub async fn count(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&self.reader).await.unwrap()
    }

    pub async fn run(&self, sql: &'static str) {
        self.writer.execute(sql).await.unwrap();
    }

    pub async fn assert_ledger_adds_up(&self) {
        for name in ["glory", "gems", "riozs", "talent_points"] {
            let sql = format!(
                "SELECT COUNT(*) FROM characters c WHERE {name} <> (SELECT COALESCE(SUM(amount), 0) FROM ledger l
                 WHERE l.server_id = c.server_id AND l.user_id = c.user_id AND currency = '{name}')"
            );
            let off: i64 =
                sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&self.reader).await.unwrap();
            assert_eq!(off, 0, "the ledger doesn't add up to {name}");
        }
    }
}
