//! How long turns wait while the real binary does long work on a large server.
//!
//! `cargo bench --bench long_work` fills a new SQLite file, or the empty database of
//! `BENCH_DATABASE_URL`, with copies of a duel that the bot has played. It needs about 3 GB of disk.

pub mod standin;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use standin::{Bot, Discord, Table};
use tokio::time::sleep;

const SERVER: u64 = Table::server(0);
const CHARACTERS: u64 = 50_000;
const FIGHTS: u64 = 500_000;
/// These are due for the purge. Only the fights that are purged or anonymised get events and a setup.
const OLD_FIGHTS: u64 = 50_000;
/// The copies' users come after this one, who deletes their data and has played one fight in a hundred.
const VETERAN: u64 = 1_000_000;
/// A fifth of them are on the large server. Each is pressed about twice a second.
const DUELS: u64 = 50;
const PICTURES: u64 = 300;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (discord, folder) = (Discord::serve(DUELS).await, tempfile::tempdir().unwrap());
    let url = std::env::var("BENCH_DATABASE_URL")
        .unwrap_or_else(|_| format!("sqlite://{}", folder.path().join("estoc.db").display()));
    let start = || Bot::start(env!("CARGO_BIN_EXE_estoc").as_ref(), folder.path(), &url, &discord);

    let (bot, mut model) = (start().await, Table::new(&discord, 0));
    model.open().await;
    while model.play_turn().await {}
    sqlx::any::install_default_drivers();
    let db = &mut AnyConnection::connect(&url).await.unwrap();
    finish_jobs(db).await;
    drop(bot);
    fill(db, model.players()).await;

    let (bot, mut tables) = (start().await, tokio::task::JoinSet::<()>::new());
    for mut table in (0..DUELS).map(|number| Table::new(&discord, number)) {
        table.open().await;
        tables.spawn(async move {
            loop {
                sleep(Duration::from_secs(1).mul_f64(rand::random())).await;
                if !table.play_turn().await {
                    table.open().await;
                }
            }
        });
    }
    tokio::select! {
        () = measure_all(&discord, db) => {}
        _ = tables.join_next() => panic!("a table could not play on"),
    }
    println!("peak resident memory: {:.0} MB", bot.peak_megabytes());
}

async fn measure_all(discord: &Arc<Discord>, db: &mut AnyConnection) {
    measure(discord, "nothing", sleep(Duration::from_secs(20))).await;

    measure(discord, "a deletion", delete_veteran(discord)).await;
    assert_eq!(
        count(db, &format!("participants WHERE server_id = {SERVER} AND user_id = {VETERAN}"))
            .await,
        0
    );

    measure(discord, "a season's end", run_job(db, "end_season")).await;
    assert_eq!(
        count(db, &format!("characters WHERE user_id > {VETERAN} AND season_duels > 0")).await,
        0
    );

    measure(discord, "a purge", run_job(db, "prune_matches")).await;
    assert_eq!(count(db, &format!("fights WHERE id <= {OLD_FIGHTS}")).await, 0);

    measure(discord, "pictures", ask_for_pictures(discord)).await;
    println!("{} of {PICTURES} answers had their picture", discord.pictures.load(Relaxed));
}

async fn measure(discord: &Discord, name: &str, work: impl Future<Output = ()>) {
    discord.waits.lock().unwrap().clear();
    let started = Instant::now();
    work.await;
    let seconds = started.elapsed().as_secs_f64();
    // A turn that the work held up ends after it.
    sleep(Duration::from_secs(1)).await;
    println!("{name}, {seconds:.1} s: {}", discord.take_waits());
}

async fn delete_veteran(discord: &Arc<Discord>) {
    let mut table = Table::new(discord, 0);
    table.command(VETERAN, "compte", json!([])).await;
    table.press(VETERAN, "Supprimer", false).await;
    table.press(VETERAN, "Confirmer", false).await;
}

async fn ask_for_pictures(discord: &Arc<Discord>) {
    let ask = async |user| {
        let view = json!([{"name": "vue", "type": 4, "value": 0}]);
        Table::new(discord, 0).command(VETERAN + user, "st", view).await
    };
    futures::future::join_all((1..=PICTURES).map(ask)).await;
}

