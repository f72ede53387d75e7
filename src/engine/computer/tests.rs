//! Whole fights on the field: what monsters do with it, and what stalling earns.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::field::press_on;
use super::*;
use crate::content::tests::shipped;
use crate::content::{Ground, Place, SourceId};
use crate::engine::{Event, EventKind, Outcome, Scene, Setup, Side};
use crate::player::{Build, Character};
use crate::units::{Energy, Level, Rank, UserId};
use crate::world::encounters::Foe;

const FORT: Ground = Ground { water: false, rain: false, cover: true, rampart: true, rocks: false };
const LEVEL: Level = Level(30);
const PLAYER: Seat = Seat(0);

fn build(class: usize, discipline: &str) -> Build {
    let content = shipped();
    let class = content.class_list()[class % 7];
    let build = Build::recommended(content, class, content.training.first_weapon, LEVEL);
    Build { discipline: content.disciplines.find(discipline), ..build }
}

fn hunt(hunters: &[Build], monsters: &[&str], rank: Rank) -> Setup {
    let content = shipped();
    let mut character = Character::new(UserId(1), "");
    character.set_level(content, LEVEL);
    let characters = vec![character; hunters.len()];
    let foe = |key: &&str| {
        let foe = Foe {
            monster: content.monsters.find(key).unwrap(),
            level: LEVEL,
            rank,
            powers: Vec::new(),
        };
        foe.kit(content, monsters.len(), &characters)
    };
    let kits = hunters.iter().map(|build| build.hunt_kit(content)).chain(monsters.iter().map(foe));
    Setup::field(content, kits.collect(), FORT)
}

