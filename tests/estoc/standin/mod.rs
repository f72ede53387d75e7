//! A small stand-in for Discord on loopback: its REST API, its gateway, and players to drive it.

mod payloads;
mod server;

use std::process::Child;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::watch;

pub use payloads::{ADMIN, GUILD, TOKEN};
pub use server::Seen;

use crate::process::{Home, closed_address};

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Discord {
    pub home: Home,
    pub url: String,
    seen: Arc<watch::Sender<Seen>>,
    pub bot: Option<Child>,
    /// Where the bot serves its health.
    pub health: String,
}

impl Discord {
    pub async fn new() -> Self {
        let (url, seen) = server::serve().await;
        Self { home: Home::new(), url, seen, bot: None, health: closed_address().to_string() }
    }

    /// Starts the bot, killing the last one if there is one, and waits until it is ready.
    pub async fn start_bot(&mut self) {
        self.kill_bot();
        self.change(|seen| (seen.gateway, seen.commands) = (None, Value::Null));
        let settings = [
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_URL", &self.url),
            ("RUST_LOG", "off"),
            ("HEALTH_ADDR", &self.health),
        ];
        self.bot = Some(self.home.command("", &settings).spawn().unwrap());
        self.until(|seen| (seen.gateway.is_some() && seen.commands.is_array()).then_some(())).await;
    }

    fn kill_bot(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            bot.kill().unwrap();
            bot.wait().unwrap();
        }
    }

    pub fn change(&self, change: impl FnOnce(&mut Seen)) {
        self.seen.send_modify(change);
    }

    pub async fn until<T>(&self, found: impl Fn(&Seen) -> Option<T>) -> T {
        let mut changes = self.seen.subscribe();
        let seen =
            tokio::time::timeout(PATIENCE, changes.wait_for(|seen| found(seen).is_some())).await;
        found(&seen.expect("the bot never did it").unwrap()).unwrap()
    }

    pub fn message(&self, id: u64) -> Value {
        self.seen.borrow().messages[&id].clone()
    }

    /// `options` is as Discord sends them. Returns the answer.
    pub async fn command(&self, user: u64, name: &str, options: Value) -> Value {
        self.interact(payloads::command(user, name, options), None).await
    }

    pub async fn autocomplete(&self, user: u64, name: &str, option: &str, typed: &str) -> Value {
        let options = json!([{"name": option, "type": 3, "value": typed, "focused": true}]);
        let mut interaction = payloads::command(user, name, options);
        interaction["type"] = json!(4);
        self.interact(interaction, None).await
    }

    pub async fn press(&self, user: u64, message: u64, label: &str) -> Value {
        let id =
            button(&self.message(message), label).unwrap_or_else(|| panic!("no button `{label}`"));
        self.interact(payloads::press(user, &self.message(message), &id), Some(message)).await
    }

    pub fn react(&self, user: u64, message: u64) {
        self.change(|seen| {
            seen.dispatch("MESSAGE_REACTION_ADD", payloads::reaction(user, message))
        });
    }

    async fn interact(&self, mut interaction: Value, pressed: Option<u64>) -> Value {
        let mut id = 0;
        self.change(|seen| {
            id = seen.next_id();
            (interaction["id"], interaction["token"]) =
                (json!(id.to_string()), json!(id.to_string()));
            seen.originals.extend(pressed.map(|message| (id, message)));
            seen.dispatch("INTERACTION_CREATE", interaction);
        });
        self.until(|seen| seen.answers.get(&id).cloned()).await
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.kill_bot();
    }
}

/// The `custom_id` of the button whose label holds `label`.
pub fn button(message: &Value, label: &str) -> Option<String> {
    let mut buttons = message["components"]
        .as_array()?
        .iter()
        .flat_map(|row| row["components"].as_array().unwrap());
    let found =
        buttons.find(|button| button["label"].as_str().is_some_and(|text| text.contains(label)))?;
    Some(found["custom_id"].as_str()?.to_owned())
}
