//! What every drawing is made of.

pub const BACKGROUND: &str = "#1e1f22";
pub const BRIGHT: &str = "#f2f3f5";
pub const DIM: &str = "#9aa0a8";

pub fn document((width, height): (f64, f64), inside: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif">
           <rect width="{width}" height="{height}" fill="{BACKGROUND}"/>{inside}</svg>"#
    )
}

pub fn text(words: &str, (x, y): (f64, f64), size: f64, fill: &str, anchor: &str) -> String {
    let words = words
        .replace(|c: char| c.is_control() || c == '\u{fffe}' || c == '\u{ffff}', " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" text-anchor="{anchor}">{words}</text>"#
    )
}