type Plan = fn(Scene<'_>) -> Option<Action>;

/// The first seat follows `plan` while it gives a legal action, and otherwise waits.
fn play(
    setup: Setup,
    seed: u64,
    plan: Option<Plan>,
    rival: Option<fn(Scene<'_>, Seat) -> Action>,
) -> (Fight, Vec<Event<SourceId>>) {
    let (content, mut dice, mut events) = (&**shipped(), SeededDice::new(seed), Vec::new());
    let mut fight = Fight::start(content, Arc::new(setup), &[], &mut dice, Some(&mut events));
    while let Some(actor) = fight.actor() {
        let scene = fight.scene(content);
        let action = match (plan, rival) {
            (Some(plan), _) if actor == PLAYER => {
                plan(scene).unwrap_or(Action { attack: content.field.wait, target: actor })
            }
            (_, Some(rival)) => rival(scene, actor),
            _ => field::instinct(scene, actor, &mut dice),
        };
        fight.act(content, action, &mut dice, Some(&mut events)).unwrap();
    }
    assert!(fight.state.round <= content.field.round_limit);
    (fight, events)
}

fn first_legal(scene: Scene<'_>, keys: &[&str]) -> Option<Action> {
    let action = |key: &&str| {
        scene.aim(PLAYER, scene.content.attacks.find(key).unwrap(), scene.focus(PLAYER))
    };
    keys.iter().map(action).find(|action| scene.check(PLAYER, *action).is_ok())
}

fn fight_on(scene: Scene<'_>, actor: Seat) -> Action {
    press_on(scene, actor, scene.weapon_strike(actor).unwrap(), scene.focus(actor))
}

fn has_struck(scene: Scene<'_>) -> bool {
    scene.fighter(PLAYER).field.dealt.iter().any(|dealt| *dealt > Energy::ZERO)
}

/// Each with its discipline. Most land a blow first, to lead when the limit comes.
const STALLS: [(&str, Plan); 4] = [
    ("moine", |scene| match has_struck(scene) {
        true => first_legal(scene, &["mezz", "soin"]),
        false => first_legal(scene, &["chatiment"]),
    }),
    ("archer", |scene| {
        first_legal(scene, &["invisibilite"]).filter(|_| !scene.is_invisible(PLAYER))
    }),
    ("archer", |scene| match has_struck(scene) {
        true => first_legal(scene, &["vers_rempart", "vers_decouvert"]),
        false => first_legal(scene, &["tir"]),
    }),
    ("archer", |scene| first_legal(scene, &["vers_rempart", "tir"])),
];

#[test]
fn stalling_a_hunt_ends_in_time_and_never_pays_better_than_fighting() {
    let paying_kills = |discipline, monster, plan| {
        let pays = |seed: &u64| {
            let setup = hunt(&[build(*seed as usize, discipline)], &[monster], Rank::Elite);
            let (fight, _) = play(setup, *seed, Some(plan), None);
            let foe = &fight.state.fighters[1];
            fight.state.outcome == Some(Outcome::Won(Side(0)))
                && foe.energy == Energy::ZERO
                && !foe.field.is_spoiled
        };
        (0..70).filter(pays).count()
    };
    for (number, (discipline, plan)) in STALLS.into_iter().enumerate() {
        for monster in ["sanglier", "crocodile", "zombie"] {
            let honest = paying_kills(discipline, monster, |scene| Some(fight_on(scene, PLAYER)));
            let stalled = paying_kills(discipline, monster, plan);
            assert!(
                stalled < honest,
                "stall {number} pays {stalled} against {honest} on {monster}"
            );
        }
    }
}

#[test]
fn stalling_a_field_duel_ends_in_time_and_wins_less_than_fighting() {
    let wins = |discipline, plan| {
        let is_won = |seed: &u64| {
            let kit = |side| build(*seed as usize, discipline).field_kit(shipped(), Side(side));
            let (fight, _) = play(
                Setup::field(shipped(), vec![kit(0), kit(1)], FORT),
                *seed,
                Some(plan),
                Some(fight_on),
            );
            fight.state.outcome == Some(Outcome::Won(Side(0)))
        };
        (0..70).filter(is_won).count()
    };
    for (number, (discipline, plan)) in STALLS.into_iter().enumerate() {
        let (stalled, honest) =
            (wins(discipline, plan), wins(discipline, |scene| Some(fight_on(scene, PLAYER))));
        assert!(stalled < honest, "stall {number} wins {stalled} against {honest}");
    }
}

#[test]
fn every_spell_gets_cast_and_monsters_shoot_climb_hide_prepare_and_control() {
    let (content, mut by_hunters, mut by_monsters) = (shipped(), BTreeSet::new(), BTreeSet::new());
    let monsters: Vec<_> = content.monsters.keys().collect();
    for seed in 0..150 {
        let hunters = ["guerrier", "archer", "moine", "moine"]
            .iter()
            .zip(seed..)
            .map(|(it, class)| build(class, it));
        let pack: Vec<_> =
            (0..4).map(|step| monsters[(seed + step * 4) % monsters.len()]).collect();
        let mut setup = hunt(&hunters.collect::<Vec<_>>(), &pack, Rank::Elite);
        if seed % 2 == 1 {
            // A frail Guerrier falls early, for a Moine to raise.
            setup.kits[0].max_energy.0 = 10;
        }
        let (_, events) = play(setup, seed as u64, None, None);
        for event in events.iter().filter(|event| matches!(event.kind, EventKind::Used { .. })) {
            let used = if event.who.index() < 4 { &mut by_hunters } else { &mut by_monsters };
            used.insert(content.label(event.source.unwrap()));
        }
    }
    for (_, source) in content.disciplines.iter().flat_map(|(_, it)| it.teachings()) {
        assert!(
            matches!(source, SourceId::Passive(_)) || by_hunters.contains(&content.label(source)),
            "{}",
            content.label(source)
        );
    }
    for key in [
        "fleche",
        "vers_rempart",
        "invisibilite",
        "tir_precis",
        "seisme",
        "mezz",
        "piege",
        "coup_de_bouclier",
    ] {
        assert!(by_monsters.contains(&format!("attack-{key}")), "{key}");
    }
}

/// An elite seldom does: its announced move takes the turn after it hid.
#[test]
fn an_ordinary_monster_that_is_left_alone_hides_and_ambushes() {
    let ambushes = |monster, seed| {
        let setup = hunt(&[build(2, "guerrier")], &[monster], Rank::Ordinary);
        let (_, events) = play(setup, seed, Some(|_| None), None);
        events.iter().filter_map(|it| it.source).any(|it| shipped().label(it) == "attack-embuscade")
    };
    for monster in ["panthere", "spectre"] {
        assert!((0..60).any(|seed| ambushes(monster, seed)), "{monster}");
    }
}

#[test]
fn a_monster_that_cannot_climb_stays_below() {
    let perch: Plan = |scene| first_legal(scene, &["vers_rempart"]);
    let place = |monster| {
        play(hunt(&[build(2, "archer")], &[monster], Rank::Ordinary), 1, Some(perch), None)
            .0
            .state
            .fighters[1]
            .field
            .place
    };
    assert_eq!([place("zombie"), place("troll")], [Place::Open, Place::Rampart]);
}

#[test]
fn a_shooter_that_cannot_climb_leaves_the_trees_to_answer() {
    let setup = Arc::new(hunt(&[build(2, "archer")], &["salamandre"], Rank::Ordinary));
    let mut fight = Fight::start(shipped(), setup, &[], &mut SeededDice::new(1), None);
    fight.state.fighters[0].field.place = Place::Rampart;
    fight.state.fighters[1].field.place = Place::Cover;
    let action = field::instinct(fight.scene(shipped()), Seat(1), &mut SeededDice::new(1));
    assert_eq!(shipped().attacks[action.attack].goes, Some(Place::Open));
}

#[test]
fn the_search_plays_attacks_that_it_has_never_heard_of() {
    let strike = |size| {
        format!(
            "{{ icon: 🎈, breath: 1, strike: {{ min: {size}, avg: {size}, max: {size}, compare: [{{ own: 1, against: 1, weight: 1 }}] }} }}"
        )
    };
    let files = crate::content::Files::built_in()
        .with("attacks/plume.yml", &strike(10))
        .with("attacks/enclume.yml", &strike(150))
        .edited("classes/mage.yml", "attacks: ", "attacks: [plume, enclume] #");
    let content = Content::load(&files).unwrap();
    let kit =
        |side| Build::bare(content.classes.find("mage").unwrap(), LEVEL).kit(&content, Side(side));
    let setup = Arc::new(Setup::duel(&content, vec![kit(0), kit(1)], FORT));
    let fight = Fight::start(&content, setup, &[], &mut SeededDice::new(0), None);
    for seed in 0..10 {
        let action =
            Policy::SHORT_SEARCH.choose(&content, &fight, &mut SeededDice::new(seed)).unwrap();
        assert_eq!(content.attacks.key(action.attack), "enclume");
    }
}
