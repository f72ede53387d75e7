//! Costs, cooldowns, preparation, invisibility, and what calm brings.

use super::*;

#[test]
fn a_spell_costs_breath_and_takes_the_place_of_a_blow() {
    pair().play("chatiment", [HIT]).took(B, [135]).breath(A, 86.0).next(B);
    let mut short = pair();
    short.fighter(A).breath = 3.0;
    short.barred("chatiment", B, Breathless);
}

#[test]
fn a_spell_recharges() {
    let cast =
        pair().play("tourbillon", [HIT]).wait([]).barred("tourbillon", B, Recharging(Rounds(2)));
    cast.wait([]).wait([]).wait([]).wait([]).play("tourbillon", [HIT]).took(B, [110]);
}

#[test]
fn a_prepared_spell_leaves_on_its_casters_next_turn() {
    pair().play("tir_precis", []).took(B, []).wait([HIT]).took(B, [300]).breath(A, 85.0).next(B);
}

#[test]
fn a_hit_interrupts_a_prepared_spell_which_costs_only_time() {
    let spoilt = pair().play("tir_precis", []).play("tir", [HIT]).saw(A, EventKind::Interrupted);
    spoilt
        .breath(A, 90.0)
        .next(A)
        .play("tir_precis", [])
        .play("tir", [MISS, WIDE, HIT])
        .took(B, [300]);
}

#[test]
fn being_moved_or_put_to_sleep_interrupts_it_too() {
    pair().play("tir_precis", []).play("mezz", []).saw(A, EventKind::Interrupted);
    let sweep = field(&[(0, 9), (1, 9), (0, 9)]).carrying(B, "bonus-spears_vortex_thrust", 50);
    let pulled = sweep.play("tir_precis", []).play_at(C, "tir", &[HIT]);
    pulled.took(A, []).saw(A, EventKind::Interrupted);
}

#[test]
fn a_prepared_spell_fails_if_its_target_is_then_out_of_sight() {
    pair()
        .play("tir_precis", [])
        .play("vers_abri", [])
        .saw(A, EventKind::OutOfReach)
        .took(B, [])
        .breath(A, 85.0);
}

#[test]
fn speed_shortens_the_preparation() {
    pair().with_stat(A, Speed, 149.0).play("tir_precis", [HIT]).took(B, [300]);
    pair().with_stat(A, Speed, 148.0).play("tir_precis", []).saw(A, EventKind::Preparing);
}

#[test]
fn two_rounds_without_a_hit_bring_regeneration_and_faster_breath() {
    let mut table = pair().with_energy(A, 500).with_energy(B, 500);
    table.fighter(B).field.heat = Rounds(1);
    table.kit(A).breath.recovery = 1;
    let in_combat =
        table.play("tir", [HIT]).wait([]).wait([]).wait([]).energy(A, 500).breath(A, 92.0);
    in_combat.wait([]).energy(B, 710).wait([]).energy(A, 800).breath(A, 94.0);
}

#[test]
fn regeneration_gives_thirty_percent_at_most_while_an_enemy_stands() {
    let mut rested =
        (0..10).fold(pair().with_energy(B, 400), |table, _| table.wait([])).energy(B, 700);
    assert_eq!(rested.fighter(B).field.healed.0, 0);
    duel().with_energy(B, 400).wait([]).energy(B, 400);
}

#[test]
fn the_same_spell_starts_and_ends_invisibility() {
    let hidden = crowd().play("invisibilite", []).stat(A, Speed, 60.0);
    // Slower now, it plays last, and stays hidden for as long as it likes.
    let later = (0..13).fold(hidden, |table, _| table.wait([])).next(A).holds(A, ["invisible"]);
    later.play("invisibilite", []).holds(A, []);
}

#[test]
fn invisibility_needs_to_be_out_of_combat() {
    pair().play("tir", [HIT]).barred("invisibilite", B, Unmet).wait([]).barred(
        "invisibilite",
        A,
        Unmet,
    );
}

#[test]
fn neither_enemies_nor_allies_can_aim_at_the_invisible() {
    let hidden = crowd().with_energy(A, 500).play("invisibilite", []).barred("tir", A, Invisible);
    hidden.play_at(C, "tourbillon", &[HIT]).took(A, []).barred("soin", A, Invisible);
}

#[test]
fn attacking_ends_invisibility_and_a_prepared_shot_only_as_it_leaves() {
    let hidden = || pair().with_stat(A, Speed, 101.0).play("invisibilite", []).wait([]).wait([]);
    hidden().play("tir", [HIT]).holds(A, []);
    hidden()
        .saw(A, EventKind::Unseen)
        .play("tir_precis", [])
        .holds(A, ["invisible"])
        .wait([HIT])
        .took(B, [300])
        .holds(A, []);
}

#[test]
fn embuscade_strikes_hard_from_invisibility_only() {
    let hidden = pair().barred("embuscade", B, Unmet).play("invisibilite", []).wait([]).wait([]);
    hidden.play("embuscade", [HIT]).took(B, [280]);
}

#[test]
fn detection_reveals_invisible_enemies_in_sight() {
    let watched = || pair().carrying(B, "passive-detection", 20).play("invisibilite", []);
    watched().play("tir", [HIT]).took(A, [90]);
    watched().at(A, Cover).barred("frappe", A, Invisible);
}

#[test]
fn a_side_unseen_for_three_rounds_is_revealed_after_a_countdown() {
    let mut table = pair().play("invisibilite", []);
    for (waits, left) in [(0, 3), (1, 2), (2, 1)] {
        table = (0..waits).fold(table, |table, _| table.wait([]));
        assert_eq!(table.fight.scene(&table.content).rounds_to_reveal(A), Some(left));
    }
    let found = table.wait([]).wait([]).saw(A, EventKind::Revealed).holds(A, []);
    found.next(A).barred("invisibilite", A, Unmet);
}

#[test]
fn a_heal_goes_to_an_ally_and_counts_for_the_healer() {
    let table = crowd().barred("soin", C, Unmet).barred("soin", B, Invalid).with_energy(C, 100);
    let mut healed = table.with_stat(A, Speed, 200.0).play_at(C, "soin", &[]).energy(C, 420);
    assert_eq!(healed.fighter(A).field.healed.0, 320);
}

#[test]
fn at_zero_a_fighter_falls_and_a_monk_raises_it_where_it_lies() {
    let table = crowd().barred("resurrection", C, Invalid).with_energy(C, 0).at(C, Rampart);
    let raised = table.play_at(C, "resurrection", &[]).wait([]).saw(C, EventKind::Revived);
    raised.energy(C, 401).stands(C, Rampart);
}

#[test]
fn two_sides_that_both_stay_hidden_are_both_revealed() {
    let hidden = pair().play("invisibilite", []).play("invisibilite", []);
    let found = (0..4).fold(hidden, |table, _| table.wait([]));
    found.saw(A, EventKind::Revealed).saw(B, EventKind::Revealed).next(A);
}
