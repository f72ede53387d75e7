//! What happened, without words. `S` names a source: an index in play, a label once stored.
//!
//! Replays read stored events, so these types are a stored format: add to them, never rename.

use serde::{Deserialize, Serialize};

use super::{Aim, Seat};
use crate::content::{Measure, Place, Stat};
use crate::units::Energy;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Event<S> {
    /// To whom it happened.
    pub who: Seat,
    /// The attack, status or bonus behind it.
    pub source: Option<S>,
    #[serde(rename = "what")]
    pub kind: EventKind<S>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventKind<S> {
    Turn(u16),
    Used {
        target: Seat,
    },
    /// Too little breath, and the attack did not leave.
    Winded,
    /// Too little breath, yet the attack left.
    Strained,
    /// The attack is past its limit and did nothing.
    Spent,
    NothingToCopy,
    LostTurn,
    /// A direct hit, as dealt.
    Hit {
        by: Seat,
        amount: Energy,
        aim: Aim,
        steps: Vec<Step<S>>,
    },
    /// Secondary damage, as dealt.
    Hurt {
        amount: Energy,
        steps: Vec<Step<S>>,
    },
    Healed {
        amount: Energy,
    },
    Saved,
    Altered {
        stat: Stat,
        change: f64,
    },
    Gained {
        status: S,
        stacks: u8,
    },
    Resisted {
        status: S,
    },
    Cured,
    LostBreath {
        amount: f64,
    },
    Fled,
    Unguarded,
    Conceded {
        idle: bool,
        lost: Energy,
    },
    Preparing,
    Interrupted,
    /// The attack left, and its target was out of sight or reach.
    OutOfReach,
    /// The next attack is a free one, on an enemy that walks away.
    FreeStrike,
    Dislodged {
        from: Place,
    },
    /// A control did not take hold.
    Immune {
        status: S,
    },
    Regenerated {
        amount: Energy,
    },
    Revived,
    /// No enemy sees the rest of this turn, unless the fighter shows itself.
    Unseen,
    /// The anti-exploit counter tripped.
    Spoiled,
    /// Cadence makes the weapon strike hit again.
    DoubleStrike,
    /// A control that was too short to be shortened did not take hold.
    Shrugged {
        status: S,
    },
    /// Its whole side has been unseen for too long.
    Revealed,
    Announced,
    /// Its announced move was answered, and struck nobody.
    Foiled,
    /// An announced move struck others, and not this hunter.
    Avoided,
    /// From 1.
    NewPhase(u8),
    Summoned {
        amount: Energy,
    },
    /// A helper leaves with the move that it came for.
    Dismissed {
        lost: Energy,
    },
}

/// One line of a hit's breakdown.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Step<S> {
    pub source: Option<S>,
    pub op: Op,
    /// The running figure once this step is applied.
    pub total: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Op {
    /// Adds `weight × value`, the value coming from a comparison of two stats.
    Compare {
        own: (Option<Measure>, f64),
        against: (Option<Measure>, f64),
        weight: f64,
        value: f64,
    },
    /// Secondary damage of a stated size.
    Flat,
    /// Secondary damage, as a share of the hit that caused it.
    Share {
        share: f64,
        of: f64,
    },
    Fall,
    Spread(f64),
    Level(f64),
    /// All of a kit's factors at once, in the events of the first release.
    Weapon(f64),
    Factor(Factor, f64),
    Frenzy(f64),
    Gap(f64),
    Scale(f64),
    Critical(f64),
    Graze(f64),
    /// Adds this share of the figure that stood before the first boost.
    Boost(f64),
    Negate,
    Reduce(f64),
    /// Reductions together may take no more than this.
    ReductionCap(f64),
    Absorb(f64),
    Spare,
    Survive,
    /// The target had no more energy than this to lose.
    Remaining,
}

/// What a fighter brings to every hit, whatever the attack.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Factor {
    Weapon,
    WeaponType,
    Handling,
    Monster,
    Allowance,
    Pack,
    Party,
    Elite,
    Boss,
}

impl<S> EventKind<S> {
    /// The energy that it leaves to the fighter that it happened to.
    pub fn applied_to(&self, energy: Energy) -> Energy {
        match self {
            Self::Hit { amount, .. }
            | Self::Hurt { amount, .. }
            | Self::Conceded { lost: amount, .. }
            | Self::Dismissed { lost: amount } => energy - *amount,
            Self::Healed { amount } | Self::Regenerated { amount } | Self::Summoned { amount } => {
                energy + *amount
            }
            Self::Revived => Energy(1),
            _ => energy,
        }
    }

    /// The energy that the fighter had before it.
    pub fn undone_from(&self, energy: Energy) -> Energy {
        match self {
            Self::Hit { amount, .. }
            | Self::Hurt { amount, .. }
            | Self::Conceded { lost: amount, .. }
            | Self::Dismissed { lost: amount } => energy + *amount,
            Self::Healed { amount } | Self::Regenerated { amount } | Self::Summoned { amount } => {
                energy - *amount
            }
            Self::Revived => Energy::ZERO,
            _ => energy,
        }
    }
}

impl<S> Event<S> {
    pub fn map<T>(self, name: impl Fn(S) -> T) -> Event<T> {
        use EventKind::*;
        let rename = |steps: Vec<Step<S>>| {
            let step = |Step { source, op, total }| Step { source: source.map(&name), op, total };
            steps.into_iter().map(step).collect()
        };
        let kind = match self.kind {
            Hit { by, amount, aim, steps } => Hit { by, amount, aim, steps: rename(steps) },
            Hurt { amount, steps } => Hurt { amount, steps: rename(steps) },
            Gained { status, stacks } => Gained { status: name(status), stacks },
            Resisted { status } => Resisted { status: name(status) },
            Immune { status } => Immune { status: name(status) },
            Shrugged { status } => Shrugged { status: name(status) },
            Turn(turn) => Turn(turn),
            Used { target } => Used { target },
            Healed { amount } => Healed { amount },
            Regenerated { amount } => Regenerated { amount },
            Altered { stat, change } => Altered { stat, change },
            LostBreath { amount } => LostBreath { amount },
            Dislodged { from } => Dislodged { from },
            Conceded { idle, lost } => Conceded { idle, lost },
            Winded => Winded,
            Strained => Strained,
            Spent => Spent,
            NothingToCopy => NothingToCopy,
            LostTurn => LostTurn,
            Saved => Saved,
            Cured => Cured,
            Unguarded => Unguarded,
            Fled => Fled,
            Preparing => Preparing,
            Interrupted => Interrupted,
            OutOfReach => OutOfReach,
            FreeStrike => FreeStrike,
            Revived => Revived,
            Unseen => Unseen,
            Spoiled => Spoiled,
            DoubleStrike => DoubleStrike,
            Revealed => Revealed,
            Announced => Announced,
            Foiled => Foiled,
            Avoided => Avoided,
            NewPhase(phase) => NewPhase(phase),
            Summoned { amount } => Summoned { amount },
            Dismissed { lost } => Dismissed { lost },
        };
        Event { who: self.who, source: self.source.map(name), kind }
    }
}
