//! From the built-in files and an operator's to `Content`, stopping at the first fault.
//! It knows how files are found, decoded and parsed, and must not know what a figure is used for.

mod bonus_file;
mod cross_checks;
mod encoding;
mod files;
mod lenient;
mod limits;
pub(super) mod names;
mod placement;
pub(super) mod scalar;
mod yaml;

use serde::de::DeserializeOwned;

pub use encoding::decode;
use files::File;
pub use files::Files;
pub use names::suggestion;

use super::definitions::*;
use super::fault::Checked;
use super::tuning::*;
use super::{Catalog, Content, Fault, Item};

impl Content {
    pub fn load(files: &Files) -> Result<Self, Fault> {
        let built_in = Files::built_in();
        files.iter().try_for_each(|(path, file)| file.blame(placement::check(path, &built_in)))?;
        let (files, skipped) = without_foreign_bonuses(files, &built_in)?;
        let files = &files;
        names::set_items(files);
        let content = Self {
            combat: tuning(files, &built_in, "combat.yml", Combat::check)?,
            duels: tuning(files, &built_in, "duels.yml", Duels::check)?,
            seasons: tuning(files, &built_in, "seasons.yml", Seasons::check)?,
            progression: tuning(files, &built_in, "progression.yml", Progression::check)?,
            first_steps: tuning(files, &built_in, "first_steps.yml", |_| Ok(()))?,
            training: tuning(files, &built_in, "training.yml", Training::check)?,
            arenas: catalog(files, Arena::check)?,
            skills: catalog(files, Skill::check)?,
            bonuses: bonuses(files, &built_in)?,
            tree: tuning(files, &built_in, "tree.yml", Tree::check)?,
            branches: catalog(files, Branch::check)?,
            talents: catalog(files, Talent::check)?,
            hunts: tuning(files, &built_in, "hunts.yml", Hunts::check)?,
            field: tuning(files, &built_in, "field.yml", Field::check)?,
            disciplines: catalog(files, Discipline::check)?,
            passives: catalog(files, |_| Ok(()))?,
            zones: catalog(files, Zone::check)?,
            monsters: catalog(files, Monster::check)?,
            powers: catalog(files, |_| Ok(()))?,
            tactics: catalog(files, |_| Ok(()))?,
            expeditions: tuning(files, &built_in, "expedition.yml", Expeditions::check)?,
            boons: catalog(files, |_| Ok(()))?,
            quest_rules: tuning(files, &built_in, "quests.yml", QuestRules::check)?,
            quests: catalog(files, |_| Ok(()))?,
            achievements: catalog(files, |_| Ok(()))?,
            raid: tuning(files, &built_in, "raid.yml", RaidRules::check)?,
            tournaments: tuning(files, &built_in, "tournaments.yml", Tournaments::check)?,
            loot: tuning(files, &built_in, "loot.yml", Loot::check)?,
            economy: tuning(files, &built_in, "economy.yml", Economy::check)?,
            enchantments: catalog(files, Enchantment::check)?,
            items: catalog(files, CustomItem::check)?,
            classes: catalog(files, Class::check)?,
            attacks: catalog(files, |_| Ok(()))?,
            statuses: catalog(files, |_| Ok(()))?,
            skipped,
        };
        content.cross_check(files).map(|()| content)
    }
}

/// A file on its own, read as an operator's is.
#[cfg(any(test, fuzzing))]
pub fn parse_text<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let mut files = Files::default();
    files.put("alone.yml", "alone.yml", text)?;
    yaml::parse(files.get("alone.yml")?)
}

fn parse<T: DeserializeOwned>(file: &File, check: fn(&T) -> Checked) -> Result<T, Fault> {
    let item = yaml::parse(file)?;
    file.blame(check(&item)).map(|()| item)
}

/// An operator's copy may be older than some of its keys.
fn tuning<T: DeserializeOwned>(
    files: &Files,
    built_in: &Files,
    path: &str,
    check: fn(&T) -> Checked,
) -> Result<T, Fault> {
    let file = files.get(path)?;
    match parse(file, check) {
        Err(fault) if fault.cause.contains("missing field") => {
            parse(&yaml::completed(file, built_in.get(path)?)?, check)
        }
        parsed => parsed,
    }
}

fn catalog<T: Item + DeserializeOwned>(
    files: &Files,
    check: fn(&T) -> Checked,
) -> Result<Catalog<T>, Fault> {
    let entries = files.in_folder(T::FOLDER, ".yml").into_iter();
    let entries = entries.map(|(key, file)| Ok((key.to_owned(), parse(file, check)?)));
    entries.collect::<Result<_, _>>().map(Catalog::new)
}

fn bonuses(files: &Files, built_in: &Files) -> Result<Catalog<Bonus>, Fault> {
    let entries = files.in_folder(Bonus::FOLDER, ".yml").into_iter().map(|(key, file)| {
        let base = built_in.item::<Bonus>(key);
        Ok((key.to_owned(), bonus_file::load(base.filter(|_| !file.is_built_in), file)?))
    });
    entries.collect::<Result<_, _>>().map(Catalog::new)
}

/// Leaves out the bonus files of other versions of EliteMobs, and says why.
fn without_foreign_bonuses(files: &Files, built_in: &Files) -> Result<(Files, Vec<Fault>), Fault> {
    let (mut kept, mut skipped) = (files.clone(), Vec::new());
    let own = files.iter().filter(|(_, file)| !file.is_built_in);
    for (path, file) in own.filter(|(path, _)| path.starts_with(Bonus::FOLDER)) {
        let base = built_in.get(path).ok();
        if let Some(reason) = bonus_file::skip_reason(files, base, file)? {
            kept.set(path, base);
            skipped.push(reason);
        }
    }
    Ok((kept, skipped))
}
