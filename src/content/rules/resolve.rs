//! A rule with its figures worked out, for a source whose level and weight are known.

use super::{Amount, Condition, Effect, Rule, Scaled, Value};

impl Rule {
    /// `figures` are those of its file, in order. Any that this leaves is looked up as it is read.
    pub fn with_figures(&self, figures: &[f64]) -> Self {
        let amount = |it: &Amount| it.with_figures(figures);
        let effects = |list: &[Effect]| list.iter().map(|it| it.with_figures(figures)).collect();
        let conditions = self.conditions.iter().map(|it| it.with_figures(figures));
        Self {
            on: self.on,
            conditions: conditions.collect::<Vec<_>>().into(),
            chance: self.chance.as_ref().map(amount),
            cooldown: self.cooldown.map(|it| it.with_figures(figures)),
            effects: effects(&self.effects),
            otherwise: effects(&self.otherwise),
        }
    }
}

impl Effect {
    fn with_figures(&self, figures: &[f64]) -> Self {
        let (mut effect, resolve) =
            (self.clone(), |it: &mut Amount| *it = it.with_figures(figures));
        match &mut effect {
            Self::Modify { by, times, .. } => by.iter_mut().chain(times).for_each(resolve),
            Self::Boost(amount) | Self::Reduce(amount) | Self::Heal { amount, .. } => {
                resolve(amount)
            }
            _ => {}
        }
        effect
    }
}

impl Condition {
    fn with_figures(&self, figures: &[f64]) -> Self {
        let mut condition = self.clone();
        if let Self::Below(a, b) | Self::AtMost(a, b) | Self::Above(a, b) | Self::AtLeast(a, b) =
            &mut condition
        {
            (*a, *b) = (a.with_figures(figures), b.with_figures(figures));
        }
        condition
    }
}

impl Amount {
    fn with_figures(&self, figures: &[f64]) -> Self {
        let value = |it: Value| it.with_figures(figures);
        match self {
            Self::Plain(it) => Self::Plain(value(*it)),
            Self::Scaled(it) => {
                let [times, plus, min, max] =
                    [it.times, it.plus, it.min, it.max].map(|it| it.map(value));
                Scaled { each: value(it.each), per: it.per, times, plus, min, max }.into()
            }
            Self::Line(_) => self.clone(),
        }
    }
}

impl Value {
    fn with_figures(self, figures: &[f64]) -> Self {
        if let Self::Figure(id) = self { Self::Constant(figures[id.index()]) } else { self }
    }
}
