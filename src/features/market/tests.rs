//! Offering, buying, and every way in which an offer ends.

use super::MarketPress::{self, Offer, Purchase, Withdraw};
use crate::app::tests::world::*;
use crate::content::Files;
use crate::features::account::{self, AccountPress};
use crate::features::gear::{GearPress, ItemAction};
use crate::player::Piece;
use crate::ui::Link;
use crate::units::{Currency, ItemId, Level, UserId};
use crate::world::loot;

const AXE: &str = "hache_du_roi";

/// Alice offers a level 30 axe for 500 gems. Bob and Chloé have 600 each.
async fn with_an_offer() -> (World, ItemId) {
    let mut world = World::of_knights().await;
    let id = world.grant_item(ALICE, AXE).await;
    for buyer in [BOB, CHLOE] {
        world.grant(buyer, Currency::Gems, 600).await;
    }
    world.ask(ALICE, slash!("marche", objet = AXE, prix = 500)).await.says("recevras **450 💎");
    (world, id)
}

/// The confirmation for an axe as it was granted.
fn purchase(world: &World, id: ItemId, price: i64) -> crate::app::Request {
    let content = &world.app.game.content;
    let axe = Piece { id, ..loot::named(content, content.items.find(AXE).unwrap(), Level(30)) };
    press(Purchase(id, price, axe.fingerprint(price)))
}

impl World {
    /// The request is refused for this cause, and no purse or item changes.
    pub async fn assert_costs_nothing(
        &mut self,
        user: UserId,
        request: crate::app::Request,
        cause: &str,
    ) {
        let goods = async |world: &World| {
            let mut tables = world.app.game.db.dump().await;
            (tables.remove("items"), tables.remove("ledger"))
        };
        let before = goods(self).await;
        self.ask(user, request).await.says(cause);
        assert_eq!(goods(self).await, before);
    }
}

#[tokio::test]
async fn a_sale_moves_the_item_and_the_gems_once_and_the_seller_is_told() {
    let (mut world, id) = with_an_offer().await;
    let sell = press(GearPress::Item(id, ItemAction::ConfirmSell(0)));
    world.assert_costs_nothing(ALICE, sell, "en vente au marché").await;
    let market = world.ask(BOB, slash!("marche")).await;
    let offer = world.ask(BOB, market.says("niv. 30 · 500 💎").button("Hache du Roi")).await;
    offer.says("**Alice** en demande").says("Il te faut Hache niv. 30");
    let confirm = world.ask(BOB, offer.button("Acheter")).await.button("Confirmer");
    assert_eq!(world.gems(BOB).await, 600);
    world.ask(BOB, confirm.clone()).await.says("Dans ton sac");
    world.assert_costs_nothing(BOB, confirm.clone(), "déjà dans ton sac").await;
    world.assert_costs_nothing(CHLOE, confirm, "a été vendu").await;
    world.assert_costs_nothing(ALICE, press(Withdraw(id)), "a été vendu").await;

    let rows = "SELECT user_id, amount FROM ledger WHERE reason <> 'admin' ORDER BY amount";
    assert_eq!(world.app.game.db.pairs(rows).await, [(2, -500), (1, -50), (1, 500)]);
    assert_eq!(world.app.game.db.pairs("SELECT user_id, id FROM items").await, [(2, id.0 as i64)]);
    world.app.game.db.assert_ledger_adds_up().await;
    world.asides.clear();
    for _ in 0..2 {
        world.ask(ALICE, slash!("st")).await;
    }
    assert_eq!(world.asides.len(), 1);
    world.asides[0].says("Vendu au marché").says("450 💎");
}

#[tokio::test]
async fn a_refused_purchase_names_its_cause_and_costs_nothing() {
    let (mut world, id) = with_an_offer().await;
    let buy = purchase(&world, id, 500);
    world.assert_costs_nothing(ALICE, buy.clone(), "ta propre offre").await;
    world.assert_costs_nothing(ADMIN, buy.clone(), "Cela coûte 500 💎, et tu n'as que 0 💎").await;
    world.give(CHLOE, &[("feet", 1); 25]).await;
    world.assert_costs_nothing(CHLOE, buy.clone(), "sac est plein").await;
    world.ask(ALICE, press(Withdraw(id))).await;
    world.ask(ALICE, press(Offer(id, 550))).await;
    world.assert_costs_nothing(BOB, buy, "maintenant de 550 💎").await;
    world.edit(ALICE, |it| it.gear.offers[0].piece.level = Level(29)).await;
    world.assert_costs_nothing(BOB, purchase(&world, id, 550), "a changé à la forge").await;
    world.ask(BOB, slash!("chasse")).await;
    world.assert_costs_nothing(BOB, purchase(&world, id, 550), "en pleine chasse").await;
}

