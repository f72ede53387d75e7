//! `/bonus`, and skills in a duel.

use super::{SkillPress, screens};
use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::ui::Screen;
use crate::ui::tests::assert_all_fit;
use crate::units::{Language, Level, UserId};

fn page(skill: &str) -> Request {
    slash!("bonus", competence = skill)
}

impl World {
    async fn set_skill(&mut self, user: UserId, skill: &str, level: i64) -> Screen {
        self.ask(
            ADMIN,
            slash!("admin competence", utilisateur = user, competence = skill, niveau = level),
        )
        .await
    }

    /// What the character would bring to a fight.
    async fn carried(&self, user: UserId) -> Vec<String> {
        let content = &self.app.game.content;
        let kit = self.character(user).await.build(content).kit(content, crate::engine::Side(0));
        kit.traits.iter().map(|it| content.label(it.source).replace("bonus-", "")).collect()
    }
}

#[tokio::test]
async fn unlocked_bonuses_fill_empty_slots_and_one_taken_out_stays_out() {
    let mut world = World::new().await;
    world.set_skill(ALICE, "Haches", 10).await.says("au niveau **10** en Hache");
    let axes = world.ask(ALICE, page("axe")).await;
    let axes = world.ask(ALICE, axes.says("actifs : 2/3").button("Prendre cette arme")).await;
    let wound = world.ask(ALICE, axes.button("Plaie")).await;
    world.ask(ALICE, wound.button("Retirer")).await.says("actifs : 1/3");
    for level in [1, 25] {
        world.set_skill(ALICE, "axes", level).await;
    }
    assert_eq!(
        world.carried(ALICE).await,
        ["axes_devastating_blow", "axes_executioner", "axes_stagger"]
    );
}

#[tokio::test]
async fn a_fourth_bonus_a_locked_tier_and_a_change_in_a_fight_are_refused() {
    let mut world = World::of_knights().await;
    let swords = world.ask(ALICE, slash!("bonus")).await;
    let activate = |key: &str| press(SkillPress::Activate(key.into()));
    world.ask(ALICE, activate("swords_poise")).await.says("déjà 3 bonus actifs");
    world.ask(ALICE, activate("swords_duelist")).await.says("niveau 50").says("niveau 30");
    let swap =
        world.ask(ALICE, swords.says("actifs : 3/3").button("Aplomb")).await.button("Riposte");
    for _ in 0..2 {
        world.ask(ALICE, swap.clone()).await;
        assert_eq!(
            world.carried(ALICE).await[..3],
            ["swords_expose_weakness", "swords_lacerate", "swords_poise"]
        );
    }
    world.ask(ALICE, press(SkillPress::Hold("swords".into()))).await;
    let question = world.ask(ALICE, press(SkillPress::Hold("bows".into()))).await;
    assert_eq!(world.character(ALICE).await.skills.weapon, "swords");
    world.ask(ALICE, press(SkillPress::Hold("armor".into()))).await.says("ne reconnais plus");
    world.ask(ALICE, page("fronde")).await.says("n'est pas une compétence").says("Arbalète");

    world.open_duel(challenge(Some(BOB), true)).await;
    for press in [swap, question.says("Tu prends : 🏹").button("Confirmer")] {
        world.ask(ALICE, press).await.says("en plein combat");
    }
}

#[tokio::test]
async fn a_second_weapon_is_named_from_its_page_and_never_the_held_one() {
    let mut world = World::of_knights().await;
    let bows = world.ask(ALICE, page("bows")).await;
    world.ask(ALICE, bows.button("En seconde arme")).await.says("Ta seconde arme").says("50 %");
    world.ask(ALICE, press(SkillPress::NameSecond("swords".into()))).await;
    let skills = world.character(ALICE).await.skills;
    assert_eq!(skills.second, "bows");
}

#[tokio::test]
async fn one_tap_takes_the_recommended_bonuses() {
    let mut world = World::of_knights().await;
    world.set_skill(ALICE, "swords", 75).await;
    let swords = world.ask(ALICE, page("swords")).await;
    let advised = world.ask(ALICE, swords.button("Bonus conseillés")).await;
    assert!(
        advised
            .says("🎩 **Duelliste**")
            .presses()
            .iter()
            .all(|(label, _)| label != "Bonus conseillés")
    );
}

