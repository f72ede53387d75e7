//! What a build is worth in a duel: its level, its branch, its weapon, and the best that can be found.
//! It must not know how the report is laid out.

mod search;

use rayon::prelude::*;

use super::survey::{Lineup, Matrix};
use super::targets::{Estimate, Measures};
use super::{Matchup, Tally};
use crate::player::Build;
use crate::units::Level;

const LEVEL_GAPS: [u16; 4] = [1, 5, 20, 60];

pub struct BestBuilds {
    pub against_recommended: Measures,
    /// Each class's against each other's.
    pub together: Matrix,
    pub descriptions: Vec<String>,
}

impl Lineup<'_> {
    /// A class's recommended build, with the weapon at this place in their list, which goes round.
    pub fn armed(&self, class: usize, weapon: usize, level: Level) -> Build {
        let weapons = self.content().weapon_list();
        Build::recommended(
            self.content(),
            self.builds[class].class,
            weapons[weapon % weapons.len()],
            level,
        )
    }
}

/// A higher build against this level's, in each class's mirror.
pub fn level_gaps(lineup: &Lineup<'_>) -> Measures {
    let level = lineup.setting.level;
    let of_gap = |gap: u16| {
        let mirror = |class| {
            let weapon = class + usize::from(gap);
            let builds = [Level(level.0 + gap), level].map(|it| lineup.armed(class, weapon, it));
            lineup.play(
                &Matchup::new(lineup.content(), builds.each_ref()),
                (class, class),
                0.3,
                gap,
            )
        };
        (format!("+{gap}"), Estimate::wins(&lineup.places().into_par_iter().map(mirror).sum()))
    };
    LEVEL_GAPS.map(of_gap).into()
}

/// In each class's mirror, every point in the first branch against every point in the second.
pub fn branches(lineup: &Lineup<'_>) -> Option<Vec<Tally>> {
    let content = lineup.content();
    let [first, second, ..] = content.branch_list()[..] else { return None };
    let mirror = |class: usize| {
        let builds = [first, second]
            .map(|it| search::by_branch(content, &lineup.builds[class], &[(it, u32::MAX)]));
        lineup.play(&Matchup::new(content, builds.each_ref()), (class, class), 3.0, "branches")
    };
    Some(lineup.places().into_par_iter().map(mirror).collect())
}

/// Weapon against weapon in every mirror, each weapon's share of that, and each class with each weapon
/// against every class's recommended build.
pub fn weapons(lineup: &Lineup<'_>) -> (Matrix, Measures, Measures) {
    let (content, level) = (lineup.content(), lineup.setting.level);
    let names: Vec<_> =
        content.weapon_list().into_iter().map(|it| content.skills.key(it)).collect();
    let armed = |weapon| lineup.places().map(|class| lineup.armed(class, weapon, level)).collect();
    let builds: Vec<Vec<_>> = (0..names.len()).into_par_iter().map(armed).collect();
    let duels = lineup.surveyor.duels.div_ceil(lineup.builds.len() as u64);
    let matrix = Matrix::of(names.len(), |a, b| {
        let mirror = |class: usize| {
            let matchup = Matchup::new(content, [&builds[a][class], &builds[b][class]]);
            matchup.judged(
                &lineup.judges[class][class],
                duels,
                lineup.seed(("weapons", a, b, class)),
            )
        };
        lineup.places().filter(|_| a != b).map(mirror).sum()
    });
    let shares = (0..)
        .zip(&names)
        .map(|(row, name)| (name.to_string(), Estimate::wins(&matrix.row(row))))
        .collect();
    let with_classes = (0..names.len()).flat_map(|weapon| {
        let measures = lineup.each_class(|class| {
            let against = |rival: usize| {
                let matchup =
                    Matchup::new(content, [&builds[weapon][class], &lineup.builds[rival]]);
                lineup.play(&matchup, (class, rival), 0.15, ("armed", weapon))
            };
            lineup.places().map(against).sum::<Tally>()
        });
        let name = names[weapon];
        measures.into_iter().map(move |(class, it)| (format!("{class} with {name}"), it))
    });
    let with_classes = with_classes.collect();
    (matrix, shares, with_classes)
}

/// Each class searches with another weapon, and with another again at each level.
pub fn best(lineup: &Lineup<'_>) -> BestBuilds {
    let (content, level) = (lineup.content(), lineup.setting.level);
    let found = |class| {
        let recommended = lineup.armed(class, class + usize::from(level.0), level);
        [search::best(lineup, class, &recommended), recommended]
    };
    let found: Vec<_> = lineup.places().into_par_iter().map(found).collect();
    let against_recommended = lineup.each_class(|class| {
        lineup.play(&Matchup::new(content, found[class].each_ref()), (class, class), 3.0, "best")
    });
    let together = Matrix::of(found.len(), |a, b| {
        lineup.play(&Matchup::new(content, [&found[a][0], &found[b][0]]), (a, b), 0.3, "all best")
    });
    let descriptions = found.iter().map(|[best, _]| search::describe(content, best)).collect();
    BestBuilds { against_recommended, together, descriptions }
}
