//! A tournament's bracket: its last rounds as a tree, or one earlier round as a grid.

use super::svg::{BRIGHT, DIM, GOLD, LINE, PANEL, SMALL, WIDTH, document, fitting, panel, text};
use super::{Drawing, Illustration};

const MARGIN: f64 = 8.0;
const MATCH_HEIGHT: f64 = 66.0;
const GAP: f64 = 8.0;
/// Between the columns of a tree, for its lines.
const TREE_GAP: f64 = 22.0;
const MOST_ROWS: usize = 11;

pub struct BracketDrawing {
    /// Each has half the matches of the one before.
    pub rounds: Vec<Vec<[BracketName; 2]>>,
    pub alternative: String,
}

pub struct BracketName {
    pub name: String,
    /// `None` until the match is decided.
    pub has_won: Option<bool>,
}

impl Drawing for BracketDrawing {
    fn svg(&self) -> String {
        let first = self.rounds.first().map_or(0, Vec::len);
        let is_tree = self.rounds.len() > 1;
        let (columns, gap) = if is_tree {
            (self.rounds.len(), TREE_GAP)
        } else {
            (first.div_ceil(MOST_ROWS).max(2), GAP)
        };
        let rows = if is_tree { first } else { first.div_ceil(columns) };
        let width = (WIDTH - 2.0 * MARGIN + gap) / columns as f64 - gap;
        let (mut svg, pitch) = (String::new(), MATCH_HEIGHT + GAP);
        for (round, matches) in self.rounds.iter().enumerate() {
            let span = f64::from(1 << round);
            for (place, names) in matches.iter().enumerate() {
                let (column, row) =
                    if is_tree { (round, place) } else { (place / rows, place % rows) };
                let x = MARGIN + column as f64 * (width + gap);
                let middle = MARGIN + pitch * span * (row as f64 + 0.5) - GAP / 2.0;
                if round > 0 {
                    let (half, reach) = (gap / 2.0, pitch * span / 4.0);
                    let (top, height) = (middle - reach, 2.0 * reach);
                    svg += &format!(
                        r#"<path d="M{} {top}h{half}v{height}h-{half}M{x} {middle}h-{half}" fill="none" stroke="{LINE}" stroke-width="4"/>"#,
                        x - gap
                    );
                }
                svg += &pairing(names, (x, middle - MATCH_HEIGHT / 2.0), width);
            }
        }
        document((WIDTH, 2.0 * MARGIN + pitch * rows as f64 - GAP), &svg)
    }
}

/// A long name is cut, since smaller letters could not be read.
fn pairing(names: &[BracketName; 2], (x, y): (f64, f64), width: f64) -> String {
    let mut svg = panel((x, y), (width, MATCH_HEIGHT), PANEL);
    for (it, baseline) in names.iter().zip([28.0, 57.0]) {
        let mut name = it.name.clone();
        while fitting(&name, width - 12.0, SMALL) < SMALL {
            name = name.trim_end_matches('…').to_owned();
            name.pop();
            name.push('…');
        }
        let colour = it.has_won.map_or(BRIGHT, |has_won| if has_won { GOLD } else { DIM });
        svg += &text(&name, (x + 10.0, y + baseline), SMALL, colour, "start");
    }
    svg
}

impl Illustration for BracketDrawing {
    fn alternative(&self) -> String {
        self.alternative.clone()
    }
}
