//! Classes' energy and their attacks' damage. Their other stats are their character, and stay.
//!
//! An attack that the judge seldom picks is raised, and one that it always picks is lowered. Then each
//! figure's effect on each pairing is measured, and all move by the least that evens the pairings out
//! and gives all mirrors one length. A class that hits harder and falls sooner would otherwise gain most
//! from a death save, and so grow stronger with level.

use rayon::prelude::*;

use super::{FigureGroup, Tuner};
use crate::balance::survey::{Lineup, Matrix};
use crate::balance::{Matchup, Tally};
use crate::content::{Attack, Content, Effect, Fault, Id};
use crate::player::Build;

/// The share of its class's choices that each attack should have.
const USE: (f64, f64) = (0.1, 0.38);
/// How far a figure is moved to measure its effect, and the most that it moves in a round.
const PROBE: f64 = 0.15;
const MOST: f64 = 0.12;
/// How much of an effect's last measure stays in the next.
const KEPT: f64 = 0.6;
/// What a class's share of all its duels weighs against one pairing's.
const CLASS_WEIGHT: f64 = 3.0;
/// The mean length that a mirror should have, and what one turn off it weighs against a pairing's share.
const TURNS: f64 = 16.0;
const TURN_WEIGHT: f64 = 0.06;
/// How reluctant a figure is to move.
const DAMAGE_HOLD: f64 = 1.0;
const ENERGY_HOLD: f64 = 0.8;

struct FreeFigure {
    groups: Vec<FigureGroup>,
    /// The places of the classes that it changes.
    classes: Vec<usize>,
    hold: f64,
    /// Where its attack's use would have it go.
    wish: f64,
}

impl Tuner {
    /// One round, which moves `stride` of the way. Returns the lowest and the highest class share that it found, and the widest pairing.
    pub fn classes(&mut self, stride: f64) -> Result<[f64; 3], Fault> {
        let content = &Content::load(&self.files)?;
        let lineups = self.lineups(content);
        let matrices: Vec<_> = lineups.iter().map(Lineup::classes).collect();
        let figures = figures(content, &matrices);
        let gaps = |matrix: &Matrix| {
            let row =
                |(a, row): (_, &Vec<_>)| (0..).zip(row).map(|(b, it)| gap(it, a == b)).collect();
            misses(matrix.0.iter().enumerate().map(row).collect())
        };
        let gaps = matrices.iter().flat_map(gaps).collect();
        let mut effects = figures
            .par_iter()
            .map(|it| self.effect(it, &lineups))
            .collect::<Result<Vec<_>, _>>()?;
        // Effects change slowly and are hard to measure, so earlier rounds count too.
        for (new, old) in effects.iter_mut().flatten().zip(self.effects.iter().flatten()) {
            *new += (old - *new) * KEPT;
        }
        self.effects = effects;
        for (figure, step) in figures.iter().zip(steps(&figures, &self.effects, gaps)) {
            figure
                .groups
                .iter()
                .try_for_each(|group| group.scale(&mut self.files, 1.0 + step * stride))?;
        }
        let classes =
            || matrices.iter().flat_map(|it| (0..it.0.len()).map(|row| it.row(row).share()));
        let widest = matrices.iter().flat_map(|it| it.0.iter().flatten()).map(|it| it.share());
        Ok([
            classes().fold(1.0, f64::min),
            classes().fold(0.0, f64::max),
            widest.fold(0.0, f64::max),
        ])
    }

    /// How each of `misses` moves with a figure. A small change hardly alters the best play, so the
    /// judges stay as they are.
    fn effect(&self, figure: &FreeFigure, lineups: &[Lineup<'_>]) -> Result<Vec<f64>, Fault> {
        let probed = |factor| {
            let mut files = self.files.clone();
            figure.groups.iter().try_for_each(|group| group.scale(&mut files, factor))?;
            Content::load(&files)
        };
        let contents = [probed(1.0 + PROBE)?, probed(1.0 - PROBE)?];
        let of_level = |lineup: &Lineup<'_>| {
            let mut slopes = vec![vec![0.0; lineup.builds.len()]; lineup.builds.len()];
            for (a, b) in lineup.places().flat_map(|a| (0..=a).map(move |b| (a, b))) {
                if figure.classes.contains(&a) || figure.classes.contains(&b) {
                    let builds: [&Build; 2] = [&lineup.builds[a], &lineup.builds[b]];
                    let [up, down] = contents.each_ref().map(|content| {
                        let duels = self.duels.div_ceil(2);
                        let tally = Matchup::new(content, builds).judged(
                            &lineup.judges[a][b],
                            duels,
                            lineup.seed(("probe", a, b)),
                        );
                        gap(&tally, a == b)
                    });
                    slopes[b][a] = (down - up) / (2.0 * PROBE);
                    slopes[a][b] = (up - down) / (2.0 * PROBE);
                }
            }
            misses(slopes)
        };
        Ok(lineups.iter().flat_map(of_level).collect())
    }
}

