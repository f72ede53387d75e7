//! Dice for comparing two fights that differ by one thing.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::engine::{Aim, Dice};

/// Each answer follows from a seed, a turn and the question. A bonus that only adds rolls therefore
/// changes nothing else.
pub struct Fated(pub u64, pub u16);

impl Fated {
    fn unit(&self, question: u64) -> f64 {
        let hash =
            BuildHasherDefault::<DefaultHasher>::default().hash_one((self.0, self.1, question));
        (hash % 1000) as f64 / 1000.0
    }
}

impl Dice for Fated {
    fn roll(&mut self, odds: f64) -> bool {
        self.unit(odds.to_bits()) < odds
    }

    fn pick(&mut self, count: usize) -> usize {
        (self.unit(count as u64) * count as f64) as usize
    }

    fn aim(&mut self, crit: f64, miss: f64) -> Aim {
        match self.unit(0) {
            roll if roll < crit => Aim::Critical,
            roll if roll >= 1.0 - miss => Aim::Missed,
            _ => Aim::Normal,
        }
    }
}
