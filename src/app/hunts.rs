//! The requests of a hunt.

use super::Call;
use crate::fight::Seat;
use crate::game::{HuntMove, Refusal, Result};
use crate::screen::Screen;
use crate::units::FightId;

impl Call<'_> {
    pub async fn hunt(&self, typed: Option<&str>) -> Result<Screen> {
        let find = |typed: &str| {
            self.words
                .zone_lookup()
                .find(typed)
                .ok_or_else(|| Refusal::UnknownZone { typed: typed.to_owned() })
        };
        let view = self
            .game
            .hunt(self.caller, FightId(self.id.0), typed.map(find).transpose()?, self.now)
            .await?;
        Ok(self.words.hunt(&view, None))
    }

    pub async fn hunt_move(
        &self,
        hunt: FightId,
        play: Option<(u32, HuntMove)>,
        target: u8,
    ) -> Result<Screen> {
        Ok(self.words.hunt(
            &self.game.hunt_move(self.caller, hunt, play, self.now).await?,
            Some(Seat(target)),
        ))
    }

    /// What follows a command: word of a hunt that ended unseen, or else the reminder of unspent points.
    pub async fn aside(&self, reminds: bool) -> Result<Option<Screen>> {
        if let Some(view) = self.game.untold_hunt(self.caller, self.now).await? {
            return Ok(Some(self.words.abandoned_hunt(&view)));
        }
        let unspent = if reminds { self.game.remind(self.caller, self.now).await? } else { None };
        Ok(unspent.map(|points| self.words.reminder(points)))
    }
}
