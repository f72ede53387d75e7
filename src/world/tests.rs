//! Encounters and their worth.

use super::encounters::{self, EliteSettings, Foe};
use super::loot;
use super::spoils::{Kill, Luck, Spoils, SpoilsCalculator};
use crate::content::tests::shipped;
use crate::content::{Content, Files};
use crate::engine::SeededDice;
use crate::player::{Character, Piece, Progress};
use crate::units::{Level, Moment, Rank, UserId};

fn hunter(level: u16) -> Character {
    let mut hunter = Character::new(UserId(1), "Alice");
    hunter.set_level(shipped(), Level(level));
    hunter
}

fn packs(content: &Content, hunters: &[Character]) -> Vec<Vec<Foe>> {
    let (zone, mut dice) =
        (&content.zones[content.zones.find("volcan").unwrap()], SeededDice::new(1));
    (0..5000)
        .map(|_| encounters::draw(content, zone, hunters, Default::default(), &mut dice))
        .collect()
}

fn elite_levels(content: &Content, hunters: &[Character]) -> Vec<u16> {
    let elites =
        packs(content, hunters).into_iter().flatten().filter(|foe| foe.rank == Rank::Elite);
    elites.map(|foe| foe.level.0).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

#[test]
fn a_pack_is_one_to_four_monsters_of_which_one_in_ten_is_an_elite() {
    let packs = packs(shipped(), &[hunter(35)]);
    for (size, odds) in (1..).zip(shipped().hunts.pack_odds) {
        let share = packs.iter().filter(|pack| pack.len() == size).count() as f64 / 50.0;
        assert!((share - f64::from(odds)).abs() < 2.0, "{share} % of packs hold {size}");
    }
    let (elites, ordinary): (Vec<_>, Vec<_>) =
        packs.into_iter().flatten().partition(|foe| foe.rank == Rank::Elite);
    assert!((elites.len() as f64 / (elites.len() + ordinary.len()) as f64 - 0.1).abs() < 0.01);
    assert!(ordinary.iter().all(|foe| foe.level == Level(35) && foe.powers.is_empty()));
    assert!(elites.iter().all(|foe| foe.powers.len() == 2));
}

#[test]
fn a_first_hunt_meets_one_ordinary_monster() {
    let is_gentle = |pack: &Vec<Foe>| matches!(pack[..], [Foe { rank: Rank::Ordinary, .. }]);
    assert!(packs(shipped(), &[hunter(1)]).iter().all(is_gentle));
}

#[test]
fn an_elite_follows_the_combat_level_within_two_and_the_distance_if_enabled() {
    let (content, mut alice) = (shipped(), hunter(20));
    alice.skills.set_level(
        content,
        content.skills.find("bows").unwrap(),
        Progress { level: Level(51), experience: 0 },
    );
    assert_eq!(elite_levels(content, &[alice]), [28, 29, 30, 31, 32]);
    let mut novice = hunter(2);
    assert_eq!(elite_levels(content, &[novice.clone()]), [0; 0], "a newcomer meets no elite");
    novice.level = content.first_steps.elites;
    assert_eq!(elite_levels(content, &[novice]), [1, 2, 3, 4]);
    let far = Content::load(&Files::built_in().edited(
        "hunts.yml",
        "distance_scaling: false",
        "distance_scaling: true",
    ))
    .unwrap();
    assert_eq!(elite_levels(&far, &[hunter(20)]), [22, 23, 24, 25, 26]);
}

#[test]
fn a_monster_owes_nothing_to_its_hunters_skills_unless_the_operator_has_an_allowance() {
    let kit = |content: &Content, skill| {
        let (mut alice, level) = (hunter(1), Level(80));
        alice.skills.raise_all(content, Level(skill));
        let monster = content.monsters.find("troll").unwrap();
        Foe { monster, level, rank: Rank::Ordinary, powers: Vec::new() }.kit(content, 1, &[alice])
    };
    assert_eq!(kit(shipped(), 9), kit(shipped(), 80));
    let allowance = "allowance: { energy_per_level: 0.01, damage_per_level: 0.04 }\nelites:";
    let content = &Content::load(&Files::built_in().edited(
        "hunts.yml",
        "\nelites:",
        &format!("\n{allowance}"),
    ))
    .unwrap();
    let (low, high) = (kit(content, 9), kit(content, 50));
    assert!((high.max_energy.as_f64() / low.max_energy.as_f64() - 1.5).abs() < 0.01);
    assert!(high.factors.contains(&(crate::engine::Factor::Allowance, 3.0)));
}

#[test]
fn a_servers_settings_decide_the_elites_chance_their_distance_and_whether_lairs_hold_any() {
    let elites = |zone, settings| {
        let (content, dice) = (shipped(), &mut SeededDice::new(1));
        let (zone, alice) = (&content.zones[content.zones.find(zone).unwrap()], [hunter(20)]);
        let foes: Vec<_> = (0..200)
            .flat_map(|_| encounters::draw(content, zone, &alice, settings, dice))
            .collect();
        let levels = foes.iter().filter(|it| it.rank == Rank::Elite).map(|it| it.level.0);
        (levels.clone().count() * 100 / foes.len(), levels.max())
    };
    let all = EliteSettings { chance: Some(1.0), ..Default::default() };
    assert_eq!(elites("volcan", all), (100, Some(22)));
    assert_eq!(elites("volcan", EliteSettings { chance: Some(0.0), ..all }), (0, None));
    assert_eq!(elites("volcan", EliteSettings { distance: Some(true), ..all }), (100, Some(26)));
    let no_lairs = EliteSettings { in_lairs: Some(false), ..all };
    assert_eq!(
        [("taniere", all), ("taniere", no_lairs), ("volcan", no_lairs)]
            .map(|(zone, it)| elites(zone, it).0),
        [100, 0, 100]
    );
}

#[test]
fn a_party_meets_elites_two_levels_higher_for_each_player() {
    assert_eq!(elite_levels(shipped(), &[hunter(20), hunter(5), hunter(5)]), [24, 25, 26, 27, 28]);
}

#[test]
fn the_chasseur_enchantment_draws_more_elites() {
    let mut alice = hunter(20);
    let lure = |slot| Piece {
        is_worn: true,
        enchantments: vec![("chasseur".into(), 3)],
        ..Piece::plain(slot, Level(20))
    };
    alice.gear.pieces = crate::content::ARMOUR_SLOTS.map(lure).into();
    let foes: Vec<_> = packs(shipped(), &[alice]).into_iter().flatten().collect();
    let share =
        foes.iter().filter(|foe| foe.rank == Rank::Elite).count() as f64 / foes.len() as f64;
    assert!((share - 0.19).abs() < 0.015, "{share}");
}

fn reckon(
    hunter: &mut Character,
    zone: &str,
    (level, rank): (u16, Rank),
    share: f64,
    seconds: i64,
) -> Spoils {
    let (content, dice) = (&**shipped(), &mut SeededDice::new(seconds as u64));
    let (zone, now) =
        (&content.zones[content.zones.find(zone).unwrap()], Moment(0).plus_seconds(seconds));
    hunter.gear.found = 99;
    SpoilsCalculator { content, zone, luck: Luck::default(), dice, now }
        .spoils(hunter, &[Kill { level: Level(level), rank, share, is_spoiled: false }])
}

#[test]
fn an_elite_is_worth_four_kills_within_the_level_gap_and_its_loot_takes_a_tenth_of_the_work() {
    let worth = |zone, kill, share| {
        let spoils = reckon(&mut hunter(20), zone, kill, share, 0);
        let trained = spoils.experience * spoils.weapon_share(shipped(), Level(20));
        (spoils.experience, trained, spoils.gems, spoils.capped_at)
    };
    assert_eq!(worth("foret", (20, Rank::Ordinary), 0.0), (900.0, 900.0, 9.0, None));
    assert_eq!(worth("taniere", (20, Rank::Elite), 1.0), (3600.0, 3600.0, 0.0, None));
    // Four kills' gems, and level × 0.1 on top.
    assert_eq!(worth("foret", (25, Rank::Elite), 0.1), (4900.0, 4900.0, 38.5, None));
    assert_eq!(worth("foret", (25, Rank::Elite), 0.099), (4900.0, 4900.0, 0.0, None));
    assert_eq!(worth("crypte", (25, Rank::Boss), 0.099), (0.0, 0.0, 0.0, None));
    assert_eq!(worth("foret", (40, Rank::Elite), 1.0), (4900.0, 4900.0, 38.5, Some(Level(25))));
    assert_eq!(worth("crypte", (40, Rank::Boss), 1.0), (20_000.0, 20_000.0, 76.0, None));
    assert_eq!(worth("crypte", (200, Rank::Boss), 1.0).2, 82.0);
    assert_eq!([15, 14].map(|level| worth("foret", (level, Rank::Elite), 1.0).1), [2500.0, 0.0]);
}

#[test]
fn ten_elites_in_ten_minutes_or_thirty_in_an_hour_block_them_for_an_hour() {
    for (seconds_apart, paid) in [(60, 10), (100, 30)] {
        let mut alice = hunter(20);
        let mut kill = |seconds, zone, rank| reckon(&mut alice, zone, (20, rank), 1.0, seconds);
        assert!(
            (0..paid).all(|index| kill(index * seconds_apart, "foret", Rank::Elite).gems > 0.0)
        );
        let lifts = (paid - 1) * seconds_apart + 3600;
        let blocked = kill(lifts - 1, "foret", Rank::Elite);
        assert_eq!(
            (blocked.experience, blocked.blocked_until),
            (0.0, Some(Moment(0).plus_seconds(lifts)))
        );
        assert!(
            kill(lifts - 1, "taniere", Rank::Elite).experience > 0.0
                && kill(lifts - 1, "crypte", Rank::Boss).gems > 0.0
        );
        assert!(kill(lifts, "foret", Rank::Elite).gems > 0.0);
    }
}

#[test]
fn wild_elites_and_bosses_drop_items_more_often_as_they_rise_and_a_lair_never() {
    let rate = |zone, level, rank| {
        (0..2000)
            .map(|seed| reckon(&mut hunter(level), zone, (level, rank), 1.0, seed).drops.len())
            .sum::<usize>() as f64
            / 2000.0
    };
    assert_eq!([rate("taniere", 5, Rank::Ordinary), rate("taniere", 5, Rank::Elite)], [0.0; 2]);
    for (zone, level, rank, expected) in [
        ("foret", 5, Rank::Elite, 0.515),
        ("foret", 100, Rank::Elite, 0.8),
        ("crypte", 5, Rank::Boss, 0.715),
    ] {
        assert!((rate(zone, level, rank) - expected).abs() < 0.035, "{zone} at {level}");
    }
}

#[test]
fn each_kind_of_item_drops_at_its_odds_and_its_level() {
    let (content, mut dice) = (&**shipped(), SeededDice::new(1));
    let mut drops = |level| -> Vec<_> {
        let hunter = hunter(level);
        (0..20_000).map(|_| loot::draw(content, Level(level), &hunter, &mut dice)).collect()
    };
    let of = |drops: &[Piece], key: Option<&str>| -> Vec<u16> {
        drops.iter().filter(|it| it.custom.as_deref() == key).map(|it| it.level.0).collect()
    };
    let range = |levels: Vec<u16>| (levels.iter().min().copied(), levels.iter().max().copied());

    let high = drops(50);
    assert!((of(&high, None).len() as f64 / 20_000.0 - 0.9).abs() < 0.01);
    assert_eq!(range(of(&high, None)), (Some(41), Some(44)));
    assert_eq!(range(of(&high, Some("patte_de_lapin"))), (Some(41), Some(44)));
    assert_eq!(range(of(&high, Some("capuche"))), (Some(15), Some(15)));
    assert_eq!(range(of(&high, Some("cure_dent"))), (Some(5), Some(5)));
    assert!(of(&high, Some("cure_dent")).len() > 2 * of(&high, Some("trefle")).len());
    assert_eq!([Some("grimoire"), Some("hache_du_roi")].map(|key| of(&high, key).len()), [0, 0]);
    assert_eq!(range(of(&drops(31), Some("grimoire"))), (Some(25), Some(25)));

    let colours: std::collections::BTreeSet<_> =
        high.iter().filter(|it| it.custom.is_none()).map(|it| it.quality(content)).collect();
    assert_eq!(colours.len(), content.loot.qualities.len());
    let fits = |piece: &Piece, (key, level): &(String, u8)| {
        let enchantment = &content.enchantments[content.enchantments.find(key).unwrap()];
        Some(enchantment.on) == piece.bearer(content) && (1..=enchantment.max_level).contains(level)
    };
    assert!(high.iter().all(|piece| piece.enchantments.iter().all(|it| fits(piece, it))));
}

#[test]
fn materials_have_the_levels_of_the_rules() {
    let levels = shipped()
        .loot
        .materials
        .iter()
        .map(|material| (material.ids[0].as_str(), material.level.0));
    assert_eq!(
        levels.collect::<Vec<_>>(),
        [("bois", 3), ("or", 3), ("pierre", 5), ("fer", 6), ("diamant", 7), ("netherite", 8)]
    );
}

#[test]
fn an_ordinary_monster_now_and_then_drops_a_plain_item_at_its_materials_level() {
    let (content, alice) = (shipped(), &mut hunter(40));
    let kill = |seed| reckon(alice, "foret", (40, Rank::Ordinary), 1.0, seed).drops;
    let drops: Vec<_> = (0..3000).flat_map(kill).collect();
    assert!((60..=120).contains(&drops.len()), "{}", drops.len());
    for piece in drops {
        let material = piece.material.unwrap();
        let listed = content.loot.materials.iter().find(|it| it.ids.contains(&material)).unwrap();
        assert_eq!((piece.level, piece.enchantments.len()), (listed.level, 0));
    }
}

#[test]
fn a_netherite_sword_hits_harder_and_sells_dearer_than_a_wooden_one() {
    let [wood, netherite] = ["bois", "netherite"].map(|material| {
        let sword = Piece { material: Some(material.into()), ..Piece::plain("swords", Level(30)) };
        ((sword.strength(shipped(), Level(30)) * 1000.0).round(), sword.price(shipped()))
    });
    assert_eq!((wood.0, netherite.0), (66.0, 156.0));
    assert!(netherite.1 > 2 * wood.1);
}

#[test]
fn no_loop_goes_through_a_bought_trail() {
    let content = &**shipped();
    let worth = |seed| {
        let spoils = reckon(&mut hunter(100), "aire", (100, Rank::Boss), 1.0, seed);
        spoils.gems + spoils.drops.iter().map(|it| it.price(content) as f64).sum::<f64>()
    };
    let mean = (0..500).map(worth).sum::<f64>() / 500.0;
    // Twice, for a hunter's luck and a party's bonus.
    assert!(2.0 * mean < f64::from(content.economy.shop.trails.price), "{mean}");
}
