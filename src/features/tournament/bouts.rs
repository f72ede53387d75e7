//! One match of a tournament: its thread, the call to its players, its fight and its result.

use std::cmp::Ordering;

use super::bracket::{Bout, BoutState, Decision};
use super::runner::TournamentRunner;
use super::store::{Cancellation, TournamentPhase};
use super::{TournamentPost, screens};
use crate::db::outbox::{self, Notice, Task};
use crate::db::posts;
use crate::engine::Seat;
use crate::game::Result;
use crate::matches::store::meetings::{self, Pair};
use crate::matches::store::{self as fights, By};
use crate::matches::{
    DuelFormat, DuelMode, Ending, Match, MatchKind, MatchSpec, Participant, Stage, Verdict, Void,
    start,
};
use crate::player::{self, Build, Purpose};
use crate::units::{ChannelId, Moment, UserId};

/// How long a match waits for its thread, and its call for a message.
const THREAD_SECONDS: i64 = 300;
const UNSHOWN_SECONDS: i64 = 600;

/// What the outbox gives back with a thread.
pub fn ticket(number: u32, place: usize) -> u64 {
    u64::from(number) << 8 | place as u64
}

impl TournamentRunner<'_, '_> {
    pub fn bout(&mut self, place: usize) -> &mut Bout {
        &mut self.tournament.bracket.bouts[place]
    }

    fn call_post(&self, place: usize) -> TournamentPost {
        TournamentPost::Call(
            self.tournament.number,
            place,
            self.tournament.bracket.bouts[place].calls,
        )
    }

    fn channel_of(&self, place: usize) -> ChannelId {
        self.tournament.bracket.bouts[place].thread.unwrap_or(self.tournament.channel)
    }

    /// A round starts once the last is over. One match's end may give another its turn.
    pub async fn run_bouts(&mut self) -> Result<()> {
        loop {
            let before = self.tournament.bracket.clone();
            let live = (0..before.bouts.len()).filter(|place| before.bouts[*place].is_live());
            let later: Vec<_> = live.filter(|it| *it >= before.current_round().end).collect();
            for place in before.current_round().chain(later) {
                if self.tournament.phase == TournamentPhase::Running {
                    self.run_bout(place).await?;
                }
            }
            if self.tournament.bracket == before {
                return Ok(());
            }
        }
    }

    async fn run_bout(&mut self, place: usize) -> Result<()> {
        let (bracket, now) = (&self.tournament.bracket, self.tx.now);
        let Bout { state, thread, was_thread_asked, fight, .. } = bracket.bouts[place];
        let better = bracket.better_side(place);
        let players = bracket.sides(place).map(|it| self.entrants.playing(it).map(|it| it.user));
        let is_channel_taken = bracket.bouts.iter().any(|it| it.is_live() && it.thread.is_none());
        // Until one thread has opened, the others are not asked for: each refusal counts against the bot.
        let is_trying = bracket.bouts.iter().all(|it| it.thread.is_none())
            && bracket.bouts.iter().any(|it| matches!(it.state, BoutState::Opening(_)));
        if let (BoutState::Fighting, Some(id)) = (state, fight)
            && !fights::is_running(self.tx, id).await?
        {
            let ended = fights::lock(self.tx, By::Id(id)).await?;
            return self.read_result(place, ended).await;
        }
        let players = match players {
            _ if matches!(state, BoutState::Done(..)) => return Ok(()),
            [Some(first), Some(second)] => [first, second],
            [first, second] => {
                let side = if first.is_some() { 0 } else { second.map_or(better, |_| 1) };
                return self
                    .move_on(place, BoutState::Done(side, Decision::Withdrawal), Void::Departure)
                    .await;
            }
        };
        match state {
            BoutState::Waiting
                if thread.is_some() || was_thread_asked || !self.tournament.has_threads =>
            {
                self.bout(place).state = BoutState::Queued;
            }
            BoutState::Waiting if !is_trying => self.ask_for_thread(place).await?,
            BoutState::Opening(since) if now > since.plus_seconds(THREAD_SECONDS) => {
                self.bout(place).state = BoutState::Queued;
            }
            BoutState::Queued if thread.is_some() || !is_channel_taken => {
                self.call(place, players).await?
            }
            BoutState::Called { since, ready: [true, true], .. } => {
                self.start(place, players, since).await?
            }
            BoutState::Called { since, ready, is_checked } => {
                self.await_players(place, since, ready, is_checked).await?
            }
            _ => {}
        }
        Ok(())
    }

