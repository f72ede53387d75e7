//! Each fight takes its own loadout, whichever is being edited.

use super::LoadoutPress;
use crate::app::tests::world::*;
use crate::features::discipline::DisciplinePress;
use crate::features::gear::{GearPress, ItemAction};
use crate::features::skills::SkillPress;
use crate::player::Purpose;
use crate::ui::{Link, Press};
use crate::units::{Currency, ItemId, Level};

/// Alice duels with a sword as a Moine, and hunts with an axe as an Archer. The hunt's is in hand.
async fn parted() -> (World, ItemId) {
    let mut world = World::of_knights().await;
    let ids = world.give(ALICE, &[("swords", 20), ("axes", 20), ("head", 20)]).await;
    world.ask(ALICE, press(GearPress::WearBest)).await;
    world.ask(ALICE, press(DisciplinePress::Follow("moine".into()))).await;
    let single = world.ask(ALICE, slash!("tenues")).await;
    let duel = world.ask(ALICE, single.button("Séparer")).await;
    world.ask(ALICE, duel.says("Tenue · Duel").button("Chasse")).await.says("Tenue · Chasse");
    for request in [
        press(GearPress::Item(ids[1], ItemAction::ConfirmWear)),
        press(GearPress::Item(ids[2], ItemAction::TakeOff)),
        press(DisciplinePress::Follow("archer".into())),
    ] {
        world.ask(ALICE, request).await.says("· Chasse");
    }
    (world, ids[2])
}

async fn experience(world: &World) -> [u64; 2] {
    let (content, skills) = (&world.app.game.content, world.character(ALICE).await.skills);
    ["swords", "axes"]
        .map(|key| skills.progress(content, content.skills.find(key).unwrap()).experience)
}

#[tokio::test]
async fn a_duel_takes_and_trains_the_duels_weapon_and_a_hunt_the_hunts() {
    let (mut world, _) = parted().await;
    world.open_duel(challenge(Some(BOB), true)).await;
    let sheet = world.ask(ALICE, world.message().button("Fiches")).await.text();
    assert!(sheet.contains("Lacération") && !sheet.contains("Coup Dévastateur"), "{sheet}");
    world.finish().await;
    let [sword, axe] = experience(&world).await;
    assert!(sword > 0 && axe == 0);
    assert_eq!(world.character(ALICE).await.in_hand(), Some(Purpose::Hunt));

    world.ask(ALICE, press(Link::Bag.for_loadout(Purpose::Duel))).await.says("Casque niv. 20");
    let board = world.ask(ALICE, slash!("chasse", zone = "foret")).await;
    world.ask(ALICE, board.button("Fiches")).await.says("Coup Dévastateur");
    world.hunt_with(board, "Simple").await;
    let [later_sword, axe] = experience(&world).await;
    // The sword is now the hunt's second weapon at most.
    assert!(axe > 0 && later_sword - sword < axe);
}

#[tokio::test]
async fn bonuses_are_each_loadouts_own_and_show_its_figures() {
    let (mut world, _) = parted().await;
    let pages = async |world: &mut World| {
        let mut texts = Vec::new();
        for purpose in Purpose::ALL {
            world.ask(ALICE, press(Link::Bag.for_loadout(purpose))).await;
            texts.push(world.ask(ALICE, press(Link::Skill("swords".into()))).await.body);
        }
        texts
    };
    let riposte = |page: &String| page.lines().find(|it| it.contains("Riposte")).map(str::to_owned);
    let before = pages(&mut world).await;
    assert!(riposte(&before[1]).is_some() && riposte(&before[0]) != riposte(&before[1]));
    world.ask(ALICE, press(SkillPress::Deactivate("swords_riposte".into()))).await;
    let after = pages(&mut world).await;
    assert_eq!((&after[0], riposte(&after[1])), (&before[0], None));
}

