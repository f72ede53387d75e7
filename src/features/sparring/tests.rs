//! `/entrainement` and `/arene`.

use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::player::{self, Character};
use crate::ui::{Link, Screen};
use crate::units::{Difficulty, Level, UserId};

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
    let mut changes = Vec::new();
    for _ in 0..4 {
        world.now = world.now.plus_seconds(900);
        let before = world.character(ALICE).await;
        let end = world.spar(ALICE, slash!("arene")).await;
        let after = world.character(ALICE).await;
        let has_won = end.says("**Fantôme de Bob**").text().contains("**Alice** remporte");
        changes.push((after.wallet.gems > before.wallet.gems, after.rating != before.rating));
        if changes.len() == 1 {
            // A first ranked win between equals pays 34.
            assert_eq!(after.wallet.glory, if has_won { 17 } else { 0 });
        }
    }
    assert_eq!(changes, [(true, true), (true, true), (true, true), (false, false)]);
    assert_eq!(Character { news: Default::default(), ..world.character(BOB).await }, bob);
    world.act(ALICE, challenge(Some(BOB), true)).await;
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
async fn the_arena_needs_level_eight_and_on_an_empty_server_the_house_sends_a_ghost() {
    let mut world = World::new().await;
    world.ask(ALICE, slash!("arene")).await.says("niveau 8");
    world.set_level(ALICE, 8).await;
    world.spar(ALICE, slash!("arene")).await.says("Fantôme de l'arène").says("gemmes");
}

#[tokio::test]
async fn a_ghost_is_one_of_the_three_nearest_in_rating() {
    let mut world = World::of_knights().await;
    let mut tx = world.app.game.write(SERVER, world.now).await.unwrap();
    for (number, points) in (100..).zip([900, 1790, 1795, 1810, 2400]) {
        let mut member = Character::new(UserId(number), "");
        (member.level, member.rating.points) = (Level(90), points);
        member.name = if (1700..1900).contains(&points) { "Proche" } else { "Loin" }.into();
        player::store::save(&mut tx, &member).await.unwrap();
    }
    let mut alice = player::store::find(&mut tx, ALICE).await.unwrap().unwrap();
    alice.rating.points = 1800;
    tx.commit_with(alice).await.unwrap();
    let board = world.ask(ALICE, slash!("arene")).await;
    board.says("Fantôme de Proche");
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
