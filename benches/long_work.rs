//! How long turns wait while the real binary does long work on a large server.
//!
//! `cargo bench --bench long_work` fills a new SQLite file, or the empty database of
//! `BENCH_DATABASE_URL`, with copies of a duel that the bot has played. It needs about 3 GB of disk.

pub mod standin;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde_json::json;
use standin::database::{self, Database, VETERAN};
use standin::{Bot, Discord, Kind, Table, spread};
use tokio::time::sleep;

const SERVER: u64 = Table::server(0);
const CHARACTERS: u64 = 50_000;
const FIGHTS: u64 = 500_000;
/// These are due for the purge.
const OLD_FIGHTS: u64 = 50_000;
/// A fifth of them are on the large server. Each is pressed about twice a second.
const DUELS: u64 = 50;
const PICTURES: u64 = 300;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (discord, folder) = (Discord::serve(DUELS).await, tempfile::tempdir().unwrap());
    let url = database::url("BENCH_DATABASE_URL", folder.path());
    let start = || Bot::start(env!("CARGO_BIN_EXE_estoc").as_ref(), folder.path(), &url, &discord);

    let (bot, mut model) = (start().await, Table::new(&discord, 0));
    model.open().await;
    while model.play_turn().await {}
    let db = &mut Database::connect(&url).await;
    db.finish_jobs().await;
    drop(bot);
    db.copy_character(model.players()[0], CHARACTERS).await;
    db.copy_duel(model.players(), 1..=FIGHTS, CHARACTERS).await;
    db.run(&format!("UPDATE fights SET changed_at = id WHERE id <= {OLD_FIGHTS}")).await;
    db.settle().await;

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

async fn measure_all(discord: &Arc<Discord>, db: &mut Database) {
    measure(discord, "nothing", sleep(Duration::from_secs(20))).await;

    measure(discord, "a deletion", delete_veteran(discord)).await;
    assert_eq!(
        db.count(&format!("participants WHERE server_id = {SERVER} AND user_id = {VETERAN}")).await,
        0
    );

    measure(discord, "a season's end", run_job(db, "end_season")).await;
    let copies = format!("user_id BETWEEN {VETERAN} AND {}", VETERAN + CHARACTERS);
    assert_eq!(db.count(&format!("characters WHERE {copies} AND season_duels > 0")).await, 0);

    measure(discord, "a purge", run_job(db, "prune_matches")).await;
    assert_eq!(db.count(&format!("fights WHERE id <= {OLD_FIGHTS}")).await, 0);

    measure(discord, "pictures", ask_for_pictures(discord)).await;
    println!("{} of {PICTURES} answers had their picture", discord.pictures.load(Relaxed));
}

async fn measure(discord: &Discord, name: &str, work: impl Future<Output = ()>) {
    discord.take_waits();
    let started = Instant::now();
    work.await;
    let seconds = started.elapsed().as_secs_f64();
    // A turn that the work held up ends after it.
    sleep(Duration::from_secs(1)).await;
    println!(
        "{name}, {seconds:.1} s: {}",
        spread(discord.take_waits().remove(&Kind::Turn).unwrap())
    );
}

async fn delete_veteran(discord: &Arc<Discord>) {
    let mut table = Table::new(discord, 0);
    table.command(Kind::Look, VETERAN, "compte", json!([])).await;
    table.press(Kind::Look, VETERAN, "Supprimer").await;
    table.press(Kind::Look, VETERAN, "Confirmer").await;
}

async fn ask_for_pictures(discord: &Arc<Discord>) {
    let ask = async |user| {
        let view = json!([{"name": "vue", "type": 4, "value": 0}]);
        Table::new(discord, 0).command(Kind::Look, VETERAN + user, "st", view).await
    };
    futures::future::join_all((1..=PICTURES).map(ask)).await;
}

async fn run_job(db: &mut Database, job: &str) {
    db.run(&format!("UPDATE jobs SET due_at = 0 WHERE server_id = {SERVER} AND job = '\"{job}\"'"))
        .await;
    db.finish_jobs().await;
}
