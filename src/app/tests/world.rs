//! A server in memory: what a transport would do, and what its players would see.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

pub use super::transport::Gateway;
use crate::app::{App, Request};
use crate::content::{Content, Files};
use crate::db::erasure;
use crate::db::tests::Scratch;
use crate::engine::Event;
use crate::features::account;
use crate::game::commands::{Argument, PickedRole};
use crate::game::{Caller, Failure, Person};
use crate::matches::character_and_fight;
use crate::matches::computer::suggest;
use crate::player::Character;
use crate::player::Piece;
use crate::ui::{CustomId, Locales, Look, Press, Row, Screen};
use crate::units::*;

pub const SERVER: ServerId = ServerId(10);
pub const ALICE: UserId = UserId(1);
pub const BOB: UserId = UserId(2);
pub const CHLOE: UserId = UserId(3);
pub const ADMIN: UserId = UserId(4);
/// An id that no other number in a database looks like.
pub const ZOE: UserId = UserId(987_654_321_987_654_321);

pub struct World {
    pub app: App,
    pub now: Moment,
    pub server: ServerId,
    pub channel: ChannelId,
    pub language: Language,
    /// The public messages. The last one is "the" message.
    pub messages: BTreeMap<MessageId, Screen>,
    pub pings: Vec<(String, Vec<UserId>)>,
    pub directs: Vec<(UserId, String)>,
    /// How many channels were opened for them.
    pub opened_directs: usize,
    /// The public messages that features keep up to date, and when each call was made for one.
    pub posts: BTreeMap<MessageId, (ChannelId, Screen)>,
    pub post_calls: Vec<Moment>,
    /// The names of the threads that were opened, the roles that are held, and the calls made for both.
    pub threads: Vec<String>,
    pub roles: Vec<(UserId, RoleId)>,
    pub task_calls: usize,
    pub task_fails: Option<Failure>,
    pub deleted_channels: Vec<ChannelId>,
    pub asides: Vec<Screen>,
    /// What players have shown in the channel.
    pub shown_off: Vec<Screen>,
    /// How answers fail, and how calls to the channel fail.
    pub callbacks_fail: bool,
    pub channel_fails: Option<Failure>,
    pub gateway: Gateway,
    /// How many calls each tick may make.
    pub room: usize,
    /// The boards drawn through the channel.
    pub redraws: usize,
    pub scratch: Scratch,
    ids: AtomicU64,
    /// The message that each fight was last drawn on.
    pub(super) homes: BTreeMap<MatchId, MessageId>,
}

pub fn person(id: UserId) -> Person {
    let name = *["Alice", "Bob", "Chloé", "Admin"].get(id.0 as usize - 1).unwrap_or(&"Zoé");
    Person { id, name: name.to_owned(), is_bot: false }
}

/// `slash!("admin niveau", utilisateur = BOB, niveau = 20)`. A choice goes by its index.
macro_rules! slash {
    ($name:expr $(, $option:ident = $value:expr)* $(,)?) => {
        crate::app::Request::Command(
            crate::game::commands::Invocation::new($name)$(.with(stringify!($option), $value.into()))*
        )
    };
}
pub(crate) use slash;

macro_rules! arguments {
    ($($from:ty: $convert:expr;)*) => {$(
        impl From<$from> for Argument {
            fn from(value: $from) -> Self {
                ($convert as fn($from) -> Self)(value)
            }
        }
    )*};
}

arguments! {
    UserId: |user| Self::User(person(user));
    Person: Self::User;
    bool: Self::Flag;
    i64: Self::Integer;
    f64: Self::Number;
    &str: |text| Self::Text(text.to_owned());
    ChannelId: |channel| Self::Id(channel.0);
    RoleId: |id| Self::Role(PickedRole { id, has_powers: false, is_within_reach: true });
    PickedRole: Self::Role;
    Language: |language| Self::Integer(language as i64);
}

pub fn press(press: impl Press) -> Request {
    Request::Press(press.id())
}

pub fn custom_id(id: &str) -> Request {
    press(CustomId(id.to_owned()))
}

