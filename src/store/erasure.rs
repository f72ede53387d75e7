//! Handing over and deleting what is stored: a person's data, a server's, and old fights.

use serde_json::{Map, Value};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Column, Row, query, query_scalar};

use super::characters::Reason;
use super::fights::read_fight;
use super::{FightRow, Result, Session, Store, int};
use crate::units::{Moment, ServerId, UserId};

/// Old fights go in batches, so that no player waits behind one long deletion.
const BATCH: usize = 500;

/// Matches the terms of a fight that names `user`.
fn naming(user: UserId) -> String {
    format!("%\"user\":{user},%")
}

fn servers(ids: Vec<i64>) -> Vec<ServerId> {
    ids.into_iter().map(|id| ServerId(id.cast_unsigned())).collect()
}

impl Store {
    pub async fn servers_knowing(&self, user: UserId) -> Result<Vec<ServerId>> {
        let ids = query_scalar(
            "SELECT server_id FROM characters WHERE user_id = $1
             UNION SELECT server_id FROM journal WHERE admin_id = $1 OR target_id = $1
             UNION SELECT server_id FROM fights WHERE terms LIKE $2",
        );
        Ok(servers(ids.bind(int(user.0)).bind(naming(user)).fetch_all(&self.reader).await?))
    }

    /// Every server, and when the bot was removed from it.
    pub async fn servers(&self) -> Result<Vec<(ServerId, Option<Moment>)>> {
        let rows: Vec<(i64, Option<i64>)> =
            sqlx::query_as("SELECT id, removed_at FROM servers").fetch_all(&self.reader).await?;
        Ok(rows
            .into_iter()
            .map(|(id, at)| (ServerId(id.cast_unsigned()), at.map(Moment)))
            .collect())
    }

    pub async fn servers_removed(&self, before: Moment) -> Result<Vec<ServerId>> {
        let ids = query_scalar("SELECT id FROM servers WHERE removed_at <= $1");
        Ok(servers(ids.bind(before.0).fetch_all(&self.reader).await?))
    }

    /// Deletes the finished fights from before a moment: one for duels between players, one for the others.
    pub async fn prune_fights(&self, duels: Moment, others: Moment) -> Result<()> {
        loop {
            let ids: Vec<i64> = query_scalar(
                "SELECT id FROM fights WHERE ending IS NOT NULL AND changed_at < $1
                 AND changed_at < CASE WHEN guest_id IS NOT NULL AND stage = 'settled' THEN $2 ELSE $3 END LIMIT $4",
            )
            .bind(duels.max(others).0)
            .bind(duels.0)
            .bind(others.0)
            .bind(BATCH as i64)
            .fetch_all(&self.reader)
            .await?;
            if ids.is_empty() {
                return Ok(());
            }
            let listed = ids.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
            let mut transaction = self.writer.begin().await?;
            for place in ["events WHERE fight_id", "history WHERE fight_id", "fights WHERE id"] {
                let delete = query(AssertSqlSafe(format!("DELETE FROM {place} IN ({listed})")));
                delete.persistent(false).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
        }
    }
}

impl Session {
    pub async fn fights_naming(&mut self, user: UserId) -> Result<Vec<FightRow>> {
        let rows = query("SELECT * FROM fights WHERE server_id = $1 AND terms LIKE $2")
            .bind(int(self.server.0))
            .bind(naming(user));
        rows.fetch_all(&mut *self.transaction).await?.iter().map(read_fight).collect()
    }

    pub async fn unfinished_fights(&mut self) -> Result<Vec<FightRow>> {
        let rows = query("SELECT * FROM fights WHERE server_id = $1 AND ending IS NULL")
            .bind(int(self.server.0));
        rows.fetch_all(&mut *self.transaction).await?.iter().map(read_fight).collect()
    }

