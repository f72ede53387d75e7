//! The small value types that every other module shares.
//! They know nothing of rules, storage or Discord.

use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id!(
    /// A Discord server, which is a world of its own.
    ServerId
);
id!(UserId);
id!(ChannelId);
id!(MessageId);
id!(RoleId);
id!(
    /// One command or press, as Discord numbers it. A redelivered copy has the same id.
    RequestId
);
id!(
    /// A challenge and the fight it becomes.
    MatchId
);
id!(OutboxId);
id!(
    /// An item keeps it from owner to owner, and no other ever gets it.
    ItemId
);

impl ItemId {
    /// Of an item that nobody owns yet.
    pub const NONE: Self = Self(0);
}

impl ChannelId {
    pub const NONE: Self = Self(0);
}

impl UserId {
    /// The computer, or a person whose data is gone.
    pub const NOBODY: Self = Self(0);
}

/// A point in time, in milliseconds since 1970. Always passed in, never read from a clock here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    pub fn plus_seconds(self, seconds: i64) -> Self {
        Self(self.0 + seconds * 1000)
    }

    pub fn seconds_since(self, earlier: Self) -> f64 {
        (self.0 - earlier.0) as f64 / 1000.0
    }

    pub fn unix_seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }
}

impl From<jiff::Timestamp> for Moment {
    fn from(time: jiff::Timestamp) -> Self {
        Self(time.as_millisecond())
    }
}

/// The level of a character or of a skill.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Level(pub u16);

impl Level {
    pub const FIRST: Self = Self(1);
    /// Far beyond what play can reach; it only keeps every formula in range.
    pub const HIGHEST: Self = Self(1000);

    pub fn new(level: i64) -> Option<Self> {
        let level = Self(u16::try_from(level).ok()?);
        (Self::FIRST..=Self::HIGHEST).contains(&level).then_some(level)
    }

    pub fn as_f64(self) -> f64 {
        f64::from(self.0)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Points of energy: a gauge, a hit or a heal. Never negative.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Energy(pub u32);

impl Energy {
    pub const ZERO: Self = Self(0);

    /// Rounds half up; anything below zero is zero.
    pub fn rounded(points: f64) -> Self {
        // 110 × 1.15 is 126.5, although floating point makes it a hair less.
        Self(floor(points + 0.5 + 1e-9))
    }

    pub fn at_least_one(points: f64) -> Self {
        Self::rounded(points).max(Self(1))
    }

    pub fn as_f64(self) -> f64 {
        f64::from(self.0)
    }

    pub fn share_of(self, whole: Self) -> f64 {
        self.as_f64() / whole.as_f64().max(1.0)
    }
}

impl Add for Energy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Energy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl AddAssign for Energy {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Energy {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// `as u32` in a third of the instructions: adding 2^52 leaves a whole number in the low bits.
#[inline(always)]
pub fn floor(figure: f64) -> u32 {
    let figure = if figure > 0.5 { figure } else { 0.5 };
    let figure = if figure < 4e9 { figure } else { 4e9 };
    (figure - (0.5 - 1e-12) + 4_503_599_627_370_496.0).to_bits() as u32
}

/// A number of rounds, a round being one turn of everyone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rounds(pub u16);

impl Rounds {
    /// The real time that one round stands for.
    pub const SECONDS: f64 = 3.0;

    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds / Self::SECONDS).ceil() as u16)
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn count_down(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }
}

/// How notable a monster is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Ordinary,
    Elite,
    Boss,
    /// Called by a boss, and worth nothing.
    Helper,
}

/// How well the computer plays.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

/// What a ledger row counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Currency {
    Glory,
    Gems,
    Riozs,
    TalentPoints,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::French, Self::English];

    pub fn code(self) -> &'static str {
        match self {
            Self::French => "fr",
            Self::English => "en",
        }
    }

    /// The language for a locale such as `en-GB`, if the game speaks it.
    pub fn from_locale(locale: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| locale.starts_with(language.code()))
    }
}