pub fn challenge(opponent: Option<UserId>, friendly: bool) -> Request {
    match opponent {
        Some(user) => slash!("combat", utilisateur = user, amical = friendly),
        None => slash!("combat", amical = friendly),
    }
}

pub async fn start(scratch: &Scratch, files: &Files) -> App {
    fn load(files: &Files) -> Arc<Locales> {
        Arc::new(Locales::load(files, Arc::new(Content::load(files).unwrap())).unwrap())
    }
    // Loading takes longer than most tests do.
    static BUILT_IN: LazyLock<Arc<Locales>> = LazyLock::new(|| load(&Files::built_in()));
    let is_built_in = files.iter().all(|(_, file)| file.is_built_in);
    App::new(if is_built_in { BUILT_IN.clone() } else { load(files) }, scratch.open().await, 1)
}

impl Screen {
    /// All that can be read on it, with plain spaces.
    pub fn text(&self) -> String {
        let parts = [self.title.clone(), self.body.clone()].into_iter().chain(self.clock.clone());
        parts.collect::<Vec<_>>().join("\n").replace(['\u{a0}', '\u{202f}'], " ")
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "`{words}` is not in:\n{}", self.text());
        self
    }

    /// The enabled buttons and the menu entries, with their labels.
    pub fn presses(&self) -> Vec<(String, CustomId)> {
        let of_row = |row: &Row| -> Vec<_> {
            match row {
                Row::Buttons(all) => all
                    .iter()
                    .filter(|it| it.enabled)
                    .map(|it| (it.label.clone(), it.press.clone()))
                    .collect(),
                Row::Menu { choices, .. } => {
                    choices.iter().map(|it| (it.label.clone(), it.press.clone())).collect()
                }
            }
        };
        self.rows.iter().flat_map(of_row).collect()
    }

    /// The likely next step.
    #[track_caller]
    pub fn green_button(&self) -> Request {
        let found = self.all_buttons().find(|it| it.style == Look::Go);
        press(found.unwrap_or_else(|| panic!("nothing is green in {self:?}")).press.clone())
    }

    /// As `button`; or, where the field bars it, a press that gets on with the fight.
    pub fn button_or_way_there(&self, label: &str) -> Request {
        let is_offered = |label: &&str| self.presses().iter().any(|(text, _)| text.contains(label));
        self.button([label, "Auto"].into_iter().find(is_offered).unwrap_or("Attendre"))
    }

    /// The request behind the first button or entry whose label holds `label`.
    #[track_caller]
    pub fn button(&self, label: &str) -> Request {
        let found = self.presses().into_iter().find(|(text, _)| text.contains(label));
        press(found.unwrap_or_else(|| panic!("no `{label}` in {:?}", self.presses())).1)
    }
}

impl World {
    pub async fn new() -> Self {
        let scratch = Scratch::new().await;
        let now = "2026-06-10T10:00:00Z".parse::<jiff::Timestamp>().unwrap().into();
        let app = start(&scratch, &Files::built_in()).await;
        app.pulse(now).await;
        Self {
            app,
            now,
            gateway: Gateway::up(now),
            room: usize::MAX,
            redraws: 0,
            server: SERVER,
            channel: ChannelId(20),
            language: Language::French,
            messages: BTreeMap::new(),
            pings: Vec::new(),
            directs: Vec::new(),
            opened_directs: 0,
            posts: BTreeMap::new(),
            post_calls: Vec::new(),
            threads: Vec::new(),
            roles: Vec::new(),
            task_calls: 0,
            task_fails: None,
            deleted_channels: Vec::new(),
            asides: Vec::new(),
            shown_off: Vec::new(),
            callbacks_fail: false,
            channel_fails: None,
            scratch,
            ids: AtomicU64::new(1000),
            homes: BTreeMap::new(),
        }
    }

    /// Alice, Bob and Chloé are knights of levels 30, 20 and 20. Alice is the fastest.
    pub async fn of_knights() -> Self {
        let mut world = Self::new().await;
        for (user, level) in [(ALICE, 30), (BOB, 20), (CHLOE, 20)] {
            world.ask(user, slash!("classe", classe = "Chevalier")).await;
            world.set_level(user, level).await;
        }
        world
    }

