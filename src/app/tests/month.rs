//! A month of regular players, with crashes, outages across midnight, and the change to summer time on a
//! raid's last day. `ESTOC_MONTH_PLAYERS` gives a larger server.

use std::collections::{BTreeMap, BTreeSet};

use super::cut_short;
use super::world::*;
use crate::balance::pace::{Pace, RegularPlayer};
use crate::content::Files;
use crate::engine::{Dice, SeededDice};
use crate::features::expedition::ExpeditionPress;
use crate::features::raid::store::RaidOutcome;
use crate::game::{Call, Caller};
use crate::matches::store::{self, By};
use crate::player::Character;
use crate::units::{ChannelId, Currency, Language, Level, Moment, UserId};
use crate::world::time::calendar::{DEFAULT_ZONE, Day, week_number};

const HOUR: i64 = 3600;
/// From Sunday 1 March. The bot is away from 22:00 on these days, for six hours: a Tuesday, a Saturday,
/// and two of the Sundays on which a raid ends. Clocks change on the last.
const OUTAGES: [usize; 4] = [2, 13, 14, 28];
const LEVELS: [u16; 10] = [12, 70, 3, 35, 8, 50, 25, 80, 18, 60];

struct Month {
    world: World,
    dice: SeededDice,
    pace: Pace,
    crashes: u32,
    /// The ledger rows that must exist: whose, and why.
    owed: BTreeSet<(UserId, String)>,
    outcomes: BTreeMap<i32, RaidOutcome>,
}

fn call<'a>(world: &'a World, caller: &'a Caller) -> Call<'a> {
    let game = &world.app.game;
    Call { game, caller, tr: game.locales.speak(Language::French), now: world.now }
}

impl Month {
    async fn crash(&mut self) {
        self.world.crash(self.dice.draw_seed()).await;
        self.crashes += 1;
    }

    /// The first go at the jobs may be cut short.
    async fn pass_to(&mut self, time: Moment) {
        self.world.now = self.world.now.max(time);
        let waits = if self.dice.roll(0.3) { self.dice.pick(60) } else { usize::MAX };
        if cut_short(waits, self.world.app.run_jobs(self.world.now, |_| true)).await.is_none() {
            self.crash().await;
        }
        self.world.wait(0).await;
        self.outcomes.extend(self.world.raid().await.and_then(|it| Some((it.number, it.outcome?))));
    }

    /// Their quests, then the raid. False if a crash ended it.
    async fn session(&mut self, user: UserId, waits: usize) -> bool {
        let caller = Caller { request: None, ..self.world.caller(user) };
        let call = call(&self.world, &caller);
        let mut player = RegularPlayer::new(call, &mut self.pace);
        let play = async {
            player.do_quests(call.now.plus_seconds(2 * HOUR)).await?;
            player.raid().await?;
            player.tidy(&[call.game.content.training.first_weapon]).await
        };
        let played = cut_short(waits, Box::pin(play)).await.map(Result::unwrap);
        self.world.now = player.call.now;
        played.is_some()
    }

    async fn visit(&mut self, user: UserId) {
        let waits = if self.dice.roll(0.2) { self.dice.pick(1500) } else { usize::MAX };
        if !self.session(user, waits).await {
            self.crash().await;
            self.note_what_is_owed(user).await;
            self.finish_and_go_home(user).await;
            self.session(user, usize::MAX).await;
        }
        self.note_what_is_owed(user).await;
    }

    async fn finish_and_go_home(&mut self, user: UserId) {
        let caller = Caller { request: None, ..self.world.caller(user) };
        let call = call(&self.world, &caller);
        if let Some(left) = store::read(call, By::Player(user)).await.unwrap() {
            RegularPlayer::new(call, &mut self.pace).fight(left).await.unwrap();
        }
        for depth in 1..15 {
            self.world.send(user, press(ExpeditionPress::GoHome(depth))).await;
        }
    }

    async fn note_what_is_owed(&mut self, user: UserId) {
        let log = self.world.quest_log(user).await;
        let daily = log.daily.iter().enumerate().filter(|it| it.1.is_paid);
        let daily = daily.map(|(place, _)| format!("quest:{}:{place}", log.today()));
        let weekly = log.weekly.as_ref().filter(|it| it.is_paid);
        let weekly = weekly.map(|_| format!("quest:week:{}", week_number(log.today())));
        self.owed.extend(daily.chain(weekly).map(|reason| (user, reason)));
        let raiders = self
            .world
            .app
            .game
            .db
            .pairs("SELECT user_id, raid FROM raiders WHERE points > 0")
            .await;
        self.owed.extend(
            raiders.into_iter().map(|(id, raid)| (UserId(id as u64), format!("raid:{raid}"))),
        );
    }
}

