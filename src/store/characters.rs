//! Characters, and the ledger through which their balances change.

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query};

use super::formats::{self, SavedGear, SavedHunting, SavedSkills, SavedTalents};
use super::{Error, Result, Session, int};
use crate::character::{Character, Record, Wallet};
use crate::units::{Currency, Level, MatchId, Moment, UserId};

/// Why a balance changed.
#[derive(Debug, Clone, Copy)]
pub enum Reason {
    Fight(MatchId),
    Reset,
    Sale,
    Admin(UserId),
    Season(u32),
}

impl Reason {
    pub(super) fn stored(self) -> String {
        match self {
            Self::Fight(id) => format!("fight:{id}"),
            Self::Sale => "sale".to_owned(),
            Self::Season(number) => format!("season:{number}"),
            Self::Reset => "reset".to_owned(),
            Self::Admin(admin) => format!("admin:{admin}"),
        }
    }
}

/// The balance's column, and its name in the ledger.
pub(super) fn column(currency: Currency) -> &'static str {
    match currency {
        Currency::Glory => "glory",
        Currency::Gems => "gems",
        Currency::Riozs => "riozs",
        Currency::TalentPoints => "talent_points",
    }
}

impl Session {
    pub async fn character(&mut self, user: UserId) -> Result<Option<Character>> {
        let row = query("SELECT * FROM characters WHERE server_id = $1 AND user_id = $2")
            .bind(int(self.server.0))
            .bind(int(user.0))
            .fetch_optional(&mut *self.transaction)
            .await?;
        row.as_ref().map(read_character).transpose()
    }

    /// Up to `count` others of at least `level` on each side of a character's glory.
    pub async fn near_in_glory(
        &mut self,
        of: &Character,
        level: Level,
        count: u32,
    ) -> Result<Vec<Character>> {
        let mut near = Vec::new();
        for side in [">= $4 ORDER BY glory", "< $4 ORDER BY glory DESC"] {
            let sql = format!(
                "SELECT * FROM characters WHERE server_id = $1 AND user_id <> $2 AND level >= $3 AND glory {side} LIMIT $5"
            );
            let rows = query(AssertSqlSafe(sql))
                .bind(int(self.server.0))
                .bind(int(of.user.0))
                .bind(i64::from(level.0))
                .bind(of.wallet.glory)
                .bind(i64::from(count));
            for row in rows.fetch_all(&mut *self.transaction).await? {
                near.push(read_character(&row)?);
            }
        }
        Ok(near)
    }

    /// Saves all but the purse, which only `credit` changes.
    pub async fn save_character(&mut self, character: &Character) -> Result<()> {
        query(
            "INSERT INTO characters (server_id, user_id, name, class, class_changed_at, level,
                 experience, rested_at, wins, draws, losses, skills, talents, hunting, gear, discipline,
                 season_duels)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
             ON CONFLICT (server_id, user_id) DO UPDATE SET name = $3, class = $4,
                 class_changed_at = $5, level = $6, experience = $7, rested_at = $8, wins = $9,
                 draws = $10, losses = $11, skills = $12, talents = $13,
                 hunting = $14, gear = $15, discipline = $16, season_duels = $17",
        )
        .bind(int(self.server.0))
        .bind(int(character.user.0))
        // PostgreSQL refuses NUL in text.
        .bind(character.name.replace('\0', ""))
        .bind(&character.class)
        .bind(character.class_changed_at.map(|at| at.0))
        .bind(i64::from(character.level.0))
        .bind(int(character.experience))
        .bind(character.rested_at.0)
        .bind(character.record.wins)
        .bind(character.record.draws)
        .bind(character.record.losses)
        .bind(formats::encode(&SavedSkills::from(character.skills.clone()))?)
        .bind(formats::encode(&SavedTalents::from(character.talents.clone()))?)
        .bind(formats::encode(&SavedHunting::from(character.hunting.clone()))?)
        .bind(formats::encode(&SavedGear::from(character.gear.clone()))?)
        .bind(&character.discipline)
        .bind(character.record.season_duels)
        .execute(&mut *self.transaction)
        .await?;
        Ok(())
    }

    /// Changes a saved character's balance and writes the ledger row. The schema refuses an overdraft.
    pub async fn credit(
        &mut self,
        character: &mut Character,
        currency: Currency,
        amount: i64,
        reason: Reason,
        now: Moment,
    ) -> Result<()> {
        if amount == 0 {
            return Ok(());
        }
        let (server, user, name) = (int(self.server.0), int(character.user.0), column(currency));
        let update = format!(
            "UPDATE characters SET {name} = {name} + $3 WHERE server_id = $1 AND user_id = $2"
        );
        let update = query(AssertSqlSafe(update)).bind(server).bind(user).bind(amount);
        if update.execute(&mut *self.transaction).await?.rows_affected() != 1 {
            return Err(Error::Unreadable("a credited character is missing"));
        }
        query(
            "INSERT INTO ledger (server_id, user_id, at, currency, amount, reason)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(server)
        .bind(user)
        .bind(now.0)
        .bind(name)
        .bind(amount)
        .bind(reason.stored())
        .execute(&mut *self.transaction)
        .await?;
        *character.wallet.balance_mut(currency) += amount;
        Ok(())
    }
}

fn read_character(row: &AnyRow) -> Result<Character> {
    let number = |name: &str| row.try_get::<i64, _>(name);
    Ok(Character {
        user: UserId(number("user_id")?.cast_unsigned()),
        name: row.try_get("name")?,
        class: row.try_get("class")?,
        discipline: row.try_get("discipline")?,
        class_changed_at: row.try_get::<Option<i64>, _>("class_changed_at")?.map(Moment),
        level: Level::new(number("level")?).ok_or(Error::Unreadable("a level is out of range"))?,
        experience: number("experience")?.cast_unsigned(),
        rested_at: Moment(number("rested_at")?),
        skills: formats::decode::<SavedSkills>(&row.try_get::<String, _>("skills")?)?.into(),
        talents: formats::decode::<SavedTalents>(&row.try_get::<String, _>("talents")?)?.into(),
        hunting: formats::decode::<SavedHunting>(&row.try_get::<String, _>("hunting")?)?.into(),
        gear: formats::decode::<SavedGear>(&row.try_get::<String, _>("gear")?)?.into(),
        wallet: Wallet {
            glory: number("glory")?,
            gems: number("gems")?,
            riozs: number("riozs")?,
            talent_points: number("talent_points")?,
        },
        record: Record {
            wins: number("wins")?,
            draws: number("draws")?,
            losses: number("losses")?,
            season_duels: number("season_duels")?,
        },
    })
}
