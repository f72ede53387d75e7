//! The admins' requests.

use super::{Call, Reply};
use crate::game::Result;
use crate::screen::AdminRequest;

impl Call<'_> {
    pub async fn admin(&self, request: AdminRequest) -> Result<Reply> {
        let (game, caller, words, now) = (self.game, self.caller, self.words, self.now);
        Ok(Reply::private(match request {
            AdminRequest::Level { of, level } => {
                words.done(&game.set_level(caller, &of, level, now).await?)
            }
            AdminRequest::Skill { of, skill, level } => {
                words.done(&game.set_skill(caller, &of, self.skill(&skill)?, level, now).await?)
            }
            AdminRequest::Grant { of, currency, amount } => {
                words.done(&game.grant(caller, &of, currency, amount, now).await?)
            }
            AdminRequest::Free { of } => {
                let board = game.free(caller, &of, now).await?;
                let public = (!board.terms.mode.is_private()).then(|| self.app.deliver(&board));
                return Ok(Reply::private(words.freed(&of.name)).and(public));
            }
            AdminRequest::Settings(changes) => {
                words.settings(&game.configure(caller, changes, now).await?)
            }
            AdminRequest::Journal => words.journal(&game.journal(caller, now).await?),
            AdminRequest::Diagnose { lacking } => {
                words.diagnosis(&lacking, game.diagnose(caller, now).await?)
            }
        }))
    }
}
