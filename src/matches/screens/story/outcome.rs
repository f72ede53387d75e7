//! What came of one action, in a few words: its figures, then what fired and what it left behind.

use indexmap::{IndexMap, IndexSet};

use super::Teller;
use super::actions::{Action, Fact};
use crate::content::{BonusType, SourceId};
use crate::engine::{Aim, Event, EventKind, Op, Seat, Step};
use crate::ui::describe::stat_name;
use crate::ui::markdown::joined;
use crate::ui::{Localizer, say};

/// The full log has the others.
const MOST_NOTES: usize = 4;

pub struct Outcome<'a> {
    teller: Teller<'a>,
    action: &'a Action<'a>,
    /// By seat.
    damage: IndexMap<u8, u32>,
    heals: IndexMap<u8, u32>,
    /// How it landed, which is said before the figures.
    aim: IndexSet<String>,
    notes: IndexSet<String>,
    /// The stats that moved, by arrow and seat.
    altered: IndexMap<(&'static str, u8), Vec<String>>,
}

impl<'a> Outcome<'a> {
    pub fn of(teller: Teller<'a>, action: &'a Action<'a>) -> Self {
        let (damage, heals, aim, notes, altered) = Default::default();
        let mut outcome = Self { teller, action, damage, heals, aim, notes, altered };
        action.effects.iter().for_each(|fact| outcome.add(fact.event));
        outcome
    }

    pub fn words(&self) -> String {
        let altered = self.altered.iter().map(|((arrow, seat), stats)| {
            let stats = format!("{arrow}\u{a0}{}", stats.join(", "));
            if *arrow == "📉" { self.upon(Seat(*seat), stats) } else { stats }
        });
        let notes = self.notes.iter().cloned().chain(altered).take(MOST_NOTES);
        let landed = joined(self.aim.iter().cloned().chain([self.figures()]), ", ");
        joined([landed].into_iter().chain(notes), " · ")
    }

    /// The ticks and the heals of a turn, added up.
    pub fn upkeep_line(&self) -> String {
        let (tr, outcome) = (self.teller.tr, self.figures());
        let hurts =
            self.action.effects.iter().filter(|it| matches!(it.event.kind, EventKind::Hurt { .. }));
        let icons: IndexSet<_> =
            hurts.filter_map(|it| Some(tr.icon(it.event.source.as_deref()?))).collect();
        let icons =
            if self.damage.is_empty() { "💚".to_owned() } else { icons.into_iter().collect() };
        let action = format!("{icons} {}", self.teller.name(self.action.who));
        if outcome.is_empty() { outcome } else { say!(tr, "story-action", action, outcome) }
    }

    fn figures(&self) -> String {
        let (tr, Action { who, deed, .. }) = (self.teller.tr, self.action);
        let damage = self.damage.iter().map(|(seat, amount)| match Seat(*seat) {
            seat if seat == *who && deed.is_some() => say!(tr, "story-back", amount = *amount),
            seat => self.to(seat, say!(tr, "story-damage", amount = *amount)),
        });
        // An upkeep's line already has the heart when it is all heals.
        let text =
            if deed.is_none() && self.damage.is_empty() { "story-gain" } else { "story-heal" };
        let heals = self.heals.iter().map(|(seat, amount)| {
            match (Seat(*seat), say!(tr, text, amount = *amount)) {
                (seat, heal) if seat == *who => heal,
                (seat, heal) => format!("{} {heal}", self.plain_name(seat)),
            }
        });
        joined(damage.chain(heals), " · ")
    }

    /// With its fighter's name, unless it could only be one fighter.
    fn to(&self, seat: Seat, figure: String) -> String {
        let Teller { spec, names, .. } = self.teller;
        let is_lone_hunter = spec.players().count() == 1 && seat == Seat(0);
        let is_plain = self.action.deed.is_some() && (names.len() <= 2 || is_lone_hunter);
        if is_plain || seat == self.action.who {
            figure
        } else {
            format!("{}\u{a0}{figure}", self.plain_name(seat))
        }
    }

    /// Only whoever acts is in bold.
    fn plain_name(&self, seat: Seat) -> &str {
        let name = self.teller.name(seat);
        name.strip_prefix("**").and_then(|it| it.strip_suffix("**")).unwrap_or(name)
    }

    /// Says so when an attack on someone else falls back on its user.
    fn upon(&self, seat: Seat, effect: String) -> String {
        let aims_away = |deed: Fact<'_>| matches!(deed.event.kind, EventKind::Used { target } if target != seat);
        match seat == self.action.who && self.action.deed.is_some_and(aims_away) {
            true => say!(self.teller.tr, "story-on-self", effect),
            false => effect,
        }
    }

