//! `/expedition`.

use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::ui::{Link, Screen};

fn camp() -> Request {
    slash!("expedition")
}

/// The first floor's pack is worth 10 kills, so 90 gems.
fn files(monster_damage: f64) -> Files {
    let files = Files::built_in().edited("expedition.yml", "kills: { base: ", "kills: 10 #");
    files.edited("hunts.yml", "monster_damage: ", &format!("monster_damage: {monster_damage} #"))
}

fn first_boon(screen: &Screen) -> Request {
    press(screen.presses().into_iter().find(|it| it.1.0.contains("boon")).unwrap().1)
}

impl World {
    /// Returns the doors of the next floor.
    async fn clear_a_floor(&mut self) -> Screen {
        let doors = self.ask(ALICE, camp()).await;
        let end = self.follow_the_board(doors.button("Descendre")).await;
        self.ask(ALICE, first_boon(&end)).await
    }
}

async fn one_floor_down() -> (World, Screen) {
    let mut world = World::of_knights().await;
    world.restart(0, &files(0.55)).await;
    let doors = world.clear_a_floor().await;
    (world, doors)
}

#[tokio::test]
async fn going_home_pays_once_and_one_run_a_day() {
    let (mut world, doors) = one_floor_down().await;
    assert_eq!(world.gems(ALICE).await, 0);
    for _ in 0..2 {
        world.ask(ALICE, doors.says("90 💎").button("Rentrer")).await.says("+90 gemmes");
    }
    world.ask(ALICE, doors.button("Descendre")).await.says("déjà eu le butin du jour");
    let doors = world.clear_a_floor().await;
    world.ask(ALICE, doors.button("Rentrer")).await;
    assert_eq!(world.gems(ALICE).await, 90);

    world.now = world.now.plus_seconds(12 * 3600);
    let doors = world.clear_a_floor().await;
    world.ask(ALICE, doors.button("Rentrer")).await;
    assert_eq!(world.gems(ALICE).await, 180);
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn a_fall_or_a_fight_left_alone_keeps_half_and_costs_nothing_else() {
    for (damage, label) in [(99.0, Some("Auto")), (0.0, None)] {
        let (mut world, doors) = one_floor_down().await;
        world.restart(0, &files(damage)).await;
        let board = world.ask(ALICE, doors.button("Descendre")).await;
        world.ask(ALICE, doors.button("Rentrer")).await.says("en pleine chasse");
        assert!(board.all_buttons().all(|it| it.label != "Fuir"));
        match label {
            Some(label) => {
                assert!(world.hunt_with(board, label).await.0.text().contains("s'arrête ici"))
            }
            None => world.skip(901).await,
        }
        world.ask(ALICE, camp()).await.says("chute après 1 étage").says("+45 gemmes");
        assert_eq!(world.character(ALICE).await.hunting.wounded_until, None);
    }
}

#[tokio::test]
async fn wounds_and_boons_go_down_through_a_restart_and_a_fight_that_is_called_off() {
    let (mut world, doors) = one_floor_down().await;
    world.restart(3600, &files(0.55)).await;
    assert!(!world.ask(ALICE, camp()).await.says("Faveurs : ").text().contains("100 %"));
    let board = world.ask(ALICE, doors.button("Descendre")).await;
    assert_eq!(&world.ask(ALICE, camp()).await, board.says("Étage 2"));
    let floor = crate::matches::character_and_fight(&world.app.game, SERVER, ALICE)
        .await
        .unwrap()
        .unwrap()
        .1
        .unwrap();
    let (fight, (start, full)) = (floor.fight.unwrap(), floor.spec.gauges[0]);
    assert!(fight.state.fighters[0].energy == start && start < full);
    assert_eq!(fight.setup.kits[0].traits.len(), 1);

    world.ask(ADMIN, slash!("admin liberer", utilisateur = ALICE)).await;
    assert_eq!(world.ask(ALICE, camp()).await.rows, doors.rows);
}

#[tokio::test]
async fn a_boon_is_picked_once_from_the_offer_and_before_going_down() {
    let mut world = World::of_knights().await;
    let doors = world.ask(ALICE, camp()).await;
    let end = world.follow_the_board(doors.button("Descendre")).await;
    let skip = press(super::ExpeditionPress::Descend(1, super::Door::Pack));
    for cheat in [skip, press(Link::Boon(1, "lune".into())), doors.button("Descendre")] {
        world.ask(ALICE, cheat).await.says("Choisis une faveur");
    }
    let picked = world.ask(ALICE, first_boon(&end)).await;
    assert_eq!(world.ask(ALICE, press(end.presses()[1].1.clone())).await, picked);
}

#[tokio::test]
async fn a_run_waits_a_day_then_goes_home_with_all_its_loot() {
    let (mut world, doors) = one_floor_down().await;
    world.now = world.now.plus_seconds(86_399);
    world.ask(ALICE, slash!("jouer")).await.says("entre deux étages");
    assert_eq!(world.ask(ALICE, camp()).await, doors);
    world.now = world.now.plus_seconds(1);
    world.ask(ALICE, doors.button("Descendre")).await.says("rentrée d'elle-même");
    assert_eq!(world.gems(ALICE).await, 90);
}

#[tokio::test]
async fn a_server_shares_its_weeks_floors_and_ranks_the_deepest() {
    let (mut world, _) = one_floor_down().await;
    let doors = world.ask(BOB, camp()).await;
    assert_eq!(doors, world.ask(CHLOE, camp()).await);
    let deeper = world.clear_a_floor().await;
    world.ask(ALICE, deeper.button("Rentrer")).await;
    world.clear_a_floor().await;
    let ladder = doors.button("Classement");
    world.ask(ALICE, ladder.clone()).await.says("1. **Alice** · étage 2").says("Ta place : 1");

    world.now = world.now.plus_seconds(7 * 86_400);
    assert_ne!(world.ask(BOB, camp()).await.body, doors.body);
    world.ask(ALICE, ladder).await.says("Personne n'a encore");
    world.ask(ADMIN, camp()).await.says("s'ouvrent au niveau 10");
}

#[tokio::test]
async fn a_run_is_exported_and_erased_with_its_player() {
    let (mut world, _) = one_floor_down().await;
    let export = world.ask(ALICE, press(crate::features::account::AccountPress::Export)).await;
    assert!(export.export.unwrap().contains("energy_share"));
    world.forget(ALICE).await;
    assert_eq!(world.app.game.db.count("SELECT COUNT(*) FROM expeditions").await, 0);
}
