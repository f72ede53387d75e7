//! What is wrong with the data, said so that an operator can mend it.

use std::fmt;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct Fault {
    pub file: String,
    pub cause: String,
}

impl Fault {
    pub fn new(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), cause: cause.to_string() }
    }
}

/// The outcome of checking one file: the key and the cause of its first fault.
pub type Checked = Result<(), String>;

pub fn require(holds: bool, key: &str, cause: &str) -> Checked {
    if holds { Ok(()) } else { Err(format!("{key}: {cause}")) }
}

pub fn within(key: &str, value: impl Into<f64>, low: f64, high: f64) -> Checked {
    let value = value.into();
    let cause = format!("must be between {low} and {high}, not {value}");
    require((low..=high).contains(&value), key, &cause)
}

pub fn fraction(key: &str, value: f64) -> Checked {
    within(key, value, 0.0, 1.0).map_err(|cause| format!("{cause} (0.25 means 25 %)"))
}

/// Discord refuses a whole message over one button whose emoji is not an emoji.
pub fn check_icon(icon: &str) -> Checked {
    let cause = if icon.contains('?') {
        "has lost its emoji: type it again, and save as UTF-8"
    } else {
        "must be one emoji"
    };
    require(emojis::get(icon).is_some(), "icon", cause)
}
