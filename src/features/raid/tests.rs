//! `/raid`: its week, its attempts, its pay and its public message.

use futures::future::join_all;

use super::store::{self, Raid, RaidOutcome};
use crate::app::tests::world::*;
use crate::content::Files;
use crate::db::posts::PAUSE_SECONDS;
use crate::game::Failure;
use crate::matches::store::{self as fights, By};
use crate::matches::{Ending, MatchPress, Stage};
use crate::ui::{Link, Screen};
use crate::units::{ChannelId, UserId};

const HOUR: i64 = 3600;
/// From the world's Wednesday noon.
const TO_FRIDAY_EVENING: i64 = 54 * HOUR;
const WEEKEND: i64 = 54 * HOUR;
const NEWS: ChannelId = ChannelId(30);

fn sized(points: u32) -> Files {
    Files::built_in().edited(
        "raid.yml",
        "points_per_player: ",
        &format!("points_per_player: {points} #"),
    )
}

impl World {
    /// Alice and Bob have played this week, and it is Friday evening.
    async fn at_a_raid(files: &Files) -> Self {
        let mut world = Self::after_a_duel().await;
        world.ask(ADMIN, slash!("admin reglages", annonces = NEWS)).await;
        world.restart(TO_FRIDAY_EVENING, files).await;
        world.pings.clear();
        world
    }

    pub async fn raid(&self) -> Option<Raid> {
        store::find(&mut self.app.game.db.read(SERVER).await.unwrap()).await.unwrap()
    }

    pub async fn attack(&mut self, user: UserId) -> Screen {
        let mut screen = self.ask(user, press(Link::RaidAttack)).await;
        while self.in_fight(user).await {
            screen.assert_fits_a_phone();
            let is_green = screen.all_buttons().any(|it| it.style == crate::ui::Look::Go);
            screen = self
                .ask(user, if is_green { screen.green_button() } else { screen.button("Auto") })
                .await;
        }
        screen
    }

    fn raid_post(&self) -> &Screen {
        &self.posts.values().next_back().expect("a post").1
    }

    async fn raid_pay(&self) -> Vec<(i64, i64)> {
        let sql = "SELECT user_id, amount FROM ledger WHERE reason LIKE 'raid:%' ORDER BY user_id, amount";
        self.app.game.db.pairs(sql).await
    }
}

#[tokio::test]
async fn it_opens_on_friday_evening_sized_by_those_who_played_and_each_has_three_attempts_a_day() {
    let mut world = World::after_a_duel().await;
    world.ask(ALICE, slash!("raid")).await.says("Prochain raid");
    world.ask(ALICE, press(Link::RaidAttack)).await.says("Aucun raid n'est en cours");
    world.restart(TO_FRIDAY_EVENING - 10, &sized(5000)).await;
    assert_eq!(world.raid().await, None);
    world.wait(10).await;
    assert_eq!(world.raid().await.map(|it| (it.players, it.energy)), Some((2, 5000)));
    assert!(world.posts.is_empty(), "without an announcement channel, the first attempt posts it");

    world.ask(ZOE, press(Link::RaidAttack)).await.says("s'ouvre au niveau 8");
    world.ask(ALICE, press(Link::RaidAttack)).await.says("Manche 1/8");
    world.ask(ADMIN, slash!("admin liberer", utilisateur = ALICE)).await;
    world.ask(ALICE, slash!("raid")).await.says("3 assauts").button("Attaquer");
    let before = world.character(ALICE).await;
    world.attack(ALICE).await.says("pour le serveur").button("Attaquer");
    assert!(world.character(ALICE).await.experience > before.experience);
    assert_eq!(world.posts.values().map(|it| it.0).collect::<Vec<_>>(), [world.channel]);
    world.attack(ALICE).await;
    assert!(world.attack(ALICE).await.presses().iter().all(|it| it.0 != "Attaquer"));
    world.ask(ALICE, press(Link::RaidAttack)).await.says("tous tes assauts du jour");
    assert_eq!(world.character(ALICE).await.hunting.wounded_until, None);
    world.now = world.now.plus_seconds(6 * HOUR);
    world.ask(ALICE, slash!("jouer")).await.says("restants · 3 assauts");
}

