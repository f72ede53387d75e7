//! What the fuzzer feeds: each thing that Estoc parses by itself. A function panics on a fault.
//! `fuzz/run` drives them, and the tests replay `tests/fixtures/fuzz/`: its seeds, and what it has found.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex};

use tokio::runtime::{Builder, Runtime};

use crate::app::{App, Request};
use crate::content::{Amount, Content, Figure, Files, parse_text};
use crate::db::Db;
use crate::db::backup::verify_backup;
use crate::game::commands::{Argument, Invocation};
use crate::game::{Answer, Caller, Person};
use crate::matches::character_and_fight;
use crate::ui::{CustomId, Link, Locales, Press, say};
use crate::units::{ChannelId, Language, Level, Moment, ServerId, UserId};
use crate::world::time::typed_time;

/// A Friday evening in Paris, so a raid is on, two days before the clocks change.
const NOW: Moment = Moment(1_774_638_000_000);
const SERVER: ServerId = ServerId(1);
/// The first two are duelling, the third is hunting, and the last is free.
const PLAYERS: [UserId; 4] = [UserId(1), UserId(2), UserId(3), UserId(4)];
/// Presses end the fights and spend the gems, so the server is then made anew.
const PRESSES_A_SERVER: u32 = 2000;

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_all().build().expect("a runtime"));

/// Every player presses it, and none may meet a fault. `DUEL`, `HUNT` and `ITEM` stand for real ids.
pub fn button(input: &[u8]) {
    static KEPT: Mutex<Option<Server>> = Mutex::new(None);
    let Ok(text) = std::str::from_utf8(input) else { return };
    let mut kept = KEPT.lock().expect("no earlier fault");
    RUNTIME.block_on(async {
        if let Some(worn) = kept.take_if(|it| it.presses >= PRESSES_A_SERVER) {
            worn.app.stop().await;
        }
        let server = match &mut *kept {
            Some(server) => server,
            none => none.insert(Box::pin(Server::new()).await),
        };
        server.presses += 1;
        let id = server.ids.iter().fold(text.to_owned(), |id, (name, real)| id.replace(name, real));
        for user in PLAYERS {
            server.send(user, Request::Press(CustomId(id.clone()))).await;
        }
    });
}

/// As it is, and with the checksum that gets it further. A tab stands for a line's end.
pub fn backup(input: &[u8]) {
    let _ = verify_backup(input);
    let lines: Vec<_> =
        input.split(|it| b"\t\n".contains(it)).map(<[u8]>::trim_ascii_end).collect();
    let end = format!("\n{{\"end\":{{\"crc32\":{}}}}}\n", crc32fast::hash(&lines.concat()));
    let file = [lines.join(&b'\n'), end.into_bytes()].concat();
    if verify_backup(&file[..]).is_err() {
        return;
    }
    let (_folder, url) = scratch();
    RUNTIME.block_on(async {
        let (db, mut copy) = (Db::open_unmigrated(&url).await.expect("a database"), Vec::new());
        if db.restore(&file[..]).await.is_ok() {
            db.back_up(&mut copy).await.expect("what was restored can be backed up");
            verify_backup(&copy[..]).expect("a sound backup");
        }
        db.close().await;
    });
}

/// It is refused, or it is to come, within a week and a day.
pub fn typed_time(input: &[u8]) {
    for zone in ["Europe/Paris", "Pacific/Kiritimati", "America/Santiago"] {
        if let Ok(time) = typed_time::read(&String::from_utf8_lossy(input), NOW, zone) {
            assert!(NOW < time && time <= NOW.plus_seconds(8 * 86_400), "{time:?} in {zone}");
        }
    }
}

