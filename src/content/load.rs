//! From files to `Content`, stopping at the first fault.

use serde::de::DeserializeOwned;

use super::fault::{Checked, require};
use super::files::File;
use super::{Arena, Bonus, Branch, Skill, Talent, Training, Tree};
use super::{Attack, Catalog, Class, Combat, Content, Duels, Effect, Fault, Files, Item, Lasts};
use super::{
    CustomItem, Discipline, Enchantment, Field, Hunts, Loot, Monster, Passive, Power, Zone,
};
use super::{Progression, RuleSet, Seasons, Status, names, yaml};
use crate::units::Language;

const FOLDERS: [&str; 15] = [
    Discipline::FOLDER,
    Passive::FOLDER,
    Class::FOLDER,
    Attack::FOLDER,
    Status::FOLDER,
    Skill::FOLDER,
    Bonus::FOLDER,
    Arena::FOLDER,
    Talent::FOLDER,
    Branch::FOLDER,
    Zone::FOLDER,
    Monster::FOLDER,
    Power::FOLDER,
    Enchantment::FOLDER,
    CustomItem::FOLDER,
];
const SINGLE_FILES: [&str; 9] = [
    Combat::FILE,
    Duels::FILE,
    Seasons::FILE,
    Progression::FILE,
    Training::FILE,
    Tree::FILE,
    Hunts::FILE,
    Field::FILE,
    Loot::FILE,
];
/// Keys travel inside a button's 100-character id.
const LONGEST_KEY: usize = 40;
/// One menu must be able to list them all.
const MOST_CLASSES: usize = 12;
/// Their tabs and the summary's share one row of buttons.
const MOST_BRANCHES: usize = 4;
/// Their tabs share one row of buttons.
const MOST_DISCIPLINES: usize = 5;
/// One screen must be able to describe them all.
const MOST_BONUSES: usize = 16;

impl Content {
    pub fn load(files: &Files) -> Result<Self, Fault> {
        files.iter().try_for_each(|(path, file)| check_place(path, file))?;
        let keys = |folder| files.in_folder(folder, ".yml").into_iter().map(|(key, _)| key.into());
        names::set_items(FOLDERS.into_iter().map(|f| (f, keys(f).collect())).collect());
        let content = Self {
            combat: parse(files.get(Combat::FILE)?, Combat::check)?,
            duels: parse(files.get(Duels::FILE)?, Duels::check)?,
            seasons: parse(files.get(Seasons::FILE)?, Seasons::check)?,
            progression: parse(files.get(Progression::FILE)?, Progression::check)?,
            training: parse(files.get(Training::FILE)?, Training::check)?,
            arenas: catalog(files, Arena::check)?,
            skills: catalog(files, Skill::check)?,
            bonuses: bonuses(files)?,
            tree: parse(files.get(Tree::FILE)?, Tree::check)?,
            branches: catalog(files, Branch::check)?,
            talents: catalog(files, Talent::check)?,
            hunts: parse(files.get(Hunts::FILE)?, Hunts::check)?,
            field: parse(files.get(Field::FILE)?, Field::check)?,
            disciplines: catalog(files, Discipline::check)?,
            passives: catalog(files, Passive::check)?,
            zones: catalog(files, Zone::check)?,
            monsters: catalog(files, Monster::check)?,
            powers: catalog(files, Power::check)?,
            loot: parse(files.get(Loot::FILE)?, Loot::check)?,
            enchantments: catalog(files, Enchantment::check)?,
            items: catalog(files, CustomItem::check)?,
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
        check_each(files, &content.bonuses, |bonus| content.check_durations(&bonus.rules))?;
        check_each(files, &content.talents, |talent| content.check_durations(&talent.rules))?;
        check_each(files, &content.talents, |talent| talent.check_links(&content))?;
        if content.branches.len() > MOST_BRANCHES {
            return Err(Fault::new(
                Branch::FOLDER,
                format!("holds more than {MOST_BRANCHES} branches"),
            ));
        }
        check_each(files, &content.powers, |power| content.check_durations(&power.rules))?;
        check_each(files, &content.enchantments, |it| content.check_durations(&it.rules))?;
        check_each(files, &content.items, |item| {
            content.check_durations(&item.rules).and(item.check_slot(&content))
        })?;
        check_each(files, &content.passives, |it| content.check_durations(&it.rules))?;
        check_each(files, &content.disciplines, |it| it.check_links(&content))?;
        if content.disciplines.len() > MOST_DISCIPLINES {
            let cause = format!("holds more than {MOST_DISCIPLINES} disciplines");
            return Err(Fault::new(Discipline::FOLDER, cause));
        }
        let field = &files.get(Field::FILE)?.location;
        content.field.check_links(&content).map_err(|cause| Fault::new(field, cause))?;
        check_each(files, &content.skills, |skill| content.check_skill(skill))?;
        if content.skills[content.training.first_weapon].weapon.is_none() {
            return Err(Fault::new(
                &files.get(Training::FILE)?.location,
                "first_weapon: is not a weapon",
            ));
        }
        if content.arenas.iter().all(|(_, arena)| arena.odds == 0) {
            return Err(Fault::new(Arena::FOLDER, "at least one arena needs odds above 0"));
        }
        Ok(content)
    }

    fn check_skill(&self, skill: &Skill) -> Checked {
        let own = || {
            self.bonuses.iter().filter(|(_, bonus)| std::ptr::eq(&self.skills[bonus.skill], skill))
        };
        let enabled = own().filter(|(_, bonus)| bonus.is_enabled).count();
        require(
            enabled <= MOST_BONUSES,
            "bonuses",
            &format!("a skill may have {MOST_BONUSES} at most"),
        )?;
        let all_own = skill.recommended.iter().all(|listed| own().any(|(id, _)| id == *listed));
        require(all_own, "recommended", "names a bonus of another skill")
    }

    fn check_durations(&self, rules: &RuleSet) -> Checked {
        rules.effects().try_for_each(|effect| {
            let Effect::Apply(application) = effect else { return Ok(()) };
            let key = format!("apply {}", self.statuses.key(application.status));
            let timed = application.seconds.is_some();
            match self.statuses[application.status].lasts {
                Lasts::Slot => require(!timed, &key, "a class status takes no `seconds`"),
                Lasts::Toggled => require(!timed, &key, "a toggled status takes no `seconds`"),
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

/// An operator's bonus file is laid over the built-in one key by key.
fn bonuses(files: &Files) -> Result<Catalog<Bonus>, Fault> {
    let built_in = Files::built_in();
    let entries = files.in_folder(Bonus::FOLDER, ".yml").into_iter().map(|(key, file)| {
        let base = built_in
            .get(&format!("{}/{key}.yml", Bonus::FOLDER))
            .ok()
            .filter(|_| !file.is_built_in);
        Ok((key.to_owned(), Bonus::load(base, file)?))
    });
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
