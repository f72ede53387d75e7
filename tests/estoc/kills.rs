//! The real binary is killed again and again, in the middle of duels and hunts. `ESTOC_KILLS` gives a
//! longer run. With `ESTOC_TEST_POSTGRES`, two processes share one database, each with its shard.

use std::time::{Duration, Instant};

use futures::future::join_all;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::bot::text;
use crate::standin::{ADMIN, Discord, EPHEMERAL, GUILD, button, payloads};

const TURN: Duration = Duration::from_secs(10);
/// These two never play their duel.
const IDLERS: [u64; 2] = [7, 8];
const HUNTERS: [u64; 2] = [5, 6];

/// Each finds what is stuck, lost or paid twice.
const FAULTS: [&str; 7] = [
    "seats",
    "fights WHERE stage = 'running' OR held_channel_id IS NOT NULL OR ending LIKE '%voided%'",
    "fights WHERE stage = 'settled' AND (archive IS NULL OR id NOT IN (SELECT fight_id FROM history))",
    "(SELECT 1 FROM ledger WHERE reason LIKE '%:%' GROUP BY server_id, user_id, currency, reason
      HAVING COUNT(*) > 1) AS twice",
    "ledger WHERE reason LIKE 'fight:%' AND reason NOT IN
     (SELECT 'fight:' || CAST(id AS TEXT) FROM fights WHERE stage = 'settled')",
    "characters c WHERE gems + glory + riozs <> (SELECT COALESCE(SUM(amount), 0) FROM ledger l
     WHERE l.server_id = c.server_id AND l.user_id = c.user_id)",
    "characters c WHERE wins + draws + losses <> (SELECT COUNT(*) FROM history h
     WHERE h.server_id = c.server_id AND h.user_id = c.user_id AND is_hunt = 0)",
];

/// Two duellists or one hunter. They remember nothing but the last message that they were shown.
struct Table {
    players: Vec<u64>,
    channel: u64,
    message: Option<u64>,
}

impl Table {
    fn new(guild: u64, players: &[u64]) -> Self {
        Self { players: players.to_vec(), channel: guild + players[0], message: None }
    }

    /// Presses what the message offers, or else starts a fight, which brings a running one back. True
    /// if the message showed a fight's end.
    async fn play(&mut self, discord: &Discord, may_start: bool) -> bool {
        let shown = self.message.map(|id| discord.message(id)).unwrap_or_default();
        let is_over = button(&shown, "Revoir").is_some();
        let is_called = |user: &&u64| text(&shown).contains(&format!("À toi, **joueur{user}**"));
        let last = self.players[self.players.len() - 1];
        let press = match self.players.iter().find(is_called) {
            _ if is_over => None,
            _ if let Some(accept) = button(&shown, "Accepter") => Some((last, accept)),
            Some(user) if self.players.len() == 2 => button(&shown, "").map(|id| (*user, id)),
            _ if self.players.len() == 2 => None,
            _ => button(&shown, "Auto").map(|id| (last, id)),
        };
        if let Some((user, id)) = press {
            let answer = self.send(discord, payloads::press(user, &shown, &id), self.message).await;
            self.message.take_if(|_| answer["data"]["flags"] == EPHEMERAL && answer["type"] == 4);
        } else if may_start || !is_over {
            self.start(discord).await;
        }
        is_over
    }

    /// Setting a level refills energy.
    async fn start(&mut self, discord: &Discord) {
        // A kill may take the answer, and leave the new fight running.
        self.message = None;
        for user in &self.players {
            let options = json!([{"name": "utilisateur", "type": 6, "value": user.to_string()},
                                 {"name": "niveau", "type": 4, "value": 20}]);
            let options = json!([{"name": "niveau", "type": 1, "options": options}]);
            self.send(discord, payloads::command(ADMIN, "admin", options), None).await;
        }
        let name = if self.players.len() == 2 { "combat" } else { "chasse" };
        let answer = self.send(discord, payloads::command(self.players[0], name, json!([])), None);
        self.message = answer.await["message"].as_u64();
    }

    async fn send(&self, discord: &Discord, mut interaction: Value, pressed: Option<u64>) -> Value {
        interaction["channel_id"] = json!(self.channel.to_string());
        discord.interact(interaction, pressed, 0).await
    }
}

async fn count(database: &str, rows: &str) -> i64 {
    // No connection of the test's may be open at a kill, or SQLite would have no log to recover.
    let mut db = AnyConnection::connect(database).await.unwrap();
    let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")));
    let count = count.fetch_one(&mut db).await.unwrap();
    db.close().await.map(|()| count).unwrap()
}

async fn connect(discord: &mut Discord) {
    discord.spawn_bot();
    discord.until(|seen| (seen.gateway.identifies > 0).then_some(())).await;
}

/// Every board and every ending that players were shown is in the database. Returns how many there were.
async fn assert_nothing_shown_was_lost(discord: &Discord, database: &str) -> usize {
    let mut answers = Default::default();
    discord.change(|seen| answers = std::mem::take(&mut seen.answers));
    let stored = |answer: &Value| {
        let id = button(&answer["data"], "Revoir").or(button(&answer["data"], ""))?;
        let press: Value = serde_json::from_str(id.strip_prefix("1:")?).ok()?;
        Some(match press.as_object()?.iter().next()? {
            (kind, id) if kind == "replay" => format!("id = {id} AND stage = 'settled'"),
            (kind, it) if kind.ends_with("attack") => {
                format!("id = {} AND version >= {}", it[0], it[1])
            }
            _ => return None,
        })
    };
    let shown: Vec<_> = answers.values().filter_map(stored).collect();
    let found = shown.iter().map(|it| format!(" UNION ALL SELECT 1 FROM fights WHERE {it}"));
    let found = format!("(SELECT 1 WHERE FALSE{}) AS found", found.collect::<String>());
    assert_eq!(count(database, &found).await, shown.len() as i64, "{shown:?}");
    shown.len()
}

