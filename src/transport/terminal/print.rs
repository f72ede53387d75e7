//! A `Screen` as text, its buttons and menu entries numbered.

use crate::ui::markdown::joined;
use crate::ui::{CustomId, Localizer, Look, Row, Screen, say};
use crate::units::Moment;

const RULE: &str = "────────────────────────────────────────";

/// Each line under the text, with its press. A disabled button and a menu's heading have none.
fn entries(screen: &Screen) -> Vec<(String, Option<&CustomId>)> {
    fn row(row: &Row) -> Vec<(String, Option<&CustomId>)> {
        let caption = |icon: &str, label: &str| joined([icon.to_owned(), label.to_owned()], " ");
        match row {
            Row::Buttons(buttons) => buttons
                .iter()
                .map(|it| {
                    let mark = if it.style == Look::Go { "  ◀" } else { "" };
                    (caption(&it.icon, &it.label) + mark, it.enabled.then_some(&it.press))
                })
                .collect(),
            Row::Menu { placeholder, choices } => {
                let entries = choices.iter().map(|it| {
                    (
                        joined([caption(&it.icon, &it.label), it.description.clone()], " · "),
                        Some(&it.press),
                    )
                });
                [(format!("▾ {placeholder}"), None)].into_iter().chain(entries).collect()
            }
        }
    }
    // The buttons come first, so that a menu that grows doesn't change their numbers.
    let (buttons, menus): (Vec<_>, Vec<_>) =
        screen.rows.iter().partition(|it| matches!(it, Row::Buttons(_)));
    buttons.into_iter().chain(menus).flat_map(row).collect()
}

pub(super) fn offered(screen: &Screen) -> Vec<CustomId> {
    entries(screen).into_iter().filter_map(|(_, press)| press.cloned()).collect()
}

/// Still in markdown.
pub(super) fn screen(screen: &Screen) -> String {
    let mut parts = Vec::new();
    if !screen.title.is_empty() {
        parts.push(format!("{RULE}\n**{}**", screen.title));
    }
    let body: Vec<_> = screen.body.lines().map(|line| line.trim_start_matches("-# ")).collect();
    parts.push(body.join("\n"));
    parts.extend(screen.export.clone());
    let mut number = 0;
    let numbered = entries(screen).into_iter().map(|(label, press)| match press {
        Some(_) => {
            number += 1;
            format!("{:>4} {label}", format!("[{number}]"))
        }
        None => format!("     {label}"),
    });
    parts.push(numbered.collect::<Vec<_>>().join("\n"));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// Turns Discord's markdown into plain text, or into bold for a terminal that has it.
pub(super) fn plain(markdown: &str, styled: bool, now: Moment, tr: Localizer<'_>) -> String {
    let (mut text, mut rest, mut bold) = (String::new(), markdown, false);
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        match first {
            '\\' if let Some(escaped) = rest.chars().next() => {
                text.push(escaped);
                rest = &rest[escaped.len_utf8()..];
            }
            '*' if rest.starts_with('*') => {
                (rest, bold) = (&rest[1..], !bold);
                if styled {
                    text.push_str(if bold { "\x1b[1m" } else { "\x1b[22m" });
                }
            }
            '<' if let Some((tag, after)) =
                rest.split_once('>').filter(|(tag, _)| tag.starts_with(['t', '#', '@'])) =>
            {
                text.push_str(&link(tag, now, tr));
                rest = after;
            }
            '_' if rest.starts_with('_') => rest = &rest[1..],
            '`' | '*' => {}
            _ => text.push(first),
        }
    }
    text
}

fn link(tag: &str, now: Moment, tr: Localizer<'_>) -> String {
    let minutes = |seconds: i64| (seconds - now.unix_seconds() + 59).div_euclid(60);
    match tag.split(':').nth(1).and_then(|seconds| seconds.parse().ok()).map(minutes) {
        Some(minutes @ 1..) => say!(tr, "play-later", minutes),
        Some(minutes) => say!(tr, "play-earlier", minutes = -minutes),
        None if tag == format!("@{}", super::PLAYER) => say!(tr, "play-player"),
        None if tag.starts_with('@') => say!(tr, "play-rival"),
        None => say!(tr, "play-channel"),
    }
}
