//! Two players and their channel.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{Discord, Kind, payloads};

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

    /// As long as real ids are, since they are stored as text too.
    pub fn players(&self) -> [u64; 2] {
        [0, 1].map(|seat| (1 << 60) + 2 * self.number + seat)
    }

    /// Level 50. The admin's command also refills energy.
    pub async fn rest(&mut self, user: u64) {
        let options = json!([{"name": "utilisateur", "type": 6, "value": user.to_string()},
                             {"name": "niveau", "type": 4, "value": 50}]);
        let options = json!([{"name": "niveau", "type": 1, "options": options}]);
        // An admin for each table, since one person's requests go one at a time.
        self.command_as_admin(Kind::Opening, user, "admin", options).await;
    }

    /// A ranked duel.
    pub async fn open(&mut self) {
        let [host, guest] = self.players();
        self.rest(host).await;
        self.rest(guest).await;
        self.command(Kind::Opening, host, "combat", json!([])).await;
        self.press(Kind::Opening, guest, "Accepter").await;
        self.discord.duels.fetch_add(1, Relaxed);
    }

    /// False if there is no duel to play.
    pub async fn play_turn(&mut self) -> bool {
        let text = self.message["embeds"][0]["description"].as_str().unwrap_or_default();
        let is_actor = |user: &u64| text.contains(&format!("À toi, **joueur{user}**"));
        let Some(actor) = self.players().into_iter().find(is_actor) else { return false };
        self.press(Kind::Turn, actor, "").await;
        true
    }

    /// The first player starts a hunt, or attacks in it. False if that ended it.
    pub async fn hunt(&mut self) -> bool {
        let hunter = self.players()[0];
        match self.hunt_attack() {
            Some(id) => self.press_id(Kind::Hunt, hunter, &id).await,
            None => self.command(Kind::Hunt, hunter, "chasse", json!([])).await,
        }
        self.hunt_attack().is_some()
    }

    fn hunt_attack(&self) -> Option<String> {
        self.button(|it| it["custom_id"].as_str().is_some_and(|id| id.starts_with(r#"1:{"hunt_"#)))
    }

    pub async fn command(&mut self, kind: Kind, user: u64, name: &str, options: Value) {
        self.send(kind, payloads::command(user, name, options)).await;
    }

    /// Its options may name the admin themself.
    pub async fn command_as_admin(&mut self, kind: Kind, admin: u64, name: &str, options: Value) {
        let mut command = payloads::command(payloads::ADMIN, name, options);
        command["data"]["resolved"]["users"] = json!({admin.to_string(): payloads::user(admin)});
        command["member"]["user"] = payloads::user(admin);
        self.send(kind, command).await;
    }

    /// The first button whose label holds this.
    pub async fn press(&mut self, kind: Kind, user: u64, label: &str) {
        let id = self.labelled(label).unwrap_or_else(|| panic!("no `{label}` in {}", self.message));
        self.press_id(kind, user, &id).await;
    }

    /// As Discord sends a press: with the whole message.
    pub async fn press_id(&mut self, kind: Kind, user: u64, id: &str) {
        self.send(kind, payloads::press(user, &self.message, id)).await;
    }

    pub fn labelled(&self, label: &str) -> Option<String> {
        self.button(|it| it["label"].as_str().is_some_and(|it| it.contains(label)))
    }

    fn button(&self, is_wanted: impl Fn(&Value) -> bool) -> Option<String> {
        let rows = self.message["components"].as_array()?.iter();
        let mut buttons = rows.flat_map(|row| row["components"].as_array().into_iter().flatten());
        Some(
            buttons.find(|it| it["disabled"] != true && is_wanted(it))?["custom_id"]
                .as_str()?
                .to_owned(),
        )
    }

    /// Keeps what the answer showed.
    async fn send(&mut self, kind: Kind, mut interaction: Value) {
        let (id, (answer, answered)) = (self.discord.next_id(), oneshot::channel());
        (interaction["id"], interaction["token"]) = (id.to_string().into(), id.to_string().into());
        interaction["guild_id"] = Self::server(self.number).to_string().into();
        interaction["channel_id"] = (1000 + self.number).to_string().into();
        if interaction["type"] == 2 {
            self.message = payloads::message(id);
        }
        let frame = format!(r#"{{"op":0,"t":"INTERACTION_CREATE","s":{id},"d":{interaction}}}"#);
        drop(interaction);
        self.discord.waiting.lock().unwrap().insert(id, answer);
        let sent = Instant::now();
        self.discord.gateway.lock().unwrap().as_ref().unwrap().send(frame).unwrap();
        let answered = tokio::time::timeout(Duration::from_secs(60), answered).await;
        let (arrived, mut shown) = answered.expect("an answer").unwrap();
        self.discord.waits.lock().unwrap().entry(kind).or_default().push(arrived - sent);
        for part in ["embeds", "components"] {
            self.message[part] = shown[part].take();
        }
        // A private page is turned in place.
        if shown["flags"].is_u64() {
            self.message["flags"] = shown["flags"].take();
        }
        let text = self.message["embeds"][0]["description"].as_str().unwrap_or_default();
        assert!(!text.contains("a coincé"), "a request failed");
    }
}
