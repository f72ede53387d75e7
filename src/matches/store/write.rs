//! Writing a match: a turn, the report that it was shown, or anything else.

use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use super::fight_format::SavedState;
use super::{archive, fight_format, spec_format};
use crate::content::Content;
use crate::db::{DbError, DbResult, Stored, sql};
use crate::game::{Expected, Game, Tx};
use crate::matches::model::{Saved, turn_times};
use crate::matches::{Match, Stage};
use crate::units::{MatchId, Moment, UserId};

/// Writes only what a turn changes, without the server's lock. False if the match has moved on.
pub async fn save_turn(game: &Game, current: &mut Match) -> DbResult<bool> {
    let update = "UPDATE fights SET version = $2, state = $3, dice_position = $4, changed_at = $5,
                      unshown_since = $6, wake_at = $7, request_id = $8, deadline = NULL,
                      lost_since = NULL, untold = $11, untold_steps = $12
                  WHERE id = $1 AND version = $2 - 1 AND COALESCE(message_id, 0) = COALESCE($10, 0)";
    let insert = "INSERT INTO events (fight_id, version, events) SELECT $1, $2, $9";
    let (it, state) = (&*current, new_state(&game.content, current));
    let saved = game.db.update_then_insert([update, insert], |query| {
        let query = query.bind(it.id).bind(i64::from(it.version)).bind(state).bind(position(it));
        let query = query.bind(it.changed_at).bind(it.unshown_since).bind(it.wake_at);
        let query = query.bind(it.request).bind(Stored { v1: it.recent.last() }).bind(it.message);
        query.bind(untold(it)).bind(it.recent.len() as i64)
    });
    let is_saved = saved.await?;
    if is_saved {
        (current.saved.version, current.saved.lacks_step) = (current.version, false);
    }
    Ok(is_saved)
}

/// Writes the reports that no later commit has carried, each with when it came, in one statement.
/// Returns those whose match has changed since, or is changing.
pub async fn save_shown<'a>(
    game: &Game,
    mut reports: Vec<(&'a Expected, Moment)>,
) -> DbResult<Vec<(&'a Expected, Moment)>> {
    let row = |(report, at): &(&Expected, Moment)| {
        let Expected { receipt, lease_end, is_running, .. } = report;
        let [warning, deadline] = turn_times(&game.content, *at).map(|it| is_running.then_some(it));
        json!([receipt.id.0.cast_signed(), receipt.version, lease_end, warning, deadline])
    };
    let rows = Value::from_iter(reports.iter().map(row)).to_string();
    let [id, version, lease_end, warning, deadline] =
        [0, 1, 2, 3, 4].map(|at| format!("CAST(value ->> {at} AS BIGINT)"));
    let mut session = game.db.urgent().begin(None).await?;
    let unchanged = format!("fights.id = {id} AND version = {version} AND wake_at = {lease_end}");
    let sql = format!(
        "UPDATE fights SET shown_version = version, unshown_since = NULL, wake_at = {warning},
             deadline = {deadline}
         FROM {} WHERE {} RETURNING id, version",
        session.json_rows("$1"),
        session.unlocked("fights", &unchanged)
    );
    let saved = sql!(session, AssertSqlSafe(sql), rows).all::<(MatchId, i64)>().await?;
    reports.retain(|(it, _)| !saved.contains(&(it.receipt.id, it.receipt.version.into())));
    session.commit().await.map(|()| reports)
}

