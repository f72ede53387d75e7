//! The commands about the game's data.

use std::path::Path;

use indexmap::IndexMap;
use serde_json::json;

use super::{Done, Settings, Stop, load_data, print};
use crate::content::{Files, suggestion};
use crate::units::Level;

pub fn check(settings: &Settings) -> Done {
    let (content, _) = load_data(settings)?;
    print(format_args!(
        "The settings and the data are sound: {} classes, {} attacks, {} statuses, {} bonuses, {} talents.",
        content.classes.len(),
        content.attacks.len(),
        content.statuses.len(),
        content.bonuses.len(),
        content.talents.len(),
    ))
}

pub fn bonus(settings: &Settings, key: &str, level: Level, json: bool) -> Done {
    let (content, key) = (load_data(settings)?.0, key.to_lowercase());
    let unknown = || {
        Stop::Message(format!(
            "no bonus is named `{key}`{}",
            suggestion(&key, content.bonuses.keys())
        ))
    };
    let figures = &content.bonuses[content.bonuses.find(&key).ok_or_else(unknown)?].figures;
    let shown = figures.iter().filter(|(id, _)| !figures.is_helper(*id));
    // Rounded only to hide the noise of floating point.
    let values: IndexMap<_, _> =
        shown.map(|(id, name)| (name, (figures.value(id, level) * 1e9).round() / 1e9)).collect();
    if json {
        return print(json!(values));
    }
    values.iter().try_for_each(|(name, value)| print(format_args!("{name:<26}{value}")))
}

/// Writes nothing if one of the files is already there, so that an operator's edits are never lost.
pub fn export(folder: &Path) -> Done {
    let files = Files::built_in();
    if let Some(taken) =
        files.iter().map(|(path, _)| folder.join(path)).find(|place| place.exists())
    {
        return Err(Stop::Message(format!(
            "{} already exists: export into a new folder",
            taken.display()
        )));
    }
    for (path, file) in files.iter() {
        super::write_file(&folder.join(path), &file.text)?;
    }
    print(format_args!(
        "Wrote {} files to {}. Keep those that you change, and set DATA_DIR to this folder.",
        files.iter().count(),
        folder.display(),
    ))
}
