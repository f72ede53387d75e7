//! Storage tests. They run on SQLite, or on PostgreSQL when `ESTOC_TEST_POSTGRES` holds the URL of a
//! server (with no database name) on which they may create databases.

mod backups;
pub mod plans;
mod rows;

use std::collections::BTreeMap;
use std::sync::Arc;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::columns::cell;
use super::{Db, tables};
use crate::units::UserId;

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

    pub async fn open(&self) -> Db {
        Db::open(&self.url).await.unwrap()
    }
}

impl Db {
    pub async fn count(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&self.reader).await.unwrap()
    }

    pub async fn run(&self, sql: &'static str) {
        self.writer.execute(sql).await.unwrap();
    }

    /// As a full disk would, for the tables that nearly every write touches.
    pub async fn refuse_writes(&self, refused: bool) {
        if self.is_postgres {
            self.run("CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''full''; END'").await;
        }
        for (table, change) in [("servers", "UPDATE"), ("fights", "UPDATE"), ("requests", "INSERT")]
        {
            let trigger =
                format!("CREATE TRIGGER full_{table} BEFORE {change} ON {table} FOR EACH ROW");
            let sql = match (refused, self.is_postgres) {
                (true, true) => format!("{trigger} EXECUTE FUNCTION refuse()"),
                (true, false) => format!("{trigger} BEGIN SELECT RAISE(ABORT, 'full'); END"),
                (false, true) => format!("DROP TRIGGER full_{table} ON {table}"),
                (false, false) => format!("DROP TRIGGER full_{table}"),
            };
            self.writer.execute(AssertSqlSafe(sql)).await.unwrap();
        }
    }

    /// Until this is dropped, all but urgent work waits.
    pub fn crowd(&self) -> Vec<OwnedSemaphorePermit> {
        let all =
            |it: &Arc<Semaphore>| it.clone().try_acquire_many_owned(it.available_permits() as u32);
        self.permits.iter().flatten().map(|it| all(it).unwrap()).collect()
    }

    pub async fn pairs(&self, sql: &'static str) -> Vec<(i64, i64)> {
        sqlx::query_as(sql).fetch_all(&self.reader).await.unwrap()
    }

    /// The ledger's rows for quests and raids: whose, why and how much, gems first.
    pub async fn rewards(&self) -> Vec<(UserId, String, i64)> {
        let sql = "SELECT user_id, reason, amount FROM ledger
                   WHERE reason LIKE 'quest:%' OR reason LIKE 'raid:%' ORDER BY currency";
        sqlx::query_as(sql).fetch_all(&self.reader).await.unwrap()
    }

    /// Every table that the database itself lists, with its rows in order.
    pub async fn dump(&self) -> BTreeMap<String, Vec<String>> {
        let (listing, mut tables) =
            (sqlx::query_scalar(tables::listing(self.is_postgres)), BTreeMap::new());
        let names: Vec<String> = listing.fetch_all(&self.reader).await.unwrap();
        for table in names.into_iter().filter(|name| name != "_sqlx_migrations") {
            let select = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
            let written = |row: &AnyRow| {
                let cells = row
                    .columns()
                    .iter()
                    .map(|it| format!("{}={} ", it.name(), cell(row, it.name())));
                cells.collect::<String>()
            };
            let mut rows: Vec<_> =
                select.fetch_all(&self.reader).await.unwrap().iter().map(written).collect();
            rows.sort();
            tables.insert(table, rows);
        }
        tables
    }

    /// The tables in which some row holds this text.
    pub async fn tables_holding(&self, text: &str) -> Vec<String> {
        let tables = self.dump().await.into_iter();
        tables
            .filter(|(_, rows)| rows.iter().any(|row| row.contains(text)))
            .map(|it| it.0)
            .collect()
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
