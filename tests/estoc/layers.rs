//! A module uses only those below it, and only the libraries that its job needs.

use std::path::{Path, PathBuf};

/// From the top down. Modules on one line don't use each other.
const LAYERS: [&[&str]; 13] = [
    &["cli", "bench"],
    &["discord", "terminal"],
    &["app"],
    &["balance"],
    &["screen"],
    &["picture"],
    &["game"],
    &["store"],
    &["world"],
    &["character"],
    &["engine"],
    &["content"],
    &["units"],
];

/// What only some modules may name.
const RESERVED: [(&str, &[&str]); 6] = [
    ("serenity::", &["discord"]),
    ("poise::", &["discord"]),
    ("sqlx::", &["store"]),
    ("fluent_bundle::", &["screen"]),
    ("Timestamp::now", &["cli", "discord", "terminal"]),
    ("async ", &["cli", "bench", "discord", "terminal", "app", "balance", "game", "store"]),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn each_module_keeps_to_its_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let depth = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    for file in sources(&root) {
        let module = file
            .strip_prefix(&root)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main"].contains(&module) || file.ends_with("tests.rs") {
            continue;
        }
        let own = depth(module).unwrap_or_else(|| panic!("{module} has no layer"));
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect::<Vec<_>>()
            .join("\n");
        for path in code.split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(
                used == module || depth(used).is_some_and(|it| it > own),
                "{} uses `{used}`",
                file.display()
            );
        }
        for (name, users) in RESERVED {
            assert!(
                !code.contains(name) || users.contains(&module),
                "{} uses {name}",
                file.display()
            );
        }
    }
}
