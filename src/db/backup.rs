//! A portable copy of the database: lines of JSON, closed by a checksum. It is a stored format.

use std::io::{BufRead, Write};

use futures::TryStreamExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::{Any, AssertSqlSafe, Column, Executor, Row, Transaction, query, query_scalar};

use super::columns::{bytes_of, cell};
use super::connect::MIGRATOR;
use super::{Db, tables};

const APPLIED: &str = "SELECT MAX(version) FROM _sqlx_migrations";
const ROWS_A_STATEMENT: usize = 200;
const LONGEST_LINE: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not an Estoc backup")]
    Foreign,
    #[error("it is cut short or damaged, at line {0}")]
    Damaged(usize),
    #[error("its data is from a newer version of Estoc: use that version, or a later one")]
    Newer,
    #[error("the database is not empty: set DATABASE_URL to a new one")]
    NotEmpty,
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

type BackupResult<T> = std::result::Result<T, BackupError>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BackupLine {
    /// With the last migration that its tables had.
    EstocBackup {
        schema: i64,
    },
    Table {
        name: String,
        columns: Vec<String>,
    },
    Row(Vec<Value>),
    /// Of all the lines before it.
    End {
        crc32: u32,
    },
}

fn latest_schema() -> i64 {
    MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The lines of a backup between its first and its last, each checked.
struct Reader<R> {
    input: R,
    sum: crc32fast::Hasher,
    number: usize,
    width: usize,
}

impl<R: BufRead> Reader<R> {
    /// Also gives the backup's schema.
    fn open(input: R) -> BackupResult<(Self, i64)> {
        let mut reader = Self { input, sum: crc32fast::Hasher::new(), number: 0, width: 0 };
        match reader.line()? {
            Some(BackupLine::EstocBackup { schema }) if schema > latest_schema() => {
                Err(BackupError::Newer)
            }
            Some(BackupLine::EstocBackup { schema: schema @ 1.. }) => Ok((reader, schema)),
            _ => Err(BackupError::Foreign),
        }
    }

    fn line(&mut self) -> BackupResult<Option<BackupLine>> {
        let mut bytes = Vec::new();
        std::io::Read::take(&mut self.input, LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        self.number += 1;
        let line = serde_json::from_slice(&bytes).ok();
        if !matches!(line, Some(BackupLine::End { .. })) {
            // A copy through Windows may have changed the ends of the lines.
            self.sum.update(bytes.trim_ascii_end());
        }
        Ok(line)
    }

    /// `None` at a sound end.
    fn next(&mut self) -> BackupResult<Option<BackupLine>> {
        // Names go into SQL.
        let is_name = |name: &String| {
            !name.is_empty() && name.bytes().all(|b| b.is_ascii_lowercase() || b == b'_')
        };
        let is_cell = |cell: &Value| {
            cell.is_null() || cell.is_i64() || cell.is_string() || bytes_of(cell).is_some()
        };
        let line = self.line()?;
        match &line {
            Some(BackupLine::End { crc32 })
                if *crc32 == self.sum.clone().finalize() && self.input.fill_buf()?.is_empty() =>
            {
                return Ok(None);
            }
            Some(BackupLine::Table { name, columns })
                if is_name(name) && !name.starts_with('_') && columns.iter().all(is_name) =>
            {
                self.width = columns.len()
            }
            Some(BackupLine::Row(cells))
                if !cells.is_empty() && cells.len() == self.width && cells.iter().all(is_cell) => {}
            _ => return Err(BackupError::Damaged(self.number)),
        }
        Ok(line)
    }
}

/// Reads a backup to its end, so that a bad one is refused before any database is touched.
pub fn verify_backup(input: impl BufRead) -> BackupResult<()> {
    let (mut reader, _) = Reader::open(input)?;
    while reader.next()?.is_some() {}
    Ok(())
}

pub fn is_backup(input: impl BufRead) -> bool {
    !matches!(Reader::open(input), Err(BackupError::Foreign | BackupError::Io(_)))
}

impl Db {
    /// One snapshot, which holds nobody up. Returns the number of rows.
    pub async fn back_up(&self, out: &mut impl Write) -> BackupResult<u64> {
        let mut snapshot = self.reader.begin().await?;
        if self.is_postgres {
            snapshot.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ").await?;
            snapshot.execute("SET LOCAL idle_in_transaction_session_timeout = 0").await?;
        }
        let schema: i64 = query_scalar(APPLIED).fetch_one(&mut *snapshot).await?;
        if schema > latest_schema() {
            return Err(BackupError::Newer);
        }
        let (mut sum, mut count) = (crc32fast::Hasher::new(), 0);
        let mut write = |line: BackupLine| {
            let text = serde_json::to_string(&line)?;
            sum.update(text.as_bytes());
            writeln!(out, "{text}").map(|()| sum.clone().finalize())
        };
        let mut crc32 = write(BackupLine::EstocBackup { schema })?;
        for name in tables::present(&mut snapshot, self.is_postgres).await? {
            let (mut rows, mut columns) = (
                query(AssertSqlSafe(format!("SELECT * FROM {name}"))).fetch(&mut *snapshot),
                Vec::new(),
            );
            while let Some(row) = rows.try_next().await? {
                if columns.is_empty() {
                    columns = row.columns().iter().map(|column| column.name().to_owned()).collect();
                    write(BackupLine::Table { name: name.to_owned(), columns: columns.clone() })?;
                }
                crc32 = write(BackupLine::Row(
                    columns.iter().map(|column| cell(&row, column)).collect(),
                ))?;
                count += 1;
            }
        }
        write(BackupLine::End { crc32 })?;
        Ok(count)
    }

    /// All of it or nothing, into a store from `open_unmigrated`. An older backup gets the tables of
    /// its own time, and then goes through the migrations like any database. Returns the number of rows.
    pub async fn restore(&self, input: impl BufRead) -> BackupResult<u64> {
        let (mut reader, schema) = Reader::open(input)?;
        self.clear_if_empty().await?;
        MIGRATOR.run_to(schema, &self.writer).await?;
        let mut transaction = self.writer.begin().await?;
        let (mut target, mut rows, mut count) = (String::new(), Vec::new(), 0);
        while let Some(line) = reader.next()? {
            if rows.len() == ROWS_A_STATEMENT || !matches!(line, BackupLine::Row(_)) {
                count += insert(&mut transaction, &target, &mut rows).await?;
            }
            match line {
                BackupLine::Table { name, columns } => {
                    target = format!("\"{name}\" (\"{}\")", columns.join("\", \""))
                }
                BackupLine::Row(cells) => rows.push(cells),
                _ => {}
            }
        }
        count += insert(&mut transaction, &target, &mut rows).await?;
        transaction.commit().await?;
        MIGRATOR.run(&self.writer).await?;
        Ok(count)
    }

    /// A bot that has only been started leaves empty tables, which may be later than the backup's.
    async fn clear_if_empty(&self) -> BackupResult<()> {
        let mut transaction = self.writer.begin().await?;
        for name in tables::present(&mut transaction, self.is_postgres).await?.into_iter().rev() {
            let row =
                query(AssertSqlSafe(format!("SELECT * FROM {name} LIMIT 1"))).persistent(false);
            if row.fetch_optional(&mut *transaction).await?.is_some() {
                return Err(BackupError::NotEmpty);
            }
            transaction.execute(AssertSqlSafe(format!("DROP TABLE {name}"))).await?;
        }
        transaction.execute("DROP TABLE IF EXISTS _sqlx_migrations").await?;
        Ok(transaction.commit().await?)
    }
}

/// Empties `rows`. Numbers and NULL are written out: PostgreSQL would want a type for a bound NULL.
async fn insert(
    transaction: &mut Transaction<'static, Any>,
    target: &str,
    rows: &mut Vec<Vec<Value>>,
) -> BackupResult<u64> {
    if rows.is_empty() {
        return Ok(0);
    }
    let mut bound = Vec::new();
    let mut write = |cell: Value| match cell {
        Value::String(_) | Value::Object(_) => {
            bound.push(cell);
            format!("${}", bound.len())
        }
        other => other.to_string(),
    };
    let tuples: Vec<_> = rows
        .drain(..)
        .map(|row| row.into_iter().map(&mut write).collect::<Vec<_>>().join(", "))
        .collect();
    let statement =
        query(AssertSqlSafe(format!("INSERT INTO {target} VALUES ({})", tuples.join("), ("))));
    let statement =
        bound.into_iter().fold(statement.persistent(false), |statement, cell| match cell {
            Value::String(text) => statement.bind(text),
            bytes => statement.bind(bytes_of(&bytes)),
        });
    Ok(statement.execute(&mut **transaction).await?.rows_affected())
}
