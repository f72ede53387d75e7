//! What a release stored opens in every later one. Each folder of `tests/fixtures/stored/` is one
//! format version: a database, its backup, and a button of the duel that runs in it.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::hosting::sorted;
use super::world::*;
use crate::content::Files;
use crate::db::Db;
use crate::db::tests::Scratch;
use crate::features::account::AccountPress;
use crate::features::achievements::AchievementPress;
use crate::features::admin::AdminPress;
use crate::features::classes::ClassPress;
use crate::features::direct::DirectPress;
use crate::features::discipline::DisciplinePress;
use crate::features::duel::DuelPress;
use crate::features::expedition::ExpeditionPress;
use crate::features::forge::ForgePress;
use crate::features::gear::GearPress;
use crate::features::gifts::GiftPress;
use crate::features::home::HomePress;
use crate::features::loadout::LoadoutPress;
use crate::features::market::MarketPress;
use crate::features::profile::ProfilePress;
use crate::features::quests::QuestPress;
use crate::features::replay::ReplayPress;
use crate::features::shop::ShopPress;
use crate::features::skills::SkillPress;
use crate::features::talents::TalentPress;
use crate::features::tournament::TournamentPress;
use crate::matches::MatchPress;
use crate::player::SavedPiece;
use crate::ui::{CustomId, Link, Press, Screen};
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

    world.ask(CHLOE, slash!("revoir")).await.says("Mes chasses").says("`1` 🏆");

    // What they did before achievements counts: their record, and the fights that are still stored.
    world.ask(ALICE, slash!("succes")).await.says("Succès · 2/");
    let past = world.collection(CHLOE).await;
    assert!(past.tallies["mille_proies"] > 0);
    assert_eq!(past.bestiary.values().sum::<u32>(), past.tallies["mille_proies"]);
    world.restart(0, &Files::built_in()).await;
    assert_eq!(world.collection(CHLOE).await, past);

    assert!(world.in_fight(CHLOE).await);
    world.ask(CHLOE, slash!("chasse")).await.says("Manche");
    let button = std::fs::read_to_string(version.join("button")).unwrap();
    world.act(ALICE, custom_id(&button)).await;
    world.message().says("Tour 4/24");
    world.finish().await;
    let record = world.character(BOB).await.record;
    assert_eq!(record.wins + record.draws + record.losses, 2);
    world.app.game.db.assert_ledger_adds_up().await;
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
        // A bot that was started first has left its own, later, tables.
        let store = scratch.open().await;
        store.restore(&backup.unwrap()[..]).await.unwrap();
        store.close().await;
        plays_on(scratch, &version).await;
    }
}

