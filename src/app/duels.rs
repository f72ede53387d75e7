//! The requests of a duel, on a public message or against the computer.

use super::reply::nonce;
use super::{Answer, App, Call, Delivery, Reply};
use crate::game::{Board, Challenged, Error, Format, Person, Refusal, Result, Sparring};
use crate::screen::text::mention;
use crate::screen::{DuelOptions, Screen};
use crate::store::formats::{Difficulty, Mode};
use crate::units::{MatchId, MessageId};

impl App {
    pub(super) fn board_screen(&self, board: &Board) -> Screen {
        self.texts.speak(board.language).board(board)
    }

    pub(super) fn deliver(&self, board: &Board) -> Delivery {
        let Board { channel, message, receipt, .. } = *board;
        let nonce = nonce(("board", receipt.fight, receipt.version, board.unshown_since));
        Delivery::Board { channel, message, screen: self.board_screen(board), receipt, nonce }
    }

    fn ping_players(&self, board: &Board) -> Delivery {
        Delivery::Ping {
            channel: board.channel,
            text: self.texts.speak(board.language).duel_begins(board),
            users: board.terms.entrants().map(|entrant| entrant.user).collect(),
            nonce: nonce(("begins", board.receipt.fight)),
        }
    }
}

impl Call<'_> {
    pub async fn challenge(
        &self,
        opponent: Option<&Person>,
        DuelOptions { friendly, levelled, on_field }: DuelOptions,
    ) -> Result<Reply> {
        let mode = match (levelled, friendly || on_field) {
            (true, _) => Mode::Levelled,
            (false, true) => Mode::Friendly,
            (false, false) => Mode::Ranked,
        };
        let format = Format { mode, on_field };
        match self
            .game
            .challenge(self.caller, MatchId(self.id.0), opponent, format, self.now)
            .await?
        {
            Challenged::Resumed(board) if board.terms.mode.is_private() => {
                Ok(Reply::private(self.sparring(board).await?))
            }
            outcome => Ok(self.challenged(outcome)),
        }
    }

    pub async fn practice(&self, class: Option<&str>, strength: Difficulty) -> Result<Screen> {
        self.spar(Sparring::Practice(class.map(|typed| self.class(typed)).transpose()?, strength))
            .await
    }

    pub async fn spar(&self, kind: Sparring) -> Result<Screen> {
        self.sparring(self.game.spar(self.caller, MatchId(self.id.0), kind, self.now).await?).await
    }

    async fn sparring(&self, board: Board) -> Result<Screen> {
        Ok(self.words.board(&self.game.let_computer_play(board, self.now).await?))
    }

    /// A duel after a player's press.
    pub async fn played(&self, board: Board) -> Result<Reply> {
        match board.terms.mode.is_private() {
            true => Ok(Answer::Replace(self.sparring(board).await?).into()),
            false => Ok(self.redraw(&board)),
        }
    }

    pub async fn rematch(&self, past: MatchId) -> Result<Reply> {
        Ok(self
            .challenged(self.game.rematch(self.caller, MatchId(self.id.0), past, self.now).await?))
    }

    pub fn challenged(&self, outcome: Challenged) -> Reply {
        let app = self.app;
        let post = |board: &Board, check_mark| {
            Reply::from(Answer::Post {
                screen: app.board_screen(board),
                receipt: board.receipt,
                check_mark,
            })
        };
        match outcome {
            Challenged::Opened(board, replaced) => post(&board, board.terms.mode != Mode::Party)
                .and(replaced.map(|old| app.deliver(&old))),
            Challenged::Resumed(board) => post(&board, false),
            Challenged::Met(board) => Reply::private(self.words.rematch_met())
                .and([app.deliver(&board), app.ping_players(&board)]),
        }
    }

    pub fn redraw(&self, board: &Board) -> Reply {
        Answer::Redraw { screen: self.app.board_screen(board), receipt: board.receipt }.into()
    }

    pub async fn accept(&self, fight: MatchId) -> Result<Reply> {
        match self.game.accept(self.caller, fight, self.now).await {
            Ok(board) => Ok(self.redraw(&board).and([self.app.ping_players(&board)])),
            Err(error) => self.catch_up(fight, error).await,
        }
    }

    pub async fn decline(&self, fight: MatchId) -> Result<Reply> {
        match self.game.decline(self.caller, fight, self.now).await {
            Ok(board) => Ok(self.redraw(&board)),
            Err(error) => self.catch_up(fight, error).await,
        }
    }

    /// A closed challenge that is still on screen may hide a duel that could not be drawn over it.
    pub async fn catch_up(&self, fight: MatchId, error: Error) -> Result<Reply> {
        if matches!(error, Error::Refused(Refusal::ChallengeClosed))
            && let Some(board) = self.game.missed_board(self.caller, fight, self.now).await?
        {
            return Ok(self.redraw(&board));
        }
        Err(error)
    }

    /// A reaction can't be answered in private. So a refusal is said in the channel, and only when
    /// the player could not have guessed it.
    pub async fn check_mark(&self, message: MessageId) -> Result<Reply> {
        let Some(fight) = self.game.challenge_on(self.caller, message).await? else {
            return Ok(Reply::default());
        };
        let user = self.caller.person.id;
        let deliveries = match self.game.accept(self.caller, fight, self.now).await {
            Ok(board) => vec![self.app.deliver(&board), self.app.ping_players(&board)],
            Err(Error::Refused(
                Refusal::ChallengeClosed
                | Refusal::OwnChallenge
                | Refusal::NotInvited
                | Refusal::Bot,
            )) => Vec::new(),
            Err(Error::Refused(refusal)) => vec![Delivery::Ping {
                channel: self.caller.channel,
                text: format!("{} {}", mention(user), self.words.refusal_text(&refusal)),
                users: vec![user],
                nonce: nonce(("refused", fight, user)),
            }],
            Err(error) => return Err(error),
        };
        Ok(Reply::default().and(deliveries))
    }
}
