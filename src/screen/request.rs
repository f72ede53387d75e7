//! Everything that a player can ask for, and how a button carries its request.

use serde::{Deserialize, Serialize};

use super::Topic;
use crate::game::Person;
use crate::store::formats::{Difficulty, Setting};
use crate::units::{Currency, MatchId, MessageId, Moment};

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Challenge {
        opponent: Option<Person>,
        options: DuelOptions,
    },
    Discipline,
    Practice {
        class: Option<String>,
        strength: Difficulty,
    },
    Ghost,
    Ladder,
    Replays,
    Help,
    Account,
    ReadClasses {
        class: Option<String>,
    },
    ChooseClass {
        class: Option<String>,
    },
    Profile {
        of: Option<Person>,
    },
    Hunt {
        zone: Option<String>,
        party: bool,
    },
    Bag,
    Skills {
        skill: Option<String>,
    },
    /// `/st`, opened on one of its pages.
    Tree(Press),
    Admin(AdminRequest),
    /// The ✅ reaction on one of the bot's messages.
    CheckMark(MessageId),
    Press(Press),
    /// A button that this version can't read.
    UnknownPress,
}

/// The options of `/combat`. With none the duel is ranked, and any of them makes it friendly.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct DuelOptions {
    pub friendly: bool,
    pub levelled: bool,
    pub on_field: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum AdminRequest {
    Level { of: Person, level: i64 },
    Skill { of: Person, skill: String, level: i64 },
    Grant { of: Person, currency: Currency, amount: i64 },
    Free { of: Person },
    Settings(Vec<Setting>),
    Journal,
    Diagnose { lacking: Vec<Ability> },
}

/// What the bot needs to be allowed in a channel.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ability {
    View,
    Send,
    Embed,
    Attach,
    React,
    ReadHistory,
}

/// What a button or a menu entry asks for.
///
/// Buttons outlive restarts and upgrades, so this is a stored format: add variants, never change one.
/// Nothing in it is trusted; the game checks it against the stored state and the presser.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    Accept(MatchId),
    Decline(MatchId),
    /// The fight, the version of the board that was pressed, and the attack's key.
    Attack(MatchId, u32, String),
    Forfeit(MatchId),
    Why(MatchId, u32),
    Rematch(MatchId),
    Classes,
    ReadClass(String),
    PickClass(String),
    Profile,
    Skill(String),
    Weapons,
    Hold(String),
    Activate(String),
    Deactivate(String),
    AdviseBonuses(String),
    Tree,
    TalentStats,
    Branch(String),
    Talent(String),
    /// The talent, and the rank to bring it to.
    Learn(String, u8),
    /// One branch or all, and the unspent points that the button was drawn for.
    AdviseTalents(Option<String>, u32),
    QuoteReset(ResetKey),
    /// The price and the refund that were shown, and how many resets came before.
    Reset(ResetKey, u32, u32, u32),
    Reminders(bool),
    Hunt(Option<String>),
    /// As `Attack`, with the target's seat.
    HuntAttack(MatchId, u32, String, u8),
    HuntAuto(MatchId, u32, u8),
    HuntTarget(MatchId, u32, u8),
    /// Another solo hunt in this zone, with the stacks of the last.
    Again(String),
    Gather(String),
    Join(MatchId),
    Depart(MatchId),
    Duel,
    Bag,
    Piece(u32),
    Wear(u32),
    WearBest,
    Sell(u32),
    /// The pieces found so far and the total price, as the button was drawn.
    SellOutclassed(u32, i64),
    Discipline(Option<String>),
    Follow(String),
    /// One's own gauges, in private.
    Gauges(MatchId),
    Practice(Option<String>, Difficulty),
    /// A page, from 0.
    Ladder(u32),
    Replays,
    /// From a fight's own message, which it leaves as it is.
    Replay(MatchId),
    /// Turn 0 is the summary.
    ReplayTurn(MatchId, u16),
    Help(Topic),
    Account,
    AccountReminders(bool),
    Export,
    AskDeletion,
    /// On every server or on this one, and when it was offered.
    Delete(bool, Moment),
    Ghost,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResetKey {
    Branch(String),
    Specialisation(String),
    Full,
}

const FORMAT: &str = "1:";

impl Press {
    pub fn encode(&self) -> String {
        // Plain data with string keys: serializing it can't fail.
        format!("{FORMAT}{}", serde_json::to_string(self).unwrap_or_default())
    }
}

impl Request {
    pub fn decode(custom_id: &str) -> Self {
        let press = custom_id.strip_prefix(FORMAT).and_then(|json| serde_json::from_str(json).ok());
        press.map_or(Self::UnknownPress, Self::Press)
    }
}
