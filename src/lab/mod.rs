//! Simulations: many duels between two builds, and the months of a regular player.
//! It knows nothing of Discord or SQL.

pub mod pace;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rayon::prelude::*;

use crate::ai::Policy;
use crate::character::Build;
use crate::content::{Arena, Content};
use crate::fight::{Fight, Outcome, SeededDice, Setup, Side};
use crate::world::arenas;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    pub wins: [u64; 2],
    pub draws: u64,
    /// How many duels ended on each turn.
    lengths: Vec<u64>,
}

impl Tally {
    pub fn duels(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }

    pub fn mean_turns(&self) -> f64 {
        let turns: u64 = (0..).zip(&self.lengths).map(|(turn, count)| turn * count).sum();
        turns as f64 / self.duels().max(1) as f64
    }

    pub fn median_turns(&self) -> usize {
        let mut seen = 0;
        let past_half = |count: &u64| {
            seen += count;
            seen * 2 >= self.duels()
        };
        self.lengths.iter().position(past_half).unwrap_or(0)
    }

    fn count(mut self, fight: &Fight) -> Self {
        match fight.state.outcome {
            Some(Outcome::Won(side)) => self.wins[usize::from(side.0)] += 1,
            _ => self.draws += 1,
        }
        self.add_length(fight.state.turn.into(), 1);
        self
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.wins = [self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]];
        self.draws += other.draws;
        other.lengths.iter().enumerate().for_each(|(turn, count)| self.add_length(turn, *count));
        self
    }

    fn add_length(&mut self, turn: usize, count: u64) {
        self.lengths.resize(self.lengths.len().max(turn + 1), 0);
        self.lengths[turn] += count;
    }
}

/// Each duel has its own series of dice, so the tally doesn't depend on the number of threads.
pub fn simulate(
    content: &Content,
    builds: [&Build; 2],
    policy: Policy,
    duels: u64,
    seed: u64,
) -> Tally {
    let kits = vec![builds[0].kit(content, Side(0)), builds[1].kit(content, Side(1))];
    let setup =
        |(id, arena): (_, &Arena)| (id, Arc::new(Setup::duel(content, kits.clone(), arena.ground)));
    let setups: Vec<_> = content.arenas.iter().map(setup).collect();
    let play = |tally: Tally, number| {
        let mut dice = SeededDice::series(seed, number);
        let arena = arenas::draw(content, &mut dice);
        let (_, setup) = setups.iter().find(|(id, _)| Some(*id) == arena).unwrap_or(&setups[0]);
        let mut fight = Fight::start(content, setup.clone(), &[], &mut dice, None);
        while let Some(action) = policy.choose(content, &fight, &mut dice) {
            if fight.act(content, action, &mut dice, None).is_err() {
                break;
            }
        }
        tally.count(&fight)
    };
    (0..duels).into_par_iter().fold(Tally::default, play).reduce(Tally::default, Tally::merge)
}
