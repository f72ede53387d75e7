//! Monsters' `damage`, bosses' energy, and the `size` of each boon.

use super::{FigureGroup, Tuner};
use crate::balance::hunts::expeditions::Explorer;
use crate::balance::hunts::report::{Trial, usual_level};
use crate::balance::{HuntPolicy, Opponents};
use crate::content::{Content, Fault};
use crate::world::expedition::OFFERED;

/// What Auto should win against an elite, between the weakest class and the strongest.
const AUTO_WINS: f64 = 0.67;
/// What the weakest class should win against a boss by following the board, and in how many rounds.
const BOARD_WINS: f64 = 0.85;
const BOSS_ROUNDS: f64 = 13.0;
/// How far a figure's logarithm moves for one unit of log-odds off its target.
const DAMAGE_STEP: f64 = 0.13;
const BOON_STEP: f64 = 0.22;
/// The share of `duels` that makes a round's hunts, and its expeditions.
const HUNTS: u64 = 5;
const EXPEDITIONS: u64 = 5;
const FUTURES: u64 = 24;

/// Half a win and half a loss are added, so that a clean sweep has odds.
fn log_odds(wins: f64, of: f64) -> f64 {
    ((wins + 0.5) / (of - wins + 0.5)).ln()
}

fn gap(log_odds: f64, target: f64) -> f64 {
    log_odds - (target / (1.0 - target)).ln()
}

impl Tuner {
    /// One round. Returns the share of wins that each monster was found to allow. One that lives in
    /// several wild zones is tuned for the first.
    pub fn monsters(&mut self, stride: f64) -> Result<Vec<(String, f64)>, Fault> {
        let content = &Content::load(&self.files)?;
        let trial = Trial { content, hunts: self.duels.div_ceil(HUNTS), seed: self.next_seed() };
        let mut found: Vec<(String, f64)> = Vec::new();
        let zones = content.zone_list().into_iter().map(|id| &content.zones[id]);
        for (zone, id) in
            zones.filter(|it| !it.lair).flat_map(|it| it.monsters.iter().map(move |id| (it, id)))
        {
            let (key, path) = (content.monsters.key(*id), content.monsters.path(*id));
            if found.iter().any(|it| it.0 == key) {
                continue;
            }
            let (opponents, level, policy) = match zone.boss {
                Some(_) => (Opponents::Zone(zone), zone.min_level, HuntPolicy::Board),
                None => (Opponents::Elite(&[*id]), usual_level(content, zone), HuntPolicy::Auto),
            };
            let mut tallies = trial.by_class(opponents, (level, 1), policy);
            tallies.sort_by_key(|it| it.won);
            let ([weakest, strongest], hunts) =
                ([&tallies[0], &tallies[tallies.len() - 1]], trial.hunts as f64);
            let (wins, target) = match zone.boss {
                Some(_) => (weakest.won as f64, BOARD_WINS),
                None => ((weakest.won + strongest.won) as f64 / 2.0, AUTO_WINS),
            };
            let step = (DAMAGE_STEP * stride * gap(log_odds(wins, hunts), target)).exp();
            FigureGroup { path: path.clone(), keys: "damage" }.scale(&mut self.files, step)?;
            if zone.boss.is_some() {
                let rounds =
                    tallies.iter().map(|it| it.mean_rounds).sum::<f64>() / tallies.len() as f64;
                let step = (BOSS_ROUNDS / rounds).powf(stride / 2.0);
                FigureGroup { path, keys: "energy" }.scale(&mut self.files, step)?;
            }
            found.push((key.to_owned(), wins / hunts));
        }
        Ok(found)
    }

    /// One round. Returns the share of its offers in which each boon was the best pick.
    pub fn boons(&mut self, stride: f64) -> Result<Vec<(String, f64)>, Fault> {
        let content = &Content::load(&self.files)?;
        let explorer = Explorer { content, seed: self.next_seed() };
        let counts = explorer.best_picks(self.duels.div_ceil(EXPEDITIONS), FUTURES);
        let tuned = content.boons.iter().zip(counts).map(|((id, _), (held, best))| {
            let (held, best) = (f64::from(held), f64::from(best));
            let step =
                (-BOON_STEP * stride * gap(log_odds(best, held), 1.0 / OFFERED as f64)).exp();
            FigureGroup { path: content.boons.path(id), keys: "size" }
                .scale(&mut self.files, step)?;
            Ok((content.boons.key(id).to_owned(), best / held.max(1.0)))
        });
        tuned.collect()
    }
}
