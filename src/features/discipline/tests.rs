//! `/discipline`, spells on a hunt, and `/combat terrain`.

use super::{DisciplinePress, screens};
use crate::app::tests::world::*;
use crate::content::Files;
use crate::ui::tests::assert_all_fit;
use crate::units::UserId;

async fn at_the_fort(files: Files, disciplines: [&str; 2]) -> World {
    let mut world = World::of_knights().await;
    let only_fort = ["lice", "bois", "gue", "lande", "marais"].iter().fold(files, |files, key| {
        files.with(&format!("arenas/{key}.yml"), "{ icon: 🌳, odds: 0, ground: {} }")
    });
    world.restart(0, &only_fort).await;
    for (user, key) in [ALICE, BOB].into_iter().zip(disciplines) {
        world.ask(user, press(DisciplinePress::Follow(key.into()))).await;
    }
    world
}

async fn field_duel(disciplines: [&str; 2]) -> World {
    let mut world = at_the_fort(Files::built_in(), disciplines).await;
    world.open_duel(slash!("combat", terrain = true)).await;
    world
}

fn gauges(world: &World) -> usize {
    world.message().text().lines().filter(|line| line.starts_with('🟩')).count()
}

#[tokio::test]
async fn a_discipline_is_one_tap_away_and_each_spell_shows_its_terms() {
    let mut world = World::of_knights().await;
    let page = world.ask(BOB, slash!("discipline")).await;
    let spell =
        world.ask(BOB, page.says("Conseillée pour ta classe").button("Coup de bouclier")).await;
    spell.says("4 de souffle · immédiat · au contact · recharge : 4 manches");
    world.ask(BOB, spell.button("Détermination")).await.says("🔒 🧗 Détermination · niv. 30");
    world.ask(BOB, page.says("🔒 1 autre").button("Suivre")).await.says("C'est ta discipline");
    let monk = world.ask(BOB, page.button("Moine")).await;
    world.ask(BOB, monk.button("Soin")).await.says("un tour à préparer · un allié en vue");

    let hunt = world.ask(BOB, slash!("chasse")).await;
    assert!(hunt.presses().iter().any(|(label, _)| label.starts_with("Cri de guerre")));
    world.ask(BOB, monk.button("Suivre")).await.says("en pleine chasse");
}

#[tokio::test]
async fn a_field_duel_is_friendly_survives_a_restart_and_offers_the_same_again() {
    let mut world = field_duel(["guerrier", "moine"]).await;
    world.message().says("Duel sur le terrain · Manche 1/20");
    world.press(ALICE, "Monter").await;
    world.message().says("Sur le rempart").says("n'est pas à ta hauteur");
    world.press(BOB, "Châtiment").await;
    world.restart(5, &Files::built_in()).await;
    world.press(ALICE, "À découvert").await;
    world.refused(BOB, "Châtiment").await.says("se recharge encore 1 manche");
    world.finish().await;
    world.message().says("remporte le duel");
    assert_eq!(
        (world.character(ALICE).await.wallet.glory, world.energy_share(BOB).await),
        (0, 1.0)
    );
    world.press(BOB, "Revanche").await;
    world.message().says("Duel sur le terrain");
}

#[tokio::test]
async fn cover_hides_a_players_gauges_from_all_but_them() {
    let mut world = field_duel(["guerrier", "moine"]).await;
    assert_eq!(gauges(&world), 2);
    world.press(ALICE, "S'abriter").await;
    assert_eq!(gauges(&world), 1);
    world.refused(ALICE, "Fiches").await.says("À l'abri").says("**Alice**").says("🟩");
    let own = world.refused(BOB, "Fiches").await;
    for sheet in [world.ask(BOB, own.button("Alice")).await, world.refused(CHLOE, "Fiches").await] {
        assert!(!sheet.says("**Alice**").says("jauges cachées").text().contains("Énergie"));
    }
    world.refused(BOB, "Mezz").await.says("Les arbres");
}

#[tokio::test]
async fn an_invisible_player_moves_unseen_until_the_countdown_ends() {
    let mut world = field_duel(["archer", "moine"]).await;
    world.press(ALICE, "Invisibilité").await;
    let mut steps = ["S'abriter", "Monter"].into_iter();
    while let Some(actor @ UserId(_)) = world.actor().filter(|_| steps.len() > 0) {
        let text =
            world.message().says("Invisible : **Alice**").says("L'invisibilité tombe").text();
        let text = text + &world.refused(CHLOE, "Pourquoi").await.text();
        assert!(!text.contains("les arbres") && !text.contains("le rempart"), "{text}");
        if actor == ALICE {
            let labels: Vec<_> =
                world.message().presses().into_iter().map(|(label, _)| label).collect();
            assert!(
                ["Monter", "S'abriter", "À découvert", "Tir"]
                    .iter()
                    .all(|it| labels.contains(&it.to_string())),
                "{labels:?}"
            );
        }
        world.press(actor, if actor == ALICE { steps.next().unwrap() } else { "Attendre" }).await;
    }
    world.message().says("**Alice** ne peut plus se cacher").says("Sur le rempart");
}

#[tokio::test]
async fn a_sleeper_who_has_purge_is_offered_it_and_then_plays() {
    let mut world = field_duel(["moine", "guerrier"]).await;
    world.press(ALICE, "Mezz").await;
    let offered: Vec<_> = world.message().presses().into_iter().map(|(label, _)| label).collect();
    assert!(
        offered.len() == 5 && offered[0].starts_with("Purge") && offered[1] == "Attendre",
        "{offered:?}"
    );
    world.press(BOB, "Purge").await;
    world.press(BOB, "Simple").await;
}

#[tokio::test]
async fn shooting_a_monster_that_cannot_climb_pays_nothing_and_says_why() {
    let files =
        Files::built_in().edited("zones/foret.yml", "[loup, sanglier, gobelin]", "[zombie]");
    let mut world =
        at_the_fort(files.edited("hunts.yml", "[30, 45, 18, 7]", "[1, 0, 0, 0]"), ["archer"; 2])
            .await;
    let board = world.ask(ALICE, slash!("chasse", zone = "foret")).await;
    let above = world.ask(ALICE, board.button("Monter")).await;
    world.hunt_with(above, "Auto").await.0.says("Victoire").says("ne rapporte rien");
    let alice = world.character(ALICE).await;
    assert_eq!((alice.experience, alice.wallet.gems, alice.gear.found), (0, 0, 0));
}

#[test]
fn every_page_fits() {
    assert_all_fit(|tr, it| {
        let pages = |(id, _)| {
            let spells = (0..).map_while(move |place| screens::spell(tr, it.level, id, place));
            spells.chain([screens::discipline(tr, it, Some(id))])
        };
        tr.content.disciplines.iter().flat_map(pages).collect()
    });
}
