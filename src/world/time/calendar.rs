//! Days and weeks, as a server's time zone cuts them.

use jiff::Timestamp;
use jiff::civil::Weekday;
use jiff::tz::TimeZone;

use crate::units::Moment;

pub const DEFAULT_ZONE: &str = "Europe/Paris";

/// From one midnight to the next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Day {
    pub start: Moment,
    pub end: Moment,
}

impl Day {
    pub fn around(now: Moment, zone: &str) -> Self {
        let day = || -> Result<Self, jiff::Error> {
            let start = local(now, zone)?.start_of_day()?;
            let end = start.tomorrow()?.start_of_day()?;
            Ok(Self { start: start.timestamp().into(), end: end.timestamp().into() })
        };
        // Only a clock set thousands of years off has no day.
        day().unwrap_or(Self { start: now, end: now })
    }
}

/// A zone that is no longer known counts as UTC.
fn local(moment: Moment, zone: &str) -> Result<jiff::ZonedDateTime, jiff::Error> {
    let zone = TimeZone::get(zone).unwrap_or(TimeZone::UTC);
    Ok(Timestamp::from_millisecond(moment.0)?.to_zoned_datetime(zone))
}

/// The next midnight between a Saturday and a Sunday.
pub fn week_end(now: Moment, zone: &str) -> Moment {
    let end = || -> Result<Moment, jiff::Error> {
        let today = local(now, zone)?;
        Ok(today.nth_weekday(1, Weekday::Sunday)?.start_of_day()?.timestamp().into())
    };
    end().unwrap_or(now.plus_seconds(7 * 86_400))
}

/// The date, as a number of days since 1970. Unlike a day's length, it doesn't follow the clocks.
pub fn day_number(now: Moment, zone: &str) -> i32 {
    let (zone, time) = (TimeZone::get(zone), Timestamp::from_millisecond(now.0));
    let offset = zone.ok().zip(time.ok()).map_or(0, |(zone, time)| zone.to_offset(time).seconds());
    (now.unix_seconds() + i64::from(offset)).div_euclid(86_400) as i32
}

/// It changes at `week_end`.
pub fn week_number(day: i32) -> i32 {
    // 1970 began on a Thursday.
    (day + 4).div_euclid(7)
}

/// The same hour of the same weekday as `from`, next after both it and `now`.
pub fn weeks_later(from: Moment, now: Moment, zone: &str) -> Moment {
    let later = || -> Result<Moment, jiff::Error> {
        let first = local(from, zone)?;
        let mut weeks = 1;
        loop {
            match first.checked_add(jiff::Span::new().try_weeks(weeks)?)?.timestamp().into() {
                next if next > now => return Ok(next),
                _ => weeks += 1,
            }
        }
    };
    later().unwrap_or(now.plus_seconds(7 * 86_400))
}

/// From an hour of Friday to the end of Sunday.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weekend {
    /// That of its Friday's week.
    pub number: i32,
    pub start: Moment,
    pub end: Moment,
}

impl Weekend {
    /// The one that has begun, or else the next.
    pub fn coming(now: Moment, zone: &str, hour: u8) -> Self {
        let times = || -> Result<[Moment; 2], jiff::Error> {
            let today = local(now, zone)?;
            let end = today.nth_weekday(1, Weekday::Monday)?.start_of_day()?;
            let start = end.nth_weekday(-1, Weekday::Friday)?.with().hour(hour as i8).build()?;
            Ok([start, end].map(|it| it.timestamp().into()))
        };
        let [start, end] = times().unwrap_or([now.plus_seconds(7 * 86_400); 2]);
        Self { number: week_number(day_number(start, zone)), start, end }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Moment {
        time.parse::<Timestamp>().unwrap().into()
    }

    #[test]
    fn a_week_ends_with_saturday_and_the_next_one_seven_days_later() {
        let end = at("2026-03-28T23:00:00Z");
        assert_eq!(week_end(at("2026-03-28T22:59:59Z"), DEFAULT_ZONE), end);
        assert_eq!(week_end(end, DEFAULT_ZONE), at("2026-04-04T22:00:00Z"));
    }

    #[test]
    fn numbers_change_at_midnight_and_a_weekend_keeps_its_hours_through_a_clock_change() {
        let sunday = at("2026-03-28T23:00:00Z");
        let days = [-1, 0, 23 * 3600 - 1, 23 * 3600]
            .map(|seconds| day_number(sunday.plus_seconds(seconds), DEFAULT_ZONE));
        assert_eq!(days, [20_540, 20_541, 20_541, 20_542]);
        assert_eq!(days.map(week_number), [2934, 2935, 2935, 2935]);
        let (start, end) = (at("2026-03-27T17:00:00Z"), at("2026-03-29T22:00:00Z"));
        for now in [at("2026-03-22T23:00:00Z"), start, end.plus_seconds(-1)] {
            assert_eq!(
                Weekend::coming(now, DEFAULT_ZONE, 18),
                Weekend { number: 2934, start, end }
            );
        }
        assert_eq!(Weekend::coming(end, DEFAULT_ZONE, 18).start, at("2026-04-03T16:00:00Z"));
    }

    #[test]
    fn a_day_follows_the_zone_through_a_clock_change() {
        let day = Day::around(at("2026-03-29T12:00:00Z"), DEFAULT_ZONE);
        assert_eq!(day, Day { start: at("2026-03-28T23:00:00Z"), end: at("2026-03-29T22:00:00Z") });
    }
}
