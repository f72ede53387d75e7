//! The conditions of a rule, sorted as they are loaded so that a fight checks the usual ones cheaply.

use serde::Deserialize;

use super::{Condition, Measure, Tags, Value};

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(from = "Vec<Condition>")]
pub struct Conditions {
    written: Vec<Condition>,
    /// The attack in play must have them all.
    pub tags: Tags,
    /// Each measure must be from the first figure to the second.
    pub bounds: Vec<(Measure, f64, f64)>,
    pub others: Vec<Condition>,
}

impl From<Vec<Condition>> for Conditions {
    fn from(written: Vec<Condition>) -> Self {
        use Value::{Constant, Measure};
        let mut sorted = Self::default();
        for condition in &written {
            match *condition {
                Condition::Tag(tag) => sorted.tags = sorted.tags.with(tag),
                Condition::Below(Measure(it), Constant(x)) => {
                    sorted.bound(it, f64::MIN, x.next_down())
                }
                Condition::AtMost(Measure(it), Constant(x)) => sorted.bound(it, f64::MIN, x),
                Condition::Above(Measure(it), Constant(x)) => {
                    sorted.bound(it, x.next_up(), f64::MAX)
                }
                Condition::AtLeast(Measure(it), Constant(x)) => sorted.bound(it, x, f64::MAX),
                _ => sorted.others.push(condition.clone()),
            }
        }
        Self { written, ..sorted }
    }
}

impl Conditions {
    fn bound(&mut self, measure: Measure, low: f64, high: f64) {
        self.bounds.push((measure, low, high));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.written.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Condition> {
        self.written.iter()
    }
}
