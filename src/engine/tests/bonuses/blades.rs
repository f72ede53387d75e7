//! Swords, axes and scythes.

use super::*;
use crate::content::Attribute;
use crate::content::Stat::Speed;
use crate::engine::EventKind;

#[test]
fn swords_lacerate() {
    bleeds("swords_lacerate", 0.1, 43, 29);
}

#[test]
fn swords_poise() {
    against("swords_poise").play("vol_de_souffle", [HIT, No(0.4)]).breath(B, 89.35);
    against("swords_poise")
        .with_bonus(A, "crossbows_heavy_bolts")
        .hit([132])
        .breath(B, 90.0 - 1.7 * 0.65);
    armed("swords_poise").play("vol_de_souffle", [HIT, No(0.4)]).breath(B, 89.0);
}

#[test]
fn swords_swift_strikes() {
    armed("swords_swift_strikes").stat(A, Speed, 150.0).stat(B, Speed, 100.0);
}

#[test]
fn swords_flurry() {
    let mut table = armed("swords_flurry");
    table.kit(A).breath.recovery = 2;
    let twice = table.hit([110]).pass(1).breath(A, 88.0 + 2.0 * 1.028_75).hit([110]).pass(1);
    // Stacks go one at a time.
    twice.pass(2).holds(A, ["cadence"]).pass(1).holds(A, []);
    armed("swords_flurry").missed();
}

#[test]
fn swords_riposte() {
    let parried = || armed("swords_riposte").play("repos", []).play("simple", [HIT]);
    parried().hit([256]).pass(1).hit([110]);
    parried().pass(2).hit([110]);
    armed("swords_riposte").pass(1).play("simple", [HIT]).hit([110]);
}

#[test]
fn swords_expose_weakness() {
    marks("swords_expose_weakness", 0.3, 132, 2);
}

#[test]
fn swords_duelist() {
    armed("swords_duelist").hit([193]);
    outnumbered("swords_duelist").hit([110]);
}

#[test]
fn swords_finishing_flourish() {
    boosts_by_energy("swords_finishing_flourish", 300, 301, 220);
}

#[test]
fn swords_parry() {
    let guarded = against("swords_parry").pass(1).play("repos", []).hit([50]);
    guarded.pass(1).hit([110]);
}

#[test]
fn swords_vorpal_strike() {
    let critical = |damage| move |table: Table| table.play("simple", [CRIT]).took(B, [damage]);
    recharges(critical(289), critical(165), armed("swords_vorpal_strike"), 8);
    armed("swords_vorpal_strike").hit([110]);
}

#[test]
fn axes_devastating_blow() {
    boosts_by_chance("axes_devastating_blow", 0.18, 220);
}

#[test]
fn axes_wound() {
    bleeds("axes_wound", 0.22, 58, 19);
}

#[test]
fn axes_executioner() {
    boosts_by_energy("axes_executioner", 400, 401, 198);
}

#[test]
fn axes_stagger() {
    let staggered = armed("axes_stagger").lucky(0.2, [110]).stat(B, Speed, 70.0);
    staggered.play("maudite", [HIT]).took(A, [57]).holds(B, []);
    armed("axes_stagger").unlucky(0.2);
}

#[test]
fn axes_momentum() {
    let twice = armed("axes_momentum").hit([110]).pass(1).hit([116]).pass(1);
    twice.pass(2).hit([116]).pass(1).hit([121]);
    armed("axes_momentum").missed();
}

#[test]
fn axes_timber() {
    let guarded = || armed("axes_timber").with_bonus(B, "swords_parry").pass(1).play("repos", []);
    guarded().lucky(0.45, [132]).saw(B, EventKind::Unguarded);
    guarded().play("simple", [HIT, No(0.45)]).took(B, [59]);
    let focused = || armed("axes_timber").pass(1).play("concentration", []);
    focused().play("simple", [HIT, Yes(0.45)]).holds(B, []);
    focused().play("simple", [HIT, No(0.45)]).holds(B, ["concentre"]);
}

#[test]
fn hoes_soul_drain() {
    armed("hoes_soul_drain").with_energy(A, 500).lucky(0.3, [110]).energy(A, 600);
    armed("hoes_soul_drain").with_energy(A, 500).play("maudite", [HIT, Yes(0.3)]).energy(A, 595);
    armed("hoes_soul_drain").with_energy(A, 500).unlucky(0.3).energy(A, 500);
}

#[test]
fn hoes_reapers_harvest() {
    boosts_by_energy("hoes_reapers_harvest", 249, 250, 249);
    armed("hoes_reapers_harvest")
        .with_energy(B, 249)
        .play("vol_de_souffle", [HIT, No(0.4)])
        .took(B, [180]);
}

#[test]
fn hoes_grim_reach() {
    let table = armed("hoes_grim_reach")
        .hit([220])
        .odds(0.05, 0.1)
        .play("simple", [HIT])
        .odds(0.05, 0.1825);
    table.pass(1).play("maudite", [HIT]).odds(0.05, 0.0);
}

#[test]
fn hoes_soul_siphon() {
    let killed =
        outnumbered("hoes_soul_siphon").with_energy(SECOND, 1).play_at(SECOND, "simple", &[HIT]);
    killed.pass(2).hit([111]);
    outnumbered("hoes_soul_siphon").hit([110]).holds(A, []);
}

#[test]
fn hoes_death_mark() {
    marks("hoes_death_mark", 0.35, 220, 5);
}

#[test]
fn hoes_harvester() {
    let table = armed("hoes_harvester").play("lourde", [HIT]).took(B, [196]);
    assert!(close(table.fight.scene(&table.content).modifiers(A, Attribute::Gems).0, 0.15));
}

#[test]
fn hoes_scythe_sweep() {
    outnumbered("hoes_scythe_sweep").lucky(0.4, [110]).took(SECOND, [83]).took(THIRD, [83]);
    outnumbered("hoes_scythe_sweep").unlucky(0.4).took(SECOND, []);
}

#[test]
fn hoes_reap_what_you_sow() {
    armed("hoes_reap_what_you_sow").with_energy(A, 499).hit([220]);
    armed("hoes_reap_what_you_sow").with_energy(A, 500).with_energy(B, 400).hit([110]);
}

#[test]
fn hoes_spectral_scythe() {
    recharges(|it| it.hit([110, 440]), |it| it.hit([110]), armed("hoes_spectral_scythe"), 7);
    outnumbered("hoes_spectral_scythe").hit([110, 440]).took(THIRD, [440]);
}

#[test]
fn hoes_deaths_embrace() {
    against("hoes_deaths_embrace")
        .with_energy(B, 50)
        .hit([0])
        .energy(B, 200)
        .saw(B, EventKind::Saved);
    against("hoes_deaths_embrace").with_energy(B, 111).hit([110]).energy(B, 1);
    // It never saves its owner's victim.
    armed("hoes_deaths_embrace").with_energy(B, 330).hit([330]).energy(B, 0).energy(A, 1000);
}
