//! What the JSON columns hold. Each value is wrapped with its format's number, and names content by
//! its key. A released format is never changed: a field may be added if it has a default.

mod choices;
mod fight;
mod gear;
mod hunt;
mod server;
mod terms;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use choices::{SavedHunting, SavedSkills, SavedTalents};
pub use fight::{open_fight, save_fight};
pub(super) use gear::SavedGear;
pub use gear::SavedPiece;
pub use hunt::{Encounter, HuntEnd, SavedFoe, Withheld};
pub use server::{AdminAction, Setting, Settings};
pub use terms::{
    Computer, Difficulty, Ending, Mode, Participant, Reward, Settlement, Terms, Verdict, Void,
};

use super::Result;

#[derive(Serialize, Deserialize)]
enum Versioned<T> {
    #[serde(rename = "v1")]
    First(T),
}

pub(super) fn encode<T: Serialize>(value: &T) -> Result<String> {
    Ok(serde_json::to_string(&Versioned::First(value))?)
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T> {
    let Versioned::First(value) = serde_json::from_str(text)?;
    Ok(value)
}
