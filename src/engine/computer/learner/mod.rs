//! The hardest opponent. One turn is too short for a good study, so it keeps a judge of each pairing
//! of classes, and each decision adds to what that judge knows. Losing them only costs strength.

#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use super::Judge;
use crate::content::{Attack, Content, Id};
use crate::engine::{Fight, Seat, SeededDice};

/// The decisions studied and the futures tried for each attack. Together they fit in 50 ms.
const STUDY: u32 = 3_500;
const FUTURES: u32 = 350;

#[derive(Default)]
pub struct Learner {
    judges: Mutex<Vec<Judge>>,
}

impl Learner {
    /// The choice of `actor`, whose turn it is in a duel.
    #[inline(never)]
    pub fn attack(
        &self,
        content: &Content,
        fight: &Fight,
        actor: Seat,
        dice: &mut SeededDice,
    ) -> Id<Attack> {
        // It studies a copy, so that no other duel waits for it.
        let judges = || self.judges.lock().unwrap_or_else(PoisonError::into_inner);
        let known = judges().iter().find(|it| it.knows(&fight.setup)).cloned();
        let mut judge = known.unwrap_or_else(|| Judge::new(content, &fight.setup));
        judge.study(content, |_| fight.clone(), STUDY, dice.draw_seed());
        let attack = judge.look_ahead(content, fight, actor, FUTURES, dice.draw_seed());
        let mut judges = judges();
        judges.retain(|it| !it.knows(&fight.setup));
        judges.push(judge);
        attack
    }
}
