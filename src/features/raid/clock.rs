//! A raid's week: it opens, ends and pays, in that order however long the bot was away.

use serde::{Deserialize, Serialize};

use super::store::{self, Raid, RaidOutcome};
use super::{RaidPost, refresh_post};
use crate::db::{jobs, posts};
use crate::game::{GameEvent, Result, Tx};
use crate::player;
use crate::player::store::Reason;
use crate::units::Currency;
use crate::world::time::calendar::Weekend;

const ACTIVE_SECONDS: i64 = 7 * 86_400;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RaidJob {
    /// Does whatever is due, and comes back for the next thing.
    RaidClock,
    /// Goes on counting the active players: past this stored id, with this many so far.
    SizeRaid(i64, u32),
}

pub async fn job(tx: &mut Tx<'_>, job: RaidJob) -> Result<()> {
    match job {
        RaidJob::RaidClock => wake(tx).await,
        RaidJob::SizeRaid(after, counted) => open(tx, after, counted).await,
    }
}

fn coming(tx: &Tx<'_>) -> Weekend {
    Weekend::coming(tx.now, &tx.settings.time_zone, tx.content().raid.opens_at_hour)
}

/// A server that has removed the bot waits for its return.
pub async fn wake(tx: &mut Tx<'_>) -> Result<()> {
    if tx.removed_at.is_some() {
        return Ok(());
    }
    let (now, weekend, mut last) = (tx.now, coming(tx), store::find(tx).await?);
    if let Some(raid) = &mut last {
        // An attempt that began in time may end.
        let ends_at = raid.closes_at.plus_seconds(i64::from(tx.content().hunts.idle_minutes) * 60);
        if raid.outcome.is_none() && now < ends_at {
            let next = if now < raid.closes_at { raid.closes_at } else { ends_at };
            if now >= raid.closes_at {
                refresh_post(tx, raid, None).await?;
            }
            return Ok(jobs::schedule(tx, RaidJob::RaidClock, next).await?);
        } else if raid.outcome.is_none() {
            raid.outcome = Some(RaidOutcome::Escaped);
            store::save(tx, raid).await?;
            refresh_post(tx, raid, None).await?;
        }
        if !pay(tx, raid).await? {
            return Ok(jobs::schedule(tx, RaidJob::RaidClock, now).await?);
        }
    }
    let next = match last.is_some_and(|it| it.number >= weekend.number) {
        true => weekend.end,
        false if now < weekend.start => weekend.start,
        false => return open(tx, i64::MIN, 0).await,
    };
    Ok(jobs::schedule(tx, RaidJob::RaidClock, next).await?)
}

/// One slice. True if that was all.
async fn pay(tx: &mut Tx<'_>, raid: &Raid) -> Result<bool> {
    let (Some(outcome), reason) = (raid.outcome, Reason::Raid(raid.number)) else {
        return Ok(true);
    };
    let (users, pay) = (store::take_unpaid(tx).await?, outcome.pay(tx.content()));
    for user in users.iter().copied() {
        let Some(mut raider) = player::store::find(tx, user).await? else { continue };
        tx.credit(&mut raider, (Currency::Gems, pay.gems.into()), reason).await?;
        tx.credit(&mut raider, (Currency::Riozs, pay.riozs.into()), reason).await?;
        if outcome == RaidOutcome::Fallen {
            tx.raise(GameEvent::RaidWon(user));
        }
    }
    Ok(users.len() < store::PAID_AT_ONCE)
}

/// Where nobody has played, it opens without a word.
async fn open(tx: &mut Tx<'_>, after: i64, counted: u32) -> Result<()> {
    let (content, now, weekend) = (tx.content(), tx.now, coming(tx));
    let since = now.plus_seconds(-ACTIVE_SECONDS);
    let (more, next) = store::count_active(tx, after, content.raid.min_level, since).await?;
    if let Some(after) = next {
        return Ok(jobs::schedule(tx, RaidJob::SizeRaid(after, counted + more), now).await?);
    }
    let last = store::find(tx).await?;
    let is_due = now >= weekend.start && last.as_ref().is_none_or(|it| it.number < weekend.number);
    // Someone who came late to the last raid is paid first.
    if !is_due || store::has_unpaid(tx).await? {
        return Ok(jobs::schedule(tx, RaidJob::RaidClock, now).await?);
    }
    if let Some(last) = &last {
        posts::forget(tx, RaidPost::Raid(last.number)).await?;
    }
    let raid = Raid::new(content, weekend, counted + more, last.as_ref());
    store::save(tx, &raid).await?;
    let channel = tx.settings.announcements.filter(|_| counted + more > 0);
    refresh_post(tx, &raid, channel).await?;
    Ok(jobs::schedule(tx, RaidJob::RaidClock, raid.closes_at).await?)
}
