//! Since when this process could have played any press, and the presses that it has not played yet.
//! It is only ever a reason not to forfeit a turn, so a new process rightly starts with none of it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

use crate::units::{Moment, UserId};

/// Discord waits this long for an answer, so a longer stall loses presses.
pub const ANSWER_SECONDS: i64 = 3;
const MISSED_REMEMBERED: usize = 4096;

/// What a transport knows of its link with one server.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LinkStatus {
    /// The link has been up, and the server available, since then.
    pub since: Moment,
    /// All that players sent before then has arrived.
    pub heard_until: Moment,
}

pub struct Uptime(Mutex<UptimeState>);

struct UptimeState {
    /// The first and the last of the pulses that have followed each other in time.
    run: Option<(Moment, Moment)>,
    /// When each press in progress arrived.
    presses: HashMap<UserId, Vec<Moment>>,
    missed: LruCache<UserId, Moment>,
}

/// A press in progress. Dropped without `answered`, it counts as missed.
pub struct PendingPress<'a> {
    uptime: &'a Uptime,
    user: UserId,
    arrived: Moment,
    is_answered: bool,
}

impl Default for Uptime {
    fn default() -> Self {
        let missed = LruCache::new(MISSED_REMEMBERED);
        Self(Mutex::new(UptimeState { run: None, presses: HashMap::new(), missed }))
    }
}

impl Uptime {
    /// To be told every second whether storage took a write.
    pub fn pulse(&self, now: Moment, storage_works: bool) {
        let since = self.since(now).unwrap_or(now);
        self.state().run = storage_works.then_some((since, now));
    }

    /// Since when the clock has been on time and storage has worked, if they do.
    pub fn since(&self, now: Moment) -> Option<Moment> {
        let (since, last) = self.state().run?;
        (now.seconds_since(last).abs() < ANSWER_SECONDS as f64).then_some(since)
    }

    pub fn begin_press(&self, user: UserId, arrived: Moment) -> PendingPress<'_> {
        self.state().presses.entry(user).or_default().push(arrived);
        PendingPress { uptime: self, user, arrived, is_answered: false }
    }

    /// When their oldest press in progress arrived.
    pub fn waiting_since(&self, user: UserId) -> Option<Moment> {
        self.state().presses.get(&user)?.iter().min().copied()
    }

    /// A press of theirs came to nothing, through no fault of their own.
    pub fn miss(&self, user: UserId, at: Moment) {
        self.state().missed.insert(user, at);
    }

    pub fn last_missed(&self, user: UserId) -> Option<Moment> {
        self.state().missed.peek(&user).copied()
    }

    fn state(&self) -> MutexGuard<'_, UptimeState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PendingPress<'_> {
    pub fn answered(mut self) {
        self.is_answered = true;
    }
}

impl Drop for PendingPress<'_> {
    fn drop(&mut self) {
        let mut state = self.uptime.state();
        if !self.is_answered {
            state.missed.insert(self.user, self.arrived);
        }
        let Some(mut own) = state.presses.remove(&self.user) else { return };
        if let Some(index) = own.iter().position(|at| *at == self.arrived) {
            own.swap_remove(index);
        }
        if !own.is_empty() {
            state.presses.insert(self.user, own);
        }
    }
}
