//! Classes, the sheet, and setting a level.

use super::screens;
use crate::app::Request;
use crate::app::tests::world::*;
use crate::ui::tests::assert_all_fit;
use crate::units::{Level, ServerId};

fn pick(class: &str) -> Request {
    slash!("classe", classe = class)
}

#[tokio::test]
async fn a_first_command_creates_the_character() {
    let mut world = World::new().await;
    world.ask(ALICE, slash!("profil", utilisateur = BOB)).await.says("pas encore de personnage");
    let card = world.ask(BOB, slash!("profil", utilisateur = ALICE)).await;
    assert!(
        card.says("**Alice** · Fantassin").picture.as_ref().unwrap().alternative.contains("Recrue")
    );
}

#[tokio::test]
async fn a_class_is_found_by_its_id_or_its_name_in_either_language() {
    let mut world = World::new().await;
    for (typed, key) in [("VÉTÉRAN ", "veteran"), ("knight", "chevalier"), ("mage", "mage")] {
        world.ask(ALICE, pick(typed)).await;
        assert_eq!(world.character(ALICE).await.class, key);
    }
    world.ask(ALICE, pick("@everyone")).await.says("n'est pas une classe").says("Canonnier");
}

#[tokio::test]
async fn a_class_can_be_read_then_picked_with_buttons() {
    let mut world = World::new().await;
    let list = world.ask(ALICE, slash!("classe")).await;
    let paladin = world.ask(ALICE, list.button("Paladin")).await;
    let ram = paladin.says("**Attaque bélier** · 4 🌬️").says("17/25").button("bélier");
    world.ask(ALICE, ram).await.says("70 % de chances de donner le vertige");
    world.ask(ALICE, paladin.button("Choisir")).await.says("Ta classe : **Paladin**");
}

#[tokio::test]
async fn from_level_8_the_class_changes_once_a_day_and_never_in_a_fight() {
    let mut world = World::in_a_duel().await;
    world.ask(ALICE, pick("mage")).await.says("en plein combat");
    world.ask(CHLOE, pick("mage")).await.says("Ta classe :");
    world.ask(CHLOE, pick("mage")).await.says("déjà ta classe");
    world.ask(CHLOE, pick("tank")).await.says("déjà changé de classe aujourd'hui");
    world.now = world.now.plus_seconds(12 * 3600);
    world.ask(CHLOE, pick("tank")).await.says("Ta classe :");
}

#[tokio::test]
async fn setting_a_level_takes_an_admin_refills_energy_and_stays_on_its_server() {
    let mut world = World::in_a_duel().await;
    world.set_level(BOB, 50).await.says("en plein combat");
    world.forfeit(BOB).await;
    world
        .ask(BOB, slash!("admin niveau", utilisateur = BOB, niveau = 50))
        .await
        .says("Gérer le serveur");
    world.set_level(BOB, 0).await.says("entre 1 et 1 000");
    world.set_level(BOB, 50).await.says("du niveau 20 au niveau **50**");
    assert_eq!(world.energy_share(BOB).await, 1.0);
    assert_eq!(world.app.game.db.count("SELECT COUNT(*) FROM journal").await, 4);

    world.server = ServerId(11);
    world.ask(BOB, slash!("profil")).await;
    assert_eq!(world.character(BOB).await.level, Level(1));
}

#[test]
fn the_list_and_every_sheet_fit() {
    assert_all_fit(|tr, it| {
        let sheets = tr.content.class_list().into_iter().map(|id| screens::class(tr, it, id));
        let attacks = tr.content.classes.iter().flat_map(|(id, class)| {
            class.attacks.iter().map(move |attack| screens::attack(tr, it.level, id, *attack))
        });
        sheets.chain(attacks).chain([screens::classes(tr, it)]).collect()
    });
}
