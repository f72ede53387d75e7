//! Numbers as each language writes them, and the functions that texts format them with.

use fluent_bundle::FluentValue;

use super::locales::Bundle;
use crate::ui::markdown::fold;
use crate::units::{Language, Rounds};

const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

pub fn number(language: Language, value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs() + 1e-9);
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let (group, point) = if language == Language::French { ('\u{202f}', ',') } else { (',', '.') };
    let mut text = String::from(if value < 0.0 && (whole != "0" || !fraction.is_empty()) {
        "−"
    } else {
        ""
    });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index) % 3 == 0 {
            text.push(group);
        }
        text.push(digit);
    }
    if !fraction.is_empty() {
        text.push(point);
        text.push_str(fraction);
    }
    text
}

/// Whole, unless that would be far from the truth.
pub(super) fn percent(language: Language, share: f64) -> String {
    let space = if language == Language::French { "\u{a0}" } else { "" };
    let decimals = match share.abs() {
        ..0.001 => 2,
        ..0.03 => 1,
        _ => 0,
    };
    format!("{}{space}%", number(language, share * 100.0, decimals))
}

pub(super) fn signed_percent(language: Language, share: f64) -> String {
    format!("{}{}", if share >= 0.0 { "+" } else { "" }, percent(language, share))
}

pub(super) fn add_formats(bundle: &mut Bundle, language: Language) {
    fn plain(language: Language, value: &FluentValue<'_>) -> Option<String> {
        match value {
            FluentValue::Number(n) => Some(number(language, n.value, 2)),
            _ => None,
        }
    }
    bundle.set_formatter(Some(match language {
        Language::French => |value, _| plain(Language::French, value),
        Language::English => |value, _| plain(Language::English, value),
    }));
    add(bundle, "NUMBER", move |value| number(language, value, 2));
    add(bundle, "PERCENT", move |share| percent(language, share));
    add(bundle, "SIGNED", move |share| signed_percent(language, share));
    add(bundle, "CHANGE", move |factor| signed_percent(language, factor - 1.0));
    add_grammar(bundle, language);

    let [one, many] = ["unit-round", "unit-rounds"].map(|id| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        pattern
            .map(|it| bundle.format_pattern(it, None, &mut Vec::new()).into_owned())
            .unwrap_or_default()
    });
    add(bundle, "ROUNDS", move |seconds| match Rounds::from_seconds(seconds).0 {
        1 => format!("1\u{a0}{one}"),
        rounds => format!("{rounds}\u{a0}{many}"),
    });
}

/// `DE($name)` is French's "de" or "d'" before a name. `COUNT($n, "point", "points")` agrees in number.
fn add_grammar(bundle: &mut Bundle, language: Language) {
    let _ = bundle.add_function("DE", |arguments, _| match arguments {
        [FluentValue::String(name)] => {
            let first = name.chars().find(|it| it.is_alphanumeric()).filter(|it| *it <= 'œ');
            let elides = first.is_some_and(|it| fold(&it.to_string()).starts_with(VOWELS));
            format!("{}{name}", if elides { "d'" } else { "de " }).into()
        }
        _ => FluentValue::Error,
    });
    let _ = bundle.add_function("COUNT", move |arguments, _| match arguments {
        [FluentValue::Number(count), FluentValue::String(one), FluentValue::String(many)] => {
            let size = count.value.abs();
            let is_one = if language == Language::French { size < 2.0 } else { size == 1.0 };
            let (count, word) = (number(language, count.value, 2), if is_one { one } else { many });
            format!("{count}\u{a0}{word}").into()
        }
        _ => FluentValue::Error,
    });
}

/// An operator's text may give the figure between players as a second argument. It is left out, since
/// the first is already the one that the screen is about.
fn add(bundle: &mut Bundle, name: &str, format: impl Fn(f64) -> String + Send + Sync + 'static) {
    // Adding fails only on a name used twice, and these are distinct.
    let _ = bundle.add_function(name, move |arguments, _| match arguments {
        [FluentValue::Number(it)] | [FluentValue::Number(it), FluentValue::Number(_)] => {
            format(it.value).into()
        }
        _ => FluentValue::Error,
    });
}
