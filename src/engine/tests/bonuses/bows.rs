//! Bows and crossbows.

use super::*;
use crate::content::Stat::Speed;

#[test]
fn bows_frostbite() {
    let mut table = armed("bows_frostbite");
    table.kit(B).breath.recovery = 4;
    table.lucky(0.25, [198]).stat(B, Speed, 55.0).breath(B, 91.6).pass(1).holds(B, []);
    armed("bows_frostbite").play("simple", [HIT, No(0.25)]).took(B, [198]).holds(B, []);
}

#[test]
fn bows_pack_hunter() {
    let pack = |allies: usize| {
        let kits = [0, 1].into_iter().chain(vec![0; allies]).map(dummy).collect();
        Table::new(duel().content, kits).with_bonus(A, "bows_pack_hunter")
    };
    pack(1).hit([154]);
    pack(4).hit([242]);
    pack(1).with_energy(ALLY, 0).hit([110]);
}

#[test]
fn bows_multishot() {
    armed("bows_multishot")
        .with_bonus(A, "swords_duelist")
        .play("simple", [CRIT, Yes(0.3)])
        .took(B, [289, 165]);
    armed("bows_multishot").unlucky(0.3);
}

#[test]
fn bows_overdraw() {
    armed("bows_overdraw").play("maudite", [HIT]).took(B, [138]);
    armed("bows_overdraw").play("boomerang", [HIT]).took(B, [158]);
    armed("bows_overdraw").play("rapide", [HIT]).took(B, [90]);
}

#[test]
fn bows_hunters_mark() {
    marks("bows_hunters_mark", 0.35, 133, 4);
    let pair =
        Table::new(duel().content, [0, 1, 0].map(dummy).into()).with_bonus(A, "bows_hunters_mark");
    pair.lucky(0.35, [110]).pass(1).next(ALLY).hit([110]);
}

#[test]
fn bows_ricochet() {
    outnumbered("bows_ricochet").lucky(0.25, [110]).took(SECOND, [88]).took(THIRD, []);
    outnumbered("bows_ricochet").unlucky(0.25).took(SECOND, []);
}

#[test]
fn bows_wind_runner() {
    armed("bows_wind_runner")
        .hit([110])
        .pass(3)
        .stat(A, Speed, 140.0)
        .pass(1)
        .stat(A, Speed, 100.0);
    armed("bows_wind_runner").missed();
}

#[test]
fn bows_barrage() {
    stacks(armed("bows_barrage"), &[110, 119, 128, 136, 145, 154]);
    armed("bows_barrage").missed();
}

#[test]
fn bows_rangers_focus() {
    stacks(armed("bows_rangers_focus"), &[110, 116, 121, 127, 132, 138, 143, 149, 154]);
    outnumbered("bows_rangers_focus")
        .hit([110])
        .pass(3)
        .play_at(SECOND, "simple", &[HIT])
        .took(SECOND, [110]);
}

#[test]
fn bows_dead_eye() {
    let critical = |damage| move |table: Table| table.play("simple", [CRIT]).took(B, [damage]);
    recharges(critical(957), critical(165), armed("bows_dead_eye"), 12);
    armed("bows_dead_eye").hit([110]);
}

#[test]
fn crossbows_steady_aim() {
    let still = || armed("crossbows_steady_aim").hit([198]);
    still().pass(1).hit([242]).pass(1).play("rapide", [HIT]).took(B, [90]);
    still().play("simple", [CRIT]).hit([198]);
    still().play("boomerang", [HIT]).hit([198]);
}

#[test]
fn crossbows_quick_reload() {
    armed("crossbows_quick_reload")
        .hit([110])
        .pass(1)
        .stat(A, Speed, 140.0)
        .pass(1)
        .stat(A, Speed, 100.0);
    armed("crossbows_quick_reload").missed();
}

#[test]
fn crossbows_explosive_tip() {
    outnumbered("crossbows_explosive_tip").lucky(0.25, [110]).took(SECOND, [88]).took(THIRD, [88]);
    outnumbered("crossbows_explosive_tip").unlucky(0.25).took(SECOND, []);
}

#[test]
fn crossbows_hunters_prey() {
    boosts_by_energy("crossbows_hunters_prey", 499, 500, 193);
}

#[test]
fn crossbows_heavy_bolts() {
    let knocked = armed("crossbows_heavy_bolts").hit([132]).breath(B, 88.3);
    // Breath is taken once in three rounds.
    knocked.pass(3).hit([132]).breath(B, 88.3).pass(1).hit([132]).breath(B, 86.6);
    armed("crossbows_heavy_bolts").missed();
}

#[test]
fn crossbows_suppressing_fire() {
    let pinned = armed("crossbows_suppressing_fire").lucky(0.3, [110]).stat(B, Speed, 70.0);
    pinned.pass(2).play("maudite", [HIT]).took(A, [57]).holds(B, []);
    armed("crossbows_suppressing_fire").unlucky(0.3);
}

#[test]
fn crossbows_arrow_rain() {
    // Nine arrows, then six, at 21 % of 110.
    armed("crossbows_arrow_rain").hit([110, 208]).pass(1).hit([110, 139]).pass(1).hit([110]);
    outnumbered("crossbows_arrow_rain").hit([110, 208]).holds(THIRD, ["degats_continus"]);
    armed("crossbows_arrow_rain").missed();
}

#[test]
fn crossbows_first_blood() {
    boosts_by_energy("crossbows_first_blood", 990, 989, 256);
}
