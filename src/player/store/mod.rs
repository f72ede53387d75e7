//! Characters in the database, and the ledger through which their balances change.
//! It knows no feature, and words nothing.

pub mod items;

use sqlx::{AssertSqlSafe, FromRow};

use self::items::{OWNED, OwnedRows};
use super::Character;
use super::formats::{
    SavedGear, SavedHunting, SavedLoadout, SavedPurchases, SavedSkills, SavedTalents,
};
use crate::db::servers::ServerRow;
use crate::db::{DbError, DbResult, Flag, Session, Stored, sql};
use crate::units::{Currency, ItemId, Level, MatchId, Moment, UserId};

/// Why a balance changed.
#[derive(Debug, Clone, Copy)]
pub enum Reason {
    Match(MatchId),
    Expedition,
    Reset,
    Sale,
    Forge,
    Shop,
    /// Both sides of a sale between players.
    Market(ItemId),
    MarketTax,
    Admin(UserId),
    Season(u32),
    /// The day's number, and its place among that day's quests.
    Quest(i32, usize),
    WeeklyQuest(i32),
    Raid(i32),
    Tournament(u32),
    Gift(u64),
}

impl Reason {
    pub fn stored(self) -> String {
        match self {
            Self::Match(id) => format!("fight:{id}"),
            Self::Expedition => "expedition".to_owned(),
            Self::Sale => "sale".to_owned(),
            Self::Forge => "forge".to_owned(),
            Self::Shop => "shop".to_owned(),
            Self::Market(item) => format!("market:{item}"),
            Self::MarketTax => "tax".to_owned(),
            Self::Season(number) => format!("season:{number}"),
            Self::Quest(day, place) => format!("quest:{day}:{place}"),
            Self::WeeklyQuest(week) => format!("quest:week:{week}"),
            Self::Raid(number) => format!("raid:{number}"),
            Self::Tournament(number) => format!("tournament:{number}"),
            Self::Gift(id) => format!("gift:{id}"),
            Self::Reset => "reset".to_owned(),
            Self::Admin(_) => "admin".to_owned(),
        }
    }
}

/// What a ladder ranks by. A tie goes to whoever got there first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ranking {
    Glory,
    Rating,
}

impl Ranking {
    /// The score's column, that of when it was reached, and who is ranked.
    pub fn sql(self) -> [&'static str; 3] {
        match self {
            Self::Glory => ["glory", "glory_at", "glory > 0 AND is_barred = 0"],
            Self::Rating => ["rating", "rated_at", "rated_at > 0 AND is_barred = 0"],
        }
    }
}

/// A character's place on a ladder.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Standing {
    pub rank: i64,
    pub of: i64,
}

/// The balance's column, and its name in the ledger.
pub fn balance_column(currency: Currency) -> &'static str {
    match currency {
        Currency::Glory => "glory",
        Currency::Gems => "gems",
        Currency::Riozs => "riozs",
        Currency::TalentPoints => "talent_points",
    }
}

pub async fn find(session: &mut Session, user: UserId) -> DbResult<Option<Character>> {
    #[derive(FromRow)]
    struct CharacterRow {
        #[sqlx(flatten)]
        character: Character,
        #[sqlx(flatten)]
        items: OwnedRows,
    }
    let sql = format!("SELECT *, {OWNED} FROM characters WHERE server_id = $1 AND user_id = $2");
    let open = |CharacterRow { mut character, items }| {
        items.add_to(&mut character.gear).map(|()| character)
    };
    sql!(session, AssertSqlSafe(sql), user).one().await?.map(open).transpose()
}

/// The server's row, if it has one, with a character's name and whether it is barred.
pub async fn server_and_name(
    session: &mut Session,
    user: UserId,
) -> DbResult<Option<(ServerRow, Option<(String, bool)>)>> {
    let sql = "SELECT settings, removed_at, name, is_barred FROM servers
               LEFT JOIN characters ON server_id = id AND user_id = $2 WHERE id = $1";
    let row = sql!(session, sql, user).one::<(_, _, Option<String>, Option<Flag>)>().await?;
    Ok(row.map(|(settings, removed_at, name, is_barred)| {
        (ServerRow { settings, removed_at }, name.zip(is_barred.map(bool::from)))
    }))
}

