//! `/compte`: a person's reminders and own data, and the data of a server that removes the bot.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::db::{erasure, jobs, servers};
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{CONFIRM_SECONDS, Call, CommonRefusal, Game, GameEvent, Home, Reply, Result, Tx};
use crate::matches::store::By;
use crate::matches::{self, Ending, Stage, Void, Whom, require_free};
use crate::ui::{CustomId, Link, Press};
use crate::units::{Moment, ServerId, UserId};

pub const COMMANDS: &[Command] = &[Command::new("compte", Access::Anywhere, &[])];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountPress {
    AccountReminders(bool),
    Export,
    AskDeletion,
    /// On every server or on this one, and when it was offered.
    Delete(bool, Moment),
}

impl Press for AccountPress {}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountJob {
    /// Once the period is over.
    EraseServer,
    /// The next slice of an erasure that has begun.
    FinishServer,
    FinishPerson(UserId),
}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.places.push(call.tr.choice("⚙️", "button-account", Link::Account));
    Ok(())
}

/// Whether a barred player may press it: all that leads to their own data.
pub fn stays_open(id: &CustomId) -> bool {
    id.loadout().is_none()
        && (id.decode::<AccountPress>().is_some()
            || matches!(id.decode(), Some(Link::Account | Link::Help(_))))
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    Ok(screens::account(call.tr, &call.character().await?, &call.settings().await?).into())
}

pub async fn press(call: Call<'_>, press: AccountPress) -> Result<Reply> {
    Ok(Reply::from(match press {
        AccountPress::AccountReminders(on) => {
            let (tx, mut character) = call.edit_character().await?;
            character.talents.reminders_off = !on;
            screens::account(call.tr, &tx.commit_with(character).await?, &call.settings().await?)
        }
        AccountPress::Export => {
            let rows = erasure::export_person(&mut call.read().await?, call.user()).await?;
            return Ok(Reply::private(screens::exported(call.tr, format!("{rows:#}"))));
        }
        AccountPress::AskDeletion => {
            screens::deletion_offer(call.tr, &call.character().await?, call.now)
        }
        AccountPress::Delete(_, offered_at)
            if offered_at < call.now.plus_seconds(-CONFIRM_SECONDS) =>
        {
            return Err(CommonRefusal::Outdated.into());
        }
        AccountPress::Delete(everywhere, _) => {
            delete(call, everywhere).await?;
            screens::deleted(call.tr)
        }
    }))
}

/// Not during a fight, or it would be a way out of losing one.
async fn delete(call: Call<'_>, everywhere: bool) -> Result<()> {
    let (game, user) = (call.game, call.user());
    let servers = if everywhere {
        erasure::servers_knowing(&game.db, user).await?
    } else {
        vec![call.caller.server]
    };
    for server in &servers {
        require_free(game, &mut game.db.read(*server).await?, user, Whom::You).await?;
    }
    call.write().await?.commit().await?;
    for server in servers {
        while !forget_some(game, server, user, call.now).await? {
            game.db.checkpoint().await?;
        }
    }
    Ok(())
}

/// One slice of forgetting a person on a server. True if that was all.
pub async fn forget_some(game: &Game, server: ServerId, user: UserId, now: Moment) -> Result<bool> {
    let mut tx = game.write(server, now).await?;
    let is_done = erase_person(&mut tx, user).await?;
    tx.commit().await.map(|()| is_done)
}

/// Their matches stay, without their name, for the others who played them. Should the process stop
/// halfway, a job does the rest.
async fn erase_person(tx: &mut Tx<'_>, user: UserId) -> Result<bool> {
    let slice = matches::store::lock_naming(tx, user).await?;
    let is_last = slice.len() < matches::store::SLICE;
    let own = matches::store::lock(tx, By::Player(user)).await?.map(|it| it.id);
    for mut named in slice {
        // A party that they have fled fights on.
        if Some(named.id) == own
            || (named.stage == Stage::Open && named.spec.seat_of(user).is_some())
        {
            named.close(tx.content(), Ending::Voided(Void::Departure), tx.now);
        }
        named.spec.anonymise(user);
        named.save(tx).await?;
        matches::store::unname(tx, named.id, user).await?;
    }
    let (is_done, now) = (is_last && erasure::erase_person(tx, user).await?, tx.now);
    match is_done {
        true => {
            tx.raise(GameEvent::PersonErased);
            jobs::cancel(tx, AccountJob::FinishPerson(user)).await?
        }
        false => jobs::schedule(tx, AccountJob::FinishPerson(user), now).await?,
    }
    Ok(is_done)
}

/// The bot is no longer on this server. Nothing can be shown there, so nothing is left to draw.
pub async fn leave(game: &Game, server: ServerId, now: Moment) -> Result<()> {
    let unfinished = matches::store::unfinished(&mut game.db.read(server).await?, None).await?;
    for id in unfinished {
        let mut tx = game.write(server, now).await?;
        let found = matches::store::lock(&mut tx, By::Id(id)).await?;
        if let Some(mut running) = found.filter(|it| !matches!(it.stage, Stage::Ended(_))) {
            running.close(&game.content, Ending::Voided(Void::Departure), now);
            running.wake_at = None;
            running.commit(tx).await?;
        }
    }
    let mut tx = game.write(server, now).await?;
    let removed_at = tx.removed_at.unwrap_or(now);
    servers::set_removed_at(&mut tx, Some(removed_at)).await?;
    jobs::schedule(&mut tx, AccountJob::EraseServer, now).await?;
    tx.commit().await
}

/// The bot is on a server that had removed it.
pub async fn come_back(game: &Game, server: ServerId, now: Moment) -> Result<()> {
    let mut tx = game.write(server, now).await?;
    servers::set_removed_at(&mut tx, None).await?;
    tx.removed_at = None;
    tx.raise(GameEvent::ServerJoined);
    tx.commit().await
}

pub async fn job(tx: &mut Tx<'_>, job: AccountJob) -> Result<()> {
    let after = |at: Moment, days: i64| at.plus_seconds(days * 86_400);
    let (kept, tomorrow) = (tx.content().seasons.kept_days.removed_server, after(tx.now, 1));
    match (job, tx.removed_at.map(|at| after(at, kept.into()))) {
        (AccountJob::FinishPerson(user), _) => erase_person(tx, user).await.map(drop),
        (AccountJob::EraseServer, None) => Ok(()),
        // The period is read again every day, since the data may have changed it.
        (AccountJob::EraseServer, Some(end)) if tx.now < end => {
            Ok(jobs::schedule(tx, AccountJob::EraseServer, end.min(tomorrow)).await?)
        }
        (AccountJob::EraseServer | AccountJob::FinishServer, _) => erase_server(tx).await,
    }
}

/// Once begun it goes to the end, even if the bot comes back: half a world would be worse than none.
async fn erase_server(tx: &mut Tx<'_>) -> Result<()> {
    let (now, ever) = (tx.now, Moment(i64::MAX));
    let is_done = matches::store::prune(tx, true, ever).await?.is_none()
        && matches::store::prune(tx, false, ever).await?.is_none()
        && erasure::erase_server(tx).await?;
    if !is_done {
        jobs::schedule(tx, AccountJob::FinishServer, now).await?;
    }
    Ok(())
}
