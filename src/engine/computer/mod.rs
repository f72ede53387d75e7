//! Choosing an action for the computer, with its own dice and a budget in simulated turns.
//! It knows nothing of I/O, and a search never sees the fight's dice.

mod field;
mod field_search;
mod hunt;
mod search;
mod shortlist;
#[cfg(test)]
mod tests;

pub use hunt::Turns;

use crate::content::{Attack, Content, Id};
use crate::engine::{Action, Fight, Seat, SeededDice};
use shortlist::Shortlist;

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
    pub const STRONGEST: Self = Self::Search { turns: 12_000 };

    /// `None` once the fight is over. On the field, random play is a monster's instinct.
    pub fn choose(self, content: &Content, fight: &Fight, dice: &mut SeededDice) -> Option<Action> {
        let (scene, actor) = (fight.scene(content), fight.actor()?);
        Some(match (fight.setup.is_field, self) {
            (true, Self::Random) => field::instinct(scene, actor, dice),
            (true, Self::Search { turns }) => {
                field_search::best(content, fight, actor, turns, dice.draw_seed())
            }
            (false, _) => Action {
                attack: self.attack(content, fight, actor, dice),
                target: scene.opponent(actor),
            },
        })
    }

    /// The choice of `actor`, whose turn it is in a duel.
    #[inline]
    pub fn attack(
        self,
        content: &Content,
        fight: &Fight,
        actor: Seat,
        dice: &mut SeededDice,
    ) -> Id<Attack> {
        match self {
            Self::Random => Shortlist::affordable(fight.scene(content), actor).draw(dice),
            Self::Search { turns } => search::best(content, fight, actor, turns, dice.draw_seed()),
        }
    }
}
