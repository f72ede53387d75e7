//! `/entrainement` and `/arene`.

use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::ui::{Link, Screen};
use crate::units::{Difficulty, UserId};

fn practice(class: &str, strength: Difficulty) -> Request {
    slash!("entrainement", classe = class, force = strength as i64)
}

impl World {
    pub async fn spar(&mut self, user: UserId, request: Request) -> Screen {
        let mut screen = self.ask(user, request).await;
        while self.in_fight(user).await {
            screen = self.ask(user, screen.says("À toi").button("Simple")).await;
        }
        screen
    }
}

#[tokio::test]
async fn practice_is_open_at_level_one_is_private_and_pays_nothing() {
    let mut world = World::new().await;
    world.ask(ALICE, slash!("profil")).await;
    let before = world.character(ALICE).await;
    for (strength, name) in [
        (Difficulty::Easy, "facile"),
        (Difficulty::Medium, "moyen"),
        (Difficulty::Hard, "difficile"),
    ] {
        let end = world.spar(ALICE, practice("mage", strength)).await;
        end.says(&format!("Entraînement {name}")).says("🧙 **Ordinateur**");
        assert_eq!(end.button("Encore"), press(Link::Practice(Some("mage".into()), strength)));
    }
    assert!(world.messages.is_empty());
    assert_eq!(world.character(ALICE).await.talents, before.talents);
    assert_eq!(
        (world.character(ALICE).await.experience, world.energy_share(ALICE).await),
        (0, 1.0)
    );
    world.ask(ALICE, practice("barde", Difficulty::Easy)).await.says("n'est pas une classe");
}

#[tokio::test]
async fn it_leaves_the_channel_free_survives_a_restart_and_an_old_press_only_redraws() {
    let mut world = World::of_knights().await;
    let first = world.ask(CHLOE, practice("canonnier", Difficulty::Medium)).await;
    world.open_duel(challenge(Some(BOB), true)).await;
    world.ask(ALICE, slash!("arene")).await.says("en plein combat");
    world.ask(BOB, first.button("Simple")).await.says("pas le tien");
    let second = world.ask(CHLOE, first.button("Simple")).await;
    world.restart(120, &Files::built_in()).await;
    for request in [first.button("Simple"), slash!("arene"), challenge(None, false)] {
        assert_eq!(world.ask(CHLOE, request).await, second);
    }
    assert_eq!(second.clock, None);
    world.ask(CHLOE, slash!("chasse")).await.says("contre l'ordinateur");
}

#[tokio::test]
async fn a_ghost_pays_half_the_glory_three_times_a_day_and_its_owner_loses_nothing() {
    let mut world = World::of_knights().await;
    world.set_level(CHLOE, 1).await;
    let bob = world.character(BOB).await;
    let mut glory = Vec::new();
    for _ in 0..4 {
        world.set_level(ALICE, 200).await;
        world
            .spar(ALICE, slash!("arene"))
            .await
            .says("**Fantôme de Bob**")
            .says("**Alice** remporte");
        glory.push(world.character(ALICE).await.wallet.glory);
    }
    // A first ranked win between equals pays 34.
    assert!(glory[0] == 17 && glory[2] > glory[1] && glory[3] == glory[2], "{glory:?}");
    assert_eq!(world.character(BOB).await, bob);
    world.act(ALICE, challenge(Some(BOB), false)).await;
    world.message().says("Chacun gagne");
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn the_energy_lost_to_a_ghost_stays_lost() {
    let mut world = World::of_knights().await;
    world.spar(ALICE, slash!("arene")).await;
    assert!(world.energy_share(ALICE).await < 1.0);
}

#[tokio::test]
async fn the_arena_needs_level_eight_and_another_member_and_says_what_to_do_instead() {
    let mut world = World::new().await;
    world.ask(ALICE, slash!("arene")).await.says("niveau 8");
    world.set_level(ALICE, 8).await;
    world.ask(ALICE, slash!("arene")).await.says("`/entrainement`");
}

#[tokio::test]
async fn left_for_fifteen_minutes_it_is_forfeited_and_the_next_command_says_so() {
    let mut world = World::of_knights().await;
    world.ask(ALICE, slash!("arene")).await;
    world.skip(899).await;
    assert!(world.in_fight(ALICE).await);
    world.wait(1).await;
    world.ask(ALICE, slash!("st")).await;
    world.asides[0].says("15 minutes sans toi").says("remporte");
    assert_eq!(
        (world.character(ALICE).await.record.losses, world.energy_share(ALICE).await),
        (1, 0.0)
    );
    assert!(world.messages.is_empty() && world.pings.is_empty());
}

#[tokio::test]
async fn an_outage_across_the_fifteen_minutes_forfeits_nothing() {
    let mut world = World::of_knights().await;
    world.ask(ALICE, slash!("arene")).await;
    world.now = world.now.plus_seconds(1000);
    world.wait(2).await;
    assert!(world.in_fight(ALICE).await);
}
