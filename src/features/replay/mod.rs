//! `/revoir`: finished fights, read again from what was stored until they are too old to keep.
//! The rules and the data have no say in them.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::db::jobs;
use crate::engine::{Event, EventKind};
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, GameEvent, Reply, Result, Tx};
use crate::matches::store::By;
use crate::matches::{self, Ending, MatchRefusal, MatchSpec, Stage};
use crate::ui::{Press, Screen};
use crate::units::{Energy, MatchId};

pub const COMMANDS: &[Command] = &[Command::new("revoir", Access::Play, &[])];

const LISTED: i64 = 15;
const DAY: i64 = 86_400;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplayPress {
    /// Turn 0 is the summary.
    ReplayTurn(MatchId, u16),
}

impl Press for ReplayPress {}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplayJob {
    PruneMatches,
}

#[derive(Debug)]
struct ReplayGone;

struct Replay {
    id: MatchId,
    spec: MatchSpec,
    ending: Ending,
    turns: Vec<ReplayTurn>,
}

struct ReplayTurn {
    events: Vec<Event<String>>,
    /// Each seat's, once the turn is over.
    energies: Vec<Energy>,
}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    let recent = matches::store::history(call, LISTED).await?;
    Ok(screens::recent_fights(call.tr, &recent, call.user()).into())
}

pub async fn press(
    call: Call<'_>,
    ReplayPress::ReplayTurn(id, turn): ReplayPress,
) -> Result<Reply> {
    page(call, id, turn).await.map(Reply::from)
}

/// A public fight opens for anyone, and a private one for its player.
pub async fn page(call: Call<'_>, id: MatchId, turn: u16) -> Result<Screen> {
    let found = matches::store::read(call, By::Id(id)).await?;
    let (spec, ending) = match found.map(|it| (it.spec, it.stage)) {
        Some((spec, Stage::Ended(ending))) if ending.is_played() => (spec, ending),
        _ => return Err(ReplayGone.into()),
    };
    if spec.is_private() && spec.seat_of(call.user()).is_none() {
        return Err(MatchRefusal::NotYours.into());
    }
    let mut energies: Vec<_> = spec.gauges.iter().map(|(start, _)| *start).collect();
    let events = matches::store::events(&mut call.read().await?, id, u32::MAX).await?;
    let play = |events: &[Event<String>]| {
        for event in events {
            if let Some(energy) = energies.get_mut(event.who.index()) {
                *energy = event.kind.applied_to(*energy);
            }
        }
        ReplayTurn { events: events.to_vec(), energies: energies.clone() }
    };
    let turns =
        events.chunk_by(|_, next| !matches!(next.kind, EventKind::Turn(_))).map(play).collect();
    Ok(match screens::replay(call.tr, &Replay { id, spec, ending, turns }, turn.into()) {
        (screen, Some(drawing)) => call.game.workers.illustrate(screen, drawing).await,
        (screen, None) => screen,
    })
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
