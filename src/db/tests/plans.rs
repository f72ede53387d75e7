//! No write transaction grows with a server. Every statement that any test runs in one is checked here,
//! against the plan that SQLite makes for it.

use std::collections::HashSet;
use std::sync::{LazyLock, Mutex};

use futures::executor::block_on;
use sqlx::{AssertSqlSafe, Connection, Executor, Row, SqliteConnection};

use crate::db::connect::MIGRATOR;
use crate::db::tables::TABLES;

/// These hold only a podium, the latest raid or tournament, or what is going on now.
const SMALL: [&str; 8] = [
    "champions",
    "entrants",
    "outbox",
    "podiums",
    "raids",
    "tournaments",
    "seats",
    "unfinished_fights",
];

/// An empty database, and the statements that have passed.
static PLANNER: LazyLock<Mutex<(SqliteConnection, HashSet<String>)>> = LazyLock::new(|| {
    let mut db = block_on(SqliteConnection::connect("sqlite::memory:")).unwrap();
    for migration in MIGRATOR.iter() {
        block_on(db.execute(migration.sql.clone())).unwrap();
    }
    Mutex::new((db, HashSet::new()))
});

pub fn assert_bounded(sql: &str) {
    let steps = unbounded_steps(sql);
    assert!(steps.is_empty(), "this grows with a server: {sql}\n{steps:?}");
}

fn unbounded_steps(sql: &str) -> Vec<String> {
    let (db, passed) = &mut *PLANNER.lock().unwrap();
    if passed.contains(sql) || sql.contains("WHERE FALSE") {
        return Vec::new();
    }
    let plan = block_on(db.fetch_all(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")))).unwrap();
    let plan: Vec<String> = plan.iter().map(|row| row.get("detail")).collect();
    // A sort reads every row before its `LIMIT` applies.
    let stops_early = [" LIMIT ", "MAX(", "MIN("].iter().any(|it| sql.contains(it));
    let is_slice = stops_early && !plan.iter().any(|it| it.contains("TEMP B-TREE"));
    let steps: Vec<_> = plan.into_iter().filter(|step| is_unbounded(step, is_slice)).collect();
    if steps.is_empty() {
        passed.insert(sql.to_owned());
    }
    steps
}

/// A step reads like `SEARCH fights USING INDEX duels_by_end (server_id=? AND changed_at>?)`.
fn is_unbounded(step: &str, is_slice: bool) -> bool {
    let words: Vec<_> = step.split([' ', '(', ')']).collect();
    let reads_a_table = TABLES.iter().any(|table| words.get(1) == Some(&table.name));
    let has_key = words.iter().any(|it| it.ends_with("=?") && *it != "server_id=?");
    let has_range = step.contains(">?") && step.contains("<?");
    let is_small = words.iter().any(|it| SMALL.contains(it));
    reads_a_table && !(has_key || has_range || is_small || is_slice && words[0] == "SEARCH")
}

#[test]
fn a_statement_that_reads_a_whole_server_is_noticed() {
    let duels =
        "SELECT id FROM fights WHERE server_id = $1 AND guest_id IS NOT NULL AND stage = 'settled'";
    for (sql, grows) in [
        (format!("{duels} AND changed_at >= $2"), true),
        (format!("{duels} ORDER BY version LIMIT 5"), true),
        ("SELECT id FROM fights WHERE version = 3 LIMIT 5".to_owned(), true),
        (format!("{duels} ORDER BY changed_at LIMIT 5"), false),
        (format!("{duels} AND id = $2"), false),
    ] {
        assert_eq!(!unbounded_steps(&sql).is_empty(), grows, "{sql}");
    }
}
