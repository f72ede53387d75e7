//! Why a request was turned down.

use crate::character::BonusRefusal;
use crate::store;
use crate::units::{ChannelId, Level, Moment};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Whom a refusal is about.
#[derive(Debug, Clone, PartialEq)]
pub enum Whom {
    You,
    Other(String),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    Bot,
    NoCharacter { name: String },
    UnknownClass { typed: String },
    UnknownSkill { typed: String },
    Bonus(BonusRefusal),
    ClassChangedToday { until: Moment },
    Fighting { whom: Whom, channel: ChannelId },
    LevelTooLow { whom: Whom, level: Level },
    Exhausted { whom: Whom },
    SelfChallenge,
    ChannelBusy,
    ChallengeClosed,
    OwnChallenge,
    NotInvited,
    NotYours,
    NotYourTurn,
    TurnPassed,
    FightOver,
    Barred,
    NoHitYet,
    UnknownButton,
    NotAdmin,
    OutOfRange { low: i64, high: i64 },
}
