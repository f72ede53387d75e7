//! Single values as people write them: `0,25`, `25 %`, `"7"`, `7.0`, `no`.

use serde::Deserializer;
use serde::de::Error;
use serde_untagged::UntaggedEnumVisitor;
use serde_untagged::de::Error as Refusal;

/// No figure of the game comes near this, and sums of such figures stay finite.
const LARGEST_NUMBER: f64 = 1e9;

/// Hands a scalar's text to `parse` inside the visitor, where an error still gets its line.
pub fn read<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    expected: &str,
    parse: impl FnOnce(&str) -> Result<T, Refusal>,
) -> Result<T, D::Error> {
    deserializer.deserialize_str(UntaggedEnumVisitor::new().expecting(expected).string(parse))
}

pub fn name<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    resolve: fn(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    read(deserializer, "a name", |name| resolve(name).map_err(Error::custom))
}

pub fn number(text: &str) -> Result<f64, String> {
    let (digits, scale) = text.trim().strip_suffix('%').map_or((text, ""), |it| (it, "e-2"));
    // With an exponent, 7.1 % is the very same number as 0.071. A division would be off by a bit.
    let plain = digits.trim().replace(',', ".") + scale;
    let number = plain.parse().ok().or_else(|| plain.parse::<serde_yaml::Number>().ok()?.as_f64());
    let number = number.ok_or_else(|| format!("`{text}` is not a number"))?;
    match digits.trim().split_once(',') {
        Some((whole, rest)) if rest.len() == 3 && whole.parse() != Ok(0) => Err(format!(
            "`{text}` could be a decimal or thousands: write it with a point, or with no comma"
        )),
        _ => usable(number),
    }
}

pub fn usable(number: f64) -> Result<f64, String> {
    let is_usable = number.abs() <= LARGEST_NUMBER;
    is_usable.then_some(number).ok_or_else(|| format!("{number} is not a usable number"))
}

/// The words of YAML 1.1, in which Minecraft's plugins are set up.
pub fn flag(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(format!("`{text}` is neither true nor false")),
    }
}
