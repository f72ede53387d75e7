//! What the computer would do in a player's place.

use super::{Game, Result};
use crate::engine::computer::Policy;
use crate::engine::{Action, Fight, Seat, SeededDice};
use crate::units::{MatchId, ServerId, UserId};

#[derive(Debug)]
pub struct Move {
    pub fight: MatchId,
    pub version: u32,
    pub attack: String,
    /// Whom it aims at, in a hunt.
    pub target: Option<Seat>,
}

impl Game {
    /// `None` unless it is `user`'s turn in a fight.
    pub async fn computer_move(&self, server: ServerId, user: UserId) -> Result<Option<Move>> {
        let row = self.store.read(server).await?.fight_of(user).await?;
        let Some(row) = row else { return Ok(None) };
        let fight = self.open_fight(&row).filter(|fight| fight.actor() == row.terms.seat_of(user));
        let Some(fight) = fight else { return Ok(None) };

        let is_hunt = row.terms.quarry.is_some();
        Ok(self.think(fight, Policy::JUDGE).await.map(|action| Move {
            fight: row.id,
            version: row.version,
            attack: self.content.attacks.key(action.attack).to_owned(),
            target: is_hunt.then_some(action.target),
        }))
    }

    /// Off the async threads, and with dice of its own.
    pub(super) async fn think(&self, fight: Fight, policy: Policy) -> Option<Action> {
        let (content, mut dice) = (self.content.clone(), SeededDice::new(self.draw_seed()));
        tokio::task::spawn_blocking(move || policy.choose(&content, &fight, &mut dice))
            .await
            .ok()?
    }
}
