//! The rules of the tree, and the talents that the rules name.

use super::survey::{changes_a_fight, perks};
use crate::content::tests::shipped;
use crate::content::{Id, SourceId, Stat, Tag, Talent};
use crate::engine::tests::table::*;
use crate::engine::{EventKind, Seat, Side, Trait};
use crate::player::{Build, Ranks, Reset, TalentRefusal};
use crate::units::Level;

fn id(key: &str) -> Id<Talent> {
    shipped().talents.find(key).unwrap()
}

fn with_points(points: u32) -> Ranks {
    Ranks::within(shipped(), &Default::default(), points)
}

fn learn(ranks: &mut Ranks, key: &str, rank: u8) -> Result<(), TalentRefusal> {
    ranks.learn(shipped(), id(key), rank)
}

#[test]
fn either_specialisation_fills_a_branch_of_16_talents_with_73_points() {
    let content = shipped();
    assert_eq!(content.branches.len(), 3);
    for branch in content.branch_list() {
        let talents = content.talents_of(branch);
        let in_row = |row| talents.iter().filter(|id| content.talents[**id].row == row).count();
        assert_eq!([0, 1, 2, 3, 4].map(in_row), [1, 5, 4, 4, 2]);
        for shunned in talents.iter().filter(|id| content.talents[**id].is_specialisation()) {
            let mut ranks = with_points(80);
            let refused = talents
                .iter()
                .filter(|id| *id == shunned || ranks.learn(content, **id, 99).is_err());
            assert_eq!((refused.count(), ranks.unspent), (2, 7));
        }
        let mut advised = with_points(80);
        advised.follow_advice(content, &[branch], Tag::Melee);
        assert_eq!((advised.unspent, Ranks::capacity(content, branch)), (7, 73));
    }
}

#[test]
fn gates_exclusivity_and_the_capstones_condition_hold() {
    let ranks = &mut with_points(200);
    assert_eq!(learn(ranks, "endurance", 1), Err(TalentRefusal::Gate { needed: 1, spent: 0 }));
    // Points in another branch open nothing.
    for key in ["instinct", "force_brute", "precision", "vitalite", "endurance"] {
        learn(ranks, key, 5).unwrap();
    }
    learn(ranks, "cuirasse", 4).unwrap();
    assert_eq!(learn(ranks, "resistance", 1), Err(TalentRefusal::Gate { needed: 15, spent: 14 }));
    for key in ["cuirasse", "regeneration", "resistance"] {
        learn(ranks, key, 99).unwrap();
    }
    assert_eq!(learn(ranks, "colosse", 1), Err(TalentRefusal::Gate { needed: 35, spent: 30 }));
    for key in ["garde_ferme", "ancrage", "reflexes", "tenacite"] {
        learn(ranks, key, 99).unwrap();
    }
    assert_eq!(learn(ranks, "maitrise_colosse", 1), Err(TalentRefusal::Needs(id("colosse"))));
    learn(ranks, "colosse", 1).unwrap();
    assert_eq!(learn(ranks, "evasion", 1), Err(TalentRefusal::Excluded(id("colosse"))));
    assert_eq!(learn(ranks, "maitrise_evasion", 1), Err(TalentRefusal::Excluded(id("colosse"))));
    assert_eq!(learn(ranks, "immortel", 1), Err(TalentRefusal::NeedsPair));
    learn(ranks, "maitrise_colosse", 1).unwrap();
    assert_eq!(learn(ranks, "eternite", 1), Err(TalentRefusal::Needs(id("immortel"))));
    learn(ranks, "immortel", 1).unwrap();

    let before = ranks.unspent;
    ranks.reset(shipped(), Reset::Specialisation(shipped().talents[id("colosse")].branch));
    assert_eq!((ranks.unspent - before, learn(ranks, "evasion", 1)), (3, Ok(())));
    assert_eq!(
        learn(&mut with_points(2), "instinct", 5),
        Err(TalentRefusal::Points { missing: 3 })
    );
}

#[test]
fn the_advice_follows_the_weapon() {
    let content = shipped();
    let takes = |class, weapon, talent| {
        let (class, weapon) =
            (content.classes.find(class).unwrap(), content.skills.find(weapon).unwrap());
        Build::recommended(content, class, weapon, Level(100)).talents.contains(&(id(talent), 1))
    };
    assert!(
        takes("tank", "swords", "specialiste_melee")
            && takes("tank", "bows", "specialiste_distance")
    );
    assert!(takes("mage", "swords", "specialiste_distance"));
    assert!(takes("canonnier", "swords", "specialiste_distance"));
}

