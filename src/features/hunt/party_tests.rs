//! `/chasse groupe`.

use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::features::discipline::DisciplinePress;
use crate::features::talents::TalentPress;

fn gather() -> Request {
    slash!("chasse", groupe = true)
}

async fn party_of_two(files: Files) -> World {
    let mut world = World::of_knights().await;
    world.restart(0, &files).await;
    world.act(ALICE, gather()).await;
    world.press(BOB, "Rejoindre").await;
    world.press(ALICE, "Partir").await;
    world
}

#[tokio::test]
async fn five_clicks_join_once_and_only_the_host_sets_off() {
    let mut world = World::of_knights().await;
    world.act(ALICE, gather()).await;
    for _ in 0..5 {
        world.press(BOB, "Rejoindre").await;
    }
    world.press(CHLOE, "Rejoindre").await;
    assert_eq!(world.message().text().matches("**Bob**").count(), 1);
    world.refused(ADMIN, "Rejoindre").await.says("s'ouvre au niveau 20");
    world.refused(BOB, "Partir").await.says("Seule la personne");
    world.press(BOB, "Se retirer").await;
    assert!(!world.message().text().contains("**Bob**"));
    world.press(BOB, "Rejoindre").await;
    world.react(BOB).await;

    // Chloé has gone hunting alone meanwhile, and stays behind.
    world.ask(CHLOE, slash!("chasse")).await;
    world.press(ALICE, "Partir").await;
    assert!(!world.message().says("Manche 1/20").text().contains("Chloé"));
    assert!(world.in_fight(BOB).await);
}

#[tokio::test]
async fn a_call_that_never_sets_off_lapses() {
    let mut world = World::of_knights().await;
    world.act(ALICE, gather()).await;
    world.wait(60).await;
    world.press(BOB, "Rejoindre").await;
    world.wait(60).await;
    assert_eq!(world.message().says("n'a pas eu lieu").presses(), []);
}

#[tokio::test]
async fn each_plays_their_own_turn_across_a_restart_and_each_is_paid_once() {
    let mut world = party_of_two(Files::built_in()).await;
    let waiting = if world.actor() == Some(ALICE) { BOB } else { ALICE };
    world.refused(waiting, "Simple").await.says("pas ton tour");
    world.refused(CHLOE, "Simple").await.says("pas le tien");
    let first = world.message().button("Simple");
    world.restart(30, &Files::built_in()).await;
    world.finish().await;
    world.message().says("Victoire").says("**Alice** : +").says("**Bob** : +");
    world.ask(ALICE, first).await.says("terminé");
    world.wait(60).await;
    assert_eq!(world.app.game.db.count("SELECT COUNT(*) FROM ledger").await, 2);
    world.press(BOB, "Encore").await;
    world.message().says("**Bob** part chasser");
}

#[tokio::test]
async fn an_idle_turn_becomes_a_weapon_strike_after_45_seconds() {
    let mut world = party_of_two(Files::built_in()).await;
    let board = world.message().clone();
    world.wait(44).await;
    assert_eq!(world.message(), &board);
    world.wait(1).await;
    world.message().says("porte un coup d'arme");
}

#[tokio::test]
async fn an_elite_leaves_no_loot_to_whoever_did_under_a_tenth_of_the_work() {
    let files = Files::built_in().edited("hunts.yml", "chance: 0.1", "chance: 1").edited(
        "hunts.yml",
        "[30, 45, 18, 7]",
        "[1, 0, 0, 0]",
    );
    let files = files.edited("hunts.yml", "energy: 1.6", "energy: 0.5");
    let mut world =
        party_of_two(files.edited("hunts.yml", "monster_damage: ", "monster_damage: 0 #")).await;
    while let Some(actor) = world.actor() {
        world.press(actor, if actor == ALICE { "Simple" } else { "Repos" }).await;
    }
    world.message().says("que si tes dégâts et tes soins valent 10 %");
    let bob = world.character(BOB).await;
    assert!(bob.experience > 0 && bob.wallet.gems == 0 && bob.gear.pieces.is_empty());
}

#[tokio::test]
async fn four_hunters_against_four_elites_fit_on_the_board() {
    let files = Files::built_in().edited("hunts.yml", "chance: 0.1", "chance: 1");
    let mut world = World::of_knights().await;
    world.restart(0, &files.edited("hunts.yml", "[30, 45, 18, 7]", "[0, 0, 0, 1]")).await;
    for user in [ALICE, BOB, CHLOE, ADMIN] {
        world.set_level(user, 1000).await;
        world.ask(user, press(TalentPress::AdviseTalents(None, 999))).await;
    }
    world.act(ALICE, gather()).await;
    for user in [BOB, CHLOE, ADMIN] {
        world.press(user, "Rejoindre").await;
    }
    world.press(ALICE, "Partir").await;
    while let Some(actor) = world.actor() {
        // Names of the longest kind would take this much more.
        assert!(world.message().body.encode_utf16().count() + 5 * 64 < 4000);
        world.press(actor, "Simple").await;
    }
    world.message().says("Terminé");
}