    fn add(&mut self, Event { who, source, kind }: &Event<String>) {
        let (tr, label) = (self.teller.tr, source.as_deref().unwrap_or_default());
        let is_own_doing = label.starts_with("attack-") || label.starts_with("status-");
        let note = match kind {
            EventKind::Hit { amount, aim, steps, .. } => {
                self.aim.extend(match aim {
                    Aim::Critical => Some(say!(tr, "story-critical")),
                    Aim::Missed => Some(say!(tr, "story-missed")),
                    Aim::Normal => None,
                });
                let is_void = amount.0 == 0
                    && *aim != Aim::Missed
                    && steps.iter().all(|it| it.op != Op::Negate);
                self.aim.extend(is_void.then(|| say!(tr, "story-harmless")));
                return self.add_damage(*who, amount.0, steps);
            }
            EventKind::Hurt { amount, steps } => {
                self.add_damage(*who, amount.0, steps);
                return self.add_fired(label);
            }
            EventKind::Healed { amount } | EventKind::Regenerated { amount } => {
                *self.heals.entry(who.0).or_default() += amount.0;
                // Talents heal at nearly every turn.
                return if label.starts_with("talent-") {
                } else {
                    self.add_fired(label)
                };
            }
            EventKind::Altered { stat, change } => {
                let arrow = if *change > 0.0 { "📈" } else { "📉" };
                return self.altered.entry((arrow, who.0)).or_default().push(stat_name(tr, *stat));
            }
            EventKind::Gained { status, .. }
                if is_own_doing && tr.name(status) == tr.name(label) =>
            {
                return;
            }
            EventKind::Gained { status, .. } if is_own_doing => {
                self.upon(*who, tr.icon_and_name(status))
            }
            EventKind::LostBreath { amount } if is_own_doing && *amount >= 0.5 => {
                say!(tr, "story-breath", amount = amount.round())
            }
            // The sheets show stacks; only the first is news.
            EventKind::Gained { stacks: ..=1, .. }
            | EventKind::LostBreath { .. }
            | EventKind::Unguarded => {
                return self.add_fired(label);
            }
            EventKind::Resisted { status } | EventKind::Immune { status } => {
                say!(tr, "story-resisted", status = tr.name(status))
            }
            EventKind::Strained => say!(tr, "story-strained"),
            EventKind::FreeStrike => say!(tr, "story-free-strike"),
            EventKind::NothingToCopy => say!(tr, "story-nothing-to-copy"),
            _ => return,
        };
        self.notes.insert(note);
    }

    /// Of the bonuses in a hit, those that are always on go unsaid.
    fn add_damage(&mut self, seat: Seat, amount: u32, steps: &[Step<String>]) {
        if amount > 0 {
            *self.damage.entry(seat.0).or_default() += amount;
        }
        let bonuses = &self.teller.tr.content.bonuses;
        for step in steps {
            let label = step.source.as_deref().unwrap_or_default();
            let kind = bonuses.find_label(label).map(|id| bonuses[id].kind);
            let is_rare = matches!(kind, Some(BonusType::Proc | BonusType::Cooldown));
            if step.op == Op::Negate || (is_rare && matches!(step.op, Op::Boost(_) | Op::Reduce(_)))
            {
                self.add_fired(label);
            }
        }
    }

    /// A death save has a line of its own, after the hit.
    fn add_fired(&mut self, label: &str) {
        let tr = self.teller.tr;
        let saves = |it: &Fact<'_>| {
            it.event.kind == EventKind::Saved && it.event.source.as_deref() == Some(label)
        };
        let is_trait = !matches!(
            tr.content.find_label(label),
            None | Some(SourceId::Attack(_) | SourceId::Status(_))
        );
        if is_trait && !self.action.effects.iter().any(saves) {
            self.notes.insert(say!(tr, "story-fired", source = tr.name(label)));
        }
    }
}

/// Over several actions of one fighter: what it dealt, what it lost in its own turns, and what it healed.
pub fn damage_dealt(tr: Localizer<'_>, own: &[&Action<'_>]) -> String {
    let (mut dealt, mut lost, mut healed) = (0, 0, 0);
    for Fact { event, .. } in own.iter().flat_map(|action| &action.effects) {
        let is_own = event.who == own[0].who;
        match event.kind {
            EventKind::Hit { amount, .. } | EventKind::Hurt { amount, .. } => {
                *(if is_own { &mut lost } else { &mut dealt }) += amount.0
            }
            EventKind::Healed { amount } | EventKind::Regenerated { amount } => healed += amount.0,
            _ => {}
        }
    }
    let sums = [("story-dealt", dealt), ("story-lost", lost), ("story-heal", healed)];
    joined(sums.map(|(text, amount)| (amount > 0).then(|| say!(tr, text, amount))), " · ")
}
