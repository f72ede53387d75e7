//! The whole game behind one door: a request in, a reply out; a tick in, deliveries out.
//! It knows nothing of serenity, of the terminal or of the rules.

mod dispatch;
mod player_queue;
mod reports;
#[cfg(test)]
pub mod tests;
mod timers;

use std::fmt::Display;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use futures::FutureExt;
use hashlink::LruCache;

use self::player_queue::PlayerQueue;
use crate::db::Db;
use crate::features;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, Caller, CommonRefusal, Error, Game, Reply, Result, ServerSettings};
use crate::matches::{self, show};
use crate::player::store::server_and_name;
use crate::ui::{CustomId, Locales, Screen, Tone, say};
use crate::units::{MessageId, Moment, RequestId};

pub use dispatch::commands;

/// Discord redelivers soon, if at all. A request that changed something is also noted in the database.
const REQUESTS_REMEMBERED: usize = 8192;

pub struct App {
    pub game: Game,
    queue: PlayerQueue,
    seen: Mutex<LruCache<RequestId, ()>>,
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
        let (game, seen) =
            (Game::new(locales, db, seed, dispatch::event), LruCache::new(REQUESTS_REMEMBERED));
        Self { game, queue: PlayerQueue::default(), seen: Mutex::new(seen) }
    }

    /// Always gives a reply: a refusal, a database fault and a panic all become private answers.
    pub async fn handle(&self, caller: &Caller, request: Request, now: Moment) -> Reply {
        let note = |id| self.seen.lock().unwrap_or_else(PoisonError::into_inner).insert(id, ());
        if caller.request.and_then(note).is_some() {
            return Reply::default();
        }
        let (tr, started) =
            (self.game.locales.speak(caller.language.unwrap_or_default()), Instant::now());
        let warning = |text| Reply::private(Screen::note(Tone::Warning, say!(tr, text)));
        let call = Call { game: &self.game, caller, tr, now };
        let work = AssertUnwindSafe(Box::pin(answer(call, request))).catch_unwind();
        let (outcome, reply) = match self.queue.pass(caller.person.id, work).await {
            Some(Ok(Ok(reply))) => ("answered", reply),
            Some(Ok(Err(error))) => {
                // The cause goes to the log, never to the player.
                tracing::error!(server = %caller.server, %error, "a request failed");
                ("failed", warning("trouble"))
            }
            Some(Err(_)) => ("panicked", warning("trouble")),
            None => ("throttled", warning("too-fast")),
        };
        metrics::histogram!("estoc_request_seconds", "outcome" => outcome)
            .record(started.elapsed());
        reply
    }
}

async fn answer(mut call: Call<'_>, request: Request) -> Result<Reply> {
    match route(&mut call, request).await {
        Err(Error::Refused(it)) => {
            Ok(Reply::private(Screen::note(Tone::Warning, it.text(call.tr))))
        }
        Err(Error::Redelivered) => Ok(Reply::default()),
        other => other,
    }
}

async fn route(call: &mut Call<'_>, request: Request) -> Result<Reply> {
    match request {
        // A turn is the hot path: it reads its match, and nothing else unless the language is unknown.
        Request::Press(id) if let Some(press) = id.decode() => {
            if call.caller.language.is_none() {
                visit(call).await?;
            }
            matches::press(*call, press).await
        }
        Request::Press(id) => {
            let visit = visit(call).await?;
            greet(*call, &visit).await?;
            dispatch::press(*call, &id).await
        }
        Request::CheckMark(message) => {
            visit(call).await?;
            features::duel::check_mark(*call, message).await
        }
        Request::Command(input) => run_command(call, input).await,
    }
}

async fn run_command(call: &mut Call<'_>, input: Invocation) -> Result<Reply> {
    let visit = visit(call).await?;
    let (call, found) = (*call, commands().find(|it| it.names().any(|name| name == input.name)));
    let command = found.ok_or(CommonRefusal::Unknown)?;
    // Discord's word that the bot is back may have been lost. A command proves it.
    if visit.is_removed {
        features::account::come_back(call.game, call.caller.server, call.now).await?;
    }
    if command.creates_character {
        greet(call, &visit).await?;
    }
    match command.access {
        Access::Play => visit.settings.require_game_channel(call.caller)?,
        Access::Admins => visit.settings.require_admin(call.caller)?,
        Access::Anywhere => {}
    }
    let mut reply = dispatch::command(call, command, &input).await?;
    if command.access == Access::Play {
        // What the request did is committed, and must be shown even if this fails.
        reply.aside = logged("no aside", aside(call, command).await).flatten();
    }
    Ok(reply)
}

/// What a request needs to know of its server and its caller.
struct Visit {
    settings: ServerSettings,
    /// Discord said that the server removed the bot.
    is_removed: bool,
    /// Of the caller's character, if they have one.
    name: Option<String>,
}

/// A caller whose client speaks neither language is answered in the server's.
async fn visit(call: &mut Call<'_>) -> Result<Visit> {
    let (row, name) = server_and_name(&mut call.read().await?, call.user()).await?.unzip();
    let settings = ServerSettings::of(row.as_ref())?;
    call.tr = call.game.locales.speak(call.caller.language.unwrap_or(settings.language));
    let is_removed = row.is_some_and(|row| row.removed_at.is_some());
    Ok(Visit { settings, is_removed, name: name.flatten() })
}

/// Creates the caller's character, or follows a change of name. Most calls only read.
async fn greet(call: Call<'_>, visit: &Visit) -> Result<()> {
    if visit.name.as_ref() != Some(&call.caller.person.name) {
        let mut tx = call.game.write(call.caller.server, call.now).await?;
        let character = tx.character_of(&call.caller.person).await?;
        tx.commit_with(character).await?;
    }
    Ok(())
}

/// What follows a command: word of a fight that ended unseen, or else the reminder of unspent points.
async fn aside(call: Call<'_>, command: &Command) -> Result<Option<Screen>> {
    let character = call.character().await?;
    match character.hunting.untold {
        Some(_) => show::untold(call).await,
        None => features::talents::reminder(call, &character, command).await,
    }
}

/// For work that nobody waits for: a fault is logged and nothing more, since the work stays due.
fn logged<T>(what: &str, outcome: std::result::Result<T, impl Display>) -> Option<T> {
    outcome.inspect_err(|error| tracing::error!(%error, "{what}")).ok()
}
