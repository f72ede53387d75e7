//! Refusing a file that would exhaust a parser's memory, time or stack, before that parser sees it.

use regex_lite::Regex;
use serde::de::IgnoredAny;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{NonFiniteFloatPolicy, UserMessageFormatter};

use crate::content::fault::Checked;

const DEEPEST: usize = 32;
/// The largest built-in file has a few hundred.
const MOST_VALUES: usize = 10_000;
const MOST_TEXT_KIB: usize = 640;
const MOST_BRACKETS: usize = 256;

pub fn check_yaml(text: &str) -> Checked {
    // Unlike this parser, `serde_yaml` allows a comment that touches its value, and stray tabs and marks.
    let comment = Regex::new(r#"(?m)([\]}"'])(#[^\[{*\n]*)$"#).expect("the pattern is sound");
    let tidied = comment.replace_all(text, "$1 $2").replace(['\t', '\u{feff}'], " ");
    // The cause comes from the text as written, so that a tab that indents is still named.
    check_budget(&tidied).or_else(|cause| check_budget(text).and(Err(cause)))
}

fn check_budget(text: &str) -> Checked {
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: DEEPEST,
            flow_nesting_limit: usize::MAX,
            max_nodes: MOST_VALUES,
            max_total_scalar_bytes: MOST_TEXT_KIB * 1024,
            enforce_alias_anchor_ratio: false,
        },
        non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
        with_snippet: false,
    };
    let read = serde_saphyr::from_str_with_options::<IgnoredAny>(text, options);
    read.map(drop).map_err(|error| match error.budget_breach() {
        Some(BudgetBreach::Depth { .. }) => format!("nests more than {DEEPEST} deep"),
        Some(_) => format!(
            "holds more than {MOST_VALUES} values or {MOST_TEXT_KIB} KiB once its aliases and tags are unfolded"
        ),
        None => error.render_with_formatter(&UserMessageFormatter),
    })
}

/// Fluent's parser calls itself at each `{` and `(`. Closing ones may be mere text, so they don't count.
pub fn check_fluent(text: &str) -> Checked {
    let message_start = Regex::new(r"^[\w-]+ *=").expect("the pattern is sound");
    let mut opened = 0;
    for (number, line) in (1..).zip(text.lines()) {
        let earlier = if message_start.is_match(line) { 0 } else { opened };
        opened = earlier + line.matches(['{', '(']).count();
        if opened > MOST_BRACKETS {
            return Err(format!(
                "a message opens more than {MOST_BRACKETS} brackets at line {number}"
            ));
        }
    }
    Ok(())
}
