//! The attack or the damage in progress, which rules read and change.

use arrayvec::ArrayVec;

use crate::content::{Attack, Id, SourceId, Tags, Trigger};
use crate::engine::scene::Scope;
use crate::engine::{Aim, Op, Seat, Step};

#[derive(Debug, Default)]
pub(in crate::engine) struct Blow {
    pub attack: Option<Id<Attack>>,
    pub tags: Tags,
    pub cost: u8,
    pub miss: f64,
    pub aim: Aim,
    /// The product of the attack's own multipliers that came before it had a figure.
    pub early_scale: f64,
    /// The figure as it stands.
    pub amount: f64,
    /// The figure before the critical and the boosts.
    pub plain: f64,
    /// The sum of the boosts.
    pub boost: f64,
    /// What a boost is a share of.
    pub unboosted: f64,
    /// A graze or secondary damage: only standing rules meet it.
    pub glancing: bool,
    pub spare: bool,
    pub negated: bool,
    /// A death save: its source, and the share of energy that it leaves.
    pub saved: Option<(SourceId, f64)>,
    pub turn_lost: bool,
    /// The sources, with their owners, of the rules with a chance or a cooldown that have fired.
    pub fired: ArrayVec<(Seat, SourceId), 12>,
    /// The breakdown, kept only when someone will read it.
    pub steps: Option<Vec<Step<SourceId>>>,
}

impl Blow {
    pub fn new(logged: bool) -> Self {
        Self { early_scale: 1.0, steps: logged.then(Vec::new), ..Self::default() }
    }

    #[inline(always)]
    pub fn set(&mut self, amount: f64, op: Op, source: Option<SourceId>) {
        self.set_with(amount, || op, source);
    }

    /// For a step that takes work to describe.
    #[inline(always)]
    pub fn set_with(&mut self, amount: f64, op: impl FnOnce() -> Op, source: Option<SourceId>) {
        self.amount = amount;
        if let Some(steps) = &mut self.steps {
            std::hint::cold_path();
            steps.push(Step { source, op: op(), total: amount });
        }
    }

    /// A factor of 1 leaves no line in the breakdown.
    #[inline(always)]
    pub fn multiply(&mut self, factor: f64, op: impl FnOnce(f64) -> Op, source: Option<SourceId>) {
        if factor != 1.0 {
            self.set_with(self.amount * positive(factor), || op(factor), source);
        }
    }

    #[inline(always)]
    pub fn reduce(&mut self, share: f64, source: SourceId) {
        if share > 0.0 {
            self.set(self.amount * (1.0 - share), Op::Reduce(share), Some(source));
        }
    }

    #[inline(always)]
    pub fn add_boost(&mut self, boost: f64, source: SourceId) {
        if boost != 0.0 {
            self.boost += boost;
            self.set(self.unboosted * self.boost_factor(), Op::Boost(boost), Some(source));
        }
    }

    /// One dodge or one save is enough.
    #[inline(always)]
    pub fn is_settled(&self, trigger: Trigger) -> bool {
        (trigger == Trigger::Dodging && self.negated)
            || (trigger == Trigger::Fatal && self.saved.is_some())
    }

    pub fn has_fired(&self, scope: &Scope) -> bool {
        self.fired.contains(&(scope.owner, scope.credit))
    }

    pub fn boost_factor(&self) -> f64 {
        positive(1.0 + self.boost)
    }

    pub fn take_steps(&mut self) -> Vec<Step<SourceId>> {
        self.steps.as_mut().map(std::mem::take).unwrap_or_default()
    }
}

/// `f64::max` also minds NaN, at four times the cost.
#[inline(always)]
pub fn positive(figure: f64) -> f64 {
    if figure > 0.0 { figure } else { 0.0 }
}
