//! `/classement`, and the end of a season.

use crate::app::tests::world::*;
use crate::content::Files;
use crate::game::Person;
use crate::player;
use crate::player::store::Reason;
use crate::ui::Link;
use crate::units::{ChannelId, Currency, UserId};

/// From the world's Wednesday noon to Saturday's midnight.
const TO_SEASON_END: i64 = 84 * 3600;

impl World {
    pub async fn give_glory(&self, user: UserId, glory: i64) {
        let mut tx = self.app.game.write(SERVER, self.now).await.unwrap();
        let named = Person { name: format!("J{user}"), ..person(user) };
        let known = player::store::find(&mut tx, user).await.unwrap();
        let mut character = known.unwrap_or(tx.character_of(&named).await.unwrap());
        player::store::save(&mut tx, &character).await.unwrap();
        tx.credit(&mut character, (Currency::Glory, glory), Reason::Sale).await.unwrap();
        tx.commit().await.unwrap();
    }

    /// Alice and Bob have fought a ranked duel, which Alice won.
    pub async fn after_a_duel() -> Self {
        let mut world = Self::in_a_duel().await;
        world.finish().await;
        world.wait(0).await;
        world
    }
}

#[tokio::test]
async fn the_ladder_has_pages_and_a_rank_never_exceeds_the_total() {
    let mut world = World::of_knights().await;
    world
        .ask(ALICE, slash!("classement"))
        .await
        .says("Personne n'a encore")
        .says("pour entrer au classement");
    for user in 100..134 {
        world.give_glory(UserId(user), 50 + user as i64 % 3).await;
    }
    for user in [CHLOE, ALICE, BOB] {
        world.now = world.now.plus_seconds(1);
        world.give_glory(user, 7).await;
    }
    // Equal glory: whoever got there first.
    for (user, rank) in [(CHLOE, 35), (ALICE, 36), (BOB, 37)] {
        world.ask(user, slash!("profil")).await.says(&format!("Rang **{rank}** sur 37"));
        let first = world.ask(user, slash!("classement")).await;
        let own = world.ask(user, first.says("`1` 🌲 **J101** · 52").button("Mon rang")).await;
        let line = own.text().lines().find(|line| line.ends_with("◀️")).unwrap().to_owned();
        assert!(line.starts_with(&format!("`{rank}`")), "{line}");
    }
    let last = world.ask(ADMIN, press(Link::Ladder(u32::MAX))).await;
    last.says("Saison 1 · 4/4");
}

#[tokio::test]
async fn a_season_that_ends_during_downtime_turns_and_pays_once_and_fights_go_on() {
    let mut world = World::after_a_duel().await;
    let announcements = slash!("admin reglages", annonces = ChannelId(30));
    world.ask(ADMIN, announcements).await;
    world.give_glory(ALICE, 1000 - world.character(ALICE).await.wallet.glory).await;
    world.give_glory(CHLOE, 2500).await;
    world.open_duel(challenge(Some(BOB), true)).await;
    let (before, board) = (world.character(ALICE).await.wallet, world.message().body.clone());

    world.now = world.now.plus_seconds(TO_SEASON_END + 15 * 86_400);
    world.pings.clear();
    tokio::join!(world.app.run_jobs(world.now, |_| true), world.app.run_jobs(world.now, |_| true));
    for _ in 0..2 {
        world.restart(60, &Files::built_in()).await;
    }

    assert_eq!(world.pings.len(), 1);
    assert!(
        world.pings[0].0.contains("saison 1 est terminée !\n🥇 **Alice** · 1"),
        "{:?}",
        world.pings
    );
    let alice = world.character(ALICE).await.wallet;
    assert_eq!((alice.glory, alice.gems - before.gems, alice.riozs), (970, 800, 110));
    assert_eq!(world.character(BOB).await.wallet.riozs, 70);
    // She fought no ranked duel: the decay, and no reward.
    let chloe = world.character(CHLOE).await.wallet;
    assert_eq!((chloe.glory, chloe.riozs), (2380, 0));
    world
        .ask(ALICE, slash!("classement"))
        .await
        .says("Saison 2")
        .says("t'a rapporté 800 💎 et 110 Riozs")
        .says("🥇 **Alice** (1 000)");
    world.app.game.db.assert_ledger_adds_up().await;

    assert_eq!(world.message().body, board);
    world.finish().await;
    world.message().says("remporte le duel");
}

