//! The duels behind the balance report: every class and every weapon against every other.

use rayon::prelude::*;

use super::{Tally, simulate};
use crate::content::{Class, Content, Id, Skill};
use crate::engine::SeededDice;
use crate::engine::computer::Policy;
use crate::player::Build;
use crate::units::Level;

/// Under it, weapons have too few bonuses to be compared.
const WEAPONS_FROM: Level = Level(25);

/// One level, bare or with the recommended builds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scenario {
    pub level: Level,
    pub is_bare: bool,
}

#[derive(Debug, PartialEq)]
pub struct Survey {
    pub setting: Scenario,
    /// In the order of `Content::class_list`.
    pub classes: Matrix,
    /// In the order of `Content::weapon_list`. Each pair is held by every class in turn, against itself.
    pub weapons: Option<Matrix>,
    /// For each class, the search against a twin that plays at random.
    pub against_random: Vec<Tally>,
}

/// Row against column, seen from the row.
#[derive(Debug, PartialEq)]
pub struct Matrix(pub Vec<Vec<Tally>>);

impl Matrix {
    /// Plays each pair once.
    fn of(size: usize, play: impl Fn(usize, usize) -> Tally + Sync) -> Self {
        let half: Vec<Vec<_>> = (0..size)
            .into_par_iter()
            .map(|row| (0..=row).map(|column| play(row, column)).collect())
            .collect();
        let cell = |row: usize, column: usize| {
            half[row].get(column).cloned().unwrap_or_else(|| half[column][row].clone().flipped())
        };
        Self((0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect())
    }

    /// Each pair once, mirrors included.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize, &Tally)> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(row, cells)| {
            cells.iter().enumerate().skip(row).map(move |(column, tally)| (row, column, tally))
        })
    }

    pub fn total(&self) -> Tally {
        self.pairs().map(|(.., tally)| tally.clone()).fold(Tally::default(), Tally::merge)
    }

    /// A row's duels against all the others.
    pub fn row(&self, row: usize) -> Tally {
        let others = self.0[row].iter().enumerate().filter(|(column, _)| *column != row);
        others.map(|(_, tally)| tally.clone()).fold(Tally::default(), Tally::merge)
    }
}

pub struct Surveyor<'a> {
    pub content: &'a Content,
    /// For each pairing.
    pub duels: u64,
    pub seed: u64,
    /// Told of each batch of duels as it ends.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl Scenario {
    fn has_weapons(self) -> bool {
        !self.is_bare && self.level >= WEAPONS_FROM
    }

    fn build(self, content: &Content, class: Id<Class>, weapon: Id<Skill>) -> Build {
        match self.is_bare {
            true => Build::bare(class, self.level),
            false => Build::recommended(content, class, weapon, self.level),
        }
    }
}

impl Surveyor<'_> {
    /// How many duels `survey` will play.
    pub fn work(&self, setting: Scenario) -> u64 {
        let (classes, weapons) =
            (self.content.classes.len() as u64, self.content.weapon_list().len() as u64);
        let weapon_pairs = if setting.has_weapons() { weapons * (weapons - 1) / 2 } else { 0 };
        (classes * (classes + 1) / 2 + classes) * self.duels
            + weapon_pairs * classes * self.duels.div_ceil(classes)
    }

    pub fn survey(&self, setting: Scenario) -> Survey {
        let random = |(place, build): (usize, Build)| {
            self.play(
                [&build, &build],
                [Policy::JUDGE, Policy::Random],
                self.duels,
                [2, place, 0, 0],
            )
        };
        Survey {
            setting,
            classes: self.classes(setting),
            weapons: setting.has_weapons().then(|| self.weapons(setting)),
            against_random: self.builds(setting).into_par_iter().enumerate().map(random).collect(),
        }
    }

    pub fn classes(&self, setting: Scenario) -> Matrix {
        let builds = self.builds(setting);
        Matrix::of(builds.len(), |a, b| {
            self.play([&builds[a], &builds[b]], [Policy::JUDGE; 2], self.duels, [0, a, b, 0])
        })
    }

    pub fn weapons(&self, setting: Scenario) -> Matrix {
        let (classes, weapons) = (self.content.class_list(), self.content.weapon_list());
        let armed = |weapon: &Id<Skill>| -> Vec<_> {
            classes.iter().map(|class| setting.build(self.content, *class, *weapon)).collect()
        };
        let (builds, duels): (Vec<_>, _) =
            (weapons.iter().map(armed).collect(), self.duels.div_ceil(classes.len() as u64));
        Matrix::of(weapons.len(), |a, b| {
            let play = |class: usize| {
                self.play(
                    [&builds[a][class], &builds[b][class]],
                    [Policy::JUDGE; 2],
                    duels,
                    [1, a, b, class],
                )
            };
            (0..classes.len()).filter(|_| a != b).map(play).fold(Tally::default(), Tally::merge)
        })
    }

    fn builds(&self, setting: Scenario) -> Vec<Build> {
        let weapon = self.content.training.first_weapon;
        self.content
            .class_list()
            .into_iter()
            .map(|class| setting.build(self.content, class, weapon))
            .collect()
    }

    /// `batch` tells it from the other batches at this level, so that each has dice of its own.
    fn play(
        &self,
        builds: [&Build; 2],
        policies: [Policy; 2],
        duels: u64,
        batch: [usize; 4],
    ) -> Tally {
        let series = batch
            .into_iter()
            .fold(u64::from(builds[0].level.0), |series, part| series << 12 | part as u64);
        let tally = simulate(
            self.content,
            builds,
            policies,
            duels,
            SeededDice::series(self.seed, series).draw_seed(),
        );
        (self.progress)(duels);
        tally
    }
}
