//! Drops, `/inventaire`, bosses, and what talents and bonuses do to a hunt's pay.

use super::{GearPress, ItemAction};
use crate::app::tests::world::*;
use crate::content::Files;
use crate::features::talents::TalentPress;
use crate::ui::{Link, Screen};
use crate::units::UserId;

impl World {
    /// Every page behind a board's Pourquoi ?.
    pub async fn explanations(&mut self, user: UserId, board: Screen) -> String {
        let (mut next, mut text) = (Some(board.button("Pourquoi")), String::new());
        while let Some(request) = next {
            let page = self.ask(user, request).await;
            next = page
                .presses()
                .into_iter()
                .find(|(label, _)| label == "Suivant")
                .map(|it| press(it.1));
            text += &page.text();
        }
        text
    }

    async fn clear(&mut self, zone: &str) -> Screen {
        let board = self.ask(ALICE, slash!("chasse", zone = zone)).await;
        self.hunt_with(board, "Simple").await.0
    }
}

async fn harmless(edits: &[(&str, &str, &str)]) -> World {
    let mut world = World::of_knights().await;
    let files = Files::built_in().edited("hunts.yml", "monster_damage: ", "monster_damage: 0 #");
    world
        .restart(
            0,
            &edits.iter().fold(files, |files, (path, from, to)| files.edited(path, from, to)),
        )
        .await;
    world
}

#[tokio::test]
async fn an_item_is_compared_worn_and_counts_in_a_fight() {
    let mut world = World::of_knights().await;
    world.give(ALICE, &[("axes", 15), ("axes", 30), ("head", 31)]).await;
    let bag = world.ask(ALICE, slash!("inventaire")).await;
    let page = world.ask(ALICE, bag.button("Hache niv. 15")).await;
    assert!(!page.says("Ton arme en bois (Épée)").text().contains("Meilleur"));
    let question = world.ask(ALICE, page.says("Dégâts +6 %").button("Équiper")).await;
    question
        .says("Tu ranges : 🗡️ **Épée** niv. 30 · Riposte, ")
        .says("Tu prends : 🪓 **Hache** niv. 30 · ");
    assert!(!world.character(ALICE).await.gear.wears_any());
    let bag = world.ask(ALICE, question.button("Confirmer")).await;
    let page = world.ask(ALICE, bag.says("⬆️ ⚫ Hache niv. 30").button("niv. 30")).await;
    page.says("Meilleur que").says("Dégâts +12 %").says("À la place de__\n⚫ Hache niv. 15");
    world.ask(ALICE, bag.button("Tout équiper")).await.says("Hache niv. 30");
    let helmet = world.ask(ALICE, bag.button("Casque")).await;
    world
        .ask(ALICE, helmet.says("Armure niv. 31").button("Équiper"))
        .await
        .says("demande le niveau 31");

    world.open_duel(challenge(Some(BOB), true)).await;
    world.ask(ALICE, page.button("Équiper")).await.says("en plein combat");
    let content = &world.app.game.content;
    let kit = world.character(ALICE).await.build(content).kit(content, crate::engine::Side(0));
    assert_eq!(kit.factors, [(crate::engine::Factor::Weapon, 1.12)]);
}

