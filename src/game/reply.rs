//! What a transport is asked to show, and how it reports on it.

use crate::db::outbox::Outgoing;
use crate::db::posts::Post;
use crate::ui::Screen;
use crate::units::{ChannelId, MatchId, MessageId, Moment, ServerId};

#[derive(Debug, Default)]
pub struct Reply {
    /// `None` for a redelivered request, and for a reaction.
    pub answer: Option<Answer>,
    /// A second, private message.
    pub aside: Option<Screen>,
    /// The request ended a fight of its caller's.
    pub ends_fight: bool,
    /// To send after the answer, in this order.
    pub deliveries: Vec<Delivery>,
}

#[derive(Debug)]
pub enum Answer {
    /// A new message that only the caller sees.
    Private(Screen),
    /// Takes the place of the private message that was pressed. Otherwise it is a new private one.
    Page(Screen),
    /// A new message that everyone sees, and that nothing keeps track of.
    Public(Screen),
    /// A new public message that a feature keeps up to date. It must be reported on.
    Post(Post, Screen),
    /// A board, as a new public message. `check_mark` asks for the ✅ reaction under it.
    Board { screen: Screen, receipt: Receipt, check_mark: bool },
    /// A board, in place of the public message that was pressed.
    Redraw { screen: Screen, receipt: Receipt },
}

/// Something to do in a channel, outside any answer.
#[derive(Debug)]
pub enum Delivery {
    /// Edits `message`, or posts a new one if there is none. It must be reported on.
    Board {
        channel: ChannelId,
        message: Option<MessageId>,
        screen: Screen,
        receipt: Receipt,
        /// Makes the send safe to repeat: Discord drops a second message with the same nonce.
        nonce: u64,
    },
    /// Finds out what a board's message holds. It must be reported on.
    Check(BoardCheck),
    /// Asks for proof that all that this server's players have sent so far has arrived.
    AskFrame(ServerId),
    /// Looks at a message that the board has left, reports on it, and replaces it.
    Vacate(BoardCheck, Screen),
    /// A message of the outbox. It must be reported on.
    Send(Outgoing),
    /// Has `App::draw` draw it, then edits its message or sends one. It must be reported on.
    Post(Post),
}

/// Names one drawing of a board, so that its transport can report it shown or failed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Receipt {
    pub server: ServerId,
    pub id: MatchId,
    pub version: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct BoardCheck {
    pub receipt: Receipt,
    pub channel: ChannelId,
    pub message: MessageId,
    /// When it was asked for.
    pub at: Moment,
}

/// A message as Discord holds it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SeenMessage {
    pub message: MessageId,
    /// Of the board that it shows. `None` if it shows none, or has lost its embed.
    pub version: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Failure {
    /// The same call may well work later.
    Passing,
    /// A rate limit holds the call back until then.
    Limited(Moment),
    /// This message can't be edited any more, but a new one may be sent. For a role: it is deleted.
    MessageGone,
    /// The bot may not write there. Only a player's press can show the board.
    Forbidden,
    /// The channel is deleted, or the thread locked: nobody can play there.
    ChannelClosed,
}

impl Reply {
    pub fn private(screen: Screen) -> Self {
        Answer::Private(screen).into()
    }

    pub fn and(mut self, deliveries: impl IntoIterator<Item = Delivery>) -> Self {
        self.deliveries.extend(deliveries);
        self
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { answer: Some(answer), ..Self::default() }
    }
}

impl From<Screen> for Reply {
    fn from(screen: Screen) -> Self {
        Answer::Page(screen).into()
    }
}
