//! The names that a data file may use while it is being parsed.
//!
//! Serde has no way to hand context to a nested field, so the names sit in a thread-local for the
//! time of one parse. In return a misspelt name is refused where it stands, with its line.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::Files;
use crate::content::definitions::FOLDERS;

thread_local! {
    /// The keys of every item, sorted, for each folder.
    static ITEMS: RefCell<BTreeMap<&'static str, Vec<String>>> = RefCell::default();
    static FIGURES: RefCell<Vec<String>> = RefCell::default();
    static CONSTANTS: RefCell<Vec<Option<f64>>> = RefCell::default();
}

pub fn set_items(files: &Files) {
    let keys = |folder| files.in_folder(folder, ".yml").into_iter().map(|(key, _)| key.into());
    ITEMS.set(FOLDERS.iter().map(|folder| (*folder, keys(folder).collect())).collect());
}

pub fn set_figures(names: Vec<String>) {
    FIGURES.set(names);
    CONSTANTS.take();
}

/// The figures, in the same order, that are plain numbers. Rules then hold the number itself.
pub fn set_constants(constants: Vec<Option<f64>>) {
    CONSTANTS.set(constants);
}

pub fn constant(figure: usize) -> Option<f64> {
    CONSTANTS.with_borrow(|constants| *constants.get(figure)?)
}

pub fn item(folder: &str, noun: &str, key: &str) -> Result<usize, String> {
    ITEMS.with_borrow(|items| {
        let keys = items.get(folder).map_or(&[][..], Vec::as_slice);
        keys.iter().position(|known| known == key).ok_or_else(|| {
            let hint = suggestion(key, keys.iter().map(String::as_str));
            format!("no {noun} is named `{key}` in {folder}/{hint}")
        })
    })
}

pub fn figure(name: &str) -> Result<usize, String> {
    FIGURES.with_borrow(|names| {
        names.iter().position(|known| known == name).ok_or_else(|| {
            let hint = suggestion(name, names.iter().map(String::as_str));
            format!("`{name}` is not a figure of this file{hint}")
        })
    })
}

/// ` (did you mean …?)` when one of `known` is close to `typed`, else nothing.
pub fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    known
        .map(|name| (strsim::normalized_damerau_levenshtein(typed, name), name))
        .filter(|(likeness, _)| *likeness >= 0.6)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| format!(" (did you mean `{name}`?)"))
        .unwrap_or_default()
}
