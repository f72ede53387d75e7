//! The view of a challenge or a fight: all that its one message shows.

use super::{Game, Result};
use crate::engine::{Event, Fight};
use crate::store::formats::{self, Terms};
use crate::store::{FightRow, Session, Stage};
use crate::units::{ChannelId, Language, MatchId, MessageId, Moment, ServerId};

/// How many presses back the board tells the story.
const RECENT_BATCHES: u32 = 4;

/// Names one drawing of a board, so that its transport can report it shown or failed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Receipt {
    pub server: ServerId,
    pub fight: MatchId,
    pub version: u32,
}

#[derive(Debug, Clone)]
pub struct Board {
    pub receipt: Receipt,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    pub language: Language,
    pub terms: Terms,
    pub stage: Stage,
    pub fight: Option<Fight>,
    pub events: Vec<Event<String>>,
    /// The real deadline of a turn is never earlier: it starts once the board is shown.
    pub deadline: Moment,
    pub unshown_since: Option<Moment>,
}

impl Game {
    pub(super) fn open_fight(&self, row: &FightRow) -> Option<Fight> {
        formats::open_fight(&self.content, row.state.as_deref()?)
    }

    pub(super) async fn board(
        &self,
        session: &mut Session,
        row: &FightRow,
        now: Moment,
    ) -> Result<Board> {
        Ok(Board {
            receipt: Receipt { server: session.server(), fight: row.id, version: row.version },
            channel: row.channel,
            message: row.message,
            language: session.settings().await?.language,
            terms: row.terms.clone(),
            stage: row.stage.clone(),
            fight: self.open_fight(row),
            events: session.events(row.id, row.version, RECENT_BATCHES).await?,
            deadline: row.deadline.unwrap_or_else(|| self.turn_deadline(now)),
            unshown_since: row.unshown_since,
        })
    }

    /// Commits, and gives the board to show.
    pub(super) async fn publish(
        &self,
        mut session: Session,
        mut row: FightRow,
        now: Moment,
    ) -> Result<Board> {
        session.save_fight(&mut row).await?;
        let board = self.board(&mut session, &row, now).await?;
        session.commit().await?;
        Ok(board)
    }
}
