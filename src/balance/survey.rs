//! The duels behind the balance report, one level at a time.

use std::hash::{BuildHasher, BuildHasherDefault, Hash};

use rayon::prelude::*;
use siphasher::sip::SipHasher;

use super::targets::{Estimate, Measures, Target, TargetResult};
use super::{Chooser, Matchup, Tally, attacks, builds};
use crate::content::Content;
use crate::engine::computer::Judge;
use crate::player::Build;
use crate::units::Level;

/// Under it, weapons have too few bonuses to be compared.
const WEAPONS_FROM: Level = Level(25);
const TOO_SHORT: usize = 4;
/// The decisions that a pairing is studied for, for each of its duels.
const STUDY_A_DUEL: u64 = 60;
/// A judge that starts from nothing studies this many times as long.
const FIRST_STUDY: u32 = 3;

/// One level, bare or with the recommended builds.
#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub struct Scenario {
    pub level: Level,
    pub is_bare: bool,
}

pub struct Survey {
    pub setting: Scenario,
    /// In the order of `Content::class_list`.
    pub classes: Matrix,
    /// In the order of `Content::weapon_list`. Each pair is held by every class in turn, against itself.
    pub weapons: Option<Matrix>,
    pub best_builds: Vec<String>,
    pub findings: Vec<TargetResult>,
}

/// Row against column, seen from the row.
#[derive(Debug, Clone, PartialEq)]
pub struct Matrix(pub Vec<Vec<Tally>>);

#[derive(Clone, Copy)]
pub struct Surveyor<'a> {
    pub content: &'a Content,
    /// For each pairing.
    pub duels: u64,
    pub seed: u64,
}

/// Each class's build, and a judge of each pairing. A class goes by its place in `Content::class_list`.
pub struct Lineup<'a> {
    pub surveyor: Surveyor<'a>,
    pub setting: Scenario,
    pub builds: Vec<Build>,
    pub judges: Vec<Vec<Judge>>,
}

/// Works each pair out once.
fn square<T: Clone + Send>(
    size: usize,
    of_pair: impl Fn(usize, usize) -> T + Sync,
    flip: impl Fn(T) -> T,
) -> Vec<Vec<T>> {
    let row = |row| (0..=row).into_par_iter().map(|column| of_pair(row, column)).collect();
    let half: Vec<Vec<_>> = (0..size).into_par_iter().map(row).collect();
    let cell = |row: usize, column: usize| {
        half[row].get(column).cloned().unwrap_or_else(|| flip(half[column][row].clone()))
    };
    (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect()
}

impl Matrix {
    pub fn of(size: usize, play: impl Fn(usize, usize) -> Tally + Sync) -> Self {
        Self(square(size, play, Tally::flipped))
    }

    /// Each pair once, mirrors included.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize, &Tally)> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(row, cells)| {
            cells.iter().enumerate().skip(row).map(move |(column, tally)| (row, column, tally))
        })
    }

    pub fn total(&self) -> Tally {
        self.pairs().map(|(.., tally)| tally.clone()).sum()
    }

    /// A row's duels against all the others.
    pub fn row(&self, row: usize) -> Tally {
        let others = self.0[row].iter().enumerate().filter(|(column, _)| *column != row);
        others.map(|(_, tally)| tally.clone()).sum()
    }
}

impl<'a> Surveyor<'a> {
    /// With `like`, its judges only adapt to these builds.
    pub fn lineup(self, setting: Scenario, like: Option<&[Vec<Judge>]>) -> Lineup<'a> {
        let (content, weapon) = (self.content, self.content.training.first_weapon);
        let build = |class| match setting.is_bare {
            true => Build::bare(class, setting.level),
            false => Build::recommended(content, class, weapon, setting.level),
        };
        let builds: Vec<_> = content.class_list().into_iter().map(build).collect();
        let lineup = Lineup { surveyor: self, setting, builds, judges: Vec::new() };
        let study = |a: usize, b: usize| {
            let (matchup, from) = (lineup.matchup(a, b), like.map(|judges| &judges[a][b]));
            let decisions = self.study() * if from.is_some() { 1 } else { FIRST_STUDY };
            matchup.study(from, decisions, lineup.seed(("study", a, b)))
        };
        Lineup { judges: square(lineup.builds.len(), study, Judge::flipped), ..lineup }
    }

    fn study(self) -> u32 {
        (self.duels * STUDY_A_DUEL) as u32
    }
}

