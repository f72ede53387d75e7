//! Announced moves: each answer, the opening, phases, and the start of a hunt at range.

use std::sync::Arc;

use super::super::table::*;
use super::C;
use crate::content::Place::Cover;
use crate::content::tests::reference_files;
use crate::content::{Content, Ground, SourceId};
use crate::engine::EventKind::{Announced, Avoided, Dismissed, Foiled, NewPhase, Preparing};
use crate::engine::Hindrance::Invalid;
use crate::engine::{Factor, Fight, Kit, Seat, SeededDice, Setup, Trait};
use crate::units::{Energy, Level};

const HELPER: Seat = Seat(2);

/// B announces a blow of 500 at every turn that it can. `others` follow A and B, each slower than the last.
fn facing(announced: &str, others: &[Kit]) -> Table {
    let blow = format!(
        "{{ icon: 🔨, breath: 0, announced: {announced},
            strike: {{ min: 500, avg: 500, max: 500, compare: [{{ own: 1, against: 1, weight: 1 }}] }},
            rules: [{{ on: answered, do: [apply: {{ status: ouverture, to: self, power: 1, seconds: 3 }}] }}] }}"
    );
    let tactic = "{ icon: 🔨, helper: { monster: loup, energy: 0.1 },
                    phases: [{ rest: 0, moves: [essai] }, { below: 0.5, rest: 9, moves: [reflet] }] }";
    let files = neutral(reference_files())
        .with("attacks/essai.yml", &blow)
        .with("tactics/essai.yml", tactic);
    let content = Arc::new(Content::load(&files).unwrap());
    let source = content.find_label("tactic-essai").unwrap();
    let monster = Kit {
        is_monster: true,
        factors: vec![(
            Factor::Party,
            if others.iter().any(|it| !it.is_monster) { 1.5 } else { 1.0 },
        )],
        traits: vec![Trait { source, level: Level(80), weight: 1.0 }],
        ..dummy(1)
    };
    let mut kits = [&[dummy(0), monster], others].concat();
    (0..).zip(&mut kits).for_each(|(place, kit)| kit.stats[2] -= f64::from(place));
    kits[1].stats[2] = 50.0;
    let setup = Setup::field(&content, kits, Ground { cover: true, ..Ground::default() });
    let mut table = Table::new(content.clone(), vec![dummy(0), dummy(1)]);
    table.fight = Fight::start(&content, Arc::new(setup), &[], &mut SeededDice::new(0), None);
    table
}

fn warned(announced: &str) -> Table {
    facing(announced, &[]).wait([]).saw(B, Announced)
}

fn party_warned(announced: &str) -> Table {
    facing(announced, &[dummy(0)]).wait([]).wait([]).saw(B, Announced)
}

#[test]
fn an_unanswered_move_lands_a_round_later() {
    warned("{ answers: [guard] }").energy(A, 1000).wait([HIT]).took(A, [500]).holds(B, []);
}

#[test]
fn a_guard_foils_it_and_leaves_an_opening_for_one_turn() {
    for guard in ["parade", "repos"] {
        let open = warned("{ answers: [guard] }").play(guard, []).saw(B, Foiled).energy(A, 1000);
        open.play("frappe", [HIT]).took(B, [180]).holds(B, []);
    }
}

#[test]
fn the_parry_exists_only_against_a_move_that_a_guard_answers() {
    facing("{ answers: [guard] }", &[]).knowing(A, "attente").barred("parade", A, Invalid);
    warned("{ answers: [hold_back] }").knowing(A, "attente").barred("parade", A, Invalid);
    warned("{ answers: [cover] }").play("repos", [HIT]).took(A, [500]);
}

#[test]
fn an_ally_parries_a_blow_at_one_hunter_which_is_heavier_against_a_party() {
    party_warned("{ answers: [guard] }").wait([]).play("parade", []).saw(B, Foiled);
    party_warned("{ answers: [guard] }").wait([]).wait([HIT]).took(A, [750]).took(C, []);
}

#[test]
fn against_a_blow_at_everyone_each_guards_alone() {
    let table = party_warned("{ answers: [guard], everyone: true }").play("parade", []).wait([HIT]);
    table.took(C, [500]).took(A, []).saw(A, Avoided).holds(B, []);
}

