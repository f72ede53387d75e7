//! A branch of the talent tree as SVG, laid out to be read at the width of a phone.

use super::svg::{BACKGROUND, BRIGHT, DIM, LINE, PANEL, SMALL, WIDTH, document, fitting, text};
use super::{Drawing, Illustration};

const ROW: f64 = 134.0;
const LEGEND: f64 = 58.0;
const NODE_HEIGHT: f64 = 94.0;
const WIDEST_NODE: f64 = 230.0;
const GAP: f64 = 8.0;

#[derive(Debug, Clone, PartialEq)]
pub struct TreeDrawing {
    pub title: String,
    pub colour: u32,
    pub rows: Vec<TreeRow>,
    /// A word for each look, in the order of `NodeLook::ALL`.
    pub legend: [String; 4],
}

#[derive(Debug, Clone, PartialEq)]
pub struct TreeRow {
    pub label: String,
    pub nodes: Vec<Node>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub name: String,
    pub rank: u8,
    pub ranks: u8,
    pub look: NodeLook,
    /// It needs the node on its left.
    pub follows: bool,
}

/// The looks differ in shape as well as in colour.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NodeLook {
    Taken,
    Available,
    Locked,
    Excluded,
}

impl NodeLook {
    const ALL: [Self; 4] = [Self::Taken, Self::Available, Self::Locked, Self::Excluded];

    fn ink(self) -> &'static str {
        match self {
            Self::Taken => BACKGROUND,
            Self::Available => BRIGHT,
            Self::Locked | Self::Excluded => DIM,
        }
    }
}

impl Drawing for TreeDrawing {
    fn svg(&self) -> String {
        let (height, mut svg) = (ROW * self.rows.len() as f64 + LEGEND, String::new());
        for (index, row) in self.rows.iter().enumerate() {
            svg += &self.row(row, ROW * index as f64);
        }
        for (index, (look, word)) in NodeLook::ALL.into_iter().zip(&self.legend).enumerate() {
            let (x, y) = ([20.0, 160.0, 378.0, 560.0][index], height - LEGEND + 18.0);
            svg += &self.frame(look, (x, y), (34.0, 28.0));
            svg += &text(word, (x + 44.0, y + 22.0), SMALL, DIM, "start");
        }
        document((WIDTH, height), &svg)
    }
}

impl Illustration for TreeDrawing {
    fn alternative(&self) -> String {
        let node = |it: &Node| format!("{} {}/{}", it.name, it.rank, it.ranks);
        let row = |it: &TreeRow| it.nodes.iter().map(node).collect::<Vec<_>>().join(", ");
        self.rows
            .iter()
            .fold(self.title.clone(), |said, it| format!("{said}. {}. {}", it.label, row(it)))
    }
}

impl TreeDrawing {
    fn row(&self, row: &TreeRow, top: f64) -> String {
        let count = row.nodes.len() as f64;
        let width = ((WIDTH - GAP * (count + 1.0)) / count).min(WIDEST_NODE);
        let left = (WIDTH - count * width - (count - 1.0) * GAP) / 2.0;
        let mut svg = text(&row.label, (WIDTH / 2.0, top + 31.0), SMALL, DIM, "middle");
        for (index, node) in row.nodes.iter().enumerate() {
            let (x, y) = (left + index as f64 * (width + GAP), top + 40.0);
            if node.follows {
                let (from, middle) = (x - GAP, y + NODE_HEIGHT / 2.0);
                svg += &format!(
                    r#"<path d="M{from} {middle}H{x}" stroke="{DIM}" stroke-width="10"/>"#
                );
            }
            svg += &self.node(node, (x, y), width);
        }
        svg
    }

    fn node(&self, node: &Node, (x, y): (f64, f64), width: f64) -> String {
        let (middle, ink, lines) = (x + width / 2.0, node.look.ink(), two_lines(&node.name));
        let size = lines.iter().fold(SMALL, |most, line| fitting(line, width - 8.0, most));
        let mut svg = self.frame(node.look, (x, y), (width, NODE_HEIGHT));
        let first = y + if lines.len() == 1 { 40.0 } else { 28.0 };
        for (index, line) in lines.iter().enumerate() {
            svg += &text(line, (middle, first + 25.0 * index as f64), size, ink, "middle");
        }
        let rank = format!("{}/{}", node.rank, node.ranks);
        svg + &text(&rank, (middle, y + NODE_HEIGHT - 11.0), 28.0, ink, "middle")
    }

    fn frame(&self, look: NodeLook, (x, y): (f64, f64), (width, height): (f64, f64)) -> String {
        let paint = self.paint();
        let style = match look {
            NodeLook::Taken => format!(r#"fill="{paint}""#),
            NodeLook::Available => format!(r#"fill="{PANEL}" stroke="{paint}" stroke-width="4""#),
            NodeLook::Locked => {
                format!(r#"fill="none" stroke="{LINE}" stroke-width="3" stroke-dasharray="7 6""#)
            }
            NodeLook::Excluded => format!(r#"fill="none" stroke="{LINE}" stroke-width="2""#),
        };
        let radius = height / 8.0;
        let mut svg = format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {style}/>"#
        );
        if look == NodeLook::Excluded {
            let (left, right, top, bottom) = (x + 5.0, x + width - 5.0, y + 5.0, y + height - 5.0);
            let cross = format!("M{left} {top}L{right} {bottom}M{right} {top}L{left} {bottom}");
            svg += &format!(r#"<path d="{cross}" stroke="{LINE}" stroke-width="3"/>"#);
        }
        svg
    }

    fn paint(&self) -> String {
        format!("#{:06x}", self.colour)
    }
}

/// Breaks a name at the space nearest its middle.
fn two_lines(name: &str) -> Vec<&str> {
    match name.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(name.len() / 2)) {
        Some(at) => vec![&name[..at], &name[at + 1..]],
        None => vec![name],
    }
}
