//! Why a request was turned down.

use crate::character::{BonusRefusal, GearRefusal, TalentRefusal};
use crate::engine::Hindrance;
use crate::store;
use crate::units::{ChannelId, Currency, Level, Moment};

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
    NoCharacter {
        name: String,
    },
    UnknownClass {
        typed: String,
    },
    UnknownSkill {
        typed: String,
    },
    Bonus(BonusRefusal),
    ClassChangedToday {
        until: Moment,
    },
    Fighting {
        whom: Whom,
        channel: ChannelId,
    },
    LevelTooLow {
        whom: Whom,
        level: Level,
    },
    Exhausted {
        whom: Whom,
    },
    Hunting {
        whom: Whom,
    },
    Sparring {
        whom: Whom,
    },
    NoGhost,
    RivalGone,
    ReplayGone,
    Wounded {
        whom: Whom,
        until: Moment,
    },
    UnknownZone {
        typed: String,
    },
    ZoneLocked {
        needed: Level,
    },
    PartyFull,
    HostOnly,
    Gear(GearRefusal),
    SelfChallenge,
    ChannelBusy,
    ChallengeClosed,
    OwnChallenge,
    NotInvited,
    NotYours,
    NotYourTurn,
    TurnPassed,
    FightOver,
    Barred(Hindrance),
    NoHitYet,
    UnknownButton,
    NotAdmin,
    ManagersOnly,
    OutOfRange {
        low: f64,
        high: f64,
    },
    Amount {
        limit: i64,
    },
    NotFighting {
        name: String,
    },
    UnknownTimeZone {
        typed: String,
    },
    TooManyChannels {
        limit: usize,
    },
    EveryoneRole,
    WrongChannel {
        allowed: Vec<ChannelId>,
    },
    Talent(TalentRefusal),
    NothingToReset,
    /// A confirmation whose terms no longer hold.
    Outdated,
    TooPoor {
        currency: Currency,
        price: i64,
        balance: i64,
    },
}
