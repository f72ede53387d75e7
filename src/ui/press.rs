//! How a button carries what it asks for.

use crate::player::Purpose;
use serde::Serialize;
use serde::de::DeserializeOwned;

const FORMAT: &str = "1:";

fn loadout_prefix(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Duel => "duel:",
        Purpose::Hunt => "hunt:",
    }
}

/// An enum of what some buttons ask for. No two such enums share a variant's name.
///
/// Buttons outlive restarts and upgrades, so each is a stored format: add variants, never change one.
/// Nothing in it is trusted; its feature checks it against the stored state and the presser.
pub trait Press: Serialize + Sized {
    /// The same press, for this loadout whichever is in hand by then. One that names its own keeps it.
    fn for_loadout(self, purpose: Purpose) -> CustomId {
        let id = self.id();
        match id.loadout() {
            Some(_) => id,
            None => CustomId(format!("{}{}", loadout_prefix(purpose), id.0)),
        }
    }

    fn id(self) -> CustomId {
        // Plain data with string keys: serializing it can't fail.
        CustomId(format!("{FORMAT}{}", serde_json::to_string(&self).unwrap_or_default()))
    }
}

/// A press, as a button or a menu entry holds it.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct CustomId(pub String);

impl CustomId {
    pub fn decode<P: Press + DeserializeOwned>(&self) -> Option<P> {
        let own = self.0.strip_prefix(self.loadout().map_or("", loadout_prefix))?;
        serde_json::from_str(own.strip_prefix(FORMAT)?).ok()
    }

    /// The loadout that is taken in hand before the press is answered.
    pub fn loadout(&self) -> Option<Purpose> {
        Purpose::ALL.into_iter().find(|it| self.0.starts_with(loadout_prefix(*it)))
    }
}

impl Press for CustomId {
    fn id(self) -> Self {
        self
    }
}