/// Saves all but the wallet, which only `credit` changes, and the title.
pub async fn save(session: &mut Session, character: &Character) -> DbResult<()> {
    let sql = "INSERT INTO characters (server_id, user_id, name, class, class_changed_at, level,
                   experience, rested_at, wins, draws, losses, skills, talents, hunting, gear,
                   discipline, season_duels, rating, rating_deviation, rating_volatility, rated_at,
                   loadout, purchases, news, is_barred)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17,
                   $18, $19, $20, $21, $22, $23, $24, $25)
               ON CONFLICT (server_id, user_id) DO UPDATE SET name = $3, class = $4,
                   class_changed_at = $5, level = $6, experience = $7, rested_at = $8, wins = $9,
                   draws = $10, losses = $11, skills = $12, talents = $13, hunting = $14,
                   gear = $15, discipline = $16, season_duels = $17, rating = $18,
                   rating_deviation = $19, rating_volatility = $20, rated_at = $21, loadout = $22,
                   purchases = $23, news = $24, is_barred = $25";
    let Character { user, name, class, level, skills, talents, hunting, purchases, record, .. } =
        character.clone();
    let sql = AssertSqlSafe(format!("{sql} RETURNING {OWNED}"));
    // PostgreSQL refuses NUL in text.
    let stored =
        sql!(session, sql, user, name.replace('\0', ""), class, character.class_changed_at, level)
            .bind(character.experience.cast_signed())
            .bind(character.rested_at)
            .bind(record.wins)
            .bind(record.draws)
            .bind(record.losses)
            .bind(Stored { v1: SavedSkills::from(skills) })
            .bind(Stored { v1: SavedTalents::from(talents) })
            .bind(Stored { v1: SavedHunting::from(hunting) })
            .bind(Stored { v1: SavedGear::from(&character.gear) })
            .bind(&character.discipline)
            .bind(record.season_duels)
            .bind(character.rating.points)
            .bind(character.rating.deviation)
            .bind(character.rating.volatility)
            .bind(character.rating.changed_at)
            .bind(Stored { v1: character.put_away.clone().map(SavedLoadout::from) })
            .bind(Stored { v1: SavedPurchases::from(purchases) })
            .bind(Stored { v1: &character.news.0 })
            .bind(i64::from(character.is_barred))
            .one()
            .await?
            .ok_or(DbError::Unreadable("a saved character is missing"))?;
    items::save(session, user, stored, &character.gear).await
}

/// Unless it `is_chosen`, only for a character that has never had one.
pub async fn set_title(
    session: &mut Session,
    user: UserId,
    key: Option<&str>,
    is_chosen: bool,
) -> DbResult<()> {
    let sql = "UPDATE characters SET title = $3
               WHERE server_id = $1 AND user_id = $2 AND (title IS NULL OR $4 = 1)";
    sql!(session, sql, user, key, i64::from(is_chosen)).run().await.map(drop)
}

/// False if they have posted something since `earliest`.
pub async fn note_show_off(
    session: &mut Session,
    user: UserId,
    earliest: Moment,
    now: Moment,
) -> DbResult<bool> {
    let sql = "UPDATE characters SET shown_off_at = $4
               WHERE server_id = $1 AND user_id = $2 AND COALESCE(shown_off_at, $3) <= $3";
    Ok(sql!(session, sql, user, earliest, now).run().await? == 1)
}

