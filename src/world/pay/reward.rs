//! What a match paid one player. It is stored: add to it, never rename.

use serde::{Deserialize, Serialize};

use super::glory::Gain;
use crate::units::Level;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reward {
    pub glory: i64,
    /// How that glory was worked out.
    #[serde(rename = "reckoning", skip_serializing_if = "Option::is_none")]
    pub glory_steps: Option<Gain>,
    /// Before and after.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<[i64; 2]>,
    pub gems: i64,
    pub riozs: i64,
    pub experience: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_league: Option<String>,
    /// The skills that went up, with their new levels.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<(String, Level)>,
    /// The bonuses that this unlocked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bonuses: Vec<String>,
}
