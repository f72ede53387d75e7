//! The last events of a fight, told turn by turn.

use fluent_bundle::FluentArgs;

use super::names::fighter_names;
use crate::content::{Place, Stat};
use crate::engine::{Aim, Event, EventKind, Op, Seat, Step};
use crate::matches::MatchSpec;
use crate::ui::{Localizer, say};

/// Older lines give way beyond this, so that the board always fits its message.
const LONGEST_STORY: usize = 1200;

pub fn story(
    tr: Localizer<'_>,
    events: &[Event<String>],
    spec: &MatchSpec,
    count: usize,
) -> Option<String> {
    let (names, mut is_unseen) = (&fighter_names(tr, spec), false);
    // Hunters see what they do themselves while they are invisible.
    let is_secret = |seat: Seat| !spec.is_hunt() || seat.index() >= spec.players().count();
    let mut turns: Vec<(u16, Vec<String>)> = Vec::new();
    for (index, event) in events.iter().enumerate() {
        match (&event.kind, turns.last_mut()) {
            (EventKind::Turn(number), _) => {
                turns.push((*number, Vec::new()));
                is_unseen = false;
            }
            (EventKind::Unseen, _) if !is_secret(event.who) => {}
            (EventKind::Cured, Some((_, lines))) if is_unseen && is_hiding(tr, event) => {
                lines.pop();
                is_unseen = false;
            }
            (EventKind::Fled | EventKind::Conceded { .. }, Some((_, lines))) => {
                lines.extend(tell(tr, event, &[], names))
            }
            _ if is_unseen => {}
            // What comes before the first turn mark is the end of a turn too old to tell.
            (_, None) => {}
            (kind, Some((_, lines))) => {
                lines.extend(tell(tr, event, &events[..index], names));
                is_unseen = *kind == EventKind::Unseen;
            }
        }
    }
    // The turn that has just begun has nothing to hide yet.
    if let (Some(Event { kind: EventKind::Unseen, .. }), Some((_, lines))) =
        (events.last(), turns.last_mut())
    {
        lines.clear();
    }
    turns.retain(|(_, lines)| !lines.is_empty());
    let mut lines = Vec::new();
    for (number, told) in &turns[turns.len().saturating_sub(count)..] {
        lines.push(format!("`{number}` {}", told[0]));
        lines.extend(told[1..].iter().map(|line| format!("\u{2003}{line}")));
    }
    while lines.iter().map(|line| line.encode_utf16().count()).sum::<usize>() > LONGEST_STORY {
        lines.remove(0);
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

fn is_hiding(tr: Localizer<'_>, event: &Event<String>) -> bool {
    let status = event.source.as_deref().and_then(|it| tr.content.statuses.find_label(it));
    status.is_some_and(|id| tr.content.statuses[id].hides)
}

fn tell(
    tr: Localizer<'_>,
    event: &Event<String>,
    before: &[Event<String>],
    names: &[String],
) -> Option<String> {
    let name = names.get(event.who.index()).map_or("?", String::as_str);
    let label = event.source.as_deref().unwrap_or_default();
    let (icon, source) = (tr.icon(label), tr.name(label));
    let from_attack = label.starts_with("attack-");
    let plain = |text| say!(tr, text, name, icon, source = &source);
    Some(match &event.kind {
        EventKind::Turn(_) => return None,
        EventKind::Used { .. } => {
            let told = own_phrase(tr, label, "used", name).unwrap_or_else(|| plain("event-used"));
            format!("{icon} {told}")
        }
        EventKind::Winded => plain("event-winded"),
        EventKind::Strained => plain("event-strained"),
        EventKind::Spent => plain("event-spent"),
        EventKind::NothingToCopy => plain("event-nothing-to-copy"),
        EventKind::LostTurn => {
            own_phrase(tr, label, "lost", name).unwrap_or_else(|| plain("event-lost-turn"))
        }
        EventKind::Fled => plain("event-fled"),
        EventKind::Preparing => plain("event-preparing"),
        EventKind::Interrupted => plain("event-interrupted"),
        EventKind::OutOfReach => plain("event-out-of-reach"),
        EventKind::FreeStrike => plain("event-free-strike"),
        EventKind::Dislodged { from: Place::Rampart } => plain("event-fell"),
        EventKind::Dislodged { .. } => plain("event-dislodged"),
        EventKind::Revived => plain("event-revived"),
        EventKind::Unseen => plain("event-unseen"),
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
        EventKind::Hit { amount, aim, steps, .. } => {
            let text = match (aim, amount.0) {
                (Aim::Missed, 0) => "event-miss",
                (Aim::Missed, _) => "event-graze",
                (_, 0) => "event-harmless",
                (Aim::Critical, _) => "event-critical",
                (Aim::Normal, _) => "event-hit",
            };
            say!(tr, text, name, amount = amount.0) + &bonuses_at_work(tr, steps)
        }
        EventKind::Hurt { amount, steps }
            if steps.first().is_some_and(|step| step.op == Op::Fall) =>
        {
            say!(tr, "event-hit", name, amount = amount.0)
        }
        EventKind::Hurt { amount, .. } if amount.0 == 0 => plain("event-hurt-harmless"),
        EventKind::Hurt { amount, .. } => {
            let is_own_attack = before
                .iter()
                .rfind(|it| matches!(it.kind, EventKind::Used { .. } | EventKind::Turn(_)))
                .is_some_and(|it| (&it.source, it.who) == (&event.source, event.who));
            let text = if is_own_attack { "event-recoil" } else { "event-hurt" };
            say!(tr, text, name, icon, source, amount = amount.0)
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
        // The gauges show stacks; only the first is news.
        EventKind::Gained { stacks: 2.., .. } if !from_attack => return None,
        EventKind::Gained { status, .. } if !from_attack => {
            let statuses = &tr.content.statuses;
            let per_source = statuses.find_label(status).is_some_and(|id| statuses[id].per_source);
            let text = if per_source { "event-lingers" } else { "event-inflicted" };
            say!(tr, text, name, icon, source, status = tr.name(status))
        }
        EventKind::Gained { status, .. } => {
            let fallback = || say!(tr, "event-gained", name, status = tr.name(status));
            format!(
                "{} {}",
                tr.icon(status),
                own_phrase(tr, status, "gained", name).unwrap_or_else(fallback)
            )
        }
        EventKind::Resisted { status } => {
            say!(tr, "event-resisted", name, status = tr.name(status))
        }
        // A status that ends by dealing its damage has said enough.
        EventKind::Cured
            if before
                .last()
                .is_some_and(|last| (&last.source, last.who) == (&event.source, event.who)) =>
        {
            return None;
        }
        EventKind::Cured => plain("event-cured"),
        EventKind::LostBreath { amount } => {
            let text = if from_attack { "event-lost-breath" } else { "event-knocked" };
            say!(tr, text, name, icon, source, amount)
        }
        EventKind::Unguarded => plain("event-unguarded"),
        EventKind::Conceded { idle: true, .. } => plain("event-idled"),
        EventKind::Conceded { idle: false, .. } => plain("event-forfeited"),
    })
}

/// The boosts and reductions in a hit, with the figures in force.
fn bonuses_at_work(tr: Localizer<'_>, steps: &[Step<String>]) -> String {
    let shares = steps.iter().filter_map(|step| match step.op {
        Op::Boost(share) => Some((step.source.as_deref()?, share)),
        Op::Reduce(share) => Some((step.source.as_deref()?, -share)),
        _ => None,
    });
    let mut shares: Vec<_> = shares.collect();
    // Talents and enchantments are many and nearly always on; "why" lists them all.
    shares.retain(|(source, _)| {
        !source.starts_with("talent-") && !source.starts_with("enchantment-")
    });
    let tell = |(source, share): (&str, f64)| {
        let share = if share.abs() < 0.01 { share } else { (share * 100.0).round() / 100.0 };
        say!(tr, "event-bonus", source = tr.name(source), share)
    };
    let told: Vec<_> = shares.into_iter().map(tell).collect();
    if told.is_empty() { String::new() } else { format!(" *({})*", told.join(", ")) }
}

/// The way that a source has of telling its own event, if it has one.
fn own_phrase(tr: Localizer<'_>, label: &str, attribute: &str, name: &str) -> Option<String> {
    tr.try_say(&format!("{label}.{attribute}"), &FluentArgs::from_iter([("name", name)])).ok()
}

pub fn stat_name(tr: Localizer<'_>, stat: Stat) -> String {
    match stat {
        Stat::Attack => say!(tr, "stat-attack"),
        Stat::Defense => say!(tr, "stat-defense"),
        Stat::Speed => say!(tr, "stat-speed"),
    }
}

#[test]
fn a_tick_that_a_shield_absorbs_is_not_told_as_a_loss() {
    use crate::units::{Energy, Language};

    let kind = EventKind::Hurt { amount: Energy(0), steps: Vec::new() };
    let tick = Event { who: Seat(0), source: Some("status-empoisonne".into()), kind };
    let told =
        tell(crate::ui::tests::locales().speak(Language::English), &tick, &[], &["Sam".into()]);
    assert_eq!(told.unwrap(), "🤢 Poison: Sam is unhurt.");
}
