//! The simulations, the reports and the tuner.

mod progress;

use super::survey::{Scenario, Surveyor};
use super::targets::{Estimate, TargetStatus};
use super::tune::Tuner;
use super::*;
use crate::content::tests::{original, reference_files, shipped};
use crate::content::{Content, Files};
use crate::engine::computer::Policy;
use crate::player::Build;
use crate::units::Level;

fn bare<'a>(content: &'a Content, pair: [&str; 2], level: u16) -> Matchup<'a> {
    let [a, b] = pair.map(|key| Build::bare(content.classes.find(key).unwrap(), Level(level)));
    Matchup::new(content, [&a, &b])
}

fn on_threads<T: Send>(count: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap().install(work)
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
        let tally = bare(&content, pair, 80).play([Chooser::RANDOM; 2], OURS as u64, seed);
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
fn a_short_study_beats_chance_the_short_search_and_every_single_attack() {
    let mirror = bare(shipped(), ["mage"; 2], 50);
    let judge = mirror.study(None, 40_000, 1);
    let against = |rival, duels| mirror.play([Chooser::Judge(&judge), rival], duels, 1).share();
    assert!(against(Chooser::RANDOM, 200) > 0.8);
    assert!(against(Chooser::Computer(Policy::SHORT_SEARCH), 150) > 0.55);
    for attack in &shipped().classes[shipped().classes.find("mage").unwrap()].attacks {
        assert!(against(Chooser::Script(std::slice::from_ref(attack)), 100) > 0.65);
    }
}

#[test]
fn the_judge_finds_a_plan_of_two_turns_in_attacks_that_it_has_never_heard_of() {
    let strike = |size| {
        format!(
            "strike: {{ min: {size}, avg: {size}, max: {size}, compare: [{{ own: 1, against: 1, weight: 1 }}] }}"
        )
    };
    let combination = "rules: [{ on: strike, if: [{ previous: viser }], do: [{ scale: 40 }] }]";
    let files = Files::built_in()
        .with("attacks/viser.yml", "icon: 🎯\nbreath: 0\naims: self")
        .with("attacks/tirer.yml", &format!("icon: 🎯\nbreath: 0\n{}\n{combination}", strike(10)))
        .with("attacks/taper.yml", &format!("icon: 🎯\nbreath: 0\n{}", strike(120)))
        .edited("classes/mage.yml", "attacks: [", "attacks: [taper, viser, tirer] #");
    let content = Content::load(&files).unwrap();
    let mirror = bare(&content, ["mage"; 2], 50);
    let (judge, greedy) = (mirror.study(None, 8000, 1), [content.attacks.find("taper").unwrap()]);
    assert!(mirror.play([Chooser::Judge(&judge), Chooser::Script(&greedy)], 100, 1).share() > 0.95);
}

#[test]
fn the_report_has_every_row_and_does_not_depend_on_the_number_of_threads() {
    let report = || {
        let surveyor = Surveyor { content: shipped(), duels: 1, seed: 3 };
        let lineup = surveyor.lineup(Scenario { level: Level(25), is_bare: false }, None);
        serde_json::to_value(lineup.survey().findings).unwrap()
    };
    let first = on_threads(1, report);
    assert_eq!(first.as_array().unwrap().len(), 18);
    assert_eq!(first, on_threads(3, report));
}

fn overtuned(energy: u32) -> Files {
    Files::built_in().edited("classes/mage.yml", "energy: ", &format!("energy: {energy} #"))
}

#[test]
fn a_class_that_an_operator_overtunes_is_marked_missed() {
    let content = Content::load(&overtuned(2600)).unwrap();
    let surveyor = Surveyor { content: &content, duels: 6, seed: 1 };
    let survey = surveyor.lineup(Scenario { level: Level(30), is_bare: true }, None).survey();
    let verdict = &survey.findings[0];
    assert_eq!((verdict.standing, verdict.highest.0.as_str()), (TargetStatus::Missed, "mage"));
}

#[test]
fn the_tuner_lowers_an_overtuned_class_and_keeps_the_comments() {
    let mut tuner = Tuner::new(overtuned(1900), &[Level(8)], 15, 1);
    tuner.classes(1.0).unwrap();
    let content = Content::load(&tuner.files).unwrap();
    assert!(content.classes[content.classes.find("mage").unwrap()].energy < 1900);
    assert!(tuner.files.get("attacks/ultime_impact.yml").unwrap().text.starts_with("# The second"));
}

#[test]
fn classes_have_a_character_and_walkovers_pay_less_than_duels() {
    let findings = targets::character(shipped()).into_iter().chain(month::walkover_pay(shipped()));
    let standings: Vec<_> = findings.map(|it| it.standing).collect();
    assert_eq!(standings, [TargetStatus::Met; 3]);
}

#[test]
fn the_search_loses_less_than_auto_to_the_same_bosses() {
    let content = &**shipped();
    let (class, weapon) = (content.progression.first_class, content.training.first_weapon);
    let hunters = &[crate::player::Character::recommended(content, class, weapon, Level(45))];
    let zone = &content.zones[content.zones.find("cratere").unwrap()];
    let [auto, search] = [HuntPolicy::Auto, HuntPolicy::Search].map(|policy| {
        HuntSeries {
            content,
            opponents: Opponents::Zone(zone),
            hunters,
            drawn_for: hunters,
            policy,
        }
        .simulate(24, 1)
    });
    assert!(search.won >= auto.won && search.energy_lost < auto.energy_lost, "{search:?} {auto:?}");
}

#[test]
fn the_interval_is_wilsons() {
    let Estimate { low, high, .. } = Estimate::share(81, 263);
    assert_eq!([low, high].map(|end| (end * 1e4).round()), [2553.0, 3662.0]);
}

#[test]
fn at_every_boss_auto_loses_and_following_the_board_wins() {
    let content = &**shipped();
    let trial = hunts::report::Trial { content, hunts: 12, seed: 99 };
    for (id, zone) in content.zones.iter().filter(|(_, it)| it.boss.is_some()) {
        let [auto, board] = [HuntPolicy::Auto, HuntPolicy::Board].map(|policy| {
            let tallies = trial.by_class(Opponents::Zone(zone), (zone.min_level, 1), policy);
            tallies.iter().map(|it| it.won).sum::<u64>() * 100 / (7 * trial.hunts)
        });
        assert!(auto <= 30 && board >= 80, "{}: {auto} and {board} %", content.zones.key(id));
    }
}

#[test]
fn going_home_by_ones_energy_earns_each_class_more_than_either_habit() {
    use hunts::expeditions::{Explorer, ReturnPolicy};
    let explorer = Explorer { content: shipped(), seed: 99 };
    let [home, down, careful] = ReturnPolicy::ALL.map(|policy| explorer.earnings(policy, 20));
    assert!((0..7).all(|class| careful[class].0 > home[class].0.max(down[class].0)), "{careful:?}");
}

#[test]
fn the_tuner_softens_a_deadly_boss_and_shrinks_a_boon_that_is_always_the_best() {
    let files = Files::built_in().edited("monsters/hydre.yml", "damage: ", "damage: 9.0 #");
    let files = files.edited("boons/peau_de_pierre.yml", "size: ", "size: 0.75 #");
    let mut tuner = Tuner::new(files, &[], 10, 1);
    tuner.monsters(1.0).unwrap();
    let content = Content::load(&tuner.files).unwrap();
    assert!(content.monsters[content.monsters.find("hydre").unwrap()].damage < Some(7.0));
    let mut tuner = Tuner::new(tuner.files, &[], 40, 1);
    tuner.boons(1.0).unwrap();
    let content = Content::load(&tuner.files).unwrap();
    let figures = &content.boons[content.boons.find("peau_de_pierre").unwrap()].figures;
    assert!(figures.iter().all(|(id, _)| figures.value(id, Level::FIRST) < 0.7));
}
