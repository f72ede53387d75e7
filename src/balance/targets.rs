//! The targets that balance is held to, and how a survey stands against each.

use serde::Serialize;

use super::Tally;
use super::survey::{Matrix, Survey};
use crate::content::Content;

/// For a confidence of 95 %.
const Z: f64 = 1.96;
const TOO_SHORT: usize = 4;

/// A measure, with the ends of its confidence interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval. With no trial at all, anything is possible.
    pub fn share(count: u64, of: u64) -> Self {
        if of == 0 {
            return Self { value: 0.5, low: 0.0, high: 1.0 };
        }
        let (n, value) = (of as f64, count as f64 / of as f64);
        let (middle, shrink) = (value + Z * Z / (2.0 * n), 1.0 + Z * Z / n);
        let reach = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt();
        Self { value, low: (middle - reach) / shrink, high: (middle + reach) / shrink }
    }

    /// The first side's share of the decided duels.
    pub fn wins(tally: &Tally) -> Self {
        Self::share(tally.wins[0], tally.wins[0] + tally.wins[1])
    }

    pub fn draws(tally: &Tally) -> Self {
        Self::share(tally.draws, tally.duels())
    }

    fn exact(value: f64) -> Self {
        Self { value, low: value, high: value }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TargetStatus {
    Met,
    /// Outside the range, by less than the sampling error.
    WithinError,
    Missed,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    pub target: &'static str,
    pub range: (f64, f64),
    pub is_share: bool,
    pub lowest: (String, Estimate),
    pub highest: (String, Estimate),
    pub standing: TargetStatus,
}

type Measures = Vec<(String, Estimate)>;

fn judge(
    target: &'static str,
    range @ (low, high): (f64, f64),
    mut measures: Measures,
) -> Option<Finding> {
    let stand = |(_, it): &(String, Estimate)| match it {
        _ if (low..=high).contains(&it.value) => TargetStatus::Met,
        _ if it.high >= low && it.low <= high => TargetStatus::WithinError,
        _ => TargetStatus::Missed,
    };
    let standing = measures.iter().map(stand).max()?;
    measures.sort_by(|a, b| a.1.value.total_cmp(&b.1.value));
    let (lowest, highest) = (measures.first()?.clone(), measures.last()?.clone());
    Some(Finding { target, range, is_share: high <= 1.0, lowest, highest, standing })
}

impl Survey {
    pub fn verdicts(&self, content: &Content) -> Vec<Finding> {
        let classes: Vec<_> =
            content.class_list().into_iter().map(|id| content.classes.key(id)).collect();
        let weapons: Vec<_> =
            content.weapon_list().into_iter().map(|id| content.skills.key(id)).collect();
        let shares = |names: &[&str], matrix: &Matrix| -> Measures {
            let share =
                |(row, name): (usize, &&str)| (name.to_string(), Estimate::wins(&matrix.row(row)));
            names.iter().enumerate().map(share).collect()
        };
        let pairings = |with_mirrors: bool, measure: fn(&Tally) -> Estimate| -> Measures {
            let pairs = self.classes.pairs().filter(|(a, b, _)| with_mirrors || a != b);
            pairs
                .map(|(a, b, tally)| (format!("{} v {}", classes[a], classes[b]), measure(tally)))
                .collect()
        };
        let overall = |estimate| vec![(String::new(), estimate)];
        let (total, skill) = (self.classes.total(), classes.iter().zip(&self.against_random));
        let short = Estimate::share(total.ended_within(TOO_SHORT), total.duels());
        let choices =
            self.choices(content).into_iter().zip(&classes).flat_map(|(attacks, class)| {
                attacks.into_iter().map(move |(attack, share)| (format!("{class} {attack}"), share))
            });
        let verdicts = [
            judge("class share", (0.45, 0.55), shares(&classes, &self.classes)),
            judge("pairing", (0.3, 0.7), pairings(false, Estimate::wins)),
            self.weapons
                .as_ref()
                .and_then(|matrix| judge("weapon share", (0.4, 0.6), shares(&weapons, matrix))),
            judge("draws", (0.0, 0.1), overall(Estimate::draws(&total))),
            judge("draws in a pairing", (0.0, 0.25), pairings(true, Estimate::draws)),
            judge(
                "median turns",
                (12.0, 20.0),
                overall(Estimate::exact(total.median_turns() as f64)),
            ),
            judge("over within 4 turns", (0.0, 0.01), overall(short)),
            judge(
                "search beats random",
                (0.75, 1.0),
                skill.map(|(class, it)| (class.to_string(), Estimate::wins(it))).collect(),
            ),
            judge("attack share", (0.03, 0.6), choices.collect()),
        ];
        verdicts.into_iter().flatten().collect()
    }

    /// For each class, its attacks' shares of its choices.
    pub fn choices<'a>(&self, content: &'a Content) -> Vec<Vec<(&'a str, Estimate)>> {
        let of_class = |(class, cells): (_, &Vec<Tally>)| {
            let counts = cells.iter().cloned().fold(Tally::default(), Tally::merge).choices[0];
            let share = |(attack, count): (&_, u64)| {
                (content.attacks.key(*attack), Estimate::share(count, counts.iter().sum()))
            };
            content.classes[class].attacks.iter().zip(counts).map(share).collect()
        };
        content.class_list().into_iter().zip(&self.classes.0).map(of_class).collect()
    }
}
