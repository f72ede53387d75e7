//! The screens that any screen may open.

use serde::{Deserialize, Serialize};

use super::Press;
use crate::units::{Difficulty, ItemId, MatchId, UserId};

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
