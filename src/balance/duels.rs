//! Many duels between two builds, and their tally.

use std::iter::Sum;
use std::sync::Arc;

use rayon::prelude::*;

use crate::content::{Attack, Class, Content, Id};
use crate::engine::computer::{Judge, Learner, Policy};
use crate::engine::{Dice, Fight, Kit, Outcome, Seat, SeededDice, Setup, Side};
use crate::player::Build;
use crate::world::arenas;

/// Who chooses one side's attacks.
#[derive(Clone, Copy)]
pub enum Chooser<'a> {
    Computer(Policy),
    Judge(&'a Judge),
    Learner(&'a Learner),
    /// The first that is affordable, or else the last.
    Script(&'a [Id<Attack>]),
    /// The judge this share of the time, and otherwise chance.
    Amateur(&'a Judge, f64),
}

/// Two kits, in each arena.
pub struct Matchup<'a> {
    content: &'a Content,
    setups: Vec<Arc<Setup>>,
}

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

    /// The first side's share of the decided duels.
    pub fn share(&self) -> f64 {
        let decided = self.wins[0] + self.wins[1];
        if decided == 0 { 0.5 } else { self.wins[0] as f64 / decided as f64 }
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
        choosers: &[Chooser<'_>; 2],
        dice: &mut SeededDice,
    ) {
        let mut fight = Fight::start(content, setup, &[], dice, None);
        while let Some(actor) = fight.actor() {
            let seat = actor.index() & 1;
            let attack = choosers[seat].choose(content, &fight, actor, dice);
            let place = fight.setup.kits[seat].attacks.iter().position(|it| *it == attack);
            if let Some(count) = place.and_then(|place| self.choices[seat].get_mut(place)) {
                *count += 1;
            }
            fight.play_out(content, attack, dice);
        }
        match fight.state.outcome {
            Some(Outcome::Won(side)) => self.wins[usize::from(side.0)] += 1,
            _ => self.draws += 1,
        }
        self.add_length(fight.state.turn.into(), 1);
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Self::merge)
    }
}

impl Chooser<'_> {
    pub const RANDOM: Self = Self::Computer(Policy::Random);

    #[inline(always)]
    fn choose(
        &self,
        content: &Content,
        fight: &Fight,
        actor: Seat,
        dice: &mut SeededDice,
    ) -> Id<Attack> {
        match *self {
            Self::Computer(policy) => policy.attack(content, fight, actor, dice),
            Self::Judge(judge) => judge.choose(content, fight, actor),
            Self::Learner(learner) => learner.attack(content, fight, actor, dice),
            Self::Amateur(judge, skill) if dice.chance(skill) => {
                judge.choose(content, fight, actor)
            }
            Self::Amateur(..) => Policy::Random.attack(content, fight, actor, dice),
            Self::Script(script) => {
                let (scene, choices) = (fight.scene(content), fight.scene(content).choices(actor));
                let mut allowed = script.iter().copied().filter(|it| choices.contains(it));
                let affordable = allowed.clone().find(|it| scene.can_afford(actor, *it));
                affordable.or(allowed.next_back()).unwrap_or(choices[0])
            }
        }
    }
}

impl<'a> Matchup<'a> {
    /// Brought to the lower of the two, as in a ranked duel.
    pub fn new(content: &'a Content, builds: [&Build; 2]) -> Self {
        Self::altered(content, builds, |_| ())
    }

    /// `change` alters the first side's kit.
    pub fn altered(
        content: &'a Content,
        builds: [&Build; 2],
        change: impl FnOnce(&mut Kit),
    ) -> Self {
        let [a, b] = Build::synced(content, builds);
        let mut kits = vec![a.kit(content, Side(0)), b.kit(content, Side(1))];
        change(&mut kits[0]);
        let grounds = content.arenas.iter().map(|(_, arena)| arena.ground);
        let setups = grounds.map(|it| Arc::new(Setup::duel(content, kits.clone(), it))).collect();
        Self { content, setups }
    }

    pub fn draw_setup(&self, dice: &mut impl Dice) -> Arc<Setup> {
        self.setups[arenas::draw(self.content, dice).map_or(0, Id::index)].clone()
    }

    /// A judge of this duel. It may start from one that knows the same classes.
    pub fn study(&self, from: Option<&Judge>, decisions: u32, seed: u64) -> Judge {
        let content = self.content;
        let mut judge = from.cloned().unwrap_or_else(|| Judge::new(content, &self.setups[0]));
        let start = |dice: &mut _| Fight::start(content, self.draw_setup(dice), &[], dice, None);
        judge.study(content, start, decisions, seed);
        judge
    }

    /// Each duel has its own series of dice, so the tally doesn't depend on the number of threads.
    pub fn play(&self, choosers: [Chooser<'_>; 2], duels: u64, seed: u64) -> Tally {
        let play = |mut tally: Tally, number| {
            let mut dice = SeededDice::series(seed, number);
            tally.play(self.content, self.draw_setup(&mut dice), &choosers, &mut dice);
            tally
        };
        // A learner's duel depends on those before it.
        match choosers.iter().any(|it| matches!(it, Chooser::Learner(_))) {
            true => (0..duels).fold(Tally::default(), play),
            false => (0..duels).into_par_iter().fold(Tally::default, play).sum(),
        }
    }

    pub fn judged(&self, judge: &Judge, duels: u64, seed: u64) -> Tally {
        self.play([Chooser::Judge(judge); 2], duels, seed)
    }
}
