//! Many duels at once on the real binary, through the tests' stand-in for Discord.
//!
//! `cargo bench --bench load` reads `DUELS` (1000), `THINK` (the mean seconds before a press, 3),
//! `PRESSES` (20000), `AT_ONCE` (the most requests in flight, all by default) and
//! `BENCH_DATABASE_URL` (a new SQLite file). With `BASELINE`, the path of another build, that one is
//! measured first, on `BASELINE_DATABASE_URL`. What a process uses is read on Linux only.

#[path = "../tests/estoc/standin/payloads.rs"]
pub mod payloads;

use std::collections::HashMap;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use axum::{Json, Router, routing::get};
use serde_json::{Value, json};
use tokio::sync::{Barrier, Semaphore, mpsc, oneshot};

const DUELS_A_SERVER: u64 = 10;

#[derive(Default)]
struct Discord {
    address: String,
    gateway: OnceLock<mpsc::UnboundedSender<String>>,
    ids: AtomicU64,
    waiting: Mutex<HashMap<u64, oneshot::Sender<(Instant, Value)>>>,
    /// The calls made about a turn: its callback, and anything that follows it.
    turn_calls: AtomicU64,
    duels: AtomicU64,
    pings: AtomicU64,
    waits: Mutex<Vec<Duration>>,
}

async fn rest(State(discord): State<Arc<Discord>>, uri: Uri, body: String) -> Response {
    let arrived = Instant::now();
    let path: Vec<_> = uri.path().split('/').skip(3).collect();
    let is_edit = matches!(path[..], ["channels", _, "messages", _]);
    discord.turn_calls.fetch_add(u64::from(is_edit || uri.path().contains("/turn")), Relaxed);
    discord.pings.fetch_add(u64::from(matches!(path[..], ["channels", _, "messages"])), Relaxed);
    Json(match path[..] {
        ["gateway", ..] => payloads::gateway(&discord.address),
        ["users", _] => payloads::user(payloads::BOT),
        [.., "applications", "@me"] => payloads::application(),
        ["applications", ..] => json!([]),
        ["interactions", id, ..] => {
            let waiter =
                discord.waiting.lock().unwrap().remove(&id.parse().unwrap()).expect("one answer");
            waiter.send((arrived, serde_json::from_str(&body).unwrap())).unwrap();
            return StatusCode::NO_CONTENT.into_response();
        }
        [.., "reactions", _, _] => return StatusCode::NO_CONTENT.into_response(),
        ["webhooks", _, token, ..] => payloads::message(token.parse().unwrap_or(1)),
        _ => payloads::message(path.last().and_then(|id| id.parse().ok()).unwrap_or(1)),
    })
    .into_response()
}

async fn gateway(discord: Arc<Discord>, mut socket: WebSocket) {
    let (sender, mut frames) = mpsc::unbounded_channel();
    sender.send(json!({"op": 10, "d": {"heartbeat_interval": 40_000}}).to_string()).unwrap();
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => socket.send(Message::text(frame)).await.unwrap(),
            received = socket.recv() => {
                let Some(Ok(Message::Text(text))) = received else { return };
                if serde_json::from_str::<Value>(&text).unwrap()["op"] == 2 {
                    sender.send(json!({"op": 0, "t": "READY", "s": 1, "d": payloads::ready(&discord.address)}).to_string()).unwrap();
                    discord.gateway.set(sender.clone()).expect("one connection");
                } else {
                    sender.send(json!({"op": 11}).to_string()).unwrap();
                }
            }
        }
    }
}

/// Two players and their channel.
struct Table {
    discord: Arc<Discord>,
    number: u64,
    message: Value,
}

