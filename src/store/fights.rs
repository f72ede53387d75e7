//! A challenge and the fight that it becomes: one row, one message.

use sqlx::any::AnyRow;
use sqlx::{Row, query, query_scalar};

use super::formats::{self, Ending, Terms};
use super::{Error, Result, Session, Store, int};
use crate::units::{ChannelId, MatchId, MessageId, Moment, ServerId, UserId};

#[derive(Debug, Clone, PartialEq)]
pub struct FightRow {
    pub id: MatchId,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    pub stage: Stage,
    pub terms: Terms,
    /// The engine's state as stored. Only the current data can tell whether it still opens.
    pub state: Option<String>,
    pub dice_seed: u64,
    pub dice_position: u64,
    /// Rises with every change that players must see.
    pub version: u32,
    pub shown_version: u32,
    pub unshown_since: Option<Moment>,
    /// When the challenge lapses, or when the turn on screen is forfeited.
    pub deadline: Option<Moment>,
    /// When the clock next has something to do with this row.
    pub wake_at: Option<Moment>,
    pub changed_at: Moment,
    /// The version that the database holds; `None` for a row not yet saved.
    pub stored_version: Option<u32>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    Open,
    Running,
    Ended(Ending),
}

impl FightRow {
    /// An open one, with no clock yet.
    pub fn new(id: MatchId, channel: ChannelId, terms: Terms, dice_seed: u64, now: Moment) -> Self {
        Self {
            id,
            channel,
            message: None,
            stage: Stage::Open,
            terms,
            state: None,
            dice_seed,
            dice_position: 0,
            version: 1,
            shown_version: 0,
            unshown_since: None,
            deadline: None,
            wake_at: None,
            changed_at: now,
            stored_version: None,
        }
    }
}

impl Stage {
    fn stored(&self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Running => "running",
            Self::Ended(Ending::Settled(_) | Ending::Hunted(_)) => "settled",
            Self::Ended(_) => "dropped",
        }
    }
}

impl Store {
    /// How many players are in a fight, on all servers.
    pub async fn seats_taken(&self) -> Result<i64> {
        Ok(query_scalar("SELECT COUNT(*) FROM seats").fetch_one(&self.reader).await?)
    }

    /// The fights whose clock is due by `until`, the longest overdue first.
    pub async fn waking(&self, until: Moment) -> Result<Vec<(ServerId, MatchId)>> {
        let rows = query("SELECT server_id, id FROM fights WHERE wake_at <= $1 ORDER BY wake_at");
        let read = |row: &AnyRow| {
            let id = |name: &str| row.try_get::<i64, _>(name).map(i64::cast_unsigned);
            Ok((ServerId(id("server_id")?), MatchId(id("id")?)))
        };
        rows.bind(until.0).fetch_all(&self.reader).await?.iter().map(read).collect()
    }
}

impl Session {
    pub async fn fight(&mut self, id: MatchId) -> Result<Option<FightRow>> {
        self.one_fight("SELECT * FROM fights WHERE server_id = $1 AND id = $2", id.0).await
    }

    pub async fn fight_on_message(&mut self, message: MessageId) -> Result<Option<FightRow>> {
        self.one_fight("SELECT * FROM fights WHERE server_id = $1 AND message_id = $2", message.0)
            .await
    }

    pub async fn fight_in_channel(&mut self, channel: ChannelId) -> Result<Option<FightRow>> {
        self.one_fight(
            "SELECT * FROM fights WHERE server_id = $1 AND held_channel_id = $2",
            channel.0,
        )
        .await
    }

    /// The running fight that `user` is in.
    pub async fn fight_of(&mut self, user: UserId) -> Result<Option<FightRow>> {
        let sql = "SELECT fights.* FROM seats JOIN fights ON fights.id = seats.fight_id
                   WHERE seats.server_id = $1 AND seats.user_id = $2";
        self.one_fight(sql, user.0).await
    }

    pub async fn challenge_by(&mut self, host: UserId) -> Result<Option<FightRow>> {
        self.one_fight(
            "SELECT * FROM fights WHERE server_id = $1 AND host_id = $2 AND stage = 'open'",
            host.0,
        )
        .await
    }

    async fn one_fight(&mut self, sql: &'static str, key: u64) -> Result<Option<FightRow>> {
        let row = query(sql).bind(int(self.server.0)).bind(int(key));
        row.fetch_optional(&mut *self.transaction).await?.as_ref().map(read_fight).transpose()
    }

