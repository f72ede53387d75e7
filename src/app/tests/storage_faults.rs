//! Storage that fails, or that holds what can't be read.

use super::world::*;
use crate::app::Request;
use crate::game::{Caller, Delivery};

#[tokio::test]
async fn a_database_fault_gets_an_answer_and_changes_nothing() {
    let mut world = World::in_a_duel().await;
    world.app.game.db.run("ALTER TABLE ledger RENAME TO lost").await;
    let question = world.refused(BOB, "Abandonner").await;
    world.ask(BOB, question.button("Confirmer")).await.says("a coincé");
    assert_eq!((world.in_fight(BOB).await, world.energy_share(BOB).await), (true, 1.0));
    world.app.game.db.run("ALTER TABLE lost RENAME TO ledger").await;
    world.forfeit(BOB).await;
}

#[tokio::test]
async fn every_look_works_while_nothing_can_be_written_even_for_a_newcomer() {
    let mut world = World::after_a_duel().await;
    world.app.game.db.refuse_writes(true).await;
    let looks = [
        "aide",
        "profil",
        "st",
        "bonus",
        "classement",
        "inventaire",
        "infosclasses",
        "classe",
        "discipline",
        "revoir",
        "compte",
    ];
    let admins = ["admin reglages", "admin journal", "admin diagnostic"].map(|it| (ADMIN, it));
    for (user, look) in looks.into_iter().flat_map(|it| [(ALICE, it), (ZOE, it)]).chain(admins) {
        let screen = world.ask(user, slash!(look)).await;
        assert!(!screen.title.is_empty(), "/{look}: {}", screen.text());
    }
    world.ask(ALICE, slash!("chasse")).await.says("a coincé");
}

#[tokio::test]
async fn a_check_mark_that_storage_fails_is_answered_in_the_channel() {
    let mut world = World::of_knights().await;
    world.act(ALICE, challenge(None, false)).await;
    world.app.game.db.refuse_writes(true).await;
    let who = Caller { request: None, ..world.caller(BOB) };
    let reply = world.app.handle(&who, Request::CheckMark(world.message_id()), world.now).await;
    let [Delivery::Send(word)] = &reply.deliveries[..] else { panic!("{reply:?}") };
    assert!(word.text.contains("a coincé") && word.pinged == [BOB]);
}

const DAMAGE: [&str; 3] = [
    "UPDATE fights SET terms = '{\"v1\":'",
    "UPDATE events SET events = 'x'",
    "UPDATE fights SET terms = '', ending = CASE WHEN ending IS NULL THEN NULL ELSE '?' END",
];

#[tokio::test]
async fn a_damaged_duel_is_called_off_by_a_press_by_an_admin_or_by_the_clock() {
    for (damage, way) in DAMAGE.into_iter().flat_map(|it| [0, 1, 2].map(|way| (it, way))) {
        let mut world = World::in_a_duel().await;
        world.app.game.db.run(damage).await;
        match way {
            0 => world.press(BOB, "Simple").await,
            1 => drop(world.ask(ADMIN, slash!("admin liberer", utilisateur = BOB)).await),
            _ => world.wait(30).await,
        }
        assert_eq!(world.message().says("annulé").presses(), []);
        assert_eq!((world.in_fight(ALICE).await, world.energy_share(BOB).await), (false, 1.0));
        world.open_duel(challenge(Some(BOB), false)).await;
    }
}

#[tokio::test]
async fn a_damaged_hunt_challenge_or_past_duel_holds_nobody_back() {
    for damage in DAMAGE {
        let mut world = World::after_a_duel().await;
        world.ask(CHLOE, slash!("chasse")).await;
        world.act(ALICE, challenge(None, true)).await;
        world.app.game.db.run(damage).await;
        world.ask(CHLOE, slash!("chasse")).await.says("annulé");
        assert!(!world.ask(BOB, slash!("revoir")).await.text().contains("a coincé"));
        world.wait(120).await;
        assert_eq!(world.forget(ALICE).await, 1);
        assert_eq!(
            world.app.game.db.count("SELECT COUNT(*) FROM fights WHERE ending IS NULL").await,
            0
        );
    }
}

#[tokio::test]
async fn a_damaged_archive_spoils_only_its_own_replay() {
    let mut world = World::after_a_duel().await;
    world.app.game.db.run("UPDATE fights SET archive = SUBSTR(archive, 1, 200)").await;
    let list = world.ask(BOB, slash!("revoir")).await;
    world.ask(BOB, list.says("contre **Alice**").button("1. ")).await.says("a coincé");
    assert_eq!(world.forget(ALICE).await, 1);
}

#[tokio::test]
async fn a_fight_whose_first_step_is_damaged_still_ends() {
    let mut world = World::in_a_duel().await;
    for user in [ALICE, BOB, ALICE] {
        world.play_for(user).await;
    }
    world.app.game.db.run("UPDATE events SET events = 'x' WHERE version = 2").await;
    world.finish().await;
    assert_eq!(world.character(ALICE).await.record.wins, 1);
}
