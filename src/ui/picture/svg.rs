//! What every drawing is made of: one palette, text, panels and emblems.

pub const BACKGROUND: &str = "#14161f";
pub const PANEL: &str = "#222636";
pub const LINE: &str = "#3a4058";
pub const BRIGHT: &str = "#f2f3f5";
pub const DIM: &str = "#a3abc2";
pub const GOLD: &str = "#f5c451";
pub const BLUE: &str = "#5aa9ff";
/// A phone shows a picture about 300 px wide, where letters under `SMALL` can't be read.
pub const WIDTH: f64 = 720.0;
pub const SMALL: f64 = 25.0;
/// The width of an average letter, as a share of the font's size.
const LETTER: f64 = 0.6;

pub const EMBLEMS: &str = include_str!("../../../assets/emblems.svg");

pub fn document((width, height): (f64, f64), inside: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif">
           <rect width="{width}" height="{height}" fill="{BACKGROUND}"/>{inside}</svg>"#
    )
}

/// With a band across its top, and the emblems at hand.
pub fn card(height: f64, band: f64, inside: &str) -> String {
    let (slant, edge) = (band - 36.0, WIDTH - 190.0);
    let band = format!(
        r#"<path d="M0 0H{WIDTH}V{slant}L0 {band}Z" fill="{PANEL}"/>
           <path d="M{edge} 0h60l-110 {band}h-60zm90 0h24l-110 {band}h-24z" fill="{BACKGROUND}" opacity=".35"/>
           <path d="M0 {band}L{WIDTH} {slant}" stroke="{GOLD}" stroke-width="4"/>"#
    );
    document((WIDTH, height), &format!("{EMBLEMS}{band}{inside}"))
}

/// `label` is such as `class-mage`. One that an operator has added gets the plain emblem of its kind.
pub fn emblem(label: &str, (x, y): (f64, f64), size: f64) -> String {
    let is_drawn = EMBLEMS.contains(&format!(r#"id="{label}""#));
    let id = if is_drawn { label } else { label.split('-').next().unwrap_or_default() };
    format!(r##"<use href="#{id}" transform="translate({x} {y}) scale({})"/>"##, size / 100.0)
}

pub fn panel((x, y): (f64, f64), (width, height): (f64, f64), fill: &str) -> String {
    let radius = (height / 2.0).min(14.0);
    format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
    )
}

/// The size, `most` at most, at which some words fit a width.
pub fn fitting(words: &str, width: f64, most: f64) -> f64 {
    let letter = |it: char| match it {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 1.6,
        _ if it.is_uppercase() => 1.15,
        _ if it.is_alphanumeric() => 0.98,
        _ => 0.6,
    };
    (width / (words.chars().map(letter).sum::<f64>() * LETTER)).min(most)
}

/// From a point on its baseline, and no wider than `width`.
pub fn label(words: &str, at: (f64, f64), (width, size): (f64, f64), fill: &str) -> String {
    text(words, at, fitting(words, width, size), fill, "start")
}

pub fn text(words: &str, (x, y): (f64, f64), size: f64, fill: &str, anchor: &str) -> String {
    let words = words
        .replace(|c: char| c.is_control() || matches!(c, '\u{202f}' | '\u{fffe}' | '\u{ffff}'), " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" text-anchor="{anchor}">{words}</text>"#
    )
}
