//! The bot's database, from outside: counting its rows, and filling it with copies of a duel that it played.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

/// The copies' users come after this one, who has played one fight in a hundred.
pub const VETERAN: u64 = 1_000_000;

pub struct Database(AnyConnection);

/// The empty database of this variable, or else a new SQLite file in `folder`.
pub fn url(variable: &str, folder: &Path) -> String {
    std::env::var(variable).unwrap_or(format!("sqlite://{}", folder.join("estoc.db").display()))
}

impl Database {
    pub async fn connect(url: &str) -> Self {
        sqlx::any::install_default_drivers();
        Self(AnyConnection::connect(url).await.unwrap())
    }

    pub async fn run(&mut self, statements: &str) {
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut self.0).await.unwrap();
    }

    pub async fn number(&mut self, select: &str) -> u64 {
        let query = sqlx::query_scalar::<_, i64>(AssertSqlSafe(select));
        query.fetch_one(&mut self.0).await.unwrap() as u64
    }

    pub async fn count(&mut self, rows: &str) -> u64 {
        self.number(&format!("SELECT COUNT(*) FROM {rows}")).await
    }

    pub async fn finish_jobs(&mut self) {
        let due = || format!("jobs WHERE due_at <= {}", jiff::Timestamp::now().as_millisecond());
        while self.count(&due()).await > 0 {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    /// From `VETERAN` on.
    pub async fn copy_character(&mut self, model: u64, count: u64) {
        let copied =
            "class, class_changed_at, discipline, level, experience, rested_at, skills, talents,
                      hunting, gear, wins, draws, losses, gems, riozs, talent_points, shown_off_at";
        self.run(&format!(
            "INSERT INTO characters (server_id, user_id, name, season_duels, glory, {copied})
             WITH RECURSIVE {}
             SELECT server_id, n, 'joueur' || CAST(n AS TEXT), 20, 1 + n * 7919 % 2400, {copied}
             FROM characters, up WHERE user_id = {model}",
            counting(VETERAN..=VETERAN + count - 1)
        ))
        .await;
    }

    /// The duel that `host` played, once for each of `ids`, between that many characters. Each copy has
    /// its ledger rows, and one in ten has an admin's entry in the journal.
    pub async fn copy_duel(
        &mut self,
        [host, guest]: [u64; 2],
        ids: RangeInclusive<u64>,
        characters: u64,
    ) {
        let renamed = |column: &str, old: u64, new: &str| {
            format!(
                "REPLACE({column}, '\"user\":{old},', '\"user\":' || CAST({new} AS TEXT) || ',')"
            )
        };
        let (terms, half) =
            (renamed(&renamed("terms", host, "host"), guest, "guest"), characters / 2);
        let copies = format!("FROM fights WHERE id BETWEEN {} AND {}", ids.start(), ids.end());
        let each = |more: &str| {
            let side = |user| format!("SELECT server_id, {user}, {more} {copies}");
            ["host_id", "guest_id"].map(side).join(" UNION ALL ")
        };
        self.run(&format!(
            "CREATE TEMPORARY TABLE numbers AS WITH RECURSIVE {}
             SELECT n, {VETERAN} + CASE WHEN n % 100 = 0 THEN 0 ELSE n % {half} END AS host,
                    {VETERAN} + {half} + n * 7919 % {half} AS guest FROM up;
             CREATE TEMPORARY TABLE model AS SELECT * FROM fights WHERE host_id = {host};
             INSERT INTO fights (id, server_id, channel_id, message_id, stage, host_id, guest_id, terms, archive,
                                 ending, dice_seed, dice_position, version, shown_version, changed_at)
             SELECT n, server_id, channel_id, 1000000 + n, stage, host, guest, {terms}, archive,
                    ending, dice_seed, dice_position, version, version, changed_at - 1000000 + n
             FROM model, numbers;
             DROP TABLE numbers; DROP TABLE model;
             INSERT INTO participants {};
             INSERT INTO history (server_id, user_id, at, fight_id) {};
             INSERT INTO ledger (server_id, user_id, at, currency, amount, reason) {};
             INSERT INTO journal SELECT server_id, 10000 * id, changed_at, {VETERAN}, guest_id, '{{\"v1\":\"freed\"}}', 1
             {copies} AND id % 10 = 0",
            counting(ids.clone()),
            each("id"),
            each("changed_at, id"),
            each("changed_at, 'gems', 0, 'fight:' || CAST(id AS TEXT)"),
        ))
        .await;
        assert_eq!(self.number(&format!("SELECT COUNT(*) {copies}")).await, ids.count() as u64);
    }

    /// Neither database must still be digesting the copies when the measures start.
    pub async fn settle(&mut self) {
        let is_postgres = self.0.backend_name() == "PostgreSQL";
        let statements: &[&str] = if is_postgres {
            &["ANALYZE", "CHECKPOINT"]
        } else {
            &["PRAGMA wal_checkpoint(TRUNCATE)"]
        };
        for statement in statements {
            self.run(statement).await;
        }
    }
}

/// A table `up`, of the numbers `n`.
fn counting(range: RangeInclusive<u64>) -> String {
    let (first, last) = range.into_inner();
    format!(
        "up (n) AS (SELECT CAST({first} AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < {last})"
    )
}
