//! A single-elimination bracket. It names seeds, from 0, and never a person. These types are stored: add
//! to them, never rename.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::units::{ChannelId, MatchId, Moment};

pub type Seed = u8;

/// Its matches go round by round, and the final is the last.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bracket {
    pub players: u8,
    pub bouts: Vec<Bout>,
}

/// One match of the bracket, however many fights it takes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub state: BoutState,
    pub thread: Option<ChannelId>,
    /// Once is all, whatever came of it.
    pub was_thread_asked: bool,
    /// The latest.
    pub fight: Option<MatchId>,
    /// How often its players were called, and how many of its fights were called off.
    pub calls: u16,
    pub voids: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoutState {
    /// For the round before its own.
    #[default]
    Waiting,
    /// Its thread was asked for then.
    Opening(Moment),
    /// For its turn in the channel.
    Queued,
    Called {
        /// The clock starts no earlier.
        since: Moment,
        ready: [bool; 2],
        /// Its time is up, and its message has been drawn again to prove that it is there.
        is_checked: bool,
    },
    Fighting,
    /// With the winner's side.
    Done(usize, Decision),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Bye,
    Fought,
    /// A draw, and more energy left.
    Energy,
    Absence,
    Withdrawal,
    Seeding,
}

impl Bracket {
    /// The best seeds have the byes.
    pub fn new(players: u8) -> Self {
        let size = usize::from(players).next_power_of_two();
        let mut bracket = Self { players, bouts: vec![Bout::default(); size - 1] };
        for place in 0..size / 2 {
            if bracket.sides(place)[1].is_none() {
                bracket.bouts[place].state = BoutState::Done(0, Decision::Bye);
            }
        }
        bracket
    }

    fn size(&self) -> usize {
        self.bouts.len() + 1
    }

    pub fn last(&self) -> usize {
        self.bouts.len() - 1
    }

    /// The matches of this one's round.
    pub fn round(&self, place: usize) -> Range<usize> {
        let players = (self.size() - place).next_power_of_two();
        self.size() - players..self.size() - players / 2
    }

    /// That of the first match to be decided, or else the final.
    pub fn current_round(&self) -> Range<usize> {
        self.round(self.bouts.iter().position(|it| !it.is_done()).unwrap_or(self.last()))
    }

    pub fn next(&self, place: usize) -> Option<usize> {
        (place < self.last()).then(|| self.size() / 2 + place / 2)
    }

    /// `None` is a bye, or a winner to come.
    pub fn sides(&self, place: usize) -> [Option<Seed>; 2] {
        match place.checked_sub(self.size() / 2) {
            Some(later) => [0, 1].map(|side| self.winner(2 * later + side)),
            None => [0, 1].map(|side| {
                Some(seed_at(2 * place + side, self.size())).filter(|it| *it < self.players)
            }),
        }
    }

    pub fn winner(&self, place: usize) -> Option<Seed> {
        let BoutState::Done(side, _) = self.bouts[place].state else { return None };
        self.sides(place)[side]
    }

    pub fn loser(&self, place: usize) -> Option<Seed> {
        let BoutState::Done(side, _) = self.bouts[place].state else { return None };
        self.sides(place)[1 - side]
    }

    pub fn better_side(&self, place: usize) -> usize {
        let [first, second] = self.sides(place);
        usize::from(second < first)
    }

    /// The furthest that a seed has reached, and their side in it.
    pub fn bout_of(&self, seed: Seed) -> Option<(usize, usize)> {
        let side = |place| self.sides(place).iter().position(|it| *it == Some(seed));
        (0..self.bouts.len()).rev().find_map(|place| Some((place, side(place)?)))
    }

    /// The champion, the finalist, then those who lost a semi-final.
    pub fn podium(&self) -> [Option<Seed>; 4] {
        let last = self.last();
        [self.winner(last), self.loser(last), self.loser(last - 2), self.loser(last - 1)]
    }

    /// Until its winner has fought on.
    pub fn can_replay(&self, place: usize) -> bool {
        let has_begun = match self.bouts[place].state {
            BoutState::Done(_, decision) => decision != Decision::Bye,
            state => matches!(state, BoutState::Called { .. } | BoutState::Fighting),
        };
        let is_past = |next: usize| {
            self.bouts[next].is_done() || self.bouts[next].state == BoutState::Fighting
        };
        has_begun && !self.next(place).is_some_and(is_past)
    }
}

impl Bout {
    pub fn is_done(&self) -> bool {
        matches!(self.state, BoutState::Done(..))
    }

    pub fn is_live(&self) -> bool {
        matches!(self.state, BoutState::Called { .. } | BoutState::Fighting)
    }
}

/// The two best seeds can only meet in the final, the four best in the semi-finals, and so on.
fn seed_at(line: usize, size: usize) -> Seed {
    match (size, line % 2) {
        (1, _) => 0,
        (_, 0) => seed_at(line / 2, size / 2),
        _ => (size - 1) as Seed - seed_at(line / 2, size / 2),
    }
}
