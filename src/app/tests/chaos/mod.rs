//! Mixed requests with all that can go wrong. `ESTOC_CHAOS_STEPS` and `ESTOC_CHAOS_SEED` give a longer or another run.

mod trade;

use std::collections::BTreeMap;

use super::cut_short;
use super::world::*;
use crate::app::{Caller, Reply, Request};
use crate::content::Files;
use crate::engine::{Dice, SeededDice};
use crate::features::account::AccountPress;
use crate::game::Failure;
use crate::ui::{Link, Screen, say};
use crate::units::{ChannelId, Language, MatchId, UserId};

const PLAYERS: [UserId; 5] = [ALICE, BOB, CHLOE, ADMIN, ZOE];
/// The kinds of step in which nobody sends anything: a crash, a moderator, time, an outage.
const WITHOUT_A_REQUEST: [usize; 8] = [5, 26, 28, 29, 30, 31, 32, 33];

struct Chaos {
    world: World,
    dice: SeededDice,
    /// Private screens, each with its reader.
    private: Vec<(UserId, Screen)>,
    sent: Vec<(Caller, Request)>,
    /// Replies that Discord has yet to carry out.
    late: Vec<Reply>,
    /// For each turn of a public fight, by its match and version: for how many seconds in a row it has
    /// really been playable, and its longest such run.
    playable: BTreeMap<(i64, i64), [u32; 2]>,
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
    fn one_of<T: Clone>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.dice.pick(all.len())).cloned()
    }

    fn command(&mut self, other: UserId) -> Request {
        let [friendly, levelled, on_field] = [0.3, 0.1, 0.2].map(|odds| self.dice.roll(odds));
        match self.dice.pick(27) {
            0..=5 => {
                let Request::Command(input) =
                    challenge(self.dice.roll(0.5).then_some(other), friendly)
                else {
                    unreachable!()
                };
                Request::Command(
                    input.with("egalise", levelled.into()).with("terrain", on_field.into()),
                )
            }
            6..=7 => slash!("chasse", groupe = friendly),
            14 => slash!("chasse", zone = "crypte", groupe = friendly),
            15..=16 => slash!("expedition"),
            17 => slash!("quetes"),
            18 => slash!("succes"),
            19..=20 => press(Link::RaidAttack),
            21.. => self.trade_command(other),
            8 => slash!("arene"),
            9 => slash!("inventaire"),
            10 => slash!("jouer"),
            11 => slash!("admin liberer", utilisateur = other),
            12 => slash!("admin niveau", utilisateur = other, niveau = 20),
            _ => slash!(
                "admin gemmes",
                utilisateur = other,
                montant = 900 - self.dice.pick(1200) as i64
            ),
        }
    }

    /// Mostly a press on a recent screen, by someone who may have a reason to.
    fn request(&mut self) -> (Caller, Request) {
        let [user, other] = [0; 2].map(|_| PLAYERS[self.dice.pick(PLAYERS.len())]);
        let public = self.world.messages.values().rev().filter(|it| !it.rows.is_empty()).take(3);
        let reader = |screen: &Screen| {
            PLAYERS
                .into_iter()
                .find(|it| screen.body.contains(&format!("À toi, **{}**", person(*it).name)))
        };
        let public = public.map(|screen| (reader(screen).unwrap_or(user), screen.clone()));
        let screens: Vec<_> = public.chain(self.private.iter().rev().take(2).cloned()).collect();
        let press = self.one_of(&screens).and_then(|(reader, screen)| {
            let mut presses: Vec<_> =
                screen.presses().into_iter().map(|(_, press)| press).collect();
            // Pictures are slow, and change nothing.
            presses.retain(|it| {
                !matches!(
                    it.decode(),
                    Some(Link::Replay(_) | Link::Replays | Link::Tree | Link::ShowFight(_))
                )
            });
            // The checks at the end read every player's rows.
            presses.retain(|it| !matches!(it.decode(), Some(AccountPress::Delete(..))));
            Some((
                if self.dice.roll(0.9) { reader } else { other },
                Request::Press(self.one_of(&presses)?),
            ))
        });
        let (user, request) =
            press.filter(|_| self.dice.roll(0.75)).unwrap_or_else(|| (user, self.command(other)));
        self.world.channel = ChannelId(20 + self.dice.pick(2) as u64);
        (self.world.presser(user, &request), request)
    }

    async fn crash(&mut self) {
        self.world.crash(self.dice.draw_seed()).await;
        self.late.clear();
    }

    /// Lets seconds pass, and keeps its own count of what players could do in each.
    async fn pass(&mut self, seconds: usize, outage: Option<Outage>) {
        let running = "SELECT id, version FROM fights WHERE stage = 'running'";
        for _ in 0..seconds {
            for turn in self.world.app.game.db.pairs(running).await {
                let is_playable =
                    outage.is_none() && self.world.shows(MatchId(turn.0 as u64), turn.1 as u32);
                let [run, longest] = self.playable.entry(turn).or_default();
                *run = if is_playable { *run + 1 } else { 0 };
                *longest = (*run).max(*longest);
            }
            self.world.now = self.world.now.plus_seconds(1);
            if outage != Some(Outage::Freeze) {
                self.world.wait(0).await;
            }
        }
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

    /// Discord is well again, and nobody presses anything.
    async fn wind_down(&mut self) {
        (self.world.callbacks_fail, self.world.channel_fails) = (false, None);
        let waiting = "SELECT COUNT(wake_at) + (SELECT COUNT(*) FROM outbox) FROM fights";
        for _ in 0..2000 {
            self.pass(5, None).await;
            if self.world.app.game.db.count(waiting).await == 0 {
                break;
            }
        }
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
        let ((who, request), now, waits) = (self.request(), self.world.now, self.dice.pick(40));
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
                self.pass(1, Some(Outage::Freeze)).await;
                cut_short(waits, self.world.wait(0)).await;
                self.crash().await;
            }
            6..=10 if let Some((who, request)) = self.sent.last().cloned() => {
                let reply = self.world.app.handle(&who, request, now).await;
                self.take(who.person.id, reply).await;
            }
            11..=17 => {
                let (rival, other) = self.request();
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
            _ => {
                let reply = self.world.app.handle(&who, request.clone(), now).await;
                self.sent.push((who, request));
                self.take(user, reply).await;
            }
        }
    }
}

