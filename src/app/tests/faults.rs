//! The ways in which other bots lose, freeze or repeat a fight. None may happen here.

use super::world::*;
use crate::content::Files;
use crate::game::{Answer, Failure};

#[tokio::test]
async fn nobody_forfeits_a_turn_that_was_not_shown() {
    let mut world = World::in_a_duel().await;
    (world.callbacks_fail, world.channel_fails) = (true, Some(Failure::Passing));
    world.press(ALICE, "Simple").await;
    world.wait(60).await;
    assert_eq!(world.actor(), Some(ALICE));

    (world.callbacks_fail, world.channel_fails) = (false, None);
    while world.actor() == Some(ALICE) {
        world.wait(1).await;
    }
    world.wait(44).await;
    assert_eq!(world.actor(), Some(BOB));
}

#[tokio::test]
async fn a_stale_press_redraws_what_the_channel_would_not_take() {
    let mut world = World::of_knights().await;
    world.hasten_alice().await;
    world.act(ALICE, challenge(None, false)).await;
    world.channel_fails = Some(Failure::Forbidden);
    world.react(BOB).await;
    world.wait(100).await;
    world.refused(CHLOE, "Accepter").await.says("plus ouvert");
    world.press(BOB, "Accepter").await;

    world.callbacks_fail = true;
    world.press(ALICE, "Simple").await;
    world.callbacks_fail = false;
    world.press(BOB, "Lourde").await;
    assert_eq!(world.actor(), Some(BOB));
    world.message().says("Tour 2/24");
}

#[tokio::test]
async fn a_fight_unshown_for_ten_minutes_is_voided_at_no_cost() {
    let mut world = World::in_a_duel().await;
    (world.callbacks_fail, world.channel_fails) = (true, Some(Failure::Passing));
    world.press(ALICE, "Lourde").await;
    world.wait(599).await;
    assert!(world.in_fight(BOB).await);
    world.wait(31).await;
    assert!(!world.in_fight(BOB).await && !world.in_fight(ALICE).await);
    assert_eq!(
        (world.energy_share(BOB).await, world.character(ALICE).await.wallet.glory),
        (1.0, 0)
    );

    world.channel_fails = None;
    world.wait(31).await;
    world.message().says("annulé");
}

#[tokio::test]
async fn a_fight_is_settled_once_whatever_arrives_afterwards() {
    let mut world = World::in_a_duel().await;
    let (attack, forfeit) =
        (world.message().button("Simple"), world.message().button("Abandonner"));
    let confirm = world.ask(BOB, forfeit.clone()).await.button("Confirmer");
    world.channel_fails = Some(Failure::Passing);
    world.ask(BOB, confirm.clone()).await;
    world.channel_fails = None;
    world.wait(60).await;
    world.message().says("**Alice** remporte");
    world.ask(BOB, confirm).await.says("terminé");
    world.ask(ALICE, forfeit).await.says("terminé");
    world.ask(ALICE, attack).await.says("terminé");
    world.restart(5, &Files::built_in()).await;
    world.wait(60).await;
    assert_eq!(world.app.game.db.count("SELECT COUNT(*) FROM ledger").await, 2);
    assert_eq!(world.character(ALICE).await.record.wins, 1);
}

#[tokio::test]
async fn a_redelivered_press_is_applied_once_and_its_copy_gets_no_answer() {
    let world = World::in_a_duel().await;
    let (who, press) = (world.caller(ALICE), world.message().button("Simple"));
    assert!(matches!(
        world.app.handle(&who, press.clone(), world.now).await.answer,
        Some(Answer::Redraw { .. })
    ));
    for app in [&world.app, &start(&world.scratch, &Files::built_in()).await] {
        assert!(app.handle(&who, press.clone(), world.now).await.answer.is_none());
    }
}

#[tokio::test]
async fn a_grant_that_is_redelivered_after_a_restart_pays_once() {
    let mut world = World::new().await;
    let (admin, grant) =
        (world.caller(ADMIN), slash!("admin gemmes", utilisateur = BOB, montant = 5));
    for is_first in [true, false] {
        assert_eq!(
            world.app.handle(&admin, grant.clone(), world.now).await.answer.is_some(),
            is_first
        );
        world.restart(1, &Files::built_in()).await;
    }
    assert_eq!(world.character(BOB).await.wallet.gems, 5);
}

#[tokio::test]
async fn a_restart_or_a_deletion_changes_neither_the_fight_nor_its_next_roll() {
    let (mut calm, mut shaken) = (World::in_a_duel().await, World::in_a_duel().await);
    while let Some(actor) = calm.actor() {
        shaken.messages.clear();
        shaken.restart(3600, &Files::built_in()).await;
        shaken.wait(2).await;
        calm.press(actor, "Simple").await;
        shaken.press(actor, "Simple").await;
        assert_eq!(shaken.message().body, calm.message().body);
    }
}

#[tokio::test]
async fn a_slow_answer_that_lands_over_a_newer_board_is_drawn_over_again() {
    let mut world = World::in_a_duel().await;
    let slow =
        world.app.handle(&world.caller(ALICE), world.message().button("Simple"), world.now).await;
    world.wait(12).await;
    world.press(BOB, "Simple").await;
    world.carry_out(slow).await;
    world.message().says("Tour 2/24");
    world.wait(1).await;
    world.message().says("Tour 3/24");
}

#[tokio::test]
async fn a_duel_that_outlives_its_tokens_still_ends_in_the_channel() {
    let mut world = World::in_a_duel().await;
    let start = world.now;
    for _ in 0..21 {
        world.wait(44).await;
        world.press(world.actor().unwrap(), "Repos").await;
    }
    world.callbacks_fail = true;
    world.wait(45).await;
    assert!(world.now.seconds_since(start) > 900.0);
    world.message().says("**Alice** remporte");
}

#[tokio::test]
async fn a_fight_that_the_data_no_longer_describes_is_voided_at_no_cost() {
    let mut world = World::in_a_duel().await;
    world.press(ALICE, "Simple").await;
    world.app.game.db.run("UPDATE setups SET setup = REPLACE(setup, 'lourde', 'retiree')").await;
    world.restart(30, &Files::built_in()).await;
    world.message().says("Les règles ont changé");
    assert_eq!((world.in_fight(BOB).await, world.energy_share(BOB).await), (false, 1.0));
}
