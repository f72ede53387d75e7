//! A kit's traits, worked out once for a whole fight: which hear each trigger, what their figures
//! come to, and the part of each attribute that never changes.

use super::Kit;
use crate::content::{Amount, Attribute, Content, Effect, Hooks, Trigger, Value};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RuleIndex {
    pub hooks: Hooks,
    pub(super) level_factor: f64,
    /// Places in the kit's traits, for each trigger.
    hearing: [Vec<usize>; Trigger::COUNT],
    /// For each trait, its weighted figures.
    pub(super) figures: Vec<Vec<f64>>,
    attributes: [Modifiers; Attribute::COUNT],
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Modifiers {
    pub sum: f64,
    pub product: f64,
    /// The traits whose say depends on the fight. `sum` and `product` leave them out.
    pub varying: Vec<usize>,
}

impl Default for Modifiers {
    fn default() -> Self {
        Self { sum: 0.0, product: 1.0, varying: Vec::new() }
    }
}

impl RuleIndex {
    pub(super) fn of(content: &Content, kit: &Kit) -> Self {
        let mut rule_index =
            Self { level_factor: content.combat.level_factor.at(kit.level), ..Self::default() };
        for (index, carried) in kit.traits.iter().enumerate() {
            let source = content.source(carried.source);
            rule_index.hooks = rule_index.hooks.and(source.rules.hooks);
            let weigh = |(id, _)| source.figures.weighted(id, carried.level, carried.weight);
            let figures: Vec<_> = source.figures.iter().map(weigh).collect();
            for trigger in source.rules.triggers() {
                let hearing = &mut rule_index.hearing[trigger as usize];
                hearing.extend((hearing.last() != Some(&index)).then_some(index));
            }

            let fixed = |amount: &Option<Amount>, none| match amount {
                None => Some(none),
                Some(Amount::Plain(Value::Constant(constant))) => Some(*constant),
                Some(Amount::Plain(Value::Figure(id))) => Some(figures[id.index()]),
                Some(_) => None,
            };
            let mut changes = Vec::new();
            for rule in source.rules.on(Trigger::Always) {
                for effect in &rule.effects {
                    if let Effect::Modify { stat, by, times } = effect {
                        let change = fixed(by, 0.0).zip(fixed(times, 1.0));
                        changes.push((*stat, change.filter(|_| rule.conditions.is_empty())));
                    }
                }
            }
            for (attribute, change) in &changes {
                let modifiers = &mut rule_index.attributes[*attribute as usize];
                let varies = changes.contains(&(*attribute, None));
                match change {
                    Some((by, times)) if !varies => {
                        modifiers.sum += by;
                        modifiers.product *= times;
                    }
                    _ if modifiers.varying.last() == Some(&index) => {}
                    _ => modifiers.varying.push(index),
                }
            }
            rule_index.figures.push(figures);
        }
        rule_index
    }

    pub(super) fn hearing(&self, trigger: Trigger) -> &[usize] {
        &self.hearing[trigger as usize]
    }

    pub(super) fn modifiers(&self, attribute: Attribute) -> &Modifiers {
        &self.attributes[attribute as usize]
    }
}
