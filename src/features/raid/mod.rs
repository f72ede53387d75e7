//! `/raid`: one boss for the whole server, each weekend. An attempt is a private match, which tells of
//! its points by a game event.

mod clock;
pub mod rules;
mod screens;
pub mod store;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::clock::RaidJob;
use self::screens::{Overview, RaidView};
use self::store::Raid;
use crate::db::{Session, jobs, posts};
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{
    Call, GameEvent, Home, PostCall, Reply, Result, ServerSettings, System, Tx, Urgency,
};
use crate::matches::store::By;
use crate::matches::store::meetings::{self, Pair};
use crate::matches::{self, Match, MatchKind, Whom, show};
use crate::player::Character;
use crate::ui::{Link, Screen};
use crate::units::{ChannelId, Level, Moment, UserId};
use crate::world::activity::Advance;
use crate::world::raid::Attempt;
use crate::world::time::calendar::{Day, Weekend, day_number};

pub use clock::job;

pub const COMMANDS: &[Command] = &[Command::new("raid", Access::Play, &[])];

/// How long the home screen recalls what a raid paid, after its weekend.
const RECALLED_SECONDS: i64 = 2 * 86_400;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RaidPost {
    Raid(i32),
}

#[derive(Debug)]
enum RaidRefusal {
    TooEarly(Level),
    /// When the next one opens.
    Closed(Moment),
    NoAttempt,
}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    if !home.settings.is_on(System::Raid) || home.character.level < call.content().raid.min_level {
        return Ok(());
    }
    let session = &mut call.read().await?;
    let raid = store::find(session).await?;
    if let Some(raid) = raid.filter(|it| call.now < it.closes_at.plus_seconds(RECALLED_SECONDS)) {
        let own = store::raider(session, raid.number, call.user()).await?;
        let day = day_number(call.now, &home.settings.time_zone);
        home.lines.extend(screens::home_line(call.tr, &raid, own.as_ref(), day, call.now));
    }
    home.places.push(call.tr.choice("🚩", "system-raid", Link::Raid));
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    let (character, settings) = (call.character().await?, call.settings().await?);
    settings.require_on(System::Raid)?;
    let session = &mut call.read().await?;
    let view = view(session).await?;
    let own = match &view {
        Some(view) => store::raider(session, view.raid.number, call.user()).await?,
        None => None,
    };
    let fight = matches::store::load(call.game, session, By::Player(call.user())).await?;
    let (zone, raid) = (&settings.time_zone, view.as_ref().map(|it| &it.raid));
    let overview = Overview {
        character: &character,
        attempts: rules::attempts_left(call.content(), own.as_ref(), day_number(call.now, zone)),
        is_attacking: fight.is_some_and(|it| matches!(it.spec.kind, MatchKind::Raid(..))),
        next: next_weekend(call, &settings, raid),
        today: Day::around(call.now, zone),
        own,
        view,
    };
    Ok(screens::overview(call.tr, &overview, call.now).into())
}

async fn view(session: &mut Session) -> Result<Option<RaidView>> {
    let Some(raid) = store::find(session).await? else { return Ok(None) };
    Ok(Some(RaidView {
        best: store::best(session, raid.number, screens::MEDALS.len()).await?,
        raid,
    }))
}

fn next_weekend(call: Call<'_>, settings: &ServerSettings, last: Option<&Raid>) -> Weekend {
    let from = last.map_or(call.now, |it| it.closes_at.max(call.now));
    Weekend::coming(from, &settings.time_zone, call.content().raid.opens_at_hour)
}

/// Starts an attempt, or gives back the one in progress.
pub async fn attack(call: Call<'_>) -> Result<Reply> {
    let (mut tx, player) = call.edit_character().await?;
    match matches::store::lock(&mut tx, By::Player(player.user)).await? {
        None => show::in_place(call, set_off(call, tx, &player).await?, None).await,
        Some(own) if matches!(own.spec.kind, MatchKind::Raid(..)) => {
            show::resume(call, tx, own).await
        }
        Some(own) => Err(own.keeps_busy(Whom::You).into()),
    }
}

