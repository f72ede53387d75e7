//! A character's card.

use super::svg::{
    BACKGROUND, BLUE, BRIGHT, DIM, GOLD, PANEL, SMALL, WIDTH, card, emblem, fitting, label, panel,
    text,
};
use super::{Drawing, Illustration};

const HEIGHT: f64 = 474.0;
const MARGIN: f64 = 20.0;
const HEADING: (f64, f64) = (216.0, WIDTH - 216.0 - 28.0);

#[derive(Debug)]
pub struct ProfileCard {
    pub class: Badge,
    pub title: Option<String>,
    pub level: String,
    /// Toward the next level.
    pub level_share: f64,
    /// The league, then the weapon.
    pub badges: [Badge; 2],
    /// Each word with its figure.
    pub stats: [(String, String); 4],
    /// Its colour, and the number of stones on each long side.
    pub frame: Option<(String, u8)>,
}

/// An emblem and the two lines beside it.
#[derive(Debug)]
pub struct Badge {
    /// The label of a class, a league or a weapon.
    pub emblem: String,
    pub name: String,
    pub detail: String,
}

impl Drawing for ProfileCard {
    fn svg(&self) -> String {
        let (left, width) = HEADING;
        let mut svg = emblem(&self.class.emblem, (26.0, 22.0), 172.0);
        let [name, detail, level] =
            if self.title.is_some() { [60.0, 98.0, 170.0] } else { [72.0, 114.0, 158.0] };
        svg += &label(&self.class.name, (left, name), (width, 54.0), BRIGHT);
        svg += &label(&self.class.detail, (left, detail), (width, 32.0), GOLD);
        svg.extend(self.title.iter().map(|it| label(it, (left, 134.0), (width, 30.0), GOLD)));
        svg += &label(&self.level, (left, level), (170.0, 30.0), BRIGHT);
        let (bar, length) = ((left + 180.0, level - 19.0), width - 180.0);
        svg += &panel(bar, (length, 18.0), BACKGROUND);
        svg += &panel(bar, ((length * self.level_share.min(1.0)).max(18.0), 18.0), BLUE);

        let half = (WIDTH - 3.0 * MARGIN) / 2.0;
        for (badge, x) in self.badges.iter().zip([MARGIN, 2.0 * MARGIN + half]) {
            svg += &panel((x, 236.0), (half, 116.0), PANEL);
            svg += &emblem(&badge.emblem, (x + 10.0, 246.0), 96.0);
            svg += &label(&badge.name, (x + 116.0, 288.0), (half - 126.0, 32.0), BRIGHT);
            svg += &label(&badge.detail, (x + 116.0, 324.0), (half - 126.0, SMALL), DIM);
        }
        for (index, (word, figure)) in self.stats.iter().enumerate() {
            let (column, x) = (WIDTH / 4.0, WIDTH / 4.0 * (index as f64 + 0.5));
            svg +=
                &text(figure, (x, 412.0), fitting(figure, column - 16.0, 42.0), BRIGHT, "middle");
            svg += &text(word, (x, 448.0), fitting(word, column - 16.0, SMALL), DIM, "middle");
        }
        svg.extend(self.frame.as_ref().map(|(colour, studs)| frame(colour, *studs)));
        card(HEIGHT, 218.0, &svg)
    }
}

fn frame(colour: &str, studs: u8) -> String {
    let (right, bottom) = (WIDTH, HEIGHT);
    let mut svg = format!(
        r#"<rect width="{right}" height="{bottom}" fill="none" stroke="{colour}" stroke-width="20"/>
           <path d="M0 0h46l-46 46zM{right} 0h-46l46 46zM0 {bottom}h40l-40 -40zM{right} {bottom}h-40l40 -40z" fill="{colour}"/>"#
    );
    for stud in 1..=studs {
        let x = WIDTH * f64::from(stud) / f64::from(studs + 1);
        for y in [10.0, HEIGHT - 10.0] {
            svg += &format!(
                r#"<path d="M{x} {y}m-16 0l16 -10l16 10l-16 10z" fill="{BRIGHT}" stroke="{colour}" stroke-width="4"/>"#
            );
        }
    }
    svg
}

impl Illustration for ProfileCard {
    fn alternative(&self) -> String {
        let said = |it: &Badge| format!("{}, {}", it.name, it.detail);
        let stats = self.stats.iter().map(|(word, figure)| format!("{word} {figure}"));
        let parts = [said(&self.class), self.level.clone()].into_iter().chain(self.title.clone());
        parts.chain(self.badges.iter().map(said)).chain(stats).collect::<Vec<_>>().join(". ")
    }
}