#[tokio::test]
async fn its_fall_pays_all_who_took_part_once_even_those_who_end_later_and_the_next_is_stronger() {
    let files = sized(20);
    let mut world = World::at_a_raid(&files).await;
    world.raid_post().says("100 %").button("Attaquer");
    let first = world.raid().await.unwrap();
    world.ask(BOB, press(Link::RaidAttack)).await;
    world.attack(ALICE).await.says("Le boss du serveur est tombé");
    world.wait(PAUSE_SECONDS).await;
    world.ask(CHLOE, press(Link::RaidAttack)).await.says("Aucun raid");
    world.attack(BOB).await;
    world.restart(PAUSE_SECONDS, &files).await;
    assert_eq!(world.raid_pay().await, [(1, 60), (1, 200), (2, 60), (2, 200)]);
    world.raid_post().says("Victoire").says("2 personnes").says("**Alice**");
    assert_eq!(world.pings.iter().filter(|it| it.0.contains("tombe sous les coups")).count(), 1);
    world.ask(BOB, slash!("jouer")).await.says("Raid gagné : 200 💎 et 60 Riozs");
    assert_eq!(world.collection(BOB).await.tallies["dix_raids"], 1);

    world.restart(7 * 24 * HOUR - 2 * PAUSE_SECONDS, &files).await;
    let next = world.raid().await.unwrap();
    assert!(next.boss != first.boss && next.vigour == 1.05 && world.posts.len() == 2);
    assert_eq!(world.raid_pay().await.len(), 4);
}