#[tokio::test]
async fn nobody_is_stuck_or_loses_an_unplayable_turn_and_each_fight_is_paid_once() {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (steps, seed) = (setting("ESTOC_CHAOS_STEPS", 1500), setting("ESTOC_CHAOS_SEED", 1));
    let mut world = World::new().await;
    // Every fight is kept, so that the ledger can be checked against them all.
    let files = Files::built_in().edited("duels.yml", "paid_per_pair: 3", "paid_per_pair: 99");
    let files = files.edited(
        "seasons.yml",
        "duels: 30, other_fights: 7",
        "duels: 3650, other_fights: 3650",
    );
    world.restart(0, &files).await;
    for user in PLAYERS {
        world.set_level(user, 20).await;
    }
    let mut chaos = Chaos {
        world,
        dice: SeededDice::new(seed),
        private: Vec::new(),
        sent: Vec::new(),
        late: Vec::new(),
        playable: BTreeMap::new(),
    };
    for _ in 0..steps {
        let kind = chaos.dice.pick(100);
        chaos.step(kind).await;
    }
    chaos.wind_down().await;
    // Nobody is wounded any longer.
    chaos.world.skip(3600).await;
    for _ in 0..steps / 50 {
        chaos.idle_duel().await;
    }

    chaos.world.skip(49 * 3600).await;
    let mut sales = 0;
    for _ in 0..steps / 50 {
        sales += u64::from(chaos.race_for_an_offer().await);
    }
    assert!((steps / 300..steps / 50).contains(&sales), "{sales} sales");
    chaos.assert_gems_are_conserved().await;

    let store = &chaos.world.app.game.db;
    let forfeits = "SELECT fight_id, events.version - 1 FROM events JOIN fights ON id = fight_id
                    WHERE guest_id IS NOT NULL AND events LIKE '%\"idle\":true%'";
    let forfeits = store.pairs(forfeits).await;
    assert!(forfeits.len() as u64 > steps / 150, "only {} forfeits", forfeits.len());
    for turn in &forfeits {
        let longest = chaos.playable[turn][1];
        assert!(longest >= 45, "{turn:?} was forfeited after {longest} playable seconds");
    }
    let settled = store.count("SELECT COUNT(*) FROM fights WHERE stage = 'settled'").await;
    assert!(settled as u64 > steps / 100, "only {settled} fights were played to their end");
    assert_eq!(store.count("SELECT COUNT(DISTINCT fight_id) FROM history").await, settled);
    for leftover in [
        "SELECT COUNT(*) FROM seats",
        "SELECT COUNT(*) FROM outbox",
        "SELECT COUNT(*) FROM fights WHERE ending IS NULL OR held_channel_id IS NOT NULL",
        "SELECT COUNT(*) FROM (SELECT 1 FROM ledger WHERE reason LIKE 'fight:%' OR reason LIKE 'season:%'
         OR reason LIKE 'quest:%' OR reason LIKE 'raid:%'
         GROUP BY user_id, currency, reason HAVING COUNT(*) > 1) AS twice",
        "SELECT COUNT(*) FROM ledger WHERE reason LIKE 'fight:%' AND reason NOT IN
         (SELECT 'fight:' || CAST(id AS TEXT) FROM fights WHERE stage = 'settled')",
        "SELECT COUNT(*) FROM characters c WHERE wins + draws + losses <> (SELECT COUNT(*) FROM history h
         JOIN fights f ON f.id = h.fight_id WHERE h.user_id = c.user_id
         AND (terms LIKE '%\"mode\":\"ranked\"%' OR terms LIKE '%\"kind\":{\"ghost\"%'))",
    ] {
        assert_eq!(store.count(leftover).await, 0, "{leftover}");
    }
    store.assert_ledger_adds_up().await;
    println!(
        "{steps} steps, {settled} fights settled, {} by forfeit, {sales} sales",
        forfeits.len()
    );
}
