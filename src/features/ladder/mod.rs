//! `/classement`: the ladder, the weekly season, and the word of a promotion.

mod screens;
mod store;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::store::{LadderRow, Season};
use crate::db::jobs;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, GameEvent, Home, Reply, Result, ServerSettings, Tx, Urgency};
use crate::matches::screens::about_league;
use crate::player::store::{Ranking, Standing};
use crate::player::{self, Character};
use crate::ui::describe::league_line;
use crate::ui::markdown::{countdown, mention};
use crate::ui::{Link, say};
use crate::units::{MatchId, UserId};
use crate::world::pay::reward::Reward;
use crate::world::time::calendar;

pub const COMMANDS: &[Command] = &[Command::new("classement", Access::Play, &[])];

const ROWS_A_PAGE: u32 = 10;
/// A change of time zone, or a late end, must not make a season of a few hours.
const SHORTEST_SEASON_SECONDS: i64 = 2 * 86_400;
/// How long before a season's end the home screen tells of it.
const SEASON_NEWS_SECONDS: i64 = 2 * 86_400;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LadderJob {
    EndSeason,
    /// Pays a season that has ended to the next slice of players, whose stored ids are above this.
    PaySeason(u32, i64),
}

struct Ladder {
    by: Ranking,
    season: Season,
    /// From 0.
    page: u32,
    pages: u32,
    rows: Vec<LadderRow>,
    reader: Character,
    standing: Option<Standing>,
    podium: Vec<LadderRow>,
    /// The gems and the Riozs that the last season paid the reader.
    last_pay: (i64, i64),
}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call, Ranking::Glory, 0).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    if home.character.level >= call.content().duels.min_level {
        home.lines.push(league_line(call.tr, &home.character));
        home.lines.extend(season_news(call, &home.character).await?);
    }
    home.places.push(call.tr.choice("🏆", "button-ladder", Link::Ladder(0)));
    Ok(())
}

/// For a player who has not duelled this season: what the last one paid, or that this one is ending.
async fn season_news(call: Call<'_>, character: &Character) -> Result<Option<String>> {
    if character.record.season_duels > 0 {
        return Ok(None);
    }
    let session = &mut call.read().await?;
    let Season { number: number @ 1.., ends_at } = store::season(session).await? else {
        return Ok(None);
    };
    if ends_at <= call.now.plus_seconds(SEASON_NEWS_SECONDS) {
        let is_duellist = character.record != Default::default();
        return Ok(
            is_duellist.then(|| say!(call.tr, "home-season-ends", when = countdown(ends_at)))
        );
    }
    let (gems, riozs) = store::season_pay(session, character.user, number - 1).await?;
    Ok((gems + riozs > 0)
        .then(|| say!(call.tr, "home-season-paid", season = number - 1, gems, riozs)))
}

