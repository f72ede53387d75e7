//! The stand-in's server, and the few REST routes that the bot uses.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::sync::watch;

use super::gateway::{self, Gateway};
use super::payloads;

/// All that the bot has done.
#[derive(Default)]
pub struct Seen {
    pub guild: u64,
    pub commands: Value,
    pub messages: BTreeMap<u64, Value>,
    /// Callbacks by interaction, each with the `message` that it made or changed.
    pub answers: BTreeMap<u64, Value>,
    pub reacted_to: Vec<u64>,
    /// The next callbacks to fail with a 500.
    pub failing_callbacks: u32,
    /// The next edits of an answer to fail with a 500.
    pub failing_edits: u32,
    /// The next new messages to fail with a 429.
    pub limited_messages: u32,
    /// While it is set, callbacks are counted in it and then held.
    pub held_callbacks: Option<u32>,
    pub gateway: Gateway,
    pub gateway_lookups: u32,
    pub(super) originals: BTreeMap<u64, u64>,
    /// The interactions that can no longer be answered.
    pub(super) dead: BTreeSet<u64>,
    pub(super) address: String,
    last_id: u64,
}

pub(super) type Shared = Arc<watch::Sender<Seen>>;

impl Seen {
    pub(super) fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        // Two stand-ins may share a database, and must not share an id.
        1_000_000 + 2 * self.last_id + u64::from(self.guild != payloads::GUILD)
    }

    fn write(&mut self, id: u64, body: &Value) -> Value {
        let message = self.messages.entry(id).or_insert_with(|| payloads::message(id));
        for key in ["content", "embeds", "components", "flags", "allowed_mentions"] {
            if !body[key].is_null() {
                message[key] = body[key].clone();
            }
        }
        message.clone()
    }

    fn callback(&mut self, interaction: u64, mut body: Value) -> Result<Value, (u16, u32)> {
        if self.answers.get(&interaction).is_some_and(Value::is_object) {
            return Err((400, 40060));
        } else if self.dead.contains(&interaction) {
            self.answers.insert(interaction, Value::Null);
            return Err((404, 10062));
        } else if self.failing_callbacks > 0 {
            self.failing_callbacks -= 1;
            self.answers.insert(interaction, Value::Null);
            return Err((500, 0));
        }
        if body["type"] == 4 || body["type"] == 5 {
            let message = self.next_id();
            self.originals.insert(interaction, message);
        }
        if let Some(&message) = self.originals.get(&interaction) {
            self.write(message, &body["data"]);
            body["message"] = json!(message);
        }
        self.answers.insert(interaction, body);
        Ok(Value::Null)
    }

    /// The answer's body, or its status and Discord's error code.
    fn route(&mut self, method: &str, path: &[&str], body: Value) -> Result<Value, (u16, u32)> {
        let number = |text: &str| text.parse::<u64>().unwrap();
        let known = |seen: &Self, id| seen.messages.get(&id).cloned().ok_or((404, 10008));
        match (method, path) {
            ("GET", ["gateway", ..]) => {
                let mut gateway = payloads::gateway(&self.address);
                if self.gateway.has_no_sessions {
                    gateway["session_start_limit"]["remaining"] = json!(0);
                    gateway["session_start_limit"]["reset_after"] = json!(3_600_000);
                }
                self.gateway_lookups += 1;
                Ok(gateway)
            }
            ("GET", ["users", "@me"]) => Ok(payloads::user(payloads::BOT)),
            ("GET", [.., "applications", "@me"]) => {
                // Discord documents this null, and serenity refuses it.
                let mut application = payloads::application();
                application["redirect_uris"] = json!([null]);
                Ok(application)
            }
            ("PUT", ["applications", _, "commands"]) => {
                self.commands = body.clone();
                let known = |(id, it): (u64, &Value)| json!({"id": id.to_string(), "name": it["name"], "type": it["type"]});
                Ok((700..).zip(body.as_array().unwrap()).map(known).collect())
            }
            // A process without the first shard asks, and that one has a stand-in of its own.
            ("GET", ["applications", _, "commands"]) => Ok(json!([])),
            ("POST", ["interactions", id, _, "callback"]) => self.callback(number(id), body),
            ("GET", ["webhooks", _, token, "messages", "@original"]) => {
                known(self, self.originals[&number(token)])
            }
            ("PATCH", ["webhooks", ..]) if self.failing_edits > 0 => {
                self.failing_edits -= 1;
                Err((500, 0))
            }
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => {
                Ok(self.write(self.originals[&number(token)], &body))
            }
            ("POST", ["webhooks", _, _]) => {
                let id = self.next_id();
                Ok(self.write(id, &body))
            }
            ("GET", ["channels", id]) => Ok(payloads::channel(number(id))),
            ("GET", ["channels", _, "messages", id]) => known(self, number(id)),
            ("PATCH", ["channels", _, "messages", id]) => {
                known(self, number(id)).map(|_| self.write(number(id), &body))
            }
            ("POST", ["channels", _, "messages"]) if self.limited_messages > 0 => {
                self.limited_messages -= 1;
                Err((429, 0))
            }
            ("POST", ["channels", _, "messages"]) => {
                let id = self.next_id();
                Ok(self.write(id, &body))
            }
            ("PUT", ["channels", _, "messages", id, "reactions", _, "@me"]) => {
                self.reacted_to.push(number(id));
                Ok(Value::Null)
            }
            _ => Err((404, 0)),
        }
    }
}

pub async fn serve(guild: u64) -> (String, Shared) {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let seen =
        Arc::new(watch::Sender::new(Seen { guild, address: address.clone(), ..Seen::default() }));
    let upgrade = async |State(seen), socket: WebSocketUpgrade| {
        socket.on_upgrade(|socket| gateway::serve(seen, socket))
    };
    let router = Router::new().route("/", get(upgrade)).fallback(rest).with_state(seen.clone());
    tokio::spawn(async { axum::serve(listener, router).await.unwrap() });
    (format!("http://{address}"), seen)
}

async fn rest(
    State(seen): State<Shared>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path: Vec<_> = uri.path().trim_start_matches("/api/v10/").split('/').collect();
    if path.ends_with(&["callback"]) {
        seen.send_modify(|seen| seen.held_callbacks = seen.held_callbacks.map(|count| count + 1));
        seen.subscribe().wait_for(|seen| seen.held_callbacks.is_none()).await.unwrap();
    }
    let mut answer = Err((401, 0));
    if headers
        .get("authorization")
        .is_some_and(|value| *value == format!("Bot {}", payloads::TOKEN))
    {
        // With a picture, the JSON is one line of a form.
        let json = body
            .split(|byte| *byte == b'\n')
            .find_map(|line| serde_json::from_slice(line).ok().filter(Value::is_object));
        let body = serde_json::from_slice(&body).ok().or(json).unwrap_or_default();
        seen.send_modify(|seen| answer = seen.route(method.as_str(), &path, body));
    }
    match answer {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err((status, code)) => (
            StatusCode::from_u16(status).unwrap(),
            [("retry-after", "1")],
            Json(json!({"code": code, "message": "refused"})),
        )
            .into_response(),
    }
}
