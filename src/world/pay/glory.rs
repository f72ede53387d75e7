//! Glory: the season's reward. It is gained as Elo points are, and nobody loses it, since players avoid fights that can cost them.

use serde::{Deserialize, Serialize};

use crate::content::{Duels, Glory, League};

/// The steps of a gain. Replays store it: add to it, never rename.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Gain {
    /// The chance of winning that the two ratings gave.
    pub expected: f64,
    pub elo: i64,
    pub head_start: i64,
}

impl Gain {
    pub fn total(self) -> i64 {
        self.elo + self.head_start
    }
}

/// What a ranked duel adds. `lead` is in rating, and `score` is 1 for a win, 0.5 for a draw and 0 for a loss.
pub fn gain(rules: &Glory, own: i64, lead: i64, score: f64) -> Gain {
    let k = rules
        .stakes
        .iter()
        .rfind(|stake| i64::from(stake.from) <= own)
        .map_or(0.0, |stake| stake.k);
    let expected = 1.0 / (1.0 + 10f64.powf(-lead as f64 / rules.gap));
    let elo = (k * (score - expected)).round().max(0.0);
    let start = &rules.head_start;
    let head_start = start.extra - ((own as f64 - start.middle) / start.width).tanh() / 2.0;
    Gain { expected, elo: elo as i64, head_start: (elo * head_start).round() as i64 }
}

pub fn league(duels: &Duels, glory: i64) -> &League {
    duels
        .leagues
        .iter()
        .rfind(|league| i64::from(league.from) <= glory)
        .unwrap_or(&duels.leagues[0])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::tests::{examples, shipped};

    #[test]
    fn gains_match_the_original_game() {
        let rows = examples("glory");
        assert_eq!(rows.len(), 8);
        for row in rows {
            let whole = |key: &str| row[key].as_i64().unwrap();
            let score = row["score"].as_f64().unwrap();
            let lead = whole("glory") - whole("opponent");
            let gained = gain(&shipped().duels.glory, whole("glory"), lead, score);
            assert_eq!(whole("glory") + gained.total(), whole("new_glory"), "{row}");
        }
    }

    #[test]
    fn a_league_starts_at_its_threshold() {
        let at = |glory| league(&shipped().duels, glory).id.as_str();
        assert_eq!([at(0), at(249), at(250), at(9999)], ["bois", "bois", "pierre", "legende"]);
    }
}
