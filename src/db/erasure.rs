//! Handing over and deleting a person's data, or a server's, by the columns that each table declares.

use serde_json::Value;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Column, Row};

use super::columns::cell;
use super::session::{Session, sql};
use super::tables::{TABLES, Table};
use super::{Db, DbResult};
use crate::units::{ServerId, UserId};

/// The tables that a person can be in, each with a condition on `parameter` over `columns`.
fn naming(
    columns: fn(&Table) -> Vec<&'static str>,
    parameter: &str,
) -> impl Iterator<Item = (&'static Table, String)> {
    let tables = TABLES.iter().filter(move |table| !columns(table).is_empty());
    tables.map(move |table| (table, format!("{parameter} IN ({})", columns(table).join(", "))))
}

pub async fn servers_knowing(db: &Db, user: UserId) -> DbResult<Vec<ServerId>> {
    let selects = naming(|table| [table.owners, table.mentions].concat(), "$1")
        .map(|(table, named)| format!("SELECT server_id FROM {} WHERE {named}", table.name));
    let sql = AssertSqlSafe(selects.collect::<Vec<_>>().join(" UNION "));
    sql!(db.read(None).await?, sql, user).values().await
}

pub async fn erase_person(session: &mut Session, user: UserId) -> DbResult<()> {
    for (Table { name, of_server, .. }, named) in naming(|table| table.owners.to_vec(), "$2") {
        let sql = format!("DELETE FROM {name} WHERE {of_server} AND {named}");
        sql!(session, AssertSqlSafe(sql), user).run().await?;
    }
    for Table { name, of_server, mentions, .. } in &TABLES {
        for column in *mentions {
            let sql =
                format!("UPDATE {name} SET {column} = $3 WHERE {of_server} AND {column} = $2");
            sql!(session, AssertSqlSafe(sql), user, UserId::NOBODY).run().await?;
        }
    }
    Ok(())
}

pub async fn erase_server(session: &mut Session) -> DbResult<()> {
    for Table { name, of_server, .. } in TABLES.iter().rev() {
        sql!(session, AssertSqlSafe(format!("DELETE FROM {name} WHERE {of_server}"))).run().await?;
    }
    Ok(())
}

/// The rows that a person owns, or in a table without owners, those that mention them.
pub async fn export_person(session: &mut Session, user: UserId) -> DbResult<Value> {
    let theirs = |it: &Table| if it.owners.is_empty() { it.mentions } else { it.owners }.to_vec();
    let mut tables = serde_json::Map::new();
    for (Table { name, of_server, export, .. }, named) in naming(theirs, "$2") {
        let Some([title, columns, end]) = export else { continue };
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
