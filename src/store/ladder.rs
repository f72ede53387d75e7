//! The ladder and its seasons. A season's end is a few statements, however many play.

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_as, query_scalar};

use super::characters::{Reason, column};
use super::{Result, Session, Store, int};
use crate::character::Character;
use crate::units::{Currency, Level, Moment, ServerId, UserId};

pub const PODIUM: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Season {
    /// 0 until the first one is opened.
    pub number: u32,
    pub ends_at: Moment,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Rung {
    pub user: UserId,
    pub name: String,
    pub class: String,
    pub level: Level,
    pub glory: i64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Standing {
    pub rank: i64,
    pub of: i64,
}

impl Store {
    pub async fn seasons_ended(&self, now: Moment) -> Result<Vec<ServerId>> {
        let sql = "SELECT id FROM servers WHERE season_ends_at <= $1 AND removed_at IS NULL";
        let ids: Vec<i64> = query_scalar(sql).bind(now.0).fetch_all(&self.reader).await?;
        Ok(ids.into_iter().map(|id| ServerId(id.cast_unsigned())).collect())
    }
}

impl Session {
    pub async fn season(&mut self) -> Result<Season> {
        let row = query_as("SELECT season, season_ends_at FROM servers WHERE id = $1")
            .bind(int(self.server.0));
        let (number, ends_at): (i64, i64) =
            row.fetch_optional(&mut *self.transaction).await?.unwrap_or_default();
        Ok(Season { number: number as u32, ends_at: Moment(ends_at) })
    }

    /// Only those who have some glory are ranked.
    pub async fn ranked_count(&mut self) -> Result<i64> {
        let count =
            query_scalar("SELECT COUNT(*) FROM characters WHERE server_id = $1 AND glory > 0");
        Ok(count.bind(int(self.server.0)).fetch_one(&mut *self.transaction).await?)
    }

    /// Ties go to the higher level. The total is built from the rank, so it is never below it.
    pub async fn standing(&mut self, of: &Character) -> Result<Option<Standing>> {
        if of.wallet.glory == 0 {
            return Ok(None);
        }
        let mut counts = [0; 2];
        for (count, side) in counts.iter_mut().zip([
            "(glory, level, user_id) > ($2, $3, $4)",
            "glory > 0 AND (glory, level, user_id) < ($2, $3, $4)",
        ]) {
            *count = query_scalar(AssertSqlSafe(format!(
                "SELECT COUNT(*) FROM characters WHERE server_id = $1 AND {side}"
            )))
            .bind(int(self.server.0))
            .bind(of.wallet.glory)
            .bind(i64::from(of.level.0))
            .bind(int(of.user.0))
            .fetch_one(&mut *self.transaction)
            .await?;
        }
        let [above, below]: [i64; 2] = counts;
        Ok(Some(Standing { rank: above + 1, of: above + 1 + below }))
    }

    pub async fn rungs(&mut self, skipped: i64, count: u32) -> Result<Vec<Rung>> {
        // The skipped rows are counted off in the index alone.
        let rows = query(
            "SELECT user_id, name, class, level, glory FROM characters WHERE server_id = $1 AND user_id IN (
                 SELECT user_id FROM characters WHERE server_id = $1 AND glory > 0
                 ORDER BY glory DESC, level DESC, user_id DESC LIMIT $2 OFFSET $3)",
        );
        let rows = rows.bind(int(self.server.0)).bind(i64::from(count)).bind(skipped);
        let mut rungs: Vec<_> = rows
            .fetch_all(&mut *self.transaction)
            .await?
            .iter()
            .map(read_rung)
            .collect::<Result<_>>()?;
        rungs.sort_by_key(|rung| std::cmp::Reverse((rung.glory, rung.level, int(rung.user.0))));
        Ok(rungs)
    }

    /// The last season's, each with its place and the glory that it ended on.
    pub async fn podium(&mut self) -> Result<Vec<(usize, Rung)>> {
        let rows = query(
            "SELECT place, c.user_id, name, class, level, podiums.glory FROM podiums
             JOIN characters c ON c.server_id = podiums.server_id AND c.user_id = podiums.user_id
             WHERE podiums.server_id = $1 ORDER BY place",
        );
        let rows = rows.bind(int(self.server.0)).fetch_all(&mut *self.transaction).await?;
        rows.iter()
            .map(|row| Ok((row.try_get::<i64, _>("place")? as usize, read_rung(row)?)))
            .collect()
    }

    /// What a season's end paid someone, in one currency.
    pub async fn season_pay(
        &mut self,
        user: UserId,
        season: u32,
        currency: Currency,
    ) -> Result<i64> {
        let amount = query_scalar("SELECT amount FROM ledger WHERE server_id = $1 AND user_id = $2 AND reason = $3 AND currency = $4")
            .bind(int(self.server.0))
            .bind(int(user.0))
            .bind(Reason::Season(season).stored())
            .bind(column(currency));
        Ok(amount.fetch_optional(&mut *self.transaction).await?.unwrap_or(0))
    }

    /// Pays those who fought a ranked duel this season and whose glory is in `range`.
    pub async fn pay_league(
        &mut self,
        season: u32,
        range: std::ops::Range<i64>,
        currency: Currency,
        amount: u32,
        now: Moment,
    ) -> Result<()> {
        let who =
            format!("season_duels > 0 AND glory >= {} AND glory < {}", range.start, range.end);
        self.credit_all(&who, currency, &amount.to_string(), Reason::Season(season), now).await
    }

    /// Takes `per_mille` of the glory above `floor`, rounded.
    pub async fn decay_glory(
        &mut self,
        season: u32,
        floor: u32,
        per_mille: u32,
        now: Moment,
    ) -> Result<()> {
        let amount = format!("-(((glory - {floor}) * {per_mille} + 500) / 1000)");
        self.credit_all(
            &format!("glory > {floor}"),
            Currency::Glory,
            &amount,
            Reason::Season(season),
            now,
        )
        .await
    }

    /// `who` and `amount` are SQL, made above of numbers alone.
    async fn credit_all(
        &mut self,
        who: &str,
        currency: Currency,
        amount: &str,
        reason: Reason,
        now: Moment,
    ) -> Result<()> {
        let (name, chosen) =
            (column(currency), format!("WHERE server_id = $1 AND {who} AND {amount} <> 0"));
        let ledger = format!(
            "INSERT INTO ledger (server_id, user_id, at, currency, amount, reason)
             SELECT server_id, user_id, $2, '{name}', {amount}, $3 FROM characters {chosen}"
        );
        query(AssertSqlSafe(ledger))
            .bind(int(self.server.0))
            .bind(now.0)
            .bind(reason.stored())
            .execute(&mut *self.transaction)
            .await?;
        self.run_on_server(&format!("UPDATE characters SET {name} = {name} + {amount} {chosen}"))
            .await
    }

    /// The best of those who fought this season.
    pub async fn raise_podium(&mut self) -> Result<()> {
        self.run_on_server("DELETE FROM podiums WHERE server_id = $1").await?;
        self.run_on_server(&format!(
            "INSERT INTO podiums (server_id, place, user_id, glory)
             SELECT server_id, ROW_NUMBER() OVER (ORDER BY glory DESC, level DESC, user_id DESC), user_id, glory
             FROM characters WHERE server_id = $1 AND glory > 0 AND season_duels > 0
             ORDER BY glory DESC, level DESC, user_id DESC LIMIT {PODIUM}"
        ))
        .await
    }

    pub async fn open_season(&mut self, Season { number, ends_at }: Season) -> Result<()> {
        self.run_on_server(&format!(
            "UPDATE servers SET season = {number}, season_ends_at = {} WHERE id = $1",
            ends_at.0
        ))
        .await
    }

    pub async fn clear_season_duels(&mut self) -> Result<()> {
        self.run_on_server(
            "UPDATE characters SET season_duels = 0 WHERE server_id = $1 AND season_duels > 0",
        )
        .await
    }
}

fn read_rung(row: &AnyRow) -> Result<Rung> {
    Ok(Rung {
        user: UserId(row.try_get::<i64, _>("user_id")?.cast_unsigned()),
        name: row.try_get("name")?,
        class: row.try_get("class")?,
        level: Level(row.try_get::<i64, _>("level")? as u16),
        glory: row.try_get("glory")?,
    })
}
