//! A time to come, as people type it in French or in English: "21h", "vendredi 20h30", "in 10 min".

use jiff::Timestamp;
use jiff::civil::{Time, Weekday};
use jiff::tz::TimeZone;

use crate::units::Moment;

/// From Monday. The first three letters of one will do.
const WEEKDAYS: [[&str; 2]; 7] = [
    ["lundi", "monday"],
    ["mardi", "tuesday"],
    ["mercredi", "wednesday"],
    ["jeudi", "thursday"],
    ["vendredi", "friday"],
    ["samedi", "saturday"],
    ["dimanche", "sunday"],
];
const FILLERS: [&str; 13] =
    ["a", "at", "ce", "cet", "du", "le", "on", "this", "next", "prochain", "vers", "hui", "matin"];
const LONGEST_DELAY_MINUTES: u32 = 7 * 24 * 60;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TimeRefusal {
    Unreadable,
    /// It names an hour of today that has gone by.
    Past,
}

#[derive(Clone, Copy)]
enum TypedDay {
    Today,
    Tomorrow,
    Named(Weekday),
}

/// With no day, the next time that the zone's clocks show it.
pub fn read(typed: &str, now: Moment, zone: &str) -> Result<Moment, TimeRefusal> {
    let text = deunicode::deunicode(typed).to_lowercase();
    let (mut words, mut day, mut is_evening) = (Vec::new(), None, false);
    for word in split(&text).filter(|word| !FILLERS.contains(word)) {
        let named = WEEKDAYS
            .iter()
            .position(|names| names.iter().any(|it| word == *it || word == &it[..3]));
        let found = match word {
            "aujourd" | "aujourdhui" | "today" => Some(TypedDay::Today),
            "demain" | "tomorrow" => Some(TypedDay::Tomorrow),
            _ => named.map(|at| TypedDay::Named(Weekday::Monday.wrapping_add(at as i8))),
        };
        match (found, word) {
            (Some(_), _) if day.is_some() => return Err(TimeRefusal::Unreadable),
            (Some(_), _) => day = found,
            (_, "soir" | "tonight" | "evening") => is_evening = true,
            _ => words.push(word),
        }
    }
    if let (["dans" | "in", delay @ ..], None) = (&words[..], day) {
        let minutes = minutes(delay).filter(|it| (1..=LONGEST_DELAY_MINUTES).contains(it));
        return Ok(now.plus_seconds(60 * i64::from(minutes.ok_or(TimeRefusal::Unreadable)?)));
    }
    let time = clock(&words, is_evening).ok_or(TimeRefusal::Unreadable)?;
    // Midnight is the end of the day that is named.
    let late = i64::from(time == Time::midnight() && day.is_some());
    let next = || -> Result<Option<Moment>, jiff::Error> {
        let zone = TimeZone::get(zone).unwrap_or(TimeZone::UTC);
        let today = Timestamp::from_millisecond(now.0)?.to_zoned_datetime(zone.clone()).date();
        let days = match day {
            None => [0, 1],
            Some(TypedDay::Today) => [0, 0],
            Some(TypedDay::Tomorrow) => [1, 1],
            Some(TypedDay::Named(it)) => {
                [0, 7].map(|more| more + i64::from(it.since(today.weekday())))
            }
        };
        for days in days {
            let date = today.checked_add(jiff::Span::new().days(days + late))?;
            let moment = Moment::from(zone.to_timestamp(date.to_datetime(time))?);
            if moment > now {
                return Ok(Some(moment));
            }
        }
        Ok(None)
    };
    next().map_err(|_| TimeRefusal::Unreadable)?.ok_or(TimeRefusal::Past)
}

/// Runs of letters and runs of digits. A colon or a point between them only parts them, and any other
/// mark is kept, so that a date is never read as an hour.
fn split(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |it: &u8| b" \t\n:.,'".contains(it);
    let kind = move |it: &u8| (it.is_ascii_digit(), it.is_ascii_alphabetic(), is_gap(it));
    let runs = text.as_bytes().chunk_by(move |a, b| kind(a) == kind(b));
    runs.filter(move |run| !is_gap(&run[0])).filter_map(|run| std::str::from_utf8(run).ok())
}

