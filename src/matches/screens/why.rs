//! A hit's breakdown: every step from the stats to the figure that was dealt.

use super::names::fighter_names;
use crate::content::Measure;
use crate::engine::{Event, EventKind, Op, Step};
use crate::matches::MatchSpec;
use crate::ui::{Localizer, Screen, Tone, say};

/// The hit itself, then this many of the damages that followed it.
const FOLLOWING: usize = 4;

pub fn why(tr: Localizer<'_>, spec: &MatchSpec, events: &[Event<String>]) -> Screen {
    let blocks = events.iter().take(1 + FOLLOWING);
    let blocks: Vec<_> = blocks
        .filter_map(|event| breakdown(tr, spec, event))
        .map(|(heading, steps)| format!("{heading}\n{}", steps.join("\n")))
        .collect();
    Screen::new(Tone::Calm, say!(tr, "why-title"), blocks.join("\n\n"))
        .with_footer(say!(tr, "why-footer"))
}

/// A heading, and a line for each step.
pub fn breakdown(
    tr: Localizer<'_>,
    spec: &MatchSpec,
    event: &Event<String>,
) -> Option<(String, Vec<String>)> {
    let (EventKind::Hit { amount, steps, .. } | EventKind::Hurt { amount, steps }) = &event.kind
    else {
        return None;
    };
    let source = tr.icon_and_name(event.source.as_deref().unwrap_or_default());
    let name = fighter_names(tr, spec).into_iter().nth(event.who.index())?;
    let heading = say!(tr, "why-heading", source, name, amount = amount.0);
    let steps =
        steps.iter().map(|step| format!("{} → **{}**", step_line(tr, step), tr.number(step.total)));
    Some((heading, steps.collect()))
}

fn step_line(tr: Localizer<'_>, step: &Step<String>) -> String {
    let source = step.source.as_deref().map(|label| tr.icon_and_name(label)).unwrap_or_default();
    let (text, value) = match step.op {
        Op::Compare { own, against, weight, value } => {
            let (own, against) = (compared(tr, own), compared(tr, against));
            return say!(tr, "why-compare", own, against, weight, value);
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
    say!(tr, text, source, value)
}

fn compared(tr: Localizer<'_>, (measure, value): (Option<Measure>, f64)) -> String {
    let icon = match measure {
        Some(Measure::Attack | Measure::TargetAttack) => "🗡️ ",
        Some(Measure::Defense | Measure::TargetDefense) => "🛡️ ",
        Some(Measure::Speed | Measure::TargetSpeed) => "🚀 ",
        _ => "",
    };
    format!("{icon}{}", tr.number(value))
}
