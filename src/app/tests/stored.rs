//! What a release stored opens in every later one. Each folder of `tests/fixtures/stored/` is one
//! format version: a database, its backup, and a button of the duel that runs in it.

use std::path::{Path, PathBuf};

use super::world::*;
use crate::content::Files;
use crate::screen::{Press, Request, Screen};
use crate::store::Store;
use crate::store::tests::Scratch;
use crate::units::{Currency, Level};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/stored")
}

fn versions() -> Vec<PathBuf> {
    let versions: Vec<_> = folder().read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!versions.is_empty());
    versions
}

async fn plays_on(scratch: Scratch, version: &Path) {
    let mut world = World::new().await;
    let _first = std::mem::replace(&mut world.scratch, scratch);
    world.restart(0, &Files::built_in()).await;
    // This world numbers its requests from the start again, and they would pass for redeliveries.
    world.app.forget_requests(world.now.plus_seconds(86_400)).await;

    let (content, alice) = (world.app.game.content.clone(), world.character(ALICE).await);
    assert_eq!((alice.level, alice.class.as_str()), (Level(30), "chevalier"));
    assert_eq!((alice.wallet.glory, alice.wallet.riozs, alice.record.wins), (34, 700, 1));
    assert_eq!((alice.ranks(&content).unspent, alice.discipline.as_deref()), (0, Some("moine")));
    assert_ne!(world.character(CHLOE).await.gear, alice.gear, "Chloé has found an item");
    let replay: Vec<_> = world.last_replay(BOB).await.iter().map(Screen::text).collect();
    assert!(replay[0].contains("**Alice** remporte") && replay.len() > 4);

    assert!(world.in_fight(CHLOE).await);
    world.ask(CHLOE, Request::Hunt { zone: None, party: false }).await.says("Manche");
    let button = std::fs::read_to_string(version.join("button")).unwrap();
    world.act(ALICE, Request::decode(&button)).await;
    world.message().says("Tour 4/24");
    world.finish().await;
    let record = world.character(BOB).await.record;
    assert_eq!(record.wins + record.draws + record.losses, 2);
    world.app.game.store.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn a_released_database_opens_and_its_duel_goes_on() {
    for version in versions() {
        plays_on(Scratch::copy_of(&version.join("estoc.sqlite")), &version).await;
    }
}

#[tokio::test]
async fn a_released_backup_restores_and_its_duel_goes_on() {
    for version in versions() {
        let (scratch, backup) = (Scratch::new().await, std::fs::read(version.join("backup")));
        let store = Store::open_unmigrated(&scratch.url).await.unwrap();
        store.restore(&backup.unwrap()[..]).await.unwrap();
        store.close().await;
        plays_on(scratch, &version).await;
    }
}

/// The lines of a file in each version's folder.
fn released(name: &str) -> Vec<String> {
    let texts = versions().into_iter().map(|it| std::fs::read_to_string(it.join(name)).unwrap());
    texts.flat_map(|text| text.lines().map(str::to_owned).collect::<Vec<_>>()).collect()
}

#[test]
fn every_released_button_is_read_and_written_as_it_was() {
    for id in released("buttons") {
        let Request::Press(press) = Request::decode(&id) else { panic!("{id} is unknown") };
        assert_eq!(press.encode(), id);
    }
}

#[test]
fn every_released_event_is_read_and_written_as_it_was() {
    for line in released("events") {
        let event: crate::engine::Event<String> = serde_json::from_str(&line).unwrap();
        assert_eq!(serde_json::to_string(&event).unwrap(), line);
    }
}

/// Run it once for a release that changes a stored format: `cargo test -- --ignored write_the`.
#[tokio::test]
#[ignore = "it writes a fixture"]
async fn write_the_next_versions_fixture() {
    let version = folder().join((folder().read_dir().unwrap().count() + 1).to_string());
    let mut world = World::after_a_duel().await;
    world.grant(ALICE, Currency::Riozs, 700).await;
    world.set_level(BOB, 20).await;
    world.set_level(ALICE, 30).await;
    world.ask(ALICE, Request::Press(Press::Follow("moine".into()))).await;
    let tree = world.ask(ALICE, Request::Tree(Press::Tree)).await;
    world.ask(ALICE, tree.button("conseillée")).await;

    let hunt = || Request::Hunt { zone: None, party: false };
    let mut screen = world.ask(CHLOE, hunt()).await;
    while world.in_fight(CHLOE).await {
        screen = world.ask(CHLOE, screen.button_or_way_there("Attaque")).await;
    }
    world.ask(CHLOE, hunt()).await;

    world.open_duel(challenge(Some(BOB), false)).await;
    world.press(ALICE, "Attaque lourde").await;
    world.press(BOB, "Attaque simple").await;

    std::fs::create_dir(&version).unwrap();
    std::fs::write(version.join("button"), world.message().presses()[0].1.encode()).unwrap();
    let store = &world.app.game.store;
    store.back_up(&mut std::fs::File::create(version.join("backup")).unwrap()).await.unwrap();
    store.close().await;
    let database = world.scratch.url.strip_prefix("sqlite://").expect("a SQLite database");
    std::fs::copy(database, version.join("estoc.sqlite")).unwrap();
}
