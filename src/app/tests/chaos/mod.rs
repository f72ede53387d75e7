//! Mixed requests with all that can go wrong. `ESTOC_CHAOS_STEPS` and `ESTOC_CHAOS_SEED` give a longer or
//! another run. A long one is many servers' lives, each with the next seed, on every core. `RUST_LOG`
//! shows why a request failed.

mod checks;
mod requests;
mod trade;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;

use super::cut_short;
use super::world::*;
use crate::app::{Caller, Reply, Request};
use crate::content::Files;
use crate::engine::{Dice, SeededDice};
use crate::features::account::AccountPress;
use crate::game::Failure;
use crate::ui::{Screen, say};
use crate::units::{Currency, Language, MatchId, Moment, UserId};

const PLAYERS: [UserId; 5] = [ALICE, BOB, CHLOE, ADMIN, ZOE];
/// The kinds of step in which nobody sends anything: a crash, a moderator, time, an outage.
const WITHOUT_A_REQUEST: [usize; 8] = [5, 26, 28, 29, 30, 31, 32, 33];
const STEPS_A_SERVER: u64 = 5000;
const IDLE_DUELS: u64 = 20;
const RACES: u64 = 30;
/// Every way in which a balance moves.
const REASONS: [&str; 14] = [
    "admin",
    "expedition",
    "fight",
    "forge",
    "gift",
    "market",
    "quest",
    "raid",
    "reset",
    "sale",
    "season",
    "shop",
    "tax",
    "tournament",
];

struct Chaos {
    world: World,
    dice: SeededDice,
    /// Private screens, each with its reader.
    private: Vec<(UserId, Screen)>,
    /// For how many more requests someone goes on from the last private screen.
    browsing: usize,
    sent: Vec<(Caller, Request)>,
    /// Replies that Discord has yet to carry out.
    late: Vec<Reply>,
    /// For each turn of a public fight, by its match and version: for how many seconds in a row it has
    /// really been playable, and its longest such run.
    playable: BTreeMap<(i64, i64), [u32; 2]>,
    /// When Zoé last deleted her data, and with it her side of her sales.
    erased_at: Moment,
}

/// What goes wrong for a while.
#[derive(Clone, Copy, PartialEq)]
enum Outage {
    SilentGateway,
    ServerUnavailable,
    FullDisk,
    Freeze,
}

impl Chaos {
    fn new(world: World, seed: u64) -> Self {
        Self {
            world,
            dice: SeededDice::new(seed),
            private: Vec::new(),
            browsing: 0,
            sent: Vec::new(),
            late: Vec::new(),
            playable: BTreeMap::new(),
            erased_at: Moment(0),
        }
    }

