//! `/revoir`: finished fights, read again from what was stored until they are too old to keep.
//! The rules and the data have no say in them.

mod card;
mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::db::jobs;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, GameEvent, Home, Reply, Result, Tx};
use crate::matches::store::By;
use crate::matches::{self, Match, MatchRefusal, Passage, Stage};
use crate::ui::{Link, Press, Screen};
use crate::units::MatchId;

pub const COMMANDS: &[Command] = &[Command::new("revoir", Access::Play, &[])];

const FIGHTS_A_PAGE: usize = 8;
const DAY: i64 = 86_400;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplayPress {
    /// A page, from 0.
    PastDuels(u16),
    PastHunts(u16),
}

impl Press for ReplayPress {}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplayJob {
    PruneMatches,
}

#[derive(Debug)]
struct ReplayGone;

/// A fight that was played to its end.
struct Replay {
    of: Match,
    turns: Vec<Passage>,
}

/// One page of a player's duels, or of their hunts.
struct FightList {
    are_hunts: bool,
    page: usize,
    pages: usize,
    fights: Vec<Match>,
}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.places.push(call.tr.choice("📼", "button-replays", Link::Replays));
    Ok(())
}

/// On the duels, unless there are none.
pub async fn open(call: Call<'_>) -> Result<Reply> {
    list(call, matches::store::history(call, call.user(), false, 0..1).await?.is_empty(), 0).await
}

pub async fn press(call: Call<'_>, press: ReplayPress) -> Result<Reply> {
    let (ReplayPress::PastDuels(page) | ReplayPress::PastHunts(page)) = press;
    list(call, matches!(press, ReplayPress::PastHunts(_)), page.into()).await
}

/// A page past the end gives the last one.
async fn list(call: Call<'_>, are_hunts: bool, page: usize) -> Result<Reply> {
    let pages =
        matches::store::history_length(call, are_hunts).await?.div_ceil(FIGHTS_A_PAGE).max(1);
    let page = page.min(pages - 1);
    let fights = matches::store::history(
        call,
        call.user(),
        are_hunts,
        page * FIGHTS_A_PAGE..(page + 1) * FIGHTS_A_PAGE,
    )
    .await?;
    Ok(screens::list(call.tr, &FightList { are_hunts, page, pages, fights }, call.user()).into())
}

/// Turn 0 is the summary.
pub async fn page(call: Call<'_>, id: MatchId, turn: u16) -> Result<Screen> {
    let replay = read(call, id).await?;
    Ok(match usize::from(turn).min(replay.turns.len()) {
        0 => summary(call, &replay).await,
        turn => screens::turn(call.tr, &replay, turn),
    })
}

pub async fn show_off(call: Call<'_>, id: MatchId) -> Result<Reply> {
    let (replay, call) = (read(call, id).await?, call.in_public().await?);
    replay.of.spec.seat_of(call.user()).ok_or(MatchRefusal::NotYours)?;
    call.show_off(summary(call, &replay).await).await
}

async fn summary(call: Call<'_>, replay: &Replay) -> Screen {
    let screen = screens::summary(call.tr, replay, call.user());
    call.game.workers.illustrate(screen, card::card(call.tr, replay)).await
}

/// A public fight opens for anyone, and a private one for its player.
async fn read(call: Call<'_>, id: MatchId) -> Result<Replay> {
    let found = matches::store::read(call, By::Id(id)).await?;
    let is_played = |it: &Match| matches!(&it.stage, Stage::Ended(ending) if ending.is_played());
    let of = found.filter(is_played).ok_or(ReplayGone)?;
    if of.spec.is_private() && of.spec.seat_of(call.user()).is_none() {
        return Err(MatchRefusal::NotYours.into());
    }
    Ok(Replay { turns: of.read_turns(call).await?, of })
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    if let GameEvent::ServerJoined = event {
        let at = tx.now.plus_seconds(DAY);
        jobs::schedule(tx, ReplayJob::PruneMatches, at).await?;
    }
    Ok(())
}

/// Comes back at once if a slice was not enough, and otherwise when the next match is too old, within
/// an hour to a day.
pub async fn job(tx: &mut Tx<'_>, ReplayJob::PruneMatches: ReplayJob) -> Result<()> {
    let (kept, now) = (&tx.content().seasons.kept_days, tx.now);
    let mut next = now.plus_seconds(DAY);
    for (are_duels, days) in [(true, kept.duels), (false, kept.other_fights)] {
        let seconds = i64::from(days) * DAY;
        let oldest = matches::store::prune(tx, are_duels, now.plus_seconds(-seconds)).await?;
        next = oldest.map_or(next, |ended| next.min(ended.plus_seconds(seconds)));
    }
    let at = if next <= now { now } else { next.max(now.plus_seconds(3600)) };
    Ok(jobs::schedule(tx, ReplayJob::PruneMatches, at).await?)
}
