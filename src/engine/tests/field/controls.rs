//! Stun, root, slow and sleep: how long, what breaks them, and what follows.

use super::*;

/// The rounds for which B still holds a status, and then those of its immunity.
fn spans(mut table: Table, key: &str) -> (usize, usize) {
    let (status, mut spans) = (table.content.statuses.find(key).unwrap(), (0, 0));
    Arc::make_mut(&mut table.fight.setup).turn_limit = 100;
    // With Purge to hand, every turn waits for a choice.
    while let Some(held) =
        table.fighter(B).statuses.iter().find(|held| held.status == status).copied()
    {
        if table.fight.actor() == Some(B) {
            *if held.is_on() { &mut spans.0 } else { &mut spans.1 } += 1;
        }
        table = table.play("attente", []);
    }
    spans
}

fn against_purge(level: u16, is_monster: bool) -> Table {
    let mut table = field(&[(0, level), (1, level)]).knowing(B, "purge");
    table.kit(B).is_monster = is_monster;
    table
}

#[test]
fn a_stunned_fighter_neither_moves_nor_acts() {
    pair().play("coup_de_bouclier", [HIT]).saw(B, EventKind::LostTurn).next(A);
    let offered = against_purge(9, false).play("coup_de_bouclier", [HIT]);
    offered.barred("tir", A, Incapacitated).barred("vers_abri", B, Incapacitated);
}

#[test]
fn coup_de_bouclier_stuns_for_a_round_then_leaves_ten_of_immunity() {
    for level in [1, 100] {
        assert_eq!(
            spans(against_purge(level, false).play("coup_de_bouclier", [HIT]), "assomme"),
            (1, 10)
        );
    }
    // Like any attack, it keeps its side effects on a miss.
    pair().play("coup_de_bouclier", [MISS, WIDE]).next(A);
}

#[test]
fn the_same_control_cannot_follow_at_once() {
    let twice = field(&[(0, 9), (1, 9), (0, 9)])
        .play("coup_de_bouclier", [HIT])
        .play("coup_de_bouclier", [HIT]);
    let status = SourceId::Status(twice.content.statuses.find("assomme").unwrap());
    twice.saw(B, EventKind::Immune { status }).holds(B, []);
}

#[test]
fn a_legendary_item_stuns_too_even_in_a_duel() {
    for table in [pair(), duel()] {
        let stunned = table.carrying(A, "item-sceau_du_tonnerre", 30).play("tir", [HIT, Yes(0.1)]);
        stunned.saw(B, EventKind::LostTurn).next(A).wait([]).next(B);
    }
}

#[test]
fn a_rooted_fighter_acts_but_does_not_move() {
    let rooted =
        pair().play("piege", []).barred("vers_abri", B, Rooted).barred("frappe", A, Rooted);
    rooted.play("tir", [HIT]).took(A, [90]);
    pair().wait([]).play("frappe", [HIT]).play("piege", []).play("frappe", [HIT]).took(A, [90]);
}

#[test]
fn piege_roots_for_two_rounds_then_leaves_seven_of_immunity() {
    assert_eq!(spans(pair().play("piege", []), "immobilise"), (2, 7));
}

#[test]
fn a_hit_frees_the_rooted() {
    let freed = pair().play("piege", []).wait([]).play("tir", [HIT]).holds(B, []);
    assert_eq!(spans(freed, "immobilise"), (0, 7));
}

#[test]
fn tir_handicapant_slows_to_sixty_percent_for_two_rounds() {
    assert_eq!(
        spans(pair().play("tir_handicapant", [HIT]).stat(B, Speed, 59.4), "handicap"),
        (2, 2)
    );
}

#[test]
fn mezz_lasts_thirty_seconds_and_sixty_at_level_100_then_leaves_sixty_of_immunity() {
    for (level, rounds) in [(1, 11), (100, 20), (500, 20)] {
        assert_eq!(spans(against_purge(level, true).play("mezz", []), "sommeil"), (rounds, 20));
    }
}

#[test]
fn a_player_sleeps_three_rounds_at_most() {
    assert_eq!(spans(against_purge(100, false).play("mezz", []), "sommeil").0, 3);
}

#[test]
fn the_least_damage_wakes_a_sleeper() {
    pair()
        .play("mezz", [])
        .saw(B, EventKind::LostTurn)
        .play("tir", [MISS, GRAZE])
        .holds(B, [])
        .next(B);
    pair().play("griffure", [HIT]).wait([]).play("mezz", []).took(B, [24]).next(B);
}

#[test]
fn mezz_de_zone_leaves_at_once_and_puts_the_others_to_sleep_for_half_as_long() {
    let mut table = field(&[(0, 100), (1, 100), (1, 100)]).knowing(B, "purge");
    [B, C].into_iter().for_each(|seat| table.kit(seat).is_monster = true);
    let mut asleep = table.play("mezz_de_zone", []);
    assert_eq!([B, C].map(|seat| asleep.fighter(seat).statuses[0].seconds), [60.0, 30.0]);
}

#[test]
fn purification_frees_an_ally_of_every_control() {
    let table =
        field(&[(1, 9), (1, 9), (0, 9), (0, 9)]).play_at(Seat(3), "tir_handicapant", &[HIT]);
    let held = table.play_at(Seat(3), "mezz", &[]).barred("purification", C, Unmet);
    held.play_at(Seat(3), "purification", &[]).holds(Seat(3), []).next(Seat(3));
}

#[test]
fn purge_is_offered_even_asleep_and_leaves_the_turn() {
    let freed = against_purge(9, false).play("mezz", []).next(B).play("purge", []).holds(B, []);
    let recharging = freed.next(B).play("tir", [HIT]).play("coup_de_bouclier", [HIT]);
    recharging.saw(B, EventKind::LostTurn).barred("purge", A, Unmet);
}

#[test]
fn determination_shortens_controls() {
    let firm = || against_purge(9, false).carrying(B, "passive-determination", 30);
    assert_eq!(spans(firm().play("mezz", []), "sommeil").0, 2);
    assert_eq!(spans(firm().play("piege", []), "immobilise").0, 1);
}

#[test]
fn a_stun_is_too_short_to_shorten_so_determination_shrugs_off_one_in_two() {
    let firm = || pair().carrying(B, "passive-determination", 30);
    let status = SourceId::Status(firm().content.statuses.find("assomme").unwrap());
    firm().play("coup_de_bouclier", [HIT, Yes(0.5)]).saw(B, EventKind::Shrugged { status }).next(B);
    firm().play("coup_de_bouclier", [HIT, No(0.5)]).saw(B, EventKind::LostTurn);
}

#[test]
fn a_charge_held_up_by_a_stun_lands_as_soon_as_it_is_purged() {
    let stunned = pair().knowing(A, "purge").play("chargee", [HIT]).play("coup_de_bouclier", [HIT]);
    stunned.play("purge", [HIT]).stat(A, Defense, 100.5).next(B);
}
