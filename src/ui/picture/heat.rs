//! Tables of win rates, coloured by how far each is from even.

use super::Drawing;
use super::svg::{BRIGHT, DIM, document, text};

const CELL: f64 = 40.0;
const NAMES: f64 = 110.0;
const HEADER: f64 = 74.0;
const MARGIN: f64 = 24.0;

/// Rows of tables.
pub struct HeatDrawing(pub Vec<Vec<HeatTable>>);

pub struct HeatTable {
    pub title: String,
    pub names: Vec<String>,
    /// The row's share of wins against the column.
    pub shares: Vec<Vec<f64>>,
}

impl Drawing for HeatDrawing {
    fn svg(&self) -> String {
        let side =
            self.0.iter().flatten().map(|table| table.names.len()).max().unwrap_or(0) as f64 * CELL;
        let (width, height) = (NAMES + side + MARGIN, HEADER + side + MARGIN);
        let mut svg = String::new();
        for (row, tables) in self.0.iter().enumerate() {
            for (column, table) in tables.iter().enumerate() {
                svg += &table.svg((column as f64 * width + NAMES, row as f64 * height + HEADER));
            }
        }
        let columns = self.0.iter().map(Vec::len).max().unwrap_or(1);
        document((columns as f64 * width, self.0.len() as f64 * height), &svg)
    }
}

impl HeatTable {
    fn svg(&self, (left, top): (f64, f64)) -> String {
        let mut svg = text(&self.title, (left, top - 38.0), 20.0, BRIGHT, "start");
        for (row, (name, shares)) in self.names.iter().zip(&self.shares).enumerate() {
            let (offset, initials): (_, String) =
                (row as f64 * CELL, name.chars().take(3).collect());
            svg += &text(name, (left - 8.0, top + offset + 26.0), 15.0, DIM, "end");
            svg += &text(&initials, (left + offset + CELL / 2.0, top - 8.0), 15.0, DIM, "middle");
            for (column, share) in shares.iter().enumerate().filter(|(column, _)| *column != row) {
                let (x, y, size) = (left + column as f64 * CELL, top + offset, CELL - 2.0);
                let (paint, depth) = (
                    if *share > 0.5 { "#2f7fd6" } else { "#d9662b" },
                    ((share - 0.5).abs() * 4.0).min(1.0),
                );
                svg += &format!(
                    r#"<rect x="{x}" y="{y}" width="{size}" height="{size}" fill="{paint}" opacity="{depth}"/>"#
                );
                svg += &text(
                    &format!("{:.0}", share * 100.0),
                    (x + size / 2.0, y + 25.0),
                    16.0,
                    BRIGHT,
                    "middle",
                );
            }
        }
        svg
    }
}
