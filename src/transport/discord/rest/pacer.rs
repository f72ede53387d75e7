//! When a call may leave: under the bot's rate, and not before Discord has said that it may.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Duration;

use governor::clock::{Clock, MonotonicClock, Reference};
use governor::middleware::NoOpMiddleware;
use governor::state::{InMemoryState, NotKeyed};
use governor::{Quota, RateLimiter};
use reqwest::Method;
use serenity::http::RatelimitingBucket;

use crate::transport::discord::locked;

/// A route and its channel.
pub type Bucket = (RatelimitingBucket, Method);

const LONGEST_HOLD: Duration = Duration::from_secs(86_400);

pub struct Pacer<C: Clock = MonotonicClock> {
    limiter: RateLimiter<NotKeyed, InMemoryState, C, NoOpMiddleware<C::Instant>>,
    /// `None` holds back every call.
    holds: Mutex<HashMap<Option<Bucket>, C::Instant>>,
}

impl<C: Clock> Pacer<C> {
    /// A tenth of the rate at once and eight tenths spread out. The rest is for calls that bunch up on
    /// their way.
    pub fn new(rate: NonZeroU32, clock: C) -> Self {
        let period = Duration::from_secs_f64(1.25 / f64::from(rate.get()));
        let burst = NonZeroU32::new(rate.get() / 10).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::with_period(period).unwrap_or(Quota::per_second(rate));
        let limiter = RateLimiter::direct_with_clock(quota.allow_burst(burst), clock);
        Self { limiter, holds: Mutex::default() }
    }

    /// Or else how long until there is one.
    pub fn take_slot(&self) -> Result<(), Duration> {
        self.limiter.check().map_err(|later| later.wait_time_from(self.limiter.clock().now()))
    }

    pub fn hold(&self, bucket: Option<Bucket>, wait: Duration) {
        let (now, mut holds) = (self.limiter.clock().now(), locked(&self.holds));
        holds.retain(|_, until| *until > now);
        let until = now + wait.min(LONGEST_HOLD).into();
        holds.entry(bucket).and_modify(|held| *held = until.max(*held)).or_insert(until);
    }

    pub fn held_for(&self, bucket: &Bucket) -> Duration {
        let (now, holds) = (self.limiter.clock().now(), locked(&self.holds));
        let until = holds.get(&None).max(holds.get(&Some(bucket.clone())));
        until
            .filter(|until| **until > now)
            .map_or(Duration::ZERO, |it| it.duration_since(now).into())
    }
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;
    use serenity::http::Route;

    use super::*;

    fn pacer(rate: u32) -> (Pacer<FakeRelativeClock>, FakeRelativeClock) {
        let clock = FakeRelativeClock::default();
        (Pacer::new(NonZeroU32::new(rate).unwrap(), clock.clone()), clock)
    }

    #[test]
    fn no_second_holds_more_calls_than_the_rate_and_most_of_it_is_used() {
        for rate in [1, 2, 7, 50, 500] {
            let ((pacer, clock), mut sent) = (pacer(rate), Vec::new());
            for millisecond in 0..10_000 {
                while pacer.take_slot().is_ok() {
                    sent.push(millisecond);
                }
                clock.advance(Duration::from_millis(1));
            }
            assert!(sent.windows(rate as usize + 1).all(|it| it[rate as usize] - it[0] > 1000));
            assert!(sent.len() >= 8 * rate as usize, "{} calls at {rate}", sent.len());
        }
    }

    #[test]
    fn a_long_wait_is_kept_for_its_channel_and_a_global_one_holds_them_all() {
        let (pacer, clock) = pacer(50);
        let [one, other] = [1, 2].map(|id: u64| {
            (Route::ChannelMessages { channel_id: id.into() }.ratelimiting_bucket(), Method::POST)
        });
        let waits = || [&one, &other].map(|bucket| pacer.held_for(bucket).as_secs());
        pacer.hold(Some(one.clone()), Duration::from_secs(600));
        pacer.hold(Some(one.clone()), Duration::from_secs(1));
        clock.advance(Duration::from_secs(100));
        assert_eq!(waits(), [500, 0]);
        pacer.hold(None, Duration::from_secs(30));
        assert_eq!(waits(), [500, 30]);
        clock.advance(Duration::from_secs(500));
        assert_eq!(waits(), [0, 0]);
    }
}
