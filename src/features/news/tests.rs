//! What the home screen tells of a player's absence, and the announcement channel.

use crate::app::tests::world::*;
use crate::content::Files;
use crate::features::market::MarketPress;
use crate::units::{ChannelId, Currency, UserId};

impl World {
    pub async fn sell(&mut self, seller: UserId, buyer: UserId) {
        self.grant(buyer, Currency::Gems, 100).await;
        let id = self.grant_item(seller, "capuche").await;
        self.ask(seller, press(MarketPress::Offer(id, 100))).await.says("en vente");
        let question = self.ask(buyer, press(MarketPress::AskPurchase(id))).await;
        self.ask(buyer, question.button("Confirmer")).await;
    }
}

#[tokio::test]
async fn home_tells_once_of_ghost_duels_and_sales_and_recalls_the_season() {
    let mut world = World::after_a_duel().await;
    world.set_level(ALICE, 1).await;
    for _ in 0..2 {
        world.skip(900).await;
        let board = world.ask(CHLOE, slash!("arene")).await;
        let question = world.ask(CHLOE, board.says("Fantôme de Bob").button("Abandonner")).await;
        world.ask(CHLOE, question.button("Confirmer")).await;
        world.sell(BOB, CHLOE).await;
    }
    let home = world.ask(BOB, slash!("jouer")).await;
    home.says("Ton fantôme a gagné 2 duels sur 2").says("2 objets vendus : +180 💎");
    home.assert_fits_a_phone();
    let home = world.ask(BOB, slash!("jouer")).await.text();
    assert!(!home.contains("fantôme") && !home.contains("vendu") && !home.contains("saison"));

    world.restart(4 * 86_400, &Files::built_in()).await;
    world.ask(BOB, slash!("jouer")).await.says("La saison 1 t'a rapporté 250 💎 et 70 Riozs");
    world.restart(5 * 86_400, &Files::built_in()).await;
    world.ask(BOB, slash!("jouer")).await.says("La saison finit");
}

#[tokio::test]
async fn a_new_first_is_announced_and_one_who_stays_first_is_not() {
    let mut world = World::of_knights().await;
    world.ask(ADMIN, slash!("admin reglages", annonces = ChannelId(30))).await;
    world.give_glory(CHLOE, 10).await;
    for _ in 0..2 {
        world.open_duel(challenge(Some(BOB), false)).await;
        world.finish().await;
        world.skip(900).await;
    }
    let firsts: Vec<_> = world.pings.iter().filter(|it| it.0.contains("tête")).collect();
    assert_eq!(firsts, [&("🥇 <@1> prend la tête du classement, avec 34 ✨ !".to_owned(), vec![])]);
}

#[tokio::test]
async fn unique_drops_are_announced_four_an_hour_at_most() {
    let files = Files::built_in().edited("hunts.yml", "unique_chance: 0.2", "unique_chance: 1");
    let files = files.edited("hunts.yml", "monster_damage: ", "monster_damage: 0 #");
    let mut world = World::of_knights().await;
    world.restart(0, &files.edited("monsters/roi_zombie.yml", "energy: ", "energy: 50 #")).await;
    world.ask(ADMIN, slash!("admin reglages", annonces = ChannelId(30), pistes = false)).await;
    let mut counts = Vec::new();
    for _ in 0..7 {
        world.edit(ALICE, |it| it.gear.pieces.clear()).await;
        world.follow_the_board(slash!("chasse", zone = "crypte")).await;
        counts.push(world.pings.len());
        world.now = world.now.plus_seconds(600);
    }
    assert_eq!(counts, [1, 2, 3, 4, 4, 4, 5]);
    assert!(
        world.pings[0].0.contains("<@1> trouve un objet unique : **Hache"),
        "{:?}",
        world.pings
    );
}
