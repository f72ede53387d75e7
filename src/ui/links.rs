//! How a button carries what it asks for, and the screens that any screen may open.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::localizer::{Localizer, say};
use super::screen::{Button, Look};
use crate::player::Character;
use crate::units::{Difficulty, MatchId};

const FORMAT: &str = "1:";

/// An enum of what some buttons ask for. No two such enums share a variant's name.
///
/// Buttons outlive restarts and upgrades, so each is a stored format: add variants, never change one.
/// Nothing in it is trusted; its feature checks it against the stored state and the presser.
pub trait Press: Serialize + Sized {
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
        serde_json::from_str(self.0.strip_prefix(FORMAT)?).ok()
    }
}

impl Press for CustomId {
    fn id(self) -> Self {
        self
    }
}

/// A button that leads into a feature from outside it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    /// A challenge to anyone.
    Duel,
    Accept(MatchId),
    Rematch(MatchId),
    Practice(Option<String>, Difficulty),
    Ghost,
    Hunt(Option<String>),
    /// Another solo hunt in this zone, with the stacks of the last.
    Again(String),
    Gather(String),
    Join(MatchId),
    Depart(MatchId),
    Bag,
    Discipline(Option<String>),
    Classes,
    ReadClass(String),
    Profile,
    Weapons,
    Skill(String),
    Tree,
    /// A page, from 0.
    Ladder(u32),
    Replays,
    /// From a fight's own message, which it leaves as it is.
    Replay(MatchId),
    Help(Topic),
    Account,
}

impl Press for Link {}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Start,
    Duels,
    Hunts,
    Field,
    Build,
    Seasons,
    Privacy,
}

impl Localizer<'_> {
    /// One whose label is a text with no variables.
    pub fn button(self, look: Look, icon: &str, text: &str, press: impl Press) -> Button {
        Button::new(look, icon, say!(self, text), press)
    }
}

pub fn profile_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "👤", "button-profile", Link::Profile)
}

pub fn hunt_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Go, "🏹", "button-hunt", Link::Hunt(None))
}

pub fn bag_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🎒", "button-bag", Link::Bag)
}

pub fn tree_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🌳", "button-tree", Link::Tree)
}

pub fn discipline_button(tr: Localizer<'_>, style: Look) -> Button {
    tr.button(style, "📜", "button-discipline", Link::Discipline(None))
}

/// For a newcomer who has not chosen yet.
pub fn weapons_button(tr: Localizer<'_>, character: &Character) -> Option<Button> {
    (character.skills.weapon.is_empty() && character.level < tr.content.duels.min_level)
        .then(|| tr.button(Look::Main, "🗡️", "button-weapons", Link::Weapons))
}

pub fn reminders_button(tr: Localizer<'_>, is_off: bool, press: impl Press) -> Button {
    let (icon, text) =
        if is_off { ("🔔", "button-reminders-on") } else { ("🔕", "button-reminders-off") };
    tr.button(Look::Plain, icon, text, press)
}
