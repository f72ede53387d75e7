//! Two players and their channel.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{Discord, payloads};

const TABLES_A_SERVER: u64 = 10;

pub struct Table {
    discord: Arc<Discord>,
    number: u64,
    message: Value,
}

impl Table {
    pub fn new(discord: &Arc<Discord>, number: u64) -> Self {
        Self { discord: discord.clone(), number, message: Value::Null }
    }

    pub const fn server(number: u64) -> u64 {
        1000 + number / TABLES_A_SERVER
    }

    pub fn players(&self) -> [u64; 2] {
        [1000 + 2 * self.number, 1001 + 2 * self.number]
    }

    /// A ranked duel at level 50. The admin's command also refills both players' energy.
    pub async fn open(&mut self) {
        for user in self.players() {
            let options = json!([{"name": "utilisateur", "type": 6, "value": user.to_string()},
                                 {"name": "niveau", "type": 4, "value": 50}]);
            let options = json!([{"name": "niveau", "type": 1, "options": options}]);
            let mut command = payloads::command(payloads::ADMIN, "admin", options);
            command["data"]["resolved"]["users"] = json!({user.to_string(): payloads::user(user)});
            // An admin for each table, since one person's requests go one at a time.
            command["member"]["user"] = payloads::user(self.players()[0]);
            self.send(command, false).await;
        }
        self.command(self.players()[0], "combat", json!([])).await;
        self.press(self.players()[1], "", false).await;
        self.discord.duels.fetch_add(1, Relaxed);
    }

    /// False if there is no duel to play.
    pub async fn play_turn(&mut self) -> bool {
        let text = self.message["embeds"][0]["description"].as_str().unwrap_or_default();
        let is_actor = |user: &u64| text.contains(&format!("À toi, **joueur{user}**"));
        let Some(actor) = self.players().into_iter().find(is_actor) else { return false };
        let wait = self.press(actor, "", true).await;
        assert!(self.message["components"][0].is_object(), "a turn was not answered at once");
        self.discord.waits.lock().unwrap().push(wait);
        true
    }

    pub async fn command(&mut self, user: u64, name: &str, options: Value) {
        let (id, _, shown) = self.send(payloads::command(user, name, options), false).await;
        self.message = payloads::message(id);
        self.show(shown);
    }

    /// The first button whose label starts so, as Discord sends a press: with the whole message.
    pub async fn press(&mut self, user: u64, label: &str, is_turn: bool) -> Duration {
        let rows = self.message["components"].as_array().into_iter().flatten();
        let button = rows
            .flat_map(|row| row["components"].as_array().into_iter().flatten())
            .find(|it| it["label"].as_str().is_some_and(|it| it.starts_with(label)))
            .and_then(|it| it["custom_id"].as_str())
            .unwrap_or_else(|| panic!("no button `{label}` in {}", self.message));
        let (_, wait, shown) =
            self.send(payloads::press(user, &self.message, button), is_turn).await;
        self.show(shown);
        wait
    }

    /// Returns the interaction's id, how long its answer took, and what it showed.
    async fn send(&self, mut interaction: Value, is_turn: bool) -> (u64, Duration, Value) {
        let (id, (answer, answered)) =
            (self.discord.ids.fetch_add(1, Relaxed) + 2, oneshot::channel());
        interaction["id"] = id.to_string().into();
        interaction["token"] = if is_turn { "turn".into() } else { id.to_string().into() };
        interaction["guild_id"] = Self::server(self.number).to_string().into();
        interaction["channel_id"] = (1000 + self.number).to_string().into();
        let frame =
            json!({"op": 0, "t": "INTERACTION_CREATE", "s": id, "d": interaction}).to_string();
        self.discord.waiting.lock().unwrap().insert(id, answer);
        let sent = Instant::now();
        self.discord.gateway.lock().unwrap().as_ref().unwrap().send(frame).unwrap();
        let answered = tokio::time::timeout(Duration::from_secs(30), answered).await;
        let (arrived, shown) = answered.expect("an answer").unwrap();
        (id, arrived - sent, shown)
    }

    fn show(&mut self, shown: Value) {
        for part in ["embeds", "components"] {
            self.message[part] = shown[part].clone();
        }
    }
}
