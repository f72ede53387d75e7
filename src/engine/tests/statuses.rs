//! One test for each class status. A status ticks as its holder's turn starts, so B's ticks fall in
//! the play before.

use super::table::*;
use crate::content::Stat::{Attack, Defense, Speed};
use crate::engine::{EventKind, Outcome, Side};

#[test]
fn empoisonne() {
    let mut table = duel().play("empoisonnee", [HIT]);
    for _ in 2..=3 {
        table = table.wait([]).wait([]).took(B, [34]);
    }
    table
        .wait([])
        .wait([No(0.35)])
        .took(B, [34])
        .wait([])
        .wait([Yes(0.35)])
        .took(B, [])
        .holds(B, [])
        .next(B);
}

#[test]
fn brule() {
    let burning = duel().play("feu", [HIT, Yes(0.98)]).wait([]).wait([No(0.6)]).took(B, [55]);
    burning.wait([]).wait([Yes(0.6)]).took(B, []).holds(B, []);
}

#[test]
fn maudit() {
    let ripe = || duel().play("maudite", [HIT]).wait([]).wait([]).took(B, []).wait([]);
    // It pays out on turn 6, then on turn 10: 95 × (1 + turn / 24).
    ripe().wait([Yes(0.25)]).took(B, [119]).holds(B, []);
    ripe().wait([No(0.25)]).wait([]).wait([No(0.25)]).wait([]).wait([]).took(B, [135]).holds(B, []);
}

#[test]
fn cible() {
    let thrown = || duel().play("boomerang", [HIT]).took(B, [90]).wait([]);
    thrown().wait([Yes(0.05)]).took(B, []).holds(B, []);
    let third_tick = thrown().wait([No(0.05)]).took(B, [90]).wait([]).wait([]).took(B, []);
    third_tick.wait([]).wait([No(0.1925)]).took(B, [90]).wait([]).wait([]).took(B, []).holds(B, []);
}

#[test]
fn etourdi() {
    let stunned = duel()
        .play("belier", [HIT, Yes(0.7), No(0.25), Yes(0.5)])
        .saw(B, EventKind::LostTurn)
        .next(A);
    stunned.wait([]).holds(B, []).next(B);
}

#[test]
fn a_lost_turn_cancels_a_forced_attack() {
    let stunned = duel().play("chargee", [HIT]).play("belier", [HIT, Yes(0.7), No(0.25), Yes(0.5)]);
    stunned.next(B).wait([]).took(B, []).next(A).stat(A, Defense, 150.0);
}

#[test]
fn paralyse() {
    let frozen = duel()
        .play("divine", [HIT, Yes(0.2), Yes(0.2)])
        .saw(B, EventKind::LostTurn)
        .stat(B, Speed, 100.0);
    frozen.wait([No(0.2)]).stat(B, Speed, 0.0).wait([]).wait([]).holds(B, []).stat(B, Speed, 100.0);
}

#[test]
fn ralenti() {
    duel()
        .play("canon", [HIT, Yes(0.2)])
        .stat(B, Speed, 40.0)
        .wait([])
        .wait([])
        .stat(B, Speed, 100.0);
}

#[test]
fn affaibli() {
    let weak =
        || duel().play("bouclier", [HIT]).stat(B, Attack, 30.0).play("simple", [HIT]).took(A, [88]);
    weak().wait([]).stat(B, Attack, 100.0);
    weak().play("bouclier", [HIT]).stat(B, Attack, 30.0);
}

#[test]
fn protege() {
    let protected =
        duel().play("protection", []).stat(A, Defense, 100.0).wait([]).stat(A, Defense, 130.0);
    protected.wait([]).wait([]).stat(A, Defense, 130.0).wait([]).wait([]).stat(A, Defense, 100.0);
}

#[test]
fn concentre() {
    let focused = duel().play("concentration", []).wait([]).play("simple", [HIT]).took(B, [154]);
    focused.wait([]).holds(A, []).play("simple", [HIT]).took(B, [110]);
}

#[test]
fn a_tick_can_kill_before_its_holder_acts() {
    let table = duel().with_energy(B, 40).play("empoisonnee", [HIT]).took(B, [29, 11]);
    assert_eq!(table.fight.state.outcome, Some(Outcome::Won(Side(0))));
}
