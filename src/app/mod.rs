//! The game's entry point: a request in, a reply out; a tick in, deliveries out.
//! It knows nothing of serenity, of the terminal or of the rules.

mod dispatch;
mod player_queue;
mod reports;
mod route;
#[cfg(test)]
pub mod tests;
mod timers;

use std::fmt::Display;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use futures::{FutureExt, TryFutureExt};

use self::player_queue::PlayerQueue;
use crate::db::Db;
use crate::db::outbox::{Outgoing, Task};
use crate::features;
use crate::features::tournament::TournamentPress;
use crate::game::commands::Invocation;
use crate::game::{Call, Caller, Delivery, Game, Reply, optional};
use crate::matches::MatchPress;
use crate::player::{self};
use crate::ui::markdown::mention;
use crate::ui::{CustomId, Locales, Localizer, Screen, Tone, say};
use crate::units::{MessageId, Moment, OutboxId, ServerId, UserId};

pub use dispatch::commands;

pub struct App {
    pub game: Game,
    queue: PlayerQueue,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Command(Invocation),
    Press(CustomId),
    /// The ✅ reaction on one of the bot's messages.
    CheckMark(MessageId),
}

impl App {
    pub fn new(locales: Arc<Locales>, db: Db, seed: u64) -> Self {
        Self {
            game: Game::new(locales, db, seed, dispatch::event, dispatch::home),
            queue: PlayerQueue::default(),
        }
    }

    /// Always gives a reply: a refusal, a database fault and a panic all become private answers.
    pub async fn handle(&self, caller: &Caller, request: Request, now: Moment) -> Reply {
        let (tr, started) =
            (self.game.locales.speak(caller.language.unwrap_or_default()), Instant::now());
        let call = Call { game: &self.game, caller, tr, now };
        let is_reaction = matches!(request, Request::CheckMark(_));
        let pending =
            request.has_deadline().then(|| self.game.uptime.begin_press(call.user(), now));
        let work = AssertUnwindSafe(Box::pin(route::answer(call, request))).catch_unwind();
        let (outcome, reply) = match self.queue.pass(call.user(), work).await {
            Some(Ok(Ok(reply))) => ("answered", Some(reply)),
            Some(Ok(Err(error))) => {
                // The cause goes to the log, never to the player.
                tracing::error!(server = %caller.server, %error, "a request failed");
                ("failed", None)
            }
            Some(Err(_)) => ("panicked", None),
            None => ("throttled", Some(warning(say!(tr, "too-fast")))),
        };
        metrics::histogram!("estoc_request_seconds", "outcome" => outcome)
            .record(started.elapsed());
        if let Some(pending) = pending.filter(|_| reply.is_some()) {
            pending.answered();
        }
        reply.unwrap_or_else(|| trouble(call, is_reaction))
    }

    /// The labels and ids to suggest for an `Input::OwnItem`.
    pub async fn own_items(
        &self,
        (server, user): (ServerId, UserId),
        tr: Localizer<'_>,
        typed: &str,
    ) -> Vec<(String, String)> {
        let read = async { player::store::find(&mut self.game.db.read(server).await?, user).await };
        let character = optional("no item to suggest", read.err_into()).await.flatten();
        character.map(|it| features::market::suggest(tr, &it, typed)).unwrap_or_default()
    }

    /// A press or a command reached the transport and could not be taken.
    pub fn missed(&self, user: UserId, request: &Request, now: Moment) {
        if request.has_deadline() {
            self.game.uptime.miss(user, now);
        }
    }
}

impl Request {
    /// A press on a match's own message, which may be a turn.
    pub fn is_on_board(&self) -> bool {
        self.on_board().is_some()
    }

    /// Its player could lose if it went unheard.
    fn has_deadline(&self) -> bool {
        let is_ready = |id: &CustomId| matches!(id.decode(), Some(TournamentPress::Ready(..)));
        self.is_on_board() || matches!(self, Self::Press(id) if is_ready(id))
    }

    fn on_board(&self) -> Option<MatchPress> {
        if let Self::Press(id) = self { id.decode() } else { None }
    }
}

fn warning(text: String) -> Reply {
    Reply::private(Screen::note(Tone::Warning, text))
}

/// A reaction can only be answered in its channel, and the outbox may be what is failing.
fn trouble(call: Call<'_>, is_reaction: bool) -> Reply {
    let (Caller { server, channel, .. }, text) = (call.caller, say!(call.tr, "trouble"));
    if !is_reaction {
        return warning(text);
    }
    Reply::default().and([Delivery::Send(Outgoing {
        id: OutboxId(call.game.mint_id(call.now)),
        server: *server,
        channel: *channel,
        text: format!("{} {text}", mention(call.user())),
        pinged: vec![call.user()],
        task: Task::Say,
        someone: call.user(),
        is_retry: false,
    })])
}

/// For work that nobody waits for: a fault is logged and nothing more, since the work stays due.
fn logged<T>(what: &str, outcome: std::result::Result<T, impl Display>) -> Option<T> {
    outcome.inspect_err(|error| tracing::error!(%error, "{what}")).ok()
}