#[tokio::test]
async fn an_item_sells_once_and_never_off_its_wearers_back() {
    let mut world = World::of_knights().await;
    let ids = world.give(ALICE, &[("feet", 10), ("feet", 20), ("feet", 5), ("feet", 5)]).await;
    let [sell_first, sell_best] =
        [0, 1].map(|at| press(GearPress::Item(ids[at], ItemAction::Sell)));
    let bag = world.ask(ALICE, press(GearPress::WearBest)).await;
    let stale =
        world.ask(ALICE, bag.button("Vendre (3)")).await.says("ces 3 objets").button("Confirmer");
    world.ask(ALICE, sell_best).await.says("Tu portes cet objet");
    world.ask(ALICE, sell_first.clone()).await.says("8 gemmes");
    world.ask(ALICE, sell_first).await.says("plus cet objet");
    world.ask(ALICE, press(GearPress::Item(ids[0], ItemAction::Wear))).await.says("plus cet objet");

    world.ask(ALICE, stale).await.says("a changé");
    let bulk = world
        .ask(ALICE, bag.button("Vendre"))
        .await
        .says("Bottes niv. 5")
        .says("14 gemmes")
        .button("Confirmer");
    world.ask(ALICE, bulk.clone()).await.says("1/25").says("22 gemmes");
    world.ask(ALICE, bulk).await.says("a changé");
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn an_old_button_sells_nothing_of_a_new_characters() {
    let mut world = World::of_knights().await;
    let old = world.give(ALICE, &[("feet", 10)]).await[0];
    world.forget(ALICE).await;
    world.ask(ALICE, slash!("jouer")).await;
    world.give(ALICE, &[("feet", 1)]).await;
    for sale in [GearPress::Item(old, ItemAction::Sell), GearPress::Sell(1), GearPress::Sell(0)] {
        world.assert_costs_nothing(ALICE, press(sale), "plus cet objet").await;
    }
}

#[tokio::test]
async fn a_locked_item_survives_a_sale_a_bulk_sale_and_a_full_bag() {
    let mut world = World::of_knights().await;
    let ids = world.give(ALICE, &[("feet", 1), ("feet", 2), ("feet", 8), ("head", 3)]).await;
    let axe = world.grant_item(ALICE, "hache_du_roi").await;
    world.edit(ALICE, |it| it.gear.pieces[4].level.0 = 1).await;
    world.ask(ALICE, press(GearPress::WearBest)).await;
    let page = world.ask(ALICE, press(GearPress::Item(ids[0], ItemAction::Look))).await;
    world.ask(ALICE, page.button("Verrouiller")).await.says("Verrouillé");
    world.assert_costs_nothing(ALICE, page.button("Vendre"), "verrouillé").await;
    world.ask(ALICE, press(GearPress::AskSale)).await.says("cet objet").says("Bottes niv. 2");
    let sell_axe = press(GearPress::Item(axe, ItemAction::Sell));
    world.assert_costs_nothing(ALICE, sell_axe, "Vendre cet objet ?").await;

    world.give(ALICE, &[("legs", 100); 30]).await;
    let gear = world.character(ALICE).await.gear;
    let kept = [ids[0], ids[1], ids[2], ids[3], axe].map(|id| gear.piece(id).is_ok());
    assert_eq!((kept, gear.pieces.len()), ([true, false, true, true, true], 25));
}

#[tokio::test]
async fn the_first_hunts_drop_for_sure_and_a_lair_never_does() {
    let mut world = harmless(&[("hunts.yml", "chance: 0.1", "chance: 0")]).await;
    let lair = world.clear("taniere").await.says("XP").text();
    assert!(!lair.contains('🎁') && !lair.contains('💎'));
    for drops in [1, 1, 1, 0] {
        assert_eq!(world.clear("foret").await.text().matches('🎁').count(), drops);
    }
}

#[tokio::test]
async fn a_boss_gives_its_unique_item_and_riozs_once_a_day_and_a_full_bag_keeps_it() {
    let mut world = harmless(&[("hunts.yml", "unique_chance: ", "unique_chance: 1 #")]).await;
    world.clear("crypte").await.says("+35 Riozs").says("🎁 🪓 Hache du Roi Zombie niv. 26");
    world.ask(ADMIN, slash!("admin reglages", pistes = false)).await;
    assert!(!world.clear("crypte").await.text().contains("Hache du Roi"));
    world.edit(ALICE, |alice| alice.gear.pieces.iter_mut().for_each(|it| it.level.0 -= 1)).await;
    let held = world.character(ALICE).await.gear.pieces.len();
    world.give(ALICE, &vec![("feet", 1); 25 - held]).await;
    world
        .clear("crypte")
        .await
        .says("une fois par jour")
        .says("🎁 🪓 Hache du Roi Zombie niv. 26\n💰 ⚫ Bottes niv. 1 : sac plein, vendu 5 💎");
    world.app.game.db.assert_ledger_adds_up().await;

    let bag = world.ask(ALICE, slash!("inventaire")).await;
    let axe = world.ask(ALICE, bag.says("25/25").button("Roi Zombie")).await;
    world.act(ALICE, axe.button("Montrer")).await;
    world.shown_off[0].says("**Alice** montre").says("Lance-flammes");
    let question = world.ask(ALICE, axe.says("Lance-flammes").button("Équiper")).await;
    world.ask(ALICE, question.button("Confirmer")).await;
    let mut board = world.ask(ALICE, press(Link::Hunt(Some("nid".into())))).await;
    while !board.text().contains("Hache du Roi Zombie !") {
        board = world.ask(ALICE, board.button_or_way_there("Coup d'arme")).await;
    }
}

#[tokio::test]
async fn loot_talents_reach_the_drop_and_experience_talents_the_pay() {
    let edits = [
        ("hunts.yml", "unique_chance: ", "unique_chance: 0 #"),
        ("loot.yml", "{ base: 0.5, per_level: 0.003, max: 0.9 }", "0.67"),
        ("talents/legende_utilitaire.yml", "double_loot_bonus: 0.05", "double_loot_bonus: 1"),
    ];
    let mut world = harmless(&edits).await;
    world.set_level(ALICE, 74).await;
    world.ask(ADMIN, slash!("admin reglages", pistes = false)).await;
    let ranks = [
        "astuce",
        "vivacite",
        "erudition",
        "fortune",
        "flair",
        "souffle_long",
        "pas_leger",
        "initiative",
        "chasse_primes",
        "magnat",
        "maitrise_magnat",
        "legende_utilitaire",
    ];
    world
        .edit(ALICE, |alice| alice.talents.ranks = ranks.map(|key| (key.to_owned(), 99)).into())
        .await;
    // Flair, Chasseur de primes, Magnat and the capstone add 51 % to a chance of 67 %, so a drop is sure.
    for _ in 0..6 {
        assert_eq!(world.clear("crypte").await.text().matches('🎁').count(), 2);
    }
    // The first boss paid 8 × 84² experience and 8 × 9 + 7.4 gems, each with 40 % more.
    let first = "SELECT COUNT(*) FROM fights WHERE ending LIKE '%\"gems\":111,\"riozs\":35,\"experience\":79027%'";
    assert_eq!(world.app.game.db.count(first).await, 1);
}

#[tokio::test]
async fn every_bonus_and_talent_that_needs_a_crowd_works_in_a_real_hunt() {
    let content = crate::content::tests::shipped();
    let bonuses = content.bonuses.iter().filter(|(_, bonus)| bonus.hunts_only);
    let bonuses: Vec<_> = bonuses
        .map(|(id, bonus)| (content.skills.key(bonus.skill), content.bonuses.key(id)))
        .collect();
    assert_eq!(bonuses.len(), 5);
    for (weapon, bonus) in bonuses {
        let mut world = World::of_knights().await;
        world
            .restart(0, &Files::built_in().edited("hunts.yml", "[30, 45, 18, 7]", "[0, 0, 0, 1]"))
            .await;
        world.set_level(ALICE, 74).await;
        world.ask(ALICE, press(TalentPress::AdviseTalents(Some("combat".into()), 73))).await;
        world
            .edit(ALICE, |alice| {
                (alice.skills.weapon, alice.skills.chosen) = (weapon.into(), vec![bonus.into()])
            })
            .await;
        let mut told = String::new();
        for _ in 0..4 {
            world.act(ALICE, slash!("chasse", zone = "volcan", groupe = true)).await;
            world.press(BOB, "Rejoindre").await;
            world.press(ALICE, "Partir").await;
            while let Some(actor) = world.actor() {
                let label = if actor == ALICE { "Simple" } else { "Repos" };
                world.act(actor, world.message().button_or_way_there(label)).await;
                told += &world.explanations(ALICE, world.message().clone()).await;
            }
        }
        let name = world
            .app
            .game
            .locales
            .speak(world.language)
            .say(&format!("bonus-{bonus}"), &Default::default());
        for sign in [&name, "Carnage contrôlé", "Apocalypse : **Alice** regagne"] {
            assert!(told.contains(sign), "no {sign} with {bonus}");
        }
    }
}

#[tokio::test]
async fn area_bonuses_strike_a_pack_and_kill_stacks_carry_into_encore() {
    let edits = [
        ("hunts.yml", "[30, 45, 18, 7]", "[0, 0, 0, 1]"),
        ("skillbonuses/hoes_scythe_sweep.yml", "procChance: 0.3", "procChance: 1"),
    ];
    let mut world = harmless(&edits).await;
    world.set_level(ALICE, 50).await;
    let chosen = ["hoes_soul_siphon", "hoes_scythe_sweep"].map(String::from).into();
    world
        .edit(ALICE, |alice| (alice.skills.weapon, alice.skills.chosen) = ("hoes".into(), chosen))
        .await;
    let end = world.clear("foret").await;
    let events = world.stored_steps().await.into_iter().flat_map(|(_, _, events)| events);
    assert!(events.filter_map(|it| it.source).any(|it| it == "bonus-hoes_scythe_sweep"));
    let again = world.ask(ALICE, end.button("Encore")).await;
    let is_stacked = |sheet: Screen| sheet.text().contains("🔺 **Siphon d'Âme**");
    assert!(is_stacked(world.ask(ALICE, again.button("Fiches")).await));
    world.hunt_with(again, "Simple").await;
    let fresh = world.ask(ALICE, press(Link::Hunt(None))).await;
    assert!(!is_stacked(world.ask(ALICE, fresh.button("Fiches")).await));
}
