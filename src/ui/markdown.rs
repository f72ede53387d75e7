//! Pieces of Discord's markdown that are the same in every language, and players' text made safe.

use unicode_bidi::{BidiClass, bidi_class};

use crate::units::{ChannelId, Moment, RoleId, UserId};

const LONGEST_NAME: usize = 32;
pub const GAUGE_CELLS: usize = 10;

/// A player's text, made safe to put in a message: no markup, link, mention or reordering comes of it.
pub fn escape(raw: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}');
    let visible: String = raw.chars().filter(|c| !c.is_control() && !reorders(*c)).collect();
    let mut escaped = String::new();
    for c in cut(visible.trim(), LONGEST_NAME).chars() {
        match c {
            '\\' | '*' | '_' | '`' | '~' | '|' | '>' | '<' | '#' | '-' | '[' | ']' | '(' | ')'
            | ':' => {
                escaped.extend(['\\', c]);
            }
            '@' => escaped.push_str("@\u{200b}"),
            _ => escaped.push(c),
        }
    }
    // Or a name that runs from right to left would turn the figures around it as well.
    let turns = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN);
    match escaped {
        _ if escaped.is_empty() => "?".to_owned(),
        _ if escaped.chars().any(turns) => format!("\u{2068}{escaped}\u{2069}"),
        _ => escaped,
    }
}

pub fn bold_name(raw: &str) -> String {
    format!("**{}**", escape(raw))
}

/// At most `limit` UTF-16 units, the strictest way in which Discord counts.
pub fn cut(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.len_utf16();
        used <= limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// For matching what a player typed: no case, accents or outer spaces.
pub fn fold(text: &str) -> String {
    deunicode::deunicode(text.trim()).to_lowercase()
}

/// Empty only at zero and full only at one, so that it never lies about either.
fn gauge(share: f64, filled: &str, cells: usize) -> String {
    let full = match share {
        ..=0.0 => 0,
        1.0.. => cells,
        _ => ((share * cells as f64).round() as usize).clamp(1, cells - 1),
    };
    filled.repeat(full) + &"⬛".repeat(cells - full)
}

pub fn progress_gauge(share: f64) -> String {
    gauge(share, "🟦", GAUGE_CELLS)
}

pub fn energy_gauge(share: f64, cells: usize) -> String {
    let colour = match share {
        ..0.25 => "🟥",
        ..0.5 => "🟨",
        _ => "🟩",
    };
    gauge(share, colour, cells)
}

/// Those that are not empty, with something between them.
pub fn joined(parts: impl IntoIterator<Item = impl Into<Option<String>>>, between: &str) -> String {
    let parts = parts.into_iter().filter_map(Into::into).filter(|part: &String| !part.is_empty());
    parts.collect::<Vec<_>>().join(between)
}

pub fn lines(parts: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    joined(parts, "\n")
}

pub fn paragraphs(parts: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    joined(parts, "\n\n")
}

pub fn small_print(text: &str) -> String {
    lines(text.lines().map(|line| format!("-# {line}")))
}

/// Discord shows it as "in 45 seconds", and counts down with no edit.
pub fn countdown(to: Moment) -> String {
    format!("<t:{}:R>", to.unix_seconds())
}

/// Discord spells it out, with its weekday, in the reader's own time zone.
pub fn full_date(of: Moment) -> String {
    format!("<t:{}:F>", of.unix_seconds())
}

pub fn mention(user: UserId) -> String {
    if user == UserId::NOBODY { "?".to_owned() } else { format!("<@{user}>") }
}

pub fn role_mention(role: RoleId) -> String {
    format!("<@&{role}>")
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// Markdown back as plain text, for a menu or a picture, which read no markup.
pub fn unmarked(markdown: &str) -> String {
    let mut is_escaped = false;
    let is_kept = |c: &char| {
        let is_kept = is_escaped || !matches!(c, '\\' | '*');
        is_escaped = *c == '\\' && !is_escaped;
        is_kept
    };
    markdown.chars().filter(is_kept).collect()
}

pub fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().copied().map(channel_link).collect::<Vec<_>>().join(", ")
}