impl<'a> Lineup<'a> {
    pub fn content(&self) -> &'a Content {
        self.surveyor.content
    }

    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.builds.len()
    }

    pub fn name(&self, class: usize) -> &'a str {
        self.content().classes.key(self.builds[class].class)
    }

    /// `batch` tells some duels from all others, so that each has dice of its own.
    pub fn seed(&self, batch: impl Hash) -> u64 {
        BuildHasherDefault::<SipHasher>::default().hash_one((
            self.surveyor.seed,
            self.setting,
            batch,
        ))
    }

    pub fn matchup(&self, a: usize, b: usize) -> Matchup<'a> {
        Matchup::new(self.content(), [&self.builds[a], &self.builds[b]])
    }

    /// Plays a variant of a pairing, once its judge has adapted. `effort` is a share of a pairing's.
    pub fn play(
        &self,
        matchup: &Matchup<'_>,
        (a, b): (usize, usize),
        effort: f64,
        batch: impl Hash,
    ) -> Tally {
        let seed = self.seed((a, b, batch));
        let decisions = (f64::from(self.surveyor.study()) * effort / 3.0) as u32;
        let judge = matchup.study(Some(&self.judges[a][b]), decisions, seed);
        matchup.judged(&judge, (self.surveyor.duels as f64 * effort).ceil() as u64, seed)
    }

    pub fn classes(&self) -> Matrix {
        Matrix::of(self.builds.len(), |a, b| {
            self.matchup(a, b).judged(
                &self.judges[a][b],
                self.surveyor.duels,
                self.seed(("classes", a, b)),
            )
        })
    }

    /// One measure for each class.
    pub fn each_class(&self, measure: impl Fn(usize) -> Tally + Sync) -> Measures {
        let named = |class| (self.name(class).to_owned(), Estimate::wins(&measure(class)));
        self.places().into_par_iter().map(named).collect()
    }

    pub fn survey(&self) -> Survey {
        let (classes, duels) = (self.classes(), self.surveyor.duels);
        let total = classes.total();
        let against_random = |class: usize| {
            let choosers = [Chooser::Judge(&self.judges[class][class]), Chooser::RANDOM];
            self.matchup(class, class).play(choosers, duels, self.seed(("random", class)))
        };
        let mut findings = vec![
            Target::CLASS.judge(self.each_class(|class| classes.row(class))),
            Target::PAIRING.judge(self.pairings(&classes, false, Estimate::wins)),
            Target::LENGTH.judge_one(Estimate::exact(total.median_turns() as f64)),
            Target::TOO_SHORT
                .judge_one(Estimate::share(total.ended_within(TOO_SHORT), total.duels())),
            Target::SKILL.judge(self.each_class(against_random)),
            Target::SCRIPT.judge(attacks::best_scripts(self)),
        ];
        findings.extend(self.draws(&classes, Target::DRAWS));
        let (mut weapons, mut best_builds) = (None, Vec::new());
        if !self.setting.is_bare {
            let [gains, costs] = attacks::losses(self, &classes);
            findings.extend([Target::LOSS_HELPS.judge(gains), Target::LOSS_COSTS.judge(costs)]);
            findings.push(Target::LEVEL_GAP.judge(builds::level_gaps(self)));
            if let Some(mirrors) = builds::branches(self) {
                let all = Estimate::wins(&mirrors.iter().cloned().sum());
                let each = self.each_class(|class| mirrors[class].clone());
                findings
                    .extend([Target::BRANCHES.judge_one(all), Target::CLASS_BRANCHES.judge(each)]);
            }
            let best = builds::best(self);
            findings.push(Target::BEST_BUILD.judge(best.against_recommended));
            findings.extend(self.draws(&best.together, Target::BEST_BUILD_DRAWS));
            best_builds = best.descriptions;
        }
        if !self.setting.is_bare && self.setting.level >= WEAPONS_FROM {
            let (matrix, shares, with_classes) = builds::weapons(self);
            findings.extend([
                Target::WEAPON.judge(shares),
                Target::CLASS_AND_WEAPON.judge(with_classes),
            ]);
            weapons = Some(matrix);
        }
        let findings = findings.into_iter().flatten().collect();
        Survey { setting: self.setting, classes, weapons, best_builds, findings }
    }

    fn pairings(
        &self,
        of: &Matrix,
        with_mirrors: bool,
        measure: fn(&Tally) -> Estimate,
    ) -> Measures {
        let pairs = of.pairs().filter(|(a, b, _)| with_mirrors || a != b);
        pairs
            .map(|(a, b, it)| (format!("{} v {}", self.name(a), self.name(b)), measure(it)))
            .collect()
    }

    fn draws(&self, of: &Matrix, [overall, each]: [Target; 2]) -> [Option<TargetResult>; 2] {
        [
            overall.judge_one(Estimate::draws(&of.total())),
            each.judge(self.pairings(of, true, Estimate::draws)),
        ]
    }
}

impl Matrix {
    /// For each class, its attacks' shares of its choices.
    pub fn choices<'a>(&self, content: &'a Content) -> Vec<Vec<(&'a str, Estimate)>> {
        let of_class = |(class, cells): (_, &Vec<Tally>)| {
            let counts = cells.iter().cloned().sum::<Tally>().choices[0];
            let share = |(attack, count): (&_, u64)| {
                (content.attacks.key(*attack), Estimate::share(count, counts.iter().sum()))
            };
            content.classes[class].attacks.iter().zip(counts).map(share).collect()
        };
        content.class_list().into_iter().zip(&self.0).map(of_class).collect()
    }
}
