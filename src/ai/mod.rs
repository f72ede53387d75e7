//! Choosing an action for the computer, with its own dice and a budget in simulated turns.
//! It knows nothing of I/O, and a search never sees the fight's dice.

mod field;
mod hunt;
#[cfg(test)]
mod tests;

pub use field::press_on;
pub use hunt::Hunt;

use crate::content::{Attack, Content, Id};
use crate::fight::{Action, Attacks, Dice, Fight, Outcome, Scene, Seat, SeededDice};

/// How far a search looks ahead, in turns.
const HORIZON: u16 = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Policy {
    /// Evenly among affordable attacks, spent ones too; among all if none is affordable.
    Random,
    /// Tries each attack against random futures, until about this many turns are simulated.
    Search { turns: u32 },
}

impl Policy {
    /// The search that balance is measured with.
    pub const JUDGE: Self = Self::Search { turns: 400 };

    /// `None` once the fight is over. On the field every policy plays as a monster would.
    pub fn choose(self, content: &Content, fight: &Fight, dice: &mut SeededDice) -> Option<Action> {
        let (scene, actor) = (fight.scene(content), fight.actor()?);
        if fight.setup.is_field {
            return Some(field::instinct(scene, actor, dice));
        }
        let attack = match self {
            Self::Random => {
                let attacks = preferring(scene, actor, |attack| scene.can_afford(actor, attack));
                attacks[dice.pick(attacks.len())]
            }
            Self::Search { turns } => search(content, fight, actor, turns, dice.draw_seed()),
        };
        Some(Action { attack, target: scene.opponent(actor) })
    }
}

/// The choices that are `wanted`, or all of them if none is.
fn preferring(scene: Scene<'_>, actor: Seat, wanted: impl Fn(Id<Attack>) -> bool) -> Attacks {
    let attacks: Attacks = scene.choices(actor).filter(|attack| wanted(*attack)).collect();
    if attacks.is_empty() { scene.choices(actor).collect() } else { attacks }
}

fn sensible(scene: Scene<'_>, actor: Seat) -> Attacks {
    preferring(scene, actor, |attack| {
        scene.can_afford(actor, attack) && !scene.is_spent(actor, attack)
    })
}

fn search(content: &Content, fight: &Fight, actor: Seat, turns: u32, seed: u64) -> Id<Attack> {
    let candidates = sensible(fight.scene(content), actor);
    if let [only] = candidates[..] {
        return only;
    }
    let futures = (turns / (candidates.len() as u32 * u32::from(HORIZON))).max(1);
    // Every candidate meets the same futures, so that luck doesn't pick between them.
    let worth = |attack| -> f64 {
        let dice = (0..futures).map(|future| SeededDice::series(seed, future.into()));
        dice.map(|mut dice| play_out(content, fight.clone(), actor, attack, &mut dice)).sum()
    };
    let rated = candidates.iter().map(|attack| (worth(*attack), *attack));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(candidates[0], |(_, attack)| attack)
}

/// How well one future that opens with `first` goes for `me`.
fn play_out(
    content: &Content,
    mut fight: Fight,
    me: Seat,
    first: Id<Attack>,
    dice: &mut SeededDice,
) -> f64 {
    let last_turn = fight.state.turn + HORIZON;
    let mut opening = Some(first);
    while let Some(actor) = fight.actor().filter(|_| fight.state.turn < last_turn) {
        let scene = fight.scene(content);
        let attack = opening.take().unwrap_or_else(|| {
            let attacks = sensible(scene, actor);
            attacks[dice.pick(attacks.len())]
        });
        if fight.act(content, Action { attack, target: scene.opponent(actor) }, dice, None).is_err()
        {
            break;
        }
    }
    let scene = fight.scene(content);
    let sign = |side| if side == scene.kit(me).side { 1.0 } else { -1.0 };
    let lead: f64 =
        scene.seats().map(|seat| sign(scene.kit(seat).side) * scene.energy_share(seat)).sum();
    match fight.state.outcome {
        Some(Outcome::Won(side)) => lead + 0.5 * sign(side),
        Some(Outcome::DoubleKnockOut | Outcome::TurnLimit) => 0.0,
        None => lead,
    }
}
