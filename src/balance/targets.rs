//! The targets that balance is held to, and how a survey stands against each.

use serde::Serialize;

use super::Tally;
use crate::content::{Class, Content};
use crate::units::Level;

/// For a confidence of 95 %.
const Z: f64 = 1.96;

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

    /// For two that were measured apart.
    pub fn minus(self, other: Self) -> Self {
        let (value, reach) =
            (self.value - other.value, (self.high - self.low).hypot(other.high - other.low) / 2.0);
        Self { value, low: value - reach, high: value + reach }
    }

    pub fn exact(value: f64) -> Self {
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
pub struct TargetResult {
    pub target: &'static str,
    pub range: (f64, f64),
    pub is_share: bool,
    pub lowest: (String, Estimate),
    pub highest: (String, Estimate),
    pub standing: TargetStatus,
    /// From the lowest.
    pub measures: Measures,
}

pub type Measures = Vec<(String, Estimate)>;

/// What a duel should be, each with its name and its range.
#[derive(Clone, Copy)]
pub struct Target(&'static str, pub f64, pub f64);

impl Target {
    pub const CLASS: Self = Self("class share", 0.47, 0.53);
    pub const PAIRING: Self = Self("pairing", 0.4, 0.6);
    pub const WEAPON: Self = Self("weapon share", 0.4, 0.6);
    pub const CLASS_AND_WEAPON: Self = Self("class with a weapon", 0.4, 0.6);
    pub const LEVEL_GAP: Self = Self("higher level", 0.45, 0.57);
    pub const BEST_BUILD: Self = Self("best build", 0.0, 0.62);
    pub const BRANCHES: Self = Self("branch against branch", 0.42, 0.58);
    pub const CLASS_BRANCHES: Self = Self("the same, in each class", 0.42, 0.58);
    pub const DRAWS: [Self; 2] = [Self("draws", 0.0, 0.05), Self("draws in a pairing", 0.0, 0.2)];
    pub const BEST_BUILD_DRAWS: [Self; 2] =
        [Self("draws, best builds", 0.0, 0.05), Self("draws in a pairing of those", 0.0, 0.2)];
    pub const LENGTH: Self = Self("median turns", 12.0, 20.0);
    pub const TOO_SHORT: Self = Self("over within 4 turns", 0.0, 0.01);
    pub const SKILL: Self = Self("search beats random", 0.75, 1.0);
    pub const SCRIPT: Self = Self("best script", 0.0, 0.35);
    pub const LOSS_HELPS: Self = Self("gain from losing an attack", -1.0, 0.0);
    pub const LOSS_COSTS: Self = Self("cost of losing an attack", 0.03, 1.0);
    pub const CHARACTER: Self = Self("lead in some stat", 0.2, 1.0);
    pub const FACTORS: Self = Self("factor's change with level", 0.0, 0.0);
    pub const RATING: Self = Self("rating follows strength", 0.8, 1.0);
    pub const WALKOVERS: Self = Self("walkovers against duels", 0.0, 1.0);

    /// `None` if nothing was measured.
    pub fn judge(self, mut measures: Measures) -> Option<TargetResult> {
        let Self(target, low, high) = self;
        let stand = |(_, it): &(String, Estimate)| match it {
            _ if (low..=high).contains(&it.value) => TargetStatus::Met,
            _ if it.high >= low && it.low <= high => TargetStatus::WithinError,
            _ => TargetStatus::Missed,
        };
        let standing = measures.iter().map(stand).max()?;
        measures.sort_by(|a, b| a.1.value.total_cmp(&b.1.value));
        let (lowest, highest) = (measures.first()?.clone(), measures.last()?.clone());
        let (range, is_share) = ((low, high), high <= 1.0);
        Some(TargetResult { target, range, is_share, lowest, highest, standing, measures })
    }

    pub fn judge_one(self, estimate: Estimate) -> Option<TargetResult> {
        self.judge(vec![(String::new(), estimate)])
    }
}

/// What the data says by itself. The class that newcomers are given is the plain one.
pub fn character(content: &Content) -> Vec<TargetResult> {
    let stats = |(_, it): (_, &Class)| [it.energy.into(), it.attack, it.defense, it.speed];
    let all: Vec<[f64; 4]> = content.classes.iter().map(stats).collect();
    let mean = |stat: usize| all.iter().map(|it| it[stat]).sum::<f64>() / all.len() as f64;
    let marked = content.classes.iter().filter(|(id, _)| *id != content.progression.first_class);
    let leads = marked.map(|(id, _)| {
        let lead = (0..4).map(|stat| all[id.index()][stat] / mean(stat)).fold(0.0, f64::max) - 1.0;
        (content.classes.key(id).to_owned(), Estimate::exact(lead.min(1.0)))
    });
    let change = |factor: &dyn Fn(Level) -> f64| {
        let levels = (Level::FIRST.0..=Level::HIGHEST.0).map(Level);
        levels.map(|it| (factor(it) - factor(Level::FIRST)).abs()).fold(0.0, f64::max)
    };
    let classes = content.classes.iter().map(|(_, it)| change(&|level| it.handling_at(level)));
    let weapons = content.skills.iter().filter_map(|(_, it)| it.weapon.as_ref());
    let weapons = weapons.map(|it| change(&|level| it.damage_at(&content.training, level)));
    let change = Estimate::exact(classes.chain(weapons).fold(0.0, f64::max));
    [Target::CHARACTER.judge(leads.collect()), Target::FACTORS.judge_one(change)]
        .into_iter()
        .flatten()
        .collect()
}
