//! `/chasse`.

use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::features::talents::TalentPress;
use crate::matches::MatchPress;
use crate::ui::Screen;
use crate::units::{ChannelId, Language, Level};

fn hunt() -> Request {
    slash!("chasse")
}

impl World {
    /// Presses `label` until the hunt is over. Returns its end, and the number of presses.
    pub async fn hunt_with(&mut self, mut screen: Screen, label: &str) -> (Screen, usize) {
        let mut presses = 0;
        while self.in_fight(ALICE).await {
            screen = self.ask(ALICE, screen.button_or_way_there(label)).await;
            presses += 1;
        }
        (screen, presses)
    }

    pub async fn with_hunts(from: &str, to: &str) -> Self {
        let mut world = Self::of_knights().await;
        world.restart(0, &Files::built_in().edited("hunts.yml", from, to)).await;
        world
    }
}

#[tokio::test]
async fn a_newcomer_hunts_from_the_first_command_to_duels() {
    let mut world = World::new().await;
    let (mut screen, mut hunts, mut told) = (world.ask(ALICE, hunt()).await, 0, String::new());
    while world.character(ALICE).await.level < Level(8) {
        let (end, _) = world.hunt_with(screen, "Simple").await;
        (hunts, told) = (hunts + 1, told + &end.text());
        world.ask(ALICE, slash!("classe", classe = "fantassin")).await;
        screen = world.ask(ALICE, hunt()).await;
    }
    assert!(hunts <= 12, "{hunts} hunts");
    assert!(
        told.contains("Nouvelle zone : 🐸")
            && told.contains("Arbres et remparts")
            && told.contains("Les duels te sont ouverts"),
        "{told}"
    );
    assert!(world.messages.is_empty());
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn an_ordinary_hunt_takes_three_to_eight_presses_at_any_level() {
    // Not a knight brought down to level 1, who would keep the skills of level 30.
    let mut world = World::new().await;
    world.restart(0, &Files::built_in().edited("hunts.yml", "chance: 0.1", "chance: 0")).await;
    world.ask(ALICE, slash!("classe", classe = "Chevalier")).await;
    for level in [1, 12, 40, 100] {
        world.set_level(ALICE, level).await;
        let unspent = world.character(ALICE).await.ranks(&world.app.game.content).unspent;
        world.ask(ALICE, press(TalentPress::AdviseTalents(None, unspent))).await;
        let mut lengths = Vec::new();
        for _ in 0..15 {
            let first = world.ask(ALICE, hunt()).await;
            lengths.push(world.hunt_with(first, "Simple").await.1);
        }
        lengths.sort_unstable();
        assert!(lengths[3] >= 3 && lengths[11] <= 8, "{lengths:?} at level {level}");
    }
}

#[tokio::test]
async fn a_hunt_pays_once_under_repeated_presses_and_restarts() {
    let mut world = World::of_knights().await;
    let mut screen = world.ask(ALICE, hunt()).await;
    while world.in_fight(ALICE).await {
        let press = screen.button_or_way_there("Simple");
        screen = world.ask(ALICE, press.clone()).await;
        world.restart(60, &Files::built_in()).await;
        assert_eq!(world.ask(ALICE, press).await, screen);
    }
    screen.says("Victoire");
    world.wait(20).await;
    assert_eq!(
        world.app.game.db.count("SELECT COUNT(*) FROM ledger WHERE currency = 'gems'").await,
        1
    );
    assert_eq!(world.energy_share(ALICE).await, 1.0);
}

#[tokio::test]
async fn a_hunt_holds_its_player_but_not_the_channel() {
    let mut world = World::of_knights().await;
    let board = world.ask(CHLOE, hunt()).await;
    world.ask(CHLOE, challenge(None, true)).await.says("`/chasse` la réaffiche");
    world.ask(ALICE, challenge(Some(CHLOE), true)).await.says("**Chloé** est en pleine chasse");
    world.open_duel(challenge(Some(BOB), true)).await;
    world.ask(BOB, hunt()).await.says("en plein combat");
    world.ask(BOB, board.button("Auto")).await.says("pas le tien");
    world.channel = ChannelId(99);
    assert_eq!(world.ask(CHLOE, hunt()).await, board);

    world.ask(ADMIN, slash!("admin liberer", utilisateur = CHLOE)).await;
    world.ask(CHLOE, board.button("Auto")).await.says("annulée");
    assert_eq!(world.messages.len(), 1);
}

#[tokio::test]
async fn the_target_can_change_and_auto_plays_five_rounds() {
    let (mut world, files) = (World::of_knights().await, Files::built_in());
    let files = files.edited("hunts.yml", "chance: 0.1", "chance: 0");
    world.restart(0, &files.edited("hunts.yml", "[30, 45, 18, 7]", "[0, 0, 0, 1]")).await;
    let board = world.ask(ALICE, hunt()).await;
    let (name, press) = board
        .presses()
        .into_iter()
        .rfind(|(_, press)| matches!(press.decode(), Some(MatchPress::HuntTarget(..))))
        .unwrap();
    let aimed = world.ask(ALICE, Request::Press(press)).await;
    let struck = world.ask(ALICE, aimed.says("Manche 1/20").button("Coup d'arme")).await;
    assert!(aimed.body.lines().any(|line| line.contains("🎯") && line.contains(&name)));
    world.ask(ALICE, struck.says("Manche 2/20").button("Auto")).await.says("Manche 7/20");
}

#[tokio::test]
async fn fleeing_pays_nothing_and_dying_costs_experience_and_bars_duels() {
    let mut world = World::of_knights().await;
    world.app.game.db.run("UPDATE characters SET experience = 1000").await;
    let board = world.ask(ALICE, slash!("chasse", zone = "forêt")).await;
    world.ask(ALICE, board.button("Fuir")).await.says("rentre les mains vides");
    assert_eq!(world.character(ALICE).await.experience, 1000);

    world
        .restart(
            0,
            &Files::built_in().edited("hunts.yml", "monster_damage: ", "monster_damage: 9 #"),
        )
        .await;
    let board = world.ask(ALICE, hunt()).await;
    world.hunt_with(board, "Repos").await.0.says("100 XP en moins");
    world.ask(ALICE, challenge(None, true)).await.says("blessures");
    world.now = world.now.plus_seconds(180);
    world.act(ALICE, challenge(None, true)).await;
    let alice = world.character(ALICE).await;
    assert_eq!((alice.level, alice.experience, alice.wallet.gems), (Level(30), 900, 0));
}

#[tokio::test]
async fn a_hunt_left_for_fifteen_minutes_is_fled_and_the_next_command_says_so() {
    let mut world = World::of_knights().await;
    world.ask(ALICE, hunt()).await;
    world.skip(899).await;
    assert!(world.in_fight(ALICE).await);
    world.wait(1).await;
    for _ in 0..2 {
        world.ask(ALICE, slash!("st")).await;
    }
    assert_eq!((world.asides.len(), world.character(ALICE).await.experience), (1, 0));
    world.asides[0].says("15 minutes sans toi").says("rentre les mains vides");
    assert!(world.messages.is_empty() && world.pings.is_empty());
}

#[tokio::test]
async fn a_withheld_reward_says_why_and_until_when() {
    let mut world = World::of_knights().await;
    let files = Files::built_in().edited("hunts.yml", "burst: { kills: 10", "burst: { kills: 1");
    let files = files.edited("hunts.yml", "chance: 0.1", "chance: 1").edited(
        "hunts.yml",
        "[30, 45, 18, 7]",
        "[0, 1, 0, 0]",
    );
    world.restart(0, &files.edited("hunts.yml", "monster_damage: ", "monster_damage: 0 #")).await;
    let board = world.ask(ALICE, hunt()).await;
    let lifts = world.now.plus_seconds(3600).unix_seconds();
    world.hunt_with(board, "Simple").await.0.says("Trop d'élites").says(&format!("<t:{lifts}:R>"));
}

#[tokio::test]
async fn the_fullest_hunt_fits_and_a_closed_zone_is_refused() {
    let mut world = World::of_knights().await;
    let files = Files::built_in().edited("hunts.yml", "chance: 0.1", "chance: 1");
    world.restart(0, &files.edited("hunts.yml", "[30, 45, 18, 7]", "[0, 0, 0, 1]")).await;
    for (level, language) in [(39, Language::French), (1000, Language::English)] {
        world.set_level(ALICE, level).await;
        world.language = language;
        let board = world.ask(ALICE, hunt()).await;
        assert!(world.hunt_with(board, "Auto").await.1 > 0);
    }
    world.set_level(BOB, 4).await;
    world.ask(BOB, slash!("chasse", zone = "swamp")).await.says("opens at level 5");
}

#[tokio::test]
async fn a_hunt_led_at_the_round_limit_with_no_kill_is_no_victory_and_says_why() {
    let mut world = World::of_knights().await;
    let files = Files::built_in().edited("field.yml", "round_limit: 20", "round_limit: 1");
    world.restart(0, &files.edited("hunts.yml", "monster_damage: ", "monster_damage: 0 #")).await;
    let board = world.ask(ALICE, slash!("chasse", zone = "crypte")).await;
    let end = world.ask(ALICE, board.button("Simple")).await;
    assert!(!end.says("seuls ceux qu'on abat").text().contains("Victoire"));
    assert!(end.presses().iter().all(|(label, _)| !label.contains("Montrer")));
}

#[tokio::test]
async fn a_newcomer_meets_no_trees_or_rampart_and_sees_only_the_open_zones() {
    let mut world = World::with_hunts("monster_damage: ", "monster_damage: 0 #").await;
    for (level, has_terrain) in [(6, false), (7, true)] {
        let mut is_met = false;
        for _ in 0..12 {
            world.set_level(ALICE, level).await;
            let board = world.ask(ALICE, hunt()).await;
            is_met |= board.text().contains("rempart") || board.text().contains("arbres");
            world.ask(ADMIN, slash!("admin liberer", utilisateur = ALICE)).await;
        }
        assert_eq!(is_met, has_terrain);
    }
    let zones = world.ask(ALICE, press(crate::ui::Link::Zones)).await;
    world
        .ask(ALICE, zones.says("🔒 17 autres, à partir du niveau 8").green_button())
        .await
        .says("Le Marécage · Manche 1");
}
