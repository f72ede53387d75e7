//! The damage formula: stats are compared, the result is spread, and the level scales it.

use super::Op;
use super::blow::Blow;
use super::reading::Scope;
use super::resolver::Resolver;
use crate::content::Formula;

/// What a stat is worth. It flattens out, so that no stat can be stacked without end.
pub(super) fn power(stat: f64) -> f64 {
    100.0 * (0.0023 * stat - 0.03).tanh() + 3.0
}

/// From −1, when `own` is far below `against`, to 1.
pub(super) fn edge(own: f64, against: f64) -> f64 {
    ((power(own) - power(against)) / 50.0).clamp(-1.0, 1.0)
}

impl Resolver<'_> {
    /// Gives `blow` its first figure. Stats are read from `dealer`, multipliers from `source`.
    pub fn roll_formula(
        &mut self,
        formula: &Formula,
        dealer: &Scope<'_>,
        source: &Scope<'_>,
        blow: &mut Blow,
    ) {
        let (scene, combat) = (self.scene(), &self.content.combat);
        for comparison in &formula.compare {
            let own = scene.amount(&comparison.own, dealer, blow);
            let against = scene.amount(&comparison.against, dealer, blow);
            let edge = edge(own, against);
            let room =
                if edge >= 0.0 { formula.max - formula.avg } else { formula.avg - formula.min };
            let value = (formula.avg + edge * room).round();
            // The breakdown shows stats as the players' sheets do, not at the reference level.
            let op = Op::Compare {
                own: (comparison.own.measure(), own / self.setup.scale),
                against: (comparison.against.measure(), against / self.setup.scale),
                weight: comparison.weight,
                value,
            };
            blow.set(blow.amount + comparison.weight * value, op, None);
        }
        let times: f64 =
            formula.times.iter().map(|times| scene.amount(times, source, blow)).product();

        let widest = usize::from(combat.spread_percent);
        let spread = (self.dice.pick(2 * widest + 1) as f64 - widest as f64) / 100.0;
        blow.set((blow.amount * (1.0 + spread)).round(), Op::Spread(spread), None);
        let level = self.setup.kits[dealer.owner.index()].level;
        blow.multiply(combat.level_factor.at(level), Op::Level, None);
        blow.multiply(times, Op::Scale, Some(source.credit));
    }
}
