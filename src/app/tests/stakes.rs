//! What a duel shows, pays and costs.

use super::world::*;
use crate::db::sql;
use crate::features::account;
use crate::ui::Link;
use crate::units::{Language, Level};

#[tokio::test]
async fn a_ranked_duel_pays_glory_and_keeps_the_loss() {
    let mut world = World::in_a_duel().await;
    world.finish().await;
    world
        .message()
        .says("**Alice** remporte le duel")
        .says("+34 de gloire ✨ · +2 700 XP · +60 gemmes 💎");
    let (alice, bob) = (world.character(ALICE).await, world.character(BOB).await);
    assert_eq!(
        (alice.wallet.glory, alice.wallet.gems, alice.experience, alice.record.wins),
        (34, 60, 2700, 1)
    );
    assert_eq!(
        (bob.wallet.glory, bob.wallet.gems, bob.experience, bob.record.losses),
        (0, 25, 1350, 1)
    );
    assert!(world.energy_share(ALICE).await < 1.0 && world.energy_share(BOB).await == 0.0);
    world.app.game.db.assert_ledger_adds_up().await;

    assert!(alice.rating.points > 1500 && alice.rating.points + bob.rating.points == 3000);
    world.message().says(&format!("(−{})", 1500 - bob.rating.points));

    for request in [challenge(None, false), slash!("arene")] {
        world.ask(BOB, request).await.says("demande 50 % de ton énergie");
    }
    let refusal = world.refused(BOB, "Revanche").await;
    assert_eq!(refusal.button("Défi amical"), press(Link::Friendly(Some(ALICE))));
    world.now = world.now.plus_seconds(450);
    world.act(BOB, challenge(None, false)).await;
    world.message().says("**Bob** n'a que 50 % de son énergie");
    world.press(CHLOE, "Accepter").await;
    world.message().says("🟩🟩🟩🟩🟩⬛⬛⬛⬛⬛");
}

#[tokio::test]
async fn a_friendly_duel_starts_full_and_leaves_energy_and_glory_alone() {
    let mut world = World::in_a_duel().await;
    // Given up on the first turn, it pays a twelfth.
    world.forfeit(BOB).await;
    world.open_duel(challenge(Some(BOB), true)).await;
    assert_eq!(world.message().text().matches(&"🟩".repeat(10)).count(), 2);
    world.finish().await;
    assert_eq!([world.energy_share(ALICE).await, world.energy_share(BOB).await], [1.0, 0.0]);
    let alice = world.character(ALICE).await;
    assert_eq!((alice.wallet.glory, alice.wallet.gems), (3, 5 + 60));
}

#[tokio::test]
async fn a_levelled_duel_puts_both_at_the_lower_level() {
    let mut world = World::of_knights().await;
    world.open_duel(slash!("combat", egalise = true)).await;
    world.refused(ALICE, "Fiches").await.says("**Alice** · Chevalier niv. 20");
    world.forfeit(BOB).await;
    let alice = world.character(ALICE).await;
    assert_eq!(
        (alice.level, alice.wallet.glory, world.energy_share(BOB).await),
        (Level(30), 0, 1.0)
    );
}

#[tokio::test]
async fn an_integral_duel_is_friendly_at_true_levels_with_whole_bonuses_and_no_late_rise() {
    let mut world = World::of_knights().await;
    world.ask(ALICE, slash!("combat", integral = true, egalise = true)).await.says("Choisis");
    world.open_duel(slash!("combat", integral = true)).await;
    world.refused(ALICE, "Fiches").await.says("niv. 30").says("Tu subis 32 %");
    let mut told = String::new();
    while let Some(actor) = world.actor() {
        world.act(actor, world.message().button_or_way_there("Repos")).await;
        told += &world.message().text();
    }
    assert!(told.contains("Tour 24/24") && !told.contains('🔥'), "{told}");
    assert_eq!(world.character(ALICE).await.wallet.glory, 0);
}