async fn run_job(db: &mut AnyConnection, job: &str) {
    run(db, format!("UPDATE jobs SET due_at = 0 WHERE server_id = {SERVER} AND job = '\"{job}\"'"))
        .await;
    finish_jobs(db).await;
}

async fn finish_jobs(db: &mut AnyConnection) {
    while count(db, &format!("jobs WHERE due_at <= {}", jiff::Timestamp::now().as_millisecond()))
        .await
        > 0
    {
        sleep(Duration::from_millis(100)).await;
    }
}

/// Copies the one fight that is stored, and its host.
async fn fill(db: &mut AnyConnection, [host, guest]: [u64; 2]) {
    let renamed = |column: &str, [old, new]: [&dyn std::fmt::Display; 2]| {
        format!("REPLACE({column}, '\"user\":{old},', '\"user\":' || CAST({new} AS TEXT) || ',')")
    };
    let terms = renamed(&renamed("terms", [&host, &"host"]), [&guest, &"guest"]);
    let (copies, half) = (format!("FROM fights WHERE id <= {FIGHTS}"), CHARACTERS / 2);
    let statements = format!(
        "CREATE TEMPORARY TABLE numbers AS
         WITH RECURSIVE up (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < {FIGHTS})
         SELECT n, {VETERAN} + CASE WHEN n % 100 = 0 THEN 0 ELSE n % {half} END AS host,
                {VETERAN} + {half} + n * 7919 % {half} AS guest FROM up;
         CREATE TEMPORARY TABLE model AS SELECT * FROM fights;
         INSERT INTO characters (server_id, user_id, name, class, class_changed_at, discipline, level, experience,
                rested_at, skills, talents, hunting, gear, wins, draws, losses, season_duels, glory, gems, riozs,
                talent_points, shown_off_at)
         SELECT server_id, {VETERAN} + n - 1, 'joueur' || CAST({VETERAN} + n - 1 AS TEXT), class, class_changed_at,
                discipline, level, experience, rested_at, skills, talents, hunting, gear, wins, draws, losses,
                20, 1 + n * 7919 % 2400, gems, riozs, talent_points, shown_off_at
         FROM characters, numbers WHERE user_id = {host} AND n <= {CHARACTERS};
         INSERT INTO fights (id, server_id, channel_id, message_id, stage, host_id, guest_id, terms, state, ending,
                             dice_seed, dice_position, version, shown_version, changed_at)
         SELECT n, server_id, channel_id, 1000000 + n, stage, host, guest, {terms}, state, ending,
                dice_seed, dice_position, version, version, CASE WHEN n <= {OLD_FIGHTS} THEN n ELSE changed_at - {FIGHTS} + n END
         FROM model, numbers;
         DELETE FROM numbers WHERE n > {OLD_FIGHTS} AND host <> {VETERAN};
         INSERT INTO events SELECT n, version, events FROM numbers, events ORDER BY 1, 2;
         INSERT INTO setups SELECT n, setup FROM numbers, setups;
         INSERT INTO participants SELECT server_id, host_id, id {copies} UNION ALL SELECT server_id, guest_id, id {copies};
         INSERT INTO history (server_id, user_id, at, fight_id)
         SELECT server_id, host_id, changed_at, id {copies} UNION ALL SELECT server_id, guest_id, changed_at, id {copies}"
    );
    run(db, statements).await;
    assert_eq!(
        [count(db, "characters").await, count(db, "fights").await],
        [CHARACTERS + 2, FIGHTS + 1]
    );
    // Neither database must still be digesting this when the measures start.
    let is_postgres = db.backend_name() == "PostgreSQL";
    let settle: &[&str] =
        if is_postgres { &["ANALYZE", "CHECKPOINT"] } else { &["PRAGMA wal_checkpoint(TRUNCATE)"] };
    for statement in settle {
        run(db, (*statement).to_owned()).await;
    }
}

async fn run(db: &mut AnyConnection, statements: String) {
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(db).await.unwrap();
}

async fn count(db: &mut AnyConnection, rows: &str) -> u64 {
    let query = sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")));
    query.fetch_one(db).await.unwrap() as u64
}
