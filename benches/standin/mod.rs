//! A stand-in for Discord that only answers and counts, and the players who drive the real binary on it.

pub mod database;
#[path = "../../tests/estoc/standin/payloads.rs"]
pub mod payloads;
mod process;
mod table;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use axum::{Json, Router, routing::get};
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

pub use process::Bot;
pub use table::Table;

/// What a request is for. Each kind is timed apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Turn,
    Hunt,
    Look,
    /// A challenge, its acceptance, and the admin's commands before them.
    Opening,
}

#[derive(Default)]
pub struct Discord {
    address: String,
    servers: Range<u64>,
    gateway: Mutex<Option<mpsc::UnboundedSender<String>>>,
    last_id: AtomicU64,
    waiting: Mutex<HashMap<u64, oneshot::Sender<(Instant, Value)>>>,
    /// As the bot registered them.
    pub commands: Mutex<Value>,
    pub deferred: AtomicU64,
    pub duels: AtomicU64,
    pub pings: AtomicU64,
    pub pictures: AtomicU64,
    /// From each request's gateway frame to its answer, deferred or not.
    pub waits: Mutex<BTreeMap<Kind, Vec<Duration>>>,
}

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

/// The median, the 99th percentile and the worst.
pub fn spread(mut waits: Vec<Duration>) -> String {
    waits.sort_unstable();
    let at = |share: f64| waits.get(((waits.len() as f64 - 1.0) * share) as usize).copied();
    let [median, rare, worst] =
        [0.5, 0.99, 1.0].map(|it| at(it).unwrap_or_default().as_secs_f64() * 1000.0);
    format!("{} answers, p50 {median:.1} ms, p99 {rare:.1} ms, worst {worst:.0} ms", waits.len())
}

impl Discord {
    /// With the servers of this many tables.
    pub async fn serve(tables: u64) -> Arc<Self> {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let servers = Table::server(0)..Table::server(tables) + 1;
        let discord = Arc::new(Self { address, servers, ..Self::default() });
        let upgrade = async |State(discord), socket: WebSocketUpgrade| {
            socket.on_upgrade(|socket| gateway(discord, socket))
        };
        let router =
            Router::new().route("/", get(upgrade)).fallback(rest).with_state(discord.clone());
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(async { axum::serve(listener, router).await.unwrap() });
        discord
    }

    /// It holds the time, as Discord's ids do: the bot reads a request's age from it.
    fn next_id(&self) -> u64 {
        let since_2015 = jiff::Timestamp::now().as_millisecond() - 1_420_070_400_000;
        self.last_id.fetch_max(since_2015.cast_unsigned() << 22, Relaxed);
        self.last_id.fetch_add(1, Relaxed)
    }

    fn answer(&self, id: &str, arrived: Instant, shown: Value) {
        if let Some(waiter) =
            id.parse().ok().and_then(|id| self.waiting.lock().unwrap().remove(&id))
        {
            let _ = waiter.send((arrived, shown));
        }
    }

    pub fn take_waits(&self) -> BTreeMap<Kind, Vec<Duration>> {
        std::mem::take(&mut *self.waits.lock().unwrap())
    }
}

async fn rest(State(discord): State<Arc<Discord>>, uri: Uri, body: Bytes) -> Response {
    let arrived = Instant::now();
    let path: Vec<_> = uri.path().split('/').skip(3).collect();
    discord.pings.fetch_add(u64::from(matches!(path[..], ["channels", _, "messages"])), Relaxed);
    // A body with a file comes in parts, and its JSON is one line.
    discord.pictures.fetch_add(u64::from(body.starts_with(b"--")), Relaxed);
    let is_json = |it: &Value| it.is_object() || it.is_array();
    let parse = |line| serde_json::from_slice(line).ok().filter(is_json);
    let mut sent = body.split(|byte| *byte == b'\n').find_map(parse).unwrap_or_default();
    Json(match path[..] {
        ["gateway", ..] => payloads::gateway(&discord.address),
        ["users", _] => payloads::user(payloads::BOT),
        [.., "applications", "@me"] => payloads::application(),
        ["applications", ..] => {
            *discord.commands.lock().unwrap() = sent;
            json!([])
        }
        ["interactions", id, ..] => {
            match sent["type"].as_u64() {
                Some(5 | 6) => drop(discord.deferred.fetch_add(1, Relaxed)),
                _ => discord.answer(id, arrived, sent["data"].take()),
            }
            return StatusCode::NO_CONTENT.into_response();
        }
        [.., "reactions", _, _] => return StatusCode::NO_CONTENT.into_response(),
        ["webhooks", _, token, ..] => {
            // A deferred public answer comes after a bare edit.
            if sent["components"].is_array() {
                discord.answer(token, arrived, sent);
            }
            payloads::message(token.parse().unwrap_or(1))
        }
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
                    let ready = payloads::ready(&discord.address, discord.servers.clone());
                    sender.send(json!({"op": 0, "t": "READY", "s": 1, "d": ready}).to_string()).unwrap();
                    *discord.gateway.lock().unwrap() = Some(sender.clone());
                } else {
                    sender.send(json!({"op": 11}).to_string()).unwrap();
                }
            }
        }
    }
}
