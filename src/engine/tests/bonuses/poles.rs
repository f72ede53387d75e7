//! Tridents, maces and spears.

use super::*;
use crate::content::Stat::Speed;
use crate::content::Style;
use crate::engine::EventKind;

#[test]
fn tridents_impale() {
    boosts_by_chance("tridents_impale", 0.3, 252);
}

#[test]
fn tridents_snare() {
    let mut snared = armed("tridents_snare").lucky(0.35, [110]).stat(B, Speed, 55.0);
    let [quick, simple] = ["rapide", "simple"].map(|key| snared.content.attacks.find(key).unwrap());
    snared.kit(B).attacks = [quick, simple].into_iter().collect();
    assert_eq!(
        snared.fight.scene(&snared.content).choices(B).into_iter().collect::<Vec<_>>(),
        [simple]
    );
    snared.pass(1).holds(B, []);
    armed("tridents_snare").unlucky(0.35);
}

#[test]
fn tridents_tidal_surge() {
    recharges(|it| it.hit([110, 66, 6]), |it| it.hit([110]), armed("tridents_tidal_surge"), 5);
    // A knockback of 2.5 takes 2 breath, and the rest deals damage.
    outnumbered("tridents_tidal_surge").hit([110, 66, 6]).took(THIRD, [66, 6]).breath(THIRD, 88.0);
}

#[test]
fn tridents_storm_caller() {
    armed("tridents_storm_caller").lucky(0.25, [110, 110]);
    armed("tridents_storm_caller").unlucky(0.25);
}

#[test]
fn tridents_poseidons_favor() {
    armed("tridents_poseidons_favor").on(WATER).hit([132]).stat(A, Speed, 160.0);
    armed("tridents_poseidons_favor").on(RAIN).hit([132]).stat(A, Speed, 100.0);
}

#[test]
fn tridents_riptide_mastery() {
    for (ground, damage) in
        [(WATER, 205), (RAIN, 205), (Ground { rain: true, ..WATER }, 252), (Ground::default(), 110)]
    {
        armed("tridents_riptide_mastery").on(ground).hit([damage]);
    }
}

#[test]
fn tridents_returning_haste() {
    let thrower = || {
        let mut table = armed("tridents_returning_haste");
        table.kit(A).style = Style::Thrown;
        table
    };
    stacks(thrower(), &[110, 116, 121, 127, 133, 138]);
    thrower().play("rapide", [HIT]).holds(A, []);
}

#[test]
fn tridents_undertow() {
    let pulled = armed("tridents_undertow")
        .with_bonus(B, "armor_iron_stance")
        .pass(2)
        .lucky(0.3, [44, 4])
        .breath(B, 88.0);
    assert_eq!(pulled.fight.state.fighters[1].still_turns, 0);
    armed("tridents_undertow").unlucky(0.3);
}

#[test]
fn tridents_depth_charge() {
    outnumbered("tridents_depth_charge").on(WATER).hit([157]).took(THIRD, [17]);
    outnumbered("tridents_depth_charge").on(RAIN).hit([110]).took(THIRD, []);
}

#[test]
fn tridents_leviathan_wrath() {
    recharges(|it| it.hit([550]), |it| it.hit([110]), armed("tridents_leviathan_wrath"), 15);
    outnumbered("tridents_leviathan_wrath")
        .hit([550])
        .took(THIRD, [550])
        .pass(3)
        .hit([110])
        .took(THIRD, []);
}

#[test]
fn maces_concussion() {
    let dazed = armed("maces_concussion").lucky(0.25, [110]).play("simple", [HIT]).took(A, [44]);
    // Weakness leaves two rounds of immunity.
    let immune = dazed.lucky(0.25, [110]).holds(B, []).pass(1).lucky(0.25, [110]).holds(B, []);
    immune.pass(1).lucky(0.25, [110]).holds(B, ["faiblesse"]);
    armed("maces_concussion").unlucky(0.25);
}

#[test]
fn maces_crushing_blow() {
    boosts_by_chance("maces_crushing_blow", 0.22, 191);
}

#[test]
fn maces_righteous_fury() {
    stacks(armed("maces_righteous_fury"), &[110, 119, 128, 136, 145, 154]);
    armed("maces_righteous_fury").missed();
}

#[test]
fn maces_judgment() {
    marks("maces_judgment", 0.3, 182, 4);
}

