//! Pourquoi ?: each hit of a passage from the stats to the figure that was dealt, then the full log.

#[cfg(test)]
mod tests;

use super::actions::{actions, facts};
use super::{StoryWriter, log};
use crate::content::{Measure, Stat};
use crate::engine::{Event, EventKind, Factor, Op, Step};
use crate::matches::screens::back_button;
use crate::matches::screens::names::fighter_names;
use crate::matches::{Match, MatchPress, Passage, Span};
use crate::ui::describe::stat_name;
use crate::ui::markdown::{small_print, unmarked};
use crate::ui::{
    Choice, Link, Localizer, Look, MOST_CHOICES, Screen, Tone, page_buttons, phone, say,
};
use crate::units::Energy;

/// What a menu and two rows of buttons leave.
const ROOM: usize = phone::LINES - 6;

struct Page<'a> {
    icon: &'a str,
    label: String,
    body: String,
}

/// `None` if nothing has happened yet. A page past the end gives the last one.
pub fn why(
    tr: Localizer<'_>,
    of: &Match,
    (span, passage): (Span, &Passage),
    page: usize,
) -> Option<Screen> {
    let writer = StoryWriter { tr, spec: &of.spec, names: &fighter_names(tr, &of.spec) };
    let facts = facts(tr.content, &of.spec, passage);
    let mut pages: Vec<_> = facts.iter().flat_map(|fact| hit_pages(writer, fact.event)).collect();
    let hits = pages.len();
    let log = phone::pages(log::log(writer, &actions(&facts)), ROOM).into_iter();
    pages.extend(log.map(|body| Page { icon: "📜", label: say!(tr, "why-log"), body }));

    let page = page.min(pages.len().checked_sub(1)?);
    let press = |page: usize| MatchPress::ExplainPage(of.id, span, page as u16);
    let near =
        (0..hits).skip(page.min(hits).saturating_sub(MOST_CHOICES / 2)).take(MOST_CHOICES - 1);
    let offered = near.chain([hits]).filter(|it| *it != page && *it < pages.len());
    let entry = |it: usize| Choice::new(pages[it].icon, pages[it].label.clone(), press(it));
    let title = match page < hits {
        true => say!(tr, "why-hit", number = page + 1, hits),
        false => format!("📜 {}", say!(tr, "why-log")),
    };
    let back = match span {
        Span::Steps(..) => back_button(tr, of),
        Span::Turn(turn) => {
            Some(tr.button(Look::Main, "↩️", "button-back", Link::ReplayTurn(of.id, turn)))
        }
    };
    let screen = Screen::new(Tone::Calm, title, pages[page].body.clone())
        .menu(say!(tr, "menu-hits"), offered.map(entry).collect());
    Some(screen.buttons(page_buttons(tr, (page, pages.len()), press)).buttons(back))
}

/// Each line says what it adds to the rounded figure before it, so that they add up on screen.
fn hit_pages<'a>(writer: StoryWriter<'a>, event: &Event<String>) -> Vec<Page<'a>> {
    let (EventKind::Hit { amount, steps, .. } | EventKind::Hurt { amount, steps }) = &event.kind
    else {
        return Vec::new();
    };
    let (tr, name, amount) = (writer.tr, writer.name(event.who), amount.0);
    let source = event.source.as_deref().unwrap_or_default();
    let line = |before: &mut f64, step: &Step<String>| {
        let total = Energy::rounded(step.total).as_f64();
        let change = total - std::mem::replace(before, total);
        let sign = if change < 0.0 { "" } else { "+" };
        Some(format!("`{sign}{}` {}", tr.number(change), step_line(tr, step)))
    };
    let heading = say!(tr, "why-heading", source = tr.icon_and_name(source), name, amount);
    let compares = steps.iter().any(|step| matches!(step.op, Op::Compare { .. }));
    let note = compares.then(|| small_print(&say!(tr, "why-footer")));
    let steps = steps.iter().scan(0.0, line).chain([say!(tr, "why-total", amount)]);
    let lines: Vec<_> = [heading].into_iter().chain(steps).collect();
    let (plain, noted) = (lines.iter().cloned(), lines.iter().cloned().chain(note));
    let (plain, noted) = (phone::pages(plain, ROOM), phone::pages(noted, ROOM));
    // The note is not worth a page of its own.
    let bodies = if noted.len() > plain.len() { plain } else { noted };
    let label = unmarked(&say!(tr, "why-entry", source = tr.name(source), name, amount));
    let page = |body| Page { icon: tr.icon(source), label: label.clone(), body };
    bodies.into_iter().map(page).collect()
}

fn step_line(tr: Localizer<'_>, step: &Step<String>) -> String {
    let source = step.source.as_deref().map(|label| tr.icon_and_name(label)).unwrap_or_default();
    let (text, value) = match step.op {
        Op::Compare { own, against, weight, value } => {
            let (own, against) = (compared(tr, own), compared(tr, against));
            return say!(tr, "why-compare", own, against, weight, value = value.round());
        }
        Op::Flat => ("why-flat", 0.0),
        Op::Share { share, of } => return say!(tr, "why-share", source, share, hit = of.round()),
        Op::Fall => ("why-fall", 0.0),
        Op::Spread(share) => ("why-spread", share),
        Op::Level(factor) => ("why-level", factor),
        Op::Weapon(factor) => ("why-weapon", factor),
        Op::Factor(factor, times) => (factor_text(factor), times),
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

fn factor_text(factor: Factor) -> &'static str {
    match factor {
        Factor::Weapon => "why-weapon",
        Factor::WeaponType => "why-weapon-type",
        Factor::Handling => "why-handling",
        Factor::Monster => "why-monster",
        Factor::Allowance => "why-allowance",
        Factor::Pack => "why-pack",
        Factor::Party => "why-party",
        Factor::Elite => "why-elite",
        Factor::Boss => "why-boss",
    }
}

fn compared(tr: Localizer<'_>, (measure, value): (Option<Measure>, f64)) -> String {
    let stat = match measure {
        Some(Measure::Attack | Measure::TargetAttack) => Stat::Attack,
        Some(Measure::Defense | Measure::TargetDefense) => Stat::Defense,
        Some(Measure::Speed | Measure::TargetSpeed) => Stat::Speed,
        _ => return tr.number(value),
    };
    format!("{} {}", stat_name(tr, stat), tr.number(value))
}
