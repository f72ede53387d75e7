//! Trying each action on the field, at each of its targets, against random futures. It knows no attack
//! by name.

use super::field::{instinct, offensive};
use crate::content::{Aims, Content};
use crate::engine::{Action, Fight, QuickDice, Scene, Seat};
use crate::units::Energy;

/// How far a future looks ahead, in rounds.
const HORIZON: u16 = 6;
/// The turns of its budget that buy one future in each round of halving.
const TURNS_A_FUTURE: u32 = 8;
/// What felling every enemy is worth, on top of a lead in shares of energy. Falling costs as much.
const WIN: f64 = 0.5;
/// What a round costs, so that it doesn't dawdle where nothing can hurt it.
const ROUND: f64 = 0.01;

/// Successive halving: each round shares as many futures among the actions, and keeps the better half.
pub(super) fn best(content: &Content, fight: &Fight, actor: Seat, turns: u32, seed: u64) -> Action {
    let mut rated: Vec<_> = options(fight.scene(content), actor).map(|it| (it, 0.0)).collect();
    let (mut seeds, mut future) = (QuickDice::new(seed), fight.clone());
    while rated.len() > 1 {
        for _ in 0..(turns / TURNS_A_FUTURE).div_ceil(rated.len() as u32).max(1) {
            // Every action meets the same luck, so that luck doesn't pick between them.
            let luck = seeds.draw_seed();
            for (action, worth) in &mut rated {
                future.state.rewind_to(&fight.state);
                play_out(content, &mut future, *action, luck);
                *worth += worth_to(future.scene(content), actor);
            }
        }
        rated.sort_by(|a, b| b.1.total_cmp(&a.1));
        rated.truncate(rated.len().div_ceil(2));
    }
    rated.first().map_or(Action { attack: content.field.wait, target: actor }, |it| it.0)
}

/// All that can be afforded and would do something, short of fleeing.
fn options(scene: Scene<'_>, actor: Seat) -> impl Iterator<Item = Action> {
    let attacks = scene.choices(actor).into_iter().filter(move |id| {
        *id != scene.content.field.flee
            && scene.can_afford(actor, *id)
            && !scene.is_spent(actor, *id)
    });
    let aimed =
        attacks.flat_map(move |attack| scene.seats().map(move |target| Action { attack, target }));
    aimed.filter(move |action| {
        let is_self_aimed = scene.content.attacks[action.attack].aims == Aims::Owner;
        (!is_self_aimed || action.target == actor) && scene.check(actor, *action).is_ok()
    })
}

/// Each turn has dice of its own, so that two futures that differ by one action stay alike.
fn play_out(content: &Content, fight: &mut Fight, first: Action, luck: u64) {
    let (last_round, mut first) = (fight.state.round + HORIZON, Some(first));
    while let Some(actor) = fight.actor().filter(|_| fight.state.round < last_round) {
        let turn = u64::from(fight.state.round) * Seat::MOST as u64 + u64::from(actor.0);
        let (scene, dice) = (fight.scene(content), &mut QuickDice::new(luck.wrapping_add(turn)));
        let policy = if scene.kit(actor).is_monster { instinct } else { offensive };
        let action = first.take().unwrap_or_else(|| policy(scene, actor, dice));
        if fight.act(content, action, dice, None).is_err() {
            return;
        }
    }
}

/// A monster whose anti-exploit counter has tripped pays nothing, so felling it is no win.
fn worth_to(scene: Scene<'_>, me: Seat) -> f64 {
    let side = |is_mine: bool| {
        scene.seats().filter(move |it| (scene.kit(*it).side == scene.kit(me).side) == is_mine)
    };
    let share = |is_mine| {
        let left: f64 = side(is_mine).map(|it| scene.fighter(it).energy.as_f64()).sum();
        left / side(is_mine).map(|it| scene.kit(it).max_energy.as_f64()).sum::<f64>()
    };
    let is_down = |it: &Seat| scene.fighter(*it).energy == Energy::ZERO;
    let fallen = side(true).filter(is_down).count() as f64 / side(true).count() as f64;
    let is_won = side(false).all(|it| is_down(&it) && !scene.fighter(it).field.is_spoiled);
    share(true) - share(false) + WIN * (f64::from(is_won) - fallen)
        - ROUND * f64::from(scene.state.round)
}
