//! How a button carries what it asks for, and the screens that any screen may open.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::localizer::{Localizer, say};
use super::screen::{Button, Choice, Look};
use crate::player::Purpose;
use crate::units::{Difficulty, ItemId, MatchId, UserId};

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

/// A button that leads into a feature from outside it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    Home,
    /// The kinds of duel.
    Duels,
    /// A ranked challenge to anyone.
    Duel,
    /// A ranked challenge to one player.
    Defy(UserId),
    /// A friendly challenge, to one player or to anyone.
    Friendly(Option<UserId>),
    Accept(MatchId),
    Rematch(MatchId),
    Practice(Option<String>, Difficulty),
    Ghost,
    Zones,
    Hunt(Option<String>),
    /// Another solo hunt in this zone, with the stacks of the last.
    Again(String),
    Gather(String),
    Join(MatchId),
    Depart(MatchId),
    Expedition,
    /// The depth at which it is offered, and its key.
    Boon(u16, String),
    Bag,
    Loadouts,
    Forge,
    ForgeItem(ItemId),
    Shop,
    Market,
    /// The choice of its price on the market.
    OfferItem(ItemId),
    Discipline(Option<String>),
    Classes,
    ReadClass(String),
    Profile,
    Weapons,
    SecondWeapons,
    Skill(String),
    Tree,
    /// A page, from 0.
    Ladder(u32),
    Ratings(u32),
    Replays,
    /// From a fight's own message, which it leaves as it is.
    Replay(MatchId),
    /// Turn 0 is the summary.
    ReplayTurn(MatchId, u16),
    /// Posts a fight's card in the channel.
    ShowFight(MatchId),
    /// Posts the presser's card in the channel.
    ShowProfile,
    Help(Topic),
    Account,
    DirectMessages,
    Quests,
    Achievements,
    Raid,
    /// Starts an attempt.
    RaidAttack,
    Tournament,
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
    Goals,
    Privacy,
}

impl Localizer<'_> {
    /// One whose label is a text with no variables.
    pub fn button(self, look: Look, icon: &str, text: &str, press: impl Press) -> Button {
        Button::new(look, icon, say!(self, text), press)
    }

    pub fn choice(self, icon: &str, text: &str, press: impl Press) -> Choice {
        Choice::new(icon, say!(self, text), press)
    }
}

pub fn home_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🏠", "button-home", Link::Home)
}

pub fn bag_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🎒", "button-bag", Link::Bag)
}

pub fn hunt_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Go, "🏹", "button-hunt", Link::Hunt(None))
}

pub fn show_off_button(tr: Localizer<'_>, press: impl Press) -> Button {
    tr.button(Look::Plain, "📣", "button-show-off", press)
}

/// To the pages on either side of `page`, which counts from 0.
pub fn page_buttons<P: Press>(
    tr: Localizer<'_>,
    (page, pages): (usize, usize),
    press: impl Fn(usize) -> P,
) -> impl Iterator<Item = Button> {
    let previous = page.checked_sub(1).map(|to| ("⬅️", "button-previous", to));
    let next = (page + 1 < pages).then_some(("➡️", "button-next", page + 1));
    let turns = previous.into_iter().chain(next);
    turns.map(move |(icon, text, to)| tr.button(Look::Plain, icon, text, press(to)))
}

pub fn reminders_button(tr: Localizer<'_>, is_off: bool, press: impl Press) -> Button {
    let (icon, text) =
        if is_off { ("🔔", "button-reminders-on") } else { ("🔕", "button-reminders-off") };
    tr.button(Look::Plain, icon, text, press)
}
