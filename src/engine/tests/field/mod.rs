//! What differs on the field.

mod controls;
mod ground;
mod spells;
mod threats;

use std::sync::Arc;

use super::table::*;
use crate::content::Place::{self, Cover, Open, Rampart};
use crate::content::Stat::{Defense, Speed};
use crate::content::{Ground, SourceId, Style};
use crate::engine::Hindrance::{self, *};
use crate::engine::{Action, EventKind, Fight, Kit, Outcome, Seat, SeededDice, Setup, Side};
use crate::units::{Level, Rounds};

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
        Ground { cover: true, rampart: true, ..Ground::default() },
    );
    table.fight = Fight::start(&table.content, Arc::new(setup), &[], &mut SeededDice::new(0), None);
    (0..fighters.len() as u8).fold(table, |table, seat| table.knowing(Seat(seat), "attente"))
}

fn pair() -> Table {
    field(&[(0, 9), (1, 9)])
}

/// A and C against B.
fn crowd() -> Table {
    field(&[(0, 9), (1, 9), (0, 9)])
}

impl Table {
    fn at(mut self, seat: Seat, place: Place) -> Self {
        self.fighter(seat).field.place = place;
        self
    }

    #[track_caller]
    fn stands(mut self, seat: Seat, place: Place) -> Self {
        assert_eq!(self.fighter(seat).field.place, place);
        self
    }

    #[track_caller]
    fn barred(self, key: &str, target: Seat, why: Hindrance) -> Self {
        let (actor, attack) =
            (self.fight.actor().unwrap(), self.content.attacks.find(key).unwrap());
        let table = self.knowing(actor, key);
        assert_eq!(
            table.fight.scene(&table.content).check(actor, Action { attack, target }),
            Err(why)
        );
        table
    }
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
    let gone = running.wait([]).next(B).wait([Yes(0.25)]).saw(A, EventKind::Fled);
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

#[test]
fn damage_and_healing_grow_with_level() {
    let content = crate::content::tests::shipped();
    let of_level = |level| {
        let kits = [0, 1].map(|side| Kit { level: Level(level), ..dummy(side) });
        let table = Table::new(content.clone(), kits.into()).with_energy(B, 500);
        let mut table =
            table.play("tir", [Pick(5), HIT]).with_energy(A, 1).play("tir", [Pick(5), MISS, WIDE]);
        let lost = 500 - table.fighter(B).energy.0;
        (lost, table.play("repos", [Pick(5)]).fighter(A).energy.0)
    };
    let (low, high) = (of_level(10), of_level(80));
    assert!(high.0 > 2 * low.0 && high.1 > 2 * low.1, "{low:?} {high:?}");
}

#[test]
fn armour_takes_a_share_of_every_hit() {
    pair().with_stat(B, Defense, 200.0).play("frappe", [HIT]).took(B, [65]);
}

#[test]
fn dexterity_gives_a_chance_of_a_critical_hit_at_one_and_a_half() {
    let mut table = pair().with_stat(B, Speed, 100.0).carrying(A, "enchantment-dexterite", 2);
    table.fighter(A).stats[Speed as usize] = 100.0;
    table.play("frappe", [CRIT]).took(B, [135]).odds(0.13, 0.05);
}

#[test]
fn cadence_is_the_chance_that_a_weapon_strike_hits_twice() {
    let quick = || pair().carrying(A, "talent-cadence", 5);
    quick().play("frappe", [HIT, Yes(0.15), CRIT]).took(B, [90, 135]);
    quick().play("frappe", [HIT, No(0.15)]).took(B, [90]);
    quick().play("simple", [HIT]).took(B, [110]);
}
