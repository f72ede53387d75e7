//! One test for each of the 26 attacks, with the original game's figures.

use super::table::*;
use crate::content::Files;
use crate::content::Stat::{Attack, Defense, Speed};
use crate::engine::{EventKind, Outcome, Side};

#[test]
fn simple() {
    duel().play("simple", [HIT]).took(B, [110]).odds(0.05, 0.1).breath(A, 88.0);
    duel().play("simple", [CRIT]).took(B, [165]);
    duel().play("simple", [MISS, GRAZE]).took(B, [28]);
    duel().play("simple", [MISS, WIDE]).took(B, [0]);
}

#[test]
fn percante() {
    duel().play("percante", [HIT, Yes(0.45)]).took(B, [100]).stat(B, Defense, 90.0);
    duel().play("percante", [HIT, No(0.45)]).stat(B, Defense, 100.0);
    duel().play("percante", [MISS, WIDE, Yes(0.45)]).stat(B, Defense, 90.0);
}

#[test]
fn puissante() {
    duel()
        .play("puissante", [HIT, Yes(0.25)])
        .took(B, [225])
        .holds(A, ["etourdi"])
        .stat(A, Speed, 85.0);
    duel().play("puissante", [MISS, WIDE]).holds(A, []).stat(A, Speed, 85.0);
    // No stun can take hold under another status, so there is no roll and no bonus.
    duel().play("protection", []).wait([]).play("puissante", [HIT]).took(B, [150]);

    let mut table = duel();
    for damage in [150, 148, 146] {
        table = table.play("puissante", [HIT, No(0.25)]).took(B, [damage]).wait([]);
    }
    table.play("puissante", [HIT]).took(B, [44]);
}

#[test]
fn chargee() {
    let charging =
        duel().play("chargee", [HIT]).took(B, [60]).stat(A, Defense, 150.0).breath(A, 83.0);
    charging.wait([HIT]).took(B, [145]).stat(A, Defense, 100.5).breath(A, 83.0).next(B);
}

#[test]
fn protection() {
    duel()
        .play("protection", [])
        .holds(A, ["protege"])
        .play("empoisonnee", [HIT])
        .holds(A, ["protege"]);
}

#[test]
fn intense() {
    duel().play("intense", [HIT]).took(B, [125]).odds(0.05, 0.1);
    duel().with_stat(B, Speed, 101.0).play("intense", [HIT]).odds(0.05, 0.0);
    duel().with_energy(B, 40).play("intense", [CRIT]).took(B, [39]).energy(B, 1);
    duel().with_energy(A, 500).play("intense", [HIT]).wait([]).energy(A, 577).next(B);
}

#[test]
fn riposte() {
    duel()
        .play("bouclier", [HIT])
        .wait([])
        .wait([])
        .play("riposte", [])
        .saw(B, EventKind::NothingToCopy);
    duel().play("riposte", []).saw(A, EventKind::NothingToCopy).breath(A, 85.0);
    duel().play("maudite", [HIT]).play("riposte", []).saw(B, EventKind::NothingToCopy);
    // The copy costs the riposte's breath, and brings its side effects and its follow-up.
    duel()
        .play("boomerang", [HIT])
        .play("riposte", [HIT])
        .took(A, [90])
        .holds(A, ["cible"])
        .breath(B, 85.0);
    let copied = duel().play("intense", [HIT]).play("riposte", [HIT]);
    copied.saw(A, EventKind::Turn(3)).saw(B, EventKind::Turn(4)).next(A);
    duel()
        .play("simple", [HIT])
        .play("riposte", [HIT])
        .play("riposte", [])
        .saw(A, EventKind::NothingToCopy);
}

#[test]
fn bouclier() {
    duel().play("bouclier", [HIT]).took(B, [80]).holds(B, ["affaibli"]);
}

#[test]
fn boost() {
    let twice = duel().play("boost", []).stat(A, Defense, 121.0).wait([]).play("boost", []);
    twice.stat(A, Defense, 152.25).wait([]).play("boost", []).stat(A, Defense, 152.25 * 1.35 + 1.0);
}

#[test]
fn the_shipped_boost_works_twice() {
    let twice =
        duel_with(neutral(Files::built_in())).play("boost", []).wait([]).play("boost", []).wait([]);
    twice.play("boost", []).saw(A, EventKind::Spent).stat(A, Defense, 108.0 * 1.11).breath(A, 87.0);
}

#[test]
fn rapide() {
    duel().play("rapide", [HIT]).took(B, [90]).odds(0.1, 0.2);
    duel().with_stat(A, Speed, 101.0).play("rapide", [HIT]).odds(0.1, 0.0);
}

#[test]
fn sabotage() {
    duel().play("sabotage", [HIT, Yes(0.6)]).took(B, [80]).holds(A, ["paralyse"]).holds(B, []);
    duel().with_stat(B, Defense, 900.0).play("sabotage", [HIT, No(0.6)]).took(B, [80]).holds(A, []);
}