#[tokio::test]
async fn a_seller_in_a_fight_is_paid_and_keeps_the_pay() {
    let (mut world, id) = with_an_offer().await;
    world.open_duel(challenge(Some(BOB), true)).await;
    world.ask(CHLOE, purchase(&world, id, 500)).await.says("Dans ton sac");
    world.finish().await;
    assert!(world.gems(ALICE).await >= 450 && world.character(ALICE).await.gear.offers.is_empty());
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn only_five_rare_items_that_were_never_worn_are_offered_and_within_their_prices() {
    let (mut world, _) = with_an_offer().await;
    let plain = world.give(ALICE, &[("feet", 1)]).await[0];
    world.assert_costs_nothing(ALICE, press(Offer(plain, 50)), "lié à ton âme").await;
    let worn = world.grant_item(ALICE, "trefle").await;
    for action in [ItemAction::Wear, ItemAction::TakeOff] {
        world.ask(ALICE, press(GearPress::Item(worn, action))).await;
    }
    world.assert_costs_nothing(ALICE, press(Offer(worn, 50)), "lié à ton âme").await;

    let axe = world.grant_item(ALICE, AXE).await;
    for price in [i64::MIN, 0, 67, 3361, i64::MAX] {
        world.assert_costs_nothing(ALICE, press(Offer(axe, price)), "de 68 à 3 360 💎").await;
    }
    world.ask(ALICE, press(GearPress::Item(axe, ItemAction::Lock(true)))).await;
    world.assert_costs_nothing(ALICE, press(Offer(axe, 68)), "verrouillé").await;
    for price in [68, 3360, 100, 100] {
        let id = world.grant_item(ALICE, AXE).await;
        world.ask(ALICE, press(Offer(id, price))).await.says("C'est en vente");
    }
    let sixth = world.grant_item(ALICE, AXE).await;
    world.assert_costs_nothing(ALICE, press(Offer(sixth, 100)), "déjà 5 offres").await;
}

#[tokio::test]
async fn what_was_bought_is_not_sold_on_for_more() {
    let (mut world, id) = with_an_offer().await;
    world.ask(BOB, purchase(&world, id, 500)).await;
    world.assert_costs_nothing(BOB, press(Offer(id, 501)), "de 68 à 500 💎").await;
    let prices = world.ask(BOB, press(Link::OfferItem(id))).await;
    world.ask(BOB, prices.says("ne se revend pas plus cher").button("500")).await.says("en vente");
}

#[tokio::test]
async fn a_full_bag_values_an_item_at_what_was_paid_for_it() {
    let mut world = World::of_knights().await;
    let id = world.grant_item(BOB, "trefle").await;
    world.edit(BOB, |it| it.gear.pieces[0].level = Level(1)).await;
    world.edit(BOB, |it| it.gear.pieces[0].paid = Some(200)).await;
    world.give(BOB, &[("feet", 30); 25]).await;
    let gear = world.character(BOB).await.gear;
    assert!(gear.piece(id).is_ok() && gear.pieces.len() == 25);
}

#[tokio::test]
async fn an_item_is_named_as_people_type_it_unless_two_differ() {
    let mut world = World::of_knights().await;
    let id = world.grant_item(ALICE, AXE).await;
    let tr = world.app.game.locales.speak(world.language);
    let suggested = world.app.own_items((SERVER, ALICE), tr, "ROI").await;
    assert_eq!(suggested, [("Hache du Roi Zombie niv. 30".to_owned(), id.to_string())]);
    assert_eq!(world.app.own_items((SERVER, ZOE), tr, "").await, []);
    for typed in [&suggested[0].0, &suggested[0].1, " hache du roi zombie", AXE] {
        world.ask(ALICE, slash!("marche", objet = typed)).await.says("Choisis son prix");
    }
    world
        .ask(ALICE, slash!("marche", objet = "@everyone"))
        .await
        .says("Je ne trouve pas **@\u{200b}");
    world.ask(ADMIN, slash!("admin objet", utilisateur = ALICE, objet = AXE, niveau = 12)).await;
    world.assert_costs_nothing(ALICE, slash!("marche", objet = AXE, prix = 100), "Plusieurs").await;
}

#[tokio::test]
async fn an_offer_ends_after_two_days_in_a_bag_that_kept_its_place() {
    let (mut world, id) = with_an_offer().await;
    world.skip(3600).await;
    let later = world.grant_item(BOB, "trefle").await;
    world.ask(BOB, press(Offer(later, 100))).await;
    world.give(ALICE, &[("feet", 1); 30]).await;
    world.now = world.now.plus_seconds(47 * 3600);
    // Even before its job has run.
    world.assert_costs_nothing(BOB, purchase(&world, id, 500), "n'existe plus").await;
    world.restart(0, &Files::built_in()).await;
    let gear = world.character(ALICE).await.gear;
    assert!(gear.piece(id).is_ok() && gear.pieces.len() == 25);
    world.ask(ALICE, slash!("jouer")).await;
    world.asides.last().unwrap().says("Sans preneur");
    assert_eq!(world.character(BOB).await.gear.offers.len(), 1);
    world.skip(3600).await;
    assert!(world.character(BOB).await.gear.piece(later).is_ok());
}

#[tokio::test]
async fn a_deletion_takes_a_partys_own_items_and_leaves_the_other_whole() {
    let (mut world, id) = with_an_offer().await;
    let export = world.ask(ALICE, press(AccountPress::Export)).await.export.unwrap();
    let export: serde_json::Value = serde_json::from_str(&export).unwrap();
    assert_eq!(
        (&export["items"][0]["id"], &export["items"][0]["price"]),
        (&id.to_string().into(), &500.into())
    );
    let sold = world.grant_item(ALICE, AXE).await;
    world.ask(ALICE, press(Offer(sold, 100))).await;
    world.ask(BOB, purchase(&world, sold, 100)).await;
    world.ask(BOB, press(Offer(sold, 100))).await;
    world.ask(CHLOE, purchase(&world, sold, 100)).await;

    for gone in [ALICE, CHLOE] {
        world.forget(gone).await;
        world.app.game.db.assert_ledger_adds_up().await;
        let held = world.app.game.db.pairs("SELECT user_id, id FROM items").await;
        assert_eq!(held, Vec::from_iter((gone == ALICE).then_some((3, sold.0 as i64))));
    }
    world.assert_costs_nothing(BOB, purchase(&world, id, 500), "n'existe plus").await;
    world.skip(49 * 3600).await;
    assert_eq!(world.gems(BOB).await, 590);
    assert_eq!(
        world.app.game.db.count("SELECT COUNT(*) FROM jobs WHERE job LIKE '%offers%'").await,
        0
    );
}

#[tokio::test]
async fn on_a_removed_server_offers_go_home_and_are_erased_with_the_rest() {
    let (mut world, id) = with_an_offer().await;
    account::leave(&world.app.game, SERVER, world.now).await.unwrap();
    world.skip(3 * 86_400).await;
    assert!(world.character(ALICE).await.gear.piece(id).is_ok());
    world.skip(30 * 86_400).await;
    assert_eq!(world.app.game.db.count("SELECT COUNT(*) FROM items").await, 0);
}

#[tokio::test]
async fn a_market_is_its_servers_own_and_gives_items_back_once_switched_off() {
    let (mut world, id) = with_an_offer().await;
    world.server.0 += 1;
    world.ask(BOB, slash!("marche")).await.says("Rien n'est en vente");
    world.ask(BOB, purchase(&world, id, 500)).await.says("n'existe plus");
    world.server = SERVER;
    world.ask(ADMIN, slash!("admin reglages", marche = false)).await.says("Marché : non");
    for request in [slash!("marche"), purchase(&world, id, 500)] {
        world.assert_costs_nothing(BOB, request, "ont fermé").await;
    }
    let stall = world.ask(ALICE, slash!("marche")).await;
    world.ask(ALICE, stall.button("Hache")).await.says("0/5");
    world.assert_costs_nothing(ALICE, press(Offer(id, 500)), "ont fermé").await;
}

#[tokio::test]
async fn every_offer_is_on_one_page() {
    let mut world = World::new().await;
    for seller in (100..106).map(UserId) {
        for _ in 0..5 {
            let id = world.grant_item(seller, "trefle").await;
            world.ask(seller, press(Offer(id, 50))).await.assert_fits_a_phone();
        }
    }
    let first = world.ask(BOB, slash!("marche")).await;
    let second = world.ask(BOB, first.button("Suivant")).await;
    let offers = [&first, &second].map(|page| {
        page.assert_fits_a_phone();
        let is_offer =
            |it: &(_, crate::ui::CustomId)| matches!(it.1.decode(), Some(MarketPress::Listing(_)));
        page.presses().into_iter().filter(is_offer).count()
    });
    assert_eq!(offers, [25, 5]);
}
