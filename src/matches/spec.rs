//! Who fights, and on what terms. These types are stored: add to them, never rename.

use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::engine::Seat;
use crate::game::{Result, ServerSettings, System, Tx};
use crate::player::{self, Character, Rating};
use crate::units::{Difficulty, Energy, Level, Moment, Rank, UserId};
use crate::world::activity::Advance;
use crate::world::encounters::Foe;
use crate::world::expedition::{Door, Run};
use crate::world::raid::Attempt;

pub const PARTY_SIZE: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MatchSpec {
    pub kind: MatchKind,
    pub host: Participant,
    pub arena: String,
    /// Each seat's energy at the start, and its maximum. With the events, it is all that a replay needs.
    pub gauges: Vec<(Energy, Energy)>,
    /// Once it is over, what it brought each player beside its own reward.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advances: Vec<Vec<Advance>>,
}

/// `is_paid` is false once the pair has had its paid duels of the day.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchKind {
    /// The guest is who was invited; once the fight runs, who accepted.
    Duel {
        format: DuelFormat,
        guest: Option<Participant>,
        is_paid: bool,
    },
    Practice {
        computer: Participant,
        difficulty: Difficulty,
    },
    Ghost {
        owner: Participant,
        is_paid: bool,
        /// It stands in for members, on a server that has no other.
        #[serde(default)]
        is_house: bool,
    },
    Hunt(Encounter),
    /// With those who have joined the host.
    Party(Encounter, Vec<Participant>),
    /// The next floor of this run. It has no zone.
    Floor(Encounter, Run, Door),
    /// It has no zone either.
    Raid(Encounter, Attempt),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct DuelFormat {
    pub mode: DuelMode,
    pub on_field: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelMode {
    #[default]
    Ranked,
    Friendly,
    Levelled,
    /// Friendly, with none of the rules that even duels out.
    Integral,
    /// A tournament's match, between builds or between classes alone.
    Bout,
    LevelledBout,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    pub zone: String,
    /// In the order of their seats, which follow the hunters'.
    pub foes: Vec<SavedFoe>,
    /// Its lone hunter owes one, or a member of its party may.
    #[serde(default)]
    pub takes_trails: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedFoe {
    pub monster: String,
    pub level: Level,
    pub rank: Rank,
}

/// A player as they stood when the match was offered or began.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    pub user: UserId,
    pub name: String,
    pub class: String,
    pub level: Level,
    pub glory: i64,
    #[serde(default)]
    pub rating: Rating,
    pub energy_share: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

impl SavedFoe {
    pub fn all(content: &Content, foes: &[Foe]) -> Vec<Self> {
        let saved = |&Foe { monster, level, rank, .. }: &Foe| Self {
            monster: content.monsters.key(monster).to_owned(),
            level,
            rank,
        };
        foes.iter().map(saved).collect()
    }
}

impl Participant {
    pub fn of(content: &Content, player: &Character, now: Moment) -> Self {
        Self {
            user: player.user,
            name: player.name.clone(),
            class: content.classes.key(player.class(content)).to_owned(),
            level: player.level,
            glory: player.wallet.glory,
            rating: player.rating,
            energy_share: player.energy_share(content, now),
            title: player.worn_title().map(str::to_owned),
        }
    }

    /// Their character, as it is now.
    pub async fn character(&self, tx: &mut Tx<'_>) -> Result<Character> {
        let character = player::store::find(tx, self.user).await?;
        Ok(character.unwrap_or_else(|| Character::new(self.user, &self.name)))
    }
}

impl MatchSpec {
    pub fn new(kind: MatchKind, host: Participant) -> Self {
        Self { kind, host, arena: String::new(), gauges: Vec::new(), advances: Vec::new() }
    }

    /// In place of terms that can't be read: enough to call the match off and to say so.
    pub fn makeshift(host: UserId, guest: Option<UserId>, has_message: bool) -> Self {
        let unknown = |user| Participant {
            user,
            name: String::new(),
            class: String::new(),
            level: Level::FIRST,
            glory: 0,
            rating: Rating::default(),
            energy_share: 1.0,
            title: None,
        };
        let format = DuelFormat { mode: DuelMode::Friendly, on_field: false };
        let kind = match has_message || guest.is_some() {
            true => MatchKind::Duel { format, guest: guest.map(unknown), is_paid: false },
            false => MatchKind::Hunt(Encounter::default()),
        };
        Self::new(kind, unknown(host))
    }

    /// The people who play, in the order of their seats.
    pub fn players(&self) -> impl Iterator<Item = &Participant> {
        std::iter::once(&self.host).chain(match &self.kind {
            MatchKind::Duel { guest, .. } => guest.as_slice(),
            MatchKind::Party(_, members) => members,
            MatchKind::Practice { .. }
            | MatchKind::Ghost { .. }
            | MatchKind::Hunt(_)
            | MatchKind::Floor(..)
            | MatchKind::Raid(..) => &[],
        })
    }

    /// Whom the computer plays, in the second seat of a duel.
    pub fn computer(&self) -> Option<&Participant> {
        match &self.kind {
            MatchKind::Practice { computer, .. } => Some(computer),
            MatchKind::Ghost { owner, .. } => Some(owner),
            _ => None,
        }
    }

    /// Everyone real whom it names.
    pub fn named(&self) -> impl Iterator<Item = UserId> {
        self.players().chain(self.computer()).map(|it| it.user).filter(|it| *it != UserId::NOBODY)
    }

    pub fn guest(&self) -> Option<&Participant> {
        if let MatchKind::Duel { guest, .. } = &self.kind { guest.as_ref() } else { None }
    }

    pub fn format(&self) -> Option<DuelFormat> {
        if let MatchKind::Duel { format, .. } = self.kind { Some(format) } else { None }
    }

    pub fn mode(&self) -> Option<DuelMode> {
        self.format().map(|format| format.mode)
    }

    pub fn encounter(&self) -> Option<&Encounter> {
        match &self.kind {
            MatchKind::Hunt(encounter)
            | MatchKind::Party(encounter, _)
            | MatchKind::Floor(encounter, ..)
            | MatchKind::Raid(encounter, _) => Some(encounter),
            _ => None,
        }
    }

    pub fn is_hunt(&self) -> bool {
        self.encounter().is_some()
    }

    pub fn is_on_field(&self) -> bool {
        self.is_hunt() || self.format().is_some_and(|format| format.on_field)
    }

    /// It has one player and no turn clock, and nothing tracks what was shown of it.
    pub fn is_private(&self) -> bool {
        !matches!(self.kind, MatchKind::Duel { .. } | MatchKind::Party(..))
    }

    /// Both builds are brought to the lower of the two.
    pub fn is_synced(&self) -> bool {
        !self.is_hunt()
            && !matches!(
                self.mode(),
                Some(DuelMode::Integral | DuelMode::Levelled | DuelMode::LevelledBout)
            )
    }

    pub fn is_bout(&self) -> bool {
        matches!(self.mode(), Some(DuelMode::Bout | DuelMode::LevelledBout))
    }

    /// Glory, rating and energy are at stake.
    pub fn is_ranked(&self) -> bool {
        self.mode() == Some(DuelMode::Ranked) || matches!(self.kind, MatchKind::Ghost { .. })
    }

    /// It would pay, had its pair not met so often today.
    pub fn is_over_limit(&self) -> bool {
        matches!(self.kind, MatchKind::Duel { is_paid, .. } | MatchKind::Ghost { is_paid, .. } if !is_paid)
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.players().position(|player| player.user == user).map(|index| Seat(index as u8))
    }

    pub fn at(&self, seat: Seat) -> &Participant {
        self.players().chain(self.computer()).nth(seat.index()).unwrap_or(&self.host)
    }

    /// No title shows where achievements are switched off.
    pub fn follow_settings(&mut self, settings: &ServerSettings) {
        if !settings.is_on(System::Achievements) {
            self.people().for_each(|it| it.title = None);
        }
    }

    pub fn anonymise(&mut self, user: UserId) {
        for named in self.people().filter(|it| it.user == user) {
            (named.user, named.name, named.title) = (UserId::NOBODY, String::new(), None);
        }
    }

    fn people(&mut self) -> impl Iterator<Item = &mut Participant> {
        let others = match &mut self.kind {
            MatchKind::Duel { guest, .. } => guest.as_mut_slice(),
            MatchKind::Party(_, members) => members,
            MatchKind::Ghost { owner, .. } => std::slice::from_mut(owner),
            MatchKind::Practice { .. }
            | MatchKind::Hunt(_)
            | MatchKind::Floor(..)
            | MatchKind::Raid(..) => &mut [],
        };
        others.iter_mut().chain([&mut self.host])
    }
}