#[tokio::test]
async fn one_that_escapes_during_an_outage_pays_less_before_the_next_opens() {
    let files = sized(50_000);
    let mut world = World::at_a_raid(&files).await;
    world.attack(ALICE).await;
    world.restart(WEEKEND - 1, &files).await;
    world.ask(BOB, press(Link::RaidAttack)).await;
    world.wait(PAUSE_SECONDS + 1).await;
    world.raid_post().says("derniers assauts");
    world.ask(CHLOE, press(Link::RaidAttack)).await.says("Aucun raid");
    world.attack(BOB).await.says("restants");
    world.restart(13 * 24 * HOUR, &files).await;
    assert_eq!(world.raid_pay().await, [(1, 20), (1, 80), (2, 20), (2, 80)]);
    let next = world.raid().await.unwrap();
    assert_eq!((next.outcome, next.vigour, next.players), (None, 0.864, 0));
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn an_attempt_plays_the_phase_of_the_servers_boss() {
    let mut world = World::at_a_raid(&sized(50_000)).await;
    let mut tx = world.app.game.write(SERVER, world.now).await.unwrap();
    let raid = store::find(&mut tx).await.unwrap().unwrap();
    store::save(&mut tx, &Raid { dealt: 25_000, ..raid }).await.unwrap();
    tx.commit().await.unwrap();
    let mut board = world.ask(ALICE, press(Link::RaidAttack)).await;
    while world.in_fight(ALICE).await {
        board = world.ask(ALICE, board.says("phase 2/3").button("Auto")).await;
    }
}

#[tokio::test]
async fn a_deleted_message_comes_back_and_a_refused_one_costs_one_call_an_hour() {
    let files = sized(50_000).edited("raid.yml", "attempts: 3", "attempts: 9");
    let mut world = World::at_a_raid(&files).await;
    world.posts.clear();
    world.attack(ALICE).await;
    world.wait(2 * PAUSE_SECONDS).await;
    world.raid_post().says("**Alice**");

    (world.channel_fails, world.post_calls) = (Some(Failure::Forbidden), Vec::new());
    for _ in 0..3 {
        world.attack(BOB).await;
        world.wait(2 * PAUSE_SECONDS).await;
    }
    assert_eq!(world.post_calls.len(), 1);
    world.channel_fails = None;
    world.restart(HOUR, &files).await;
    world.raid_post().says("**Bob**");
}

#[tokio::test]
async fn switched_off_it_says_nothing_and_takes_no_attempt() {
    let mut world = World::after_a_duel().await;
    world.ask(ADMIN, slash!("admin reglages", annonces = NEWS, raid = false)).await;
    world.restart(TO_FRIDAY_EVENING, &Files::built_in()).await;
    world.ask(ALICE, press(Link::RaidAttack)).await.says("les admins ont fermé");
    assert!(
        world.posts.is_empty() && !world.ask(ALICE, slash!("jouer")).await.text().contains("Raid")
    );
    world.ask(ADMIN, slash!("admin reglages", raid = true)).await;
    world.attack(ALICE).await.says("pour le serveur");
}

#[tokio::test]
async fn two_hundred_attempts_that_end_at_once_lose_no_point_and_edit_the_message_at_its_pace() {
    // Two rounds, so that one press of Auto plays a whole attempt. It falls halfway.
    let files = sized(4000).edited("raid.yml", "rounds: 8", "rounds: 2");
    let mut world = World::at_a_raid(&files).await;
    world.ask(ADMIN, slash!("admin reglages", niveau_depart = 20)).await;
    let mut last_presses = Vec::new();
    for user in (100..300).map(UserId) {
        let board = world.ask(user, press(Link::RaidAttack)).await;
        last_presses.push((world.caller(user), board.button("Auto")));
    }
    let (app, now) = (&world.app, world.now);
    // Each is delivered twice.
    let twice = last_presses.iter().chain(&last_presses);
    join_all(twice.map(|(who, it)| app.handle(who, it.clone(), now))).await;
    world.wait(3 * PAUSE_SECONDS).await;

    let mut scored = 0;
    for (_, request) in last_presses {
        let crate::app::Request::Press(id) = request else { panic!() };
        let Some(MatchPress::HuntAuto(id, ..)) = id.decode() else { panic!() };
        let session = &mut world.app.game.db.read(SERVER).await.unwrap();
        let ended = fights::load(&world.app.game, session, By::Id(id)).await.unwrap().unwrap();
        let Stage::Ended(Ending::Raided(end)) = ended.stage else { panic!("{:?}", ended.stage) };
        scored += u64::from(end.points);
    }
    let raid = world.raid().await.unwrap();
    assert_eq!((raid.dealt, raid.raiders, raid.outcome), (scored, 200, Some(RaidOutcome::Fallen)));
    assert_eq!(
        world.app.game.db.count("SELECT CAST(SUM(points) AS BIGINT) FROM raiders").await,
        scored as i64
    );
    let paid: Vec<_> = (100..300).flat_map(|user| [(user, 60), (user, 200)]).collect();
    assert_eq!(world.raid_pay().await, paid);
    world.raid_post().says("200 personnes");
    assert!(world.post_calls.is_sorted_by(|a, b| a.plus_seconds(PAUSE_SECONDS) <= *b));
    assert_eq!(world.post_calls.len(), 2);
}

#[tokio::test]
async fn a_large_server_is_counted_in_slices() {
    let mut world = World::after_a_duel().await;
    for user in (100..450).map(UserId) {
        world.give_glory(user, 1).await;
    }
    world.set_level(ZOE, 20).await;
    world.spar(ZOE, slash!("entrainement", force = 0)).await;
    world.restart(TO_FRIDAY_EVENING, &Files::built_in()).await;
    assert_eq!(world.raid().await.unwrap().players, 3);
}

#[tokio::test]
async fn walking_away_earns_nothing_and_deleting_ones_data_renews_no_attempt() {
    let files = sized(50_000);
    let mut world = World::at_a_raid(&files).await;
    world.ask(ADMIN, slash!("admin reglages", niveau_depart = 20)).await;
    world.ask(BOB, press(Link::RaidAttack)).await;
    world.skip(900).await;
    world.ask(BOB, slash!("raid")).await.says("2 assauts");
    for _ in 0..3 {
        world.attack(ZOE).await;
    }
    world.wait(PAUSE_SECONDS).await;
    world.raid_post().says("1 personne").says("Zoé");
    world.forget(ZOE).await;
    world.wait(PAUSE_SECONDS).await;
    assert!(!world.raid_post().text().contains("Zoé"));
    world.ask(ZOE, press(Link::RaidAttack)).await.says("tous tes assauts du jour");
    world.restart(WEEKEND + HOUR, &files).await;
    assert_eq!(world.raid_pay().await, []);
}

#[tokio::test]
async fn raids_come_back_with_a_bot_that_was_away_when_one_was_due() {
    let (mut world, files) = (World::after_a_duel().await, Files::built_in());
    world.app.set_present(SERVER, false, world.now).await;
    world.restart(7 * 24 * HOUR, &files).await;
    world.app.set_present(SERVER, true, world.now).await;
    world.restart(TO_FRIDAY_EVENING, &files).await;
    world.attack(BOB).await.says("points");
}
