//! `/compte`, forgetting a person, and a server that removes the bot.

use super::AccountPress;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::units::{Currency, ServerId, UserId};

const ELSEWHERE: ServerId = ServerId(11);

#[tokio::test]
async fn reminders_turn_off_and_the_export_holds_ones_own_data_alone() {
    let mut world = World::after_a_duel().await;
    let account = world.ask(ALICE, slash!("compte")).await;
    world.ask(ALICE, account.button("Couper")).await.says("sont coupés");
    assert!(world.character(ALICE).await.talents.reminders_off);

    world.grant(ALICE, Currency::Gems, 5).await;
    let text = world.ask(ALICE, account.button("Exporter")).await.export.unwrap();
    let export: serde_json::Value = serde_json::from_str(&text).unwrap();
    let character = &export["character"][0];
    assert_eq!(
        (&character["user_id"], &character["level"], &character["glory"]),
        (&"1".into(), &30.into(), &34.into())
    );
    assert!(
        character["skills"]["v1"].is_object() && !text.contains("Bob") && !text.contains("admin:")
    );
    assert_eq!(
        ["ledger", "fights", "journal"].map(|table| export[table].as_array().unwrap().len()),
        [3, 1, 2]
    );
}

#[tokio::test]
async fn deletion_leaves_no_row_with_the_persons_id_and_opponents_keep_their_replays() {
    let mut world = World::of_knights().await;
    world.set_level(ZOE, 40).await;
    let mut as_admin = world.caller(ZOE);
    as_admin.manages_server = true;
    let grant = slash!("admin gemmes", utilisateur = BOB, montant = 5);
    world.app.handle(&as_admin, grant, world.now).await;
    for user in [ALICE, CHLOE] {
        world.set_level(user, 1).await;
    }
    world.spar(BOB, slash!("arene")).await.says("Fantôme de Zoé");
    world.set_level(BOB, 20).await;
    world.wait(1).await;
    world.act(ZOE, challenge(Some(BOB), false)).await;
    world.press(BOB, "Accepter").await;
    let offer = world.ask(ZOE, press(AccountPress::AskDeletion)).await;
    world.ask(ZOE, offer.button("ce serveur")).await.says("en plein combat");
    world.finish().await;
    let turns = world.last_replay(BOB).await.len();
    world.subscribe(ZOE).await;
    world.restart(4 * 86_400, &Files::built_in()).await;
    world.attack(ZOE).await;
    let export = world.ask(ZOE, press(AccountPress::Export)).await.export.unwrap();
    let export: serde_json::Value = serde_json::from_str(&export).unwrap();
    for table in ["quests", "achievements", "raid", "direct_messages"] {
        assert_eq!(export[table].as_array().unwrap().len(), 1, "{table}");
    }
    assert!(export["character"][0]["title"].is_string());
    world.act(BOB, challenge(Some(ZOE), true)).await;
    world.server = ELSEWHERE;
    world.ask(ZOE, slash!("aide")).await;
    world.server = SERVER;

    let traces = [
        "achievements",
        "characters",
        "fights",
        "history",
        "journal",
        "ledger",
        "participants",
        "podiums",
        "quests",
        "raiders",
        "subscriptions",
    ];
    assert_eq!(world.app.game.db.tables_holding(&ZOE.to_string()).await, traces);
    world.ask(ZOE, offer.button("tous les")).await.says("rien fait");
    let offer = world.ask(ZOE, press(AccountPress::AskDeletion)).await;
    world.ask(ZOE, offer.says("pour toujours").button("tous les")).await.says("sont supprimées");
    for trace in [ZOE.to_string(), "Zoé".into()] {
        assert_eq!(world.app.game.db.tables_holding(&trace).await, [""; 0]);
    }
    let pages = world.last_replay(BOB).await;
    assert_eq!(pages.len(), turns);
    assert!(pages[0].says("**Anonyme** remporte").picture.is_some());
    world.ask(ADMIN, slash!("admin journal")).await.says("<@2>");
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn deleting_here_leaves_other_servers_and_forgetting_calls_off_a_running_duel() {
    let mut world = World::in_a_duel().await;
    world.server = ELSEWHERE;
    let offer = world.ask(ALICE, press(AccountPress::AskDeletion)).await;
    world.ask(ALICE, offer.button("tous les")).await.says("en plein combat");
    world.ask(ALICE, offer.button("ce serveur")).await;
    world.server = SERVER;
    assert!(world.in_fight(ALICE).await);

    assert_eq!((world.forget(ALICE).await, world.forget(UserId(77)).await), (1, 0));
    world.wait(12).await;
    assert_eq!(world.message().says("annulé par un départ").presses(), []);
    assert!(!world.in_fight(BOB).await);
}

#[tokio::test]
async fn a_removal_voids_fights_and_purges_after_thirty_days_unless_the_bot_returns() {
    let mut world = World::in_a_duel().await;
    let characters = async |world: &mut World, days: i64| {
        world.now = world.now.plus_seconds(days * 86_400);
        world.app.forget_requests(world.now).await;
        world.wait(0).await;
        world.app.game.db.count("SELECT COUNT(*) FROM characters").await
    };
    world.app.check_presence(world.now, |_| None).await;
    world.app.check_presence(world.now, |_| Some(true)).await;
    assert!(world.in_fight(ALICE).await);
    world.app.set_present(SERVER, false, world.now).await;
    assert!(!world.in_fight(ALICE).await && world.energy_share(ALICE).await == 1.0);
    assert_eq!(characters(&mut world, 29).await, 4);
    world.app.set_present(SERVER, true, world.now).await;
    assert_eq!(characters(&mut world, 5).await, 4);

    // This time it was removed while it was away.
    world.app.check_presence(world.now, |_| Some(false)).await;
    assert_eq!(characters(&mut world, 29).await, 4);
    world.app.check_presence(world.now, |_| Some(false)).await;
    assert_eq!(characters(&mut world, 1).await, 0);
    assert_eq!(world.app.game.db.tables_holding("").await, [""; 0]);
}

#[tokio::test]
async fn a_server_that_still_sends_commands_is_never_purged() {
    let mut world = World::of_knights().await;
    world.app.set_present(SERVER, false, world.now).await;
    world.ask(ALICE, slash!("aide")).await;
    world.restart(40 * 86_400, &Files::built_in()).await;
    assert_eq!(world.character(BOB).await.level.0, 20);
}

/// Zoé has been in more matches, and has more ledger rows, than one slice takes.
async fn with_a_long_past() -> World {
    let mut world = World::of_knights().await;
    world.set_level(ZOE, 20).await;
    for _ in 0..40 {
        world.act(ZOE, challenge(Some(BOB), true)).await;
    }
    for _ in 0..210 {
        world.give_glory(ZOE, 1).await;
    }
    world
}

#[tokio::test]
async fn a_deletion_goes_in_slices_and_one_that_is_cut_short_is_finished_by_itself() {
    let mut world = with_a_long_past().await;
    let named = "SELECT COUNT(*) FROM fights WHERE host_id <> 0";
    assert!(!super::forget_some(&world.app.game, SERVER, ZOE, world.now).await.unwrap());
    assert_eq!(world.app.game.db.count(named).await, 24);
    world.restart(1, &Files::built_in()).await;
    for trace in [&ZOE.to_string(), "Zoé"] {
        assert_eq!(world.app.game.db.tables_holding(trace).await, [""; 0]);
    }
}

#[tokio::test]
async fn a_removed_server_is_erased_in_slices() {
    let mut world = with_a_long_past().await;
    world.app.set_present(SERVER, false, world.now).await;
    world.now = world.now.plus_seconds(30 * 86_400);
    world.app.forget_requests(world.now).await;
    let mut rounds = 0;
    while world.app.run_jobs(world.now, |_| true).await {
        rounds += 1;
    }
    assert!(rounds >= 3, "{rounds}");
    assert_eq!(world.app.game.db.tables_holding("").await, [""; 0]);
}
