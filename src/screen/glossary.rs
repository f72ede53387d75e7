//! The terms that some sources' help texts lean on, explained once under them.

use super::{Words, say};
use crate::content::{Attribute, Condition, Effect, Ground, Measure, SourceId, Value};
use crate::store::formats::Terms;
use crate::units::Level;
use crate::world::arenas;

impl Words<'_> {
    pub(super) fn glossary(self, sources: impl Iterator<Item = SourceId>) -> Option<String> {
        let mut entries = Vec::new();
        for rules in sources.map(|source| self.content.source(source).rules) {
            let of_conditions =
                rules.conditions().filter_map(|condition| self.condition_entry(condition));
            for entry in
                of_conditions.chain(rules.effects().filter_map(|effect| self.effect_entry(effect)))
            {
                if !entries.contains(&entry) {
                    entries.push(entry);
                }
            }
        }
        (!entries.is_empty()).then(|| entries.join("\n"))
    }

    fn condition_entry(self, condition: &Condition) -> Option<String> {
        Some(match condition {
            Condition::Guarding => say!(self, "glossary-guard"),
            Condition::AtLeast(Value::Measure(Measure::StillSeconds), _)
            | Condition::Below(Value::Measure(Measure::StillSeconds), _) => {
                say!(self, "glossary-still", breath = self.content.combat.staggering_breath)
            }
            Condition::Arena(_) => self.arena_odds(),
            _ => return None,
        })
    }

    fn effect_entry(self, effect: &Effect) -> Option<String> {
        let (content, knockback) = (self.content, &self.content.combat.knockback);
        Some(match effect {
            Effect::Unguard => say!(self, "glossary-guard"),
            Effect::Knockback { .. } => {
                say!(
                    self,
                    "glossary-knockback",
                    max = knockback.max_breath,
                    rounds = knockback.rest_rounds.0
                )
            }
            Effect::Modify { stat: Attribute::Reach, .. } => {
                say!(self, "glossary-reach", miss = content.combat.reach_miss)
            }
            Effect::Survive(_) => say!(self, "glossary-save", saves = content.training.duel_saves),
            Effect::Apply(application) if !content.statuses[application.status].per_source => {
                let status = SourceId::Status(application.status);
                let name = self.icon_and_name(&content.label(status));
                say!(self, "attack-gives", name = name, help = self.help(status, Level::FIRST))
            }
            _ => return None,
        })
    }

    fn arena_odds(self) -> String {
        let total = arenas::total_odds(self.content) as f64;
        let mut weathers = indexmap::IndexMap::<_, f64>::new();
        for (_, arena) in self.content.arenas.iter().filter(|(_, arena)| arena.odds > 0) {
            *weathers.entry(self.ground(arena.ground)).or_default() +=
                f64::from(arena.odds) / total;
        }
        let odds =
            weathers.iter().map(|(weather, odds)| format!("{} {weather}", self.percent(*odds)));
        say!(self, "arena-odds", odds = odds.collect::<Vec<_>>().join(", "))
    }

    /// `None` for an arena that the data no longer has.
    pub(super) fn arena_line(self, terms: &Terms) -> Option<String> {
        let arenas = &self.content.arenas;
        let id = arenas.find(&terms.arena)?;
        let (name, ground) = (self.name(&arenas.label(id)), arenas[id].ground);
        let relief = [
            ("ground-rampart", ground.rampart),
            ("ground-cover", ground.cover),
            ("ground-rocks", ground.rocks),
        ];
        let relief = relief.into_iter().filter(|(_, is_there)| *is_there && terms.on_field);
        let line = say!(
            self,
            "arena-line",
            icon = &arenas[id].icon,
            name = name,
            ground = self.ground(ground)
        );
        Some(relief.fold(line, |line, (text, _)| format!("{line} · {}", say!(self, text))))
    }

    fn ground(self, ground: Ground) -> String {
        match (ground.water, ground.rain) {
            (false, false) => say!(self, "ground-dry"),
            (true, false) => say!(self, "ground-water"),
            (false, true) => say!(self, "ground-rain"),
            (true, true) => say!(self, "ground-both"),
        }
    }
}