#[test]
fn maces_shatter() {
    recharges(
        |it| it.hit([110, 160]).stat(B, Speed, 70.0),
        |it| it.hit([110]),
        armed("maces_shatter"),
        4,
    );
    outnumbered("maces_shatter").hit([110, 160]).took(THIRD, [160]).holds(THIRD, ["lenteur"]);
}

#[test]
fn maces_divine_shield() {
    let saved = against("maces_divine_shield")
        .with_energy(B, 100)
        .hit([60])
        .energy(B, 40)
        .saw(B, EventKind::Saved);
    saved.pass(1).hit([0]).pass(1).hit([40]).energy(B, 0);
    against("maces_divine_shield").hit([110]).holds(B, []);
}

#[test]
fn maces_consecration() {
    armed("maces_consecration").hit([110, 72]).pass(1).hit([110, 48]).pass(1).hit([110]);
    armed("maces_consecration").missed();
}

#[test]
fn maces_stunning_force() {
    armed("maces_stunning_force").lucky(0.3, [110, 6]).breath(B, 88.0).holds(B, ["racine"]);
    armed("maces_stunning_force").play("simple", [HIT, No(0.3)]).breath(B, 88.0).holds(B, []);
    armed("maces_stunning_force").missed();
}

#[test]
fn maces_hammer_of_wrath() {
    let wounded = |table: Table, energy| table.with_energy(B, energy).play("empoisonnee", [HIT]);
    // 29 × 5.5, and the poison carries that boost.
    let struck = wounded(armed("maces_hammer_of_wrath"), 300).took(B, [160, 140]);
    assert!(struck.fight.state.fighters[0].cooldowns[0].0 == 8);
    armed("maces_hammer_of_wrath").with_energy(B, 301).hit([110]);
}

#[test]
fn maces_avatar_of_judgment() {
    let avatar = armed("maces_avatar_of_judgment").hit([110]).stat(A, Speed, 120.0).pass(7);
    avatar.play("maudite", [HIT]).took(B, [333]).holds(A, []);
    armed("maces_avatar_of_judgment").missed();
}

#[test]
fn spears_first_strike() {
    boosts_by_energy("spears_first_strike", 1000, 999, 171);
}

#[test]
fn spears_long_reach() {
    against("spears_long_reach").hit([110]).odds(0.05, 0.15);
    let mut archer = against("spears_long_reach");
    archer.kit(A).style = Style::Ranged;
    archer.hit([110]).odds(0.05, 0.1);
}

#[test]
fn spears_precision_thrust() {
    boosts_by_chance("spears_precision_thrust", 0.2, 220);
}

#[test]
fn spears_phalanx() {
    let facing = outnumbered("spears_phalanx").hit([110]).play("simple", [HIT]).took(A, [83]);
    facing.next(SECOND).play("simple", [HIT]).took(A, [110]);
}

#[test]
fn spears_impaling_strike() {
    bleeds("spears_impaling_strike", 0.25, 50, 33);
}

#[test]
fn spears_vortex_thrust() {
    let pulled = |it: Table| it.hit([110]).stat(B, Speed, 70.0);
    recharges(pulled, |it| it.hit([110]).holds(B, []), armed("spears_vortex_thrust"), 5);
    pulled(outnumbered("spears_vortex_thrust")).breath(THIRD, 89.2);
}

#[test]
fn spears_legions_discipline() {
    stacks(
        armed("spears_legions_discipline"),
        &[110, 114, 117, 121, 124, 128, 131, 135, 139, 142, 146],
    );
    armed("spears_legions_discipline").missed();
}

#[test]
fn spears_vanguard() {
    recharges(|it| it.hit([110, 292]), |it| it.hit([110]), armed("spears_vanguard"), 5);
}

#[test]
fn spears_polearm_mastery() {
    let mut table = armed("spears_polearm_mastery");
    table.kit(A).breath.recovery = 2;
    table.hit([149]).pass(1).breath(A, 91.3).pass(2).breath(A, 94.6);
}

#[test]
fn spears_impaler() {
    recharges(
        |it| it.hit([715]).holds(B, ["racine"]),
        |it| it.hit([110]),
        armed("spears_impaler"),
        12,
    );
    let pair = Table::new(duel().content, [0, 0, 1].map(dummy).into());
    let pair = pair.with_bonus(A, "spears_impaler").with_bonus(B, "spears_impaler");
    pair.play("simple", [HIT]).took(SECOND, [715]).play("simple", [HIT]).took(SECOND, [110]);
}