#[test]
fn the_shipped_sabotage_deals_the_bonus_that_it_shows() {
    let energy_left = |roll| {
        duel_with(neutral(Files::built_in())).play("sabotage", [HIT, roll]).fighter(B).energy.0
    };
    let [backfiring, plain] = [Yes(0.6), No(0.6)].map(|roll| f64::from(1000 - energy_left(roll)));
    // Each is rounded once, after the bonus.
    assert!((backfiring - 1.5 * plain).abs() <= 1.25, "{backfiring} against {plain}");
}

#[test]
fn boomerang() {
    duel().play("boomerang", [HIT]).took(B, [90]).odds(0.3, 0.05).holds(B, ["cible"]);
}

#[test]
fn canon() {
    let first = duel().play("canon", [HIT, No(0.2)]).took(B, [126]).odds(0.1, 0.06775);
    first.wait([]).play("canon", [HIT, Yes(0.2)]).took(B, [189]).holds(B, ["ralenti"]);
    duel().with_stat(B, Speed, 900.0).play("canon", [HIT, No(0.2)]).odds(0.1, 0.15);
}

#[test]
fn lourde() {
    let first = duel().play("lourde", [HIT]).took(B, [170]).stat(B, Defense, 75.0);
    first.wait([]).play("lourde", [HIT]).took(B, [18]).stat(B, Defense, 56.25);
}

#[test]
fn benediction() {
    let blessed = duel().on_turn(10).play("benediction", [HIT]).took(B, [100]);
    let blessed = blessed.stat(A, Attack, 122.7).stat(A, Defense, 122.7).stat(A, Speed, 122.7);
    blessed.play("benediction", []).saw(B, EventKind::Spent).breath(B, 82.0);
    duel().on_turn(15).play("benediction", [HIT]).stat(A, Attack, 145.0);
}

#[test]
fn repos() {
    duel().with_energy(A, 990).play("repos", []).energy(A, 1000);
    let mut table = duel();
    for healed in [77, 77, 77, 77, 19] {
        table = table.with_energy(A, 500).play("repos", []).energy(A, 500 + healed).wait([]);
    }
}

#[test]
fn belier() {
    duel()
        .play("belier", [HIT, Yes(0.7), No(0.25), No(0.5)])
        .took(B, [110])
        .took(A, [55])
        .holds(B, ["etourdi"]);
    duel().play("belier", [HIT, No(0.7), Yes(0.25)]).took(A, []).holds(A, ["etourdi"]).holds(B, []);
    let fatal = duel()
        .with_energy(A, 10)
        .play("belier", [HIT, No(0.7), No(0.25)])
        .took(A, [10])
        .energy(A, 0);
    assert_eq!(fatal.fight.state.outcome, Some(Outcome::Won(Side(1))));
}

#[test]
fn ultime() {
    let struck = duel().play("ultime", []).took(B, []).wait([HIT]).took(B, [342]).odds(0.2, 0.7);
    struck
        .holds(B, ["ralenti"])
        .wait([])
        .play("ultime", [])
        .saw(A, EventKind::Spent)
        .wait([])
        .next(A);
    duel().with_energy(A, 449).play("ultime", []).wait([HIT]).odds(0.2, 0.0);
}

#[test]
fn divine() {
    let first = duel().play("divine", [HIT, Yes(0.2), No(0.2)]).took(B, [220]).odds(0.0, 0.88);
    first
        .holds(B, ["paralyse"])
        .play("benediction", [])
        .play("divine", [No(0.2)])
        .saw(A, EventKind::Spent);
    duel().on_turn(20).play("divine", [HIT, No(0.2)]).odds(0.0, 0.1);
}

#[test]
fn energique() {
    duel()
        .with_energy(A, 500)
        .play("energique", [HIT])
        .took(B, [97])
        .odds(0.35, 0.05)
        .energy(A, 549);
}

#[test]
fn concentration() {
    duel().play("concentration", []).holds(A, ["concentre"]);
    duel().play("maudite", [HIT]).play("concentration", []).holds(B, ["maudit"]);
}

#[test]
fn empoisonnee() {
    duel().play("empoisonnee", [HIT]).took(B, [29, 34]).holds(B, ["empoisonne"]);
}

#[test]
fn feu() {
    duel().play("feu", [HIT, Yes(0.98)]).took(B, [110, 55]).odds(0.2, 0.2).holds(B, ["brule"]);
    duel().play("feu", [HIT, No(0.98)]).holds(B, []);
}

#[test]
fn vol_de_souffle() {
    duel().play("vol_de_souffle", [HIT, No(0.4)]).took(B, [60]).breath(A, 90.0).breath(B, 89.0);
    duel().play("vol_de_souffle", [HIT, Yes(0.4)]).stat(B, Speed, 85.0).breath(B, 90.0);
    let mut table = duel();
    table.fighter(B).breath = 0.0;
    table.play("vol_de_souffle", [HIT]).stat(B, Speed, 85.0).breath(A, 89.0);
}

#[test]
fn maudite() {
    duel().play("maudite", [HIT]).took(B, [95]).odds(0.05, 0.0).holds(B, ["maudit"]);
}

#[test]
fn sombre() {
    duel()
        .with_stat(B, Defense, 900.0)
        .play("sombre", [HIT, Yes(0.65)])
        .took(B, [75])
        .stat(B, Attack, 85.0);
    duel().play("sombre", [HIT, No(0.65)]).odds(0.4, 0.15).stat(B, Attack, 100.0);
}
