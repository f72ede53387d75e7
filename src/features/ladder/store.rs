//! The ladder and its seasons in the database.

use sqlx::{AssertSqlSafe, FromRow};

use crate::content::Content;
use crate::db::{DbResult, Session, sql};
use crate::player;
use crate::player::store::{Ranking, Reason, balance_column};
use crate::units::{Currency, Level, Moment, UserId};

pub const PODIUM: usize = 3;
/// How many players one transaction pays.
const SLICE: usize = 100;

#[derive(Clone, Copy, FromRow)]
pub struct Season {
    /// 0 until the first one is opened.
    #[sqlx(rename = "season", try_from = "i64")]
    pub number: u32,
    #[sqlx(rename = "season_ends_at")]
    pub ends_at: Moment,
}

#[derive(FromRow)]
pub struct LadderRow {
    /// On a podium only.
    #[sqlx(default)]
    pub place: i64,
    pub user_id: UserId,
    pub name: String,
    pub class: String,
    pub level: Level,
    pub glory: i64,
    pub rating: i64,
}

pub async fn season(session: &mut Session) -> DbResult<Season> {
    let season = sql!(session, "SELECT season, season_ends_at FROM servers WHERE id = $1").one();
    Ok(season.await?.unwrap_or(Season { number: 0, ends_at: Moment(0) }))
}

fn best_first(by: Ranking) -> String {
    let [score, since, _] = by.sql();
    format!("ORDER BY {score} DESC, {since}, user_id")
}

pub async fn ranked_count(session: &mut Session, by: Ranking) -> DbResult<i64> {
    let [.., is_ranked] = by.sql();
    let sql = format!("SELECT COUNT(*) FROM characters WHERE server_id = $1 AND {is_ranked}");
    sql!(session, AssertSqlSafe(sql)).number().await
}

pub async fn rows(
    session: &mut Session,
    by: Ranking,
    skipped: u32,
    count: u32,
) -> DbResult<Vec<LadderRow>> {
    let ([score, since, is_ranked], order) = (by.sql(), best_first(by));
    // The skipped rows are counted off in the index alone. `+ 0` keeps the outer query off it.
    let sql = format!(
        "SELECT user_id, name, class, level, glory, rating FROM characters
         WHERE server_id = $1 AND user_id IN (
             SELECT user_id FROM characters WHERE server_id = $1 AND {is_ranked} {order} LIMIT $2 OFFSET $3)
         ORDER BY {score} + 0 DESC, {since}, user_id"
    );
    sql!(session, AssertSqlSafe(sql), i64::from(count), i64::from(skipped)).all().await
}

/// By glory, with each one's.
pub async fn first_two(session: &mut Session) -> DbResult<Vec<(UserId, i64)>> {
    let order = best_first(Ranking::Glory);
    let sql = format!(
        "SELECT user_id, glory FROM characters WHERE server_id = $1 AND glory > 0 AND is_barred = 0 {order} LIMIT 2"
    );
    sql!(session, AssertSqlSafe(sql)).all().await
}

/// The last season's, with the glory that each ended on.
pub async fn podium(session: &mut Session) -> DbResult<Vec<LadderRow>> {
    let sql = "SELECT place, c.user_id, name, class, level, podiums.glory, rating FROM podiums
               JOIN characters c ON c.server_id = podiums.server_id AND c.user_id = podiums.user_id
               WHERE podiums.server_id = $1 AND is_barred + 0 = 0 ORDER BY place";
    sql!(session, sql).all().await
}

/// The gems and the Riozs that a season's end paid someone.
pub async fn season_pay(session: &mut Session, user: UserId, season: u32) -> DbResult<(i64, i64)> {
    let sql =
        "SELECT currency, amount FROM ledger WHERE server_id = $1 AND user_id = $2 AND reason = $3";
    let paid: Vec<(String, i64)> =
        sql!(session, sql, user, Reason::Season(season).stored()).all().await?;
    let of =
        |currency| paid.iter().find(|it| it.0 == balance_column(currency)).map_or(0, |it| it.1);
    Ok((of(Currency::Gems), of(Currency::Riozs)))
}

pub async fn save_season(session: &mut Session, season: Season) -> DbResult<()> {
    let sql = "UPDATE servers SET season = $2, season_ends_at = $3 WHERE id = $1";
    sql!(session, sql, i64::from(season.number), season.ends_at).run().await.map(drop)
}

/// The best of those who fought a ranked duel.
pub async fn raise_podium(session: &mut Session) -> DbResult<()> {
    sql!(session, "DELETE FROM podiums WHERE server_id = $1").run().await?;
    let order = best_first(Ranking::Glory);
    let sql = format!(
        "INSERT INTO podiums (server_id, place, user_id, glory)
         SELECT server_id, ROW_NUMBER() OVER ({order}), user_id, glory FROM (
             SELECT server_id, user_id, glory, glory_at FROM characters
             WHERE server_id = $1 AND glory > 0 AND season_duels > 0 AND is_barred = 0 {order} LIMIT {PODIUM}) AS best"
    );
    sql!(session, AssertSqlSafe(sql)).run().await.map(drop)
}

/// For the next slice of players: pays by league those who fought a ranked duel, then takes a share of
/// the glory above a floor, rounded. Returns the slice's last id, unless it was the last slice.
pub async fn pay_season(
    session: &mut Session,
    content: &Content,
    season: u32,
    after: i64,
    now: Moment,
) -> DbResult<Option<i64>> {
    let sql = "SELECT user_id FROM characters WHERE server_id = $1 AND user_id > $2
               ORDER BY user_id LIMIT $3";
    let ids: Vec<i64> = sql!(session, sql, after, SLICE as i64).values().await?;
    let (Some(first), Some(last)) = (ids.first(), ids.last()) else { return Ok(None) };
    // `+ 0` keeps SQLite off the indexes by glory, which would have it read the whole server.
    let (slice, glory) = (format!("user_id BETWEEN {first} AND {last}"), "glory + 0");
    let duellists = format!("{slice} AND season_duels + 0 > 0");
    let (leagues, decay, reason) =
        (&content.duels.leagues, &content.seasons.decay, Reason::Season(season));
    let ends = leagues.iter().skip(1).map(|next| next.from.into()).chain([i64::MAX]);
    for (league, end) in leagues.iter().zip(ends) {
        let who = format!(
            "{duellists} AND {glory} >= {} AND {glory} < {end} AND is_barred + 0 = 0",
            league.from
        );
        for (currency, amount) in [(Currency::Gems, league.gems), (Currency::Riozs, league.riozs)] {
            player::store::credit_all(session, &who, (currency, &amount.to_string()), reason, now)
                .await?;
        }
    }
    let (floor, per_mille) = (decay.above, (decay.share * 1000.0).round() as u32);
    let who = format!("{slice} AND {glory} > {floor}");
    let lost = format!("-(((glory - {floor}) * {per_mille} + 500) / 1000)");
    player::store::credit_all(session, &who, (Currency::Glory, &lost), reason, now).await?;
    let sql =
        format!("UPDATE characters SET season_duels = 0 WHERE server_id = $1 AND {duellists}");
    sql!(session, AssertSqlSafe(sql)).run().await?;
    Ok((ids.len() == SLICE).then_some(*last))
}
