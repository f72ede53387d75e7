//! Armour. B wears it.

use super::*;
use crate::content::Stat::Speed;
use crate::engine::EventKind;

#[test]
fn armor_evasion() {
    against("armor_evasion").lucky(0.2, [0]);
    against("armor_evasion").unlucky(0.2);
    // A dodged hit triggers nothing and leaves nothing, but poison that took hold can't be dodged.
    against("armor_evasion")
        .with_bonus(A, "bows_barrage")
        .play("empoisonnee", [HIT, Yes(0.2)])
        .took(B, [0])
        .holds(A, [])
        .holds(B, []);
    against("armor_evasion").play("empoisonnee", [HIT, No(0.2)]).took(B, [29, 34]);
}

#[test]
fn armor_iron_stance() {
    let still = against("armor_iron_stance").hit([110]).pass(1).hit([44]);
    still.play("rapide", [HIT]).hit([110]);
}

#[test]
fn armor_battle_hardened() {
    against("armor_battle_hardened").hit([66]).pass(1).play("empoisonnee", [HIT]).took(B, [17, 20]);
    armed("armor_battle_hardened").hit([110]);
}

#[test]
fn armor_retaliation() {
    against("armor_retaliation").play("simple", [CRIT, Yes(0.35)]).took(B, [165]).took(A, [55]);
    against("armor_retaliation").unlucky(0.35).took(A, []);
    // A reflection is never reflected.
    against("armor_retaliation")
        .with_bonus(A, "armor_retaliation")
        .lucky(0.35, [110])
        .took(A, [55]);
}

#[test]
fn armor_adrenaline_surge() {
    let surging =
        against("armor_adrenaline_surge").with_energy(B, 410).hit([110]).stat(B, Speed, 160.0);
    surging.play("maudite", [HIT]).took(A, [152]).play("maudite", [HIT]).took(B, [76]);
    against("armor_adrenaline_surge").with_energy(B, 411).hit([110]).holds(B, []);
}

#[test]
fn armor_fortify() {
    let mut table = against("armor_fortify");
    for damage in [110, 99, 88, 77, 66, 55, 55] {
        table = table.hit([damage]).pass(1);
    }
    table.pass(6).holds(B, ["carapace"]).pass(2).hit([110]);
    against("armor_fortify").missed();
}

#[test]
fn armor_second_wind() {
    let healed = against("armor_second_wind").with_energy(B, 360).hit([110]).energy(B, 650);
    healed.pass(1).with_energy(B, 200).hit([110]).energy(B, 90);
    against("armor_second_wind").with_energy(B, 361).hit([110]).energy(B, 251);
    against("armor_second_wind").with_energy(B, 110).hit([110]).energy(B, 0);
}

#[test]
fn armor_grit() {
    against("armor_grit").with_energy(B, 360).hit([83]);
    against("armor_grit").with_energy(B, 100).hit([55]);
    against("armor_grit").with_energy(B, 610).hit([110]);
}

#[test]
fn armor_last_stand() {
    let saved = against("armor_last_stand")
        .with_energy(B, 100)
        .hit([80])
        .energy(B, 20)
        .saw(B, EventKind::Saved);
    saved.pass(1).hit([20]).energy(B, 0);
    armed("armor_last_stand").with_energy(B, 100).hit([100]).energy(B, 0);
}

#[test]
fn armor_reactive_shielding() {
    against("armor_reactive_shielding").hit([22]).pass(3).hit([22]).pass(1).hit([110]);
    against("armor_reactive_shielding").play("maudite", [HIT]).took(B, [95]);
}