#[tokio::test]
async fn every_reward_of_a_month_is_paid_once_and_every_quest_that_is_drawn_can_be_done() {
    let count: u64 = std::env::var("ESTOC_MONTH_PLAYERS").map_or(3, |it| it.parse().unwrap());
    let (mut world, players) = (World::new().await, Vec::from_iter((100..100 + count).map(UserId)));
    world.now = "2026-02-28T23:00:00Z".parse::<jiff::Timestamp>().unwrap().into();
    // It then counts every quest of the month.
    world.restart(0, &Files::built_in().edited("achievements/quetes.yml", "100", "9999")).await;
    world.ask(ADMIN, slash!("admin reglages", annonces = ChannelId(30))).await;
    let content = world.app.game.content.clone();
    for (at, user) in players.iter().copied().enumerate() {
        let (class, level) = (content.class_list()[at % 7], Level(LEVELS[at % LEVELS.len()]));
        let built = Character::recommended(&content, class, content.training.first_weapon, level);
        world.grant(user, Currency::Gems, 300).await;
        world.edit(user, |it| *it = Character { user, name: it.name.clone(), ..built }).await;
    }
    let (dice, pace) = (SeededDice::new(1), Pace::default());
    let mut month =
        Month { world, dice, pace, crashes: 0, owed: BTreeSet::new(), outcomes: BTreeMap::new() };

    let mut day = Day::around(month.world.now, DEFAULT_ZONE);
    for number in 0..31 {
        let mut present: Vec<_> =
            players.iter().copied().filter(|_| month.dice.roll(0.6)).collect();
        present.sort_by_cached_key(|_| month.dice.pick(1000));
        // The last one starts five minutes before midnight, or before the outage.
        let is_cut = OUTAGES.contains(&number);
        let last = day.end.plus_seconds(if is_cut { -2 * HOUR - 300 } else { -300 });
        for (left, user) in (0..present.len() as i64).rev().zip(present) {
            month.pass_to(last.plus_seconds(-left * HOUR / 2)).await;
            month.visit(user).await;
        }
        if is_cut {
            month.crash().await;
            month.pass_to(day.end.plus_seconds(4 * HOUR)).await;
        }
        month.pass_to(day.end.plus_seconds(HOUR)).await;
        day = Day::around(day.end, DEFAULT_ZONE);
    }

    let Month { world, mut pace, owed, outcomes, crashes, .. } = month;
    let (db, mut paid) = (&world.app.game.db, BTreeMap::<_, Vec<_>>::new());
    for (user, reason, amount) in db.rewards().await {
        paid.entry((user, reason)).or_default().push(amount);
    }
    assert_eq!(owed.iter().find(|it| !paid.contains_key(it)), None);
    for (key @ (_, reason), amounts) in &paid {
        match reason.strip_prefix("raid:").map(|it| outcomes[&it.parse().unwrap()].pay(&content)) {
            Some(pay) => {
                assert!(owed.contains(key) && *amounts == [pay.gems, pay.riozs].map(i64::from))
            }
            None => assert_eq!(amounts.len(), 1, "{key:?}"),
        }
    }
    for user in players {
        let rows = paid.keys().filter(|it| it.0 == user && it.1.starts_with("quest:")).count();
        assert_eq!(world.collection(user).await.tallies["quetes"], rows as u32);
    }
    db.assert_ledger_adds_up().await;
    assert_eq!((pace.quests_unfinished, outcomes.len()), (0, 5));
    pace.quest_seconds.sort_unstable();
    let minutes =
        |tenths| pace.quest_seconds[(pace.quest_seconds.len() - 1) * tenths / 10] as f64 / 60.0;
    assert!(minutes(5) <= 15.0);
    let undone: Vec<_> =
        content.quests.keys().filter(|it| !pace.quests_done.contains_key(*it)).collect();
    assert!(count < 30 || undone.is_empty(), "{undone:?}");
    println!(
        "{count} players, {crashes} crashes, {} rewards; a day's quests: median {:.1} minutes, ninth decile {:.1}, longest {:.1}; {} never done; raids: {:?}",
        paid.len(),
        minutes(5),
        minutes(9),
        minutes(10),
        undone.len(),
        outcomes.values()
    );
}