    fn one_of<T: Clone>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.dice.pick(all.len())).cloned()
    }

    async fn crash(&mut self) {
        self.world.crash(self.dice.draw_seed()).await;
        self.late.clear();
    }

    /// Moves the time on, and keeps its own count of what players could do meanwhile.
    async fn count_a_second(&mut self, outage: Option<Outage>) {
        let running = "SELECT id, version FROM fights WHERE ending IS NULL AND stage = 'running'";
        for turn in self.world.app.game.db.pairs(running).await {
            let is_playable =
                outage.is_none() && self.world.shows(MatchId(turn.0 as u64), turn.1 as u32);
            let [run, longest] = self.playable.entry(turn).or_default();
            *run = if is_playable { *run + 1 } else { 0 };
            *longest = (*run).max(*longest);
        }
        self.world.now = self.world.now.plus_seconds(1);
    }

    async fn pass(&mut self, seconds: usize, outage: Option<Outage>) {
        for _ in 0..seconds {
            self.count_a_second(outage).await;
            if outage != Some(Outage::Freeze) {
                self.world.wait(0).await;
            }
        }
    }

    /// The second before it is an ordinary one. A turn that outlives the crash must start over.
    async fn crash_in_a_tick(&mut self, waits: usize) {
        self.count_a_second(None).await;
        cut_short(waits, self.world.wait(0)).await;
        self.crash().await;
        self.playable.values_mut().for_each(|[run, _]| *run = 0);
    }

    async fn outage(&mut self, outage: Outage) {
        match outage {
            Outage::SilentGateway => self.world.gateway.is_silent = true,
            Outage::ServerUnavailable => self.world.gateway.up_since = None,
            Outage::FullDisk => self.world.app.game.db.refuse_writes(true).await,
            Outage::Freeze => {}
        }
        let seconds = 3 + self.dice.pick(50);
        self.pass(seconds, Some(outage)).await;
        match outage {
            Outage::SilentGateway | Outage::ServerUnavailable => {
                self.world.gateway = Gateway::up(self.world.now)
            }
            Outage::FullDisk => self.world.app.game.db.refuse_writes(false).await,
            Outage::Freeze => {}
        }
    }

    /// A moderator is at work on a message with buttons, or on its channel.
    async fn moderate(&mut self) {
        let live = self.world.messages.iter().rev().filter(|(_, it)| !it.rows.is_empty()).take(2);
        let live: Vec<_> = live.map(|(id, _)| *id).collect();
        let Some(message) = self.one_of(&live) else { return };
        match self.dice.pick(5) {
            0 | 1 => drop(self.world.messages.remove(&message)),
            2 | 3 => self.world.remove_embed(message),
            _ => self.world.app.channel_deleted(SERVER, self.world.channel, self.world.now).await,
        }
    }

    async fn take(&mut self, user: UserId, reply: Reply) {
        if self.dice.roll(0.1) {
            return self.late.push(reply);
        }
        if let Some(screen) = self.world.carry_out(reply).await {
            assert_ne!(
                screen.body,
                say!(self.world.app.game.locales.speak(Language::French), "trouble")
            );
            self.private.extend((!screen.rows.is_empty()).then_some((user, screen)));
        }
    }

    /// A crash may cut it short. It is then done whole, or not at all.
    async fn erase_zoe(&mut self) {
        self.assert_gems_are_conserved().await;
        let (who, now) = (self.world.caller(ZOE), self.world.now);
        let deletion = self.world.app.handle(&who, press(AccountPress::Delete(false, now)), now);
        cut_short(self.dice.pick(1500), deletion).await;
        self.crash().await;
        self.pass(1, None).await;
        self.erased_at = self.world.now;
        self.pass(1, None).await;
        self.world.app.game.db.assert_ledger_adds_up().await;
    }

    /// Admins have been at the settings and the characters.
    async fn restore_order(&mut self) {
        self.world.ask(ADMIN, slash!("admin reglages", effacer = 0, marche = true)).await;
        self.world.ask(ADMIN, slash!("admin reintegrer", utilisateur = ZOE)).await;
        for user in PLAYERS {
            self.world.set_level(user, 20).await;
            self.world.grant(user, Currency::Gems, 5000).await;
            self.world.grant(user, Currency::Riozs, 5000).await;
        }
    }

    /// Discord is well again, and nobody presses anything.
    async fn wind_down(&mut self) {
        (self.world.callbacks_fail, self.world.channel_fails) = (false, None);
        let waiting =
            "SELECT COUNT(*) + (SELECT COUNT(*) FROM outbox) + (SELECT COUNT(due_at) FROM posts)
                       FROM fights WHERE wake_at IS NOT NULL";
        for _ in 0..2000 {
            self.pass(5, None).await;
            if self.world.app.game.db.count(waiting).await == 0
                && !self.world.is_in_a_tournament().await
            {
                return;
            }
        }
        panic!("the server never came to rest");
    }

    /// Busy players seldom let a turn run out, so these leave their duel to the faults alone.
    async fn idle_duel(&mut self) {
        (self.world.callbacks_fail, self.world.channel_fails) = (false, None);
        self.world.messages.clear();
        self.world.open_duel(challenge(Some(BOB), true)).await;
        while self.world.in_fight(BOB).await {
            let fault = WITHOUT_A_REQUEST[self.dice.pick(WITHOUT_A_REQUEST.len())];
            self.step(fault).await;
        }
        self.wind_down().await;
    }

    /// `kind` is under 100.
    async fn step(&mut self, kind: usize) {
        self.world.callbacks_fail = self.dice.roll(0.1);
        let failure = [Failure::Passing, Failure::Forbidden][self.dice.pick(2)];
        self.world.channel_fails = self.dice.roll(0.15).then_some(failure);
        let (who, request) = self.request().await;
        let (now, waits) = (self.world.now, self.dice.pick(40));
        let user = who.person.id;
        match kind {
            0..=3 => {
                cut_short(waits, self.world.app.handle(&who, request.clone(), now)).await;
                self.sent.push((who, request));
                self.crash().await;
            }
            4 => {
                let reply = self.world.app.handle(&who, request, now).await;
                cut_short(waits / 4, self.world.carry_out(reply)).await;
                self.crash().await;
            }
            5 => {
                self.pass(10, None).await;
                self.crash_in_a_tick(waits).await;
            }
            6..=10 if let Some((who, request)) = self.sent.last().cloned() => {
                let reply = self.world.app.handle(&who, request, now).await;
                self.take(who.person.id, reply).await;
            }
            11..=17 => {
                let (rival, other) = self.request().await;
                let replies = tokio::join!(
                    self.world.app.handle(&who, request, now),
                    self.world.app.handle(&rival, other, now)
                );
                self.take(rival.person.id, replies.1).await;
                self.take(user, replies.0).await;
            }
            18..=25 if !self.late.is_empty() => {
                let reply = self.late.swap_remove(self.dice.pick(self.late.len()));
                self.world.carry_out(reply).await;
            }
            26 | 27 => self.moderate().await,
            28..=31 => {
                let seconds = self.dice.pick(60);
                self.pass(seconds, None).await
            }
            32..=34 => {
                use Outage::*;
                let outage =
                    [SilentGateway, ServerUnavailable, FullDisk, Freeze][self.dice.pick(4)];
                self.outage(outage).await
            }
            35 if self.dice.roll(0.3) => {
                self.world.now = now.plus_seconds(3 + self.dice.pick(4 * 86_400) as i64)
            }
            36 if self.dice.roll(0.1) => self.erase_zoe().await,
            _ => {
                let reply = self.world.app.handle(&who, request.clone(), now).await;
                self.sent.push((who, request));
                self.take(user, reply).await;
            }
        }
    }
}

