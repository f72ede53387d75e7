//! What time does to a match: lapses, warnings, forfeits, retries and voids.

use super::ending::{Ending, Void};
use super::model::{LEASE_SECONDS, Match, Stage};
use super::store::By;
use super::{screens, show, store};
use crate::db::outbox::Notice;
use crate::engine::Seat;
use crate::game::{Delivery, Game, Result, Tx};
use crate::player;
use crate::units::{MatchId, Moment, ServerId};

/// A clock found this late was not being watched, so presses may have been lost too.
const OUTAGE_SECONDS: f64 = 10.0;

/// The board is looked for once more this long before a forfeit.
const LAST_LOOK_SECONDS: i64 = 2;

/// A warning sent any later may find the turn played.
const HURRY_SECONDS: i64 = 3;

pub async fn wake(
    game: &Game,
    server: ServerId,
    id: MatchId,
    now: Moment,
) -> Result<Option<Delivery>> {
    let (content, mut tx) = (&*game.content, game.write(server, now).await?);
    let Some(mut current) = store::lock(&mut tx, By::Id(id)).await? else { return Ok(None) };
    let Some(due) = current.wake_at.filter(|due| *due <= now) else { return Ok(None) };
    let was_away = now.seconds_since(due) > OUTAGE_SECONDS;
    if was_away {
        current.restart_clock(content, now);
    }
    if current.spec.is_private() {
        if !was_away {
            abandon(&mut tx, &mut current).await?;
        }
        return current.commit(tx).await.map(|_| None);
    }
    if current.stage == Stage::Open {
        current.close(content, Ending::Lapsed, now);
    } else if current.stage == Stage::Running && current.check_data(content, now) {
        match (current.deadline.filter(|_| current.is_shown()), current.actor()) {
            (Some(deadline), Some(actor)) if now < deadline => {
                return warn(tx, current, actor, deadline).await;
            }
            (Some(_), Some(_)) if current.spec.is_hunt() => {
                current.step(content, now, |turns| {
                    turns.stand_in(false);
                    Ok(())
                })?
            }
            (Some(_), Some(actor)) => current.concede(content, actor, true, now)?,
            _ if now >= current.void_time(content, now) => {
                current.close(content, Ending::Voided(Void::Unshown), now)
            }
            _ => {}
        }
    }
    // A fight is worth a new message when its own is gone; a challenge that came to nothing is not.
    let is_void_lobby = matches!(
        current.stage,
        Stage::Ended(Ending::Withdrawn | Ending::Declined | Ending::Lapsed)
    );
    let is_drawn =
        (current.message.is_some() || !is_void_lobby) && now < current.void_time(content, now);
    current.wake_at = is_drawn.then(|| now.plus_seconds(LEASE_SECONDS));
    let current = current.commit(tx).await?;
    Ok(is_drawn.then(|| show::delivery(game, &current, now)))
}

/// The turn is nearly up: checks that its board can still be seen, and the first time pings its player.
async fn warn(
    mut tx: Tx<'_>,
    mut current: Match,
    actor: Seat,
    deadline: Moment,
) -> Result<Option<Delivery>> {
    let last_look = Some(deadline.plus_seconds(-LAST_LOOK_SECONDS)).filter(|at| tx.now < *at);
    let (channel, user, receipt) =
        (current.channel, current.spec.at(actor).user, current.receipt());
    if last_look.is_some() {
        let (key, text) = (("hurry", current.id, deadline), screens::hurry(tx.tr(), user));
        let (names, expires_at) = (vec![user], tx.now.plus_seconds(HURRY_SECONDS));
        tx.notify(Notice { key, channel, text, names, is_ping: true, expires_at }).await?;
    }
    current.wake_at = last_look.or(Some(deadline));
    let message = current.commit(tx).await?.message;
    Ok(message.map(|message| Delivery::Probe { channel, message, receipt }))
}

/// A private fight was left alone. A duel is forfeited. On a hunt the flight is played out, so that
/// walking away from a losing hunt is no safer than fleeing it.
async fn abandon(tx: &mut Tx<'_>, current: &mut Match) -> Result<()> {
    if current.fight.is_some() {
        let mut player = current.spec.host.character(tx).await?;
        player.hunting.untold = Some(current.id);
        player::store::save(tx, &player).await?;
    }
    if !current.spec.is_hunt() {
        return current.concede(tx.content(), Seat(0), true, tx.now);
    }
    current.step(tx.content(), tx.now, |turns| {
        while turns.fight.actor().is_some() {
            turns.stand_in(true);
        }
        Ok(())
    })
}

/// After an outage, gives a running fight's player a whole turn again.
pub async fn restart(game: &Game, server: ServerId, id: MatchId, now: Moment) -> Result<()> {
    let mut tx = game.write(server, now).await?;
    let Some(mut current) = store::lock(&mut tx, By::Id(id)).await? else { return Ok(()) };
    current.restart_clock(&game.content, now);
    current.commit(tx).await.map(drop)
}
