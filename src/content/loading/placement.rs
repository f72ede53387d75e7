//! Where a file belongs. One that nothing reads is a mistake that would otherwise go unseen.

use super::Files;
use crate::content::definitions::FOLDERS;
use crate::content::fault::Checked;
use crate::units::Language;

/// Keys travel inside a button's 100-character id.
const LONGEST_KEY: usize = 40;

pub fn check(path: &str, built_in: &Files) -> Checked {
    let is_read = |path: &str| match path.rsplit_once('/') {
        None => built_in.get(path).is_ok(),
        Some((folder, name)) if name.ends_with(".yml") => FOLDERS.contains(&folder),
        Some((folder, _)) => {
            Language::ALL.iter().any(|it| folder.strip_prefix("locales/") == Some(it.code()))
        }
    };
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let mut endings = path.match_indices('/').map(|(slash, _)| &path[slash + 1..]);
    if is_read(path) {
        let key = name.strip_suffix(".yml").unwrap_or(name);
        let is_plain = key.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        if !FOLDERS.contains(&folder) || is_plain && key.len() <= LONGEST_KEY {
            return Ok(());
        }
        Err(format!("a file's name is its id: up to {LONGEST_KEY} of a-z, 0-9 and _"))
    } else if let Some(place) = endings.find(|ending| is_read(ending)) {
        Err(format!("nothing reads this file here: it belongs at DATA_DIR/{place}"))
    } else if name.ends_with(".ftl") {
        Err("texts go in locales/fr/ or locales/en/".to_owned())
    } else {
        let top = built_in.iter().map(|(path, _)| path).filter(|path| !path.contains('/'));
        let (files, folders) = (top.collect::<Vec<_>>().join(", "), FOLDERS.join(", "));
        Err(format!("nothing reads this file: data goes in {files} or in the folders {folders}"))
    }
}