    /// All but the fights, whose terms the caller rewrites.
    pub async fn erase_person(&mut self, user: UserId) -> Result<()> {
        let (id, nobody) = (int(user.0), UserId::NOBODY);
        for table in ["characters", "ledger", "history", "podiums"] {
            self.run_on_server(&format!(
                "DELETE FROM {table} WHERE server_id = $1 AND user_id = {id}"
            ))
            .await?;
        }
        let (by_them, by_nobody) = (Reason::Admin(user).stored(), Reason::Admin(nobody).stored());
        for change in [
            format!("history SET ghost_id = NULL WHERE ghost_id = {id}"),
            format!("journal SET admin_id = {nobody} WHERE admin_id = {id}"),
            format!("journal SET target_id = {nobody} WHERE target_id = {id}"),
            format!("ledger SET reason = '{by_nobody}' WHERE reason = '{by_them}'"),
        ] {
            self.run_on_server(&format!("UPDATE {change} AND server_id = $1")).await?;
        }
        Ok(())
    }

    /// A person's rows, table by table. Other people's ids are left out.
    pub async fn export_person(&mut self, user: UserId) -> Result<Value> {
        let mut tables = Map::new();
        for (name, sql) in [
            ("character", "SELECT * FROM characters WHERE server_id = $1 AND user_id = $2"),
            ("ledger", "SELECT at, currency, amount, CASE WHEN reason LIKE 'admin:%' THEN 'admin' ELSE reason END AS reason
                        FROM ledger WHERE server_id = $1 AND user_id = $2 ORDER BY at DESC LIMIT 20000"),
            ("fights", "SELECT at, fight_id, ending FROM history JOIN fights ON fights.id = fight_id
                        WHERE history.server_id = $1 AND user_id = $2 ORDER BY at DESC LIMIT 2000"),
            ("podium", "SELECT place, glory FROM podiums WHERE server_id = $1 AND user_id = $2"),
            ("journal", "SELECT at, deed FROM journal WHERE server_id = $1 AND $2 IN (admin_id, target_id) ORDER BY at DESC LIMIT 2000"),
        ] {
            let rows = query(sql).bind(int(self.server.0)).bind(int(user.0)).fetch_all(&mut *self.transaction).await?;
            tables.insert(name.to_owned(), rows.iter().map(readable).collect());
        }
        Ok(tables.into())
    }

    pub async fn removed_at(&mut self) -> Result<Option<Moment>> {
        let at = query_scalar::<_, Option<i64>>("SELECT removed_at FROM servers WHERE id = $1")
            .bind(int(self.server.0));
        Ok(at.fetch_optional(&mut *self.transaction).await?.flatten().map(Moment))
    }

    pub async fn set_removed_at(&mut self, at: Option<Moment>) -> Result<()> {
        let update =
            query("UPDATE servers SET removed_at = $2 WHERE id = $1").bind(int(self.server.0));
        update.bind(at.map(|at| at.0)).execute(&mut *self.transaction).await?;
        Ok(())
    }

    pub async fn erase_server(&mut self) -> Result<()> {
        self.run_on_server(
            "DELETE FROM events WHERE fight_id IN (SELECT id FROM fights WHERE server_id = $1)",
        )
        .await?;
        for table in ["history", "seats", "fights", "podiums", "ledger", "journal", "characters"] {
            self.run_on_server(&format!("DELETE FROM {table} WHERE server_id = $1")).await?;
        }
        self.run_on_server("DELETE FROM servers WHERE id = $1").await
    }
}

/// Ids become text, which no reader of JSON rounds, and stored JSON is unfolded.
fn readable(row: &AnyRow) -> Value {
    let cell = |name: &str| match super::cell(row, name) {
        Value::Number(id) if name.ends_with("_id") => id.to_string().into(),
        Value::String(text) if name != "name" && text.starts_with('{') => {
            serde_json::from_str(&text).unwrap_or(text.into())
        }
        other => other,
    };
    row.columns().iter().map(|column| (column.name(), cell(column.name()))).collect()
}
