//! Why a call to Discord failed, and what that means for the game.

use std::time::Duration;

use reqwest::StatusCode;
use serenity::all::{ErrorResponse, HttpError};

use crate::game::Failure;
use crate::transport::now;
use crate::units::Moment;

const UNKNOWN_CHANNEL: isize = 10003;
const UNKNOWN_MESSAGE: isize = 10008;
const UNKNOWN_ROLE: isize = 10011;
const UNKNOWN_INTERACTION: isize = 10062;
const TOO_MANY_OLD_EDITS: isize = 30046;
const OPENING_TOO_FAST: isize = 40003;
const ALREADY_ANSWERED: isize = 40060;
/// An archived thread takes no edit, but a new message reopens it.
const THREAD_ARCHIVED: isize = 50083;
const THREAD_LOCKED: isize = 160005;
/// Discord gives no wait when direct messages are opened too fast.
const OPENING_PAUSE_SECONDS: i64 = 600;

#[derive(Debug)]
pub enum CallError {
    /// It was not made: Discord has asked for this much patience.
    Limited(Duration),
    Failed(Box<serenity::Error>),
}

/// Every failure is logged and counted here, once.
impl From<serenity::Error> for CallError {
    fn from(error: serenity::Error) -> Self {
        let error = Self::Failed(error.into());
        tracing::warn!(%error, "a call to Discord failed");
        let status = error.status().map_or("none".to_owned(), |it| it.as_u16().to_string());
        metrics::counter!("estoc_discord_failures_total", "status" => status).increment(1);
        error
    }
}

/// Never the URL, which holds an interaction's token.
impl std::fmt::Display for CallError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let error = match self {
            Self::Limited(wait) => return write!(f, "rate limited for {} s", wait.as_secs()),
            Self::Failed(error) => &**error,
        };
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => {
                let (status, code) = (answer.status_code.as_u16(), answer.error.code);
                write!(f, "HTTP {status}, code {code}: {error}")
            }
            serenity::Error::Http(HttpError::Request(cause)) => f.write_str(match cause {
                _ if cause.is_timeout() => "no answer in time",
                _ if cause.is_decode() => "its answer can't be read",
                _ => "the connection failed",
            }),
            other => other.fmt(f),
        }
    }
}

impl CallError {
    fn answer(&self) -> Option<&ErrorResponse> {
        let Self::Failed(error) = self else { return None };
        match &**error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => Some(answer),
            _ => None,
        }
    }

    fn code(&self) -> Option<isize> {
        self.answer().map(|answer| answer.error.code)
    }

    pub fn status(&self) -> Option<StatusCode> {
        self.answer().map(|answer| answer.status_code)
    }

    /// The same call may well work later. One whose answer can't be read has worked already.
    pub fn is_passing(&self) -> bool {
        let is_unread = |error: &serenity::Error| matches!(error, serenity::Error::Json(_));
        matches!(self.failure(), Failure::Passing | Failure::Limited(_))
            && !matches!(self, Self::Failed(error) if is_unread(error))
    }

    pub fn is_too_late(&self) -> bool {
        self.code() == Some(UNKNOWN_INTERACTION)
    }

    pub fn is_already_answered(&self) -> bool {
        self.code() == Some(ALREADY_ANSWERED)
    }

    pub fn is_unknown_channel(&self) -> bool {
        self.code() == Some(UNKNOWN_CHANNEL)
    }

    pub fn failure(&self) -> Failure {
        match (self, self.status().map(|it| it.as_u16()), self.code()) {
            (Self::Limited(wait), ..) => {
                Failure::Limited(Moment(now().0 + wait.as_millis() as i64))
            }
            (.., Some(OPENING_TOO_FAST)) => {
                Failure::Limited(now().plus_seconds(OPENING_PAUSE_SECONDS))
            }
            (.., Some(UNKNOWN_MESSAGE | UNKNOWN_ROLE | THREAD_ARCHIVED)) => Failure::MessageGone,
            (.., Some(UNKNOWN_CHANNEL | THREAD_LOCKED)) => Failure::ChannelClosed,
            (.., Some(TOO_MANY_OLD_EDITS)) | (_, None | Some(408 | 429 | 500..), _) => {
                Failure::Passing
            }
            _ => Failure::Forbidden,
        }
    }
}
