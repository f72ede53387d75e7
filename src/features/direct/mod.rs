//! Direct messages, for those who ask for them. One that Discord refuses switches them all off.

mod screens;
mod store;
#[cfg(test)]
mod tests;

use std::hash::Hash;

use serde::{Deserialize, Serialize};

use self::store::{Subject, Subscription};
use crate::content::FightKind;
use crate::db::jobs;
use crate::db::outbox::{Notice, Outgoing, Task};
use crate::game::{Call, Failure, Game, GameEvent, Reply, Result, System, Tx};
use crate::matches;
use crate::matches::store::By;
use crate::player::{self, Character, News};
use crate::ui::describe::piece_line;
use crate::ui::markdown::{channel_link, lines, small_print};
use crate::ui::{Localizer, Press, say};
use crate::units::{ChannelId, Moment, UserId};

/// How long each kind of message is worth sending.
const RESTED_SECONDS: i64 = 1800;
const TOURNAMENT_SECONDS: i64 = 900;
const SALE_SECONDS: i64 = 6 * 3600;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DirectPress {
    Subscribe(Subject, bool),
}

impl Press for DirectPress {}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DirectJob {
    /// One player. It falls due when the server's next one is rested.
    TellRested,
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    call.settings().await?.require_on(System::DirectMessages)?;
    let own = store::find(&mut call.read().await?, call.user()).await?;
    Ok(screens::subjects(call.tr, &own.map(|it| it.subjects).unwrap_or_default()).into())
}

pub async fn press(
    call: Call<'_>,
    DirectPress::Subscribe(subject, is_on): DirectPress,
) -> Result<Reply> {
    let (mut tx, character) = call.edit_character().await?;
    tx.settings.require_on(System::DirectMessages)?;
    let (mut subjects, channel) = (store::find(&mut tx, character.user).await?)
        .map_or((Vec::new(), ChannelId::NONE), |it| (it.subjects, it.channel));
    subjects.retain(|it| *it != subject);
    subjects.extend(is_on.then_some(subject));
    let language = call.caller.language.unwrap_or(tx.settings.language);
    let own = Subscription { subjects, language, origin: call.caller.channel, channel };
    store::save(&mut tx, character.user, &own).await?;
    await_rest(&mut tx, &character).await?;
    tx.commit().await.map(|()| screens::subjects(call.tr, &own.subjects).into())
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    match event {
        GameEvent::Acted(character, activity) => match activity.fight.as_ref().map(|it| it.kind) {
            Some(FightKind::Duel | FightKind::Ghost) => await_rest(tx, character).await,
            _ => Ok(()),
        },
        GameEvent::TournamentNear { channel, entrants } => {
            for user in entrants {
                let text = |tr: Localizer<'_>, _| {
                    say!(tr, "direct-tournament.text", channel = channel_link(*channel))
                };
                let terms = (tx.now, tx.now.plus_seconds(TOURNAMENT_SECONDS));
                send(tx, (*user, Subject::Tournament), terms, text).await?;
            }
            Ok(())
        }
        GameEvent::ItemSold { seller, piece, gems } => {
            let text = |tr: Localizer<'_>, channel: String| {
                say!(tr, "direct-sale.text", piece = piece_line(tr, piece), gems = *gems, channel)
            };
            let (key, expires_at) = ((piece.id, tx.now), tx.now.plus_seconds(SALE_SECONDS));
            send(tx, (*seller, Subject::Sale), (key, expires_at), text).await
        }
        _ => Ok(()),
    }
}

async fn await_rest(tx: &mut Tx<'_>, Character { user, rested_at, .. }: &Character) -> Result<()> {
    if *rested_at > tx.now && store::set_rested_at(tx, *user, Some(*rested_at)).await? {
        schedule(tx).await?;
    }
    Ok(())
}

async fn schedule(tx: &mut Tx<'_>) -> Result<()> {
    if let Some((_, at)) = store::next_to_rest(tx).await? {
        jobs::schedule(tx, DirectJob::TellRested, at).await?;
    }
    Ok(())
}

/// Whoever is in a fight is playing already.
pub async fn job(tx: &mut Tx<'_>, DirectJob::TellRested: DirectJob) -> Result<()> {
    let now = tx.now;
    if let Some((user, at)) = store::next_to_rest(tx).await?.filter(|(_, at)| *at <= now) {
        store::set_rested_at(tx, user, None).await?;
        if matches::store::lock(tx, By::Player(user)).await?.is_none() {
            let text = |tr: Localizer<'_>, channel: String| say!(tr, "direct-rested.text", channel);
            send(tx, (user, Subject::Rested), (at, at.plus_seconds(RESTED_SECONDS)), text).await?;
        }
    }
    schedule(tx).await
}

/// `text` is given a link to the server.
async fn send(
    tx: &mut Tx<'_>,
    (user, subject): (UserId, Subject),
    (key, expires_at): (impl Hash, Moment),
    text: impl FnOnce(Localizer<'_>, String) -> String,
) -> Result<()> {
    let own = store::find(tx, user).await?.filter(|it| it.subjects.contains(&subject));
    let Some(own) = own.filter(|_| tx.settings.is_on(System::DirectMessages)) else {
        return Ok(());
    };
    let tr = tx.game.locales.speak(own.language);
    let text = lines([text(tr, channel_link(own.origin)), small_print(&say!(tr, "direct-footer"))]);
    let (key, channel) = (("direct", tx.server, user, subject as u8, key), own.channel);
    let notice = Notice { key, channel, text, names: vec![user], is_ping: false, expires_at };
    tx.queue(Task::Direct, notice).await
}

/// Keeps the channel that the transport has opened, or takes note of a refusal.
pub async fn reported(
    game: &Game,
    message: &Outgoing,
    failure: Option<Failure>,
    now: Moment,
) -> Result<()> {
    let (mut tx, user) = (game.write(message.server, now).await?, message.someone);
    let Some(mut own) = store::find(&mut tx, user).await? else { return Ok(()) };
    own.channel =
        if failure == Some(Failure::ChannelClosed) { ChannelId::NONE } else { message.channel };
    if failure == Some(Failure::Forbidden)
        && let Some(mut character) = player::store::find(&mut tx, user).await?
    {
        own.subjects.clear();
        character.news.tell(News::DirectRefused);
        player::store::save(&mut tx, &character).await?;
    }
    store::save(&mut tx, user, &own).await?;
    tx.commit().await
}
