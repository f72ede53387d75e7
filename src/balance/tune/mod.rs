//! The tuner: it moves free figures toward the targets, by editing the data's own text so that
//! comments stay. It must not know where the files come from or go.

mod bonuses;
mod classes;
mod hunts;

use regex_lite::{Captures, Regex};

use super::survey::{Lineup, Scenario, Surveyor};
use crate::content::{Content, Fault, Files};
use crate::engine::computer::Judge;
use crate::units::Level;

pub struct Tuner {
    pub files: Files,
    levels: Vec<Level>,
    duels: u64,
    seed: u64,
    /// For each level. Each round starts from those of the last.
    judges: Vec<Vec<Vec<Judge>>>,
    /// Of each class figure on each gap.
    effects: Vec<Vec<f64>>,
}

/// Figures of one file that move together.
struct FigureGroup {
    path: String,
    keys: &'static str,
}

impl Tuner {
    pub fn new(files: Files, levels: &[Level], duels: u64, seed: u64) -> Self {
        Self {
            files,
            levels: levels.to_vec(),
            duels,
            seed,
            judges: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Dice that no earlier round used.
    fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1 << 32);
        self.seed
    }

    fn lineups<'a>(&mut self, content: &'a Content) -> Vec<Lineup<'a>> {
        let (surveyor, mut lineups) = (
            Surveyor { content, duels: self.duels, seed: self.next_seed() },
            Vec::<Lineup<'_>>::new(),
        );
        for (place, level) in self.levels.iter().enumerate() {
            let like = self.judges.get(place).or(lineups.last().map(|it| &it.judges));
            let setting = Scenario { level: *level, is_bare: false };
            lineups.push(surveyor.lineup(setting, like.map(Vec::as_slice)));
        }
        self.judges = lineups.iter().map(|it| it.judges.clone()).collect();
        lineups
    }
}

impl FigureGroup {
    /// Multiplies each of its figures, to the nearest whole number, or hundredth if it has decimals. A bound inside braces is left alone.
    fn scale(&self, files: &mut Files, factor: f64) -> Result<(), Fault> {
        let pattern = Regex::new(&format!(r"(?m)^( *(?:{}): *)(\d+(\.\d+)?)\b", self.keys))
            .expect("the pattern is sound");
        let file = files.get(&self.path)?.clone();
        let scaled = |found: &Captures<'_>| {
            let figure = found[2].parse().unwrap_or(0.0) * factor;
            match found.get(3) {
                Some(_) => format!("{}{:.2}", &found[1], figure.max(0.01)),
                None => format!("{}{}", &found[1], figure.round()),
            }
        };
        files.put(&self.path, &file.location, &pattern.replace_all(&file.text, scaled))
    }
}
