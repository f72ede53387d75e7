//! A finished fight's card: who won, and each side's energy turn by turn.

use super::svg::{BLUE, BRIGHT, DIM, GOLD, LINE, SMALL, WIDTH, card, emblem, label, text};
use super::{Badge, Drawing, Illustration};

const LEFT: f64 = 100.0;
const RIGHT: f64 = WIDTH - 30.0;
const TOP: f64 = 226.0;
const BOTTOM: f64 = 416.0;
/// They differ in their dashes as well as in colour.
const PENS: [(&str, &str); 2] = [(GOLD, "none"), (BLUE, "14 10")];

#[derive(Debug)]
pub struct VictoryCard {
    /// A word or two.
    pub verdict: String,
    /// The winner, and the kind of fight.
    pub hero: Badge,
    /// Each side's name, and its share of energy at the start and after each turn. The hero's is first.
    pub curves: [(String, Vec<f64>); 2],
    /// For none, half and all of the energy.
    pub levels: [String; 3],
    pub axis: String,
}

impl Drawing for VictoryCard {
    fn svg(&self) -> String {
        let mut svg = emblem(&self.hero.emblem, (26.0, 18.0), 156.0);
        let (left, width) = (200.0, WIDTH - 228.0);
        svg += &label(&self.verdict.to_uppercase(), (left, 50.0), (width, 32.0), GOLD);
        svg += &label(&self.hero.name, (left, 104.0), (width, 54.0), BRIGHT);
        svg += &label(&self.hero.detail, (left, 142.0), (width, 27.0), DIM);
        for (level, height) in self.levels.iter().zip([0.0, 0.5, 1.0].map(height_of)) {
            svg += &format!(
                r#"<path d="M{LEFT} {height}H{RIGHT}" stroke="{LINE}" stroke-width="2"/>"#
            );
            svg += &text(level, (LEFT - 12.0, height + 9.0), SMALL, DIM, "end");
        }
        svg += &text(&self.axis, ((LEFT + RIGHT) / 2.0, BOTTOM + 36.0), SMALL, DIM, "middle");
        let sides = self.curves.iter().zip(PENS).zip([28.0, 372.0]);
        for (((name, shares), (paint, dashes)), left) in sides.rev() {
            let pen = format!(
                r#"fill="none" stroke="{paint}" stroke-width="6" stroke-linejoin="round" stroke-dasharray="{dashes}""#
            );
            svg += &curve(shares, paint, &pen);
            svg += &format!(r#"<path d="M{left} 490h38" {pen}/>"#);
            svg += &label(name, (left + 50.0, 500.0), (280.0, 29.0), paint);
        }
        card(526.0, 198.0, &svg)
    }
}

impl Illustration for VictoryCard {
    fn alternative(&self) -> String {
        let Self { verdict, hero, curves: [(first, _), (second, _)], axis, .. } = self;
        format!("{verdict}. {}, {}. {axis} ({first}, {second}).", hero.name, hero.detail)
    }
}

fn height_of(share: f64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * share.clamp(0.0, 1.0)
}

fn curve(shares: &[f64], paint: &str, pen: &str) -> String {
    let step = (RIGHT - LEFT) / shares.len().saturating_sub(1).max(1) as f64;
    let point = |(turn, share): (usize, &f64)| {
        format!("{},{} ", LEFT + step * turn as f64, height_of(*share))
    };
    let points: String = shares.iter().enumerate().map(point).collect();
    let end = height_of(shares.last().copied().unwrap_or_default());
    format!(
        r#"<polygon points="{LEFT},{BOTTOM} {points}{RIGHT},{BOTTOM}" fill="{paint}" opacity=".12"/>
           <polyline points="{points}" {pen}/><circle cx="{RIGHT}" cy="{end}" r="9" fill="{paint}"/>"#
    )
}
