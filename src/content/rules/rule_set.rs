//! A file's rules, and the checks that keep them meaningful and free of loops.

use serde::Deserialize;

use crate::content::fault::{Checked, fraction, require, within};
use crate::content::{
    Amount, Attribute, Condition, Effect, Figures, Formula, Rule, SourceId, Special, Trigger, Value,
};
use crate::units::Level;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(from = "Vec<Rule>")]
pub struct RuleSet {
    /// By trigger, and for each in the order of the file.
    rules: Vec<Rule>,
    /// Where each trigger's rules begin.
    starts: [usize; Trigger::COUNT + 1],
    /// The place of each in its file.
    places: Vec<usize>,
    pub hooks: Hooks,
}

/// One bit for each trigger that some rules hear and each attribute that they modify, so that a
/// fight skips all other rules at once.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Hooks(u64);

impl Hooks {
    /// The bit of a status that takes choices away.
    pub(in crate::content) const HAMPERS: Self = Self(1 << 63);

    /// That of one that absorbs damage, or that damage ends.
    pub(in crate::content) const FEELS_DAMAGE: Self = Self(1 << 62);
    /// That of one that time wears out.
    pub(in crate::content) const WEARS: Self = Self(1 << 61);

    #[inline]
    pub fn feel_damage(self) -> bool {
        self.0 & Self::FEELS_DAMAGE.0 != 0
    }

    #[inline]
    pub fn wear(self) -> bool {
        self.0 & Self::WEARS.0 != 0
    }

    #[inline]
    pub fn hamper(self) -> bool {
        self.0 & Self::HAMPERS.0 != 0
    }

    #[inline]
    pub fn hear(self, trigger: Trigger) -> bool {
        self.0 & (1 << trigger as usize) != 0
    }

    #[inline]
    pub fn modify(self, attribute: Attribute) -> bool {
        self.0 & (1 << (Trigger::COUNT + attribute as usize)) != 0
    }