#[test]
fn every_rank_of_every_talent_adds_something() {
    let content = shipped();
    for (id, talent) in content.talents.iter() {
        let at = |rank: u8| {
            (rank > 0).then_some(Trait {
                source: SourceId::Talent(id),
                level: Level(rank.into()),
                weight: 1.0,
            })
        };
        for rank in 1..=talent.ranks {
            let (with, without) = (at(rank), at(rank - 1));
            let adds = perks(with.as_slice()) != perks(without.as_slice())
                || changes_a_fight(
                    with.as_slice(),
                    without.as_slice(),
                    if talent.hunts_only { 3 } else { 1 },
                );
            assert!(adds, "rank {rank} of {} adds nothing", content.talents.key(id));
        }
    }
}

impl Table {
    fn with_talent(self, seat: Seat, key: &str) -> Self {
        self.carrying(seat, &format!("talent-{key}"), 1)
    }
}

#[test]
fn the_named_combat_talents_have_their_figures_and_add_to_bonuses() {
    let melee = || duel().with_talent(A, "specialiste_melee").stat(A, Stat::Speed, 110.0);
    melee().play("maudite", [HIT]).took(B, [95]);
    melee()
        .with_stat(A, Stat::Speed, 100.0 / 1.1)
        .with_bonus(A, "swords_duelist")
        .play("simple", [HIT])
        .took(B, [209]);
    let mut ranged = duel().with_talent(A, "specialiste_distance");
    ranged.kit(A).breath.recovery = 5;
    ranged.play("maudite", [HIT]).took(B, [109]).wait([]).breath(A, 89.5);

    let crowd = |key| {
        Table::new(duel().content, [0, 1, 1].map(dummy).into())
            .with_talent(A, key)
            .with_energy(Seat(2), 1)
    };
    crowd("apocalypse")
        .with_energy(A, 500)
        .play_at(Seat(2), "simple", &[HIT])
        .energy(A, 600)
        .wait([])
        .play("simple", [HIT])
        .took(B, [127]);
    let carnage = crowd("carnage_controle").play_at(Seat(2), "simple", &[HIT]).wait([]);
    let kept =
        carnage.play("simple", [HIT]).took(B, [112]).wait([]).play("simple", [HIT]).took(B, [112]);
    kept.wait([]).wait([]).holds(A, []);
}

#[test]
fn the_named_survival_and_utility_talents_have_their_figures() {
    let content = shipped();
    let tank = Build::bare(content.classes.find("tank").unwrap(), Level(80));
    let energy =
        |talents| Build { talents, ..tank.clone() }.kit(content, Side(0)).max_energy.as_f64();
    assert_eq!(
        energy(vec![(id("colosse"), 1), (id("immortel"), 1)]),
        (energy(Vec::new()) * 1.35).round()
    );
    duel().with_talent(A, "colosse").with_talent(A, "immortel").stat(A, Stat::Defense, 130.0);
    duel().with_talent(A, "immortel").with_energy(A, 500).play("benediction", [HIT]).energy(A, 505);
    duel()
        .with_talent(B, "evasion")
        .stat(B, Stat::Speed, 115.0)
        .play("simple", [HIT, Yes(0.1)])
        .took(B, [0]);
    duel().with_talent(A, "fantome").with_talent(A, "legende_utilitaire").stat(
        A,
        Stat::Speed,
        130.0,
    );
    let of =
        |key| perks(&[Trait { source: SourceId::Talent(id(key)), level: Level(1), weight: 1.0 }]);
    assert_eq!(of("magnat"), [0.0, 0.15, 0.15, 0.0, 0.15, 0.0, 0.0]);
    assert_eq!(of("legende_utilitaire"), [0.0, 0.0, 0.1, 0.1, 0.0, 0.05, 0.0]);
}

#[test]
fn dernier_rempart_leaves_one_percent_a_shield_and_lifesteal() {
    let saved = duel()
        .with_bonus(B, "armor_last_stand")
        .with_talent(B, "dernier_rempart")
        .with_energy(B, 50)
        .play("simple", [HIT])
        .saw(B, EventKind::Saved);
    let fed =
        saved.energy(B, 10).play("simple", [HIT]).energy(B, 32).play("simple", [HIT]).took(B, [0]);
    // Fifty of the shield's 160 points are left.
    fed.wait([]).with_energy(B, 100).play("simple", [HIT]).took(B, [60]).holds(B, ["soif"]);
}
