//! How a match ended. These types are stored: add to them, never rename.

use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::game::Drops;
use crate::units::{Level, Moment};
use crate::world::expedition::Run;
use crate::world::pay::reward::Reward;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Withdrawn,
    Declined,
    Lapsed,
    /// Called off at no cost to anyone.
    Voided(Void),
    Settled(Settlement),
    /// One for each hunter.
    Hunted(Vec<HuntEnd>),
    /// With the run as it then stood, if the floor was cleared.
    Floor(Option<Run>),
    Raided(RaidEnd),
}

impl Ending {
    /// Its fight went to the end.
    pub fn is_played(&self) -> bool {
        matches!(self, Self::Settled(_) | Self::Hunted(_) | Self::Floor(_) | Self::Raided(_))
    }

    /// In the order of the players' seats.
    pub fn rewards(&self) -> Vec<Option<&Reward>> {
        match self {
            Self::Settled(settlement) => settlement.rewards.iter().map(Some).collect(),
            Self::Hunted(ends) => ends
                .iter()
                .map(
                    |end| {
                        if let HuntEnd::Won { reward, .. } = end { Some(&**reward) } else { None }
                    },
                )
                .collect(),
            Self::Raided(end) => vec![Some(&end.reward)],
            _ => Vec::new(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Void {
    Unshown,
    DataChanged,
    Admin,
    /// A player had their data deleted, or the bot left the server.
    Departure,
    /// What was stored of it can't be read.
    Damaged,
    /// Its player was called to a tournament's match.
    Tournament,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    pub verdict: Verdict,
    /// One for each entrant.
    pub rewards: Vec<Reward>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won(Seat),
    DoubleKnockOut,
    TurnLimit,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HuntEnd {
    Won {
        reward: Box<Reward>,
        drops: Drops,
        withheld: Vec<Withheld>,
        #[serde(default)]
        party_bonus: f64,
        #[serde(default)]
        trails: Option<TrailNews>,
    },
    Fled,
    /// The round limit came, and the monsters had dealt more.
    Outlasted,
    Died {
        experience_lost: u64,
        wounded_until: Moment,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RaidEnd {
    pub points: u32,
    pub is_down: bool,
    pub reward: Box<Reward>,
}

impl HuntEnd {
    /// Being ahead at the round limit with no monster down is none.
    pub fn is_victory(&self) -> bool {
        matches!(self, Self::Won { withheld, .. } if !withheld.contains(&Withheld::NoKill))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Withheld {
    Farming {
        until: Moment,
    },
    Capped {
        level: Level,
    },
    TooEasy,
    Share,
    Lair,
    /// A monster was worn down from where it could not answer.
    Exploit,
    /// Won at the round limit, with every monster standing.
    NoKill,
    Riozs {
        until: Moment,
    },
    /// Past the day's hunting, only this share of the experience and the gems was paid.
    Diminished {
        share: f64,
        until: Moment,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrailNews {
    Found {
        held: u8,
    },
    /// Meeting this boss again today takes one.
    Needed {
        held: u8,
    },
}
