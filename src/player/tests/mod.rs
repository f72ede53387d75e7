//! Characters, without the game around them.

mod skills;
mod storage;
mod survey;
mod sync;
mod talents;

use super::*;
use crate::content::Content;
use crate::content::tests::shipped;
use crate::units::{Level, Moment, UserId};

fn newcomer() -> Character {
    Character::new(UserId(1), "Alice")
}

#[test]
fn energy_refills_evenly_in_fifteen_minutes() {
    let (content, mut character, start) = (shipped(), newcomer(), Moment(5_000_000));
    character.set_energy_share(content, 0.0, start);
    let share = |minutes: i64| character.energy_share(content, start.plus_seconds(minutes * 60));
    assert_eq!([share(-1), share(0), share(15), share(99)], [0.0, 0.0, 1.0, 1.0]);
    assert!((share(6) - 0.4).abs() < 1e-9);
}

#[test]
fn surplus_experience_carries_through_several_levels() {
    let (content, mut character) = (shipped(), newcomer());
    let cost = |level| content.progression.level_cost(Level(level));
    character.gain_experience(content, cost(1) + cost(2) + 7);
    assert_eq!(
        (character.level, character.experience, character.ranks(content).unspent),
        (Level(3), 7, 2)
    );
}

#[test]
fn a_class_missing_from_the_data_is_played_as_the_first() {
    let character = Character { class: "barde".into(), ..newcomer() };
    assert_eq!(character.class(shipped()), shipped().progression.first_class);
}

#[test]
fn ranks_are_reached_by_level() {
    assert_eq!(
        [1, 15, 16, 47, 48, 80, 500].map(|level| shipped().progression.rank(Level(level))),
        [1, 1, 2, 3, 4, 5, 5]
    );
}

#[test]
fn a_classs_handling_follows_a_line_between_its_points() {
    let files = crate::content::Files::built_in().with(
        "classes/mage.yml",
        "{ icon: 🧙, order: 7, energy: 900, attack: 1, defense: 1, speed: 1, attacks: [feu],
           breath: { start: 1, max: 9, recovery: 1 }, handling: [[10, 1], [20, 2]] }",
    );
    let content = Content::load(&files).unwrap();
    let mage = &content.classes[content.classes.find("mage").unwrap()];
    assert_eq!(
        [1, 10, 15, 20, 99].map(|level| mage.handling_at(Level(level))),
        [1.0, 1.0, 1.5, 2.0, 2.0]
    );
}
