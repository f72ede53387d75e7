//! Calls to Discord outside an answer, and what their failures mean.

use std::time::Duration;

use serenity::all::{
    self as discord, CreateAllowedMentions, CreateMessage, Http, HttpError, Nonce,
};

use super::Bot;
use super::render::Rendered;
use crate::db::outbox::Outgoing;
use crate::game::{Delivery, Failure, Receipt};
use crate::transport::now;
use crate::units::{ChannelId, MessageId};

/// serenity waits out rate limits without end. This is shorter than the game waits for a report.
const CALL_TIMEOUT: Duration = Duration::from_secs(10);

const UNKNOWN_MESSAGE: isize = 10008;
const TOO_MANY_OLD_EDITS: isize = 30046;
/// An archived thread takes no edit, but a new message reopens it.
const THREAD_ARCHIVED: isize = 50083;

#[derive(Debug)]
pub(super) enum CallError {
    TimedOut,
    Failed(Box<serenity::Error>),
}

/// Never the URL, which holds an interaction's token.
impl std::fmt::Display for CallError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self::Failed(error) = self else { return f.write_str("no answer in time") };
        match &**error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => {
                write!(
                    f,
                    "HTTP {}, code {}: {error}",
                    answer.status_code.as_u16(),
                    answer.error.code
                )
            }
            serenity::Error::Http(HttpError::Request(_)) => f.write_str("the connection failed"),
            other => other.fmt(f),
        }
    }
}

impl CallError {
    fn answer(&self) -> Option<&discord::ErrorResponse> {
        let Self::Failed(error) = self else { return None };
        match &**error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => Some(answer),
            _ => None,
        }
    }

    pub fn status(&self) -> Option<u16> {
        self.answer().map(|answer| answer.status_code.as_u16())
    }

    pub fn is_passing(&self) -> bool {
        self.failure() == Failure::Passing
    }

    fn failure(&self) -> Failure {
        match (self.status(), self.answer().map(|answer| answer.error.code)) {
            (_, Some(UNKNOWN_MESSAGE | THREAD_ARCHIVED)) => Failure::MessageGone,
            (_, Some(TOO_MANY_OLD_EDITS)) | (None | Some(408 | 429 | 500..), _) => Failure::Passing,
            _ => Failure::Forbidden,
        }
    }

    /// Writes the error in the log and gives back `instead`.
    pub fn logged<T>(&self, instead: T) -> T {
        tracing::warn!(error = %self, "a call to Discord failed");
        let status = self.status().map_or("none".to_owned(), |status| status.to_string());
        metrics::counter!("estoc_discord_failures_total", "status" => status).increment(1);
        instead
    }
}

pub(super) async fn call<T>(
    request: impl Future<Output = serenity::Result<T>>,
) -> Result<T, CallError> {
    let answer =
        tokio::time::timeout(CALL_TIMEOUT, request).await.map_err(|_| CallError::TimedOut)?;
    answer.map_err(|error| CallError::Failed(error.into()))
}

/// For a call that nothing depends on.
pub(super) fn note<T>(result: Result<T, CallError>) {
    if let Err(error) = result {
        error.logged(());
    }
}

pub(super) async fn deliver(bot: &Bot, http: &Http, delivery: Delivery) {
    match delivery {
        Delivery::Board { channel, message, screen, receipt, nonce } => {
            let (channel, board) = (place(channel), Rendered::new(&screen));
            let drawn = match message {
                Some(message) => call(channel.edit_message(http, message.0, board.edit())).await,
                None => call(channel.send_message(http, once(board.message(), nonce))).await,
            };
            let drawn = drawn.map(|sent| Some(MessageId(sent.id.get()))).map_err(|error| {
                // A new message that finds no place would only be sent again, without end.
                error.logged(match error.failure() {
                    Failure::MessageGone if message.is_none() => Failure::Forbidden,
                    failure => failure,
                })
            });
            report(bot, http, receipt, drawn).await;
        }
        Delivery::Probe { channel, message, receipt } => {
            let found = call(http.get_message(place(channel), message.0.into())).await;
            let failure = match found.map_err(|error| error.failure()) {
                Err(Failure::MessageGone) => Failure::MessageGone,
                Err(Failure::Passing) => Failure::Unreachable,
                _ => return,
            };
            bot.app.not_shown(receipt, failure, now()).await;
        }
        Delivery::Vacate { channel, message, screen } => {
            note(
                call(place(channel).edit_message(http, message.0, Rendered::new(&screen).edit()))
                    .await,
            );
        }
        Delivery::Send(Outgoing { id, channel, text, pinged }) => {
            let mentions = CreateAllowedMentions::new().users(pinged.iter().map(|user| user.0));
            let message = once(CreateMessage::new().content(text).allowed_mentions(mentions), id.0);
            let sent = call(place(channel).send_message(http, message)).await;
            bot.app.sent(id, sent.err().map(|error| error.logged(error.failure())), now()).await;
        }
    }
}

pub(super) async fn report(
    bot: &Bot,
    http: &Http,
    receipt: Receipt,
    drawn: Result<Option<MessageId>, Failure>,
) {
    match drawn {
        Ok(message) => {
            if let Some(next) = bot.app.shown(receipt, message, now()).await {
                Box::pin(deliver(bot, http, next)).await;
            }
        }
        Err(failure) => bot.app.not_shown(receipt, failure, now()).await,
    }
}

fn place(channel: ChannelId) -> discord::ChannelId {
    discord::ChannelId::new(channel.0)
}

fn once(message: CreateMessage, nonce: u64) -> CreateMessage {
    message.nonce(Nonce::String(format!("{nonce:x}"))).enforce_nonce(true)
}
