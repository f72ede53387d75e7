//! What a player has just done, as quests and achievements count it, and what that brought them.

use serde::{Deserialize, Serialize};

use crate::content::{Attack, Content, FeatKind, FightKind, Id, Monster, Objective, Skill};
use crate::units::{Difficulty, Rank};

#[derive(Debug, Default)]
pub struct Activity {
    pub fight: Option<Fought>,
    pub feats: Vec<Feat>,
}

/// A fight as it ended, for one of its players.
#[derive(Debug)]
pub struct Fought {
    pub kind: FightKind,
    pub weapon: Option<Id<Skill>>,
    pub difficulty: Option<Difficulty>,
    pub energy_share: f64,
    pub rounds: Option<u16>,
    pub met: Vec<Id<Monster>>,
}

#[derive(Debug, Clone, Copy)]
pub struct Feat {
    pub kind: FeatKind,
    /// What an objective's `at_least` is compared with.
    pub figure: u32,
    pub killed: Option<(Id<Monster>, Rank)>,
    pub answered: Option<Id<Attack>>,
}

/// A line under a fight's end. It is stored: add to it, never rename.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Advance {
    /// It is paid once `done` reaches `of`.
    Quest {
        key: String,
        done: u32,
        of: u32,
        gems: i64,
    },
    Streak(u32),
    Achievement(String),
    /// The share of energy that the server's boss has left, and the player's attempts.
    Raid {
        share: f64,
        attempts: u8,
    },
}

impl Feat {
    pub fn new(kind: FeatKind, figure: u32) -> Self {
        Self { kind, figure, killed: None, answered: None }
    }

    pub fn kill(monster: Id<Monster>, rank: Rank) -> Self {
        Self { killed: Some((monster, rank)), ..Self::new(FeatKind::Kill, 0) }
    }
}

impl From<FeatKind> for Activity {
    fn from(kind: FeatKind) -> Self {
        Self { fight: None, feats: vec![Feat::new(kind, 0)] }
    }
}

impl Activity {
    pub fn count(&self, content: &Content, objective: &Objective) -> u32 {
        let is_prey = |(monster, rank)| {
            (objective.monsters.is_empty() || objective.monsters.contains(&monster))
                && objective.rank.is_none_or(|it| it == rank)
        };
        let is_answer = |attack: Id<Attack>| {
            let announced = content.attacks[attack].announced.as_ref();
            objective.answer.is_none_or(|counter| announced.is_some_and(|it| it.takes(counter)))
        };
        let counts = |feat: &&Feat| {
            feat.kind == objective.feat
                && feat.figure >= objective.at_least
                && feat.killed.is_none_or(is_prey)
                && feat.answered.is_none_or(is_answer)
        };
        match self.fight.as_ref().is_none_or(|it| it.suits(objective)) {
            true => self.feats.iter().filter(counts).count() as u32,
            false => 0,
        }
    }
}

impl Fought {
    fn suits(&self, objective: &Objective) -> bool {
        objective.allows(self.kind)
            && objective.weapon.is_none_or(|it| self.weapon == Some(it))
            && objective.difficulty.is_none_or(|it| self.difficulty >= Some(it))
            && objective.energy_above.is_none_or(|it| self.energy_share >= it)
            && objective.energy_below.is_none_or(|it| self.energy_share < it)
            && objective.within_rounds.is_none_or(|most| self.rounds.is_some_and(|it| it <= most))
    }
}
