//! Two builds brought to the lower of the two.

use crate::content::tests::shipped;
use crate::engine::Side;
use crate::player::{Build, Piece, Ranks};
use crate::units::Level;

fn recommended(level: u16) -> Build {
    let content = shipped();
    Build::recommended(content, content.class_list()[0], content.weapon_list()[0], Level(level))
}

#[test]
fn a_higher_recommended_build_becomes_the_lower_one_which_stays_as_it_is() {
    let content = shipped();
    let sorted = |build: &Build| {
        let mut kit = build.kit(content, Side(0));
        kit.traits.sort_by_key(|it| content.label(it.source));
        kit
    };
    for (low, high) in [(8, 9), (8, 68), (24, 37), (50, 110), (75, 100)] {
        let (low, high) = (recommended(low), recommended(high));
        let [lowered, same] = Build::synced(content, [&high, &low]);
        assert_eq!(same, low);
        assert_eq!(sorted(&lowered), sorted(&low));
    }
}

#[test]
fn the_higher_player_keeps_their_own_talents_and_both_get_the_lower_number_of_points() {
    let content = shipped();
    let (mut high, utility) = (recommended(60), content.branch_list()[2]);
    let mut ranks = Ranks::empty(high.talent_points);
    ranks.follow_advice(content, &[utility], high.leaning(content));
    high.talents = ranks.iter().collect();
    let granted = Build { level: Level(8), talent_points: 12, ..recommended(8) };
    let [lowered, _] = Build::synced(content, [&high, &granted]);
    assert!(lowered.talents.iter().all(|(id, _)| content.talents[*id].branch == utility));
    assert_eq!(lowered.talents.iter().map(|(_, rank)| rank).sum::<u8>(), 12);
}

#[test]
fn a_piece_is_capped_by_the_rivals_in_level_material_and_enchantments() {
    let sword = |level, material: &str, enchantments: &[(&str, u8)]| Piece {
        material: Some(material.into()),
        enchantments: enchantments.iter().map(|(key, level)| ((*key).into(), *level)).collect(),
        ..Piece::plain("swords", Level(level))
    };
    let holding = |piece| Build { gear: vec![piece], ..recommended(50) };
    let fine = holding(sword(50, "netherite", &[("butin", 1), ("tranchant", 2), ("braise", 2)]));
    let plain = holding(Piece { slot: "bows".into(), ..sword(30, "fer", &[("cadence", 3)]) });
    let [capped, same] = Build::synced(shipped(), [&fine, &plain]);
    assert_eq!(capped.gear, [sword(30, "fer", &[("tranchant", 2), ("braise", 1)])]);
    assert_eq!(same, plain);
}
