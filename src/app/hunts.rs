//! The requests of a hunt, and of the bag that it fills.

use super::{Answer, Call, Reply};
use crate::content::{Id, Zone};
use crate::engine::Seat;
use crate::game::{Board, GearChoice, HuntMove, HuntView, Refusal, Result};
use crate::screen::Screen;
use crate::store::formats::Mode;
use crate::units::MatchId;

impl Call<'_> {
    /// `private` wraps a solo board as a new message or as the pressed one.
    pub async fn hunt(
        &self,
        typed: Option<&str>,
        is_encore: bool,
        private: fn(Screen) -> Answer,
    ) -> Result<Reply> {
        let HuntView { board, hunter } = self
            .game
            .hunt(self.caller, MatchId(self.id.0), self.zone(typed)?, is_encore, self.now)
            .await?;
        Ok(Reply::from(match board.terms.mode {
            Mode::Party => Answer::Post {
                screen: self.app.board_screen(&board),
                receipt: board.receipt,
                check_mark: false,
            },
            _ => private(self.words.hunt(&board, Some(&hunter), None)),
        }))
    }

    pub async fn gather(&self, typed: Option<&str>) -> Result<Reply> {
        Ok(self.challenged(
            self.game.gather(self.caller, MatchId(self.id.0), self.zone(typed)?, self.now).await?,
        ))
    }

    pub async fn party_changed(&self, hunt: MatchId, outcome: Result<Board>) -> Result<Reply> {
        match outcome {
            Ok(board) => Ok(self.redraw(&board)),
            Err(error) => self.catch_up(hunt, error).await,
        }
    }

    pub async fn hunt_move(
        &self,
        hunt: MatchId,
        version: u32,
        play: HuntMove,
        target: Option<Seat>,
    ) -> Result<Reply> {
        let HuntView { board, hunter } =
            self.game.hunt_move(self.caller, hunt, version, play, self.now).await?;
        Ok(Reply::from(match board.terms.mode {
            Mode::Party => {
                let screen = self.app.texts.speak(board.language).hunt(&board, None, target);
                Answer::Redraw { screen, receipt: board.receipt }
            }
            _ => Answer::Replace(self.words.hunt(&board, Some(&hunter), target)),
        }))
    }

    pub async fn bag(&self) -> Result<Screen> {
        Ok(self.words.bag(&self.own_sheet().await?.character))
    }

    pub async fn read_piece(&self, number: u32) -> Result<Screen> {
        let character = self.own_sheet().await?.character;
        Ok(self.words.piece(&character, character.gear.piece(number).map_err(Refusal::Gear)?))
    }

    pub async fn choose_gear(&self, choice: GearChoice) -> Result<Screen> {
        Ok(self.words.bag(&self.game.choose_gear(self.caller, choice, self.now).await?))
    }

    fn zone(&self, typed: Option<&str>) -> Result<Option<Id<Zone>>> {
        let find = |typed: &str| {
            self.words
                .zone_lookup()
                .find(typed)
                .ok_or_else(|| Refusal::UnknownZone { typed: typed.to_owned() })
        };
        Ok(typed.map(find).transpose()?)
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
