//! One attempt at a raid's boss. It is met at the player's own level, so that the share of its energy
//! that an attempt takes means the same for everyone.

use serde::{Deserialize, Serialize};

use super::arenas;
use super::encounters::{self, Foe};
use crate::content::{Arena, Content, Id, Monster};
use crate::engine::{Fight, Kit, Seat, Setup};
use crate::player::Character;
use crate::units::{Energy, Level};

/// What the whole of that energy scores.
pub const FULL_POINTS: u32 = 1000;

/// It is stored: add to it, never rename.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub raid: i32,
    /// The number of the day on which it began.
    pub day: i32,
    /// From 0.
    pub phase: u8,
}

pub struct RaidBoss {
    pub foes: Vec<Foe>,
    pub arena: Option<Id<Arena>>,
}

impl RaidBoss {
    pub fn at(content: &Content, monster: Id<Monster>, level: Level) -> Self {
        let arena = content.tactic_of(monster).and_then(|id| content.tactics[id].arena);
        Self { foes: Foe::boss(content, monster, level, Vec::new()), arena }
    }

    pub fn setup(&self, content: &Content, kit: Kit, raider: &Character) -> Setup {
        let (raiders, rules) = (std::slice::from_ref(raider), &content.raid);
        let mut kits = encounters::with_foes(content, [kit].into_iter(), &self.foes, raiders);
        if let Some(boss) = kits.last_mut() {
            let energy = boss.max_energy.as_f64() * rules.attempt_energy.at(raider.level);
            boss.max_energy = Energy::at_least_one(energy);
        }
        let setup = Setup::field(content, kits, arenas::ground(content, self.arena));
        Setup { turn_limit: rules.rounds, ..setup }
    }
}

pub fn enter_phase(fight: &mut Fight, phase: u8) {
    fight.state.fighters.last_mut().into_iter().for_each(|boss| boss.field.plan.phase = phase);
}

pub fn points(content: &Content, fight: &Fight) -> u32 {
    let boss = Seat(fight.state.fighters.len() as u8 - 1);
    (f64::from(FULL_POINTS) * (1.0 - fight.scene(content).energy_share(boss))).round() as u32
}
