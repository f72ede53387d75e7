//! All the luck in a fight comes through here.

use rand::rngs::{ChaCha8Rng, Xoshiro256PlusPlus};
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    #[default]
    Normal,
    Critical,
    Missed,
}

pub trait Dice {
    /// True with probability `odds`, which is strictly between 0 and 1.
    fn roll(&mut self, odds: f64) -> bool;
    /// One of `0..count`, evenly.
    fn pick(&mut self, count: usize) -> usize;
    /// A single roll decides both, so neither chance eats into the other.
    fn aim(&mut self, crit: f64, miss: f64) -> Aim;

    /// A certain outcome takes no roll.
    fn chance(&mut self, odds: f64) -> bool {
        odds >= 1.0 || (odds > 0.0 && self.roll(odds))
    }
}

pub struct RandomDice<R> {
    stream: R,
}

/// Dice that can be put away as a seed and a position, and give the same next roll.
pub type SeededDice = RandomDice<ChaCha8Rng>;
/// Dice that cost almost nothing to make, for futures that are thrown away.
pub type QuickDice = RandomDice<Xoshiro256PlusPlus>;

impl SeededDice {
    pub fn resume(seed: u64, position: u64) -> Self {
        let mut dice = Self::new(seed);
        dice.stream.set_word_pos(position.into());
        dice
    }

    /// One of many independent series that share a seed.
    pub fn series(seed: u64, number: u64) -> Self {
        let mut dice = Self::new(seed);
        dice.stream.set_stream(number);
        dice
    }

    pub fn position(&self) -> u64 {
        self.stream.get_word_pos() as u64
    }
}

impl<R: Rng + SeedableRng> RandomDice<R> {
    pub fn new(seed: u64) -> Self {
        Self { stream: R::seed_from_u64(seed) }
    }

    /// A seed for other dice.
    pub fn draw_seed(&mut self) -> u64 {
        self.stream.random()
    }

    fn unit(&mut self) -> f64 {
        f64::from(self.stream.random::<u32>()) / (f64::from(u32::MAX) + 1.0)
    }
}

impl<R: Rng + SeedableRng> Dice for RandomDice<R> {
    fn roll(&mut self, odds: f64) -> bool {
        self.unit() < odds
    }

    fn pick(&mut self, count: usize) -> usize {
        ((u64::from(self.stream.random::<u32>()) * count as u64) >> 32) as usize
    }

    fn aim(&mut self, crit: f64, miss: f64) -> Aim {
        match self.unit() {
            roll if roll < crit => Aim::Critical,
            roll if roll < crit + miss => Aim::Missed,
            _ => Aim::Normal,
        }
    }
}