#[tokio::test]
async fn idling_is_warned_at_30_seconds_and_costs_everything_at_45() {
    let mut world = World::in_a_duel().await;
    world.wait(20).await;
    world.press(ALICE, "Simple").await;
    let board = world.message().clone();
    world.wait(29).await;
    assert_eq!(world.pings.len(), 1);
    world.wait(15).await;
    assert_eq!(
        world.pings[1..],
        [("⏳ <@2>, plus que 15 secondes pour jouer !".into(), vec![BOB])]
    );
    assert_eq!(world.message(), &board);
    world.wait(1).await;
    world.message().says("**Bob** a laissé passer le temps").says("**Alice** remporte");
    let bob = world.character(BOB).await;
    assert_eq!((world.energy_share(BOB).await, bob.wallet.gems, bob.experience), (0.0, 0, 0));
}

#[tokio::test]
async fn a_duel_is_fought_at_the_lower_level_and_says_so() {
    let mut world = World::of_knights().await;
    world.act(ALICE, challenge(Some(BOB), false)).await;
    world.message().says("Au niveau 20");
    world.press(BOB, "Accepter").await;
    world.refused(ALICE, "Fiches").await.says("Chevalier niv. 20").says("Niveau 30 hors");
}

#[tokio::test]
async fn a_pairs_fourth_duel_of_the_day_is_neither_paid_nor_rated_even_after_a_deletion() {
    let mut world = World::of_knights().await;
    for _ in 0..3 {
        world.open_duel(challenge(Some(BOB), true)).await;
        world.forfeit(BOB).await;
    }
    while !account::forget_some(&world.app.game, SERVER, BOB, world.now).await.unwrap() {}
    world.set_level(BOB, 20).await;
    let before = world.character(ALICE).await;
    world.act(BOB, challenge(Some(ALICE), false)).await;
    world.message().says("ne rapporte rien");
    world.press(ALICE, "Accepter").await;
    world.forfeit(BOB).await;
    let after = world.character(ALICE).await;
    assert_eq!(
        (after.wallet, after.rating, after.experience),
        (before.wallet, before.rating, before.experience)
    );

    // It is noon in Paris: the day ends in twelve hours.
    for (hours, text) in [(11, "ne rapporte rien"), (1, "Chacun gagne")] {
        world.now = world.now.plus_seconds(hours * 3600);
        world.act(ALICE, challenge(Some(BOB), true)).await;
        world.message().says(text);
    }
    world.wait(1).await;
    let mut session = world.app.game.db.read(None).await.unwrap();
    assert_eq!(sql!(session, "SELECT COUNT(*) FROM meetings").number().await.unwrap(), 0);
}

#[tokio::test]
async fn only_the_player_whose_turn_it_is_can_play_it_once() {
    let mut world = World::in_a_duel().await;
    world.refused(BOB, "Simple").await.says("pas ton tour");
    world.refused(CHLOE, "Simple").await.says("pas le tien");
    world.refused(CHLOE, "Abandonner").await.says("pas le tien");
    let first = world.message().button("Simple");
    world.press(ALICE, "Simple").await;
    world.press(BOB, "Simple").await;
    world.act(ALICE, first).await;
    world.ask(ALICE, custom_id("0:old")).await.says("ne reconnais plus");
    world.message().says("Tour 3/24");
}

#[tokio::test]
async fn why_ends_on_the_figure_that_the_board_shows_in_the_askers_language() {
    let mut world = World::in_a_duel().await;
    world.refused(CHLOE, "Pourquoi").await.says("encore rien passé");
    world.language = Language::English;
    world.press(ALICE, "Lourde").await;
    let why = world.refused(CHLOE, "Pourquoi").await;
    let dealt =
        why.says("Heavy attack").body.split("Total: **").nth(1).unwrap().split('*').next().unwrap();
    world.message().says(&format!("**−{dealt}**")).says("Duel classé");
}

#[tokio::test]
async fn a_forfeit_asks_first_says_its_cost_and_a_private_duel_can_be_gone_back_to() {
    let mut world = World::in_a_duel().await;
    world.refused(BOB, "Abandonner").await.says("toute ton énergie");
    let board = world.ask(CHLOE, slash!("entrainement")).await;
    for label in ["Abandonner", "Fiches"] {
        let page = world.ask(CHLOE, board.button(label)).await;
        assert_eq!(world.ask(CHLOE, page.button("Retour")).await, board);
        world.ask(ALICE, page.button("Retour")).await.says("pas le tien");
    }
    assert!(world.in_fight(BOB).await && world.in_fight(CHLOE).await);
}
