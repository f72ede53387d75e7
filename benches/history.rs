//! What a fight leaves in SQLite, and how each command slows down as fights pile up.
//!
//! `cargo bench --bench history` needs about 1 GB of disk. With `BENCH_DATABASE_URL`, an empty database,
//! it only times the commands.

pub mod standin;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use serde_json::{Value, json};
use standin::database::{self, Database, VETERAN};
use standin::{Bot, Discord, Kind, Table};

const TABLES: u64 = 300;
const CHARACTERS: u64 = 2000;
const FIGHTS: [u64; 2] = [20_000, 200_000];
const TRIES: usize = 41;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    if std::env::var("BENCH_DATABASE_URL").is_err() {
        weigh_fights().await;
    }
    time_commands().await;
}

async fn weigh_fights() {
    let (discord, folder) = (Discord::serve(TABLES).await, tempfile::tempdir().unwrap());
    let url = database::url("BENCH_DATABASE_URL", folder.path());
    let _bot =
        Bot::start(env!("CARGO_BIN_EXE_estoc").as_ref(), folder.path(), &url, &discord).await;
    let (db, discord) = (&mut Database::connect(&url).await, &discord);
    // Twenty at a time. A pair is paid for three duels a day.
    let play = async |kind, fights| {
        let at_table = |number| play_fights(Table::new(discord, number), kind, fights);
        stream::iter(0..TABLES).for_each_concurrent(20, at_table).await;
    };
    play(Kind::Opening, 0).await;
    for (name, kind) in [("duel", Kind::Turn), ("hunt", Kind::Hunt)] {
        // A player's first fight of a kind also makes their own rows.
        play(kind, 1).await;
        let (before, fights) = (bytes_used(db).await, db.count("fights").await);
        play(kind, 2).await;
        let (bytes, fights) = (bytes_used(db).await - before, db.count("fights").await - fights);
        println!(
            "a {name} at level 50: {:.1} KB, over {fights}",
            bytes as f64 / fights as f64 / 1000.0
        );
    }
}

async fn play_fights(mut table: Table, kind: Kind, count: u32) {
    for user in table.players().into_iter().filter(|_| kind == Kind::Opening) {
        table.rest(user).await;
        table.command(kind, user, "st", json!([])).await;
        table.press(kind, user, "conseillée").await;
    }
    for _ in 0..count {
        if kind == Kind::Hunt {
            while table.hunt().await {}
        } else {
            table.open().await;
            while table.play_turn().await {}
        }
    }
}

/// The file's pages that hold something, indexes and slack included. Requests are kept for an hour, and
/// the journal holds the benchmark's own refills of energy.
async fn bytes_used(db: &mut Database) -> u64 {
    db.run("DELETE FROM requests; DELETE FROM journal; DELETE FROM outbox").await;
    let pages = "page_count - freelist_count";
    let tables = "pragma_page_count, pragma_freelist_count, pragma_page_size";
    db.number(&format!("SELECT ({pages}) * page_size FROM {tables}")).await
}

async fn time_commands() {
    let (discord, folder) = (Discord::serve(1).await, tempfile::tempdir().unwrap());
    let url = database::url("BENCH_DATABASE_URL", folder.path());
    let start = || Bot::start(env!("CARGO_BIN_EXE_estoc").as_ref(), folder.path(), &url, &discord);
    let bot = start().await;
    let (db, mut model) = (&mut Database::connect(&url).await, Table::new(&discord, 0));
    model.open().await;
    while model.play_turn().await {}
    db.finish_jobs().await;
    // The copies hold SQLite's one lock for long.
    drop(bot);
    db.copy_character(model.players()[0], CHARACTERS).await;

    let mut medians = BTreeMap::<_, Vec<_>>::new();
    for ids in [1..=FIGHTS[0], FIGHTS[0] + 1..=FIGHTS[1]] {
        db.copy_duel(model.players(), ids, CHARACTERS).await;
        db.settle().await;
        let _bot = start().await;
        for (name, time) in time_each(&discord).await {
            medians.entry(name).or_default().push(time.as_secs_f64() * 1000.0);
        }
    }
    println!("median ms with {FIGHTS:?} fights, of which the asker played one in a hundred");
    for (name, times) in medians {
        println!("{name:<24}{:>7.2}{:>7.2}  ×{:.2}", times[0], times[1], times[1] / times[0]);
    }
}

/// In turns, so that a slow moment of the machine falls on all alike.
async fn time_each(discord: &Arc<Discord>) -> BTreeMap<String, Duration> {
    let (mut table, mut waits) = (Table::new(discord, 0), BTreeMap::<_, Vec<_>>::new());
    let commands = registered(&discord.commands.lock().unwrap());
    let free = options(&json!({"options": [{"name": "utilisateur", "type": 6, "required": true}]}));
    let free = json!([{"name": "liberer", "type": 1, "options": free}]);
    for (label, name, options) in commands.iter().cycle().take(TRIES * commands.len()) {
        discord.take_waits();
        table.command_as_admin(Kind::Look, VETERAN, name, options.clone()).await;
        waits
            .entry(label.clone())
            .or_default()
            .extend(discord.take_waits().into_values().flatten());
        // It may have started a fight.
        table.command_as_admin(Kind::Look, VETERAN, "admin", free.clone()).await;
    }
    let median = |(label, mut waits): (String, Vec<Duration>)| {
        waits.sort_unstable();
        (label, waits[TRIES / 2])
    };
    waits.into_iter().map(median).collect()
}

/// Every slash command and subcommand: how it is typed, its name and its options.
fn registered(commands: &Value) -> Vec<(String, String, Value)> {
    let mut all = Vec::new();
    for command in commands.as_array().unwrap().iter().filter(|it| it["type"] != 2) {
        let (name, count) = (command["name"].as_str().unwrap(), all.len());
        for sub in command["options"].as_array().into_iter().flatten().filter(|it| it["type"] == 1)
        {
            let given = json!([{"name": sub["name"], "type": 1, "options": options(sub)}]);
            all.push((
                format!("/{name} {}", sub["name"].as_str().unwrap()),
                name.to_owned(),
                given,
            ));
        }
        if all.len() == count {
            all.push((format!("/{name}"), name.to_owned(), options(command)));
        }
    }
    all
}

/// The required ones, with values that the command takes.
fn options(command: &Value) -> Value {
    let given = |option: &Value| {
        let value = match option["name"].as_str().unwrap() {
            "utilisateur" => json!(VETERAN.to_string()),
            "competence" => json!("swords"),
            "objet" => json!("trefle"),
            "ligue" => json!("champion"),
            _ => json!(50),
        };
        json!({"name": option["name"], "type": option["type"], "value": value})
    };
    command["options"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|it| it["required"] == true)
        .map(given)
        .collect()
}
