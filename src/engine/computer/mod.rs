//! Choosing an action for the computer, with its own dice and a budget in simulated turns.
//! It knows nothing of I/O, and a search never sees the fight's dice.

mod field;
mod field_search;
mod hunt;
mod judge;
mod learner;
mod search;
mod shortlist;
#[cfg(test)]
mod tests;

pub use field::offensive;
pub use hunt::Turns;
pub use judge::Judge;
pub use learner::Learner;

use crate::content::{Attack, Content, Id};
use crate::engine::{Action, Fight, Seat, SeededDice};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Policy {
    /// Evenly among affordable attacks, spent ones too; among all if none is affordable.
    Random,
    /// Tries each attack against random futures, until about this many turns are simulated.
    Search { turns: u32 },
}

impl Policy {
    /// A fair player, who can be outplayed.
    pub const SHORT_SEARCH: Self = Self::Search { turns: 400 };
    /// The hard practice of version 0.1, which the judge is measured against.
    pub const LONG_SEARCH: Self = Self::Search { turns: 12_000 };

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
    #[inline(always)]
    pub fn attack(
        self,
        content: &Content,
        fight: &Fight,
        actor: Seat,
        dice: &mut SeededDice,
    ) -> Id<Attack> {
        match self {
            Self::Random => shortlist::any_affordable(fight.scene(content), actor, dice),
            Self::Search { turns } => search::best(content, fight, actor, turns, dice.draw_seed()),
        }
    }
}