    /// Alice and Bob are in a ranked duel, and it is Alice's turn.
    pub async fn in_a_duel() -> Self {
        let mut world = Self::of_knights().await;
        world.open_duel(challenge(Some(BOB), false)).await;
        world
    }

    /// Levels are evened out, so it takes a charm for Alice to play first.
    pub async fn hasten_alice(&mut self) {
        let mut tx = self.app.game.write(SERVER, self.now).await.unwrap();
        let Some(mut alice) = crate::player::store::find(&mut tx, ALICE).await.unwrap() else {
            return;
        };
        let charm = Piece {
            custom: Some("patte_de_lapin".into()),
            is_worn: true,
            ..Piece::plain("charm", Level(20))
        };
        if alice.gear.worn_at("charm").is_none() {
            alice.gear.keep(tx.content(), tx.mint(charm));
            tx.commit_with(alice).await.unwrap();
        }
    }

    pub async fn open_duel(&mut self, challenge: Request) {
        self.hasten_alice().await;
        self.act(ALICE, challenge).await;
        self.press(BOB, "Accepter").await;
    }

    pub async fn set_level(&mut self, user: UserId, level: i64) -> Screen {
        self.ask(ADMIN, slash!("admin niveau", utilisateur = user, niveau = level)).await
    }

    pub async fn grant(&mut self, user: UserId, currency: Currency, amount: i64) -> Screen {
        let name = match currency {
            Currency::Gems => "admin gemmes",
            Currency::Riozs => "admin riozs",
            _ => "admin points",
        };
        self.ask(ADMIN, slash!(name, utilisateur = user, montant = amount)).await
    }

    /// By `/admin objet`, at the highest level that they can wear.
    pub async fn grant_item(&mut self, user: UserId, key: &str) -> ItemId {
        self.ask(ADMIN, slash!("admin objet", utilisateur = user, objet = key)).await;
        self.character(user).await.gear.pieces.last().unwrap().id
    }

    pub async fn gems(&self, user: UserId) -> i64 {
        self.character(user).await.wallet.gems
    }

    /// Plain pieces, each a slot and a level, as if they had dropped.
    pub async fn give(&self, user: UserId, pieces: &[(&str, u16)]) -> Vec<ItemId> {
        let mut character = self.character(user).await;
        let (tx, mut ids) = (self.app.game.write(self.server, self.now).await.unwrap(), Vec::new());
        for (slot, level) in pieces {
            let piece = tx.mint(Piece::plain(slot, Level(*level)));
            ids.push(piece.id);
            character.gear.keep(tx.content(), piece);
        }
        tx.commit_with(character).await.map(|_| ids).unwrap()
    }

    pub async fn edit(&self, user: UserId, edit: impl FnOnce(&mut Character)) {
        let mut character = self.character(user).await;
        edit(&mut character);
        let tx = self.app.game.write(self.server, self.now).await.unwrap();
        for piece in character.gear.pieces.iter_mut().filter(|it| it.id == ItemId::NONE) {
            *piece = tx.mint(piece.clone());
        }
        tx.commit_with(character).await.unwrap();
    }

    /// A new process on the same database, after `seconds` away.
    pub async fn restart(&mut self, seconds: i64, files: &Files) {
        self.app.game.db.close().await;
        self.now = self.now.plus_seconds(seconds);
        self.app = start(&self.scratch, files).await;
        self.gateway = Gateway::up(self.now);
        self.wait(0).await;
    }

    pub fn caller(&self, user: UserId) -> Caller {
        Caller {
            roles: vec![RoleId(100 + user.0)],
            manages_server: user == ADMIN,
            language: Some(self.language),
            request: Some(RequestId(self.next_id())),
            ..Caller::new(self.server, self.channel, person(user))
        }
    }

    pub(super) fn next_id(&self) -> u64 {
        self.ids.fetch_add(1, Ordering::Relaxed)
    }

    /// Sends a request and carries out the reply. Returns the private answer, if it got one.
    pub async fn send(&mut self, user: UserId, request: Request) -> Option<Screen> {
        let reply = self.app.handle(&self.presser(user, &request), request, self.now).await;
        Box::pin(self.carry_out(reply)).await
    }

