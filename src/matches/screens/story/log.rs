//! Every event in a sentence of its own.

use super::StoryWriter;
use super::actions::{Fact, StoryAction};
use crate::content::Place;
use crate::engine::{Aim, EventKind, Op, Seat};
use crate::ui::describe::stat_name;
use crate::ui::markdown::lines;
use crate::ui::say;

/// A block for each action.
pub fn log(writer: StoryWriter<'_>, actions: &[StoryAction<'_>]) -> Vec<String> {
    let block = |action: &StoryAction<'_>| {
        let indent = if action.main_event.is_some() { "\u{2003}" } else { "" };
        let effects = action.effects.iter().flat_map(|fact| {
            let fall = fact.is_fatal.then(|| fall(writer, fact.event.who));
            [tell(writer, *fact)].into_iter().chain(fall).map(|line| format!("{indent}{line}"))
        });
        lines(
            action.main_event.map(|main_event| tell(writer, main_event)).into_iter().chain(effects),
        )
    };
    actions.iter().map(block).filter(|block| !block.is_empty()).collect()
}

pub fn fall(writer: StoryWriter<'_>, seat: Seat) -> String {
    say!(writer.tr, "event-down", name = writer.name(seat))
}

pub fn tell(writer: StoryWriter<'_>, Fact { event, is_secret, .. }: Fact<'_>) -> String {
    let (tr, name) = (writer.tr, writer.name(event.who));
    let label = event.source.as_deref().unwrap_or_default();
    let (icon, source) = (tr.icon(label), tr.name(label));
    let from_attack = label.starts_with("attack-");
    let plain = |text| say!(tr, text, name, icon, source = &source);
    match &event.kind {
        _ if is_secret => plain("event-unseen"),
        EventKind::Turn(_) | EventKind::Unseen => String::new(),
        EventKind::Used { .. } => {
            let told = tr.own_phrase(label, "used", name).unwrap_or_else(|| plain("event-used"));
            format!("{icon} {told}")
        }
        EventKind::Winded => plain("event-winded"),
        EventKind::Strained => plain("event-strained"),
        EventKind::Spent => plain("event-spent"),
        EventKind::NothingToCopy => plain("event-nothing-to-copy"),
        EventKind::LostTurn => {
            tr.own_phrase(label, "lost", name).unwrap_or_else(|| plain("event-lost-turn"))
        }
        EventKind::Fled => plain("event-fled"),
        EventKind::Preparing => plain("event-preparing"),
        EventKind::Interrupted => plain("event-interrupted"),
        EventKind::OutOfReach => plain("event-out-of-reach"),
        EventKind::FreeStrike => plain("event-free-strike"),
        EventKind::Dislodged { from: Place::Rampart } => plain("event-fell"),
        EventKind::Dislodged { .. } => plain("event-dislodged"),
        EventKind::Revived => plain("event-revived"),
        EventKind::DoubleStrike => plain("event-double-strike"),
        EventKind::Revealed => plain("event-revealed"),
        EventKind::Announced => {
            let told = tr.own_phrase(label, "announced", name);
            format!("{icon} {}", told.unwrap_or_else(|| plain("event-announced")))
        }
        EventKind::Foiled => plain("event-foiled"),
        EventKind::Avoided => plain("event-avoided"),
        EventKind::NewPhase(phase) => say!(tr, "event-phase", name, phase = *phase),
        EventKind::Summoned { .. } => plain("event-summoned"),
        EventKind::Dismissed { .. } => plain("event-dismissed"),
        EventKind::Shrugged { status } => {
            say!(tr, "event-shrugged", name, status = tr.name(status))
        }
        EventKind::Spoiled => plain("event-spoiled"),
        EventKind::Regenerated { amount } => {
            say!(tr, "event-regenerated", name, amount = amount.0)
        }
        EventKind::Immune { status } => {
            say!(tr, "event-immune", name, status = tr.name(status))
        }
        EventKind::Hit { steps, .. } | EventKind::Hurt { steps, .. }
            if let Some(dodge) = steps.iter().find(|step| step.op == Op::Negate) =>
        {
            let source = tr.icon_and_name(dodge.source.as_deref().unwrap_or_default());
            say!(tr, "event-dodged", name, source)
        }
        EventKind::Hit { amount, aim, .. } => {
            let text = match (aim, amount.0) {
                (Aim::Missed, 0) => "event-miss",
                (Aim::Missed, _) => "event-graze",
                (_, 0) => "event-harmless",
                (Aim::Critical, _) => "event-critical",
                (Aim::Normal, _) => "event-hit",
            };
            say!(tr, text, name, amount = amount.0)
        }
        EventKind::Hurt { amount, steps }
            if steps.first().is_some_and(|step| step.op == Op::Fall) =>
        {
            say!(tr, "event-hit", name, amount = amount.0)
        }
        EventKind::Hurt { amount, .. } if amount.0 == 0 => plain("event-hurt-harmless"),
        EventKind::Hurt { amount, .. } => {
            say!(tr, "event-hurt", name, icon, source, amount = amount.0)
        }
        EventKind::Healed { amount } => {
            let text = if from_attack { "event-healed" } else { "event-healed-by" };
            say!(tr, text, name, icon, source, amount = amount.0)
        }
        EventKind::Saved => plain("event-saved"),
        EventKind::Altered { stat, change } => {
            let arrow = if *change > 0.0 { "📈" } else { "📉" };
            let change = (change * 100.0).round() / 100.0;
            say!(tr, "event-altered", arrow, name, stat = stat_name(tr, *stat), change)
        }
        EventKind::Gained { status, .. } if !from_attack => {
            let statuses = &tr.content.statuses;
            let per_source = statuses.find_label(status).is_some_and(|id| statuses[id].per_source);
            let text = if per_source { "event-triggered" } else { "event-inflicted" };
            say!(tr, text, name, icon, source, status = tr.name(status))
        }
        EventKind::Gained { status, .. } => {
            let fallback = || say!(tr, "event-gained", name, status = tr.name(status));
            format!(
                "{} {}",
                tr.icon(status),
                tr.own_phrase(status, "gained", name).unwrap_or_else(fallback)
            )
        }
        EventKind::Resisted { status } => {
            say!(tr, "event-resisted", name, status = tr.name(status))
        }
        EventKind::Cured => plain("event-cured"),
        EventKind::LostBreath { amount } => {
            let amount = amount.round();
            say!(
                tr,
                if amount > 0.0 { "event-knocked" } else { "event-shaken" },
                name,
                icon,
                source,
                amount
            )
        }
        EventKind::Unguarded => plain("event-unguarded"),
        EventKind::Conceded { idle: true, .. } => plain("event-idled"),
        EventKind::Conceded { idle: false, .. } => plain("event-forfeited"),
    }
}
