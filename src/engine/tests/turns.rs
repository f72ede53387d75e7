//! Order, breath, and the ways in which a duel ends.

use std::sync::Arc;

use super::table::*;
use crate::content::Stat::Speed;
use crate::content::tests::reference_files;
use crate::engine::{
    Action, EventKind, Fight, Hindrance, Kit, Outcome, Seat, SeededDice, Setup, Side,
};
use crate::units::Energy;

#[test]
fn the_fastest_starts_and_a_coin_settles_a_tie() {
    let content = duel().content;
    let first = |speed: f64, seed| {
        let kits = vec![dummy(0), Kit { stats: [100.0, 100.0, speed], ..dummy(1) }];
        Fight::start(
            &content,
            Arc::new(Setup::duel(&content, kits, Default::default())),
            &[],
            &mut SeededDice::new(seed),
            None,
        )
        .actor()
    };
    let starts = |speed| (0..400).filter(|seed| first(speed, *seed) == Some(B)).count();
    assert_eq!((starts(99.0), starts(101.0)), (0, 400));
    assert!((160..240).contains(&starts(100.0)));
}

#[test]
fn turns_alternate_whatever_happens_to_speed() {
    duel().with_stat(B, Speed, 900.0).wait([]).next(B).wait([]).next(A).wait([]).next(B);
}

#[test]
fn breath_recovers_in_shares_at_first_and_never_past_its_maximum() {
    let kit = |side| Kit {
        breath: crate::content::Breath { start: 2, max: 12, recovery: 5 },
        ..dummy(side)
    };
    let table =
        Table::new(duel().content, vec![kit(0), kit(1)]).breath(A, 2.0).wait([]).breath(B, 5.0);
    table.wait([]).breath(A, 7.0).wait([]).breath(B, 10.0).wait([]).wait([]).breath(B, 12.0);
}

#[test]
fn short_of_breath_an_attack_leaves_one_time_in_five() {
    let winded = || {
        let mut table = duel();
        table.fighter(A).breath = 6.0;
        table
    };
    winded().play("lourde", [No(0.2)]).saw(A, EventKind::Winded).took(B, []).breath(A, 6.0).next(B);
    winded()
        .play("lourde", [Yes(0.2), HIT])
        .saw(A, EventKind::Strained)
        .took(B, [170])
        .breath(A, 0.0);
}

#[test]
fn turn_24_is_played_in_full() {
    let last = || duel().on_turn(23).with_energy(A, 110).wait([]).next(B);
    assert_eq!(last().play("simple", [HIT]).fight.state.outcome, Some(Outcome::Won(Side(1))));
    assert_eq!(last().wait([]).fight.state.outcome, Some(Outcome::TurnLimit));
}

#[test]
fn a_recoil_can_make_a_double_knock_out() {
    let table = duel().with_energy(A, 5).with_energy(B, 5).play("belier", [HIT, No(0.7), No(0.25)]);
    assert_eq!(table.took(A, [5]).took(B, [5]).fight.state.outcome, Some(Outcome::DoubleKnockOut));
}

#[test]
fn conceding_costs_all_energy_on_anyones_turn() {
    let Table { mut fight, content, .. } = duel();
    fight.concede(&content, B, false, &mut SeededDice::new(0), None);
    assert_eq!(
        (fight.state.outcome, fight.state.fighters[1].energy),
        (Some(Outcome::Won(Side(0))), Energy(0))
    );
}

#[test]
fn an_attack_outside_the_kit_or_aimed_at_oneself_is_illegal() {
    let mut table = duel().knowing(A, "simple");
    let before = table.fight.clone();
    for (attack, target) in [("lourde", B), ("simple", A), ("simple", Seat(9))] {
        let action = Action { attack: table.content.attacks.find(attack).unwrap(), target };
        assert_eq!(
            table.fight.act(&table.content, action, &mut SeededDice::new(0), None),
            Err(Hindrance::Invalid)
        );
    }
    assert_eq!(table.fight, before);
}

#[test]
fn late_attacks_hit_harder_each_turn() {
    let files =
        neutral(reference_files()).edited("combat.yml", "24, per_turn: 0", "12, per_turn: 0.15");
    let table = duel_with(files).on_turn(12).play("simple", [HIT]).took(B, [110]).wait([]);
    table.play("simple", [HIT]).took(B, [143]);
}

#[test]
fn the_speed_gap_shifts_a_miss_but_not_a_sure_hit() {
    let files = || {
        neutral(reference_files()).edited("combat.yml", "speed_gap_miss: 0", "speed_gap_miss: 0.1")
    };
    duel_with(files()).with_stat(B, Speed, 900.0).play("simple", [HIT]).odds(0.05, 0.2);
    duel_with(files()).with_stat(A, Speed, 900.0).play("lourde", [HIT]).odds(0.05, 0.05);
    duel_with(files()).with_stat(B, Speed, 900.0).play("maudite", [HIT]).odds(0.05, 0.0);
}

#[test]
fn a_side_fights_on_until_its_last_fighter_falls() {
    let table = Table::new(duel().content, vec![dummy(0), dummy(1), dummy(1)]).with_energy(B, 1);
    let table = table.play_at(B, "simple", &[HIT]).next(Seat(2)).wait([]).with_energy(Seat(2), 1);
    assert_eq!(table.play("simple", [HIT]).fight.state.outcome, Some(Outcome::Won(Side(0))));
}
