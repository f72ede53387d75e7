//! `data/talents/`, `data/branches/` and `data/tree.yml`: the talent tree.

use serde::Deserialize;

use crate::content::fault::{Checked, check_icon, require, within};
use crate::content::rules::FigureId;
use crate::content::{Content, Figures, Id, RuleSet, Tag};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    pub branch: Id<Branch>,
    pub row: u8,
    /// Its place in its row.
    pub order: u8,
    pub icon: String,
    pub ranks: u8,
    /// The talent of its row that must be taken first.
    pub masters: Option<Id<Talent>>,
    /// It needs a specialisation and that specialisation's mastery.
    #[serde(default)]
    pub capstone: bool,
    /// It is recommended only to a build whose attacks mostly have this tag.
    pub suits: Option<Tag>,
    /// Once its cooldown is spent in a fight that counts, it stays away for this many real seconds.
    pub rests: Option<FigureId>,
    #[serde(default)]
    pub hunts_only: bool,
    /// Their level is the talent's rank.
    #[serde(default)]
    pub figures: Figures,
    pub rules: RuleSet,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    pub icon: String,
    pub order: u8,
    pub colour: u32,
    pub recommended: Vec<Id<Talent>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tree {
    pub gates: [u16; Tree::ROWS as usize],
    pub resets: Resets,
    advised_together: Vec<Id<Branch>>,
    #[serde(default)]
    advised_steps: Vec<(Id<Branch>, u32)>,
    pub reminder_seconds: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resets {
    pub branch_gems: u32,
    pub specialisation_gems: u32,
    pub free_specialisation_days: u16,
    pub full_riozs: u32,
}

impl Talent {
    /// A branch takes one specialisation only.
    pub fn is_specialisation(&self) -> bool {
        self.row == Tree::SPECIALISATION_ROW && self.masters.is_none()
    }

    pub(in crate::content) fn check(&self) -> Checked {
        within("row", self.row, 0.0, f64::from(Tree::ROWS - 1))?;
        within("ranks", self.ranks, 1.0, 99.0)
    }

    pub(in crate::content) fn check_links(&self, content: &Content) -> Checked {
        let is_neighbour = |other: &Talent| (other.branch, other.row) == (self.branch, self.row);
        let in_row = content.talents.iter().filter(|(_, other)| is_neighbour(other)).count();
        require(in_row <= Tree::WIDEST_ROW, "row", "holds more talents than its picture can")?;
        let follows = |first: &Talent| {
            is_neighbour(first) && first.order < self.order && first.masters.is_none()
        };
        let holds = self.masters.is_none_or(|first| follows(&content.talents[first]));
        require(holds, "masters", "must name an earlier talent of the same row, which masters none")
    }
}

impl Branch {
    pub(in crate::content) fn check(&self) -> Checked {
        check_icon(&self.icon)?;
        require(self.colour <= 0xff_ffff, "colour", "must be written 0xRRGGBB")
    }
}

impl Tree {
    pub const ROWS: u8 = 5;
    pub const SPECIALISATION_ROW: u8 = 3;
    const WIDEST_ROW: usize = 5;

    /// The recommendation gives its next point to the branch for which this is lowest.
    pub fn turn(&self, branch: Id<Branch>, spent: u32) -> u32 {
        let is_under = |(of, points): &(_, u32)| *of == branch && spent < *points;
        match self.advised_steps.iter().position(is_under) {
            Some(step) => step as u32,
            None if self.advised_together.contains(&branch) => {
                self.advised_steps.len() as u32 + spent
            }
            None => u32::MAX,
        }
    }

    pub(in crate::content) fn check(&self) -> Checked {
        require(self.gates[0] == 0 && self.gates.is_sorted(), "gates", "must start at 0 and rise")
    }
}
