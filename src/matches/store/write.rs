//! Writing a match: a turn, the report that it was shown, or anything else.

use super::fight_format::SavedState;
use super::{fight_format, spec_format};
use crate::content::Content;
use crate::db::{DbError, DbResult, Session, Stored, sql};
use crate::game::Expected;
use crate::game::{Game, Tx};
use crate::matches::model::turn_times;
use crate::matches::{Match, MatchSpec, Stage};
use crate::units::{Moment, UserId};

/// Writes only what a turn changes, without the server's lock. False if the version has moved.
pub async fn save_turn(game: &Game, current: &mut Match) -> DbResult<bool> {
    let (state, version) = (new_state(&game.content, current), i64::from(current.version));
    let mut session = game.db.begin(current.server).await?;
    let sql = "UPDATE fights SET version = $3, state = $4, dice_position = $5, changed_at = $6,
                   unshown_since = $7, wake_at = $8, request_id = $9, deadline = NULL
               WHERE server_id = $1 AND id = $2 AND version = $3 - 1";
    let update =
        sql!(session, sql, current.id, version, state, position(current), current.changed_at);
    let update = update.bind(current.unshown_since).bind(current.wake_at).bind(current.request);
    if update.run().await? == 0 {
        return Ok(false);
    }
    save_step(&mut session, current).await?;
    session.commit().await?;
    // The report can wait for the end of the lease only if the turn's warning comes later still.
    let [warning, _] = turn_times(&game.content, current.changed_at);
    if let (Some(message), Some(lease_end)) = (current.message, current.wake_at)
        && lease_end <= warning
    {
        game.receipts.expect(current.receipt(), message, lease_end);
    }
    Ok(true)
}

/// Writes the reports that no later commit has carried, before their boards would be drawn again.
pub async fn save_shown(game: &Game, now: Moment) -> DbResult<()> {
    let due = game.receipts.take_due(now).into_iter();
    let shown: Vec<_> = due.filter_map(|it| Some((it.shown_at?, it))).collect();
    for slice in shown.chunks(50) {
        let mut session = game.db.begin(None).await?;
        for (at, Expected { receipt, lease_end, .. }) in slice {
            let sql =
                "UPDATE fights SET shown_version = version, unshown_since = NULL, wake_at = $4,
                           deadline = $5 WHERE id = $1 AND version = $2 AND wake_at = $3";
            let ([warning, deadline], version) = (turn_times(&game.content, *at), receipt.version);
            sql!(session, sql, receipt.id, i64::from(version), lease_end, warning, deadline)
                .run()
                .await?;
        }
        session.commit().await?;
    }
    Ok(())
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
                   unshown_since, deadline, wake_at, changed_at, request_id)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)
               ON CONFLICT (id) DO UPDATE SET message_id = $4, stage = $5, ending = $6,
                   held_channel_id = $7, host_id = $8, guest_id = $9, terms = $10,
                   state = COALESCE($11, fights.state), dice_position = $13, version = $14,
                   shown_version = $15, unshown_since = $16, deadline = $17, wake_at = $18,
                   changed_at = $19, request_id = $20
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
        .bind(i64::from(current.saved.version));
    if upsert.run().await? != 1 {
        return Err(DbError::Conflict);
    }
    tx.game.receipts.forget(id);

    let before = current.saved.spec.iter().flat_map(MatchSpec::named).collect::<Vec<_>>();
    for user in spec.named().filter(|user| !before.contains(user)).collect::<Vec<_>>() {
        let sql = "INSERT INTO participants (server_id, user_id, fight_id) VALUES ($1, $2, $3)
                   ON CONFLICT DO NOTHING";
        sql!(tx, sql, user, id).run().await?;
    }
    let has_started = current.saved.lacks_step && !current.saved.is_running;
    if let Some(fight) = current.fight.as_ref().filter(|_| has_started) {
        let setup = fight_format::save_setup(content, &fight.setup);
        sql!(tx, "INSERT INTO setups (fight_id, setup) VALUES ($2, $3)", id, setup).run().await?;
    }
    let ghost = spec.computer().map(|it| it.user).filter(|it| *it != UserId::NOBODY);
    for user in spec.players().map(|player| player.user) {
        if has_started && is_running {
            let sql = "INSERT INTO seats (server_id, user_id, fight_id) VALUES ($1, $2, $3)";
            sql!(tx, sql, user, id).run().await?;
        } else if current.saved.lacks_step && !is_running {
            let sql = "INSERT INTO history (server_id, user_id, at, fight_id, ghost_id)
                       VALUES ($1, $2, $3, $4, $5)";
            sql!(tx, sql, user, now, id, ghost).run().await?;
        }
    }
    if current.saved.is_running && !is_running {
        sql!(tx, "DELETE FROM seats WHERE fight_id = $2", id).run().await?;
    }
    (current.saved.spec, current.saved.is_running) = (Some(spec.clone()), is_running);
    save_step(tx, current).await
}

fn new_state(content: &Content, current: &Match) -> Option<Stored<SavedState>> {
    let fight = current.fight.as_ref().filter(|_| current.saved.lacks_step)?;
    Some(fight_format::save_state(content, &fight.state))
}

fn position(current: &Match) -> i64 {
    current.dice.position().cast_signed()
}

/// A fight's events are appended in one row for each step.
async fn save_step(session: &mut Session, current: &mut Match) -> DbResult<()> {
    if let Some(events) = current.recent.last().filter(|_| current.saved.lacks_step) {
        let sql = "INSERT INTO events (fight_id, version, events) VALUES ($2, $3, $4)";
        let version = i64::from(current.version);
        sql!(session, sql, current.id, version, Stored { v1: events }).run().await?;
    }
    (current.saved.version, current.saved.lacks_step) = (current.version, false);
    Ok(())
}