fn is_hours(word: &str) -> bool {
    ["h", "heure", "heures", "hour", "hours"].contains(&word)
}

fn is_minutes(word: &str) -> bool {
    ["m", "mn", "min", "mins", "minute", "minutes"].contains(&word)
}

fn minutes(words: &[&str]) -> Option<u32> {
    let number = |word: &str| word.parse::<u16>().ok().map(u32::from);
    match *words {
        [count, unit] if is_minutes(unit) => number(count),
        [count, unit] if is_hours(unit) => Some(60 * number(count)?),
        [hours, unit, rest, ref end @ ..]
            if is_hours(unit) && end.iter().all(|it| is_minutes(it)) =>
        {
            Some(60 * number(hours)? + number(rest)?)
        }
        _ => None,
    }
}

fn clock(words: &[&str], is_evening: bool) -> Option<Time> {
    let (half, words) = match words {
        [rest @ .., "am"] => (Some(0), rest),
        [rest @ .., "pm"] => (Some(12), rest),
        _ => (None, words),
    };
    let (hour, minute) = match *words {
        ["midi" | "noon"] => ("12", "00"),
        ["minuit" | "midnight"] => ("0", "00"),
        [hour] => (hour, "00"),
        [hour, unit] if is_hours(unit) => (hour, "00"),
        [hour, minute] => (hour, minute),
        [hour, unit, minute] if is_hours(unit) => (hour, minute),
        _ => return None,
    };
    let hour = match (hour.parse::<i8>().ok()?, half) {
        (hour @ 1..=12, Some(half)) => hour % 12 + half,
        (_, Some(_)) => return None,
        (hour @ 1..12, None) if is_evening => hour + 12,
        (hour, None) => hour,
    };
    // "20h5" could be five past or fifty past.
    Time::new(hour, minute.parse().ok().filter(|_| minute.len() == 2)?, 0, 0).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::time::calendar::{DEFAULT_ZONE, weeks_later};

    fn at(time: &str) -> Moment {
        format!("2026-{time}:00Z").parse::<Timestamp>().unwrap().into()
    }

    #[test]
    fn a_time_is_read_as_people_type_it_in_the_servers_zone() {
        // A Friday, at 18:00 in Paris. Clocks go forward on Sunday.
        let read = |typed| read(typed, at("03-27T17:00"), DEFAULT_ZONE);
        for (typed, meant) in [
            ("21h", "03-27T20:00"),
            ("20:30", "03-27T19:30"),
            (" Vendredi 20H30", "03-27T19:30"),
            ("ven. à 17 h 05", "04-03T15:05"),
            ("9h", "03-28T08:00"),
            ("ce soir 9h", "03-27T20:00"),
            ("aujourd’hui à minuit", "03-27T23:00"),
            ("demain midi", "03-28T11:00"),
            ("dimanche 2h30", "03-29T01:30"),
            ("next Sunday at 8:30pm", "03-29T18:30"),
            ("12 am", "03-27T23:00"),
            ("dans 1h30", "03-27T18:30"),
            ("in 10 min", "03-27T17:10"),
        ] {
            assert_eq!(read(typed), Ok(at(meant)), "{typed}");
        }
        assert_eq!(read("aujourd'hui 9h"), Err(TimeRefusal::Past));
        for typed in [
            "",
            "vendredi",
            "25h",
            "20h5",
            "20h75",
            "12/04",
            "lundi mardi 9h",
            "15 pm",
            "dans 5",
            "-3h",
        ] {
            assert_eq!(read(typed), Err(TimeRefusal::Unreadable), "{typed}");
        }
    }

    #[test]
    fn a_weekly_time_keeps_its_hour_through_a_clock_change_and_an_absence() {
        let next = |now| weeks_later(at("03-27T19:30"), at(now), DEFAULT_ZONE);
        assert_eq!(
            [next("03-25T10:00"), next("04-09T10:00")],
            [at("04-03T18:30"), at("04-10T18:30")]
        );
    }
}
