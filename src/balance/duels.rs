//! Many duels between two builds, and their tally.

use std::sync::Arc;

use rayon::prelude::*;

use crate::content::{Arena, Class, Content};
use crate::engine::computer::Policy;
use crate::engine::{Fight, Outcome, SeededDice, Setup, Side};
use crate::player::Build;
use crate::world::arenas;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    pub wins: [u64; 2],
    pub draws: u64,
    /// For each side, how often it chose each of its class's attacks.
    pub choices: [[u64; Class::ATTACKS]; 2],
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

    pub fn ended_within(&self, turns: usize) -> u64 {
        self.lengths.iter().take(turns + 1).sum()
    }

    /// The same duels, seen from the other side.
    pub fn flipped(mut self) -> Self {
        self.wins.reverse();
        self.choices.reverse();
        self
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.wins = [self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]];
        self.draws += other.draws;
        let choices = self.choices.as_flattened_mut().iter_mut();
        choices.zip(other.choices.as_flattened()).for_each(|(own, more)| *own += more);
        other.lengths.iter().enumerate().for_each(|(turn, count)| self.add_length(turn, *count));
        self
    }

    fn add_length(&mut self, turn: usize, count: u64) {
        self.lengths.resize(self.lengths.len().max(turn + 1), 0);
        self.lengths[turn] += count;
    }

    /// Plays one duel to its end, and counts it.
    pub fn play(
        &mut self,
        content: &Content,
        setup: Arc<Setup>,
        policies: [Policy; 2],
        dice: &mut SeededDice,
    ) {
        let mut fight = Fight::start(content, setup, &[], dice, None);
        while let Some(actor) = fight.actor() {
            let (seat, attack) =
                (actor.index(), policies[actor.index()].attack(content, &fight, actor, dice));
            let known = self.choices[seat].iter_mut().zip(&fight.setup.kits[seat].attacks);
            known.for_each(|(count, it)| *count += u64::from(*it == attack));
            fight.play_out(content, attack, dice);
        }
        match fight.state.outcome {
            Some(Outcome::Won(side)) => self.wins[usize::from(side.0)] += 1,
            _ => self.draws += 1,
        }
        self.add_length(fight.state.turn.into(), 1);
    }
}

/// Each duel has its own series of dice, so the tally doesn't depend on the number of threads.
pub fn simulate(
    content: &Content,
    builds: [&Build; 2],
    policies: [Policy; 2],
    duels: u64,
    seed: u64,
) -> Tally {
    let kits = vec![builds[0].kit(content, Side(0)), builds[1].kit(content, Side(1))];
    let setup =
        |(id, arena): (_, &Arena)| (id, Arc::new(Setup::duel(content, kits.clone(), arena.ground)));
    let setups: Vec<_> = content.arenas.iter().map(setup).collect();
    let play = |mut tally: Tally, number| {
        let mut dice = SeededDice::series(seed, number);
        let arena = arenas::draw(content, &mut dice);
        let (_, setup) = setups.iter().find(|(id, _)| Some(*id) == arena).unwrap_or(&setups[0]);
        tally.play(content, setup.clone(), policies, &mut dice);
        tally
    };
    (0..duels).into_par_iter().fold(Tally::default, play).reduce(Tally::default, Tally::merge)
}
