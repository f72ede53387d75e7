//! The ladder, and the end of a season.

use super::{Caller, Game, Result};
use crate::character::Character;
use crate::store::{Rung, Season, Standing};
use crate::units::{ChannelId, Currency, Language, Moment, ServerId};
use crate::world::calendar;

/// In seconds. A change of time zone, or a late end, must not make a season of a few hours.
const SHORTEST_SEASON: i64 = 2 * 86_400;

pub const RUNGS_A_PAGE: u32 = 10;

#[derive(Debug)]
pub struct Ladder {
    pub season: Season,
    /// From 0.
    pub page: u32,
    pub pages: u32,
    pub rungs: Vec<Rung>,
    pub reader: Character,
    pub standing: Option<Standing>,
    pub podium: Vec<(usize, Rung)>,
    /// The gems and the Riozs that the last season paid the reader.
    pub last_pay: (i64, i64),
}

/// A season that has just ended, to announce.
#[derive(Debug)]
pub struct SeasonEnd {
    pub number: u32,
    pub podium: Vec<(usize, Rung)>,
    pub channel: ChannelId,
    pub language: Language,
}

impl Game {
    /// A page past the end gives the last one.
    pub async fn ladder(&self, caller: &Caller, page: u32, now: Moment) -> Result<Ladder> {
        let mut session = self.store.read(caller.server).await?;
        let reader = self.character_of(&mut session, &caller.person).await?;
        let (standing, mut season) = (session.standing(&reader).await?, session.season().await?);
        if season.number == 0 {
            season = Season {
                number: 1,
                ends_at: calendar::week_end(now, &session.settings().await?.time_zone),
            };
        }
        let total = match standing {
            Some(standing) => standing.of,
            None => session.ranked_count().await?,
        };
        let pages = (total as u32).div_ceil(RUNGS_A_PAGE).max(1);
        let (page, last) = (page.min(pages - 1), season.number - 1);
        Ok(Ladder {
            rungs: session.rungs(i64::from(page * RUNGS_A_PAGE), RUNGS_A_PAGE).await?,
            podium: session.podium().await?,
            last_pay: (
                session.season_pay(reader.user, last, Currency::Gems).await?,
                session.season_pay(reader.user, last, Currency::Riozs).await?,
            ),
            season,
            page,
            pages,
            reader,
            standing,
        })
    }

    pub async fn standing(&self, server: ServerId, of: &Character) -> Result<Option<Standing>> {
        Ok(self.store.read(server).await?.standing(of).await?)
    }

    /// Ends the season if it is due, once however many weeks have gone by. Running fights go on.
    pub async fn turn_season(&self, server: ServerId, now: Moment) -> Result<Option<SeasonEnd>> {
        let mut session = self.store.write(server).await?;
        let (Season { number, ends_at }, settings) =
            (session.season().await?, session.settings().await?);
        if now < ends_at {
            return Ok(None);
        }
        let earliest = now.plus_seconds(if number == 0 { 0 } else { SHORTEST_SEASON });
        let ends_at = calendar::week_end(earliest, &settings.time_zone);
        session.open_season(Season { number: number + 1, ends_at }).await?;
        if number > 0 {
            let (leagues, decay) = (&self.content.duels.leagues, &self.content.seasons.decay);
            let ends = leagues.iter().skip(1).map(|next| next.from.into()).chain([i64::MAX]);
            for (league, end) in leagues.iter().zip(ends) {
                for (currency, amount) in
                    [(Currency::Gems, league.gems), (Currency::Riozs, league.riozs)]
                {
                    session
                        .pay_league(number, league.from.into()..end, currency, amount, now)
                        .await?;
                }
            }
            session.raise_podium().await?;
            session
                .decay_glory(number, decay.above, (decay.share * 1000.0).round() as u32, now)
                .await?;
            session.clear_season_duels().await?;
        }
        let podium = session.podium().await?;
        session.commit().await?;
        let channel = settings.announcements.filter(|_| !podium.is_empty());
        Ok(channel.map(|channel| SeasonEnd {
            number,
            podium,
            channel,
            language: settings.language,
        }))
    }
}
