//! Posting in the channel what a player is proud of.

use super::{Answer, Call, Refusal, Reply, Result};
use crate::player;
use crate::ui::{Link, Localizer, Look, Screen, say};

/// Discord's slow mode spares bots, so without a pause a player could flood a channel through this one.
const PAUSE_SECONDS: i64 = 30;

#[derive(Debug)]
struct TooSoon;

impl Refusal for TooSoon {
    fn text(&self, tr: Localizer<'_>) -> String {
        say!(tr, "refusal-show-off", seconds = PAUSE_SECONDS)
    }
}

impl Call<'_> {
    /// The same call, in the language of public messages.
    pub async fn in_public(self) -> Result<Self> {
        Ok(Self { tr: self.tr.in_language(self.settings().await?.language), ..self })
    }

    /// The screen's own buttons give way to one that opens the game for whoever presses it.
    pub async fn show_off(self, screen: Screen) -> Result<Reply> {
        let mut tx = self.write().await?;
        tx.settings.require_game_channel(self.caller)?;
        let earliest = self.now.plus_seconds(-PAUSE_SECONDS);
        if !player::store::note_show_off(&mut tx, self.user(), earliest, self.now).await? {
            return Err(TooSoon.into());
        }
        tx.commit().await?;
        let play = self.tr.button(Look::Plain, "🏠", "button-play", Link::Home);
        Ok(Answer::Public(Screen { rows: Vec::new(), ..screen }.buttons([play])).into())
    }
}