/// Fails if another version was saved since this one was read.
pub async fn save(tx: &mut Tx<'_>, current: &mut Match) -> DbResult<()> {
    let (id, spec, is_running) = (current.id, &current.spec, current.stage == Stage::Running);
    let (stage, ending) = match &current.stage {
        Stage::Open => ("open", None),
        Stage::Running => ("running", None),
        Stage::Ended(it) => {
            (if it.is_played() { "settled" } else { "dropped" }, Some(Stored { v1: it }))
        }
    };
    let sql = "INSERT INTO fights (server_id, id, channel_id, message_id, stage, ending, held_channel_id,
                   host_id, guest_id, terms, state, dice_seed, dice_position, version, shown_version,
                   unshown_since, deadline, wake_at, changed_at, request_id, untold, untold_steps)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20,
                   $23, COALESCE($24, 1))
               ON CONFLICT (id) DO UPDATE SET message_id = $4, stage = $5, ending = $6,
                   held_channel_id = $7, host_id = $8, guest_id = $9, terms = $10,
                   state = COALESCE($11, fights.state), dice_position = $13, version = $14,
                   shown_version = $15, unshown_since = $16, deadline = $17, wake_at = $18,
                   changed_at = $19, request_id = $20, lost_since = $22, untold = $23,
                   untold_steps = COALESCE($24, fights.untold_steps)
               WHERE fights.version = $21";
    let (content, now) = (tx.content(), tx.now);
    let upsert = sql!(tx, sql, id, current.channel, current.message, stage, ending)
        .bind((is_running && spec.format().is_some()).then_some(current.channel))
        .bind(spec.host.user)
        .bind(spec.guest().map(|guest| guest.user))
        .bind(spec_format::encode(spec)?)
        .bind(new_state(content, current))
        .bind(current.dice_seed.cast_signed())
        .bind(position(current))
        .bind(i64::from(current.version))
        .bind(i64::from(current.shown_version))
        .bind(current.unshown_since)
        .bind(current.deadline)
        .bind(current.wake_at)
        .bind(current.changed_at)
        .bind(current.request)
        .bind(i64::from(current.saved.version))
        .bind(current.lost_since)
        .bind(untold(current))
        .bind(current.saved.lacks_step.then_some(current.recent.len() as i64));
    if upsert.run().await? != 1 {
        return Err(DbError::Conflict);
    }
    tx.game.receipts.forget(id);

    for user in spec.named().filter(|user| !current.saved.named.contains(user)).collect::<Vec<_>>()
    {
        let sql = "INSERT INTO participants (server_id, user_id, fight_id) VALUES ($1, $2, $3)
                   ON CONFLICT DO NOTHING";
        sql!(tx, sql, user, id).run().await?;
    }
    let has_started = current.saved.lacks_step && !current.saved.is_running;
    if let Some(fight) = current.fight.as_ref().filter(|_| has_started) {
        let setup = fight_format::save_setup(content, &fight.setup);
        sql!(tx, "INSERT INTO setups (fight_id, setup) VALUES ($2, $3)", id, setup).run().await?;
    }
    for user in spec.players().map(|player| player.user).filter(|it| *it != UserId::NOBODY) {
        if has_started && is_running {
            let sql = "INSERT INTO seats (server_id, user_id, fight_id) VALUES ($1, $2, $3)";
            sql!(tx, sql, user, id).run().await?;
        } else if current.saved.lacks_step && !is_running {
            let sql = "INSERT INTO history (server_id, user_id, at, fight_id, is_hunt)
                       VALUES ($1, $2, $3, $4, $5)";
            sql!(tx, sql, user, now, id, i64::from(spec.is_hunt())).run().await?;
        }
    }
    if current.saved.is_running && !is_running {
        sql!(tx, "DELETE FROM seats WHERE fight_id = $2", id).run().await?;
    }

    if let Some(events) = current.recent.last().filter(|_| current.saved.lacks_step) {
        let sql = "INSERT INTO events (fight_id, version, events) VALUES ($2, $3, $4)";
        sql!(tx, sql, id, i64::from(current.version), Stored { v1: events }).run().await?;
    }
    if !is_running && (current.saved.is_running || has_started) {
        archive::pack(tx, id).await?;
    }
    current.saved = Saved::of(current.version, spec, &current.stage);
    Ok(())
}

/// False if they no longer had it.
pub async fn free_seat(tx: &mut Tx<'_>, id: MatchId, user: UserId) -> DbResult<bool> {
    let sql = "DELETE FROM seats WHERE server_id = $1 AND user_id = $2 AND fight_id = $3";
    Ok(sql!(tx, sql, user, id).run().await? == 1)
}

/// Its terms no longer name them.
pub async fn unname(tx: &mut Tx<'_>, id: MatchId, user: UserId) -> DbResult<()> {
    let sql = "DELETE FROM participants WHERE fight_id = $2 AND user_id = $3";
    sql!(tx, sql, id, user).run().await.map(drop)
}

fn new_state(content: &Content, current: &Match) -> Option<Stored<SavedState>> {
    let fight = current.fight.as_ref().filter(|_| current.saved.lacks_step)?;
    Some(fight_format::save_state(content, &fight.state))
}

fn untold(current: &Match) -> String {
    json!(current.untold).to_string()
}

fn position(current: &Match) -> i64 {
    current.dice.position().cast_signed()
}
