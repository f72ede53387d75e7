//! Many duels at once on the real binary.
//!
//! `cargo bench --bench load` reads `DUELS` (1000), `THINK` (the mean seconds before a press, 3),
//! `PRESSES` (20000), `AT_ONCE` (the most requests in flight, all by default) and
//! `BENCH_DATABASE_URL` (a new SQLite file). With `BASELINE`, the path of another build, that one is
//! measured first, on `BASELINE_DATABASE_URL`.

pub mod standin;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use standin::{Bot, Discord, Table};
use tokio::sync::{Barrier, Semaphore};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

fn main() {
    let baseline = std::env::var("BASELINE").ok().map(|path| (path, "BASELINE_DATABASE_URL"));
    let own = (env!("CARGO_BIN_EXE_estoc").to_owned(), "BENCH_DATABASE_URL");
    for (binary, database) in baseline.into_iter().chain([own]) {
        println!("{binary}");
        let binary = std::fs::canonicalize(binary).expect("a build of Estoc");
        measure(&binary, &std::env::var(database).unwrap_or_default());
    }
}

#[tokio::main(flavor = "current_thread")]
async fn measure(binary: &std::path::Path, database: &str) {
    let (duels, think) = (setting("DUELS", 1000), setting("THINK", 3));
    let (discord, folder) = (Discord::serve(duels).await, tempfile::tempdir().unwrap());
    let bot = Bot::start(binary, folder.path(), database, &discord).await;

    let (gate, all_open) =
        (Arc::new(Semaphore::new(8)), Arc::new(Barrier::new(duels as usize + 1)));
    let in_flight = Arc::new(Semaphore::new(setting("AT_ONCE", duels) as usize));
    let mut tables = tokio::task::JoinSet::<()>::new();
    for mut table in (0..duels).map(|number| Table::new(&discord, number)) {
        let (gate, all_open, in_flight) = (gate.clone(), all_open.clone(), in_flight.clone());
        tables.spawn(async move {
            let place = gate.acquire().await;
            table.open().await;
            drop(place);
            all_open.wait().await;
            loop {
                tokio::time::sleep(Duration::from_secs(2 * think).mul_f64(rand::random())).await;
                let _place = in_flight.acquire().await;
                if !table.play_turn().await {
                    table.open().await;
                }
            }
        });
    }
    let presses = || discord.waits.lock().unwrap().len() as f64;
    let run = async {
        all_open.wait().await;
        let (started, before) = (Instant::now(), bot.effort());
        while presses() < setting("PRESSES", 20_000) as f64 {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        (started.elapsed(), before, bot.effort())
    };
    let (elapsed, before, after) = tokio::select! {
        measured = run => measured,
        _ = tables.join_next() => panic!("a table could not play on"),
    };

    let [calls, pings, opened] =
        [&discord.turn_calls, &discord.pings, &discord.duels].map(|count| count.load(Relaxed));
    let [time, written] = [0, 1].map(|at| (after[at] - before[at]) / presses());
    println!("{duels} duels, {:.0} presses a second", presses() / elapsed.as_secs_f64());
    println!("REST calls a turn, pings aside: {:.2}", calls as f64 / presses());
    println!("gateway frame to callback: {}", discord.take_waits());
    println!("pings: {pings} for {opened} duels");
    println!(
        "a turn, with its share of opening and settling: {time:.2} ms of processor, {written:.0} KiB written"
    );
    println!("peak resident memory: {:.0} MB", bot.peak_megabytes());
}
