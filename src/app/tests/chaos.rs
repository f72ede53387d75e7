//! Mixed requests with all that can go wrong. `ESTOC_CHAOS_STEPS` and `ESTOC_CHAOS_SEED` give a longer or another run.

use std::pin::pin;
use std::task::Poll;

use super::world::*;
use crate::app::{App, Caller, Reply, Request};
use crate::content::Files;
use crate::engine::{Dice, SeededDice};
use crate::game::Failure;
use crate::ui::{Link, Screen, say};
use crate::units::{ChannelId, Language, UserId};

const PLAYERS: [UserId; 5] = [ALICE, BOB, CHLOE, ADMIN, ZOE];

struct Chaos {
    world: World,
    dice: SeededDice,
    /// Private screens, each with its reader.
    private: Vec<(UserId, Screen)>,
    sent: Vec<(Caller, Request)>,
    /// Replies that Discord has yet to carry out.
    late: Vec<Reply>,
}

/// Drops `work` as a crash would, once it has waited for the database this many times.
async fn cut_short<T>(mut waits: usize, work: impl Future<Output = T>) -> Option<T> {
    let mut work = pin!(work);
    std::future::poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Ready(done) => Poll::Ready(Some(done)),
        Poll::Pending if waits == 0 => Poll::Ready(None),
        Poll::Pending => {
            waits -= 1;
            Poll::Pending
        }
    })
    .await
}

impl Chaos {
    fn one_of<T: Clone>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.dice.pick(all.len())).cloned()
    }

    fn command(&mut self, other: UserId) -> Request {
        let [friendly, levelled, on_field] = [0.3, 0.1, 0.2].map(|odds| self.dice.roll(odds));
        match self.dice.pick(14) {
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
            8 => slash!("arene"),
            9 => slash!("inventaire"),
            10 => slash!("profil"),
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
                !matches!(it.decode(), Some(Link::Replay(_) | Link::Replays | Link::Tree))
            });
            Some((
                if self.dice.roll(0.9) { reader } else { other },
                Request::Press(self.one_of(&presses)?),
            ))
        });
        let (user, request) =
            press.filter(|_| self.dice.roll(0.75)).unwrap_or_else(|| (user, self.command(other)));
        self.world.channel = ChannelId(20 + self.dice.pick(2) as u64);
        (self.world.caller(user), request)
    }

    async fn crash(&mut self) {
        let locales = self.world.app.game.locales.clone();
        self.world.app.game.db.close().await;
        self.world.app = App::new(locales, self.world.scratch.open().await, self.dice.draw_seed());
        self.late.clear();
        self.world.app.reconnected(self.world.now, |_| true).await;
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

    async fn step(&mut self) {
        self.world.callbacks_fail = self.dice.roll(0.1);
        let failure = [Failure::Passing, Failure::Forbidden][self.dice.pick(2)];
        self.world.channel_fails = self.dice.roll(0.15).then_some(failure);
        let ((who, request), now, waits) = (self.request(), self.world.now, self.dice.pick(40));
        let user = who.person.id;
        match self.dice.pick(100) {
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
                self.world.now = now.plus_seconds(10);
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
            26 => drop(self.world.messages.pop_last()),
            27..=29 => self.world.wait(self.dice.pick(30) as i64).await,
            30 if self.dice.roll(0.3) => {
                self.world.now = now.plus_seconds(self.dice.pick(4 * 86_400) as i64)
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
async fn nobody_is_left_stuck_every_fight_is_settled_once_and_the_ledger_is_exact() {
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
    };
    for _ in 0..steps {
        chaos.step().await;
    }

    // Discord is well again, and nobody presses anything.
    let mut world = chaos.world;
    (world.callbacks_fail, world.channel_fails) = (false, None);
    let waiting = "SELECT COUNT(wake_at) + (SELECT COUNT(*) FROM outbox) FROM fights";
    for _ in 0..2000 {
        world.now = world.now.plus_seconds(5);
        world.wait(0).await;
        if world.app.game.db.count(waiting).await == 0 {
            break;
        }
    }
    let store = &world.app.game.db;
    let settled = store.count("SELECT COUNT(*) FROM fights WHERE stage = 'settled'").await;
    assert!(settled as u64 > steps / 100, "only {settled} fights were played to their end");
    assert_eq!(store.count("SELECT COUNT(DISTINCT fight_id) FROM history").await, settled);
    for leftover in [
        "SELECT COUNT(*) FROM seats",
        "SELECT COUNT(*) FROM outbox",
        "SELECT COUNT(*) FROM fights WHERE ending IS NULL OR held_channel_id IS NOT NULL",
        "SELECT COUNT(*) FROM (SELECT 1 FROM ledger WHERE reason LIKE 'fight:%' OR reason LIKE 'season:%'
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
    println!("{steps} steps, {settled} fights settled");
}
