//! What came of one action, in a few words: its figures, then what fired and what it left behind.

use indexmap::{IndexMap, IndexSet};

use super::StoryWriter;
use super::actions::{Fact, StoryAction};
use super::summary::Detail;
use crate::content::{BonusType, SourceId};
use crate::engine::{Aim, Event, EventKind, Op, Seat, Step};
use crate::ui::describe::stat_name;
use crate::ui::markdown::joined;
use crate::ui::say;

/// The full log has the others.
const MOST_NOTES: usize = 4;

pub struct ActionResult<'a> {
    writer: StoryWriter<'a>,
    action: &'a StoryAction<'a>,
    /// By seat.
    damage: IndexMap<u8, u32>,
    heals: IndexMap<u8, u32>,
    /// How it landed, which is said before the figures.
    aim: IndexSet<String>,
    /// The statuses that it gave, and the dodges, with the seat of each.
    marks: IndexSet<(u8, String)>,
    notes: IndexSet<String>,
    /// The stats that moved, by arrow and seat.
    altered: IndexMap<(&'static str, u8), Vec<String>>,
}

impl<'a> ActionResult<'a> {
    pub fn of(writer: StoryWriter<'a>, action: &'a StoryAction<'a>) -> Self {
        let (damage, heals, aim, marks, notes, altered) = Default::default();
        let mut outcome = Self { writer, action, damage, heals, aim, marks, notes, altered };
        action.effects.iter().for_each(|fact| outcome.add(fact.event));
        outcome
    }

    pub fn words(&self) -> String {
        let altered = self.altered.iter().map(|((arrow, seat), stats)| {
            let stats = format!("{arrow}\u{a0}{}", stats.join(", "));
            if *arrow == "📉" { self.upon(Seat(*seat), stats) } else { stats }
        });
        let notes = self.marks().chain(self.notes.iter().cloned()).chain(altered).take(MOST_NOTES);
        let landed = joined(self.aim.iter().cloned().chain([self.figures()]), ", ");
        joined([landed].into_iter().chain(notes), " · ")
    }

    /// For several actions taken as one, among which are the ticks of their turns.
    pub fn added_up(mut self, detail: Detail) -> String {
        let tr = self.writer.tr;
        let sum = |text, amount: u32| (amount > 0).then(|| say!(tr, text, amount));
        let lost = sum("story-lost", self.damage.shift_remove(&self.action.who.0).unwrap_or(0));
        let parts = match detail {
            Detail::ByVictim => {
                self.marks.retain(|(seat, _)| *seat != self.action.who.0);
                let marks = joined(self.marks().take(MOST_NOTES / 2), " · ");
                [Some(self.figures()), Some(marks), lost]
            }
            Detail::Totals | Detail::Bare => {
                let (dealt, healed) = (self.damage.values().sum(), self.heals.values().sum());
                [sum("story-dealt", dealt), sum("story-heal", healed), lost]
            }
        };
        joined(parts, " · ")
    }

    fn marks(&self) -> impl Iterator<Item = String> {
        self.marks.iter().map(|(seat, mark)| self.upon(Seat(*seat), mark.clone()))
    }

    /// The ticks and the heals of a turn, added up.
    pub fn upkeep_line(&self) -> String {
        let (tr, outcome) = (self.writer.tr, self.figures());
        let hurts =
            self.action.effects.iter().filter(|it| matches!(it.event.kind, EventKind::Hurt { .. }));
        let icons: IndexSet<_> =
            hurts.filter_map(|it| Some(tr.icon(it.event.source.as_deref()?))).collect();
        let icons =
            if self.damage.is_empty() { "💚".to_owned() } else { icons.into_iter().collect() };
        let action = format!("{icons} {}", self.writer.name(self.action.who));
        if outcome.is_empty() { outcome } else { say!(tr, "story-action", action, outcome) }
    }