    /// Calls off its fight if that still runs, and has its call drawn again.
    pub async fn move_on(&mut self, place: usize, state: BoutState, cause: Void) -> Result<()> {
        let Bout { state: before, fight, .. } = *self.bout(place);
        if let (BoutState::Fighting, Some(id)) = (before, fight)
            && let Some(mut running) = fights::lock(self.tx, By::Id(id)).await?
            && running.stage == Stage::Running
        {
            running.call_off(self.tx, cause).await?;
        }
        self.set_state(place, state).await
    }

    pub async fn set_state(&mut self, place: usize, state: BoutState) -> Result<()> {
        let (post, now) = (self.call_post(place), self.tx.now);
        self.bout(place).state = state;
        Ok(posts::refresh(self.tx, post, None, now).await?)
    }

    /// It takes its turn in the tournament's channel from now on.
    pub fn lose_thread(&mut self, place: usize) {
        let bout = self.bout(place);
        bout.thread = None;
        if matches!(bout.state, BoutState::Called { .. } | BoutState::Opening(_)) {
            bout.state = BoutState::Queued;
        }
    }

    async fn ask_for_thread(&mut self, place: usize) -> Result<()> {
        let (ticket, now) = (ticket(self.tournament.number, place), self.tx.now);
        let text = screens::thread_name(self.tx.tr(), &self.tournament, place);
        let (key, channel) = (("thread", self.tx.server, ticket), self.tournament.channel);
        let expires_at = now.plus_seconds(THREAD_SECONDS);
        let notice = Notice { key, channel, text, names: Vec::new(), is_ping: false, expires_at };
        (self.bout(place).state, self.bout(place).was_thread_asked) =
            (BoutState::Opening(now), true);
        self.tx.queue(Task::OpenThread(ticket), notice).await
    }

    /// The ping also brings them into the thread.
    async fn call(&mut self, place: usize, players: [UserId; 2]) -> Result<()> {
        let (last, channel, now) = (self.call_post(place), self.channel_of(place), self.tx.now);
        let (server, number, calls) =
            (self.tx.server, self.tournament.number, self.bout(place).calls);
        let key = |calls: u16| ("call", server, number, place, calls);
        posts::forget(self.tx, last).await?;
        outbox::cancel(self.tx, key(calls)).await?;
        self.bout(place).calls += 1;
        self.bout(place).state =
            BoutState::Called { since: now, ready: [false; 2], is_checked: false };
        let post = self.call_post(place);
        posts::refresh(self.tx, post, Some(channel), now).await?;
        let text = screens::summons(self.tx.tr(), &self.tournament, place, players);
        let expires_at = now.plus_seconds(self.tx.content().tournaments.ready_seconds.into());
        let (key, names) = (key(calls + 1), players.to_vec());
        self.tx.notify(Notice { key, channel, text, names, is_ping: true, expires_at }).await
    }

    /// Nobody loses unless the call was on screen, and could be answered, for the whole time.
    async fn await_players(
        &mut self,
        place: usize,
        since: Moment,
        ready: [bool; 2],
        is_checked: bool,
    ) -> Result<()> {
        let Some(watch) = self.tx.watch else { return Ok(()) };
        let (post, now) = (self.call_post(place), self.tx.now);
        let called = |since, is_checked| BoutState::Called { since, ready, is_checked };
        let heard = self.tournament.bracket.sides(place).map(|it| {
            self.entrants.playing(it).and_then(|it| self.tx.game.uptime.last_missed(it.user))
        });
        if let Some(since) =
            heard.into_iter().flatten().chain([watch.since]).max().filter(|it| *it > since)
        {
            return self.set_state(place, called(since, false)).await;
        }
        let (shown_at, is_due) = posts::state(self.tx, post).await?;
        let deadline = shown_at.map(|at| {
            at.max(since).plus_seconds(self.tx.content().tournaments.ready_seconds.into())
        });
        match deadline {
            None if is_due && now < since.plus_seconds(UNSHOWN_SECONDS) => {}
            None if self.bout(place).thread.is_some() => self.lose_thread(place),
            None => self.cancel(Cancellation::Unreachable).await?,
            Some(deadline) if now < deadline => self.bout(place).state = called(since, false),
            Some(_) if !is_checked => self.set_state(place, called(since, true)).await?,
            Some(deadline) if is_due || watch.heard_until < deadline => {}
            Some(_) => {
                let done = match ready.iter().position(|it| *it) {
                    Some(side) => BoutState::Done(side, Decision::Absence),
                    None => BoutState::Done(
                        self.tournament.bracket.better_side(place),
                        Decision::Seeding,
                    ),
                };
                self.set_state(place, done).await?;
            }
        }
        Ok(())
    }

