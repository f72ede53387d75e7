//! The numbers that a rule can read: constants, its file's figures, and measures of the fight.

use serde::de::Error;
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Deserializer, Serialize};
use serde_untagged::UntaggedEnumVisitor;

use super::{FigureId, Stat};
use crate::content::loading::{names, scalar};

/// Something that can be read off a fight. "Target" is whoever faces the rule's owner.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    // These eight are brought to the reference level, so that a rule means the same at any level.
    // `stat` relies on the order of the first six.
    Attack,
    Defense,
    Speed,
    TargetAttack,
    TargetDefense,
    TargetSpeed,
    Energy,
    MaxEnergy,

    EnergyShare,
    TargetEnergyShare,
    /// The owner's share of energy if the hit in progress landed as it stands.
    EnergyShareAfter,
    /// The owner's maximum energy in real points.
    FullEnergy,
    TargetBreath,

    /// The hit as it stands; once it has landed, what it dealt.
    Hit,
    /// `Hit` as a share of the owner's maximum energy.
    HitShare,
    /// The hit before its critical and its boosts.
    PlainHit,
    /// The hit with its boosts, without its critical.
    BoostedHit,

    Turn,
    /// Earlier uses of the attack in play by its user.
    Uses,
    /// How many of the user's last three turns and status ticks were the attack in play.
    Streak,
    /// Holy attacks tried so far, by anyone.
    HolyMoves,
    StillSeconds,
    DrawSeconds,
    /// Those on the owner's level.
    Allies,
    Enemies,
    /// The target, and the other enemies on the owner's level.
    NearbyEnemies,

    // These four describe the status that holds the rule.
    Tick,
    Power,
    Stacks,
    /// The seconds of its duration that fall in this round.
    Seconds,
}

impl Measure {
    /// Whether `always` rules have a say in this measure, and so can't read it.
    pub fn is_stat(self) -> bool {
        self.stat().is_some()
    }

    pub fn is_hit(self) -> bool {
        matches!(self, Self::Hit | Self::PlainHit | Self::BoostedHit)
    }

    /// The stat that it reads, and whether it is the owner's.
    #[inline]
    pub fn stat(self) -> Option<(Stat, bool)> {
        const STATS: [Stat; 3] = [Stat::Attack, Stat::Defense, Stat::Speed];
        let place = self as usize;
        (place < 6).then(|| (STATS[place % 3], place < 3))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    Constant(f64),
    Figure(FigureId),
    Measure(Measure),
}

impl Value {
    fn parse(name: &str) -> Result<Self, String> {
        if !name.contains(|c: char| c.is_alphabetic() || c == '_') {
            return scalar::number(name).map(Self::Constant);
        }
        let known =
            |index| names::constant(index).map_or(Self::Figure(FigureId(index)), Self::Constant);
        names::figure(name).map(known).or_else(|cause| {
            Measure::deserialize(StrDeserializer::<serde::de::value::Error>::new(name))
                .map(Self::Measure)
                .map_err(|_| format!("{cause}, nor a measure"))
        })
    }

    pub fn measure(self) -> Option<Measure> {
        match self {
            Self::Measure(measure) => Some(measure),
            _ => None,
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Amount::deserialize(deserializer)? {
            Amount::Plain(value) => Ok(value),
            _ => Err(D::Error::custom("expected a number or a name")),
        }
    }
}

#[derive(Debug, Clone)]
pub enum Amount {
    Plain(Value),
    Scaled(Box<Scaled>),
    Line(Line),
}

/// A `Scaled` made of plain numbers, which is quicker to read.
#[derive(Debug, Clone, Copy)]
pub struct Line {
    pub per: Measure,
    each: f64,
    plus: f64,
    min: f64,
    max: f64,
}

impl Line {
    #[inline(always)]
    pub fn at(&self, measured: f64) -> f64 {
        let amount = self.each * measured + self.plus;
        let amount = if amount > self.min { amount } else { self.min };
        if amount < self.max { amount } else { self.max }
    }
}

impl From<Scaled> for Amount {
    fn from(scaled: Scaled) -> Self {
        let number = |value, none| match value {
            None => Some(none),
            Some(Value::Constant(number)) => Some(number),
            Some(_) => None,
        };
        let line = || {
            Some(Line {
                per: scaled.per,
                each: number(Some(scaled.each), 0.0).filter(|_| scaled.times.is_none())?,
                plus: number(scaled.plus, 0.0)?,
                min: number(scaled.min, f64::MIN)?,
                max: number(scaled.max, f64::MAX)?,
            })
        };
        line().map_or_else(|| Self::Scaled(Box::new(scaled)), Self::Line)
    }
}

/// `plus + each × per × times`, bounded.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scaled {
    pub each: Value,
    pub per: Measure,
    pub times: Option<Value>,
    pub plus: Option<Value>,
    pub min: Option<Value>,
    pub max: Option<Value>,
}

impl Amount {
    /// The measure that this amount mainly follows.
    pub fn measure(&self) -> Option<Measure> {
        match self {
            Self::Plain(value) => value.measure(),
            Self::Scaled(scaled) => Some(scaled.per),
            Self::Line(line) => Some(line.per),
        }
    }

    /// `None` unless it follows from one stat alone, or from nothing.
    pub(super) fn as_stat_line(&self) -> Option<Line> {
        let line = |per, each, plus| Line { per, each, plus, min: f64::MIN, max: f64::MAX };
        match *self {
            Self::Plain(Value::Constant(number)) => Some(line(Measure::Attack, 0.0, number)),
            Self::Plain(Value::Measure(measure)) => Some(line(measure, 1.0, 0.0)),
            Self::Line(line) => Some(line),
            _ => None,
        }
        .filter(|line| line.per.is_stat())
    }

    pub fn reads_stat(&self) -> bool {
        let parts = match self {
            Self::Plain(_) | Self::Line(_) => [None; 5],
            Self::Scaled(scaled) => {
                [Some(scaled.each), scaled.times, scaled.plus, scaled.min, scaled.max]
            }
        };
        let measures = parts.into_iter().flatten().filter_map(Value::measure);
        measures.chain(self.measure()).any(Measure::is_stat)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .expecting("a number, the name of a figure or measure, or {each, per, …}")
            .i64(|number| Ok(Self::Plain(Value::Constant(number as f64))))
            .f64(|number| Ok(Self::Plain(Value::Constant(number))))
            .string(|text| Value::parse(text).map(Self::Plain).map_err(Error::custom))
            .map(|map| map.deserialize::<Scaled>().map(Self::from))
            .deserialize(deserializer)
    }
}
