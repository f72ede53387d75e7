//! Time zones as people type them.

use jiff::tz::TimeZone;

/// The database writes fixed offsets with the sign that POSIX gives them: `Etc/GMT+2` is UTC−2.
const FIXED: &str = "Etc/GMT";

/// A zone's name in the database, from that name, from its city, or from an offset such as `GMT+2`.
pub fn named(typed: &str) -> Option<String> {
    let exact = |name: &str| Some(TimeZone::get(name).ok()?.iana_name()?.to_owned());
    let wanted = plain(typed);
    let is_its_city = |name: &String| name.rsplit('/').next().is_some_and(|it| plain(it) == wanted);
    match offset(&wanted) {
        Some(hours) => exact(&format!("{FIXED}{:+}", -hours)),
        None => exact(&wanted).or_else(|| all().find(is_its_city)),
    }
}

/// Each with its label.
pub fn suggest(typed: &str) -> Vec<(String, String)> {
    let wanted = if typed.trim().is_empty() { "europe/".to_owned() } else { plain(typed) };
    let names: Vec<_> = match offset(&wanted) {
        Some(_) => named(typed).into_iter().collect(),
        None => all().filter(|name| plain(name).contains(&wanted)).collect(),
    };
    names.into_iter().map(|name| (label(&name), name)).collect()
}

/// A fixed offset is shown with the sign that everyone else gives it.
pub fn label(zone: &str) -> String {
    match zone.strip_prefix(FIXED).and_then(|hours| hours.parse::<i8>().ok()) {
        Some(hours) => format!("UTC{:+}", -i16::from(hours)),
        None => zone.to_owned(),
    }
}

fn all() -> impl Iterator<Item = String> {
    jiff::tz::db().available().map(|name| name.to_string())
}

fn plain(text: &str) -> String {
    deunicode::deunicode(text.trim()).to_lowercase().replace(' ', "_")
}

/// The whole hours of `utc+2`, `gmt_-5` or `+02:00`.
fn offset(plain: &str) -> Option<i16> {
    let signed = plain.trim_start_matches("utc").trim_start_matches("gmt").replace('_', "");
    let hours = signed.trim_end_matches(":00").trim_end_matches('h');
    hours.parse::<i8>().ok().filter(|_| hours.starts_with(['+', '-'])).map(i16::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_city_is_found_with_its_accents_and_an_offset_keeps_its_sign() {
        for (typed, name, shown) in [
            ("Montréal", "America/Montreal", "America/Montreal"),
            (" nouméa", "Pacific/Noumea", "Pacific/Noumea"),
            ("Réunion", "Indian/Reunion", "Indian/Reunion"),
            ("new york", "America/New_York", "America/New_York"),
            ("europe/paris", "Europe/Paris", "Europe/Paris"),
            ("GMT+2", "Etc/GMT-2", "UTC+2"),
            ("UTC −5", "Etc/GMT+5", "UTC-5"),
            ("+02:00", "Etc/GMT-2", "UTC+2"),
            ("Etc/GMT+2", "Etc/GMT+2", "UTC-2"),
        ] {
            assert_eq!(named(typed).as_deref(), Some(name));
            assert_eq!(suggest(typed), [(shown.to_owned(), name.to_owned())]);
        }
        assert_eq!([named("GMT+5:30"), named("UTC+99"), named("Atlantide")], [None, None, None]);
    }
}
