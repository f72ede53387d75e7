//! A stand-in for Discord that only answers and counts, and the players who drive the real binary on it.

#[path = "../../tests/estoc/standin/payloads.rs"]
pub mod payloads;
mod process;
mod table;

use std::collections::HashMap;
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

#[derive(Default)]
pub struct Discord {
    address: String,
    servers: Range<u64>,
    gateway: Mutex<Option<mpsc::UnboundedSender<String>>>,
    ids: AtomicU64,
    waiting: Mutex<HashMap<u64, oneshot::Sender<(Instant, Value)>>>,
    /// The calls made about a turn: its callback, and anything that follows it.
    pub turn_calls: AtomicU64,
    pub duels: AtomicU64,
    pub pings: AtomicU64,
    pub pictures: AtomicU64,
    /// Of each turn, from its gateway frame to its callback.
    pub waits: Mutex<Vec<Duration>>,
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

    fn answer(&self, id: &str, arrived: Instant, shown: Value) {
        if let Some(waiter) =
            id.parse().ok().and_then(|id| self.waiting.lock().unwrap().remove(&id))
        {
            let _ = waiter.send((arrived, shown));
        }
    }

    /// The median, the 99th percentile and the worst of the waits so far, which it then forgets.
    pub fn take_waits(&self) -> String {
        let mut waits = std::mem::take(&mut *self.waits.lock().unwrap());
        waits.sort_unstable();
        let [median, rare, worst] = [0.5, 0.99, 1.0]
            .map(|share| waits[((waits.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0);
        format!("{} turns, p50 {median:.1} ms, p99 {rare:.1} ms, worst {worst:.0} ms", waits.len())
    }
}

async fn rest(State(discord): State<Arc<Discord>>, uri: Uri, body: Bytes) -> Response {
    let arrived = Instant::now();
    let path: Vec<_> = uri.path().split('/').skip(3).collect();
    let is_edit = matches!(path[..], ["channels", _, "messages", _]);
    discord.turn_calls.fetch_add(u64::from(is_edit || uri.path().contains("/turn")), Relaxed);
    discord.pings.fetch_add(u64::from(matches!(path[..], ["channels", _, "messages"])), Relaxed);
    // A body with a file comes in parts.
    discord.pictures.fetch_add(u64::from(body.starts_with(b"--")), Relaxed);
    let sent: Value = serde_json::from_slice(&body).unwrap_or_default();
    Json(match path[..] {
        ["gateway", ..] => payloads::gateway(&discord.address),
        ["users", _] => payloads::user(payloads::BOT),
        [.., "applications", "@me"] => payloads::application(),
        ["applications", ..] => json!([]),
        ["interactions", id, token, ..] => {
            // A deferred turn is not waited for: it must fail the run.
            if token == "turn" || !matches!(sent["type"].as_u64(), Some(5 | 6)) {
                discord.answer(id, arrived, sent["data"].clone());
            }
            return StatusCode::NO_CONTENT.into_response();
        }
        [.., "reactions", _, _] => return StatusCode::NO_CONTENT.into_response(),
        ["webhooks", _, token, ..] => {
            if !body.is_empty() {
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
