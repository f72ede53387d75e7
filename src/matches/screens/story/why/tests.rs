//! No factor of a hit is unseen: random fights are worked out again from their lines alone.

use std::sync::Arc;

use proptest::prelude::*;

use super::step_line;
use crate::content::tests::{seeded, shipped};
use crate::content::{Content, SourceId};
use crate::engine::computer::Policy;
use crate::engine::{Dice, Event, EventKind, Factor, Fight, Op, SeededDice, Setup, Side, Step};
use crate::player::Character;
use crate::units::{Energy, Language, Level};
use crate::world::arenas;
use crate::world::encounters::{self, EliteSettings};

fn any_character(content: &Content, dice: &mut SeededDice) -> Character {
    let (classes, weapons) = (content.class_list(), content.weapon_list());
    let (class, weapon) = (classes[dice.pick(classes.len())], weapons[dice.pick(weapons.len())]);
    let level = Level(2 + dice.pick(110) as u16);
    let mut character = Character::recommended(content, class, weapon, level);
    character.skills.raise_all(content, level);
    let bonuses = content.bonuses.keys().filter(|_| dice.chance(0.3));
    character.skills.chosen = bonuses.map(str::to_owned).collect();
    character
}

/// A duel, a duel on the field, or a hunt of one or two.
fn any_setup(content: &Content, dice: &mut SeededDice) -> Setup {
    let players = [(); 2].map(|()| any_character(content, dice));
    let ground = arenas::ground(content, arenas::draw(content, dice));
    let builds = (0..).map(Side).zip(players.iter().map(|it| it.build(content)));
    match dice.pick(5) {
        0 => Setup::duel(content, builds.map(|(side, it)| it.kit(content, side)).collect(), ground),
        1 => {
            let kits = builds.map(|(side, it)| it.field_kit(content, side));
            Setup::field(content, kits.collect(), ground)
        }
        _ => {
            let (zones, hunters) = (content.zone_list(), &players[dice.pick(2)..]);
            let zone = &content.zones[zones[dice.pick(zones.len())]];
            let elites = EliteSettings { chance: Some(0.4), ..Default::default() };
            let foes = encounters::draw(content, zone, hunters, elites, dice);
            let kits = hunters.iter().map(|it| it.build(content).hunt_kit(content));
            Setup::field(content, encounters::with_foes(content, kits, &foes, hunters), ground)
        }
    }
}

/// The figure that `steps` come to, from what each states. `energy` is what their target had.
fn worked_out(steps: &[Step<SourceId>], energy: f64) -> f64 {
    let (mut figure, mut unboosted, mut unreduced) = (0.0, None, None);
    for (index, step) in steps.iter().enumerate() {
        figure = match step.op {
            Op::Compare { weight, value, .. } => figure + weight * value,
            Op::Share { share, of } => share * of,
            Op::Flat | Op::Fall if index == 0 => step.total,
            Op::Flat | Op::Fall | Op::Weapon(_) => panic!("{step:?} hides what came before it"),
            Op::Spread(share) => (figure * (1.0 + share) + 1e-9).round(),
            Op::Level(factor)
            | Op::Factor(_, factor)
            | Op::Frenzy(factor)
            | Op::Gap(factor)
            | Op::Scale(factor)
            | Op::Critical(factor)
            | Op::Graze(factor) => figure * factor,
            Op::Boost(share) => figure + share * *unboosted.get_or_insert(figure),
            Op::Negate => 0.0,
            Op::Reduce(share) => {
                unreduced.get_or_insert(figure);
                figure * (1.0 - share)
            }
            Op::ReductionCap(share) => unreduced.unwrap() * (1.0 - share),
            Op::Absorb(points) => (figure - points).max(0.0),
            Op::Spare => energy - 1.0,
            Op::Survive => step.total.min(energy - 1.0),
            Op::Remaining => energy,
        };
    }
    figure
}

/// What a line must show of its step, as a share.
fn stated_share(op: Op) -> Option<f64> {
    match op {
        Op::Level(factor)
        | Op::Factor(_, factor)
        | Op::Frenzy(factor)
        | Op::Gap(factor)
        | Op::Scale(factor)
        | Op::Critical(factor) => Some(factor - 1.0),
        Op::Compare { weight: share, .. }
        | Op::Share { share, .. }
        | Op::Spread(share)
        | Op::Graze(share)
        | Op::Boost(share)
        | Op::Reduce(share)
        | Op::ReductionCap(share) => Some(share),
        _ => None,
    }
}

fn check_hit(setup: &Setup, event: &Event<SourceId>, energy: Energy) {
    let (EventKind::Hit { amount, steps, .. } | EventKind::Hurt { amount, steps }) = &event.kind
    else {
        return;
    };
    // A shield's points are shown rounded.
    let slack =
        0.501 * (1 + steps.iter().filter(|it| matches!(it.op, Op::Absorb(_))).count()) as f64;
    let figure = worked_out(steps, energy.as_f64());
    assert!((figure - amount.as_f64()).abs() <= slack, "{figure} for {event:#?}");
    if let EventKind::Hit { by, .. } = event.kind {
        let is_for_each = matches!(event.source, Some(SourceId::Attack(id))
            if shipped().attacks[id].announced.as_ref().is_some_and(|it| it.is_for_each()));
        let acts = |it: &&(Factor, f64)| it.1 != 1.0 && !(is_for_each && it.0 == Factor::Party);
        for (factor, times) in setup.kits[by.index()].factors.iter().filter(acts) {
            assert!(steps.iter().any(|it| it.op == Op::Factor(*factor, *times)), "{event:#?}");
        }
    }
}

#[test]
fn every_factor_of_a_hit_is_a_line_and_the_lines_come_to_the_figure_dealt() {
    let (content, locales) = (&**shipped(), crate::ui::tests::locales());
    let tr = locales.speak(Language::French);
    proptest!(seeded(300), |(seed: u64)| {
        let (dice, mut events) = (&mut SeededDice::new(seed), Vec::new());
        let setup = Arc::new(any_setup(content, dice));
        let mut fight = Fight::start(content, setup.clone(), &[], dice, Some(&mut events));
        while let Some(action) = Policy::Random.choose(content, &fight, dice) {
            fight.act(content, action, dice, Some(&mut events)).unwrap();
        }
        let mut energies: Vec<_> = setup.gauges(&[]).into_iter().map(|it| it.0).collect();
        for event in events {
            let energy = &mut energies[event.who.index()];
            check_hit(&setup, &event, *energy);
            *energy = event.kind.applied_to(*energy);
            let (EventKind::Hit { steps, .. } | EventKind::Hurt { steps, .. }) =
                event.map(|source| content.label(source)).kind
            else {
                continue;
            };
            for step in steps {
                let (line, share) = (step_line(tr, &step), stated_share(step.op));
                prop_assert!(share.is_none_or(|it| line.contains(&tr.percent(it))), "{}", line);
            }
        }
        // So no energy came or went outside of what was explained.
        prop_assert_eq!(energies, fight.state.fighters.iter().map(|it| it.energy).collect::<Vec<_>>());
    });
}
