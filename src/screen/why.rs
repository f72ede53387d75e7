//! A hit's breakdown: every step from the stats to the figure that was dealt.

use super::{Screen, Tone, Words, say};
use crate::content::Measure;
use crate::engine::{Event, EventKind, Op, Step};
use crate::game::Explained;
use crate::store::formats::Terms;

/// The hit itself, then this many of the damages that followed it.
const FOLLOWING: usize = 4;

impl Words<'_> {
    pub fn why(self, explained: &Explained) -> Screen {
        let blocks = explained.events.iter().take(1 + FOLLOWING);
        let blocks: Vec<_> = blocks
            .filter_map(|event| self.breakdown(&explained.terms, event))
            .map(|(heading, steps)| format!("{heading}\n{}", steps.join("\n")))
            .collect();
        Screen {
            footer: Some(say!(self, "why-footer")),
            ..Screen::new(Tone::Calm, say!(self, "why-title"), blocks.join("\n\n"))
        }
    }

    /// A heading, and a line for each step.
    pub(super) fn breakdown(
        self,
        terms: &Terms,
        event: &Event<String>,
    ) -> Option<(String, Vec<String>)> {
        let (EventKind::Hit { amount, steps, .. } | EventKind::Hurt { amount, steps }) =
            &event.kind
        else {
            return None;
        };
        let source = self.icon_and_name(event.source.as_deref().unwrap_or_default());
        let name = self.fighter_names(terms).into_iter().nth(event.who.index())?;
        let heading = say!(self, "why-heading", source = source, name = name, amount = amount.0);
        let steps = steps
            .iter()
            .map(|step| format!("{} → **{}**", self.step(step), self.number(step.total)));
        Some((heading, steps.collect()))
    }

    fn step(self, step: &Step<String>) -> String {
        let source =
            step.source.as_deref().map(|label| self.icon_and_name(label)).unwrap_or_default();
        let (text, value) = match step.op {
            Op::Compare { own, against, weight, value } => {
                let (own, against) = (self.compared(own), self.compared(against));
                return say!(
                    self,
                    "why-compare",
                    own = own,
                    against = against,
                    weight = weight,
                    value = value
                );
            }
            Op::Flat => ("why-flat", 0.0),
            Op::Fall => ("why-fall", 0.0),
            Op::Spread(share) => ("why-spread", share),
            Op::Level(factor) => ("why-level", factor),
            Op::Weapon(factor) => ("why-weapon", factor),
            Op::Frenzy(factor) => ("why-frenzy", factor),
            Op::Gap(factor) => ("why-gap", factor),
            Op::Scale(factor) => ("why-scale", factor),
            Op::Critical(factor) => ("why-critical", factor),
            Op::Graze(share) => ("why-graze", share),
            Op::Boost(share) => ("why-boost", share),
            Op::Negate => ("why-negate", 0.0),
            Op::Reduce(share) => ("why-reduce", share),
            Op::ReductionCap(share) => ("why-reduction-cap", share),
            Op::Absorb(points) => ("why-absorb", points),
            Op::Spare => ("why-spare", 0.0),
            Op::Survive => ("why-survive", 0.0),
            Op::Remaining => ("why-remaining", 0.0),
        };
        say!(self, text, source = source, value = value)
    }

    fn compared(self, (measure, value): (Option<Measure>, f64)) -> String {
        let icon = match measure {
            Some(Measure::Attack | Measure::TargetAttack) => "🗡️ ",
            Some(Measure::Defense | Measure::TargetDefense) => "🛡️ ",
            Some(Measure::Speed | Measure::TargetSpeed) => "🚀 ",
            _ => "",
        };
        format!("{icon}{}", self.number(value))
    }
}
