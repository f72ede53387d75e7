//! Many expeditions: what each way of going home earns, and how often each boon is the best pick.
//!
//! In a fight, their player answers announced moves and otherwise strikes at random.

use std::sync::Arc;

use rayon::prelude::*;

use crate::content::{Boon, Content, Id};
use crate::engine::computer::{Policy, offensive};
use crate::engine::{Dice, Fight, SeededDice};
use crate::world::expedition::{Door, Run, floor_result};

/// A careful player goes home under the first share of energy, and meets elites above the second.
const HOME_BELOW: f64 = 0.35;
const ELITES_ABOVE: f64 = 0.6;
/// Where a run ends whose data never lets it fall.
const DEEPEST: u16 = 100;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ReturnPolicy {
    AlwaysHome,
    AlwaysDown,
    ByEnergy,
}

impl ReturnPolicy {
    pub const ALL: [Self; 3] = [Self::AlwaysHome, Self::AlwaysDown, Self::ByEnergy];

    /// `None` to go home.
    pub fn door(self, run: &Run) -> Option<Door> {
        let goes_on = match self {
            Self::AlwaysHome => run.depth == 0,
            Self::AlwaysDown => true,
            Self::ByEnergy => run.energy_share >= HOME_BELOW,
        };
        let door = if run.energy_share > ELITES_ABOVE { Door::Elite } else { Door::Pack };
        (goes_on && run.depth < DEEPEST).then_some(door)
    }
}

#[derive(Clone, Copy)]
pub struct Explorer<'a> {
    pub content: &'a Content,
    pub seed: u64,
}

impl Explorer<'_> {
    /// Each has a week of its own, and the classes take turns.
    fn set_out(self, number: u64) -> (Run, SeededDice) {
        let (classes, mut dice) =
            (self.content.class_list(), SeededDice::series(self.seed, number));
        let class = self.content.classes.key(classes[number as usize % classes.len()]);
        (Run::new(dice.draw_seed(), class), dice)
    }

    /// `None` for a fall. The floor has dice of its own, so that runs which differ by a boon stay alike.
    fn descend(self, run: &Run, door: Door, luck: u64) -> Option<Run> {
        let (content, dice) = (self.content, &mut SeededDice::series(luck, run.depth.into()));
        let (setup, energy) = run.setup(content, &run.foes_behind(content, door));
        let mut fight = Fight::start(content, Arc::new(setup), &[energy], dice, None);
        while let Some(actor) = fight.actor() {
            let action = match fight.setup.kits[actor.index()].is_monster {
                true => Policy::Random.choose(content, &fight, dice)?,
                false => offensive(fight.scene(content), actor, dice),
            };
            fight.act(content, action, dice, None).ok()?;
        }
        Some(run.cleared(content, door, floor_result(content, &fight)?))
    }

    fn take(self, run: &Run, boon: Id<Boon>) -> Run {
        let mut run = run.clone();
        run.boons.push(self.content.boons.key(boon).to_owned());
        run
    }

    /// To its end, with boons picked at random. Returns its loot, and each state in which it picked.
    fn finish(self, mut run: Run, policy: ReturnPolicy, luck: u64) -> (f64, Vec<Run>) {
        let (mut picks, mut dice) = (Vec::new(), SeededDice::new(!luck));
        while let Some(door) = policy.door(&run) {
            let offer = run.offer(self.content);
            if let Some(boon) = offer.get(dice.pick(offer.len())) {
                picks.push(run.clone());
                run = self.take(&run, *boon);
            }
            match self.descend(&run, door, luck) {
                Some(deeper) => run = deeper,
                None => return (run.loot * self.content.expeditions.kept_on_a_fall, picks),
            }
        }
        (run.loot, picks)
    }

    /// For each class, the mean loot in ordinary kills, and the mean number of floors fought.
    pub fn earnings(self, policy: ReturnPolicy, runs: u64) -> Vec<(f64, f64)> {
        let classes = self.content.classes.len();
        let play = |number| {
            let (run, mut dice) = self.set_out(number);
            let (loot, picks) = self.finish(run, policy, dice.draw_seed());
            (loot, picks.len() as f64 + 1.0)
        };
        let all: Vec<_> = (0..runs * classes as u64).into_par_iter().map(play).collect();
        let mean = |class| {
            let own = all.iter().skip(class).step_by(classes);
            own.fold((0.0, 0.0), |sum, it| (sum.0 + it.0 / runs as f64, sum.1 + it.1 / runs as f64))
        };
        (0..classes).map(mean).collect()
    }

    /// For each boon, the offers that held it and those in which it was the best. The offers are those
    /// of careful runs, and a pick is worth the loot of `futures` ends of its run.
    pub fn best_picks(self, runs: u64, futures: u64) -> Vec<(u32, u32)> {
        let judge = |number| {
            let (run, mut dice) = self.set_out(number);
            let picks = self.finish(run, ReturnPolicy::ByEnergy, dice.draw_seed()).1;
            let judged = |run: Run| {
                let lucks: Vec<_> = (0..futures).map(|_| dice.draw_seed()).collect();
                let worth = |boon| -> f64 {
                    let end = |luck: &u64| {
                        self.finish(self.take(&run, boon), ReturnPolicy::ByEnergy, *luck)
                    };
                    lucks.iter().map(|luck| end(luck).0).sum()
                };
                run.offer(self.content).into_iter().map(|boon| (boon, worth(boon))).collect()
            };
            picks.into_iter().map(judged).collect::<Vec<Vec<_>>>()
        };
        let mut counts = vec![(0, 0); self.content.boons.len()];
        for offer in (0..runs).into_par_iter().flat_map(judge).collect::<Vec<_>>() {
            let best = offer.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0);
            for (boon, _) in offer {
                counts[boon.index()].0 += 1;
                counts[boon.index()].1 += u32::from(best == Some(boon));
            }
        }
        counts
    }
}
