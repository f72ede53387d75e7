//! What a kit comes to, worked out once for a whole fight: the rules of its traits that hear each
//! trigger, the part of each attribute that never changes, and what each amount of breath pays for.

use super::scene::{Carrier, Scope};
use super::{Attacks, Kit, Seat};
use crate::content::{
    Amount, Attribute, Conditions, Content, Effect, Hooks, Line, Measure, Rule, SourceId, Stat,
    Trigger, Value,
};

#[derive(Debug, Clone, Default)]
pub struct RuleIndex {
    pub hooks: Hooks,
    pub(super) level_factor: f64,
    hearing: [Vec<TraitRule>; Trigger::COUNT],
    /// For each trait, its weighted figures.
    pub(super) figures: Vec<Vec<f64>>,
    /// The places of the traits that have a cooldown.
    pub(super) cooling: Vec<usize>,
    attributes: [Modifiers; Attribute::COUNT],
    /// What its traits multiply each stat by, unless that depends on the fight.
    pub(super) stat_factors: Option<[f64; 3]>,
    /// By whole breath: the attacks that it pays for, or all of them if it pays for none.
    pub(super) affordable: Vec<Attacks>,
}

/// It follows from its kit.
impl PartialEq for RuleIndex {
    fn eq(&self, other: &Self) -> bool {
        self.figures == other.figures
    }
}

#[derive(Debug, Clone)]
pub(super) struct TraitRule {
    pub source: SourceId,
    place: u16,
    pub rule: Rule,
    pub check: Check,
    pub shortcut: Shortcut,
}

/// Most traits' rules have one simple condition, or none.
#[derive(Debug, Clone, Copy)]
pub(super) enum Check {
    Nothing,
    Tags,
    EnergyShare(f64, f64),
    All,
}

/// Most traits' rules need no luck and do one thing, of a fixed size.
#[derive(Debug, Clone, Copy)]
pub(super) enum Shortcut {
    Boost(f64),
    Reduce(f64),
    /// Heals its owner by the hit that it dealt.
    Drain(Line),
    None,
}

#[derive(Debug, Clone)]
pub(super) struct Modifiers {
    pub sum: f64,
    pub product: f64,
    /// The rules whose say depends on the fight. `sum` and `product` leave them out.
    pub varying: Vec<TraitRule>,
}

impl Default for Modifiers {
    fn default() -> Self {
        Self { sum: 0.0, product: 1.0, varying: Vec::new() }
    }
}

impl TraitRule {
    #[inline(always)]
    pub fn scope(&self, owner: Seat, other: Seat) -> Scope {
        Scope { owner, other, credit: self.source, carrier: Carrier::Trait(self.place) }
    }
}

impl Check {
    fn of(conditions: &Conditions) -> Self {
        match (conditions.iter().count(), &conditions.bounds[..], &conditions.others[..]) {
            (0, ..) => Self::Nothing,
            (_, [], []) => Self::Tags,
            (1, [(Measure::EnergyShare, low, high)], _) => Self::EnergyShare(*low, *high),
            _ => Self::All,
        }
    }
}

impl Shortcut {
    fn of(content: &Content, rule: &Rule) -> Self {
        match rule.effects[..] {
            _ if !rule.is_standing() => Self::None,
            [Effect::Boost(Amount::Plain(Value::Constant(size)))] => Self::Boost(size),
            [Effect::Reduce(Amount::Plain(Value::Constant(size)))] => {
                Self::Reduce(size.min(content.combat.reduction_cap.each))
            }
            [Effect::Heal { amount: Amount::Line(line), cap: None }]
                if line.per == Measure::Hit && rule.on == Trigger::Dealt =>
            {
                Self::Drain(line)
            }
            _ => Self::None,
        }
    }
}

impl RuleIndex {
    pub(super) fn of(content: &Content, kit: &Kit, is_hunt: bool) -> Self {
        let affordable = |breath| {
            let mut attacks = kit.attacks.clone();
            attacks.retain(|it| content.attacks[*it].breath <= breath);
            if attacks.is_empty() { kit.attacks.clone() } else { attacks }
        };
        let mut index = Self {
            level_factor: content.combat.level_factor.at(kit.level),
            affordable: (0..=kit.breath.max).map(affordable).collect(),
            ..Self::default()
        };
        for (place, carried) in (0..).zip(&kit.traits) {
            let source = content.source(carried.source);
            index.hooks = index.hooks.and(source.rules.hooks);
            let weigh = |(id, _)| source.figures.weighted(id, carried.level, carried.weight);
            let figures: Vec<_> = source.figures.iter().map(weigh).collect();
            for rule in source.rules.iter().map(|rule| rule.with_figures(&figures)) {
                let (check, shortcut) = (Check::of(&rule.conditions), Shortcut::of(content, &rule));
                index.add(TraitRule { source: carried.source, place, rule, check, shortcut });
            }
            let cools = source.rules.iter().any(|rule| rule.cooldown.is_some());
            index.cooling.extend(cools.then_some(usize::from(place)));
            index.figures.push(figures);
        }
        let stats = [Stat::Attack, Stat::Defense, Stat::Speed].map(|it| index.modifiers(it.into()));
        index.stat_factors = (stats.iter().all(|it| it.varying.is_empty()))
            .then(|| stats.map(|it| ((1.0 + it.sum) * it.product).max(0.0)));
        if !is_hunt {
            // A duel allows one save, so it goes to the rarest: the talents' comes last in a kit.
            index.hearing[Trigger::Fatal as usize].sort_by_key(|it| std::cmp::Reverse(it.place));
        }
        index
    }

    fn add(&mut self, heard: TraitRule) {
        let fixed = |amount: &Option<Amount>, none| match amount {
            None => Some(none),
            Some(Amount::Plain(Value::Constant(constant))) => Some(*constant),
            Some(_) => None,
        };
        for effect in &heard.rule.effects {
            let Effect::Modify { stat, by, times } = effect else { continue };
            let modifiers = &mut self.attributes[*stat as usize];
            match fixed(by, 0.0).zip(fixed(times, 1.0)) {
                Some((by, times)) if heard.rule.conditions.is_empty() => {
                    modifiers.sum += by;
                    modifiers.product *= times;
                }
                _ => {
                    let rule = Rule { effects: vec![effect.clone()], ..heard.rule.clone() };
                    modifiers.varying.push(TraitRule { rule, ..heard });
                }
            }
        }
        self.hearing[heard.rule.on as usize].push(heard);
    }

    #[inline(always)]
    pub(super) fn hearing(&self, trigger: Trigger) -> &[TraitRule] {
        &self.hearing[trigger as usize]
    }

    #[inline(always)]
    pub(super) fn modifiers(&self, attribute: Attribute) -> &Modifiers {
        &self.attributes[attribute as usize]
    }
}
