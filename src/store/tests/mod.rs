//! Storage tests. They run on SQLite, or on PostgreSQL when `ESTOC_TEST_POSTGRES` holds the URL of a
//! server (with no database name) on which they may create databases.

mod backups;
mod formats;
mod rows;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row};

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

    pub fn copy_of(sqlite_file: &std::path::Path) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let copy = folder.path().join("test.db");
        std::fs::copy(sqlite_file, &copy).unwrap();
        Self { url: format!("sqlite://{}", copy.display()), _folder: folder }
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

    /// The tables, as the database itself lists them, in which some cell holds this text.
    pub async fn tables_holding(&self, text: &str) -> Vec<String> {
        let listing = match std::env::var_os("ESTOC_TEST_POSTGRES") {
            Some(_) => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
            None => "SELECT name FROM sqlite_master WHERE type = 'table'",
        };
        let mut found = Vec::new();
        for table in sqlx::query_scalar::<_, String>(listing).fetch_all(&self.reader).await.unwrap()
        {
            let columns = if table == "_sqlx_migrations" { "description" } else { "*" };
            let rows = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {table}")))
                .fetch_all(&self.reader)
                .await
                .unwrap();
            let holds = |row: &AnyRow| {
                row.columns()
                    .iter()
                    .any(|it| super::cell(row, it.name()).to_string().contains(text))
            };
            found.extend(rows.iter().any(holds).then_some(table));
        }
        found.sort();
        found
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