#[tokio::test]
async fn an_item_of_the_other_loadout_is_not_sold_and_joining_keeps_the_one_in_hand() {
    let (mut world, helmet) = parted().await;
    let sell = press(GearPress::Item(helmet, ItemAction::Sell));
    world.assert_costs_nothing(ALICE, sell.clone(), "ton autre tenue").await;
    let question = world.ask(ALICE, press(LoadoutPress::AskJoining)).await;
    world.ask(ALICE, press(Link::Loadouts.for_loadout(Purpose::Duel))).await.says("Moine");
    world
        .ask(ALICE, question.says("**Chasse** servira").button("Confirmer"))
        .await
        .says("Sépare-les");
    let alice = world.character(ALICE).await;
    assert_eq!(
        (alice.skills.weapon.as_str(), alice.discipline.as_deref()),
        ("axes", Some("archer"))
    );
    world.ask(ALICE, sell).await.says("2/25");
}

#[tokio::test]
async fn a_better_item_for_the_loadout_that_is_put_away_leads_to_it() {
    let (mut world, helmet) = parted().await;
    world.ask(ALICE, press(GearPress::Item(helmet, ItemAction::Wear))).await;
    world.give(ALICE, &[("swords", 25)]).await;
    let alice = world.character(ALICE).await;
    let waiting =
        crate::ui::next_step::waiting(world.app.game.locales.speak(world.language), &alice);
    let bag = waiting.into_iter().find(|it| it.button.label == "Sac").unwrap().button.press;
    world.ask(ALICE, press(bag)).await.says("· Duel").says("⬆️ ⚫ Épée niv. 25");
}

#[tokio::test]
async fn an_older_screen_edits_the_loadout_in_its_title() {
    let (mut world, helmet) = parted().await;
    let look = GearPress::Item(helmet, ItemAction::Look);
    let duels = world.ask(ALICE, press(look.for_loadout(Purpose::Duel))).await;
    let hunts = world.ask(ALICE, press(look.for_loadout(Purpose::Hunt))).await;
    world.ask(ALICE, duels.button("Enlever")).await.says("· Duel").says("Casque : rien");
    world.ask(ALICE, hunts.button("Équiper")).await.says("· Chasse").says("Casque niv. 20");
    let helmet = world.character(ALICE).await.gear.piece(helmet).cloned().unwrap();
    assert!(helmet.is_worn && !helmet.is_spare);
}

#[tokio::test]
async fn a_rare_item_kept_for_one_loadout_is_not_urged_on_the_other() {
    let (mut world, helmet) = parted().await;
    world.ask(ALICE, press(GearPress::Item(helmet, ItemAction::Wear))).await;
    let hood = world.grant_item(ALICE, "capuche").await;
    world.edit(ALICE, |it| it.gear.piece_mut(hood).unwrap().level = Level(20)).await;
    let bag = world.ask(ALICE, press(Link::Bag)).await;
    world.ask(ALICE, bag.says("ne se vend plus au marché").button("Tout équiper")).await;
    let duels = world.ask(ALICE, press(Link::Bag.for_loadout(Purpose::Duel))).await;
    assert!(!duels.body.contains("⬆️"), "{}", duels.body);
}

#[tokio::test]
async fn the_forge_advises_on_both_loadouts_and_the_card_shows_the_duels() {
    let (mut world, helmet) = parted().await;
    world.edit(ALICE, |it| it.gear.piece_mut(helmet).unwrap().level = Level(1)).await;
    world.grant(ALICE, Currency::Gems, 20).await;
    world.ask(ALICE, slash!("forge")).await.says("Conseil").says("Casque niv. 1");
    let card = world.ask(ALICE, slash!("profil")).await;
    world.ask(ALICE, card.button("Détails")).await.says("· Duel").says("Moine");
}

#[tokio::test]
async fn a_first_weapon_and_the_best_gear_also_go_to_a_loadout_that_has_none() {
    let mut world = World::of_knights().await;
    world.ask(BOB, press(super::LoadoutPress::PartLoadouts)).await;
    world.edit(BOB, |bob| bob.skills.weapon = "axes".into()).await;
    world.give(BOB, &[("head", 5)]).await;
    world.ask(BOB, press(crate::features::gear::GearPress::WearBest)).await;
    let (content, bob) = (&world.app.game.content, world.character(BOB).await);
    let hunter = bob.dressed_for(content, Purpose::Hunt);
    assert!(hunter.gear.worn_at("head").is_some() && hunter.skills.weapon == "axes");
}
