//! What differs on the field.

use std::sync::Arc;

use super::table::*;
use crate::content::Stat::Speed;
use crate::fight::{Fight, Kit, Outcome, Seat, SeededDice, Setup, Side, What};
use crate::units::Level;

const C: Seat = Seat(2);

/// The fighters' sides and levels. Each is slower than the one before.
fn field(fighters: &[(u8, u16)]) -> Table {
    let kit = |(index, (side, level)): (usize, &(u8, u16))| Kit {
        level: Level(*level),
        stats: [100.0, 100.0, 100.0 - index as f64],
        ..dummy(*side)
    };
    let mut table = duel();
    let setup = Setup::field(
        &table.content,
        fighters.iter().enumerate().map(kit).collect(),
        Default::default(),
    );
    table.fight = Fight::start(&table.content, Arc::new(setup), &[], &mut SeededDice::new(0), None);
    table
}

#[test]
fn each_round_goes_fastest_first() {
    let table = field(&[(0, 9), (1, 9), (1, 9)]).with_stat(C, Speed, 500.0);
    table.wait([]).next(B).wait([]).next(C).wait([]).next(C).wait([]).next(A);
}

#[test]
fn each_colour_of_level_gap_weighs_eight_percent_up_to_three() {
    for (level, damage) in [(21, 95), (22, 87), (18, 103), (90, 72), (1, 118)] {
        field(&[(0, 20), (1, level)]).play("maudite", [HIT]).took(B, [damage]);
    }
}

#[test]
fn under_a_third_of_its_energy_a_fighter_slows() {
    let wounded = |energy| field(&[(0, 9), (1, 9)]).with_energy(A, energy);
    wounded(334).stat(A, Speed, 100.0);
    wounded(100).stat(A, Speed, 50.0 + 50.0 * 0.1 / 0.333_333);
    duel().with_energy(A, 100).stat(A, Speed, 100.0);
}

#[test]
fn fleeing_takes_four_rounds_in_which_the_fighter_can_be_hit() {
    let running = field(&[(0, 9), (1, 9)]).play("fuite", []).play("maudite", [HIT]).took(A, [95]);
    let gone = running.wait([]).next(B).wait([Yes(0.25)]).saw(A, What::Fled);
    assert_eq!(
        (gone.fight.state.round, gone.fight.state.outcome),
        (4, Some(Outcome::Won(Side(1))))
    );
}

#[test]
fn the_round_limit_goes_to_the_side_that_dealt_more() {
    let mut table = field(&[(0, 9), (1, 9)]).with_energy(B, 500);
    table.fight.state.round = 20;
    let over = table.play("vol_de_souffle", [HIT, No(0.4)]).play("maudite", [HIT]);
    assert_eq!(over.fight.state.outcome, Some(Outcome::Won(Side(1))));
}
