//! How much of a phone's screen a text or a row of buttons takes. The widths are those of a common
//! phone of 390 px, in Discord's font, and are close rather than exact.

use super::{Button, Row, Screen};

/// The lines that show under a title. A row of buttons or a menu takes two.
pub const LINES: usize = 28;
const TEXT_WIDTH: f64 = 294.0;
const ROW_WIDTH: f64 = 324.0;
const BUTTON_MARGINS: f64 = 30.0;
const SPACE: f64 = 3.5;

/// Once wrapped.
pub fn lines(markdown: &str) -> usize {
    let wrapped = |line: &str| {
        let mut is_bold = false;
        let widths = line.split(' ').map(|word| {
            let marks = word.matches("**").count();
            let factor = if is_bold || marks > 0 { 1.07 } else { 1.0 };
            is_bold ^= marks % 2 == 1;
            // A time, a person or a channel, which Discord spells out.
            let is_tag = ["<t:", "<@", "<#"].iter().any(|tag| word.contains(tag));
            SPACE + if is_tag { 105.0 } else { width(word) * factor }
        });
        wrap(widths, TEXT_WIDTH + SPACE)
    };
    markdown.lines().map(wrapped).sum()
}

/// Fills pages of `room` lines with whole blocks.
pub fn pages(blocks: impl IntoIterator<Item = String>, room: usize) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for block in blocks {
        match pages.last_mut() {
            Some(page) if lines(page) + lines(&block) <= room => *page += &format!("\n{block}"),
            _ => pages.push(block.trim_start().to_owned()),
        }
    }
    pages
}

impl Screen {
    /// All but the title and the picture.
    pub fn phone_lines(&self) -> usize {
        let button =
            |it: &Button| BUTTON_MARGINS + width(format!("{} {}", it.icon, it.label).trim());
        let rows = self.rows.iter().map(|row| match row {
            Row::Buttons(all) => wrap(all.iter().map(button), ROW_WIDTH),
            Row::Menu { .. } => 1,
        });
        let texts = self.clock.iter().chain([&self.body]);
        texts.map(|text| lines(text)).sum::<usize>() + 2 * rows.sum::<usize>()
    }
}

fn wrap(widths: impl Iterator<Item = f64>, room: f64) -> usize {
    let (mut lines, mut used) = (1, 0.0);
    for width in widths {
        if used > 0.0 && used + width > room {
            (lines, used) = (lines + 1, 0.0);
        }
        used += width;
        lines += (used / room) as usize;
        used %= room;
    }
    lines
}

fn width(text: &str) -> f64 {
    let letter = |letter: char| match letter {
        '*' | '`' | '\\' | '\u{fe0f}' | '\u{200b}'..='\u{200d}' | '\u{2068}' | '\u{2069}' => 0.0,
        'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '!' | '\'' | '·' => SPACE,
        'f' | 'r' | 't' | '(' | ')' | '-' | '/' => 5.2,
        'm' | 'w' | 'M' | 'W' | '%' | '…' => 12.0,
        '−' => 7.9,
        _ if letter.is_whitespace() => SPACE,
        _ if letter.is_uppercase() => 9.0,
        '\u{2190}'.. => 17.3,
        _ => 7.7,
    };
    text.chars().map(letter).sum()
}
