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
use std::sync::Arc;
use std::time::Instant;

use futures::{FutureExt, TryFutureExt};

use self::player_queue::PlayerQueue;
use crate::db::Db;
use crate::db::marks::{self, Mark};
use crate::db::outbox::{Outgoing, Task};
use crate::features;
use crate::features::tournament::TournamentPress;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{
    Answer, Call, Caller, CommonRefusal, Delivery, Error, Game, Reply, Result, ServerSettings,
    optional,
};
use crate::matches::{self, MatchPress, show};
use crate::player::{self, News, store::server_and_name};
use crate::ui::markdown::mention;
use crate::ui::{CustomId, Locales, Localizer, Screen, Tone, home_button, say};
use crate::units::{MessageId, Moment, OutboxId, ServerId, UserId};

pub use dispatch::commands;

/// Nobody can send a ✅ a second time, so one that meets a fault is tried again.
const CHECK_MARK_RETRIES: usize = 2;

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
        let work = AssertUnwindSafe(Box::pin(answer(call, request))).catch_unwind();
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

async fn answer(mut call: Call<'_>, request: Request) -> Result<Reply> {
    let mut routed = route(&mut call, &request).await;
    for _ in 0..CHECK_MARK_RETRIES {
        if let (Request::CheckMark(_), Err(Error::Db(_))) = (&request, &routed) {
            routed = route(&mut call, &request).await;
        }
    }
    let reply = match routed {
        // The way on from a refused move is the board just above it.
        Err(Error::Refused(it)) if request.is_on_board() => return Ok(warning(it.text(call.tr))),
        Err(Error::Refused(it)) => Reply::private(
            Screen::note(Tone::Warning, it.text(call.tr)).buttons(it.offers(call.tr)),
        ),
        Err(Error::Redelivered) => Reply::default(),
        other => other?,
    };
    Ok(leading_home(call.tr, reply))
}

/// No private screen is a dead end. A fight's board leads on by itself.
fn leading_home(tr: Localizer<'_>, reply: Reply) -> Reply {
    let lead = |screen: Screen| match screen.tone {
        Tone::Fight | Tone::Home => screen,
        _ => screen.and_button(home_button(tr)),
    };
    let answer = reply.answer.map(|answer| match answer {
        Answer::Private(screen) => Answer::Private(lead(screen)),
        Answer::Page(screen) => Answer::Page(lead(screen)),
        public => public,
    });
    Reply { answer, aside: reply.aside.map(lead), ..reply }
}

async fn route(call: &mut Call<'_>, request: &Request) -> Result<Reply> {
    match request {
        // A turn is the hot path: it reads its match, and nothing else unless the language is unknown.
        _ if let Some(press) = request.on_board() => {
            if call.caller.language.is_none() {
                visit(call).await?;
            }
            let mut reply = matches::press(*call, press).await?;
            if reply.ends_fight {
                reply.aside = optional("no reminder", remind_after_fight(*call)).await.flatten();
            }
            Ok(reply)
        }
        Request::Press(id) => {
            let visit = visit(call).await?;
            if !features::account::stays_open(id) {
                visit.require_unbarred()?;
            }
            greet(*call, &visit).await;
            dispatch::press(*call, id).await
        }
        Request::CheckMark(message) => {
            if visit(call).await?.is_barred {
                return Ok(Reply::default());
            }
            features::duel::check_mark(*call, *message).await
        }
        Request::Command(input) => run_command(call, input).await,
    }
}

async fn run_command(call: &mut Call<'_>, input: &Invocation) -> Result<Reply> {
    let visit = visit(call).await?;
    let (call, found) = (*call, commands().find(|it| it.names().any(|name| name == input.name)));
    let command = found.ok_or(CommonRefusal::Unknown)?;
    // Discord's word that the bot is back may have been lost. A command proves it.
    if visit.is_removed {
        let back = features::account::come_back(call.game, call.caller.server, call.now);
        optional("a server's return was not noted", back).await;
    }
    match command.access {
        // Whoever manages the server can always let themself back in.
        Access::Admins if call.caller.manages_server => {}
        Access::Anywhere => {}
        Access::Play | Access::Admins => visit.require_unbarred()?,
    }
    if command.creates_character {
        greet(call, &visit).await;
    }
    match command.access {
        Access::Play => visit.settings.require_game_channel(call.caller)?,
        Access::Admins => visit.settings.require_admin(call.caller)?,
        Access::Anywhere => {}
    }
    let mut reply = dispatch::command(call, command, input).await?;
    if command.access == Access::Play {
        reply.aside = optional("no aside", aside(call, command)).await.flatten();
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
    is_barred: bool,
}

impl Visit {
    fn require_unbarred(&self) -> Result<()> {
        if self.is_barred { Err(CommonRefusal::Barred.into()) } else { Ok(()) }
    }
}

/// A caller whose client speaks neither language is answered in the server's.
async fn visit(call: &mut Call<'_>) -> Result<Visit> {
    let session = &mut call.read().await?;
    let (row, own) = server_and_name(session, call.user()).await?.unzip();
    let (name, is_barred) = match own.flatten() {
        Some((name, is_barred)) => (Some(name), is_barred),
        None => (None, marks::has(session, Mark::Barred(call.user())).await?),
    };
    let settings = ServerSettings::of(row.as_ref())?;
    call.tr = call.game.locales.speak(call.caller.language.unwrap_or(settings.language));
    let is_removed = row.is_some_and(|row| row.removed_at.is_some());
    Ok(Visit { settings, is_removed, name, is_barred })
}

/// Creates the caller's character, or follows a change of name. Most calls only read.
async fn greet(call: Call<'_>, visit: &Visit) {
    let save = async {
        let mut tx = call.game.write(call.caller.server, call.now).await?;
        let character = tx.character_of(&call.caller.person).await?;
        tx.commit_with(character).await
    };
    if visit.name.as_ref() != Some(&call.caller.person.name) {
        optional("a character was not saved yet", save).await;
    }
}

/// What follows a command: word of a fight that ended unseen, or other news, or else the reminder of
/// unspent points.
async fn aside(call: Call<'_>, command: &Command) -> Result<Option<Screen>> {
    let character = call.character().await?;
    match character.hunting.untold {
        Some(_) => show::untold(call).await,
        None if character.news.0.iter().any(News::is_pressing) => {
            features::news::pressing(call).await
        }
        None if command.shows_points => Ok(None),
        None => features::talents::reminder(call, &character).await,
    }
}

/// Until the first duel, the end of a hunt leads to talents itself.
async fn remind_after_fight(call: Call<'_>) -> Result<Option<Screen>> {
    let character = call.character().await?;
    match character.level <= call.content().duels.min_level
        || character.awaits_first_duel(call.content())
    {
        true => Ok(None),
        false => features::talents::reminder(call, &character).await,
    }
}

/// For work that nobody waits for: a fault is logged and nothing more, since the work stays due.
fn logged<T>(what: &str, outcome: std::result::Result<T, impl Display>) -> Option<T> {
    outcome.inspect_err(|error| tracing::error!(%error, "{what}")).ok()
}
