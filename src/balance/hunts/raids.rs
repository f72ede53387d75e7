//! What an attempt at a raid scores, and how often servers bring its boss down.

use std::sync::Arc;

use rayon::prelude::*;

use super::HuntPolicy;
use crate::content::{Class, Content, Id, Monster};
use crate::engine::{Dice, Fight, SeededDice};
use crate::features::raid::store::{Raid, RaidOutcome};
use crate::player::Character;
use crate::units::{Level, Moment};
use crate::world::raid::{RaidBoss, enter_phase, points};
use crate::world::time::calendar::Weekend;

pub const LEVELS: [Level; 4] = [Level(10), Level(25), Level(50), Level(80)];
pub const POLICIES: [HuntPolicy; 3] = [HuntPolicy::Auto, HuntPolicy::Board, HuntPolicy::Search];
/// The chance that a player fights at all in a given week.
const ACTIVITY: f64 = 0.85;
const RAID_DAYS: usize = 3;

/// A recommended build, and how it is played.
#[derive(Clone, Copy, PartialEq)]
pub struct Attacker {
    pub class: Id<Class>,
    pub level: Level,
    pub policy: HuntPolicy,
}

/// The points of real attempts, for each attacker, boss and phase.
pub struct Scores<'a> {
    content: &'a Content,
    attackers: Vec<(Attacker, Vec<ByPhase>)>,
}

type ByPhase = Vec<Vec<u32>>;

#[derive(Clone, Copy)]
pub struct ServerModel {
    pub players: usize,
    /// The mean chance that an active player attacks on a given day. Each has from none to twice this.
    pub turnout: f64,
    pub weeks: i32,
}

impl<'a> Scores<'a> {
    pub fn sample(content: &'a Content, attempts: u64, seed: u64) -> Self {
        let mut attackers = Vec::new();
        for (class, level) in
            content.class_list().into_iter().flat_map(|it| LEVELS.map(|level| (it, level)))
        {
            attackers.extend(POLICIES.map(|policy| Attacker { class, level, policy }));
        }
        let of_attacker = |(number, attacker): (usize, Attacker)| {
            let dice = &mut SeededDice::series(seed, number as u64);
            let bosses = content.raid.bosses.iter();
            (attacker, bosses.map(|boss| attacker.attack(content, *boss, attempts, dice)).collect())
        };
        Self {
            content,
            attackers: attackers.into_par_iter().enumerate().map(of_attacker).collect(),
        }
    }

    /// Each class's mean, against one boss or all.
    pub fn means(&self, level: Level, policy: HuntPolicy, boss: Option<usize>) -> Vec<f64> {
        let own = self.attackers.iter().filter(|(it, _)| (it.level, it.policy) == (level, policy));
        let means = own.map(|(_, bosses)| {
            let all = boss.map_or(&bosses[..], |at| &bosses[at..=at]).concat().concat();
            f64::from(all.iter().sum::<u32>()) / all.len() as f64
        });
        means.collect()
    }

    /// The share of raids whose boss falls, on that many servers. Without `has_vigour`, each raid is sized
    /// as a first one.
    pub fn falls(&self, model: ServerModel, has_vigour: bool, servers: u64, seed: u64) -> f64 {
        let server = |number| self.server(model, has_vigour, &mut SeededDice::series(seed, number));
        let falls: u32 = (0..servers).into_par_iter().map(server).sum();
        f64::from(falls) / servers as f64 / f64::from(model.weeks)
    }

    fn server(&self, model: ServerModel, has_vigour: bool, dice: &mut SeededDice) -> u32 {
        let content = self.content;
        let player = |_| {
            let turnout = 2.0 * model.turnout * dice.pick(1001) as f64 / 1000.0;
            (&self.attackers[dice.pick(self.attackers.len())].1, turnout)
        };
        let players: Vec<_> = (0..model.players).map(player).collect();
        let (mut last, mut falls) = (None, 0);
        for number in 0..model.weeks {
            let active: Vec<_> = players.iter().filter(|_| dice.chance(ACTIVITY)).collect();
            let weekend = Weekend { number, start: Moment(0), end: Moment(0) };
            let mut raid = Raid::new(content, weekend, active.len() as u32, last.as_ref());
            let boss = number as usize % content.raid.bosses.len();
            for (scores, turnout) in active.repeat(RAID_DAYS) {
                for _ in 0..content.raid.attempts * u8::from(dice.chance(*turnout)) {
                    let scores = &scores[boss][usize::from(raid.phase(content).0)];
                    raid.take(scores[dice.pick(scores.len())], true);
                }
            }
            falls += u32::from(raid.outcome == Some(RaidOutcome::Fallen));
            last = has_vigour.then_some(raid);
        }
        falls
    }
}

impl Attacker {
    fn attack(
        self,
        content: &Content,
        boss: Id<Monster>,
        attempts: u64,
        dice: &mut SeededDice,
    ) -> ByPhase {
        let raider =
            Character::recommended(content, self.class, content.training.first_weapon, self.level);
        let kit = raider.build(content).hunt_kit(content);
        let setup = Arc::new(RaidBoss::at(content, boss, self.level).setup(content, kit, &raider));
        let mut attempt = |phase| {
            let own_dice = SeededDice::new(dice.draw_seed());
            let fight = &mut Fight::start(content, setup.clone(), &[], dice, None);
            enter_phase(fight, phase);
            self.policy.play(content, fight, dice, own_dice);
            points(content, fight)
        };
        let phases = content.tactic_of(boss).map_or(1, |id| content.tactics[id].phases.len() as u8);
        (0..phases).map(|phase| (0..attempts).map(|_| attempt(phase)).collect()).collect()
    }
}