/// Returns what happened on it, counted by kind.
async fn one_server(steps: u64, seed: u64) -> Vec<(&'static str, u64)> {
    let mut world = World::new().await;
    // Every fight is kept, so that the ledger can be checked against them all.
    let files = Files::built_in().edited("duels.yml", "paid_per_pair: 3", "paid_per_pair: 99");
    let files = files.edited(
        "seasons.yml",
        "duels: 30, other_fights: 7",
        "duels: 3650, other_fights: 3650",
    );
    world.restart(0, &files).await;
    let mut chaos = Chaos::new(world, seed);
    chaos.restore_order().await;
    for _ in 0..steps {
        let kind = chaos.dice.pick(100);
        chaos.step(kind).await;
    }
    (chaos.world.callbacks_fail, chaos.world.channel_fails) = (false, None);
    chaos.world.hold_no_more_tournaments().await;
    chaos.wind_down().await;
    chaos.world.hold_no_more_tournaments().await;
    // Nobody is wounded any longer.
    chaos.world.skip(3600).await;
    chaos.restore_order().await;
    for _ in 0..IDLE_DUELS {
        chaos.idle_duel().await;
    }

    chaos.world.skip(49 * 3600).await;
    let mut sales = 0;
    for _ in 0..RACES {
        sales += u64::from(chaos.race_for_an_offer().await);
    }
    chaos.wind_down().await;
    chaos.assert_gems_are_conserved().await;
    chaos.assert_nothing_is_stuck_lost_or_paid_twice().await;

    let db = &chaos.world.app.game.db;
    let mut counts = vec![
        ("settled", db.count("SELECT COUNT(*) FROM fights WHERE stage = 'settled'").await as u64),
        ("forfeited", chaos.assert_forfeits_were_fair().await),
        ("races won", sales),
    ];
    for reason in REASONS {
        let rows = format!("SELECT COUNT(*) FROM ledger WHERE reason LIKE '{reason}%'");
        counts.push((reason, db.count(rows.leak()).await as u64));
    }
    db.close().await;
    counts
}

#[test]
fn nobody_is_stuck_or_loses_an_unplayable_turn_and_each_fight_is_paid_once() {
    let setting =
        |name, default: u64| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (steps, seed) = (setting("ESTOC_CHAOS_STEPS", 1500), setting("ESTOC_CHAOS_SEED", 1));
    if std::env::var("RUST_LOG").is_ok() {
        tracing_subscriber::fmt::init();
    }
    let servers = steps.div_ceil(STEPS_A_SERVER);
    let run = |number: u64| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let life = Box::pin(one_server(
            STEPS_A_SERVER.min(steps - number * STEPS_A_SERVER),
            seed + number,
        ));
        let counts = catch_unwind(AssertUnwindSafe(|| runtime.block_on(life)));
        counts.inspect_err(|_| println!("that was seed {}", seed + number)).ok()
    };
    let outcomes: Vec<_> = (0..servers).into_par_iter().map(run).collect();
    let mut total = BTreeMap::<_, u64>::new();
    for (name, count) in outcomes.iter().flatten().flatten() {
        *total.entry(*name).or_default() += count;
    }
    println!("{steps} steps on {servers} servers: {total:?}");
    assert!(outcomes.iter().all(Option::is_some));

    // The run proves nothing of what never happened in it.
    assert!(total["settled"] > steps / 100 && total["forfeited"] > servers * IDLE_DUELS / 2);
    assert!((servers * RACES / 6..servers * RACES).contains(&total["races won"]));
    assert!(servers < 20 || REASONS.iter().all(|it| total[it] > 0));
}

#[tokio::test]
async fn a_forfeit_just_before_a_crash_is_judged_on_its_whole_turn() {
    let mut chaos = Chaos::new(World::new().await, 1);
    chaos.restore_order().await;
    chaos.world.open_duel(challenge(Some(BOB), true)).await;
    chaos.pass(44, None).await;
    assert!(chaos.world.in_fight(BOB).await);
    chaos.crash_in_a_tick(usize::MAX).await;
    assert_eq!(chaos.assert_forfeits_were_fair().await, 1);
}