    #[inline]
    pub fn modify_a_stat(self) -> bool {
        self.0 & (0b111 << (Trigger::COUNT + Attribute::Attack as usize)) != 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl From<Vec<Rule>> for RuleSet {
    fn from(rules: Vec<Rule>) -> Self {
        let modified =
            rules.iter().flat_map(|rule| &rule.effects).filter_map(|effect| match effect {
                Effect::Modify { stat, .. } => Some(Trigger::COUNT + *stat as usize),
                _ => None,
            });
        let bits = rules.iter().map(|rule| rule.on as usize).chain(modified);
        let hooks = Hooks(bits.fold(0, |all, bit| all | 1 << bit));
        let mut placed: Vec<_> = rules.into_iter().enumerate().collect();
        placed.sort_by_key(|(_, rule)| rule.on as usize);
        let (places, rules): (_, Vec<_>) = placed.into_iter().unzip();
        let starts = std::array::from_fn(|on| rules.partition_point(|it| (it.on as usize) < on));
        Self { rules, starts, places, hooks }
    }
}

impl RuleSet {
    #[inline(always)]
    pub fn on(&self, trigger: Trigger) -> &[Rule] {
        &self.rules[self.starts[trigger as usize]..self.starts[trigger as usize + 1]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter()
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.rules.iter().flat_map(|rule| rule.conditions.iter())
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.rules.iter().flat_map(|rule| rule.effects.iter().chain(&rule.otherwise))
    }

    /// `index` counts as in `effects`.
    #[cfg(test)]
    pub fn without_effect(&self, index: usize) -> Self {
        let (mut rules, mut places) = (self.rules.clone(), 0..);
        for list in rules.iter_mut().flat_map(|rule| [&mut rule.effects, &mut rule.otherwise]) {
            list.retain(|_| places.next() != Some(index));
        }
        rules.into()
    }

    /// The kind of file that holds the rules, their `home`, decides the words that they may use.
    pub(in crate::content) fn check(&self, home: SourceId, figures: &Figures) -> Checked {
        figures.check()?;
        self.places.iter().zip(&self.rules).try_for_each(|(index, rule)| {
            check_rule(rule, home, figures).map_err(|cause| format!("rules[{index}].{cause}"))
        })
    }
}

fn check_rule(rule: &Rule, home: SourceId, figures: &Figures) -> Checked {
    use Trigger::*;
    let heard = match home {
        SourceId::Attack(_) => matches!(rule.on, Use | Strike | Answered | After),
        SourceId::Status(_) => rule.on != After,
        _ => !matches!(rule.on, After | Expire),
    };
    require(heard, "on", "this trigger never fires in this kind of file")?;
    require(
        rule.cooldown.is_none() || !matches!(home, SourceId::Attack(_) | SourceId::Status(_)),
        "cooldown",
        "only what is carried has this; an attack takes `cooldown_seconds`",
    )?;
    require(rule.chance.is_some() || rule.otherwise.is_empty(), "else", "needs a `chance`")?;
    if let Some(chance) = &rule.chance {
        check_chance("chance", chance, figures)?;
    }
    if rule.on == Always {
        require(rule.is_standing(), "on", "an `always` rule has no chance or cooldown")?;
        let circular = rule.conditions.iter().any(reads_stat)
            || rule.effects.iter().any(|effect| {
                matches!(effect, Effect::Modify { by, times, .. }
                    if by.iter().chain(times).any(Amount::reads_stat))
            });
        require(!circular, "on", "an `always` rule can't read attack, defense or speed")?;
    }
    for (key, effects) in [("do", &rule.effects), ("else", &rule.otherwise)] {
        for (index, effect) in effects.iter().enumerate() {
            let key = format!("{key}[{index}]");
            require(fits(effect, rule.on, home), &key, "this effect does nothing on this trigger")?;
            if let Effect::Suffer(formula) = effect {
                check_formula(&key, formula)?;
            }
        }
    }
    Ok(())
}

fn fits(effect: &Effect, on: Trigger, home: SourceId) -> bool {
    use Trigger::*;
    match effect {
        Effect::Modify { .. } => on == Always,
        _ if on == Always => false,
        Effect::Miss(_) => on == Use,
        Effect::Scale(_) | Effect::Spare => matches!(on, Use | Strike),
        Effect::Boost(_) => matches!(on, Dealing | Targeted),
        Effect::Negate => on == Dodging,
        Effect::Reduce(_) => on == Taking,
        Effect::Survive(_) => on == Fatal,
        Effect::LoseTurn => on == TurnStart,
        Effect::Cure | Effect::Stack => matches!(home, SourceId::Status(_)) && on != Expire,
        Effect::Special(Special::Copy) => on == After,
        Effect::Special(Special::Flee) => on == Expire,
        Effect::Special(Special::Revive) => on == Use && matches!(home, SourceId::Attack(_)),
        // Damage in the middle of a hit could call for a save in the middle of another.
        Effect::Damage { .. }
        | Effect::Suffer(_)
        | Effect::Heal { .. }
        | Effect::Knockback { .. } => {
            matches!(on, TurnStart | Expire | Dealt | Taken | Kill | Answered | After)
        }
        _ => true,
    }
}

fn reads_stat(condition: &Condition) -> bool {
    use Condition::*;
    match condition {
        Below(a, b) | AtMost(a, b) | Above(a, b) | AtLeast(a, b) => {
            [a, b].iter().filter_map(|value| value.measure()).any(|measure| measure.is_stat())
        }
        Not(inner) => reads_stat(inner),
        _ => false,
    }
}

pub(in crate::content) fn check_chance(key: &str, chance: &Amount, figures: &Figures) -> Checked {
    match chance {
        Amount::Plain(Value::Constant(value)) => fraction(key, *value),
        Amount::Plain(Value::Figure(id)) => fraction(key, figures.value(*id, Level::FIRST)),
        _ => Ok(()),
    }
}

pub(in crate::content) fn check_formula(key: &str, formula: &Formula) -> Checked {
    let ordered = 0.0 <= formula.min && formula.min <= formula.avg && formula.avg <= formula.max;
    require(ordered, key, "needs 0 ≤ min ≤ avg ≤ max")?;
    within(&format!("{key}.max"), formula.max, 0.0, 1e6)?;
    let key = format!("{key}.compare");
    formula.compare.iter().try_for_each(|comparison| fraction(&key, comparison.weight))?;
    let total: f64 = formula.compare.iter().map(|comparison| comparison.weight).sum();
    require((total - 1.0).abs() < 1e-6, &key, &format!("the weights add up to {total}, not 1"))
}
