//! Handing over and deleting a person's data, or a server's, by the columns that each table declares.

use serde_json::Value;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Column, Row};

use super::columns::cell;
use super::session::{Session, sql};
use super::tables::{TABLES, Table};
use super::{Db, DbResult};
use crate::units::{ServerId, UserId};

/// How many rows of a table one transaction changes.
const SLICE: u64 = 200;

pub async fn servers_knowing(db: &Db, user: UserId) -> DbResult<Vec<ServerId>> {
    let selects = TABLES.iter().flat_map(|Table { name, owners, mentions, .. }| {
        let columns = owners.iter().chain(*mentions);
        columns.map(move |column| format!("SELECT server_id FROM {name} WHERE {column} = $1"))
    });
    let sql = AssertSqlSafe(selects.collect::<Vec<_>>().join(" UNION "));
    sql!(db.read(None).await?, sql, user).values().await
}

/// Erases one slice. True if that was all.
pub async fn erase_person(session: &mut Session, user: UserId) -> DbResult<bool> {
    for Table { name, of_server, owners, mentions, .. } in &TABLES {
        let deletions = owners.iter().map(|column| (format!("DELETE FROM {name}"), column));
        let nobody = UserId::NOBODY;
        let updates = mentions.iter().map(|it| (format!("UPDATE {name} SET {it} = {nobody}"), it));
        for (change, column) in deletions.chain(updates).collect::<Vec<_>>() {
            let rows = session.slice(name, &format!("{of_server} AND {column} = $2"), SLICE);
            let sql = AssertSqlSafe(format!("{change} WHERE {rows}"));
            if sql!(session, sql, user).run().await? == SLICE {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Erases one slice. True if that was all.
pub async fn erase_server(session: &mut Session) -> DbResult<bool> {
    for Table { name, of_server, .. } in TABLES.iter().rev() {
        let sql = format!("DELETE FROM {name} WHERE {}", session.slice(name, of_server, SLICE));
        if sql!(session, AssertSqlSafe(sql)).run().await? == SLICE {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The rows that a person owns, or in a table without owners, those that mention them.
pub async fn export_person(session: &mut Session, user: UserId) -> DbResult<Value> {
    let mut tables = serde_json::Map::new();
    for Table { name, of_server, owners, mentions, export } in &TABLES {
        let Some([title, columns, end]) = export else { continue };
        let named =
            format!("$2 IN ({})", if owners.is_empty() { mentions } else { owners }.join(", "));
        let sql = format!("SELECT {columns} FROM {name} WHERE {of_server} AND {named} {end}");
        let rows = sql!(session, AssertSqlSafe(sql), user).rows().await?;
        tables.insert((*title).to_owned(), rows.iter().map(readable).collect());
    }
    Ok(tables.into())
}

/// Ids become text, which no reader of JSON rounds, and stored JSON is unfolded.
fn readable(row: &AnyRow) -> Value {
    let unfolded = |name: &str| match cell(row, name) {
        Value::Number(id) if name.ends_with("_id") => id.to_string().into(),
        Value::String(text) if name != "name" && text.starts_with('{') => {
            serde_json::from_str(&text).unwrap_or(text.into())
        }
        other => other,
    };
    row.columns().iter().map(|column| (column.name(), unfolded(column.name()))).collect()
}
