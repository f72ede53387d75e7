//! A server's settings and its admins' deeds.

use serde::{Deserialize, Serialize};

use crate::units::{Language, Level};
use crate::world::calendar::DEFAULT_ZONE;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The language of public messages.
    pub language: Language,
    pub time_zone: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: Language::default(), time_zone: DEFAULT_ZONE.to_owned() }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Level { from: Level, to: Level },
    Skill { skill: String, from: Level, to: Level },
    Setting(Setting),
}

/// A new value for one setting.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language(Language),
}