impl Table {
    /// Returns the interaction's id, how long its callback took, and what it showed.
    async fn send(&self, mut interaction: Value, is_turn: bool) -> (u64, Duration, Value) {
        let (id, (answer, answered)) =
            (self.discord.ids.fetch_add(1, Relaxed) + 2, oneshot::channel());
        interaction["id"] = id.to_string().into();
        interaction["token"] = if is_turn { "turn".into() } else { id.to_string().into() };
        interaction["guild_id"] = (1000 + self.number / DUELS_A_SERVER).to_string().into();
        interaction["channel_id"] = (1000 + self.number).to_string().into();
        let frame =
            json!({"op": 0, "t": "INTERACTION_CREATE", "s": id, "d": interaction}).to_string();
        self.discord.waiting.lock().unwrap().insert(id, answer);
        let sent = Instant::now();
        self.discord.gateway.get().unwrap().send(frame).unwrap();
        let (arrived, mut answer) = tokio::time::timeout(Duration::from_secs(10), answered)
            .await
            .expect("an answer")
            .unwrap();
        (id, arrived - sent, answer["data"].take())
    }

    /// The first button, as Discord sends a press: with the whole message.
    async fn press(&mut self, user: u64, is_turn: bool) -> Duration {
        let button =
            self.message["components"][0]["components"][0]["custom_id"].as_str().expect("a button");
        let (_, wait, shown) =
            self.send(payloads::press(user, &self.message, button), is_turn).await;
        self.show(shown);
        wait
    }

    fn show(&mut self, mut shown: Value) {
        assert!(shown["components"][0].is_object(), "the bot answered {shown}");
        for part in ["embeds", "components"] {
            self.message[part] = shown[part].take();
        }
    }

    fn players(&self) -> [u64; 2] {
        [1000 + 2 * self.number, 1001 + 2 * self.number]
    }

    fn actor(&self) -> Option<u64> {
        let text = self.message["embeds"][0]["description"].as_str()?;
        self.players().into_iter().find(|user| text.contains(&format!("À toi, **joueur{user}**")))
    }

    /// A ranked duel at level 50. The admin's command also refills both players' energy.
    async fn open(&mut self) {
        for user in self.players() {
            let options = json!([{"name": "utilisateur", "type": 6, "value": user.to_string()}, {"name": "niveau", "type": 4, "value": 50}]);
            let mut command = payloads::command(
                payloads::ADMIN,
                "admin",
                json!([{"name": "niveau", "type": 1, "options": options}]),
            );
            command["data"]["resolved"]["users"] = json!({user.to_string(): payloads::user(user)});
            // An admin for each table, since one person's requests go one at a time.
            command["member"]["user"] = payloads::user(self.players()[0]);
            self.send(command, false).await;
        }
        let (id, _, shown) =
            self.send(payloads::command(self.players()[0], "combat", json!([])), false).await;
        self.message = payloads::message(id);
        self.show(shown);
        self.press(self.players()[1], false).await;
        self.discord.duels.fetch_add(1, Relaxed);
    }
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

/// The number after `label` in one of the process's files of `/proc`.
fn usage(process: u32, file: &str, label: &str) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    let number = |line: &str| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok();
    text.lines().find_map(number).unwrap_or(f64::NAN)
}

