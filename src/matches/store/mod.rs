//! Matches in the database: finding one, and writing what has changed in it.
//! It decides nothing about a fight, and words nothing.

mod archive;
pub mod fight_format;
#[cfg(test)]
mod format_tests;
pub mod meetings;
mod records;
mod spec_format;
#[cfg(test)]
mod tests;
mod write;

use sqlx::{AssertSqlSafe, FromRow};

use self::archive::Archive;
use super::model::Saved;
use super::{Ending, Match, MatchSpec, Stage, Void};
use crate::db::{Db, DbResult, Session, Stored, sql};
use crate::engine::{Event, SeededDice};
use crate::game::{Call, Game, Result, ServerSettings, Tx};
use crate::units::{ChannelId, MatchId, MessageId, Moment, RequestId, ServerId, UserId};

pub use records::{
    duel_results, events, history, history_length, prune, readable_events, seats_taken,
};
pub use write::{free_seat, save, save_shown, save_turn, unname};

/// How many matches one transaction rewrites or deletes, so that no turn waits long for it.
pub const SLICE: usize = 16;

/// How a match is looked for.
#[derive(Clone, Copy)]
pub enum By {
    Id(MatchId),
    Message(MessageId),
    /// The duel that runs in it.
    Channel(ChannelId),
    /// The running fight that they are in.
    Player(UserId),
    /// Their challenge or call that is still open.
    OpenHost(UserId),
}

#[derive(FromRow)]
struct MatchRow {
    id: MatchId,
    server_id: ServerId,
    channel_id: ChannelId,
    message_id: Option<MessageId>,
    stage: String,
    terms: String,
    state: Option<String>,
    host_id: UserId,
    guest_id: Option<UserId>,
    ending: Option<String>,
    dice_seed: i64,
    dice_position: i64,
    #[sqlx(try_from = "i64")]
    version: u32,
    #[sqlx(try_from = "i64")]
    shown_version: u32,
    unshown_since: Option<Moment>,
    lost_since: Option<Moment>,
    deadline: Option<Moment>,
    wake_at: Option<Moment>,
    changed_at: Moment,
    request_id: Option<RequestId>,
    untold: Option<String>,
    untold_steps: i64,
    // A list of matches leaves these out, and so has no fights.
    #[sqlx(default)]
    setup: Option<String>,
    #[sqlx(default)]
    recent: Option<String>,
    #[sqlx(default)]
    packed: Option<Vec<u8>>,
    #[sqlx(default)]
    settings: Option<Stored<ServerSettings>>,
}

/// All that a step and its board need, in one statement. In a transaction, it holds off turns.
pub async fn load(game: &Game, session: &mut Session, by: By) -> DbResult<Option<Match>> {
    let (filter, key) = match by {
        By::Id(id) => ("id = $2", id.0),
        By::Message(message) => ("message_id = $2", message.0),
        By::Channel(channel) => ("held_channel_id = $2", channel.0),
        By::OpenHost(host) => ("host_id = $2 AND stage = 'open'", host.0),
        By::Player(user) => {
            ("id = (SELECT fight_id FROM seats WHERE server_id = $1 AND user_id = $2)", user.0)
        }
    };
    // A fight that ended under the first format has its setup in its state.
    let sql = format!(
        "SELECT fights.*, archive AS packed,
             COALESCE((SELECT setup FROM setups WHERE fight_id = id), state) AS setup,
             (SELECT settings FROM servers WHERE servers.id = $1) AS settings,
             (SELECT string_agg(events, '' ORDER BY version) FROM events
              WHERE fight_id = id AND events.version > fights.version - untold_steps) AS recent
         FROM fights WHERE server_id = $1 AND {filter} {}",
        session.locking("fights")
    );
    let row = sql!(session, AssertSqlSafe(sql), key.cast_signed()).one::<MatchRow>().await?;
    Ok(row.map(|row| row.open(game)))
}

pub async fn read(call: Call<'_>, by: By) -> Result<Option<Match>> {
    Ok(load(call.game, &mut call.read().await?, by).await?)
}

pub async fn lock(tx: &mut Tx<'_>, by: By) -> DbResult<Option<Match>> {
    load(tx.game, tx, by).await
}

