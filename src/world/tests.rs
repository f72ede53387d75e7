//! Encounters and their worth.

use super::encounters::{self, Foe};
use super::spoils::reckon;
use crate::character::{Character, Progress};
use crate::content::tests::shipped;
use crate::content::{Content, Files};
use crate::fight::SeededDice;
use crate::units::{Level, Moment, UserId};

fn hunter(level: u16) -> Character {
    let mut hunter = Character::new(shipped(), UserId(1), "Alice");
    hunter.set_level(shipped(), Level(level));
    hunter
}

fn packs(content: &Content, hunter: &Character) -> Vec<Vec<Foe>> {
    let (zone, mut dice) =
        (&content.zones[content.zones.find("volcan").unwrap()], SeededDice::new(1));
    (0..5000).map(|_| encounters::draw(content, zone, hunter, &mut dice)).collect()
}

fn elite_levels(content: &Content, hunter: &Character) -> Vec<u16> {
    let elites = packs(content, hunter).into_iter().flatten().filter(|foe| foe.is_elite);
    elites.map(|foe| foe.level.0).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

#[test]
fn a_pack_is_one_to_four_monsters_of_which_one_in_ten_is_an_elite() {
    let packs = packs(shipped(), &hunter(35));
    for (size, odds) in (1..).zip(shipped().hunts.pack_odds) {
        let share = packs.iter().filter(|pack| pack.len() == size).count() as f64 / 50.0;
        assert!((share - f64::from(odds)).abs() < 2.0, "{share} % of packs hold {size}");
    }
    let (elites, ordinary): (Vec<_>, Vec<_>) =
        packs.into_iter().flatten().partition(|foe| foe.is_elite);
    assert!((elites.len() as f64 / (elites.len() + ordinary.len()) as f64 - 0.1).abs() < 0.01);
    assert!(ordinary.iter().all(|foe| foe.level == Level(35) && foe.powers.is_empty()));
    assert!(elites.iter().all(|foe| foe.powers.len() == 3));
}

#[test]
fn an_elite_follows_the_combat_level_within_two_and_the_distance_if_enabled() {
    let (content, mut alice) = (shipped(), hunter(20));
    alice.skills.set_level(
        content,
        content.skills.find("bows").unwrap(),
        Progress { level: Level(51), experience: 0 },
    );
    assert_eq!(elite_levels(content, &alice), [28, 29, 30, 31, 32]);
    assert_eq!(elite_levels(content, &hunter(1)), [1, 2, 3]);
    let far = Content::load(&Files::built_in().edited(
        "hunts.yml",
        "distance_scaling: false",
        "distance_scaling: true",
    ))
    .unwrap();
    assert_eq!(elite_levels(&far, &hunter(20)), [22, 23, 24, 25, 26]);
}

#[test]
fn an_elite_is_worth_four_kills_within_the_level_gap() {
    let worth = |kill, in_lair| {
        let spoils = reckon(shipped(), &mut hunter(20), &[kill], in_lair, Moment(0));
        (spoils.experience, spoils.weapon_experience, spoils.gems, spoils.capped_at)
    };
    assert_eq!(worth((Level(20), false), false), (900.0, 900.0, 14.0, None));
    assert_eq!(worth((Level(20), true), true), (3600.0, 3600.0, 0.0, None));
    assert_eq!(worth((Level(25), true), false), (4900.0, 4900.0, 56.0, None));
    assert_eq!(worth((Level(40), true), false), (4900.0, 4900.0, 56.0, Some(Level(25))));
    assert_eq!([15, 14].map(|level| worth((Level(level), true), false).1), [2500.0, 0.0]);
}

#[test]
fn ten_elites_in_ten_minutes_or_thirty_in_an_hour_block_them_for_an_hour() {
    for (seconds_apart, paid) in [(60, 10), (100, 30)] {
        let mut alice = hunter(20);
        let mut kill = |seconds, in_lair| {
            reckon(
                shipped(),
                &mut alice,
                &[(Level(20), true)],
                in_lair,
                Moment(0).plus_seconds(seconds),
            )
        };
        assert!((0..paid).all(|index| kill(index * seconds_apart, false).gems > 0.0));
        let lifts = (paid - 1) * seconds_apart + 3600;
        let blocked = kill(lifts - 1, false);
        assert_eq!(
            (blocked.experience, blocked.blocked_until),
            (0.0, Some(Moment(0).plus_seconds(lifts)))
        );
        assert!(kill(lifts - 1, true).experience > 0.0 && kill(lifts, false).gems > 0.0);
    }
}
