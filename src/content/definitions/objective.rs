//! `data/quests/` and `data/achievements/`: what a player is asked to do, and how often.

use serde::Deserialize;

use crate::content::fault::{Checked, check_icon, fraction, require, within};
use crate::content::{Content, Counter, Id, Monster, Skill};
use crate::units::{Difficulty, Level, Rank};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub icon: String,
    #[serde(default)]
    pub weekly: bool,
    pub objective: Objective,
    pub gems: u32,
    pub min_level: Option<Level>,
    /// A weekly one is not drawn with fewer days left, today included.
    #[serde(default)]
    pub min_days: u8,
    /// Against those of the other quests that a player can do. With 0 it is never drawn.
    #[serde(default = "Quest::usual_odds")]
    pub odds: u16,
}

/// It has an `objective` or a `milestone`. Its name is the title that it gives.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub icon: String,
    pub family: Family,
    pub order: u8,
    pub objective: Option<Objective>,
    pub milestone: Option<Milestone>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    Hunts,
    Bosses,
    Duels,
    Growth,
    Community,
}

/// `count` feats of one kind. Each other key that is given narrows it down.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub feat: FeatKind,
    pub count: u32,
    #[serde(default, rename = "in")]
    pub fights: Vec<FightKind>,
    pub weapon: Option<Id<Skill>>,
    /// The computer's in practice, or a higher one.
    pub difficulty: Option<Difficulty>,
    /// The share of energy that the fight left.
    pub energy_above: Option<f64>,
    pub energy_below: Option<f64>,
    pub within_rounds: Option<u16>,
    /// For a kill.
    #[serde(default)]
    pub monsters: Vec<Id<Monster>>,
    pub rank: Option<Rank>,
    /// For an answer.
    pub answer: Option<Counter>,
    /// A won floor's number, an attack's breath, a raid attempt's points, or a streak's days.
    #[serde(default)]
    pub at_least: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FeatKind {
    /// Fought to its end, won or not.
    Fight,
    Win,
    Kill,
    /// One of the class's five.
    Attack,
    Spell,
    Critical,
    /// To an announced move.
    Answer,
    /// An item that was found.
    Loot,
    Forge,
    /// On the market.
    Sale,
    Quest,
    /// A day that lengthens it.
    Streak,
    /// Taking part in one whose boss fell.
    Raid,
    /// Winning one.
    Tournament,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FightKind {
    /// Alone.
    Hunt,
    Party,
    Floor,
    Raid,
    /// Between two players.
    Duel,
    Ghost,
    Practice,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Milestone {
    pub of: Attainment,
    pub count: u32,
}

/// A figure that a character has, however it came by it.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attainment {
    Level,
    /// That of its best weapon.
    WeaponSkill,
    TalentPoints,
    RankedDuels,
    RankedWins,
    Glory,
    Rating,
    ItemsFound,
    UniqueItems,
    MonstersMet,
}

impl FightKind {
    /// It can be had at any hour, with nobody else online.
    pub fn is_solo(self) -> bool {
        matches!(self, Self::Hunt | Self::Floor | Self::Ghost | Self::Practice)
    }
}

impl FeatKind {
    pub fn is_for_quests(self) -> bool {
        self.is_in_a_fight() || self == Self::Forge
    }

    fn is_in_a_fight(self) -> bool {
        !matches!(
            self,
            Self::Forge | Self::Sale | Self::Quest | Self::Streak | Self::Raid | Self::Tournament
        )
    }
}

impl Objective {
    pub fn allows(&self, kind: FightKind) -> bool {
        self.fights.is_empty() || self.fights.contains(&kind)
    }

    fn check(&self, content: &Content) -> Checked {
        within("objective.count", self.count, 1.0, 1e6)?;
        let shares = [("energy_above", self.energy_above), ("energy_below", self.energy_below)];
        for (key, share) in shares {
            fraction(&format!("objective.{key}"), share.unwrap_or(0.0))?;
        }
        let is_weapon = self.weapon.is_none_or(|id| content.skills[id].weapon.is_some());
        require(is_weapon, "objective.weapon", "is not a weapon")?;
        let names_prey = !self.monsters.is_empty() || self.rank.is_some();
        let is_kill = self.feat == FeatKind::Kill;
        require(is_kill || !names_prey, "objective", "`monsters` and `rank` go with `feat: kill`")?;
        let is_answer = self.feat == FeatKind::Answer;
        require(
            is_answer || self.answer.is_none(),
            "objective.answer",
            "goes with `feat: answer`",
        )?;
        let names_a_fight = !self.fights.is_empty()
            || self.weapon.is_some()
            || self.difficulty.is_some()
            || self.within_rounds.is_some()
            || shares.iter().any(|(_, share)| share.is_some());
        let cause = "this feat is not done in a fight, so it takes `count` and `at_least` alone";
        require(self.feat.is_in_a_fight() || !names_a_fight, "objective", cause)
    }
}

impl Quest {
    fn usual_odds() -> u16 {
        10
    }

    pub(in crate::content) fn check(&self, content: &Content) -> Checked {
        let Objective { feat, fights, .. } = &self.objective;
        check_icon(&self.icon)?;
        within("gems", self.gems, 0.0, 1e6)?;
        self.objective.check(content)?;
        let is_solo = fights.is_empty() || fights.iter().any(|it| it.is_solo());
        let cause = "a quest needs nobody else: add one of hunt, floor, ghost and practice";
        require(is_solo, "objective.in", cause)?;
        require(feat.is_for_quests(), "objective.feat", "is for achievements only")
    }
}

impl Achievement {
    pub fn count(&self) -> u32 {
        let milestone = self.milestone.as_ref().map(|it| it.count);
        self.objective.as_ref().map(|it| it.count).or(milestone).unwrap_or(1)
    }

    pub(in crate::content) fn check(&self, content: &Content) -> Checked {
        check_icon(&self.icon)?;
        match (&self.objective, &self.milestone) {
            (Some(objective), None) => objective.check(content),
            (None, Some(milestone)) => within("milestone.count", milestone.count, 1.0, 1e9),
            _ => Err("it needs an `objective` or a `milestone`, and not both".to_owned()),
        }
    }
}
