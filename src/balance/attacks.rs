//! Whether a class needs all its attacks: what one or two of them achieve, and what losing one costs.
//!
//! The best or the worst of many measures is partly luck, so it is always played again on other dice.

use rayon::prelude::*;

use super::survey::{Lineup, Matrix};
use super::targets::{Estimate, Measures};
use super::{Chooser, Matchup};

/// Each class's best script of one or two attacks, against its own judge.
pub fn best_scripts(lineup: &Lineup<'_>) -> Measures {
    let (content, duels) = (lineup.content(), lineup.surveyor.duels);
    let of_class = |class: usize| {
        let (attacks, mirror) =
            (&content.classes[lineup.builds[class].class].attacks, lineup.matchup(class, class));
        let play = |script: &[_], duels, batch| {
            let choosers = [Chooser::Script(script), Chooser::Judge(&lineup.judges[class][class])];
            mirror.play(choosers, duels, lineup.seed((batch, class)))
        };
        let scripts = attacks.iter().flat_map(|first| attacks.iter().map(|last| [*first, *last]));
        let rated =
            scripts.map(|script| (script, play(&script, duels.div_ceil(2), "scripts").share()));
        let (script, _) = rated.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let [first, last] = script.map(|it| content.attacks.key(it));
        let name = format!("{} {first},{last}", lineup.name(class));
        Some((name, Estimate::wins(&play(&script, duels, "best script"))))
    };
    lineup.places().into_par_iter().filter_map(of_class).collect()
}

/// For each attack of each class, what doing without it gains in the pairing where it gains most, then
/// what it costs where it costs most.
pub fn losses(lineup: &Lineup<'_>, classes: &Matrix) -> [Measures; 2] {
    let content = lineup.content();
    let attacks = lineup.places().flat_map(|class| {
        let attacks = &content.classes[lineup.builds[class].class].attacks;
        attacks.iter().filter(|_| attacks.len() > 1).map(move |attack| (class, *attack))
    });
    let measure = |(class, attack): (usize, _)| {
        let without = |rival: usize, effort, batch| {
            let builds = [&lineup.builds[class], &lineup.builds[rival]];
            let matchup =
                Matchup::altered(content, builds, |kit| kit.attacks.retain(|it| *it != attack));
            Estimate::wins(&lineup.play(&matchup, (class, rival), effort, (batch, attack)))
        };
        let with = |rival: usize| Estimate::wins(&classes.0[class][rival]);
        let mut gains: Vec<_> = lineup
            .places()
            .map(|it| (it, without(it, 0.4, "without").minus(with(it)).value))
            .collect();
        gains.sort_by(|a, b| a.1.total_cmp(&b.1));
        let (worst, best) = (gains[0].0, gains[gains.len() - 1].0);
        let name = |rival| {
            format!(
                "{} without {} v {}",
                lineup.name(class),
                content.attacks.key(attack),
                lineup.name(rival)
            )
        };
        let gain = without(best, 1.0, "gain").minus(with(best));
        ((name(best), gain), (name(worst), with(worst).minus(without(worst, 1.0, "cost"))))
    };
    let (gains, costs) = attacks.collect::<Vec<_>>().into_par_iter().map(measure).unzip();
    [gains, costs]
}
