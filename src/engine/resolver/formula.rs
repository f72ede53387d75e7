//! The damage formula: stats are compared, the result is spread, and the level scales it.

use super::Resolver;
use super::blow::Blow;
use crate::content::{Formula, Line};
use crate::engine::scene::Scope;
use crate::engine::{Op, Seat};

/// What a stat is worth. It flattens out, so that no stat can be stacked without end.
#[inline(always)]
pub(in crate::engine) fn power(stat: f64) -> f64 {
    100.0 * tanh(0.0023 * stat - 0.03) + 3.0
}

/// Lambert's continued fraction: within 0.0001 of the real one, several times faster, and the same
/// on every machine.
#[inline(always)]
fn tanh(x: f64) -> f64 {
    let x = bounded(x, -4.97, 4.97);
    let square = x * x;
    x * (135_135.0 + square * (17_325.0 + square * (378.0 + square)))
        / (135_135.0 + square * (62_370.0 + square * (3_150.0 + square * 28.0)))
}

/// `f64::clamp` also minds NaN and crossed bounds, at several times the cost.
#[inline(always)]
pub(super) fn bounded(figure: f64, low: f64, high: f64) -> f64 {
    let figure = if figure > low { figure } else { low };
    if figure < high { figure } else { high }
}

/// Half up. Adding 1.5 × 2^52 leaves no room for a fraction; `f64::round` is a call into the C library
/// on most servers.
#[inline(always)]
fn round(figure: f64) -> f64 {
    const SHIFT: f64 = 6_755_399_441_055_744.0;
    (figure + 1e-9 + SHIFT) - SHIFT
}

/// From −1, when `own` is far below `against`, to 1.
#[inline(always)]
pub(in crate::engine) fn edge(own: f64, against: f64) -> f64 {
    let [own, against] = [own, against].map(power);
    bounded((own - against) * 0.02, -1.0, 1.0)
}

impl Resolver<'_> {
    /// Gives `blow` its first figure. Stats are read from `dealer`, multipliers from `source`.
    pub fn roll_formula(
        &mut self,
        formula: &Formula,
        dealer: &Scope,
        source: &Scope,
        blow: &mut Blow,
    ) {
        let (scene, combat) = (self.scene(), &self.content.combat);
        let stats = [scene.scaled_stats(dealer.owner), scene.scaled_stats(dealer.other)];
        let read = |line: &Line| line.at(stats.as_flattened()[line.per as usize]);
        for comparison in &formula.compare {
            let (own, against) = match &comparison.of_stats {
                Some((own, against)) => (read(own), read(against)),
                None => scene.compared(comparison, dealer, blow),
            };
            let edge = edge(own, against);
            let room =
                if edge >= 0.0 { formula.max - formula.avg } else { formula.avg - formula.min };
            let value = round(formula.avg + edge * room);
            // The breakdown shows stats as the players' sheets do, not at the reference level.
            let op = || Op::Compare {
                own: (comparison.own.measure(), own / self.setup.scale),
                against: (comparison.against.measure(), against / self.setup.scale),
                weight: comparison.weight,
                value,
            };
            blow.set_with(blow.amount + comparison.weight * value, op, None);
        }
        let times: f64 =
            formula.times.iter().map(|times| scene.amount(times, source, blow)).product();

        let widest = i32::from(combat.spread_percent);
        let spread = f64::from(self.dice.pick(2 * widest as usize + 1) as i32 - widest) / 100.0;
        blow.set(round(blow.amount * (1.0 + spread)), Op::Spread(spread), None);
        blow.multiply(self.setup.rule_index[dealer.owner.index()].level_factor, Op::Level, None);
        blow.multiply(times, Op::Scale, Some(source.credit));
    }

    #[inline]
    pub fn apply_factors(&self, dealer: Seat, blow: &mut Blow) {
        for (factor, times) in &self.setup.kits[dealer.index()].factors {
            blow.multiply(*times, |times| Op::Factor(*factor, times), None);
        }
    }
}
