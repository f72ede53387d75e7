//! `data/first_steps.yml`: the levels at which a newcomer meets each thing.

use serde::Deserialize;

use crate::units::Level;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstSteps {
    pub fight_tools: Level,
    pub weapon: Level,
    pub gear: Level,
    pub elites: Level,
    pub talents: Level,
    pub discipline: Level,
    pub second_weapon: Level,
    pub terrain: Level,
    pub last: Level,
}
