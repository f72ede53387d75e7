//! A server's row: its lock, its settings, and its admins' journal.

use sqlx::any::AnyRow;
use sqlx::{Row, query, query_scalar};

use super::formats::{self, AdminAction, Settings};
use super::{Result, Session, int};
use crate::units::{Moment, UserId};

#[derive(Debug)]
pub struct JournalEntry {
    pub at: Moment,
    pub admin: UserId,
    pub target: Option<UserId>,
    pub deed: AdminAction,
}

impl Session {
    /// A write as the first statement takes the row's lock in PostgreSQL and the file's in SQLite.
    pub(super) async fn lock_server(&mut self) -> Result<()> {
        query(
            "INSERT INTO servers (id, settings) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET settings = servers.settings",
        )
        .bind(int(self.server.0))
        .bind(formats::encode(&Settings::default())?)
        .execute(&mut *self.transaction)
        .await?;
        Ok(())
    }

    pub async fn settings(&mut self) -> Result<Settings> {
        let text: Option<String> = query_scalar("SELECT settings FROM servers WHERE id = $1")
            .bind(int(self.server.0))
            .fetch_optional(&mut *self.transaction)
            .await?;
        text.map_or_else(|| Ok(Settings::default()), |text| formats::decode(&text))
    }

    pub async fn save_settings(&mut self, settings: &Settings) -> Result<()> {
        let update =
            query("UPDATE servers SET settings = $2 WHERE id = $1").bind(int(self.server.0));
        update.bind(formats::encode(settings)?).execute(&mut *self.transaction).await?;
        Ok(())
    }

    /// The latest changes, newest first.
    pub async fn journal(&mut self, count: u32) -> Result<Vec<JournalEntry>> {
        let rows = query(
            "SELECT * FROM journal WHERE server_id = $1 AND is_change = 1 ORDER BY number DESC LIMIT $2",
        );
        let rows = rows
            .bind(int(self.server.0))
            .bind(i64::from(count))
            .fetch_all(&mut *self.transaction)
            .await?;
        let user = |id: i64| UserId(id.cast_unsigned());
        let read = |row: &AnyRow| {
            Ok(JournalEntry {
                at: Moment(row.try_get("at")?),
                admin: user(row.try_get("admin_id")?),
                target: row.try_get::<Option<i64>, _>("target_id")?.map(user),
                deed: formats::decode(&row.try_get::<String, _>("deed")?)?,
            })
        };
        rows.iter().map(read).collect()
    }

    pub async fn log_deed(
        &mut self,
        admin: UserId,
        target: Option<UserId>,
        deed: &AdminAction,
        now: Moment,
    ) -> Result<()> {
        query("INSERT INTO journal (server_id, number, at, admin_id, target_id, deed, is_change)
             VALUES ($1, (SELECT COALESCE(MAX(number), 0) + 1 FROM journal WHERE server_id = $1), $2, $3, $4, $5, $6)")
            .bind(int(self.server.0))
            .bind(now.0)
            .bind(int(admin.0))
            .bind(target.map(|user| int(user.0)))
            .bind(formats::encode(deed)?)
.bind(i64::from(!matches!(deed, AdminAction::ReadSettings | AdminAction::ReadJournal | AdminAction::Diagnosed)))
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }
}