#[tokio::test]
async fn healing_counts_toward_that_tenth() {
    let files = Files::built_in().edited("hunts.yml", "chance: 0.1", "chance: 1").edited(
        "hunts.yml",
        "[30, 45, 18, 7]",
        "[1, 0, 0, 0]",
    );
    let files = files.edited("field.yml", "most_energy: 0.3", "most_energy: 0");
    let files = files.edited("hunts.yml", "monster_damage: ", "monster_damage: 0.12 #");
    let files = files.edited("attacks/repos.yml", "full_uses: ", "full_uses: 99 #");
    let mut world = party_of_two(files.edited("hunts.yml", "energy: 1.6", "energy: 0.15")).await;
    // Bob deals nothing, and rests for as long as Alice lets the monster hit him.
    for turn in 0.. {
        let Some(actor) = world.actor() else { break };
        let label = if actor == ALICE && turn > 24 { "Simple" } else { "Repos" };
        world.act(actor, world.message().button_or_way_there(label)).await;
    }
    assert!(world.character(BOB).await.wallet.gems > 0, "{}", world.message().text());
}

#[tokio::test]
async fn an_invisible_ally_has_no_gauge_on_the_partys_board() {
    let mut world = World::of_knights().await;
    let sleepy = Files::built_in().edited("monsters/loup.yml", "speed: ", "speed: 1 #");
    world.restart(0, &sleepy.edited("zones/foret.yml", "monsters: ", "monsters: [loup] #")).await;
    for user in [ALICE, BOB] {
        world.ask(user, press(DisciplinePress::Follow("archer".into()))).await;
    }
    world.act(ALICE, slash!("chasse", groupe = true, zone = "foret")).await;
    world.press(BOB, "Rejoindre").await;
    world.press(ALICE, "Partir").await;
    let gauges = |world: &World| world.message().body.matches('⚡').count();
    let (before, first) = (gauges(&world), world.actor().unwrap());
    world.press(first, "Invisibilité").await;
    assert_eq!(gauges(&world), before - 1, "{}", world.message().text());
    world.press(world.actor().unwrap(), "Invisibilité").await;
    world.message().says("L'invisibilité tombe dans 2 manches");
}

fn long_and_harmless() -> Files {
    let files = Files::built_in().edited("hunts.yml", "chance: 0.1", "chance: 0");
    let files = files.edited("hunts.yml", "monster_damage: ", "monster_damage: 0 #");
    files.edited("hunts.yml", "energy_growth: ", "energy_growth: 2 #")
}

#[tokio::test]
async fn a_party_is_pinged_as_it_leaves_and_one_auto_each_wins_its_bonus() {
    let mut world = party_of_two(long_and_harmless()).await;
    world.wait(1).await;
    assert!(world.pings.iter().any(|it| it.1 == [BOB] && it.0.contains("la chasse commence")));
    for _ in 0..2 {
        world.press(world.actor().unwrap(), "Auto").await;
    }
    world.message().says("Victoire").says("+15 % pour la chasse en groupe");
    assert!([10, 21, 31, 41].contains(&world.character(ALICE).await.wallet.gems));
}

#[tokio::test]
async fn auto_stays_on_until_its_member_presses_it_again() {
    let mut world = party_of_two(long_and_harmless()).await;
    let first = world.actor().unwrap();
    world.press(first, "Auto").await;
    let other = world.actor().unwrap();
    for _ in 0..2 {
        world.press(other, "Repos").await;
        assert_eq!(world.actor(), Some(other));
    }
    world.message().says("⏩");
    world.press(first, "Auto").await;
    world.refused(first, "Auto").await.says("pas ton tour");
    world.press(other, "Repos").await;
    assert_eq!(world.actor(), Some(first));
}

#[tokio::test]
async fn whoever_has_fled_is_free_while_the_others_fight_on() {
    let mut world = party_of_two(long_and_harmless()).await;
    while world.in_fight(BOB).await {
        let actor = world.actor().unwrap();
        world.press(actor, if actor == BOB { "Fuir" } else { "Repos" }).await;
    }
    assert!(world.in_fight(ALICE).await);
    world.ask(BOB, slash!("chasse")).await.says("Manche 1/20");
    world.finish().await;
    assert!(!world.message().says("**Bob** rentre les mains vides").text().contains("Dont"));
    assert!(world.in_fight(BOB).await);
}

#[tokio::test]
async fn a_party_fights_on_when_someone_who_has_fled_it_is_forgotten() {
    let mut world = party_of_two(long_and_harmless()).await;
    while world.in_fight(BOB).await {
        let actor = world.actor().unwrap();
        world.press(actor, if actor == BOB { "Fuir" } else { "Repos" }).await;
    }
    world.forget(BOB).await;
    world.finish().await;
    world.message().says("Victoire").says("**Anonyme** rentre");
    assert_eq!(world.app.game.db.tables_holding("Bob").await, [""; 0]);
    assert_eq!(
        world.app.game.db.count("SELECT COUNT(*) FROM characters WHERE user_id = 0").await,
        0
    );
}

#[tokio::test]
async fn a_partys_encore_moves_on_once_a_new_zone_is_open_to_all() {
    let mut world = World::of_knights().await;
    world.restart(0, &long_and_harmless()).await;
    world.set_level(BOB, 19).await;
    let mut bob = world.character(BOB).await;
    bob.experience = world.app.game.content.progression.level_cost(bob.level) - 1;
    world.app.game.write(SERVER, world.now).await.unwrap().commit_with(bob).await.unwrap();
    world.act(BOB, gather()).await;
    world.press(ALICE, "Rejoindre").await;
    world.press(BOB, "Partir").await;
    while let Some(actor) = world.actor() {
        world.press(actor, "Auto").await;
    }
    world.message().says("Les Ruines").says("change de zone : 🌋 Le Volcan");
    world.press(ALICE, "Encore").await;
    world.message().says("Le Volcan · Chasse en groupe");
}