/// The milliseconds of processor time that it has used, and the KiB that it has written.
fn effort(process: u32) -> [f64; 2] {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    // Its own time and the kernel's, in hundredths of a second.
    let ticks = stat.split(' ').skip(13).take(2).map(|field| field.parse().unwrap_or(f64::NAN));
    [ticks.sum::<f64>() * 10.0, usage(process, "io", "wchar:") / 1024.0]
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
    let (duels, think, presses) =
        (setting("DUELS", 1000), setting("THINK", 3), setting("PRESSES", 20_000) as usize);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let discord = Arc::new(Discord {
        address: listener.local_addr().unwrap().to_string(),
        ..Discord::default()
    });
    let upgrade = async |State(discord), socket: WebSocketUpgrade| {
        socket.on_upgrade(|socket| gateway(discord, socket))
    };
    let router = Router::new().route("/", get(upgrade)).fallback(rest).with_state(discord.clone());
    tokio::spawn(async {
        axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router)
            .await
            .unwrap()
    });

    let folder = tempfile::tempdir().unwrap();
    // Opening ten thousand duels takes longer than a turn may, so turns get all the time that they need.
    let rules = include_str!("../data/duels.yml").replace("turn_seconds: 45", "turn_seconds: 3600");
    std::fs::write(folder.path().join("duels.yml"), rules).unwrap();
    let mut bot = Command::new(binary)
        .current_dir(folder.path())
        .env_clear()
        .envs([("DISCORD_TOKEN", payloads::TOKEN), ("DATA_DIR", "."), ("RUST_LOG", "estoc=warn")])
        .env("DISCORD_API_URL", format!("http://{}", discord.address))
        .env("DATABASE_URL", database)
        .stdin(Stdio::null())
        .spawn()
        .unwrap();
    while discord.gateway.get().is_none() {
        assert!(bot.try_wait().unwrap().is_none(), "the bot has stopped");
        tokio::time::sleep(Duration::from_millis(200)).await;
    }

    let (gate, all_open) =
        (Arc::new(Semaphore::new(8)), Arc::new(Barrier::new(duels as usize + 1)));
    let in_flight = Arc::new(Semaphore::new(setting("AT_ONCE", duels) as usize));
    let mut tables = tokio::task::JoinSet::new();
    for number in 0..duels {
        let (mut table, gate, all_open) = (
            Table { discord: discord.clone(), number, message: Value::Null },
            gate.clone(),
            all_open.clone(),
        );
        let in_flight = in_flight.clone();
        tables.spawn(async move {
            let place = gate.acquire().await;
            table.open().await;
            drop(place);
            all_open.wait().await;
            loop {
                tokio::time::sleep(Duration::from_secs(2 * think).mul_f64(rand::random())).await;
                let _place = in_flight.acquire().await;
                match table.actor() {
                    _ if table.discord.waits.lock().unwrap().len() >= presses => return,
                    Some(actor) => {
                        let wait = table.press(actor, true).await;
                        table.discord.waits.lock().unwrap().push(wait);
                    }
                    None => table.open().await,
                }
            }
        });
    }
    let run = async {
        all_open.wait().await;
        let (started, before) = (Instant::now(), effort(bot.id()));
        while discord.waits.lock().unwrap().len() < presses {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        (started.elapsed(), before, effort(bot.id()))
    };
    let failure = async {
        while let Some(Ok(())) = tables.join_next().await {}
        !tables.is_empty()
    };
    let elapsed = tokio::select! { elapsed = run => Some(elapsed), true = failure => None };
    let memory = usage(bot.id(), "status", "VmHWM:") / 1024.0;
    bot.kill().and_then(|()| bot.wait()).unwrap();

    let ((elapsed, before, after), mut waits) =
        (elapsed.expect("every table plays on"), discord.waits.lock().unwrap().clone());
    waits.sort_unstable();
    let at = |share: f64| waits[((waits.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0;
    println!(
        "{duels} duels, {} presses, {:.0} a second",
        waits.len(),
        waits.len() as f64 / elapsed.as_secs_f64()
    );
    println!(
        "gateway frame to callback: p50 {:.1} ms, p99 {:.1} ms, worst {:.0} ms",
        at(0.5),
        at(0.99),
        at(1.0)
    );
    println!(
        "REST calls a turn, pings aside: {:.2}",
        discord.turn_calls.load(Relaxed) as f64 / waits.len() as f64
    );
    let [pings, opened] = [&discord.pings, &discord.duels].map(|count| count.load(Relaxed));
    println!("pings: {pings} for {opened} duels");
    let [time, written] = [0, 1].map(|at| (after[at] - before[at]) / waits.len() as f64);
    println!(
        "a turn, with its share of opening and settling: {time:.2} ms of processor, {written:.0} KiB written"
    );
    println!("peak resident memory: {memory:.0} MB");
}
