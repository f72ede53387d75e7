//! How bonuses combine in one hit.

use super::*;
use crate::content::tests::reference_files;
use crate::engine::{Outcome, Side};

/// A table where the bonus `test` has this one rule.
fn with_rule(rule: &str) -> Table {
    let file = format!(
        "{{ skillType: SWORDS, bonusType: PASSIVE, unlockTier: 1, icon: 🧪, rules: [{rule}] }}"
    );
    duel_with(neutral(reference_files()).with("skillbonuses/test.yml", &file))
}

fn thrice(table: Table, seat: Seat) -> Table {
    (0..3).fold(table, |table, _| table.with_bonus(seat, "test"))
}

#[test]
fn three_boosts_of_a_fifth_add_up_and_a_critical_multiplies_on_top() {
    let boosted = || thrice(with_rule("{ on: dealing, do: [boost: 0.2] }"), A);
    boosted().hit([176]);
    boosted().play("simple", [CRIT]).took(B, [264]);
}

#[test]
fn a_mark_joins_the_same_sum() {
    let marked =
        armed("hoes_death_mark").with_bonus(A, "swords_duelist").lucky(0.35, [193]).pass(1);
    marked.play("simple", [HIT, No(0.35)]).took(B, [303]);
}

#[test]
fn reductions_multiply_under_both_caps_and_evasion_stands_outside_them() {
    let reduced = |share| thrice(with_rule(&format!("{{ on: taking, do: [reduce: {share}] }}")), B);
    reduced(0.2).play("benediction", [HIT]).took(B, [51]);
    reduced(0.8).play("benediction", [HIT]).took(B, [15]);
    reduced(0.8).with_bonus(B, "armor_evasion").play("benediction", [HIT, Yes(0.2)]).took(B, [0]);
    with_rule("{ on: taking, do: [reduce: 0.99] }")
        .with_bonus(B, "test")
        .play("benediction", [HIT])
        .took(B, [20]);
}

#[test]
fn a_save_meets_the_final_figure_once_a_hit_and_once_a_duel() {
    let both = || against("hoes_deaths_embrace").with_bonus(B, "armor_last_stand");
    both().with_bonus(B, "armor_battle_hardened").with_energy(B, 67).hit([66]).energy(B, 1);
    let saved = both().with_energy(B, 50).hit([30]).energy(B, 20);
    assert_eq!(saved.pass(1).hit([20]).fight.state.outcome, Some(Outcome::Won(Side(0))));
}

#[test]
fn a_bleed_takes_the_boost_and_counts_as_no_attack() {
    let table =
        armed("swords_lacerate").with_bonus(A, "swords_duelist").with_bonus(B, "armor_retaliation");
    table.play("simple", [HIT, Yes(0.1), No(0.35)]).took(B, [193, 75]).took(A, []);
}

#[test]
fn a_weight_scales_the_effect_and_leaves_the_chance() {
    let mut table = armed("axes_devastating_blow").with_bonus(B, "armor_evasion");
    table.kit(A).traits[0].weight = 0.2;
    table.kit(B).traits[0].weight = 0.2;
    // Evasion is all or nothing, so its chance is what is weighted.
    table.rewired(A).play("simple", [HIT, Yes(0.18), No(0.04)]).took(B, [132]);
}

#[test]
fn each_enemy_that_an_area_fells_is_a_kill() {
    let table = outnumbered("hoes_spectral_scythe").with_bonus(A, "hoes_soul_siphon");
    let mut reaped = table.with_energy(SECOND, 1).with_energy(THIRD, 1).hit([110, 440]);
    assert_eq!(reaped.fighter(A).statuses[0].stacks, 2);
}

#[test]
fn an_enemy_that_a_bleed_fells_is_a_kill() {
    let table = outnumbered("swords_lacerate").carrying(A, "talent-apocalypse", 1);
    let mut bleeding =
        table.with_energy(A, 500).with_energy(B, 130).play("simple", [HIT, Yes(0.1)]);
    assert_eq!(bleeding.fighter(B).energy.0, 0);
    bleeding.energy(A, 600);
}

#[test]
fn force_beyond_two_points_of_breath_deals_damage_so_it_never_grows_in_vain() {
    for (level, extra) in [(50, 6), (100, 17)] {
        let table = duel().carrying(A, "bonus-maces_stunning_force", level);
        let odds = (0.15 + 0.003 * f64::from(level)).min(0.35);
        table.play("simple", [HIT, No(odds)]).took(B, [110, extra]).breath(B, 88.0);
    }
}
