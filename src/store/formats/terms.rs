//! Who fights, for what, and how it ended.

use serde::{Deserialize, Serialize};

use super::{Encounter, HuntEnd};
use crate::engine::Seat;
use crate::units::{Energy, Level, UserId};
use crate::world::glory::Gain;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub mode: Mode,
    /// Every hunt, and the duels that ask for it.
    pub on_field: bool,
    pub arena: String,
    pub host: Participant,
    /// Who was invited; once the fight runs, who accepted.
    pub guest: Option<Participant>,
    /// Those who have joined the host of a hunt.
    pub party: Vec<Participant>,
    /// False once the pair has had its paid duels of the day.
    pub paid: bool,
    /// The monsters, if this is a hunt.
    pub quarry: Option<Encounter>,
    /// The computer, if it holds the second seat of a duel.
    pub computer: Option<Computer>,
    /// Each seat's energy at the start, and its maximum. With the events, it is all that a replay needs.
    pub gauges: Vec<(Energy, Energy)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Ranked,
    Friendly,
    Levelled,
    /// Alone, on a private message.
    Hunt,
    Party,
    Practice,
    Ghost,
}

impl Mode {
    pub fn holds_channel(self) -> bool {
        matches!(self, Self::Ranked | Self::Friendly | Self::Levelled)
    }

    /// It has one player and no turn clock, and nothing tracks what was shown of it.
    pub fn is_private(self) -> bool {
        matches!(self, Self::Hunt | Self::Practice | Self::Ghost)
    }

    /// Glory and energy are at stake.
    pub fn is_ranked(self) -> bool {
        matches!(self, Self::Ranked | Self::Ghost)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    /// A ghost's owner, or nobody.
    pub entrant: Participant,
    pub strength: Difficulty,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

/// A player as they stood when the challenge was made or accepted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    pub user: UserId,
    pub name: String,
    pub class: String,
    pub level: Level,
    pub glory: i64,
    pub energy_share: f64,
}

impl Terms {
    pub fn new(mode: Mode, host: Participant) -> Self {
        let on_field = matches!(mode, Mode::Hunt | Mode::Party);
        Self {
            mode,
            on_field,
            arena: String::new(),
            host,
            guest: None,
            party: Vec::new(),
            paid: true,
            quarry: None,
            computer: None,
            gauges: Vec::new(),
        }
    }

    /// The people who play, in the order of their seats.
    pub fn entrants(&self) -> impl Iterator<Item = &Participant> {
        std::iter::once(&self.host).chain(&self.guest).chain(&self.party)
    }

    pub fn anonymise(&mut self, user: UserId) {
        let computer = self.computer.as_mut().map(|computer| &mut computer.entrant);
        let all = std::iter::once(&mut self.host)
            .chain(&mut self.guest)
            .chain(&mut self.party)
            .chain(computer);
        for entrant in all.filter(|entrant| entrant.user == user) {
            (entrant.user, entrant.name) = (UserId::NOBODY, String::new());
        }
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.entrants().position(|entrant| entrant.user == user).map(|index| Seat(index as u8))
    }

    pub fn at(&self, seat: Seat) -> &Participant {
        let computer = self.computer.as_ref().map(|computer| &computer.entrant);
        self.entrants().chain(computer).nth(seat.index()).unwrap_or(&self.host)
    }
}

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
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Void {
    Unshown,
    DataChanged,
    Admin,
    /// A player had their data deleted, or the bot left the server.
    Departure,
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

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reward {
    pub glory: i64,
    /// How that glory was worked out.
    pub reckoning: Option<Gain>,
    pub gems: i64,
    pub riozs: i64,
    pub experience: u64,
    pub new_level: Option<Level>,
    pub new_league: Option<String>,
    /// The skills that went up, with their new levels.
    pub skills: Vec<(String, Level)>,
    /// The bonuses that this unlocked.
    pub bonuses: Vec<String>,
}