    /// One who has joined a public fight since pressing is no longer ready.
    async fn start(&mut self, place: usize, players: [UserId; 2], since: Moment) -> Result<()> {
        let (content, channel, now) = (self.tx.content(), self.channel_of(place), self.tx.now);
        let (mut ready, mut own_fights, mut characters) = ([true; 2], Vec::new(), Vec::new());
        for (side, user) in players.into_iter().enumerate() {
            let own = fights::lock(self.tx, By::Player(user)).await?;
            ready[side] = own.as_ref().is_none_or(|it| it.spec.is_private());
            own_fights.extend(own);
            characters.extend(player::store::find(self.tx, user).await?);
        }
        if ready != [true; 2] {
            return self
                .set_state(place, BoutState::Called { since, ready, is_checked: false })
                .await;
        }
        let is_taken = fights::lock(self.tx, By::Channel(channel)).await?.is_some();
        let ([host, guest], false) = (&characters[..], is_taken) else { return Ok(()) };
        for mut own in own_fights {
            own.call_off(self.tx, Void::Tournament).await?;
        }
        let is_levelled = self.tournament.is_levelled;
        let mode = if is_levelled { DuelMode::LevelledBout } else { DuelMode::Bout };
        let kind = MatchKind::Duel {
            format: DuelFormat { mode, on_field: false },
            guest: Some(Participant::of(content, guest, now)),
            is_paid: meetings::is_paid(self.tx, Pair::Players(host.user, guest.user)).await?,
        };
        let spec = MatchSpec::new(kind, Participant::of(content, host, now));
        let mut duel = Match::new(
            self.tx,
            channel,
            MatchSpec { arena: start::draw_arena(self.tx.game), ..spec },
        );
        let builds = [host, guest].map(|it| match is_levelled {
            true => Build::bare(it.class(content), content.tournaments.level),
            false => it.build_for(content, Purpose::Duel),
        });
        duel.start_duel(self.tx, builds, &[]);
        duel.wake_at = Some(now);
        duel.save(self.tx).await?;
        self.bout(place).fight = Some(duel.id);
        self.set_state(place, BoutState::Fighting).await?;
        duel.ping_start(self.tx).await
    }

    async fn read_result(&mut self, place: usize, ended: Option<Match>) -> Result<()> {
        let (content, by_seed) = (self.tx.content(), self.tournament.bracket.better_side(place));
        let by_seed = BoutState::Done(by_seed, Decision::Seeding);
        let (stage, fight) = ended.map(|it| (it.stage, it.fight)).unzip();
        let state = match stage {
            Some(Stage::Ended(Ending::Settled(end))) => {
                let shares = fight
                    .flatten()
                    .map(|it| [Seat(0), Seat(1)].map(|seat| it.scene(content).energy_share(seat)));
                match (end.verdict, shares.map(|[first, second]| first.total_cmp(&second))) {
                    (Verdict::Won(seat), _) => BoutState::Done(seat.index(), Decision::Fought),
                    (_, Some(Ordering::Greater)) => BoutState::Done(0, Decision::Energy),
                    (_, Some(Ordering::Less)) => BoutState::Done(1, Decision::Energy),
                    _ => by_seed,
                }
            }
            voided => {
                if voided == Some(Stage::Ended(Ending::Voided(Void::Unshown))) {
                    self.lose_thread(place);
                }
                let bout = self.bout(place);
                (bout.fight, bout.voids) = (None, bout.voids + 1);
                // One who has left must not go on by their seed.
                let are_both_in = self
                    .tournament
                    .bracket
                    .sides(place)
                    .iter()
                    .all(|it| self.entrants.playing(*it).is_some());
                if are_both_in && self.bout(place).voids > content.tournaments.replays {
                    by_seed
                } else {
                    BoutState::Queued
                }
            }
        };
        self.set_state(place, state).await
    }
}
