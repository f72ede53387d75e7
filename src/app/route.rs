//! From a request to its feature: who may ask it, and what follows the answer.

use super::{Request, commands, dispatch, warning};
use crate::db::marks::{self, Mark};
use crate::features;
use crate::features::admin::AdminPress;
use crate::features::tournament::TournamentPress;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Answer, Call, CommonRefusal, Error, Reply, Result, ServerSettings, optional};
use crate::matches::{self, show};
use crate::player::{News, store::server_and_name};
use crate::ui::CustomId;
use crate::ui::{Localizer, Screen, Tone, home_button};

/// Nobody can send a ✅ a second time, so one that meets a fault is tried again.
const CHECK_MARK_RETRIES: usize = 2;

pub async fn answer(mut call: Call<'_>, request: Request) -> Result<Reply> {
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
                read_caller(call).await?;
            }
            let mut reply = matches::press(*call, press).await?;
            if reply.ends_fight {
                reply.aside = optional("no reminder", remind_after_fight(*call)).await.flatten();
            }
            Ok(reply)
        }
        Request::Press(id) => {
            let state = read_caller(call).await?;
            let is_managing = call.caller.manages_server && is_for_admins(id);
            if !is_managing && !features::account::stays_open(id) {
                state.require_unbarred()?;
            }
            ensure_character(*call, &state).await;
            dispatch::press(*call, id).await
        }
        Request::CheckMark(message) => {
            if read_caller(call).await?.is_barred {
                return Ok(Reply::default());
            }
            features::duel::check_mark(*call, *message).await
        }
        Request::Command(input) => run_command(call, input).await,
    }
}

fn is_for_admins(id: &CustomId) -> bool {
    use TournamentPress::{AskOrder, GiveOrder, Manage};
    id.decode::<AdminPress>().is_some()
        || matches!(id.decode(), Some(Manage(_) | AskOrder(..) | GiveOrder(..)))
}

async fn run_command(call: &mut Call<'_>, input: &Invocation) -> Result<Reply> {
    let state = read_caller(call).await?;
    let (call, found) = (*call, commands().find(|it| it.names().any(|name| name == input.name)));
    let command = found.ok_or(CommonRefusal::Unknown)?;
    // Discord's word that the bot is back may have been lost. A command proves it.
    if state.is_removed {
        let back = features::account::come_back(call.game, call.caller.server, call.now);
        optional("a server's return was not noted", back).await;
    }
    match command.access {
        // Whoever manages the server can always let themself back in.
        Access::Admins if call.caller.manages_server => {}
        Access::Anywhere => {}
        Access::Play | Access::Admins => state.require_unbarred()?,
    }
    if command.creates_character {
        ensure_character(call, &state).await;
    }
    match command.access {
        Access::Play => state.settings.require_game_channel(call.caller)?,
        Access::Admins => state.settings.require_admin(call.caller)?,
        Access::Anywhere => {}
    }
    let mut reply = dispatch::command(call, command, input).await?;
    if command.access == Access::Play {
        reply.aside = optional("no aside", aside(call, command)).await.flatten();
    }
    Ok(reply)
}

/// What a request needs to know of its server and its caller.
struct CallerState {
    settings: ServerSettings,
    /// Discord said that the server removed the bot.
    is_removed: bool,
    /// Of the caller's character, if they have one.
    name: Option<String>,
    is_barred: bool,
}

impl CallerState {
    fn require_unbarred(&self) -> Result<()> {
        if self.is_barred { Err(CommonRefusal::Barred.into()) } else { Ok(()) }
    }
}

/// A caller whose client speaks neither language is answered in the server's.
async fn read_caller(call: &mut Call<'_>) -> Result<CallerState> {
    let session = &mut call.read().await?;
    let (row, own) = server_and_name(session, call.user()).await?.unzip();
    let (name, is_barred) = match own.flatten() {
        Some((name, is_barred)) => (Some(name), is_barred),
        None => (None, marks::has(session, Mark::Barred(call.user())).await?),
    };
    let settings = ServerSettings::of(row.as_ref())?;
    call.tr = call.game.locales.speak(call.caller.language.unwrap_or(settings.language));
    let is_removed = row.is_some_and(|row| row.removed_at.is_some());
    Ok(CallerState { settings, is_removed, name, is_barred })
}

/// Creates the caller's character, or follows a change of name. Most calls only read.
async fn ensure_character(call: Call<'_>, state: &CallerState) {
    let save = async {
        let mut tx = call.game.write(call.caller.server, call.now).await?;
        let character = tx.character_of(&call.caller.person).await?;
        tx.commit_with(character).await
    };
    if state.name.as_ref() != Some(&call.caller.person.name) {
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