    pub async fn ask(&mut self, user: UserId, request: Request) -> Screen {
        self.send(user, request).await.expect("a private answer")
    }

    pub async fn act(&mut self, user: UserId, request: Request) {
        assert_eq!(self.send(user, request).await.map(|refusal| refusal.text()), None);
    }

    pub async fn press(&mut self, user: UserId, label: &str) {
        self.act(user, self.message().button(label)).await;
    }

    /// Gives up the duel of the last public message, and confirms it.
    pub async fn forfeit(&mut self, user: UserId) {
        let question = self.ask(user, self.message().button("Abandonner")).await;
        self.ask(user, question.button("Confirmer")).await.says("Tu as abandonné");
    }

    pub async fn refused(&mut self, user: UserId, label: &str) -> Screen {
        let before = self.messages.clone();
        let refusal = self.ask(user, self.message().button(label)).await;
        assert_eq!(self.messages, before);
        refusal
    }

    pub async fn react(&mut self, user: UserId) {
        let who = Caller { language: None, request: None, ..self.caller(user) };
        let reply = self.app.handle(&who, Request::CheckMark(self.message_id()), self.now).await;
        assert!(reply.answer.is_none());
        self.carry_out(reply).await;
    }

    pub fn message_id(&self) -> MessageId {
        *self.messages.keys().next_back().expect("a public message")
    }

    pub fn message(&self) -> &Screen {
        &self.messages[&self.message_id()]
    }

    pub fn actor(&self) -> Option<UserId> {
        let text = self.message().text();
        [ALICE, BOB, CHLOE, ADMIN, ZOE]
            .into_iter()
            .find(|user| text.contains(&format!("À toi, **{}**", person(*user).name)))
    }

    /// Both sides use their first attack to the end.
    /// Alice wins: the computer plays for her, and her rival strikes once and then rests.
    pub async fn finish(&mut self) {
        let mut has_struck = false;
        while let Some(actor) = self.actor() {
            match actor == ALICE || std::mem::replace(&mut has_struck, true) {
                true => self.play_for(actor).await,
                false => self.act(actor, self.message().button_or_way_there("Simple")).await,
            }
        }
    }

    pub async fn play_for(&mut self, actor: UserId) {
        let request = match actor {
            ALICE => press(suggest(&self.app.game, SERVER, actor).await.unwrap().unwrap()),
            _ if self.message().all_buttons().any(|it| it.label.starts_with("Repos")) => {
                self.message().button("Repos")
            }
            _ => self.message().button_or_way_there("Simple"),
        };
        self.act(actor, request).await;
    }

    /// As `estoc forget` does. Returns the number of servers that knew them.
    pub async fn forget(&self, user: UserId) -> usize {
        let servers = erasure::servers_knowing(&self.app.game.db, user).await.unwrap();
        for server in &servers {
            while !account::forget_some(&self.app.game, *server, user, self.now).await.unwrap() {}
        }
        servers.len()
    }

    /// Every step of every fight: its match, its version and its events.
    pub async fn stored_steps(&self) -> Vec<(MatchId, i64, Vec<Event<String>>)> {
        let (db, mut all) = (&self.app.game.db, Vec::new());
        for (server, id) in db.pairs("SELECT server_id, id FROM fights ORDER BY id").await {
            let (id, session) = (MatchId(id as u64), db.read(ServerId(server as u64)).await);
            let steps = crate::matches::store::events(&mut session.unwrap(), id).await.unwrap();
            all.extend(steps.into_iter().map(|(version, events)| (id, version, events)));
        }
        all
    }

    pub async fn character(&self, user: UserId) -> Character {
        character_and_fight(&self.app.game, self.server, user).await.unwrap().unwrap().0
    }

    pub async fn in_fight(&self, user: UserId) -> bool {
        character_and_fight(&self.app.game, self.server, user).await.unwrap().unwrap().1.is_some()
    }

    pub async fn energy_share(&self, user: UserId) -> f64 {
        self.character(user).await.energy_share(&self.app.game.content, self.now)
    }
}
