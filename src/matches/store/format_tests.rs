//! Random duels, played beside a twin that is saved and reloaded at every turn.

use std::sync::Arc;

use proptest::prelude::*;
use serde_json::json;

use super::fight_format::{open, save_setup, save_state};
use crate::content::tests::{seeded, shipped};
use crate::content::{Content, Ground, SourceId, Tag};
use crate::engine::computer::Policy;
use crate::engine::{Action, Dice, Event, EventKind, Fight, SeededDice, Setup, Side};
use crate::player::{Build, Character, Ranks, Skills};
use crate::units::{Energy, Level};
use crate::world::encounters;

/// What the events say that the gauges must read, each hit matching the last line of its breakdown.
fn replay(gauges: &mut [i64], events: &[Event<SourceId>]) {
    for event in events {
        gauges[event.who.index()] += match &event.kind {
            EventKind::Hit { amount, steps, .. } | EventKind::Hurt { amount, steps } => {
                assert_eq!(Energy::rounded(steps.last().unwrap().total), *amount);
                -i64::from(amount.0)
            }
            EventKind::Revived => 1,
            EventKind::Healed { amount } | EventKind::Regenerated { amount } => i64::from(amount.0),
            _ => 0,
        };
    }
}

/// Any class with any weapon, and up to three of its and of armour's bonuses, picked by `choice`.
fn build(content: &Content, (class, level, choice): (usize, u16, usize)) -> Build {
    let (weapon, level) = (content.skill_list()[choice % 8], Level(level));
    let mut skills = Skills::recommended(content, weapon, level);
    skills.chosen.clear();
    for skill in skills.in_use(content) {
        let bonuses = content.bonuses_of(skill);
        for digit in [10, 100, 1000] {
            let _ = skills.activate(content, bonuses[choice / digit % bonuses.len()]);
        }
    }
    let mut ranks = Ranks::within(content, &Default::default(), level.0.into());
    ranks.follow_advice(content, &content.branch_list()[choice % 3..], Tag::Melee);
    Build {
        talent_points: 0,
        class: content.class_list()[class],
        level,
        skills: Some(skills),
        talents: ranks.iter().collect(),
        gear: Vec::new(),
        discipline: content.discipline_list().get(choice % 4).copied(),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_fight_ends_stays_in_range_and_survives_reloading(
        fighters in prop::collection::vec((0..7usize, 1..=120u16, 0..10_000usize), 2..=8),
        energies in [1..3000u32, 1..3000u32],
        on_field: bool,
        seed: u64,
    ) {
        let content = &**shipped();
        let (kit, setup) = (if on_field { Build::field_kit } else { Build::kit }, if on_field { Setup::field } else { Setup::duel });
        let fighters = fighters.into_iter().take(if on_field { 8 } else { 2 });
        let kits = (0..).zip(fighters).map(|(seat, it)| kit(&build(content, it), content, Side(seat % 2))).collect();
        let ground = Ground { water: seed % 2 == 0, rain: seed % 3 == 0, cover: true, rampart: true, rocks: false };
        let (setup, mut dice, mut picks) = (Arc::new(setup(content, kits, ground)), SeededDice::new(seed), SeededDice::series(seed, 1));
        let mut fight = Fight::start(content, setup, &energies.map(Energy), &mut dice, None);
        let setup = json!(save_setup(content, &fight.setup)).to_string();
        let (mut saved, mut position) = (json!(save_state(content, &fight.state)).to_string(), dice.position());
        let mut gauges: Vec<_> = fight.state.fighters.iter().map(|it| i64::from(it.energy.0)).collect();

        while let Some(actor) = fight.actor() {
            let scene = fight.scene(content);
            let actions = scene.choices(actor).into_iter().flat_map(|attack| scene.seats().map(move |target| Action { attack, target }));
            let legal: Vec<_> = actions.filter(|action| scene.check(actor, *action).is_ok()).collect();
            let action = legal[picks.pick(legal.len())];
            let mut events = Vec::new();
            fight.act(content, action, &mut dice, Some(&mut events)).unwrap();

            // The twin keeps no log, which must not change the fight either.
            let (mut twin, mut twin_dice) = (open(content, &setup, &saved).unwrap(), SeededDice::resume(seed, position));
            twin.act(content, action, &mut twin_dice, None).unwrap();
            prop_assert_eq!(&twin, &fight);
            (saved, position) = (json!(save_state(content, &twin.state)).to_string(), twin_dice.position());

            replay(&mut gauges, &events);
            for ((fighter, kit), gauge) in fight.state.fighters.iter().zip(&fight.setup.kits).zip(&gauges) {
                prop_assert_eq!(i64::from(fighter.energy.0), *gauge);
                prop_assert!(fighter.energy <= kit.max_energy);
                prop_assert!((0.0..=kit.breath.max.into()).contains(&fighter.breath));
                prop_assert!(fighter.stats.iter().all(|stat| stat.is_finite() && *stat >= 0.0));
            }
            let named: Vec<_> = events.into_iter().map(|event| event.map(|id| content.label(id))).collect();
            prop_assert_eq!(&serde_json::from_str::<Vec<Event<String>>>(&json!(named).to_string()).unwrap(), &named);
        }
        prop_assert!(fight.state.round <= 20 && (on_field || fight.state.turn <= 24));
    }
}

#[test]
fn a_boss_fight_survives_reloading_at_every_turn_and_its_events_add_up() {
    let content = &**shipped();
    let bosses = content.zones.iter().filter(|(_, it)| it.boss.is_some());
    for (seed, (_, zone)) in (0..48).zip(bosses.collect::<Vec<_>>().into_iter().cycle()) {
        let (class, dice) = (content.class_list()[seed % 7], &mut SeededDice::new(seed as u64));
        let hunter =
            Character::recommended(content, class, content.training.first_weapon, zone.min_level);
        let hunters = vec![hunter; 1 + seed % 3];
        let foes = encounters::draw(content, zone, &hunters, Default::default(), dice);
        let kits = hunters.iter().map(|it| it.build(content).hunt_kit(content));
        let ground = Ground { cover: true, rampart: seed % 5 == 0, ..Ground::default() };
        let setup =
            Setup::field(content, encounters::with_foes(content, kits, &foes, &hunters), ground);
        let mut fight = Fight::start(content, Arc::new(setup), &[], dice, None);
        let setup = json!(save_setup(content, &fight.setup)).to_string();
        let energies =
            |fight: &Fight| fight.state.fighters.iter().map(|it| it.energy).collect::<Vec<_>>();
        let mut gauges = energies(&fight);
        while let Some(action) = Policy::Random.choose(content, &fight, dice) {
            let mut events = Vec::new();
            fight.act(content, action, dice, Some(&mut events)).unwrap();
            events
                .iter()
                .for_each(|it| gauges[it.who.index()] = it.kind.applied_to(gauges[it.who.index()]));
            assert_eq!(gauges, energies(&fight));
            let saved = json!(save_state(content, &fight.state)).to_string();
            assert_eq!(open(content, &setup, &saved).as_ref(), Some(&fight));
        }
    }
}