/// As each kind of figure, on a line and between braces. What is taken must be safe to compute with.
pub fn number(input: &[u8]) {
    let value = String::from_utf8_lossy(input);
    for file in [format!("value: {value}\n"), format!("{{ value: {value}, other: 1 }}\n")] {
        let numbers = parse_text::<BTreeMap<String, f64>>(&file).unwrap_or_default();
        assert!(numbers.values().all(|it| it.abs() <= 1e9), "{numbers:?}");
        for (key, count) in parse_text::<BTreeMap<String, u16>>(&file).unwrap_or_default() {
            assert_eq!(numbers.get(&key), Some(&f64::from(count)));
        }
        let figures = parse_text::<BTreeMap<String, Figure>>(&file).unwrap_or_default();
        assert!(figures.values().all(|it| it.at(Level::HIGHEST).is_finite()), "{figures:?}");
        let _ = parse_text::<BTreeMap<String, Amount>>(&file);
    }
}

fn scratch() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().expect("a folder");
    let url = format!("sqlite://{}", folder.path().join("fuzz.db").display());
    (folder, url)
}

struct Server {
    app: App,
    ids: Vec<(&'static str, String)>,
    presses: u32,
    _folder: tempfile::TempDir,
}

impl Server {
    async fn new() -> Self {
        static LOCALES: LazyLock<Arc<Locales>> = LazyLock::new(|| {
            let content = Content::load(&Files::built_in()).expect("the data loads");
            Arc::new(Locales::load(&Files::built_in(), content.into()).expect("the texts load"))
        });
        let (_folder, url) = scratch();
        let app = App::new(LOCALES.clone(), Db::open(&url).await.expect("a database"), 1);
        let mut server = Self { app, ids: Vec::new(), presses: 0, _folder };
        let [host, guest, hunter, free] = PLAYERS;
        for user in PLAYERS {
            for (name, option, value) in [
                ("admin niveau", "niveau", Argument::Integer(40)),
                ("admin gemmes", "montant", Argument::Integer(100_000)),
                ("admin objet", "objet", Argument::Text("hache_du_roi".into())),
            ] {
                let input = Invocation::new(name).with("utilisateur", Argument::User(person(user)));
                server.send(user, Request::Command(input.with(option, value))).await;
            }
        }
        server.send(free, Request::Command(Invocation::new("admin tournoi"))).await;
        server.send(hunter, Request::Press(Link::Hunt(None).id())).await;
        let Some(Answer::Board { receipt, .. }) =
            server.send(host, Request::Press(Link::Duel.id())).await
        else {
            panic!("no challenge");
        };
        server.send(guest, Request::Press(Link::Accept(receipt.id).id())).await;
        let read = async |user| {
            let found = character_and_fight(&server.app.game, SERVER, user).await;
            found.expect("a read").expect("a character")
        };
        let (hunt, item) =
            (read(hunter).await.1.expect("a hunt").id, read(free).await.0.gear.pieces[0].id);
        server.ids = [("DUEL", receipt.id.0), ("HUNT", hunt.0), ("ITEM", item.0)]
            .map(|(name, id)| (name, id.to_string()))
            .into();
        server
    }

    async fn send(&self, user: UserId, request: Request) -> Option<Answer> {
        let caller =
            Caller { manages_server: true, ..Caller::new(SERVER, ChannelId(1), person(user)) };
        let answer = Box::pin(self.app.handle(&caller, request.clone(), NOW)).await.answer;
        if let Some(Answer::Private(screen)) = &answer {
            let trouble = say!(self.app.game.locales.speak(Language::default()), "trouble");
            assert_ne!(screen.body, trouble, "{request:?}");
        }
        answer
    }
}

fn person(id: UserId) -> Person {
    Person { id, name: format!("Joueur {id}"), is_bot: false }
}

#[test]
fn every_seed_and_every_find_passes() {
    type Target = fn(&[u8]);
    let targets: [(_, Target); 4] =
        [("button", button), ("backup", backup), ("typed_time", typed_time), ("number", number)];
    for (name, target) in targets {
        let path = format!("{}/tests/fixtures/fuzz/{name}", env!("CARGO_MANIFEST_DIR"));
        let inputs = std::fs::read_to_string(path).unwrap();
        assert!(inputs.lines().count() > 3);
        inputs.lines().for_each(|line| target(line.as_bytes()));
    }
}
