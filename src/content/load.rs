//! From files to `Content`, stopping at the first fault.

use serde::de::DeserializeOwned;

use super::fault::{Checked, require};
use super::files::File;
use super::{Attack, Catalog, Class, Combat, Content, Duels, Effect, Fault, Files, Item, Lasts};
use super::{Progression, RuleSet, Status, names, yaml};
use crate::units::Language;

const FOLDERS: [&str; 3] = [Class::FOLDER, Attack::FOLDER, Status::FOLDER];
const SINGLE_FILES: [&str; 3] = [Combat::FILE, Duels::FILE, Progression::FILE];
/// Keys travel inside a button's 100-character id.
const LONGEST_KEY: usize = 40;
/// One menu must be able to list them all.
const MOST_CLASSES: usize = 12;

impl Content {
    pub fn load(files: &Files) -> Result<Self, Fault> {
        files.iter().try_for_each(|(path, file)| check_place(path, file))?;
        let keys = |folder| files.in_folder(folder, ".yml").into_iter().map(|(key, _)| key.into());
        names::set_items(FOLDERS.into_iter().map(|f| (f, keys(f).collect())).collect());
        let content = Self {
            combat: parse(files.get(Combat::FILE)?, Combat::check)?,
            duels: parse(files.get(Duels::FILE)?, Duels::check)?,
            progression: parse(files.get(Progression::FILE)?, Progression::check)?,
            classes: catalog(files, Class::check)?,
            attacks: catalog(files, Attack::check)?,
            statuses: catalog(files, Status::check)?,
        };
        if content.classes.len() > MOST_CLASSES {
            return Err(Fault::new(
                Class::FOLDER,
                format!("holds more than {MOST_CLASSES} classes"),
            ));
        }
        check_each(files, &content.attacks, |attack| content.check_durations(&attack.rules))?;
        check_each(files, &content.statuses, |status| content.check_durations(&status.rules))?;
        Ok(content)
    }

    fn check_durations(&self, rules: &RuleSet) -> Checked {
        rules.effects().try_for_each(|effect| {
            let Effect::Apply(application) = effect else { return Ok(()) };
            let key = format!("apply {}", self.statuses.key(application.status));
            let timed = application.seconds.is_some();
            match self.statuses[application.status].lasts {
                Lasts::Slot => require(!timed, &key, "a class status takes no `seconds`"),
                _ => require(timed, &key, "needs `seconds`"),
            }
        })
    }
}

fn parse<T: DeserializeOwned>(file: &File, check: fn(&T) -> Checked) -> Result<T, Fault> {
    let item = yaml::parse(file)?;
    check(&item).map_err(|cause| Fault::new(&file.location, cause))?;
    Ok(item)
}

fn catalog<T: Item + DeserializeOwned>(
    files: &Files,
    check: fn(&T) -> Checked,
) -> Result<Catalog<T>, Fault> {
    let entries = files.in_folder(T::FOLDER, ".yml").into_iter();
    let entries = entries.map(|(key, file)| Ok((key.to_owned(), parse(file, check)?)));
    entries.collect::<Result<_, _>>().map(Catalog::new)
}

fn check_each<T: Item>(
    files: &Files,
    catalog: &Catalog<T>,
    check: impl Fn(&T) -> Checked,
) -> Result<(), Fault> {
    catalog.iter().try_for_each(|(id, item)| {
        let file = files.get(&catalog.path(id))?;
        check(item).map_err(|cause| Fault::new(&file.location, cause))
    })
}

/// A file that nothing reads is a mistake that would otherwise go unseen.
fn check_place(path: &str, file: &File) -> Result<(), Fault> {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let is_locale = Language::ALL.iter().any(|l| folder.strip_prefix("locales/") == Some(l.code()));
    let cause = match name.strip_suffix(".yml") {
        None if is_locale => return Ok(()),
        None => "texts go in locales/fr/ or locales/en/".to_owned(),
        Some(_) if SINGLE_FILES.contains(&path) => return Ok(()),
        Some(key) if FOLDERS.contains(&folder) => {
            let plain =
                key.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit() || b == b'_');
            if plain && key.len() <= LONGEST_KEY {
                return Ok(());
            }
            format!("a file's name is its id: up to {LONGEST_KEY} of a-z, 0-9 and _")
        }
        Some(_) => format!(
            "nothing reads this file: data goes in {} or in the folders {}",
            SINGLE_FILES.join(", "),
            FOLDERS.join(", ")
        ),
    };
    Err(Fault::new(&file.location, cause))
}
