//! The one router: a request in, a reply out; a tick in, deliveries out.
//! It knows nothing of serenity or of the terminal.

mod clock;
mod duels;
mod reply;
mod router;
mod skills;
#[cfg(test)]
pub mod tests;

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

pub use reply::{Answer, Delivery, Reply};

use crate::game::{Caller, Error, Game};
use crate::screen::{Request, Texts, Words};
use crate::units::{Language, Moment, RequestId};

pub struct App {
    pub game: Game,
    pub texts: Texts,
}

/// The sender of a request, as a transport knows them.
#[derive(Debug, Clone)]
pub struct Who {
    pub caller: Caller,
    /// The language of their client, if the game speaks it.
    pub language: Option<Language>,
    /// A reaction has none.
    pub request: Option<RequestId>,
}

/// One request on its way through the router.
struct Call<'a> {
    app: &'a App,
    game: &'a Game,
    caller: &'a Caller,
    id: RequestId,
    /// For private answers.
    words: Words<'a>,
    now: Moment,
}

impl App {
    /// Always gives a reply: a refusal, a database fault and a panic all become private answers.
    pub async fn handle(&self, who: &Who, request: Request, now: Moment) -> Reply {
        let trouble =
            || Reply::private(self.texts.speak(who.language.unwrap_or_default()).trouble());
        match AssertUnwindSafe(self.try_handle(who, request, now)).catch_unwind().await {
            Ok(Ok(reply)) => reply,
            Ok(Err(error)) => {
                tracing::error!(server = %who.caller.server, "a request failed: {error}");
                trouble()
            }
            Err(_) => trouble(),
        }
    }

    async fn try_handle(&self, who: &Who, request: Request, now: Moment) -> Result<Reply, Error> {
        let (game, caller) = (&self.game, &who.caller);
        if let Some(id) = who.request {
            if !game.store.claim_request(id, now).await? {
                return Ok(Reply::default());
            }
            game.greet(caller).await?;
        }
        let language = match who.language {
            Some(language) => language,
            None => game.store.read(caller.server).await?.settings().await?.language,
        };
        let (id, words) = (who.request.unwrap_or(RequestId(0)), self.texts.speak(language));
        match (Call { app: self, game, caller, id, words, now }).route(request).await {
            Err(Error::Refused(refusal)) => Ok(Reply::private(words.refusal(&refusal))),
            other => other,
        }
    }
}
