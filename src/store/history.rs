//! Who took part in each finished fight.

use sqlx::{query, query_scalar};

use super::fights::read_fight;
use super::{FightRow, Result, Session, int};
use crate::units::{Moment, UserId};

impl Session {
    pub async fn add_to_history(&mut self, row: &FightRow, now: Moment) -> Result<()> {
        let ghost = row
            .terms
            .computer
            .as_ref()
            .map(|it| it.entrant.user)
            .filter(|it| *it != UserId::NOBODY);
        for entrant in row.terms.entrants() {
            query("INSERT INTO history (server_id, user_id, at, fight_id, ghost_id) VALUES ($1, $2, $3, $4, $5)")
                .bind(int(self.server.0))
                .bind(int(entrant.user.0))
                .bind(now.0)
                .bind(int(row.id.0))
                .bind(ghost.map(|user| int(user.0)))
                .execute(&mut *self.transaction)
                .await?;
        }
        Ok(())
    }

    /// Newest first.
    pub async fn history(&mut self, user: UserId, count: u32) -> Result<Vec<FightRow>> {
        let rows = query(
            "SELECT fights.* FROM history JOIN fights ON fights.id = fight_id
             WHERE history.server_id = $1 AND user_id = $2 ORDER BY at DESC, fight_id DESC LIMIT $3",
        );
        let rows = rows.bind(int(self.server.0)).bind(int(user.0)).bind(i64::from(count));
        rows.fetch_all(&mut *self.transaction).await?.iter().map(read_fight).collect()
    }

    /// The owner of each ghost that `user` has fought since a moment, once for each duel.
    pub async fn ghosts_met(&mut self, user: UserId, since: Moment) -> Result<Vec<UserId>> {
        let owners: Vec<i64> = query_scalar("SELECT ghost_id FROM history WHERE server_id = $1 AND user_id = $2 AND at >= $3 AND ghost_id IS NOT NULL")
            .bind(int(self.server.0))
            .bind(int(user.0))
            .bind(since.0)
            .fetch_all(&mut *self.transaction)
            .await?;
        Ok(owners.into_iter().map(|id| UserId(id.cast_unsigned())).collect())
    }
}
