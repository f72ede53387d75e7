//! A connection or a transaction, and the statements run on it.

use std::sync::Arc;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::pool::PoolConnection;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Encode, FromRow, SqlSafeStr, Transaction, Type};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::connect::CONNECT_TIMEOUT;
use super::{Db, DbResult};
use crate::units::ServerId;

/// `sql!(session, "… WHERE server_id = $1 AND id = $2", id)`. A session on a server binds it first.
macro_rules! sql {
    ($session:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        $session.statement($sql)$(.bind($value))*
    };
}
pub(crate) use sql;

pub(super) type AnyQuery = Query<'static, Any, AnyArguments>;

pub struct Session {
    link: Connection,
    server: Option<ServerId>,
    is_postgres: bool,
    _permit: Option<OwnedSemaphorePermit>,
}

enum Connection {
    Reading(PoolConnection<Any>),
    Writing(Transaction<'static, Any>),
}

impl Db {
    /// On one server, or with `None` across them all.
    pub async fn read(&self, server: impl Into<Option<ServerId>>) -> DbResult<Session> {
        let _permit = take(self.permits.as_ref().map(|[readers, _]| readers)).await?;
        let link = Connection::Reading(self.reader.acquire().await?);
        Ok(Session { link, server: server.into(), is_postgres: self.is_postgres, _permit })
    }

    /// Its first statement must be a write. Dropped without `commit`, it changes nothing.
    /// Open no other session meanwhile: the pool may have no connection left to give.
    pub async fn begin(&self, server: impl Into<Option<ServerId>>) -> DbResult<Session> {
        let _permit = take(self.permits.as_ref().map(|[_, writers]| writers)).await?;
        let link = Connection::Writing(self.writer.begin().await?);
        Ok(Session { link, server: server.into(), is_postgres: self.is_postgres, _permit })
    }
}

async fn take(permits: Option<&Arc<Semaphore>>) -> sqlx::Result<Option<OwnedSemaphorePermit>> {
    let Some(permits) = permits else { return Ok(None) };
    let permit = tokio::time::timeout(CONNECT_TIMEOUT, permits.clone().acquire_owned()).await;
    Ok(permit.map_err(|_| sqlx::Error::PoolTimedOut)?.ok())
}

impl Session {
    pub fn statement(&mut self, sql: impl SqlSafeStr) -> Statement<'_> {
        let sql = sql.into_sql_str();
        #[cfg(test)]
        if matches!(self.link, Connection::Writing(_)) && !self.is_postgres {
            super::tests::plans::assert_bounded(sql.as_str());
        }
        let connection = match &mut self.link {
            Connection::Reading(connection) => &mut **connection,
            Connection::Writing(transaction) => &mut **transaction,
        };
        Statement { connection, query: self.server.into_iter().fold(sqlx::query(sql), Query::bind) }
    }

    /// The end of a `SELECT` that keeps other writers off its rows of `table`. SQLite has only one.
    pub fn locking(&self, table: &str) -> String {
        match self.link {
            Connection::Writing(_) if self.is_postgres => format!("FOR UPDATE OF {table}"),
            _ => String::new(),
        }
    }

    /// As `filter`, but it passes over a row that another writer holds. A transaction that changes several
    /// rows without their server's lock must not wait for one, or it could deadlock.
    pub fn unlocked(&self, table: &str, filter: &str) -> String {
        match self.is_postgres {
            true => format!("id = (SELECT id FROM {table} WHERE {filter} FOR UPDATE SKIP LOCKED)"),
            false => filter.to_owned(),
        }
    }

    /// A table whose column `value` has each element of a parameter that holds a JSON array.
    pub fn json_rows(&self, parameter: &str) -> String {
        match self.is_postgres {
            true => format!("jsonb_array_elements(CAST({parameter} AS JSONB))"),
            false => format!("json_each({parameter})"),
        }
    }

    /// The end of a `SET` for a row of `table` that won't change again. SQLite never fills the room that
    /// a row leaves in its page, so this moves it to the pages of the other such rows.
    pub fn compacting(&self, table: &str) -> String {
        match self.is_postgres {
            true => String::new(),
            false => format!(", rowid = (SELECT MIN(rowid) - 1 FROM {table})"),
        }
    }

    /// A condition that picks `most` of the rows that `filter` does, since neither database lets an
    /// `UPDATE` or a `DELETE` have a `LIMIT`.
    pub fn slice(&self, table: &str, filter: &str, most: u64) -> String {
        let rows = format!("FROM {table} WHERE {filter} LIMIT {most}");
        match self.is_postgres {
            true => format!("ctid = ANY(ARRAY(SELECT ctid {rows}))"),
            false => format!("rowid IN (SELECT rowid {rows})"),
        }
    }

    pub async fn commit(self) -> DbResult<()> {
        match self.link {
            Connection::Reading(_) => Ok(()),
            Connection::Writing(transaction) => Ok(transaction.commit().await?),
        }
    }
}

pub trait FromAnyRow: for<'r> FromRow<'r, AnyRow> {}
impl<T: for<'r> FromRow<'r, AnyRow>> FromAnyRow for T {}

pub struct Statement<'a> {
    connection: &'a mut AnyConnection,
    query: AnyQuery,
}

impl Statement<'_> {
    pub fn bind<'t>(self, value: impl Encode<'t, Any> + Type<Any>) -> Self {
        Self { query: self.query.bind(value), ..self }
    }

    /// Returns the number of rows that it changed.
    pub async fn run(self) -> DbResult<u64> {
        Ok(self.query.execute(self.connection).await?.rows_affected())
    }

    pub async fn rows(self) -> DbResult<Vec<AnyRow>> {
        Ok(self.query.fetch_all(self.connection).await?)
    }

    pub async fn all<T: FromAnyRow>(self) -> DbResult<Vec<T>> {
        Ok(self.rows().await?.iter().map(T::from_row).collect::<Result<_, _>>()?)
    }

    pub async fn one<T: FromAnyRow>(self) -> DbResult<Option<T>> {
        Ok(self.all().await?.pop())
    }

    /// The only column of each row.
    pub async fn values<T>(self) -> DbResult<Vec<T>>
    where
        (T,): FromAnyRow,
    {
        Ok(self.all().await?.into_iter().map(|(value,)| value).collect())
    }

    /// The only column of the only row, or 0 if there is none.
    pub async fn number(self) -> DbResult<i64> {
        Ok(self.values().await?.pop().unwrap_or(0))
    }
}