#[test]
fn cover_answers_only_with_the_trees_in_between_and_the_way_there_costs_no_free_strike() {
    let close = facing("{ answers: [cover] }", &[]).play("frappe", [HIT]);
    close.play("vers_abri", []).saw(B, Foiled).energy(A, 1000);
    warned("{ answers: [cover] }").at(B, Cover).play("vers_abri", [HIT]).took(A, [500]);
}

#[test]
fn breath_spent_on_blows_interrupts_and_a_party_adds_it_up() {
    const TWO: &str = "{ answers: [interrupt], breath: 2 }";
    warned(TWO).play("frappe", [HIT, HIT]).took(A, [500]);
    warned(TWO).play("simple", [MISS, WIDE]).saw(B, Foiled);
    party_warned(TWO).play("simple", [HIT]).wait([HIT]).took(A, [750]);
    party_warned(TWO).play("simple", [HIT]).play("simple", [HIT]).saw(B, Foiled);
}

#[test]
fn a_stun_interrupts_what_can_be_and_only_delays_the_rest() {
    let stunned = |announced| warned(announced).play("coup_de_bouclier", [HIT]);
    stunned("{ answers: [interrupt], breath: 20 }").wait([]).saw(B, Foiled);
    stunned("{ answers: [guard] }").wait([HIT]).took(A, [500]);
}

#[test]
fn holding_back_spares_whoever_did_not_strike() {
    warned("{ answers: [hold_back] }").wait([]).saw(B, Foiled);
    party_warned("{ answers: [hold_back] }")
        .wait([])
        .play("frappe", [HIT, HIT])
        .took(C, [500])
        .took(A, []);
}

#[test]
fn a_move_waits_for_a_hunter_who_was_in_the_middle_of_a_charge() {
    let charged = facing("{ answers: [hold_back] }", &[]).play("chargee", [HIT, HIT]);
    charged.saw(B, Preparing).next(A).wait([]).saw(B, Foiled);
}

#[test]
fn a_helper_comes_with_its_move_and_goes_with_it_or_with_its_boss() {
    let helper = Kit { is_monster: true, is_helper: true, max_energy: Energy(80), ..dummy(1) };
    let helper = Kit { stats: [100.0, 100.0, 10.0], ..helper };
    let called = || {
        let table = facing("{ answers: [kill] }", std::slice::from_ref(&helper)).energy(HELPER, 0);
        table.wait([]).energy(HELPER, 80).next(HELPER).wait([]).next(A)
    };
    called().play_at(HELPER, "frappe", &[HIT]).saw(B, Foiled);
    called().wait([HIT]).took(A, [500]).saw(HELPER, Dismissed { lost: Energy(80) });
    let won = called().with_energy(B, 1).play_at(B, "frappe", &[HIT]).energy(HELPER, 0);
    assert_eq!(won.fight.actor(), None);
}

#[test]
fn a_new_phase_opens_with_its_first_move() {
    let table = facing("{ answers: [guard] }", &[]).with_energy(B, 550).play("frappe", [HIT]);
    let announced = table.events.iter().find(|it| it.kind == Announced).unwrap().source;
    assert_eq!(announced, table.content.attacks.find("reflet").map(SourceId::Attack));
    table.saw(B, NewPhase(2));
}

#[test]
fn a_hunt_opens_at_range_with_the_hunters_first_and_a_spell_ready() {
    let mut swift = Kit { is_monster: true, ..dummy(1) };
    swift.stats[2] = 900.0;
    facing("{ answers: [guard] }", &[swift])
        .next(A)
        .play_at(B, "tir_precis", &[HIT])
        .took(B, [300])
        .next(C);
}

#[test]
fn a_move_waits_for_a_hunter_who_is_stunned_but_not_for_one_who_flees() {
    let table = facing("{ answers: [guard] }", &[Kit { is_monster: true, ..dummy(1) }]).wait([]);
    let stunned = table.next(C).play_at(A, "coup_de_bouclier", &[HIT]).saw(B, Announced);
    stunned.wait([]).saw(B, Preparing).next(A).play("parade", []).wait([]).saw(B, Foiled);
    facing("{ answers: [guard] }", &[]).play("fuite", [HIT]).took(A, [500]);
}
