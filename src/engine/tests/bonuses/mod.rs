//! Every bonus at skill level 50 and full weight: a fight in which it fires, and one in which it
//! must not. Attaque simple deals 110 before any bonus.

mod armor;
mod blades;
mod bows;
mod pipeline;
mod poles;

use super::table::*;
use crate::content::Ground;
use crate::engine::Seat;

const ALLY: Seat = Seat(2);
const SECOND: Seat = Seat(2);
const THIRD: Seat = Seat(3);
const WATER: Ground =
    Ground { water: true, rain: false, cover: false, rampart: false, rocks: false };
const RAIN: Ground = Ground { water: false, rain: true, ..WATER };

/// A holds the bonus.
fn armed(bonus: &str) -> Table {
    duel().with_bonus(A, bonus)
}

/// B holds the bonus.
fn against(bonus: &str) -> Table {
    duel().with_bonus(B, bonus)
}

/// A holds the bonus, against three enemies.
fn outnumbered(bonus: &str) -> Table {
    Table::new(duel().content, [0, 1, 1, 1].map(dummy).into()).with_bonus(A, bonus)
}

impl Table {
    #[track_caller]
    fn hit<const N: usize>(self, expected: [u32; N]) -> Self {
        self.play("simple", [HIT]).took(B, expected)
    }

    #[track_caller]
    fn lucky<const N: usize>(self, odds: f64, expected: [u32; N]) -> Self {
        self.play("simple", [HIT, Yes(odds)]).took(B, expected)
    }

    /// The chance fails, and the hit is a plain one that leaves nothing behind.
    #[track_caller]
    fn unlucky(self, odds: f64) -> Self {
        self.play("simple", [HIT, No(odds)]).took(B, [110]).holds(B, []).breath(B, 90.0)
    }

    /// A miss rolls for no bonus and leaves nothing behind.
    #[track_caller]
    fn missed(self) -> Self {
        self.play("simple", [MISS, GRAZE]).took(B, [28]).holds(A, []).holds(B, []).breath(B, 90.0)
    }

    fn pass(self, turns: usize) -> Self {
        (0..turns).fold(self, |table, _| table.wait([]))
    }
}

fn boosts_by_chance(bonus: &str, odds: f64, damage: u32) {
    armed(bonus).lucky(odds, [damage]);
    armed(bonus).unlucky(odds);
}

/// It boosts a hit on a target at `fires_at` energy, and not at `rests_at`.
fn boosts_by_energy(bonus: &str, fires_at: u32, rests_at: u32, damage: u32) {
    armed(bonus).with_energy(B, fires_at).hit([damage]);
    armed(bonus).with_energy(B, rests_at).hit([110]);
}

/// The bleed's two rounds of ticks, which a critical doesn't enlarge.
fn bleeds(bonus: &str, odds: f64, first: u32, second: u32) {
    let bleeding = armed(bonus).play("simple", [CRIT, Yes(odds)]).took(B, [165, first]);
    bleeding.pass(2).took(B, [second]).pass(2).took(B, []).holds(B, []);
    armed(bonus).unlucky(odds);
}

/// The mark boosts the hits of the next `rounds` rounds, and not the one that sets it.
fn marks(bonus: &str, odds: f64, damage: u32, rounds: usize) {
    let marked = armed(bonus).lucky(odds, [110]).pass(2 * rounds - 1);
    marked.play("simple", [HIT, No(odds)]).took(B, [damage]).pass(1).unlucky(odds);
    armed(bonus).unlucky(odds);
}

/// The damage of each hit in a row, the last one being at full stacks; a turn without a hit ends it.
fn stacks(mut table: Table, damages: &[u32]) {
    (table.kit(B).max_energy.0, table.fighter(B).energy.0) = (9000, 9000);
    std::sync::Arc::make_mut(&mut table.fight.setup).turn_limit = 99;
    for damage in damages.iter().chain(damages.last()) {
        table = table.hit([*damage]).pass(1);
    }
    table.pass(2).hit([110]);
}

/// After firing, a bonus rests for `rounds` rounds in all.
fn recharges(
    fire: impl Fn(Table) -> Table,
    rest: impl Fn(Table) -> Table,
    mut table: Table,
    rounds: usize,
) {
    std::sync::Arc::make_mut(&mut table.fight.setup).turn_limit = 999;
    let rested = rest(fire(table).pass(2 * rounds - 3).with_energy(B, 1000));
    fire(rested.pass(1).with_energy(B, 1000));
}

#[test]
fn every_bonus_has_its_own_test() {
    let tests = [
        include_str!("armor.rs"),
        include_str!("blades.rs"),
        include_str!("bows.rs"),
        include_str!("poles.rs"),
    ]
    .concat();
    for key in crate::content::tests::shipped().bonuses.keys() {
        assert!(tests.contains(&format!("fn {key}()")), "{key} has no test");
    }
}