#[tokio::test]
async fn only_the_held_weapon_counts_and_a_disabled_or_removed_bonus_is_skipped() {
    let mut world = World::of_knights().await;
    world.ask(BOB, press(SkillPress::Hold("axes".into()))).await;
    let armour = ["armor_battle_hardened", "armor_iron_stance", "armor_evasion"];
    assert_eq!(
        world.carried(BOB).await,
        [&["axes_devastating_blow", "axes_wound"][..], &armour].concat()
    );

    world
        .app
        .game
        .db
        .run("UPDATE characters SET skills = REPLACE(skills, 'axes_wound', 'axes_gone')")
        .await;
    world
        .restart(
            1,
            &Files::built_in().with("skillbonuses/axes_devastating_blow.yml", "isEnabled: false"),
        )
        .await;
    assert_eq!(world.carried(BOB).await, armour);
    assert!(
        !world.ask(BOB, page("axes")).await.says("actifs : 0/3").text().contains("Dévastateur")
    );
    world.open_duel(challenge(Some(BOB), true)).await;
    world.finish().await;
}

#[tokio::test]
async fn a_menu_shows_both_figures_and_a_fight_the_one_in_force() {
    let mut world = World::of_knights().await;
    let weighted = Files::built_in().edited(
        "training.yml",
        "armor_battle_hardened: ",
        "armor_battle_hardened: 0.2 #",
    );
    world.restart(0, &weighted).await;
    world.set_skill(ALICE, "armor", 50).await;
    world.set_skill(BOB, "armor", 50).await;
    let hardened = world
        .ask(BOB, page("armure"))
        .await
        .says("Tu subis 40 % de dégâts en moins")
        .button("Aguerri");
    world
        .ask(BOB, hardened.clone())
        .await
        .says("**À la chasse** : Tu subis 40 %")
        .says("**En duel** : Tu subis 8 %");
    world.language = Language::English;
    world.ask(BOB, hardened).await.says("**In duels**: You take 8% less damage");
    world.open_duel(challenge(Some(BOB), true)).await;
    world.press(ALICE, "Simple").await;
    let sheet = world.refused(BOB, "Fiches").await;
    let rest = world.ask(BOB, sheet.button("Next")).await;
    assert!((sheet.text() + &rest.text()).contains("You take 8% less damage"));
    world.refused(CHLOE, "Pourquoi").await.says("Battle Hardened −8%");
}

#[tokio::test]
async fn a_duel_trains_the_held_weapon_the_second_one_and_armour() {
    let mut world = World::of_knights().await;
    world.ask(ALICE, press(SkillPress::NameSecond("axes".into()))).await;
    world.open_duel(challenge(Some(BOB), false)).await;
    world.finish().await;
    let skills = world.character(ALICE).await.skills;
    let gained = ["swords", "axes", "armor", "bows"].map(|key| skills.progress[key].experience);
    assert_eq!(gained, [2700, 1350, 900, 0]);
}

#[tokio::test]
async fn a_low_skill_rises_fast_by_its_own_curve_and_announces_what_it_unlocks() {
    let mut world = World::of_knights().await;
    world.set_skill(ALICE, "swords", 9).await;
    world.open_duel(challenge(Some(BOB), true)).await;
    world.finish().await;
    world.message().says("Épée niv. 11").says("🔓 Bonus : Lacération");
    assert_eq!(
        world.character(ALICE).await.skills.combat_level(&world.app.game.content),
        Level(30)
    );
}

/// The manual's own example, as it stands there.
#[tokio::test]
async fn an_85th_bonus_takes_no_rust() {
    let manual = include_str!("../../../docs/bonuses.md");
    let mut files = Files::built_in();
    for block in manual.split("```").skip(1).step_by(2).filter_map(|block| block.split_once("\n# "))
    {
        let (path, text) = block.1.split_once('\n').unwrap();
        files = files.with(path, text);
    }
    let mut world = World::of_knights().await;
    world.restart(1, &files).await;
    world.set_skill(BOB, "axes", 30).await;
    world.ask(BOB, press(SkillPress::Hold("axes".into()))).await;
    assert_eq!(world.app.game.content.bonuses.len(), 85);
    world.ask(ALICE, press(SkillPress::Hold("axes".into()))).await;
    let axes = world.ask(ALICE, page("axes")).await;
    let new = world.ask(ALICE, axes.button("Sang-froid")).await;
    world.ask(ALICE, new.says("+35 %").says("+11 %").button("Plaie")).await;
    world.open_duel(challenge(Some(BOB), true)).await;
    world.press(ALICE, "Simple").await;
    world.refused(BOB, "Pourquoi").await.says("Sang-froid +11 %");
}

#[test]
fn every_page_fits() {
    assert_all_fit(|tr, it| {
        let bonuses = tr.content.bonuses.iter().map(|(id, _)| screens::bonus(tr, it, id));
        tr.content.skills.iter().map(|(id, _)| screens::skill(tr, it, id)).chain(bonuses).collect()
    });
}
