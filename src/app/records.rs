//! The requests about what is on record: profiles, the ladder, replays, and a player's own data.

use super::Call;
use crate::game::{Person, Refusal, Result};
use crate::picture::Drawing;
use crate::screen::Screen;
use crate::units::{MatchId, Moment};

/// A confirmation found later, on an old message, must not delete a character made since.
const CONFIRM_SECONDS: i64 = 120;

impl Call<'_> {
    pub async fn profile(&self, of: &Person) -> Result<Screen> {
        let sheet = self.game.profile(self.caller.server, of).await?;
        let standing = self.game.standing(self.caller.server, &sheet.character).await?;
        Ok(self.words.profile(&sheet, standing, of.id == self.caller.person.id, self.now))
    }

    pub async fn ladder(&self, page: u32) -> Result<Screen> {
        Ok(self.words.ladder(&self.game.ladder(self.caller, page, self.now).await?))
    }

    pub async fn replays(&self) -> Result<Screen> {
        Ok(self
            .words
            .recent_fights(&self.game.recent_fights(self.caller).await?, self.caller.person.id))
    }

    pub async fn replay(&self, id: MatchId, turn: u16) -> Result<Screen> {
        let (screen, drawing) =
            self.words.replay(&self.game.replay(self.caller, id).await?, turn.into());
        Ok(match drawing {
            Some(drawing) => illustrated(screen, drawing).await,
            None => screen,
        })
    }

    pub async fn account(&self) -> Result<Screen> {
        Ok(self.words.account(&self.own_sheet().await?.character))
    }

    pub async fn delete_account(&self, everywhere: bool, offered_at: Moment) -> Result<Screen> {
        if offered_at < self.now.plus_seconds(-CONFIRM_SECONDS) {
            return Err(Refusal::Outdated.into());
        }
        self.game.delete_account(self.caller, everywhere, self.now).await?;
        Ok(self.words.deleted())
    }
}

/// Should the picture fail, the text still says it all.
pub(super) async fn illustrated(screen: Screen, drawing: impl Drawing + Send + 'static) -> Screen {
    Screen {
        picture: tokio::task::spawn_blocking(move || drawing.png()).await.ok().flatten(),
        ..screen
    }
}
