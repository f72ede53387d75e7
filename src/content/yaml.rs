//! Strict YAML: what serde would let through in silence is a fault here.

use serde::de::DeserializeOwned;
use serde_yaml::Value;
use serde_yaml::with::singleton_map_recursive;

use super::files::File;
use super::{Fault, extent, names};

/// No figure of the game comes near this, and sums of such figures stay finite.
const LARGEST_NUMBER: f64 = 1e9;

/// Parses without types, which is the only way to have a repeated key refused.
pub fn outline(file: &File) -> Result<Value, Fault> {
    let fault = |cause: String| Fault::new(&file.location, cause);
    if !file.is_built_in {
        extent::check(&file.text).map_err(|e| fault(e.to_string()))?;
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
    check_values(&outline, "").map_err(|cause| Fault::new(&file.location, cause))?;
    names::set_figures(figure_names(&outline).collect());
    let figures = outline.get("figures").and_then(Value::as_mapping).into_iter().flatten();
    names::set_constants(figures.map(|(_, figure)| figure.as_f64()).collect());
    typed(file)
}

pub fn typed<T: DeserializeOwned>(file: &File) -> Result<T, Fault> {
    singleton_map_recursive::deserialize(serde_yaml::Deserializer::from_str(&file.text))
        .map_err(|error| Fault::new(&file.location, in_plain_words(&error.to_string())))
}

/// Serde names Rust's types, which mean nothing to an operator.
fn in_plain_words(message: &str) -> String {
    let words = [
        ("expected f64", "expected a number"),
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected u16", "expected a whole number from 0 to 65535"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("expected i64", "expected a whole number"),
        ("invalid type: unit value", "has no value"),
    ];
    words.iter().fold(message.to_owned(), |message, (rust, plain)| message.replace(rust, plain))
}

pub fn figure_names(outline: &Value) -> impl Iterator<Item = String> {
    let figures = outline.get("figures").and_then(Value::as_mapping);
    figures.into_iter().flatten().map(|(name, _)| name.as_str().unwrap_or_default().to_owned())
}

fn check_values(value: &Value, key: &str) -> Result<(), String> {
    match value {
        // Read as absent, an empty `chance:` would mean "always".
        Value::Null => Err(format!("{}: has no value", key.trim_start_matches('.'))),
        Value::Number(number) if !number.as_f64().is_some_and(|n| n.abs() <= LARGEST_NUMBER) => {
            Err(format!("{}: {number} is not a usable number", key.trim_start_matches('.')))
        }
        Value::Sequence(items) => (items.iter().enumerate())
            .try_for_each(|(index, item)| check_values(item, &format!("{key}[{index}]"))),
        Value::Mapping(entries) => entries.iter().try_for_each(|(name, item)| {
            check_values(item, &format!("{key}.{}", name.as_str().unwrap_or("?")))
        }),
        _ => Ok(()),
    }
}