/// A backup of format 1, in which characters have these bags.
fn backup_with_bags(bags: &[Value]) -> String {
    let text = std::fs::read_to_string(folder().join("1/backup")).unwrap();
    let mut lines: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    lines.pop();
    let table = lines.iter().position(|it| it["table"]["name"] == "characters").unwrap();
    let columns = lines[table]["table"]["columns"].as_array().unwrap().clone();
    let [user, gear] =
        ["user_id", "gear"].map(|name| columns.iter().position(|it| it == name).unwrap());
    for line in lines[table + 1..].iter_mut().take_while(|it| it["row"].is_array()) {
        if let Some(bag) = bags.get(line["row"][user].as_u64().unwrap() as usize - 1) {
            line["row"][gear] = format!(r#"{{"v1":{{"pieces":{bag},"found":40}}}}"#).into();
        }
    }
    let lines: Vec<_> = lines.iter().map(Value::to_string).collect();
    let end = json!({"end": {"crc32": crc32fast::hash(lines.concat().as_bytes())}});
    format!("{}\n{end}\n", lines.join("\n"))
}

#[tokio::test]
async fn every_released_item_is_found_worn_as_it_was_and_by_its_old_button() {
    let piece = |number: usize| {
        let enchantments = [json!(["protection", 2]), json!(["epines", 1])];
        json!({
            "number": number + 1, "slot": (["swords", "head", "charm", "bows", "feet"][number % 5]),
            "level": 1 + number, "custom": (number % 5 == 2).then_some("trefle"),
            "material": (number % 5 != 2).then_some("fer"),
            "enchantments": enchantments[..number % 3], "is_worn": (5..10).contains(&number),
        })
    };
    let bags = [25, 0, 1].map(|count| (0..count).map(piece).collect::<Value>());
    let (scratch, mut world) = (Scratch::new().await, World::new().await);
    let store = scratch.open().await;
    store.restore(backup_with_bags(&bags).as_bytes()).await.unwrap();
    store.close().await;
    let _first = std::mem::replace(&mut world.scratch, scratch);
    world.restart(0, &Files::built_in()).await;
    world.app.forget_requests(world.now.plus_seconds(86_400)).await;
    for (user, bag) in [ALICE, BOB, CHLOE].into_iter().zip(bags) {
        let gear = world.character(user).await.gear;
        let pieces: Vec<_> = gear.pieces.into_iter().map(SavedPiece::from).collect();
        assert_eq!((json!(pieces), gear.found), (bag, 40));
    }
    world
        .ask(ALICE, custom_id(r#"1:{"piece":7}"#))
        .await
        .says("Casque en fer niv. 7")
        .says("Sur toi");
}

/// The lines of a file in each version's folder.
fn released(name: &str) -> Vec<String> {
    let texts = versions().into_iter().map(|it| std::fs::read_to_string(it.join(name)).unwrap());
    texts.flat_map(|text| text.lines().map(str::to_owned).collect::<Vec<_>>()).collect()
}

#[test]
fn every_released_button_is_read_by_one_enum_and_written_as_it_was() {
    macro_rules! readings {
        ($id:ident: $($press:ty),*) => { [$($id.decode::<$press>().map(Press::id)),*] };
    }
    for id in released("buttons").into_iter().map(CustomId) {
        let written = |bare: CustomId| id.loadout().map_or(bare.clone(), |it| bare.for_loadout(it));
        let readings = readings!(id: Link, MatchPress, GearPress, DisciplinePress, ClassPress, SkillPress, TalentPress, ReplayPress, AccountPress, DuelPress, ProfilePress, AdminPress, ForgePress, ShopPress, MarketPress, LoadoutPress, QuestPress, AchievementPress, DirectPress, TournamentPress, GiftPress, HomePress, ExpeditionPress);
        assert_eq!(readings.into_iter().flatten().map(written).collect::<Vec<_>>(), [id]);
    }
}

#[tokio::test]
async fn every_released_button_is_answered_and_any_other_is_refused() {
    let mut world = World::after_a_duel().await;
    let unknown = world.ask(ZOE, custom_id("")).await;
    for id in ["1:", r#"2:"profile""#, r#"1:{"accept":-1}"#, r#"1:{"ladder":"é"}"#] {
        assert_eq!(world.ask(ZOE, custom_id(id)).await, *unknown.says("ne reconnais plus"));
    }
    for id in released("buttons") {
        // These name a match or a gift that does not exist.
        let names =
            r#""attack" forfeit why rematch hunt_ gauges explain sheet back_to_board claim"#;
        let is_void = names.split(' ').any(|it| id.contains(it));
        let answer = world.send(ALICE, custom_id(&id)).await;
        assert!(
            answer.is_none_or(
                |it| (it.body == unknown.body) == is_void && !it.body.contains("coincé")
            ),
            "{id}"
        );
    }
}

#[tokio::test]
async fn a_released_database_is_backed_up_as_it_is_and_forgets_a_person_once_migrated() {
    for version in versions() {
        let (scratch, mut backup) = (Scratch::copy_of(&version.join("estoc.sqlite")), Vec::new());
        Db::open_as_is(&scratch.url).await.unwrap().back_up(&mut backup).await.unwrap();
        assert_eq!(sorted(&backup), sorted(&std::fs::read(version.join("backup")).unwrap()));

        let mut world = World::new().await;
        world.scratch = scratch;
        world.restart(0, &Files::built_in()).await;
        for user in [ALICE, BOB, CHLOE, ADMIN] {
            assert_eq!(world.forget(user).await, 1);
            for trace in [person(user).name, format!("_id={user} "), format!("admin:{user}")] {
                assert_eq!(world.app.game.db.tables_holding(&trace).await, [""; 0], "{trace}");
            }
        }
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
    world.ask(ALICE, press(DisciplinePress::Follow("moine".into()))).await;
    let tree = world.ask(ALICE, slash!("st")).await;
    world.ask(ALICE, tree.button("conseillée")).await;

    let hunt = || slash!("chasse");
    let mut screen = world.ask(CHLOE, hunt()).await;
    while world.in_fight(CHLOE).await {
        screen = world.ask(CHLOE, screen.button_or_way_there("Simple")).await;
    }
    world.ask(CHLOE, hunt()).await;

    world.open_duel(challenge(Some(BOB), false)).await;
    world.press(ALICE, "Lourde").await;
    world.press(BOB, "Simple").await;

    std::fs::create_dir(&version).unwrap();
    std::fs::write(version.join("button"), &world.message().presses()[0].1.0).unwrap();
    let store = &world.app.game.db;
    store.back_up(&mut std::fs::File::create(version.join("backup")).unwrap()).await.unwrap();
    store.close().await;
    let database = world.scratch.url.strip_prefix("sqlite://").expect("a SQLite database");
    std::fs::copy(database, version.join("estoc.sqlite")).unwrap();
}
