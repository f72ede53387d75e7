//! The data that tests play with, and tests of how faulty data is refused.

mod bonuses;
mod values;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

use super::{Content, Files, RuleSet, SourceId};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

pub fn shipped() -> &'static Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> =
        LazyLock::new(|| Content::load(&Files::built_in()).unwrap().into());
    &CONTENT
}

/// The original game at level 80.
pub fn reference_files() -> Files {
    Files::built_in().with_directory(&Path::new(FIXTURES).join("reference")).unwrap()
}

/// A file of results from the original game.
pub fn original(name: &str) -> serde_json::Value {
    serde_json::from_slice(&std::fs::read(Path::new(FIXTURES).join("original").join(name)).unwrap())
        .unwrap()
}

pub fn examples(table: &str) -> Vec<serde_json::Value> {
    original("duel-examples.json")[table].as_array().unwrap().clone()
}

/// For property tests: the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

impl Content {
    pub fn rules_mut(&mut self, source: SourceId) -> &mut RuleSet {
        match source {
            SourceId::Bonus(id) => &mut self.bonuses[id].rules,
            SourceId::Talent(id) => &mut self.talents[id].rules,
            _ => panic!("only a bonus or a talent"),
        }
    }
}

impl Files {
    pub fn with(mut self, path: &str, text: &str) -> Self {
        self.put(path, path, text).unwrap();
        self
    }

    pub fn edited(self, path: &str, from: &str, to: &str) -> Self {
        let text = self.get(path).unwrap().text.clone();
        assert!(text.contains(from), "{path} has no `{from}`");
        self.with(path, &text.replacen(from, to, 1))
    }
}

#[test]
fn the_seven_classes_share_26_attacks() {
    let content = shipped();
    let keys = content
        .classes
        .iter()
        .flat_map(|(_, class)| &class.attacks)
        .map(|id| content.attacks.key(*id));
    assert_eq!(keys.collect::<std::collections::BTreeSet<_>>().len(), 26);
    assert_eq!(
        content.classes.iter().map(|(_, class)| class.attacks.len()).collect::<Vec<_>>(),
        [5; 7]
    );
}

#[test]
fn a_fault_names_its_file_its_place_and_its_cause() {
    let cases = [
        ("attacks/simple.yml", "breath: 2", "breth: 2", "unknown field `breth`", "line 2"),
        ("attacks/simple.yml", "breath: 2", "breath: deux", "expected a whole number", "line 2"),
        ("attacks/simple.yml", "breath: 2", "breath: 2\nbreath: 3", "duplicate", "breath"),
        ("attacks/simple.yml", "crit: 0.05", "crit: 5", "0.25 means 25 %", "crit"),
        ("attacks/simple.yml", "crit: 0.05", "crit: .nan", "not a usable number", "crit"),
        ("attacks/simple.yml", "weight: 0.8", "weight: 0.7", "add up to", "strike.compare"),
        ("attacks/simple.yml", "min: ", "min: 2500 #", "min ≤ avg", "strike"),
        ("attacks/simple.yml", "⚔️", "épée", "one emoji", "icon"),
        ("attacks/feu.yml", "status: brule", "status: brul", "did you mean `brule`", "line"),
        ("attacks/feu.yml", "chance: chance", "chance: chanse", "did you mean `chance`", "line"),
        (
            "attacks/feu.yml",
            "status: brule",
            "status: brule, seconds: 3",
            "takes no `seconds`",
            "apply brule",
        ),
        (
            "attacks/intense.yml",
            "on: strike",
            "on: after",
            "does nothing on this trigger",
            "rules[1].do[0]",
        ),
        ("attacks/riposte.yml", "[guard]", "[guard, copyable]", "can't be copyable", "tags"),
        ("statuses/ralenti.yml", "times: speed_left", "times: speed", "can't read", "rules[1]"),
        ("classes/mage.yml", "feu,", "foudre,", "no attack is named `foudre`", "line"),
        ("classes/mage.yml", "feu,", "sombre,", "twice", "attacks"),
        (
            "duels.yml",
            "warning_seconds: 15",
            "warning_seconds: 45",
            "between 1 and 44",
            "warning_seconds",
        ),
        ("combat.yml", "turn_limit: 24", "turn_limit: [", "", "line"),
    ];
    for (path, from, to, cause, place) in cases {
        let fault = Content::load(&Files::built_in().edited(path, from, to)).unwrap_err();
        assert_eq!(fault.file, path);
        assert!(fault.cause.contains(cause) && fault.cause.contains(place), "`{to}` gave: {fault}");
    }
}
