//! The one router: a request in, a reply out; a tick in, deliveries out.
//! It knows nothing of serenity or of the terminal.

mod admin;
mod calendar;
mod clock;
mod duels;
mod hunts;
mod records;
mod reply;
mod router;
mod skills;
mod talents;
#[cfg(test)]
pub mod tests;
mod turnstile;

use std::panic::AssertUnwindSafe;
use std::time::Instant;

use futures::FutureExt;

pub use reply::{Answer, Delivery, Reply};

use crate::game::{Caller, Error, Game, require_game_channel};
use crate::screen::{AdminRequest, Press, Request, Texts, Words};
use crate::units::{Language, Moment, RequestId};

pub struct App {
    pub game: Game,
    pub texts: Texts,
    turnstile: turnstile::Turnstile,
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
    pub fn new(game: Game, texts: Texts) -> Self {
        Self { game, texts, turnstile: Default::default() }
    }

    /// Always gives a reply: a refusal, a database fault and a panic all become private answers.
    pub async fn handle(&self, who: &Who, request: Request, now: Moment) -> Reply {
        let (words, started) = (self.texts.speak(who.language.unwrap_or_default()), Instant::now());
        let (server, user) = (who.caller.server, who.caller.person.id);
        let work = AssertUnwindSafe(self.try_handle(who, request, now)).catch_unwind();
        let (outcome, reply) = match self.turnstile.pass(user, work).await {
            Some(Ok(Ok(reply))) => ("answered", reply),
            Some(Ok(Err(error))) => {
                tracing::error!(%server, %error, "a request failed");
                ("failed", Reply::private(words.trouble()))
            }
            Some(Err(_)) => ("panicked", Reply::private(words.trouble())),
            None => ("throttled", Reply::private(words.too_fast())),
        };
        metrics::histogram!("estoc_request_seconds", "outcome" => outcome)
            .record(started.elapsed());
        reply
    }

    async fn try_handle(&self, who: &Who, request: Request, now: Moment) -> Result<Reply, Error> {
        let (game, caller) = (&self.game, &who.caller);
        if let Some(id) = who.request {
            if !game.store.claim_request(id, now).await? {
                return Ok(Reply::default());
            }
            // Discord's word that the bot is back may have been lost. A command proves it.
            if !matches!(request, Request::Press(_)) {
                game.stay(caller.server).await?;
            }
            // An admin who sets the starting level should get it too.
            if !matches!(request, Request::Admin(AdminRequest::Settings(_))) {
                game.greet(caller).await?;
            }
        }
        let settings = game.store.read(caller.server).await?.settings().await?;
        let words = self.texts.speak(who.language.unwrap_or(settings.language));
        let call =
            Call { app: self, game, caller, id: who.request.unwrap_or(RequestId(0)), words, now };
        // A fight's buttons keep working wherever they are, or a change of channels would strand a duel.
        let is_playing = !matches!(
            request,
            Request::Admin(_)
                | Request::Account
                | Request::Help
                | Request::CheckMark(_)
                | Request::Press(_)
                | Request::UnknownPress
        );
        let reminds = !matches!(request, Request::Tree(_));
        let outcome = async {
            if is_playing
                || matches!(
                    request,
                    Request::Press(
                        Press::Rematch(_)
                            | Press::Duel
                            | Press::Ghost
                            | Press::Practice(..)
                            | Press::Hunt(_)
                            | Press::Again(_)
                            | Press::Gather(_)
                    )
                )
            {
                require_game_channel(&settings, caller)?;
            }
            call.route(request).await
        };
        let mut reply = match outcome.await {
            Err(Error::Refused(refusal)) => return Ok(Reply::private(words.refusal(&refusal))),
            other => other?,
        };
        if is_playing {
            // What the request did is committed, and must be shown even if this fails.
            let aside =
                call.aside(reminds).await.inspect_err(|error| tracing::error!(%error, "no aside"));
            reply.aside = aside.ok().flatten();
        }
        Ok(reply)
    }
}