/// An attempt is counted as it ends, so one that is called off costs none. Its button works outside
/// the game's channels, since the public message may be in the announcement channel.
pub async fn set_off(call: Call<'_>, mut tx: Tx<'_>, player: &Character) -> Result<Match> {
    let (content, day) = (call.content(), day_number(call.now, &tx.settings.time_zone));
    tx.settings.require_on(System::Raid)?;
    if player.level < content.raid.min_level {
        return Err(RaidRefusal::TooEarly(content.raid.min_level).into());
    }
    let raid = match store::find(&mut tx).await? {
        Some(raid) if raid.is_open(call.now) => raid,
        last => {
            let next = next_weekend(call, &tx.settings, last.as_ref());
            return Err(RaidRefusal::Closed(next.start).into());
        }
    };
    let own = store::raider(&mut tx, raid.number, player.user).await?;
    // The second count outlives a deletion of their data.
    if rules::attempts_left(content, own.as_ref(), day) == 0
        || meetings::count(&mut tx, Pair::Raid(player.user)).await? >= content.raid.attempts.into()
    {
        return Err(RaidRefusal::NoAttempt.into());
    }
    let attempt = Attempt { raid: raid.number, day, phase: raid.phase(content).0 };
    Match::raid(&tx, call.caller.channel, player, raid.boss(content), attempt).commit(tx).await
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    match *event {
        GameEvent::ServerJoined | GameEvent::TimeZoneChanged => clock::wake(tx).await,
        GameEvent::PersonErased | GameEvent::PersonBarred(_) => match store::find(tx).await? {
            Some(raid) if raid.raiders > 0 => refresh_post(tx, &raid, None).await,
            _ => Ok(()),
        },
        GameEvent::RaidFought { user, attempt, points, channel } => {
            score(tx, user, (attempt, points), channel).await
        }
        _ => Ok(()),
    }
}

/// An attempt that ends after its raid has still taken part.
async fn score(
    tx: &mut Tx<'_>,
    user: UserId,
    (attempt, points): (Attempt, u32),
    channel: ChannelId,
) -> Result<()> {
    let (content, now) = (tx.content(), tx.now);
    let Some(mut raid) = store::find(tx).await?.filter(|it| it.number == attempt.raid) else {
        return Ok(());
    };
    let (before, day) =
        (store::raider(tx, raid.number, user).await?, day_number(now, &tx.settings.time_zone));
    store::add_attempt(tx, user, (attempt, before.is_none()), points).await?;
    if attempt.day == day {
        meetings::add(tx, Pair::Raid(user)).await?;
    }
    if raid.take(points, points > 0 && before.is_none_or(|it| it.points == 0)) {
        let (key, text) = (("raid", tx.server, raid.number), screens::announcement(tx.tr(), &raid));
        tx.announce(Urgency::Major, key, text, Vec::new()).await?;
    }
    store::save(tx, &raid).await?;
    refresh_post(tx, &raid, tx.settings.announcements.or(Some(channel))).await?;
    if raid.outcome.is_some() {
        jobs::schedule(tx, RaidJob::RaidClock, now).await?;
    }
    let own = store::raider(tx, raid.number, user).await?;
    let attempts =
        if raid.is_open(now) { rules::attempts_left(content, own.as_ref(), day) } else { 0 };
    tx.advances.push(Advance::Raid { share: raid.share(), attempts });
    Ok(())
}

/// If it has no message yet, it gets one in `channel`.
async fn refresh_post(tx: &mut Tx<'_>, raid: &Raid, channel: Option<ChannelId>) -> Result<()> {
    let (channel, now) = (channel.filter(|_| tx.settings.is_on(System::Raid)), tx.now);
    Ok(posts::refresh(tx, RaidPost::Raid(raid.number), channel, now).await?)
}

pub async fn post(call: PostCall<'_>, RaidPost::Raid(number): RaidPost) -> Result<Option<Screen>> {
    let view = view(&mut call.read().await?).await?.filter(|it| it.raid.number == number);
    Ok(view.map(|it| screens::public(call.tr, &it, call.now)))
}
