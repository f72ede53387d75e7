//! A small stand-in for Discord on loopback: its REST API, its gateway, and players to drive it.

mod gateway;
pub mod payloads;
mod server;

use std::process::{Child, Command};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};
use tokio::sync::watch;

pub use payloads::{ADMIN, GUILD, TOKEN};
pub use server::Seen;

use crate::process::{Home, closed_address};

/// Only a hung test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const EPHEMERAL: u64 = 1 << 6;
const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);

pub struct Discord {
    pub home: Home,
    pub url: String,
    seen: Arc<watch::Sender<Seen>>,
    bot: Option<Child>,
    /// Where the bot serves its health.
    pub health: String,
    /// More of the bot's environment.
    pub settings: Vec<(&'static str, String)>,
}

impl Discord {
    pub async fn new() -> Self {
        Self::with_server(GUILD).await
    }

    pub async fn with_server(guild: u64) -> Self {
        let ((url, seen), health) = (server::serve(guild).await, closed_address().to_string());
        Self { home: Home::new(), url, seen, bot: None, health, settings: Vec::new() }
    }

    /// Starts the bot, killing the last one if there is one, and waits until it is ready.
    pub async fn start_bot(&mut self) {
        self.spawn_bot();
        self.until(|seen| (seen.gateway.identifies > 0 && seen.commands.is_array()).then_some(()))
            .await;
    }

    pub fn spawn_bot(&mut self) {
        self.kill_bot();
        self.change(|seen| (seen.gateway.identifies, seen.commands) = (0, Value::Null));
        let settings = [
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_URL", &self.url),
            ("HEALTH_ADDR", &self.health),
        ];
        let log = std::fs::File::create(self.home.path("log")).unwrap();
        self.bot = Some(
            self.home
                .command("", &settings)
                .envs(self.settings.clone())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
    }

    pub fn send_sigterm(&self) {
        let kill = format!("kill -TERM {}", self.bot.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn exits_cleanly(&mut self) -> bool {
        self.bot.take().unwrap().wait().unwrap().success()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.home.path("log")).unwrap()
    }

    pub async fn metrics(&self) -> String {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let answer = client.get(format!("http://{}/metrics", self.health)).send().await;
        answer.unwrap().text().await.unwrap()
    }

    pub fn kill_bot(&mut self) {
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
        let seen = seen.unwrap_or_else(|_| panic!("the bot never did it:\n{}", self.log()));
        found(&seen.unwrap()).unwrap()
    }

    pub fn message(&self, id: u64) -> Value {
        self.seen.borrow().messages[&id].clone()
    }

    /// `options` is as Discord sends them. Returns the answer.
    pub async fn command(&self, user: u64, name: &str, options: Value) -> Value {
        self.interact_late(payloads::command(user, name, options), 0).await
    }

    pub async fn autocomplete(&self, user: u64, name: &str, option: &str, typed: &str) -> Value {
        let options = json!([{"name": option, "type": 3, "value": typed, "focused": true}]);
        let mut interaction = payloads::command(user, name, options);
        interaction["type"] = json!(4);
        self.interact_late(interaction, 0).await
    }

    pub async fn press(&self, user: u64, message: u64, label: &str) -> Value {
        let id =
            button(&self.message(message), label).unwrap_or_else(|| panic!("no button `{label}`"));
        self.interact(payloads::press(user, &self.message(message), &id), Some(message), 0).await
    }

    pub fn react(&self, user: u64, message: u64) {
        self.change(|seen| {
            seen.dispatch("MESSAGE_REACTION_ADD", payloads::reaction(user, message))
        });
    }

    /// As if it had been made that many seconds ago. Past three, it is dead.
    pub async fn interact_late(&self, interaction: Value, seconds: u64) -> Value {
        self.interact(interaction, None, seconds).await
    }

    pub async fn interact(&self, mut interaction: Value, pressed: Option<u64>, age: u64) -> Value {
        let made = SystemTime::now().duration_since(UNIX_EPOCH + DISCORD_EPOCH).unwrap();
        let mut id = (made.as_millis() as u64 - 1000 * age) << 22;
        self.change(|seen| {
            id += seen.next_id();
            seen.dead.extend((age > 3).then_some(id));
            (interaction["id"], interaction["token"]) =
                (json!(id.to_string()), json!(id.to_string()));
            interaction["guild_id"] = json!(seen.guild.to_string());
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
