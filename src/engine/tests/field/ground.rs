//! Sight, height, moves and falls.

use super::*;

#[test]
fn the_weapon_strike_is_free_and_walks_to_its_target() {
    let table = pair().at(B, Cover).play("frappe", [HIT]).took(B, [90]).breath(A, 90.0);
    table.stands(A, Cover);
}

#[test]
fn cover_blocks_shots_and_spells_across_it_both_ways() {
    pair().at(B, Cover).barred("tir", B, Covered).barred("mezz", B, Covered);
    pair().at(A, Cover).barred("tir", B, Covered);
    pair().at(A, Rampart).at(B, Cover).barred("tir", B, Covered);
}

#[test]
fn cover_does_not_hide_two_who_share_it() {
    pair()
        .at(A, Cover)
        .at(B, Cover)
        .play("tir", [HIT])
        .took(B, [90])
        .play("tir", [HIT])
        .took(A, [90]);
}

#[test]
fn rocks_never_block_sight() {
    let rocky = pair().on(Ground { rocks: true, ..Ground::default() });
    rocky
        .barred("vers_abri", A, Invalid)
        .barred("vers_rempart", A, Invalid)
        .play("tir", [HIT])
        .took(B, [90]);
}

#[test]
fn changing_level_takes_the_stairs_and_the_turn() {
    pair().play("vers_rempart", []).stands(A, Rampart).next(B).wait([]).barred(
        "vers_rempart",
        A,
        Invalid,
    );
}

#[test]
fn melee_never_crosses_levels_but_shots_and_spells_do() {
    pair().at(A, Rampart).barred("frappe", B, OtherLevel);
    let below = pair().at(B, Rampart).barred("frappe", B, OtherLevel);
    below.play("tir", [HIT]).took(B, [90]).play("chatiment", [HIT]).took(A, [135]);
}

#[test]
fn a_bow_gives_range_to_attacks_and_not_to_spells() {
    let mut table = pair().at(B, Rampart);
    table.kit(A).style = Style::Ranged;
    table.barred("coup_de_bouclier", B, OtherLevel).play("frappe", [HIT]).took(B, [90]);
}

#[test]
fn leaving_melee_gives_the_enemy_a_free_strike() {
    pair()
        .play("frappe", [HIT])
        .play("vers_abri", [HIT])
        .saw(A, EventKind::FreeStrike)
        .took(B, [90])
        .stands(B, Cover);
    pair().play("tir", [HIT]).play("vers_abri", []).took(B, []);
}

#[test]
fn whoever_follows_a_runner_arrives_in_contact() {
    pair()
        .play("vers_rempart", [])
        .play("vers_rempart", [])
        .play("vers_decouvert", [HIT])
        .took(A, [90]);
}

#[test]
fn a_charge_whose_target_has_climbed_fails_and_still_lowers_its_guard() {
    let table =
        pair().play("chargee", [HIT]).play("vers_rempart", [HIT]).saw(A, EventKind::OutOfReach);
    table.stat(A, Defense, 100.5);
}

#[test]
fn double_saut_climbs_without_spending_the_turn() {
    let jumper = || pair().carrying(A, "talent-double_saut", 3).play("vers_rempart", []);
    jumper().stands(A, Rampart).next(A).play("tir", [HIT]).next(B);
    jumper().play("vers_decouvert", []).next(B);
    pair().carrying(A, "talent-double_saut", 2).play("vers_rempart", []).next(B);
}

#[test]
fn a_knockback_from_a_rampart_is_a_fall_that_fantome_ignores() {
    pair().at(B, Rampart).play("grappin", [HIT]).took(B, [80, 100]).stands(B, Open);
    pair()
        .at(B, Rampart)
        .carrying(B, "talent-fantome", 1)
        .play("grappin", [HIT])
        .took(B, [80])
        .stands(B, Open);
}

#[test]
fn a_knockback_drives_out_of_cover_unless_it_is_resisted() {
    let shared = || pair().at(A, Cover).at(B, Cover);
    shared().play("grappin", [HIT]).took(B, [80]).stands(B, Open);
    shared().carrying(B, "power-inebranlable", 1).play("grappin", [HIT]).stands(B, Cover);
    let anchored = || shared().carrying(B, "talent-ancrage", 3);
    anchored().play("grappin", [HIT, No(0.7)]).stands(B, Cover);
    anchored().play("grappin", [HIT, Yes(0.7)]).stands(B, Open);
}

#[test]
fn areas_and_nearby_allies_keep_to_one_level() {
    let crowd = || field(&[(0, 9), (1, 9), (1, 9), (0, 9)]);
    crowd().play("tourbillon", [HIT]).took(B, [110]).took(C, [77]);
    crowd().at(C, Rampart).play("tourbillon", [HIT]).took(C, []);
    crowd().play("cri_de_guerre", []).holds(A, ["force"]).holds(Seat(3), ["force"]).holds(B, []);
    crowd().at(Seat(3), Rampart).play("cri_de_guerre", []).holds(Seat(3), []);
}

#[test]
fn the_anti_exploit_counter_rises_with_unanswerable_damage_and_falls_with_time() {
    let shoot =
        |table: Table, shots| (0..shots).fold(table, |table, _| table.play("tir", [HIT]).wait([]));
    let is_spoiled = |mut table: Table| table.fighter(B).field.is_spoiled;
    let above = || pair().at(A, Rampart);
    assert!(!is_spoiled(shoot(above(), 6)) && is_spoiled(shoot(above(), 7)));
    let paused = (0..3).fold(shoot(above(), 6), |table, _| table.wait([]).wait([]));
    assert!(!is_spoiled(shoot(paused, 1)));
    for answer in ["vers_rempart", "fleche"] {
        assert!(!is_spoiled(shoot(above().knowing(B, answer), 7)));
    }
}

#[test]
fn a_fighter_is_knocked_off_once_in_three_rounds() {
    let bolts = pair().at(A, Rampart).at(B, Rampart).carrying(A, "bonus-crossbows_heavy_bolts", 50);
    bolts
        .play("tir", [HIT])
        .stands(B, Open)
        .play("vers_rempart", [])
        .play("tir", [HIT])
        .stands(B, Rampart);
}

#[test]
fn walking_off_to_strike_elsewhere_gives_a_free_strike_and_a_fleeing_fighter_takes_none() {
    let held =
        field(&[(0, 9), (1, 9), (1, 9)]).at(C, Cover).wait([]).play("frappe", [HIT]).wait([]);
    held.play_at(C, "frappe", &[HIT, HIT]).took(A, [90]).took(C, [90]);
    pair().wait([]).play("frappe", [HIT]).play("fuite", []).play("vers_abri", []).took(B, []);
}

#[test]
fn a_monster_that_can_reach_another_hunter_is_not_helpless() {
    let mut table = crowd().at(A, Rampart).play("tir", [HIT]);
    assert_eq!(table.fighter(B).field.helplessness, 0.0);
}
