//! How long to wait before connecting again.

use std::time::Duration;

/// A connection that lasted this long wipes the slate.
const STABLE_SECONDS: f64 = 60.0;
/// After about ten minutes of failures, tries slow down to fewer than Discord's 1,000 sessions a day.
const EAGER_TRIES: u32 = 30;

#[derive(Default)]
pub struct Backoff {
    failures: u32,
}

impl Backoff {
    /// `luck` is from 0 to 1, and keeps shards that fell together from coming back together.
    pub fn next(&mut self, lasted_seconds: f64, luck: f64) -> Duration {
        if lasted_seconds >= STABLE_SECONDS {
            self.failures = 0;
        }
        let longest = if self.failures < EAGER_TRIES { 30.0 } else { 120.0 };
        let seconds = (0.25 * 2f64.powf(self.failures.into())).min(longest);
        self.failures += 1;
        Duration::from_secs_f64(seconds * (1.0 + luck) / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tries_within(backoff: &mut Backoff, seconds: u64, luck: f64) -> usize {
        let mut waited = Duration::ZERO;
        let waits = std::iter::repeat_with(|| {
            waited += backoff.next(1.0, luck);
            waited
        });
        waits.take_while(|waited| waited.as_secs() < seconds).count()
    }

    #[test]
    fn tries_are_quick_at_first_then_stay_within_a_days_sessions() {
        assert_eq!(tries_within(&mut Backoff::default(), 50, 0.0), 9);
        let mut backoff = Backoff::default();
        assert!(tries_within(&mut backoff, 86_400, 0.5) < 1000);
        assert_eq!(backoff.next(60.0, 1.0), Duration::from_millis(250));
    }
}