/// How far a pairing is from even, or a mirror from its length.
fn gap(tally: &Tally, is_mirror: bool) -> f64 {
    if is_mirror { TURN_WEIGHT * (tally.mean_turns() - TURNS) } else { tally.share() - 0.5 }
}

/// Each pairing's gap, then each class's, weighted.
fn misses(gaps: Vec<Vec<f64>>) -> Vec<f64> {
    let pairings = gaps.iter().enumerate().flat_map(|(a, row)| row[..=a].to_vec());
    let others = (gaps.len() - 1).max(1) as f64;
    let classes = gaps
        .iter()
        .enumerate()
        .map(|(a, row)| CLASS_WEIGHT * (row.iter().sum::<f64>() - row[a]) / others);
    pairings.chain(classes).collect()
}

/// Ridge regression within bounds, by coordinate descent.
fn steps(figures: &[FreeFigure], effects: &[Vec<f64>], mut gaps: Vec<f64>) -> Vec<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let mut steps = vec![0.0; figures.len()];
    for place in (0..500).flat_map(|_| 0..figures.len()) {
        let (FreeFigure { hold, wish, .. }, effect) = (&figures[place], &effects[place]);
        let slope = dot(effect, &gaps) + hold * (steps[place] - wish);
        let (low, high) = if *wish > 0.0 {
            (wish / 2.0, MOST)
        } else if *wish < 0.0 {
            (-MOST, wish / 2.0)
        } else {
            (-MOST, MOST)
        };
        let step = (steps[place] - slope / (dot(effect, effect) + hold)).clamp(low, high);
        gaps.iter_mut().zip(effect).for_each(|(gap, it)| *gap += it * (step - steps[place]));
        steps[place] = step;
    }
    steps
}

fn figures(content: &Content, matrices: &[Matrix]) -> Vec<FreeFigure> {
    let (classes, mut figures) = (content.class_list(), Vec::new());
    for (place, class) in classes.iter().enumerate() {
        let groups = vec![FigureGroup { path: content.classes.path(*class), keys: "energy" }];
        figures.push(FreeFigure { groups, classes: vec![place], hold: ENERGY_HOLD, wish: 0.0 });
    }
    let choices: Vec<_> = matrices.iter().flat_map(|it| it.choices(content)).flatten().collect();
    for (id, _) in content.attacks.iter() {
        let holders =
            (0..classes.len()).filter(|it| content.classes[classes[*it]].attacks.contains(&id));
        let (classes, groups): (Vec<_>, _) = (holders.collect(), damage_groups(content, id));
        let uses: Vec<_> =
            choices.iter().filter(|(key, _)| *key == content.attacks.key(id)).collect();
        let lacks = uses.iter().map(|(_, it)| it.value.clamp(USE.0, USE.1) - it.value);
        let wish = (lacks.sum::<f64>() / uses.len().max(1) as f64).clamp(-MOST, MOST);
        figures.extend((!classes.is_empty() && !groups.is_empty()).then_some(FreeFigure {
            groups,
            classes,
            hold: DAMAGE_HOLD,
            wish,
        }));
    }
    figures
}

/// An attack's damage or healing, with that of its second turn and of the statuses that it gives.
fn damage_groups(content: &Content, id: Id<Attack>) -> Vec<FigureGroup> {
    let attack = &content.attacks[id];
    let second = attack.follow_up().filter(|it| content.attacks[*it].strike.is_some());
    let parts = [id]
        .into_iter()
        .chain(second)
        .filter(|it| content.attacks[*it].strike.is_some() || content.attacks[*it].heal.is_some());
    let statuses = attack.rules.effects().filter_map(|effect| match effect {
        Effect::Apply(it) => Some(it.status),
        _ => None,
    });
    let hurting = statuses.filter(|it| {
        content.statuses[*it].rules.effects().any(|it| matches!(it, Effect::Suffer(_)))
    });
    let paths =
        parts.map(|it| content.attacks.path(it)).chain(hurting.map(|it| content.statuses.path(it)));
    paths.map(|path| FigureGroup { path, keys: "min|avg|max" }).collect()
}
