//! Two fighters' energy, turn by turn.

use super::Drawing;
use super::svg::{DIM, document, text};

const SIZE: (f64, f64) = (720.0, 440.0);
const LEFT: f64 = 96.0;
const RIGHT: f64 = 690.0;
const TOP: f64 = 76.0;
const BOTTOM: f64 = 360.0;
/// They differ in their dashes as well as in colour.
const PENS: [(&str, &str); 2] = [("#4aa3ff", "none"), ("#ff9f43", "14 9")];
const LONGEST_NAME: usize = 16;

#[derive(Debug)]
pub struct CurveDrawing {
    /// Each one's name, and its share of energy at the start and after each turn.
    pub curves: [(String, Vec<f64>); 2],
    /// For none, half and all of the energy.
    pub levels: [String; 3],
    pub axis: String,
}

impl Drawing for CurveDrawing {
    fn svg(&self) -> String {
        let turns = self.curves[0].1.len().saturating_sub(1).max(1);
        let x = |turn: usize| LEFT + (RIGHT - LEFT) * turn as f64 / turns as f64;
        let y = |share: f64| BOTTOM - (BOTTOM - TOP) * share.clamp(0.0, 1.0);
        let mut svg = text(&self.axis, ((LEFT + RIGHT) / 2.0, SIZE.1 - 14.0), 23.0, DIM, "middle");
        for (label, height) in self.levels.iter().zip([0.0, 0.5, 1.0].map(y)) {
            svg += &format!(
                r##"<path d="M{LEFT} {height}H{RIGHT}" stroke="#3f4248" stroke-width="2"/>"##
            );
            svg += &text(label, (LEFT - 12.0, height + 8.0), 23.0, DIM, "end");
        }
        for turn in (0..=turns).step_by(turns.div_ceil(12)) {
            svg += &text(&turn.to_string(), (x(turn), BOTTOM + 32.0), 23.0, DIM, "middle");
        }
        for (((name, shares), (paint, dashes)), left) in
            self.curves.iter().zip(PENS).zip([24.0, 372.0])
        {
            let points: Vec<_> = shares
                .iter()
                .enumerate()
                .map(|(turn, it)| format!("{},{}", x(turn), y(*it)))
                .collect();
            let pen = format!(
                r#"fill="none" stroke="{paint}" stroke-width="6" stroke-linejoin="round" stroke-dasharray="{dashes}""#
            );
            svg += &format!(
                r#"<polyline points="{}" {pen}/><path d="M{left} 32h40" {pen}/>"#,
                points.join(" ")
            );
            svg += &text(
                &name.chars().take(LONGEST_NAME).collect::<String>(),
                (left + 52.0, 41.0),
                27.0,
                paint,
                "start",
            );
        }
        document(SIZE, &svg)
    }
}