#[tokio::test]
async fn a_season_ends_on_saturday_at_midnight_and_an_idle_one_pays_nothing() {
    let mut world = World::after_a_duel().await;
    world.now = world.now.plus_seconds(TO_SEASON_END - 2);
    world.wait(1).await;
    assert_eq!(world.character(BOB).await.wallet.riozs, 0);
    world.wait(1).await;
    assert_eq!(world.character(BOB).await.wallet.riozs, 70);
    world.restart(7 * 86_400, &Files::built_in()).await;
    world.ask(BOB, slash!("classement")).await.says("Saison 3").says("Un duel classé d'ici là");
    assert_eq!(world.character(BOB).await.wallet.riozs, 70);
}

#[test]
fn a_boss_a_day_and_any_league_pay_about_one_full_reset_a_month() {
    let content = crate::content::tests::shipped();
    for league in &content.duels.leagues {
        let month = content.hunts.bosses.daily_riozs * 30 + league.riozs * 30 / 7;
        let resets = f64::from(month) / f64::from(content.tree.resets.full_riozs);
        assert!((0.85..=1.2).contains(&resets), "{resets} in {}", league.id);
    }
}

#[tokio::test]
async fn a_change_of_time_zone_moves_the_end_to_midnight_there_and_makes_no_short_season() {
    let mut world = World::after_a_duel().await;
    world.ask(ADMIN, slash!("admin reglages", fuseau = "Montréal")).await.says("America/Montreal");
    for (seconds, season) in [(TO_SEASON_END + 6 * 3600 - 1, "Saison 1"), (1, "Saison 2")] {
        world.restart(seconds, &Files::built_in()).await;
        world.ask(BOB, slash!("classement")).await.says(season);
    }
    world.ask(ADMIN, slash!("admin reglages", fuseau = "GMT-10")).await.says("10");
    world.restart(86_400, &Files::built_in()).await;
    world.ask(BOB, slash!("classement")).await.says("Saison 2");
}

#[tokio::test]
async fn a_large_server_is_paid_in_slices_and_each_player_once_across_a_restart() {
    let mut world = World::after_a_duel().await;
    for user in 100..350 {
        world.give_glory(UserId(user), 2500).await;
    }
    world.app.game.db.run("UPDATE characters SET season_duels = 1 WHERE user_id >= 100").await;
    world.now = world.now.plus_seconds(TO_SEASON_END);
    let decayed =
        "SELECT COUNT(*) FROM characters WHERE glory = 2380 AND riozs > 0 AND season_duels = 0";
    assert!(world.app.run_jobs(world.now, |_| true).await);
    assert_eq!(world.app.game.db.count(decayed).await, 96);
    world.restart(1, &Files::built_in()).await;
    assert_eq!(world.app.game.db.count(decayed).await, 250);
    assert_eq!(
        world
            .app
            .game
            .db
            .count("SELECT COUNT(DISTINCT riozs) FROM characters WHERE user_id >= 100")
            .await,
        1
    );
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn the_rating_tab_ranks_those_who_have_a_rating_and_a_tie_goes_to_the_first_there() {
    let mut world = World::in_a_duel().await;
    world.ask(CHLOE, press(Link::Ratings(0))).await.says("Ta cote part de 1 500");
    world.forfeit(ALICE).await;
    world.now = world.now.plus_seconds(60);
    world.set_level(ADMIN, 90).await;
    world.act(ADMIN, challenge(Some(CHLOE), false)).await;
    world.press(CHLOE, "Accepter").await;
    world.forfeit(CHLOE).await;
    let glory = world.ask(ADMIN, slash!("classement")).await;
    glory.says("`1` 🌲 **Bob**").says("**2** sur 2");
    let ratings = world.ask(CHLOE, glory.button("Cote")).await;
    ratings.says("`1` **Bob**").says("`3` **Alice**").says("rang 4 sur 4");
}
