//! What a transport is asked to show.

use crate::game::Receipt;
use crate::screen::Screen;
use crate::units::{ChannelId, MessageId, UserId};

#[derive(Debug, Default)]
pub struct Reply {
    /// `None` for a redelivered request, and for a reaction.
    pub answer: Option<Answer>,
    /// A second, private message.
    pub aside: Option<Screen>,
    /// To send after the answer, in this order.
    pub deliveries: Vec<Delivery>,
}

#[derive(Debug)]
pub enum Answer {
    /// A new message that only the caller sees.
    Private(Screen),
    /// Takes the place of the private message that was pressed.
    Replace(Screen),
    /// A board, as a new public message. `check_mark` asks for the ✅ reaction under it.
    Post { screen: Screen, receipt: Receipt, check_mark: bool },
    /// A board, in place of the public message that was pressed.
    Redraw { screen: Screen, receipt: Receipt },
}

/// Something to do in a channel, outside any answer. One with a receipt must be reported on.
#[derive(Debug)]
pub enum Delivery {
    /// Edits `message`, or posts a new one if there is none.
    Board {
        channel: ChannelId,
        message: Option<MessageId>,
        screen: Screen,
        receipt: Receipt,
        nonce: String,
    },
    /// Looks whether a board's message is still there. Only its absence, or no answer, is reported.
    Probe { channel: ChannelId, message: MessageId, receipt: Receipt },
    /// Replaces a message that the board has left.
    Vacate { channel: ChannelId, message: MessageId, screen: Screen },
    /// A short new message, since edits notify nobody.
    Ping { channel: ChannelId, text: String, users: Vec<UserId>, nonce: String },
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

/// Makes a send safe to repeat: Discord drops a second message with the same nonce (25 characters at most).
pub(super) fn nonce(what: impl std::hash::Hash) -> String {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    format!("{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(what))
}
