//! Discord's time, as its ids tell it. The host's own date may be days off, so only its stopwatch is used.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::game::ANSWER_SECONDS;
use crate::transport::discord::locked;
use crate::units::{Moment, RequestId};

/// Where the time in an id starts.
const EPOCH: Moment = Moment(1_420_070_400_000);
/// No session replays an event this old, so such an id holds no time.
const OLDEST_SECONDS: f64 = 86_400.0;
/// The stopwatch may have drifted by then.
const TRUSTED: Duration = Duration::from_secs(600);
const PROMPT_SECONDS: f64 = 0.5;

#[derive(Default)]
pub struct DiscordClock(Mutex<Option<TimeSample>>);

/// It was at least `time` for Discord when the stopwatch read `at`.
#[derive(Clone, Copy)]
struct TimeSample {
    time: Moment,
    at: Instant,
    /// When an interaction last agreed with it.
    confirmed_at: Instant,
}

impl TimeSample {
    fn new(time: Moment, at: Instant) -> Self {
        Self { time, at, confirmed_at: at }
    }

    fn seconds_past(self, made: Moment, now: Instant) -> f64 {
        self.time.seconds_since(made) + now.saturating_duration_since(self.at).as_secs_f64()
    }
}

fn made_at(id: RequestId) -> Moment {
    Moment(EPOCH.0 + (id.0 >> 22).cast_signed())
}

impl DiscordClock {
    /// A `Date` header stands in until the first interaction.
    pub fn start_from(&self, time: Moment, at: Instant) {
        locked(&self.0).get_or_insert(TimeSample::new(time, at));
    }

    /// How much longer this interaction took to get here than the promptest one did.
    pub fn age_of(&self, id: RequestId, now: Instant) -> Duration {
        let (mut reading, made) = (locked(&self.0), made_at(id));
        let reading = reading.get_or_insert(TimeSample::new(made, now));
        match reading.seconds_past(made, now) {
            ..0.0 => *reading = TimeSample::new(made, now),
            ..PROMPT_SECONDS => reading.confirmed_at = now,
            age @ ..OLDEST_SECONDS => return Duration::from_secs_f64(age),
            _ => {}
        }
        Duration::ZERO
    }

    /// Discord took an answer to an interaction that seemed old when it was read. Unless it was merely
    /// slow to come, this clock is what is wrong.
    pub fn was_alive(&self, id: RequestId, read_at: Instant) {
        let (mut reading, made) = (locked(&self.0), made_at(id));
        if reading.is_some_and(|it| {
            it.seconds_past(made, read_at) > ANSWER_SECONDS as f64
                || read_at.saturating_duration_since(it.confirmed_at) > TRUSTED
        }) {
            *reading = Some(TimeSample::new(made, read_at));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replayed_interaction_is_old_whatever_the_date_and_a_drift_is_mended() {
        let (clock, start) = (DiscordClock::default(), Instant::now());
        let id = |second: u64| RequestId(((300_000_000 + second) * 1000) << 22);
        let at = |second| start + Duration::from_secs(second);
        let age = |made, read| clock.age_of(id(made), at(read)).as_secs();
        clock.start_from(made_at(id(0)), at(0));
        assert_eq!([age(10, 15), age(20, 20), age(28, 30), age(31, 31)], [5, 0, 2, 0]);

        // A backlog proves nothing against the clock.
        clock.was_alive(id(38), at(40));
        assert_eq!(age(38, 42), 4);
        // A quiet day later, the stopwatch has gained two seconds.
        assert_eq!(age(80_000, 80_002), 2);
        clock.was_alive(id(80_000), at(80_002));
        assert_eq!([age(80_010, 80_012), age(80_010, 80_017)], [0, 5]);
    }
}
