//! Each ware, bought once.

use super::{ShopPress, Ware};
use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::units::Currency;

async fn rich() -> World {
    let mut world = World::of_knights().await;
    world.grant(ALICE, Currency::Gems, 20_000).await;
    world
}

impl World {
    /// The confirmation for a ware of the shop.
    async fn ask_for(&mut self, label: &str) -> Request {
        let shop = self.ask(ALICE, slash!("boutique")).await;
        self.ask(ALICE, shop.button(label)).await.button("Confirmer")
    }
}

#[tokio::test]
async fn the_bag_grows_once_a_press_up_to_its_largest_and_takes_a_second_page() {
    let mut world = rich().await;
    for _ in 0..5 {
        let confirm = world.ask_for("Places").await;
        world.ask(ALICE, confirm.clone()).await.says("C'est acheté");
        world.assert_costs_nothing(ALICE, confirm, "déjà fait").await;
    }
    world.ask(ALICE, slash!("boutique")).await.says("taille maximale").says("4 500 gemmes");
    world.give(ALICE, &[("feet", 1); 51]).await;
    let bag = world.ask(ALICE, slash!("inventaire")).await;
    world.ask(ALICE, bag.says("50/50").button("Suivant")).await.button("Précédent");
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn two_trails_are_sold_a_day_while_there_is_room_and_a_use_for_them() {
    let mut world = rich().await;
    for (count, refusal) in [(2, "Plus de piste"), (2, "Plus de piste"), (1, "plus de 5 pistes")] {
        world.skip(86_400).await;
        for _ in 0..count {
            let confirm = world.ask_for("Piste").await;
            world.ask(ALICE, confirm).await;
        }
        let more = press(ShopPress::BuyWare(Ware::Trail(count), 400));
        world.assert_costs_nothing(ALICE, more, refusal).await;
    }
    let alice = world.character(ALICE).await;
    assert_eq!((alice.hunting.trails, alice.wallet.gems), (5, 18_000));
    world.ask(ADMIN, slash!("admin reglages", pistes = false)).await;
    let unneeded = press(ShopPress::BuyWare(Ware::Trail(0), 400));
    world.assert_costs_nothing(BOB, unneeded, "sans piste").await;
}

#[tokio::test]
async fn a_frame_is_tried_on_bought_with_riozs_and_seen_by_others() {
    let mut world = rich().await;
    let card = async |world: &mut World| {
        world.ask(BOB, slash!("profil", utilisateur = ALICE)).await.picture.unwrap().png
    };
    let bare = card(&mut world).await;
    let tried = world.ask(ALICE, press(ShopPress::Ware(Ware::Frame("rubis".into())))).await;
    world.assert_costs_nothing(ALICE, tried.button("Confirmer"), "coûte 900 Riozs").await;
    world.ask(ALICE, press(ShopPress::UseFrame(Some("rubis".into())))).await.says("a changé");
    assert!(card(&mut world).await == bare);

    world.grant(ALICE, Currency::Riozs, 2000).await;
    let shop = world.ask(ALICE, tried.button("Confirmer")).await;
    world.assert_costs_nothing(ALICE, tried.button("Confirmer"), "déjà fait").await;
    let framed = card(&mut world).await;
    assert!(framed != bare && framed == tried.picture.unwrap().png);
    world.ask(ALICE, shop.says("1 100 Riozs").button("Sans cadre")).await;
    assert!(card(&mut world).await == bare);
}

#[tokio::test]
async fn a_new_price_a_fight_or_a_closed_shop_refuses_a_purchase() {
    let mut world = rich().await;
    let confirm = world.ask_for("Places").await;
    world.restart(0, &Files::built_in().edited("economy.yml", "[500,", "[700,")).await;
    world.assert_costs_nothing(ALICE, confirm, "maintenant de 700 💎").await;
    let confirm = world.ask_for("Places").await;
    world.ask(ALICE, slash!("chasse")).await;
    world.assert_costs_nothing(ALICE, confirm.clone(), "en pleine chasse").await;
    world.ask(ADMIN, slash!("admin reglages", boutique = false)).await;
    world.assert_costs_nothing(ALICE, confirm, "**Boutique** : les admins ont fermé").await;
}
