//! `/revoir`.

use crate::app::tests::world::*;
use crate::content::Files;
use crate::ui::Screen;
use crate::units::UserId;

impl World {
    /// The summary of a player's last fight, then each of its turns.
    pub async fn last_replay(&mut self, user: UserId) -> Vec<Screen> {
        let list = self.ask(user, slash!("revoir")).await;
        let mut pages = vec![self.ask(user, list.button("1. ")).await];
        while let Some((_, next)) = pages[pages.len() - 1]
            .presses()
            .into_iter()
            .find(|(label, _)| ["Tour par tour", "Suivant"].contains(&label.as_str()))
        {
            pages.push(self.ask(user, press(next)).await);
        }
        pages
    }
}

#[tokio::test]
async fn a_finished_duel_explains_its_glory_and_its_replay_opens_on_a_picture() {
    let mut world = World::after_a_duel().await;
    world.message().says("+34 de gloire");
    let summary = world.refused(CHLOE, "Revoir").await;
    summary.says("16 pour ce résultat, avec 50 % de chances de gagner, et 18 de coup de pouce");
    assert!(
        summary.says("**Alice** remporte").picture.as_ref().unwrap().png.starts_with(b"\x89PNG")
    );
    world.ask(CHLOE, slash!("revoir")).await.says("pas de combat récent");
    world.ask(BOB, slash!("revoir")).await.says("💀 contre **Alice**");
}

#[tokio::test]
async fn a_replay_has_every_turn_with_its_breakdown_and_ends_on_the_final_gauges() {
    let mut world = World::after_a_duel().await;
    let content = &world.app.game.content.clone();
    // The duel was fought at Bob's level.
    let full = World::of_knights().await.character(BOB).await.build(content).max_energy(content);
    let share = world.character(ALICE).await.energy_share(content, world.now);
    let left = (full.as_f64() * share).round();
    let pages = world.last_replay(ALICE).await;
    pages[0].says(&format!("{} tours", pages.len() - 1));
    for page in &pages[1..] {
        let why = world.ask(ALICE, page.button("Pourquoi")).await;
        let is_a_rest = page.text().contains("reprend des forces");
        why.says(match (is_a_rest, page.text().contains("🩸")) {
            (_, true) => "Total",
            (true, false) => "reprend des forces",
            (false, false) => "Hasard",
        });
        assert_eq!((&page.picture, &world.ask(ALICE, why.button("Retour")).await), (&None, page));
    }
    pages[pages.len() - 1].says(&format!(" {left}\n⬛⬛⬛⬛⬛ 🤺 **Bob** 0"));
}

#[tokio::test]
async fn duels_are_listed_apart_from_hunts_and_in_pages() {
    let mut world = World::after_a_duel().await;
    for _ in 0..9 {
        let board = world.ask(ALICE, slash!("chasse")).await;
        world.hunt_with(board, "Auto").await;
        world.now = world.now.plus_seconds(1);
    }
    let entries = |page: &Screen| page.body.matches("contre").count();
    let duels = world.ask(ALICE, slash!("revoir")).await;
    let hunts = world.ask(ALICE, duels.says("🏆 contre **Bob**").button("Mes chasses")).await;
    let last = world.ask(ALICE, hunts.says("1/2").button("Suivant")).await;
    assert_eq!([&duels, &hunts, last.says("`9`")].map(entries), [1, 8, 1]);
}

#[tokio::test]
async fn a_replay_reads_the_same_after_a_rebalance() {
    let mut world = World::after_a_duel().await;
    let before = world.last_replay(BOB).await;
    let edits = [
        ("classes/chevalier.yml", "energy: ", "energy: 99 #"),
        ("attacks/simple.yml", "max: ", "max: 999 #"),
        ("combat.yml", "critical: ", "critical: 9 #"),
        ("duels.yml", "k: 32", "k: 99"),
        ("training.yml", "normal: 0.3", "normal: 1"),
    ];
    let files = edits
        .into_iter()
        .fold(Files::built_in(), |files, (path, from, to)| files.edited(path, from, to));
    world.restart(60, &files).await;
    assert_eq!(world.last_replay(BOB).await, before);
}

#[tokio::test]
async fn a_solo_hunt_is_replayed_for_its_player_alone_and_old_fights_are_pruned() {
    let mut world = World::after_a_duel().await;
    world.now = world.now.plus_seconds(60);
    let board = world.ask(ALICE, slash!("chasse")).await;
    let (end, _) = world.hunt_with(board, "Auto").await;
    world.ask(BOB, end.button("Revoir")).await.says("pas le tien");
    world.ask(ALICE, end.button("Revoir")).await.says("XP").button("Tour par tour");

    for (days, left) in [(6, 2), (2, 1), (21, 1), (2, 0)] {
        world.now = world.now.plus_seconds(days * 86_400);
        world.wait(0).await;
        assert_eq!(world.app.game.db.count("SELECT COUNT(*) FROM fights").await, left);
    }
    assert_eq!(world.app.game.db.count("SELECT COUNT(*) FROM history").await, 0);
    world.refused(ALICE, "Revoir").await.says("trop ancien");
}