    fn figures(&self) -> String {
        let (tr, StoryAction { who, main_event, .. }) = (self.writer.tr, self.action);
        let damage = self.damage.iter().map(|(seat, amount)| match Seat(*seat) {
            seat if seat == *who && main_event.is_some() => {
                say!(tr, "story-back", amount = *amount)
            }
            seat => self.to(seat, say!(tr, "story-damage", amount = *amount)),
        });
        // An upkeep's line already has the heart when it is all heals.
        let text = if main_event.is_none() && self.damage.is_empty() {
            "story-gain"
        } else {
            "story-heal"
        };
        let heals = self.heals.iter().map(|(seat, amount)| {
            match (Seat(*seat), say!(tr, text, amount = *amount)) {
                (seat, heal) if seat == *who => self.upon(seat, heal),
                (seat, heal) => format!("{} {heal}", self.plain_name(seat)),
            }
        });
        joined(damage.chain(heals), " · ")
    }

    /// With its fighter's name, unless it could only be one fighter.
    fn to(&self, seat: Seat, figure: String) -> String {
        let StoryWriter { spec, names, .. } = self.writer;
        let is_lone_hunter = spec.players().count() == 1 && seat == Seat(0);
        let is_plain = self.action.main_event.is_some() && (names.len() <= 2 || is_lone_hunter);
        if is_plain || seat == self.action.who {
            figure
        } else {
            format!("{}\u{a0}{figure}", self.plain_name(seat))
        }
    }

    /// Only whoever acts is in bold.
    fn plain_name(&self, seat: Seat) -> &str {
        let name = self.writer.name(seat);
        name.strip_prefix("**").and_then(|it| it.strip_suffix("**")).unwrap_or(name)
    }

    /// Says whom an effect is on, unless the line already does.
    fn upon(&self, seat: Seat, effect: String) -> String {
        let aims_away = |main_event: Fact<'_>| matches!(main_event.event.kind, EventKind::Used { target } if target != seat);
        if seat == self.action.who && self.action.main_event.is_some_and(aims_away) {
            say!(self.writer.tr, "story-on-self", effect)
        } else if self.damage.keys().eq([&seat.0]) {
            effect
        } else {
            self.to(seat, effect)
        }
    }

    fn add(&mut self, Event { who, source, kind }: &Event<String>) {
        let (tr, label) = (self.writer.tr, source.as_deref().unwrap_or_default());
        let is_own_doing = label.starts_with("attack-") || label.starts_with("status-");
        let note = match kind {
            EventKind::Hit { amount, aim, steps, .. } => {
                let is_dodged = steps.iter().any(|it| it.op == Op::Negate);
                self.aim.extend(match aim {
                    _ if is_dodged => None,
                    Aim::Critical => Some(say!(tr, "story-critical")),
                    Aim::Missed if amount.0 > 0 => Some(say!(tr, "story-grazed")),
                    Aim::Missed => Some(say!(tr, "story-missed")),
                    Aim::Normal => None,
                });
                let is_void = amount.0 == 0 && *aim != Aim::Missed && !is_dodged;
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
                self.marks.insert((who.0, format!("{}\u{a0}{}", tr.icon(status), tr.name(status))));
                return;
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
            EventKind::Resisted { status }
            | EventKind::Immune { status }
            | EventKind::Shrugged { status } => {
                say!(tr, "story-resisted", status = tr.name(status))
            }
            EventKind::DoubleStrike => say!(tr, "story-double-strike"),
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
        let (tr, bonuses) = (self.writer.tr, &self.writer.tr.content.bonuses);
        for step in steps {
            let label = step.source.as_deref().unwrap_or_default();
            let kind = bonuses.find_label(label).map(|id| bonuses[id].kind);
            let is_rare = matches!(kind, Some(BonusType::Proc | BonusType::Cooldown));
            if step.op == Op::Negate {
                let dodge = say!(tr, "story-fired", source = tr.name(label));
                self.marks.insert((seat.0, dodge));
            } else if is_rare && matches!(step.op, Op::Boost(_) | Op::Reduce(_)) {
                self.add_fired(label);
            }
        }
    }

    /// A death save has a line of its own, after the hit.
    fn add_fired(&mut self, label: &str) {
        let tr = self.writer.tr;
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
