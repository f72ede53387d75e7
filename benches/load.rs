//! Many duels, hunts and looks at once on the real binary.
//!
//! `cargo bench --bench load` reads `DUELS` (1000), `OTHERS` (as many hunters and as many lookers: one
//! for 20 duels), `THINK` (the mean seconds before a press, 3), `SECONDS` (60) and `BENCH_DATABASE_URL`
//! (a new SQLite file). With `BASELINE`, the path of another build, that one is measured first, on
//! `BASELINE_DATABASE_URL`.

pub mod standin;

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde_json::json;
use standin::database::{self, Database};
use standin::{Bot, Discord, Kind, Table, setting, spread};
use tokio::time::sleep;

/// `/profil` has a picture.
const LOOKS: [&str; 10] = [
    "jouer",
    "profil",
    "st",
    "inventaire",
    "bonus",
    "quetes",
    "succes",
    "classement",
    "revoir",
    "marche",
];
/// Players arrive over the length of one duel, so that duels end at an even rate from the start.
const TURNS_A_DUEL: u32 = 20;

fn main() {
    let baseline = std::env::var("BASELINE").ok().map(|path| (path, "BASELINE_DATABASE_URL"));
    let own = (env!("CARGO_BIN_EXE_estoc").to_owned(), "BENCH_DATABASE_URL");
    for (binary, database) in baseline.into_iter().chain([own]) {
        println!("{binary}");
        measure(&std::fs::canonicalize(binary).expect("a build of Estoc"), database);
    }
}

async fn play(mut table: Table, kind: Kind, think: Duration, arrival: Duration) {
    sleep(arrival).await;
    let user = table.players()[0];
    match kind {
        Kind::Turn => table.open().await,
        _ => table.rest(user).await,
    }
    loop {
        sleep(think.mul_f64(rand::random_range(0.5..1.5))).await;
        match kind {
            Kind::Hunt => drop(table.hunt().await),
            Kind::Look => {
                table.command(kind, user, LOOKS[rand::random_range(..LOOKS.len())], json!([])).await
            }
            _ if table.play_turn().await => {}
            _ => table.open().await,
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn measure(binary: &Path, database: &str) {
    let (duels, think) = (setting("DUELS", 1000), Duration::from_secs(setting("THINK", 3)));
    let (others, seconds) = (setting("OTHERS", duels / 20), setting("SECONDS", 60));
    let (discord, folder) =
        (Discord::serve(duels + 2 * others).await, tempfile::tempdir().unwrap());
    let url = database::url(database, folder.path());
    let bot = Bot::start(binary, folder.path(), &url, &discord).await;
    let mut db = Database::connect(&url).await;

    let warm_up = (think * TURNS_A_DUEL).max(Duration::from_secs(10));
    let kinds = [(Kind::Turn, duels), (Kind::Hunt, others), (Kind::Look, others)];
    let kinds = kinds.into_iter().flat_map(|(kind, count)| (0..count).map(move |_| kind));
    let mut tables = tokio::task::JoinSet::new();
    for (number, kind) in (0..).zip(kinds) {
        tables.spawn(play(
            Table::new(&discord, number),
            kind,
            think,
            warm_up.mul_f64(rand::random()),
        ));
    }
    let run = async {
        sleep(warm_up).await;
        discord.take_waits();
        [&discord.pings, &discord.duels].iter().for_each(|count| count.store(0, Relaxed));
        let (started, before, mut outbox) = (Instant::now(), bot.effort(), Vec::new());
        for _ in 0..10 {
            sleep(Duration::from_secs(seconds) / 10).await;
            outbox.push(db.count("outbox").await);
        }
        (started.elapsed(), before, outbox)
    };
    let (elapsed, before, outbox) = tokio::select! {
        measured = run => measured,
        _ = tables.join_next() => panic!("a table could not play on"),
    };

    let (after, waits) = (bot.effort(), discord.take_waits());
    let all: Vec<_> = waits.values().flatten().copied().collect();
    let [time, written] = [0, 1].map(|at| (after[at] - before[at]) / all.len() as f64);
    let rate = all.len() as f64 / elapsed.as_secs_f64();
    println!("{duels} duels, {others} hunters, {others} lookers: {rate:.0} requests a second");
    println!("gateway frame to answer: {}", spread(all));
    waits.into_iter().for_each(|(kind, waits)| println!("  {kind:?}: {}", spread(waits)));
    let [deferred, pings, opened] =
        [&discord.deferred, &discord.pings, &discord.duels].map(|it| it.load(Relaxed));
    println!("deferred answers, warm-up included: {deferred}");
    println!("pings: {pings} for {opened} duels; rows in the outbox, at each tenth: {outbox:?}");
    println!("a request: {time:.2} ms of processor, {written:.0} KiB written");
    println!("peak resident memory: {:.0} MB", bot.peak_megabytes());
}
