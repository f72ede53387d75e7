//! Every table, with the columns that say whose its rows are. Backup, export and erasure read this.

use sqlx::AnyConnection;

pub struct Table {
    pub name: &'static str,
    /// Picks the rows of the server `$1`.
    pub of_server: &'static str,
    /// A row goes with the person in any of these columns.
    pub owners: &'static [&'static str],
    /// A row stays, and a person in these columns becomes nobody.
    pub mentions: &'static [&'static str],
    /// Its name in a person's export, the columns given, and an end for the `SELECT`.
    /// Other people's ids are left out.
    pub export: Option<[&'static str; 3]>,
}

const fn table(name: &'static str, owners: &'static [&'static str]) -> Table {
    Table { name, of_server: "server_id = $1", owners, mentions: &[], export: None }
}

const OF_FIGHT: &str = "fight_id IN (SELECT id FROM fights WHERE server_id = $1)";
const LATEST: &str = "ORDER BY at DESC LIMIT 2000";
const ENDING: &str = "at, fight_id, (SELECT ending FROM fights WHERE id = fight_id) AS ending";

/// Those that others refer to come first. A table that a migration drops stays listed, for the
/// backup of an older database.
pub const TABLES: [Table; 29] = [
    Table { of_server: "id = $1", ..table("servers", &[]) },
    Table { export: Some(["character", "*", ""]), ..table("characters", &["user_id"]) },
    Table {
        export: Some(["items", "CAST(id AS TEXT) AS id, item, price, expires_at", ""]),
        ..table("items", &["user_id"])
    },
    Table {
        mentions: &["admin_id"],
        export: Some(["ledger", "at, currency, amount, reason", "ORDER BY at DESC LIMIT 20000"]),
        ..table("ledger", &["user_id"])
    },
    Table { export: Some(["podium", "place, glory", ""]), ..table("podiums", &["user_id"]) },
    Table { mentions: &["host_id", "guest_id"], ..table("fights", &[]) },
    Table { of_server: OF_FIGHT, ..table("setups", &[]) },
    Table { of_server: OF_FIGHT, ..table("events", &[]) },
    table("participants", &["user_id"]),
    table("seats", &["user_id"]),
    Table {
        // Only rows of the first format name a ghost.
        mentions: &["ghost_id"],
        export: Some(["fights", ENDING, LATEST]),
        ..table("history", &["user_id"])
    },
    Table { of_server: "FALSE", ..table("requests", &[]) },
    Table {
        mentions: &["admin_id", "target_id"],
        export: Some(["journal", "at, deed", LATEST]),
        ..table("journal", &[])
    },
    Table {
        export: Some(["expeditions", "state, week, depth, reached_at", ""]),
        ..table("expeditions", &["user_id"])
    },
    Table { export: Some(["quests", "state", ""]), ..table("quests", &["user_id"]) },
    Table { export: Some(["achievements", "state", ""]), ..table("achievements", &["user_id"]) },
    table("raids", &[]),
    Table {
        export: Some(["raid", "raid, points, best, day, attempts, is_paid", ""]),
        ..table("raiders", &["user_id"])
    },
    Table {
        export: Some(["direct_messages", "state, rested_at", ""]),
        ..table("subscriptions", &["user_id"])
    },
    table("tournaments", &[]),
    Table {
        export: Some(["tournament", "signed_up_at, seed, has_left", ""]),
        ..table("entrants", &["user_id"])
    },
    Table { export: Some(["champion", "user_id", ""]), ..table("champions", &["user_id"]) },
    Table { export: Some(["roles", "role_id", ""]), ..table("role_holders", &["user_id"]) },
    table("marks", &[]),
    table("gifts", &[]),
    table("posts", &[]),
    table("jobs", &[]),
    table("meetings", &[]),
    table("outbox", &["first_id", "second_id", "third_id", "fourth_id"]),
];

/// The tables that this database has, whichever version made it. It may share its schema with others.
pub async fn present(
    connection: &mut AnyConnection,
    is_postgres: bool,
) -> sqlx::Result<Vec<&'static str>> {
    let listed: Vec<String> =
        sqlx::query_scalar(listing(is_postgres)).fetch_all(connection).await?;
    Ok(TABLES.iter().map(|it| it.name).filter(|name| listed.iter().any(|it| it == name)).collect())
}

pub fn listing(is_postgres: bool) -> &'static str {
    match is_postgres {
        true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
        false => "SELECT name FROM sqlite_master WHERE type = 'table'",
    }
}