/// A page past the end gives the last one.
pub async fn open(call: Call<'_>, by: Ranking, page: u32) -> Result<Reply> {
    let (reader, session) = (call.character().await?, &mut call.read().await?);
    let standing = player::store::standing(session, reader.user, by).await?;
    let mut season = store::season(session).await?;
    if season.number == 0 {
        let zone = ServerSettings::read(session).await?.time_zone;
        season = Season { number: 1, ends_at: calendar::week_end(call.now, &zone) };
    }
    let total = match standing {
        Some(standing) => standing.of,
        None => store::ranked_count(session, by).await?,
    };
    let pages = (total as u32).div_ceil(ROWS_A_PAGE).max(1);
    let page = page.min(pages - 1);
    let rows = store::rows(session, by, page * ROWS_A_PAGE, ROWS_A_PAGE).await?;
    let podium = store::podium(session).await?;
    let last_pay = store::season_pay(session, reader.user, season.number - 1).await?;
    let ladder = Ladder { by, season, page, pages, rows, reader, standing, podium, last_pay };
    Ok(screens::ladder(call.tr, &ladder).into())
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    match event {
        GameEvent::ServerJoined => {
            let ends_at = store::season(tx).await?.ends_at;
            jobs::schedule(tx, LadderJob::EndSeason, ends_at).await?;
        }
        GameEvent::TimeZoneChanged => {
            let season = store::season(tx).await?;
            if season.number > 0 && tx.now < season.ends_at {
                // The same Saturday, wherever it is.
                let midweek = season.ends_at.plus_seconds(-3 * 86_400);
                let ends_at = calendar::week_end(midweek, &tx.settings.time_zone);
                store::save_season(tx, Season { ends_at, ..season }).await?;
                jobs::schedule(tx, LadderJob::EndSeason, ends_at).await?;
            }
        }
        GameEvent::MatchFinished { id, is_public, rewards, .. } => {
            announce_new_first(tx, *id, rewards).await?;
            for (user, reward) in rewards.iter().filter(|_| *is_public) {
                let Some(league) = &reward.new_league else { continue };
                let text = about_league(tx.tr(), "announce-league", league, mention(*user));
                tx.announce(Urgency::Passing, ("promotion", id, user), text, vec![*user]).await?;
            }
        }
        _ => {}
    }
    Ok(())
}

pub async fn job(tx: &mut Tx<'_>, job: LadderJob) -> Result<()> {
    match job {
        LadderJob::EndSeason => end_season(tx).await,
        LadderJob::PaySeason(number, after) => pay_season(tx, number, after).await,
    }
}

async fn pay_season(tx: &mut Tx<'_>, number: u32, after: i64) -> Result<()> {
    let (content, now) = (tx.content(), tx.now);
    match store::pay_season(tx, content, number, after, now).await? {
        Some(last) => jobs::schedule(tx, LadderJob::PaySeason(number, last), now).await?,
        None => tx.raise(GameEvent::SeasonPaid),
    }
    Ok(())
}

/// Ends the season, once however many weeks have gone by. Running fights go on. A server that has
/// removed the bot keeps its season until the bot is back.
async fn end_season(tx: &mut Tx<'_>) -> Result<()> {
    if tx.removed_at.is_some() {
        return Ok(());
    }
    let (now, number) = (tx.now, store::season(tx).await?.number);
    let earliest = now.plus_seconds(if number == 0 { 0 } else { SHORTEST_SEASON_SECONDS });
    let ends_at = calendar::week_end(earliest, &tx.settings.time_zone);
    store::save_season(tx, Season { number: number + 1, ends_at }).await?;
    jobs::schedule(tx, LadderJob::EndSeason, ends_at).await?;
    if number > 0 {
        store::raise_podium(tx).await?;
        pay_season(tx, number, i64::MIN).await?;
    }
    let podium = store::podium(tx).await?;
    if podium.is_empty() {
        return Ok(());
    }
    let (key, text) =
        (("season", tx.server, number), screens::season_end(tx.tr(), number, &podium));
    tx.announce(Urgency::Major, key, text, podium.iter().map(|row| row.user_id).collect()).await
}

/// Those who had no more glory than the second before this gain have just passed them.
async fn announce_new_first(
    tx: &mut Tx<'_>,
    id: MatchId,
    rewards: &[(UserId, Reward)],
) -> Result<()> {
    if tx.settings.announcements.is_none() || rewards.iter().all(|(_, it)| it.glory == 0) {
        return Ok(());
    }
    let gain = |user| rewards.iter().find(|it| it.0 == user).map_or(0, |it| it.1.glory);
    match store::first_two(tx).await?[..] {
        [(first, glory), (second, other)]
            if gain(first) > 0 && glory - gain(first) <= other - gain(second) =>
        {
            let text = say!(tx.tr(), "announce-first", player = mention(first), glory);
            tx.announce(Urgency::Passing, ("first", id), text, vec![first]).await
        }
        _ => Ok(()),
    }
}
