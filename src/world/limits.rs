//! What a day allows a hunter: full pay for about an hour, and each boss once without a trail.

use serde::{Deserialize, Serialize};

use super::time::calendar::Day;
use crate::content::Content;
use crate::player::Hunting;

const DAY_SECONDS: f64 = 86_400.0;

/// What a server's admins have switched off. It is stored.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LimitSettings {
    pub trails: bool,
    pub diminishing_returns: bool,
}

impl Default for LimitSettings {
    fn default() -> Self {
        Self { trails: true, diminishing_returns: true }
    }
}

impl LimitSettings {
    /// Whether meeting this zone's boss takes a trail.
    pub fn needs_trail(self, hunting: &Hunting, zone: &str, today: Day) -> bool {
        self.trails && hunting.bosses_beaten.get(zone).is_some_and(|at| *at >= today.start)
    }
}

/// The minutes' worth of hunting that still pays in full. Below zero, how far past it the hunter is.
pub fn minutes_left(content: &Content, hunting: &Hunting, today: Day) -> f64 {
    let daily = &content.hunts.daily;
    let Some((day, left)) = hunting.minutes_left else { return daily.minutes };
    // Rounded, since a change of clocks or of time zone moves midnight.
    match (today.start.seconds_since(day) / DAY_SECONDS).round() {
        ..1.0 => left,
        days => (left.max(0.0) + days * daily.minutes)
            .min(daily.minutes * (1.0 + f64::from(daily.kept_days))),
    }
}

/// Counts `kills` against the day. Returns the share of their pay that is due.
pub fn count_kills(content: &Content, hunting: &mut Hunting, today: Day, kills: f64) -> f64 {
    let (daily, before) = (&content.hunts.daily, minutes_left(content, hunting, today));
    let spent = kills / daily.kills_per_minute;
    hunting.minutes_left = Some((today.start, before - spent));
    // However long it goes on, the time past the limit pays less than `fading_minutes` in full.
    let paid = |left: f64| match left {
        0.0.. => -left,
        _ => -left / (1.0 - left / daily.fading_minutes),
    };
    if before >= spent || spent <= 0.0 {
        1.0
    } else {
        (paid(before - spent) - paid(before)) / spent
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::tests::shipped;
    use crate::units::Moment;

    fn day(number: i64) -> Day {
        Day::around(Moment(0).plus_seconds(number * 86_400), "UTC")
    }

    #[test]
    fn unused_time_is_kept_for_three_days_and_a_long_day_is_never_owed() {
        let (content, mut hunting) = (shipped(), Hunting::default());
        assert_eq!(count_kills(content, &mut hunting, day(0), 23.0), 1.0);
        assert_eq!(
            [0, 1, 3, 9].map(|it| minutes_left(content, &hunting, day(it)).round()),
            [50.0, 110.0, 230.0, 240.0]
        );
        count_kills(content, &mut hunting, day(0), 9000.0);
        assert_eq!(minutes_left(content, &hunting, day(1)), 60.0);
    }

    #[test]
    fn each_hunt_past_the_hour_pays_less_and_no_day_pays_over_ninety_minutes() {
        let (content, mut hunting) = (shipped(), Hunting::default());
        let shares: Vec<_> =
            (0..5000).map(|_| count_kills(content, &mut hunting, day(0), 2.3)).collect();
        assert!(shares[58] == 1.0 && shares[61..].is_sorted_by(|a, b| a > b && *b > 0.0));
        assert!((89.0..90.0).contains(&shares.iter().sum::<f64>()));
    }
}