    /// The duels that two players have finished since a moment, whoever challenged.
    pub async fn duels_between(&mut self, pair: [UserId; 2], since: Moment) -> Result<i64> {
        let count = query_scalar(
            "SELECT COUNT(*) FROM fights
             WHERE server_id = $1 AND host_id IN ($2, $3) AND guest_id IN ($2, $3)
                 AND stage = 'settled' AND changed_at >= $4",
        );
        let count = count.bind(int(self.server.0)).bind(int(pair[0].0)).bind(int(pair[1].0));
        Ok(count.bind(since.0).fetch_one(&mut *self.transaction).await?)
    }

    /// Fails if someone else saved another version since this row was read.
    pub async fn save_fight(&mut self, row: &mut FightRow) -> Result<()> {
        let ending = match &row.stage {
            Stage::Ended(ending) => Some(formats::encode(ending)?),
            _ => None,
        };
        let saved = query(
            "INSERT INTO fights (id, server_id, channel_id, message_id, held_channel_id, stage,
                 host_id, guest_id, terms, state, ending, dice_seed, dice_position, version,
                 shown_version, unshown_since, deadline, wake_at, changed_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)
             ON CONFLICT (id) DO UPDATE SET message_id = $4, held_channel_id = $5, stage = $6,
                 host_id = $7, guest_id = $8, terms = $9, state = $10, ending = $11, dice_position = $13,
                 version = $14, shown_version = $15, unshown_since = $16, deadline = $17,
                 wake_at = $18, changed_at = $19
             WHERE fights.version = $20",
        )
        .bind(int(row.id.0))
        .bind(int(self.server.0))
        .bind(int(row.channel.0))
        .bind(row.message.map(|message| int(message.0)))
        .bind((row.stage == Stage::Running && row.terms.mode.holds_channel()).then_some(int(row.channel.0)))
        .bind(row.stage.stored())
        .bind(int(row.terms.host.user.0))
        .bind(row.terms.guest.as_ref().map(|guest| int(guest.user.0)))
        .bind(formats::encode(&row.terms)?)
        .bind(&row.state)
        .bind(ending)
        .bind(int(row.dice_seed))
        .bind(int(row.dice_position))
        .bind(i64::from(row.version))
        .bind(i64::from(row.shown_version))
        .bind(row.unshown_since.map(|at| at.0))
        .bind(row.deadline.map(|at| at.0))
        .bind(row.wake_at.map(|at| at.0))
        .bind(row.changed_at.0)
        .bind(row.stored_version.map_or(-1, i64::from))
        .execute(&mut *self.transaction)
        .await?;
        if saved.rows_affected() != 1 {
            return Err(Error::Conflict);
        }
        row.stored_version = Some(row.version);
        Ok(())
    }

    pub async fn take_seat(&mut self, fight: MatchId, user: UserId) -> Result<()> {
        let insert = query("INSERT INTO seats (server_id, user_id, fight_id) VALUES ($1, $2, $3)");
        let insert = insert.bind(int(self.server.0)).bind(int(user.0)).bind(int(fight.0));
        insert.execute(&mut *self.transaction).await?;
        Ok(())
    }

    pub async fn free_seats(&mut self, fight: MatchId) -> Result<()> {
        let delete = query("DELETE FROM seats WHERE fight_id = $1").bind(int(fight.0));
        delete.execute(&mut *self.transaction).await?;
        Ok(())
    }
}

pub(super) fn read_fight(row: &AnyRow) -> Result<FightRow> {
    let number = |name: &str| row.try_get::<i64, _>(name);
    let optional = |name: &str| row.try_get::<Option<i64>, _>(name);
    let ending: Option<String> = row.try_get("ending")?;
    let version = number("version")? as u32;
    Ok(FightRow {
        id: MatchId(number("id")?.cast_unsigned()),
        channel: ChannelId(number("channel_id")?.cast_unsigned()),
        message: optional("message_id")?.map(|id| MessageId(id.cast_unsigned())),
        stage: match (row.try_get::<String, _>("stage")?.as_str(), ending) {
            (_, Some(ending)) => Stage::Ended(formats::decode(&ending)?),
            ("open", None) => Stage::Open,
            ("running", None) => Stage::Running,
            _ => return Err(Error::Unreadable("a finished fight has no ending")),
        },
        terms: formats::decode(&row.try_get::<String, _>("terms")?)?,
        state: row.try_get("state")?,
        dice_seed: number("dice_seed")?.cast_unsigned(),
        dice_position: number("dice_position")?.cast_unsigned(),
        version,
        shown_version: number("shown_version")? as u32,
        unshown_since: optional("unshown_since")?.map(Moment),
        deadline: optional("deadline")?.map(Moment),
        wake_at: optional("wake_at")?.map(Moment),
        changed_at: Moment(number("changed_at")?),
        stored_version: Some(version),
    })
}
