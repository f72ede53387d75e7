//! Trying each attack against random futures. It knows no attack by name, so it plays any data.

use arrayvec::ArrayVec;

use super::shortlist::{draw, sensible};
use crate::content::{Attack, Class, Content, Id};
use crate::engine::{Fight, Outcome, QuickDice, Seat};

/// How far a future looks ahead, in turns.
const HORIZON: u16 = 8;
/// What a win is worth, on top of a lead in shares of energy.
const WIN: f64 = 0.5;

/// Successive halving: the budget goes in equal parts to rounds, and each drops the worst attack.
#[inline(never)]
pub(super) fn best(
    content: &Content,
    fight: &Fight,
    actor: Seat,
    turns: u32,
    seed: u64,
) -> Id<Attack> {
    let candidates = sensible(fight.scene(content), actor).into_iter().take(Class::ATTACKS);
    let mut rated: ArrayVec<_, { Class::ATTACKS }> =
        candidates.map(|attack| (attack, 0.0)).collect();
    let (rounds, mut seeds) = (rated.len() as u32 - 1, QuickDice::new(seed));
    let mut future = fight.clone();
    while rated.len() > 1 {
        for _ in 0..(turns / (rounds * rated.len() as u32 * u32::from(HORIZON))).max(1) {
            // Every attack meets the same luck, so that luck doesn't pick between them.
            let luck = seeds.draw_seed();
            for (attack, worth) in &mut rated {
                future.state.rewind_to(&fight.state);
                *worth += play_out(content, &mut future, actor, *attack, &mut QuickDice::new(luck));
            }
        }
        rated.sort_by(|a, b| b.1.total_cmp(&a.1));
        rated.pop();
    }
    rated[0].0
}

/// How well one future that opens with `first` goes for `me`.
fn play_out(
    content: &Content,
    fight: &mut Fight,
    me: Seat,
    first: Id<Attack>,
    dice: &mut QuickDice,
) -> f64 {
    let last_turn = fight.state.turn + HORIZON;
    fight.play_out(content, first, dice);
    while let Some(actor) = fight.actor().filter(|_| fight.state.turn < last_turn) {
        let attack = draw(&sensible(fight.scene(content), actor), dice);
        fight.play_out(content, attack, dice);
    }
    let scene = fight.scene(content);
    let sign = |side| if side == scene.kit(me).side { 1.0 } else { -1.0 };
    let lead: f64 =
        scene.seats().map(|seat| sign(scene.kit(seat).side) * scene.energy_share(seat)).sum();
    match fight.state.outcome {
        Some(Outcome::Won(side)) => lead + WIN * sign(side),
        Some(Outcome::DoubleKnockOut | Outcome::TurnLimit) => 0.0,
        None => lead,
    }
}
