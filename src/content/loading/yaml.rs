//! Strict YAML: what serde would let through in silence is a fault here.

use std::ops::Range;

use regex_lite::Regex;
use serde::de::DeserializeOwned;
use serde_saphyr::granit_parser::{Scanner, StrInput, Token, TokenType};
use serde_yaml::Value;
use serde_yaml::with::singleton_map_recursive;

use super::files::File;
use super::lenient::Lenient;
use super::{limits, names, scalar};
use crate::content::Fault;

/// Between braces YAML cuts `each: 0,8` in two, before any type can see it. Quotes keep it whole.
pub fn quote_decimal_commas(text: &str) -> String {
    let decimal = Regex::new(r"^[-+]?\d+,\d+( *%)?").expect("the pattern is sound");
    let (mut quoted, mut copied, mut follows_key) = (String::new(), 0, false);
    let tokens = Scanner::new(StrInput::new(text)).map_while(Result::ok);
    for (span, token) in tokens.map(Token::into_parts) {
        if follows_key
            && let Some(Range { start, end }) = span.byte_range()
            && text[end..].starts_with(',')
            && let Some(number) = decimal.find(&text[start..])
        {
            quoted += &format!("{}'{}'", &text[copied..start], number.as_str());
            copied = start + number.len();
        }
        follows_key = matches!(token, TokenType::Value { .. });
    }
    quoted + &text[copied..]
}

/// Parses without types, which is the only way to have a repeated key refused.
pub fn outline(file: &File) -> Result<Value, Fault> {
    let fault = |cause: String| Fault::new(&file.location, cause);
    if !file.is_built_in {
        limits::check_yaml(&file.text).map_err(fault)?;
    }
    let outline: Value = serde_yaml::from_str(&file.text).map_err(|e| fault(e.to_string()))?;
    if outline.is_null() {
        return Err(fault("is empty: fill it in or delete it".to_owned()));
    }
    // EliteMobs leaves some of its own keys empty.
    let mut filled = outline.clone();
    filled.as_mapping_mut().into_iter().for_each(|keys| keys.retain(|_, value| !value.is_null()));
    check_values(&filled, "").map_err(fault)?;
    Ok(outline)
}

pub fn parse<T: DeserializeOwned>(file: &File) -> Result<T, Fault> {
    let outline = outline(file)?;
    file.blame(check_values(&outline, ""))?;
    names::set_figures(figures(&outline).map(|(name, _)| name).collect());
    let constant = |it: &Value| it.as_f64().or_else(|| scalar::number(it.as_str()?).ok());
    names::set_constants(figures(&outline).map(|(_, figure)| constant(figure)).collect());
    typed(file)
}

/// `file`, with the keys of `base` that it lacks.
pub fn completed(file: &File, base: &File) -> Result<File, Fault> {
    let (mut own, base) = (outline(file)?, outline(base)?);
    complete(&mut own, base);
    let text = file.blame(serde_yaml::to_string(&own).map_err(|error| error.to_string()))?;
    Ok(File { text, ..file.clone() })
}

fn complete(own: &mut Value, base: Value) {
    let (Value::Mapping(own), Value::Mapping(base)) = (own, base) else { return };
    // A figure is one value: the keys that it leaves out are meant.
    if base.contains_key("base") || base.contains_key("per_level") {
        return;
    }
    for (key, value) in base {
        complete(own.entry(key).or_insert(value.clone()), value);
    }
}

pub fn typed<T: DeserializeOwned>(file: &File) -> Result<T, Fault> {
    singleton_map_recursive::deserialize(Lenient(serde_yaml::Deserializer::from_str(&file.text)))
        .map_err(|error| Fault::new(&file.location, in_plain_words(&error.to_string())))
}

/// Serde names Rust's types, which mean nothing to an operator.
fn in_plain_words(message: &str) -> String {
    // `serde_untagged` passes an error on as text, to which each map around it adds its own place.
    let places = r"^(?:\S+: )*(\S+: .*? at line \d+ column \d+)(?: at line \d+ column \d+)+$";
    let message = Regex::new(places).expect("the pattern is sound").replace(message, "$1");
    let words = [
        ("expected f64", "expected a number"),
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected u16", "expected a whole number from 0 to 65535"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("expected i64", "expected a whole number"),
        ("invalid type: unit value", "has no value"),
        ("invalid value: ", ""),
    ];
    words.iter().fold(message.into_owned(), |text, (rust, plain)| text.replace(rust, plain))
}

pub fn figures(outline: &Value) -> impl Iterator<Item = (String, &Value)> {
    let figures = outline["figures"].as_mapping().into_iter().flatten();
    figures.map(|(name, figure)| (name.as_str().unwrap_or_default().to_owned(), figure))
}

fn check_values(value: &Value, key: &str) -> Result<(), String> {
    let fault = |cause: &str| format!("{}: {cause}", key.trim_start_matches('.'));
    match value {
        // Read as absent, an empty `chance:` would mean "always".
        Value::Null => Err(fault("has no value")),
        Value::Tagged(_) => Err(fault("a value that starts with `!` must be in quotes")),
        Value::Number(number) => {
            scalar::usable(number.as_f64().unwrap_or(f64::NAN)).map(drop).map_err(|e| fault(&e))
        }
        Value::Sequence(items) => (items.iter().enumerate())
            .try_for_each(|(index, item)| check_values(item, &format!("{key}[{index}]"))),
        Value::Mapping(entries) => entries.iter().try_for_each(|(name, item)| {
            check_values(item, &format!("{key}.{}", name.as_str().unwrap_or("?")))
        }),
        _ => Ok(()),
    }
}