/// A slice of those that name a person, newest first. They come without their fights.
pub async fn lock_naming(tx: &mut Tx<'_>, user: UserId) -> DbResult<Vec<Match>> {
    let sql = format!(
        "SELECT * FROM fights WHERE id IN (SELECT fight_id FROM participants
             WHERE server_id = $1 AND user_id = $2 ORDER BY fight_id DESC LIMIT {SLICE}) {}",
        tx.locking("fights")
    );
    let rows = sql!(tx, AssertSqlSafe(sql), user).all::<MatchRow>().await?;
    Ok(rows.into_iter().map(|row| row.open(tx.game)).collect())
}

pub async fn is_running(session: &mut Session, id: MatchId) -> DbResult<bool> {
    let sql = "SELECT COUNT(*) FROM fights WHERE server_id = $1 AND id = $2 AND ending IS NULL";
    Ok(sql!(session, sql, id).number().await? == 1)
}

/// Those that have not ended, in one channel or in any.
pub async fn unfinished(
    session: &mut Session,
    channel: Option<ChannelId>,
) -> DbResult<Vec<MatchId>> {
    let sql = "SELECT id FROM fights
               WHERE server_id = $1 AND ending IS NULL AND channel_id = COALESCE($2, channel_id)";
    sql!(session, sql, channel).values().await
}

/// The matches whose clock is due by `until`, the longest overdue first.
pub async fn due(db: &Db, until: Moment) -> DbResult<Vec<(ServerId, MatchId)>> {
    let sql = "SELECT server_id, id FROM fights WHERE wake_at <= $1 ORDER BY wake_at";
    sql!(db.urgent().read(None).await?, sql, until).all().await
}

impl MatchRow {
    /// The steps that some player has not been told. An archive also gives it its setup and state.
    fn unpack(&mut self) -> DbResult<Vec<Vec<Event<String>>>> {
        let Some(packed) = &self.packed else {
            let steps =
                serde_json::Deserializer::from_str(self.recent.as_deref().unwrap_or_default());
            return steps.into_iter::<Stored<_>>().map(|step| Ok(step?.v1)).collect();
        };
        let Archive { setup, state, steps } = Archive::open(packed)?;
        (self.setup, self.state) = (Some(setup), Some(state));
        let told = i64::from(self.version) - self.untold_steps;
        Ok(steps.into_iter().filter(|(version, _)| *version > told).map(|it| it.1).collect())
    }

    /// A damaged row opens too, with no fight: it must be possible to call it off, and to erase it.
    fn open(mut self, game: &Game) -> Match {
        let (spec, dice_seed) = (spec_format::decode(&self.terms), self.dice_seed.cast_unsigned());
        let ending = self.ending.as_deref().map(serde_json::from_str::<Stored<Ending>>);
        let stage = match (self.stage.as_str(), ending) {
            (_, Some(Ok(ending))) if spec.is_ok() => Stage::Ended(ending.v1),
            ("open", _) => Stage::Open,
            ("running", _) => Stage::Running,
            _ => Stage::Ended(Ending::Voided(Void::Damaged)),
        };
        let recent = self.unpack();
        let is_damaged = spec.is_err() || recent.is_err();
        if is_damaged {
            tracing::error!(server = %self.server_id, id = %self.id, "a stored match is damaged");
        }
        let spec = spec.unwrap_or_else(|_| {
            MatchSpec::makeshift(self.host_id, self.guest_id, self.message_id.is_some())
        });
        let fight = self.setup.zip(self.state).filter(|_| !is_damaged);
        let mut opened = Match {
            id: self.id,
            server: self.server_id,
            channel: self.channel_id,
            message: self.message_id,
            language: self.settings.map(|it| it.v1.language).unwrap_or_default(),
            saved: Saved::of(self.version, &spec, &stage),
            spec,
            stage,
            fight: fight
                .and_then(|(setup, state)| fight_format::open(&game.content, &setup, &state)),
            is_damaged,
            dice_seed,
            dice: SeededDice::resume(dice_seed, self.dice_position.cast_unsigned()),
            recent: recent.unwrap_or_default(),
            untold: self.untold.and_then(|it| serde_json::from_str(&it).ok()).unwrap_or_default(),
            version: self.version,
            shown_version: self.shown_version,
            unshown_since: self.unshown_since,
            lost_since: self.lost_since,
            deadline: self.deadline,
            wake_at: self.wake_at,
            changed_at: self.changed_at,
            request: self.request_id,
        };
        if let Some(at) = game.receipts.shown_at(opened.receipt()) {
            opened.mark_shown(&game.content, at);
        }
        opened
    }
}
