//! Days and weeks, as a server's time zone cuts them.

use jiff::Timestamp;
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
            let zone = TimeZone::get(zone).unwrap_or(TimeZone::UTC);
            let start =
                Timestamp::from_millisecond(now.0)?.to_zoned_datetime(zone).start_of_day()?;
            let end = start.tomorrow()?.start_of_day()?;
            Ok(Self { start: start.timestamp().into(), end: end.timestamp().into() })
        };
        // Only a clock set thousands of years off has no day.
        day().unwrap_or(Self { start: now, end: now })
    }
}

/// The next midnight between a Saturday and a Sunday.
pub fn week_end(now: Moment, zone: &str) -> Moment {
    let end = || -> Result<Moment, jiff::Error> {
        let today = Timestamp::from_millisecond(now.0)?
            .to_zoned_datetime(TimeZone::get(zone).unwrap_or(TimeZone::UTC));
        Ok(today.nth_weekday(1, jiff::civil::Weekday::Sunday)?.start_of_day()?.timestamp().into())
    };
    end().unwrap_or(now.plus_seconds(7 * 86_400))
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
    fn a_day_follows_the_zone_through_a_clock_change() {
        let day = Day::around(at("2026-03-29T12:00:00Z"), DEFAULT_ZONE);
        assert_eq!(day, Day { start: at("2026-03-28T23:00:00Z"), end: at("2026-03-29T22:00:00Z") });
    }
}
