//! The attacks that are worth a thought in a duel.

use crate::content::{Attack, Id};
use crate::engine::{Attacks, Dice, Scene, Seat};

/// Evenly among the affordable choices, or among all of them if none is.
#[inline]
pub(super) fn any_affordable(scene: Scene<'_>, actor: Seat, dice: &mut impl Dice) -> Id<Attack> {
    let by_breath = &scene.setup.rule_index[actor.index()].affordable;
    match by_breath.get(usize::from(scene.fighter(actor).whole_breath())) {
        Some(attacks) if !scene.is_hampered(actor) => draw(attacks, dice),
        _ => draw(&affordable(scene, actor), dice),
    }
}

/// The affordable choices that still work.
pub(super) fn sensible(scene: Scene<'_>, actor: Seat) -> Attacks {
    preferring(affordable(scene, actor), |attack| !scene.is_spent(actor, attack))
}

#[inline]
pub(super) fn draw(attacks: &[Id<Attack>], dice: &mut impl Dice) -> Id<Attack> {
    attacks[dice.pick(attacks.len())]
}

#[inline(never)]
fn affordable(scene: Scene<'_>, actor: Seat) -> Attacks {
    preferring(scene.choices(actor), |attack| scene.can_afford(actor, attack))
}

fn preferring(attacks: Attacks, wanted: impl Fn(Id<Attack>) -> bool) -> Attacks {
    let kept: Attacks = attacks.iter().copied().filter(|it| wanted(*it)).collect();
    if kept.is_empty() { attacks } else { kept }
}