/// One process's lives, until every fight on its server is over.
async fn live_and_die(mut discord: Discord, guild: u64, database: &str, kills: u32) {
    let rules = include_str!("../../data/duels.yml")
        .replace("turn_seconds: 45", &format!("turn_seconds: {}", TURN.as_secs()))
        .replace("warning_seconds: 15", "warning_seconds: 5")
        .replace("paid_per_pair: 3", "paid_per_pair: 10000");
    discord.home.write("data/duels.yml", &rules);
    discord.settings.extend([("DATA_DIR", "data".into()), ("DATABASE_URL", database.into())]);
    let mut tables =
        [&[1, 2], &[3, 4], &HUNTERS[..1], &HUNTERS[1..]].map(|players| Table::new(guild, players));
    let (mut dice, mut shown, mut longest_life) =
        (ChaCha8Rng::seed_from_u64(guild), 0, Duration::ZERO);
    let started = Instant::now();
    connect(&mut discord).await;
    let (start_up, mut connected) = (started.elapsed(), Instant::now());
    // Without a class, the end of a hunt offers nothing but to choose one.
    for hunter in HUNTERS {
        let class = json!([{"name": "classe", "type": 3, "value": "Fantassin"}]);
        discord.command(hunter, "classe", class).await;
    }
    let mut idlers = Table::new(guild, &IDLERS);
    idlers.start(&discord).await;
    idlers.play(&discord, false).await;

    for _ in 0..kills {
        let answers = dice.random_range(1..60);
        let play = async |table: &mut Table| loop {
            table.play(&discord, true).await;
        };
        tokio::select! {
            _ = join_all(tables.iter_mut().map(play)) => {}
            () = discord.until(|seen| (seen.answers.len() >= answers).then_some(())) => {}
        }
        discord.kill_bot();
        longest_life = longest_life.max(connected.elapsed());
        assert!(!discord.log().contains("ERROR"), "{}", discord.log());
        // One more, while it starts.
        if dice.random_bool(0.1) {
            discord.spawn_bot();
            tokio::time::sleep(start_up.mul_f64(dice.random())).await;
        }
        connect(&mut discord).await;
        connected = Instant::now();
        shown += assert_nothing_shown_was_lost(&discord, database).await;
    }

    // No turn could be played for its whole time, unless the machine stalled.
    let is_forfeit = |message: &Value| text(message).contains("a laissé passer le temps");
    let forfeits =
        || discord.until(|seen| Some(seen.messages.values().filter(|it| is_forfeit(it)).count()));
    assert!(forfeits().await == 0 || longest_life >= TURN);

    let finish = async |table: &mut Table| while !table.play(&discord, false).await {};
    let finished =
        tokio::time::timeout(Duration::from_secs(120), join_all(tables.iter_mut().map(finish)));
    let is_finished = finished.await.is_ok();
    let last_seen = json!(tables.map(|table| table.message.map(|id| discord.message(id))));
    assert!(is_finished, "a fight can't be played to its end: {last_seen}");
    discord.until(|seen| seen.messages.values().any(is_forfeit).then_some(())).await;
    assert!(
        forfeits().await == 1 && connected.elapsed() >= TURN.mul_f64(0.9) || longest_life >= TURN
    );
    println!("{kills} kills, {shown} boards found again, the longest life {longest_life:.1?}");
    assert!(shown >= kills as usize);
}

/// Each process has one server, on its own shard.
async fn kill_processes(processes: u64, database: Option<String>) {
    let kills: u32 = std::env::var("ESTOC_KILLS").map_or(8, |text| text.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let database =
        database.unwrap_or(format!("sqlite://{}", folder.path().join("estoc.db").display()));
    let process = async |shard: u64| {
        let guild = GUILD + (shard << 22);
        let mut discord = Discord::with_server(guild).await;
        discord
            .settings
            .extend([("SHARDS", shard.to_string()), ("SHARD_COUNT", processes.to_string())]);
        live_and_die(discord, guild, &database, kills / processes as u32).await;
    };
    join_all((0..processes).map(process)).await;
    for fault in FAULTS {
        assert_eq!(count(&database, fault).await, 0, "{fault}");
    }
    let fights = count(&database, "fights WHERE stage = 'settled'").await;
    let hunts = count(&database, "history WHERE is_hunt = 1").await;
    println!("{fights} fights settled, of which {hunts} hunts");
    assert!(hunts >= HUNTERS.len() as i64 * processes as i64);
}

#[tokio::test(flavor = "multi_thread")]
async fn killed_at_any_moment_it_loses_nothing_shown_forfeits_nobody_and_pays_once() {
    sqlx::any::install_default_drivers();
    let Ok(server) = std::env::var("ESTOC_TEST_POSTGRES") else {
        return kill_processes(1, None).await;
    };
    let name = format!("estoc_test_{:x}", rand::random::<u64>());
    let mut admin = AnyConnection::connect(&format!("{server}/postgres")).await.unwrap();
    admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    kill_processes(2, Some(format!("{server}/{name}"))).await;
}
