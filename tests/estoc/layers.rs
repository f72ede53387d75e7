//! A folder uses only those below it and the libraries that its job needs, and no feature uses another.
//! Tests are exempt, since they set up the whole game.

use std::path::{Path, PathBuf};

/// From the top down. Folders on one line don't use each other.
const LAYERS: [&[&str]; 13] = [
    &["cli", "bench", "fuzz"],
    &["transport", "balance"],
    &["app"],
    &["features"],
    &["matches"],
    &["game"],
    &["ui"],
    &["world"],
    &["player"],
    &["db"],
    &["engine"],
    &["content"],
    &["units"],
];

/// What only some paths may name.
const RESERVED: [(&str, &[&str]); 6] = [
    ("serenity::", &["transport/discord/"]),
    ("poise::", &["transport/discord/"]),
    ("sqlx::", &["db/", "player/", "store"]),
    ("sql!", &["db/", "store"]),
    ("fluent_bundle::", &["ui/"]),
    ("Timestamp::now", &["cli/", "transport/"]),
];
const WITHOUT_ASYNC: [&str; 4] = ["world", "engine", "content", "units"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each file's path under `src/`, and its code without comments or tests.
fn product() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let text = std::fs::read_to_string(&file).unwrap();
        let code: Vec<_> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (path, code.join("\n"))
    };
    let files = sources(&root).into_iter().map(read);
    files
        .filter(|(path, _)| !path.contains("tests") && !["lib.rs", "main.rs"].contains(&&**path))
        .collect()
}

/// The first name after each `prefix`.
fn after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let first =
        |path: &'a str| path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    code.split(prefix).skip(1).map(first)
}

#[test]
fn each_folder_keeps_to_its_layer() {
    let depth = |folder: &str| LAYERS.iter().position(|layer| layer.contains(&folder));
    for (path, code) in product() {
        let folder = path.split(['/', '.']).next().unwrap();
        let own = depth(folder).unwrap_or_else(|| panic!("{folder} has no layer"));
        for used in after(&code, "crate::") {
            assert!(
                used == folder || depth(used).is_some_and(|it| it > own),
                "{path} uses `{used}`"
            );
        }
        for (name, users) in RESERVED {
            assert!(
                !code.contains(name) || users.iter().any(|it| path.contains(it)),
                "{path} uses {name}"
            );
        }
        assert!(!WITHOUT_ASYNC.contains(&folder) || !code.contains("async "), "{path} is async");
    }
}

#[test]
fn no_feature_uses_another() {
    let mut checked = 0;
    for (path, code) in product() {
        let Some((_, file)) = path.strip_prefix("features/").and_then(|it| it.split_once('/'))
        else {
            continue;
        };
        // The ways out of a feature's folder: by name, or by climbing.
        let climbs = file.matches('/').count() + usize::from(!file.ends_with("mod.rs"));
        assert!(!code.contains("features::"), "{path} names a feature");
        assert!(!code.contains(&"super::".repeat(climbs + 1)), "{path} climbs out of its feature");
        checked += 1;
    }
    assert!(checked > 20, "{checked}");
}
