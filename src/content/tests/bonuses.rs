//! Bonus figures, and what an operator's file may change.

use std::collections::BTreeMap;
use std::path::Path;

use super::{FIXTURES, shipped};
use crate::content::{Content, Files};
use crate::units::Level;

fn figures(content: &Content, key: &str, level: u16) -> BTreeMap<String, f64> {
    let figures = &content.bonuses[content.bonuses.find(key).unwrap()].figures;
    let shown = figures.iter().filter(|(id, _)| !figures.is_helper(*id));
    shown
        .map(|(id, name)| (name.to_owned(), (figures.value(id, Level(level)) * 1e6).round() / 1e6))
        .collect()
}

fn tuned(key: &str, text: &str) -> Content {
    Content::load(&Files::built_in().with(&format!("skillbonuses/{key}.yml"), text)).unwrap()
}

#[test]
fn every_figure_has_its_published_value() {
    let table = std::fs::read_to_string(Path::new(FIXTURES).join("bonus-values.tsv")).unwrap();
    let mut published: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
    for line in table.lines().skip(1) {
        let [key, name, level, value] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        published
            .entry((key, level.parse().unwrap()))
            .or_default()
            .insert(name.to_owned(), value.parse().unwrap());
    }
    assert_eq!(published.len(), 84 * 3);
    for ((key, level), values) in published {
        assert_eq!(figures(shipped(), key, level), values, "{key} at level {level}");
    }
}

#[test]
fn formulas_hold_between_and_beyond_the_published_levels() {
    for (key, name, level, value) in [
        ("swords_duelist", "damage_bonus", 250, 1.95),
        ("swords_lacerate", "proc_chance", 600, 1.0),
        ("swords_riposte", "damage_bonus", 150, 2.0),
        ("swords_riposte", "cooldown_whole_seconds", 31, 8.0),
        ("swords_riposte", "cooldown_whole_seconds", 30, 9.0),
        ("bows_dead_eye", "cooldown_whole_seconds", 180, 23.0),
        ("bows_frostbite", "slowness_level", 29, 2.0),
        ("bows_frostbite", "slowness_level", 30, 3.0),
        ("bows_wind_runner", "speed_level", 60, 3.0),
        ("bows_multishot", "projectile_count", 200, 4.0),
        ("hoes_reapers_harvest", "damage_bonus", 900, 10.0),
        ("maces_hammer_of_wrath", "damage_bonus", 200, 9.0),
        ("armor_iron_stance", "reduction", 84, 0.8),
        ("armor_fortify", "per_stack", 150, 0.16),
    ] {
        assert_eq!(figures(shipped(), key, level)[name], value, "{name} of {key} at level {level}");
    }
}

#[test]
fn a_file_from_elitemobs_loads_and_changes_only_what_configuration_may() {
    let content = Content::load(
        &Files::built_in().with_directory(&Path::new(FIXTURES).join("elitemobs")).unwrap(),
    )
    .unwrap();
    let impale = &content.bonuses[content.bonuses.find("tridents_impale").unwrap()];
    assert_eq!(
        (impale.name.as_deref(), impale.description.as_deref()),
        (Some("Harpon d'acier & co"), Some("Embroche tout."))
    );
    assert_eq!(
        (content.skills.key(impale.skill), content.training.unlock_level(impale)),
        ("tridents", Level(25))
    );
    assert_eq!(
        figures(&content, "tridents_impale", 50).into_values().collect::<Vec<_>>(),
        [2.29, 0.6]
    );
}

#[test]
fn each_tuning_key_reaches_only_the_bonuses_that_read_it() {
    let changed_by = |text: &str| {
        let files = shipped().bonuses.keys().fold(Files::built_in(), |files, key| {
            files.with(&format!("skillbonuses/{key}.yml"), text)
        });
        let content = Content::load(&files).unwrap();
        shipped()
            .bonuses
            .keys()
            .filter(|key| figures(&content, key, 50) != figures(shipped(), key, 50))
            .collect::<Vec<_>>()
    };
    let declaring = |setting: &str| {
        let files = Files::built_in();
        let declares = |key: &&str| {
            files.get(&format!("skillbonuses/{key}.yml")).unwrap().text.contains(setting)
        };
        shipped().bonuses.keys().filter(declares).collect::<Vec<_>>()
    };
    assert_eq!(changed_by("procChance: 0.77"), declaring("bonusType: PROC"));
    assert_eq!(changed_by("cooldownSeconds: 77"), declaring("bonusType: COOLDOWN"));
    assert_eq!(changed_by("maxStacks: 7"), ["armor_fortify", "tridents_returning_haste"]);
    assert_eq!(changed_by("stackBonus: 0.001"), ["spears_legions_discipline"]);
    assert_eq!(changed_by("{ baseValue: 0.01, scalingPerLevel: 0 }"), declaring("scalingPerLevel"));
    assert_eq!(changed_by("{ cooldownSeconds: 0, maxStacks: 0 }"), [""; 0]);
}

#[test]
fn an_approved_curve_can_only_be_weakened() {
    for (key, name, approved) in [
        ("hoes_harvester", "damage_bonus", 0.15),
        ("spears_legions_discipline", "per_stack", 0.0325),
        ("tridents_depth_charge", "damage_bonus", 0.425),
    ] {
        let with = |base| {
            figures(
                &tuned(
                    key,
                    &format!("{{ baseValue: {base}, stackBonus: {base}, scalingPerLevel: 0 }}"),
                ),
                key,
                50,
            )[name]
        };
        assert_eq!([with(5.0), with(0.01)], [approved, 0.01], "{key}");
    }
}
