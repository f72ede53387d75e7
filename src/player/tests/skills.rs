//! Skills grow by use.

use std::path::Path;

use crate::content::tests::shipped;
use crate::content::{Content, Files};
use crate::player::Skills;
use crate::units::Level;

/// All the experience that each of `keys` has had.
fn earned<const N: usize>(content: &Content, skills: &Skills, keys: [&str; N]) -> [u64; N] {
    keys.map(|key| {
        let progress = skills.progress(content, content.skills.find(key).unwrap());
        let cost = |level| content.progression.level_cost(Level(level)) as f64;
        let costs =
            (1..progress.level.0).map(|it| (cost(it) * content.training.weapon_cost).round());
        costs.sum::<f64>() as u64 + progress.experience
    })
}

#[test]
fn armour_gets_a_third_the_second_weapon_half_and_no_other_weapon_anything() {
    let (content, mut skills) = (shipped(), Skills::default());
    let keys = ["swords", "armor", "bows", "axes"];
    skills.train(content, 90_000, |_| 1.0, Level(50));
    assert_eq!(earned(content, &skills, keys), [90_000, 30_000, 0, 0]);
    skills.name_second(content, content.skills.find("bows").unwrap());
    skills.train(content, 90_000, |_| 1.0, Level(50));
    assert_eq!(earned(content, &skills, keys), [180_000, 60_000, 45_000, 0]);
}

#[test]
fn taking_up_the_second_weapon_makes_the_first_one_second() {
    let (content, mut skills) = (shipped(), Skills::default());
    let [swords, bows, axes] =
        ["swords", "bows", "axes"].map(|it| content.skills.find(it).unwrap());
    skills.name_second(content, bows);
    skills.hold(content, bows);
    assert_eq!((skills.weapon(content), skills.second(content)), (bows, Some(swords)));
    skills.hold(content, axes);
    assert_eq!(skills.second(content), Some(swords));
}

#[test]
fn an_operator_who_has_a_catch_up_and_a_cost_for_armour_keeps_them() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released/1/data");
    let content = &Content::load(&Files::built_in().with_directory(&released).unwrap()).unwrap();
    let (mut skills, armour) = (Skills::default(), content.skills.find("armor").unwrap());
    skills.train(content, 10, |_| 1.0, Level(50));
    assert_eq!(earned(content, &skills, ["swords", "armor"]), [30, 10]);
    let level_cost = content.progression.level_cost(Level::FIRST) as f64;
    assert_eq!(skills.level_cost(content, armour), (0.3 * level_cost).round() as u64);
}