/// Changes a saved character's balance and writes the ledger row. The schema refuses an overdraft.
pub async fn credit(
    session: &mut Session,
    character: &mut Character,
    (currency, amount): (Currency, i64),
    reason: Reason,
    now: Moment,
) -> DbResult<()> {
    if amount == 0 {
        return Ok(());
    }
    let (user, name) = (character.user, balance_column(currency));
    let sql = format!(
        "UPDATE characters SET {name} = {name} + $3, glory_at = COALESCE($4, glory_at)
         WHERE server_id = $1 AND user_id = $2"
    );
    let glory_at = (currency == Currency::Glory && amount > 0).then_some(now);
    if sql!(session, AssertSqlSafe(sql), user, amount, glory_at).run().await? != 1 {
        return Err(DbError::Unreadable("a credited character is missing"));
    }
    let admin = if let Reason::Admin(admin) = reason { Some(admin) } else { None };
    let sql = "INSERT INTO ledger (server_id, user_id, at, currency, amount, reason, admin_id)
               VALUES ($1, $2, $3, $4, $5, $6, $7)";
    sql!(session, sql, user, now, name, amount, reason.stored(), admin).run().await?;
    *character.wallet.balance_mut(currency) += amount;
    Ok(())
}

/// One statement counts both sides, so the total is never below the rank.
pub async fn standing(
    session: &mut Session,
    user: UserId,
    by: Ranking,
) -> DbResult<Option<Standing>> {
    let [score, since, is_ranked] = by.sql();
    let count = format!("SELECT COUNT(*) FROM characters WHERE server_id = $1 AND {is_ranked}");
    let sql = format!(
        "SELECT ({count} AND {score} > own.{score}), ({count} AND {score} <= own.{score}),
                ({count} AND {score} = own.{score} AND ({since}, user_id) < (own.{since}, $2))
         FROM characters own WHERE server_id = $1 AND user_id = $2 AND {is_ranked}"
    );
    let counts = sql!(session, AssertSqlSafe(sql), user).one::<(i64, i64, i64)>().await?;
    Ok(counts
        .map(|(above, rest, earlier)| Standing { rank: above + earlier + 1, of: above + rest }))
}

/// The `count` others of at least `level` who are nearest to a character in rating, then in level.
pub async fn near_in_rating(
    session: &mut Session,
    of: &Character,
    level: Level,
    count: usize,
) -> DbResult<Vec<Character>> {
    let (points, mut near) = (of.rating.points, Vec::<Character>::new());
    for side in
        [">= ($4, $5) ORDER BY rating, level", "< ($4, $5) ORDER BY rating DESC, level DESC"]
    {
        let sql = format!(
            "SELECT * FROM characters WHERE server_id = $1 AND user_id <> $2 AND level >= $3
                 AND is_barred = 0 AND (rating, level) {side} LIMIT {count}"
        );
        let found = sql!(session, AssertSqlSafe(sql), of.user, level, points, of.level);
        near.extend(found.all().await?);
    }
    near.sort_by_key(|it| {
        (it.rating.points.abs_diff(points), it.level.0.abs_diff(of.level.0), it.user)
    });
    let mut with_items = Vec::new();
    for character in near.iter().take(count) {
        with_items.extend(find(session, character.user).await?);
    }
    Ok(with_items)
}

/// `credit` for many at once. `who` and `amount` are SQL: nothing that a player wrote may go into them.
pub async fn credit_all(
    session: &mut Session,
    who: &str,
    (currency, amount): (Currency, &str),
    reason: Reason,
    now: Moment,
) -> DbResult<()> {
    let (name, chosen) =
        (balance_column(currency), format!("server_id = $1 AND {who} AND {amount} <> 0"));
    let ledger = format!(
        "INSERT INTO ledger (server_id, user_id, at, currency, amount, reason)
         SELECT server_id, user_id, $2, '{name}', {amount}, $3 FROM characters WHERE {chosen}"
    );
    sql!(session, AssertSqlSafe(ledger), now, reason.stored()).run().await?;
    let update = format!("UPDATE characters SET {name} = {name} + {amount} WHERE {chosen}");
    sql!(session, AssertSqlSafe(update)).run().await.map(drop)
}
