//! Each bonus's weight between players, so that any bonus is worth about as much as any other.

use rayon::prelude::*;
use regex_lite::{NoExpand, Regex};

use super::Tuner;
use crate::balance::survey::Lineup;
use crate::balance::{Matchup, Tally};
use crate::content::{Bonus, Content, Fault, Id, SourceId};
use crate::engine::Trait;

/// The points of a duel's odds that one bonus should give over an empty slot.
const WORTH: f64 = 0.03;
/// A weight stays near enough to the usual one for a bonus to be recognised.
const WEIGHTS: (f64, f64) = (0.02, 0.5);
/// A bonus is measured at this many times its weight, where luck hides less of it.
const MAGNIFIED: f64 = 2.5;
const FILE: &str = "training.yml";

impl Tuner {
    /// One round. Returns what each bonus was found to be worth.
    pub fn bonuses(&mut self) -> Result<Vec<(String, f64)>, Fault> {
        let content = &Content::load(&self.files)?;
        let lineups = self.lineups(content);
        let bonuses = content.bonuses.iter().filter(|(_, it)| it.is_enabled && !it.hunts_only);
        let measure = |(id, bonus): (_, &Bonus)| {
            let weight = content.training.duel_weight(id, bonus);
            let probe = (weight * MAGNIFIED).min(1.0);
            let worth = worth(&lineups, id, probe)? * weight / probe.max(f64::EPSILON);
            let weight =
                (weight * (WORTH / worth.max(0.0)).clamp(0.25, 2.0)).clamp(WEIGHTS.0, WEIGHTS.1);
            Some((
                (content.bonuses.key(id).to_owned(), worth),
                format!("  {}: {weight:.2}\n", content.bonuses.key(id)),
            ))
        };
        let (worths, lines): (_, String) =
            bonuses.collect::<Vec<_>>().into_par_iter().filter_map(measure).unzip();
        let (file, list) = (self.files.get(FILE)?.clone(), format!("own_duel_weights:\n{lines}"));
        let old =
            Regex::new(r"(?m)^own_duel_weights:.*\n(?: .*\n)*|\z").expect("the pattern is sound");
        let text = format!("{}\n", file.text.replace('\r', "").trim_end());
        self.files.put(FILE, &file.location, &old.replace(&text, NoExpand(&list)))?;
        Ok(worths)
    }
}

/// In every mirror, at each level that has unlocked it, against a twin. Neither has another bonus of
/// its skill.
fn worth(lineups: &[Lineup<'_>], id: Id<Bonus>, weight: f64) -> Option<f64> {
    let content = lineups.first()?.content();
    let bonus = &content.bonuses[id];
    let weapon = content.weapon_list().iter().position(|it| *it == bonus.skill);
    let mirrors =
        lineups.iter().flat_map(|lineup| lineup.places().map(move |class| (lineup, class)));
    let tallies = mirrors.filter_map(|(lineup, class)| {
        let mut build = lineup.armed(class, weapon.unwrap_or(0), lineup.setting.level);
        let skills = build.skills.as_mut()?;
        let level = skills.level(content, bonus.skill).max(content.training.unlock_level(bonus));
        if level.0 > skills.level(content, bonus.skill).0 * 3 / 2 {
            return None;
        }
        skills
            .active(content, bonus.skill)
            .into_iter()
            .for_each(|it| skills.deactivate(content, it));
        let carried = Trait { source: SourceId::Bonus(id), level, weight };
        let matchup =
            Matchup::altered(content, [&build, &build], |kit| kit.traits.insert(0, carried));
        let (duels, seed) = (lineup.surveyor.duels, lineup.seed((id, class)));
        Some(matchup.judged(&lineup.judges[class][class], duels, seed))
    });
    let tally: Tally = tallies.sum();
    (tally.duels() > 0).then(|| tally.share() - 0.5)
}
