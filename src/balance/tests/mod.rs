mod progress;

use std::sync::atomic::{AtomicU64, Ordering};

use super::survey::{Scenario, Surveyor};
use super::targets::{Estimate, TargetStatus};
use super::*;
use crate::content::tests::{original, reference_files, shipped};
use crate::content::{Content, Files};
use crate::engine::computer::Policy;
use crate::player::Build;
use crate::units::Level;

fn bare(
    content: &Content,
    pair: [&str; 2],
    level: u16,
    policy: Policy,
    duels: u64,
    seed: u64,
) -> Tally {
    let [a, b] = pair.map(|key| Build::bare(content.classes.find(key).unwrap(), Level(level)));
    simulate(content, [&a, &b], [policy; 2], duels, seed)
}

#[test]
fn the_reference_pack_plays_like_the_original_game() {
    const OURS: f64 = 5000.0;
    // Of 147 comparisons, one strays past 3.6 standard errors by chance in about one run in twenty.
    const STANDARD_ERRORS: f64 = 3.6;
    let (content, table) =
        (Content::load(&reference_files()).unwrap(), original("duel-winrates.json"));
    let (rows, theirs) =
        (table["rows"].as_array().unwrap(), table["duels_per_pairing"].as_f64().unwrap());
    assert_eq!(rows.len(), 49);
    for (seed, row) in (0..).zip(rows) {
        let pair = ["class_a", "class_b"].map(|key| row[key].as_str().unwrap());
        let tally = bare(&content, pair, 80, Policy::Random, OURS as u64, seed);
        for (key, count) in [("a", tally.wins[0]), ("b", tally.wins[1]), ("draw", tally.draws)] {
            let (ours, original) = (count as f64, row[key].as_f64().unwrap());
            let pooled = (ours + original) / (OURS + theirs);
            let error = (pooled * (1.0 - pooled) * (1.0 / OURS + 1.0 / theirs)).sqrt();
            assert!(
                (ours / OURS - original / theirs).abs() <= STANDARD_ERRORS * error,
                "{key}: {count} for {row}"
            );
        }
        let mean = tally.mean_turns();
        assert!(
            (mean - row["mean_turns"].as_f64().unwrap()).abs() < 0.25,
            "{mean} turns for {row}"
        );
    }
}

#[test]
fn shipped_duels_last_a_median_of_12_to_20_turns() {
    let keys: Vec<_> = shipped().classes.keys().collect();
    for level in [8, 25, 50, 100] {
        let pairs = keys.iter().flat_map(|a| keys.iter().map(move |b| [*a, *b]));
        let all = pairs.map(|pair| bare(shipped(), pair, level, Policy::Random, 60, level.into()));
        let median = all.fold(Tally::default(), Tally::merge).median_turns();
        assert!((12..=20).contains(&median), "{median} turns at level {level}");
    }
}

#[test]
fn a_tally_does_not_depend_on_the_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| bare(shipped(), ["mage", "tank"], 30, Policy::Random, 300, 7))
    };
    assert_eq!(on(1), on(3));
    assert_eq!(on(1).duels(), 300);
}

#[test]
fn the_balance_survey_does_not_depend_on_the_number_of_threads_and_counts_its_work() {
    let (setting, played) = (Scenario { level: Level(25), is_bare: false }, AtomicU64::new(0));
    let progress = |duels| {
        played.fetch_add(duels, Ordering::Relaxed);
    };
    let surveyor = Surveyor { content: shipped(), duels: 1, seed: 3, progress: &progress };
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| surveyor.survey(setting))
    };
    assert_eq!(on(1), on(3));
    assert_eq!(played.load(Ordering::Relaxed), 2 * surveyor.work(setting));
}

/// Too few duels to prove a target, enough to catch a figure that is far off.
#[test]
fn no_target_is_missed_by_more_than_sampling_error() {
    let surveyor = Surveyor { content: shipped(), duels: 24, seed: 1, progress: &|_| {} };
    for setting in [
        Scenario { level: Level(60), is_bare: true },
        Scenario { level: Level(20), is_bare: false },
    ] {
        for verdict in surveyor.survey(setting).verdicts(shipped()) {
            assert_ne!(verdict.standing, TargetStatus::Missed, "{verdict:?} at {setting:?}");
        }
    }
}

#[test]
fn a_class_that_an_operator_overtunes_is_marked_missed() {
    let content =
        Content::load(&Files::built_in().edited("classes/mage.yml", "energy: ", "energy: 4000 #"))
            .unwrap();
    let surveyor = Surveyor { content: &content, duels: 4, seed: 1, progress: &|_| {} };
    let verdict =
        surveyor.survey(Scenario { level: Level(30), is_bare: true }).verdicts(&content).remove(0);
    assert_eq!((verdict.standing, verdict.highest.0.as_str()), (TargetStatus::Missed, "mage"));
}

#[test]
fn the_search_loses_less_than_auto_to_the_same_bosses() {
    let content = &**shipped();
    let (class, weapon) = (content.progression.first_class, content.training.first_weapon);
    let hunters = &[crate::player::Character::recommended(content, class, weapon, Level(45))];
    let zone = &content.zones[content.zones.find("cratere").unwrap()];
    let [auto, search] = [HuntPolicy::Auto, HuntPolicy::Search].map(|policy| {
        HuntSeries { content, zone, hunters, drawn_for: hunters, policy }.simulate(24, 1)
    });
    assert!(search.won >= auto.won && search.energy_lost < auto.energy_lost, "{search:?} {auto:?}");
}

#[test]
fn the_interval_is_wilsons() {
    let Estimate { low, high, .. } = Estimate::share(81, 263);
    assert_eq!([low, high].map(|end| (end * 1e4).round()), [2553.0, 3662.0]);
}
