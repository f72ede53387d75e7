//! What time does to a match: lapses, warnings, forfeits, retries and voids.
//! A `LinkStatus` given here counts this process's own stalls, as well as its link's.

use super::ending::{Ending, Void};
use super::model::{LEASE_SECONDS, Match, Stage, turn_times};
use super::proof::{Evidence, TurnStatus};
use super::store::By;
use super::{screens, show, store};
use crate::db::outbox::Notice;
use crate::engine::Seat;
use crate::game::{BoardCheck, Delivery, Failure, Game, LinkStatus, Result, SeenMessage, Tx};
use crate::player;
use crate::units::{MatchId, Moment, ServerId};

/// A warning sent any later may find the turn played.
const HURRY_SECONDS: i64 = 3;

pub async fn wake(
    game: &Game,
    (server, id): (ServerId, MatchId),
    watch: LinkStatus,
    now: Moment,
) -> Result<Option<Delivery>> {
    let (content, mut tx) = (&*game.content, game.write_turn(server, now).await?);
    let found = store::lock(&mut tx, By::Id(id)).await?;
    let Some(mut current) = found.filter(|it| it.wake_at.is_some_and(|due| due <= now)) else {
        return Ok(None);
    };
    if current.spec.is_private() {
        return end_private(tx, current, watch).await;
    } else if current.stage == Stage::Open {
        current.close(content, Ending::Lapsed, now);
    } else if current.stage == Stage::Running
        && current.check_data(content, now)
        && current.is_shown()
    {
        return judge_turn(tx, current, watch, None).await;
    }
    draw(tx, current, watch).await
}

/// What a look found. After the deadline, a sound board is the last proof that a forfeit needs.
pub async fn looked(
    game: &Game,
    look: BoardCheck,
    found: std::result::Result<SeenMessage, Failure>,
    watch: Option<LinkStatus>,
    now: Moment,
) -> Result<Option<Delivery>> {
    let BoardCheck { receipt, message, at, .. } = look;
    let mut tx = game.write(receipt.server, now).await?;
    let current = store::lock(&mut tx, By::Id(receipt.id)).await?;
    let current = current.filter(|it| it.receipt() == receipt && it.is_shown());
    let Some(mut current) = current else { return Ok(None) };
    let (mut vacated, is_last) = (None, current.deadline.is_some_and(|deadline| deadline <= at));
    match (found.map(|it| it.version), watch) {
        _ if current.message != Some(message) && !is_last => return Ok(None),
        _ if current.message != Some(message) => current.wake_at = current.deadline,
        (Ok(Some(version)), Some(watch)) if version == current.version && is_last => {
            return judge_turn(tx, current, watch, Some(at)).await;
        }
        (Ok(Some(version)), _) if version == current.version => return Ok(None),
        (Ok(None), _) => {
            vacated = Some(Delivery::Vacate(look, screens::board_moved(tx.tr())));
            current.lose_message(now);
        }
        (Err(Failure::MessageGone), _) => current.lose_message(now),
        (Err(Failure::ChannelClosed), _) => current.call_off_unseen(&game.content, now),
        (Err(Failure::Limited(_)), _) if !is_last => return Ok(None),
        (Err(Failure::Limited(until)), _) if Some(until) < current.wake_at => {
            current.wake_at = Some(until)
        }
        (Ok(Some(_)) | Err(_), _) => current.lose_board(now),
    }
    current.commit(tx).await.map(|_| vacated)
}

/// A turn that is on screen has reached its warning or its deadline.
async fn judge_turn(
    mut tx: Tx<'_>,
    mut current: Match,
    watch: LinkStatus,
    board_seen_at: Option<Moment>,
) -> Result<Option<Delivery>> {
    let (game, content, now) = (tx.game, tx.content(), tx.now);
    let (Some(deadline), Some(actor), Some(message)) =
        (current.deadline, current.actor(), current.message)
    else {
        current.lose_board(now);
        return draw(tx, current, watch).await;
    };
    let (channel, user) = (current.channel, current.spec.at(actor).user);
    let look =
        Delivery::Check(BoardCheck { receipt: current.receipt(), channel, message, at: now });
    let evidence = Evidence::gather(&game.uptime, watch, user, board_seen_at);
    let start = deadline.plus_seconds(-i64::from(content.duels.turn_seconds));
    let (wake_at, delivery) = match evidence.judge([start, deadline], now) {
        // Its board has worked since the break, and has not been left to say that the time is up.
        TurnStatus::Interrupted if now < deadline.plus_seconds(1) => {
            metrics::counter!("estoc_turns_restarted_total").increment(1);
            let [warning, deadline] = turn_times(content, evidence.playable_since);
            current.deadline = Some(deadline);
            (warning, Some(show::delivery(game, &current, now)))
        }
        TurnStatus::Interrupted => {
            current.redraw(now);
            return draw(tx, current, watch).await;
        }
        TurnStatus::TimeLeft => {
            let (key, text) = (("hurry", current.id, deadline), screens::hurry(tx.tr(), user));
            let (names, expires_at) = (vec![user], now.plus_seconds(HURRY_SECONDS));
            tx.notify(Notice { key, channel, text, names, is_ping: true, expires_at }).await?;
            (deadline, Some(look))
        }
        TurnStatus::NeedsFrame => (deadline, Some(Delivery::AskFrame(current.server))),
        TurnStatus::PressWaiting => (deadline, None),
        TurnStatus::NeedsLook => (now.plus_seconds(LEASE_SECONDS), Some(look)),
        TurnStatus::Idle => {
            if current.spec.is_hunt() {
                current.step(content, now, |turns| {
                    turns.stand_in(false);
                    Ok(())
                })?;
            } else {
                current.concede(content, actor, true, now)?;
            }
            return draw(tx, current, watch).await;
        }
    };
    if current.wake_at.replace(wake_at) != Some(wake_at) || current.deadline != Some(deadline) {
        current.commit(tx).await?;
    }
    Ok(delivery)
}

/// Has an unshown board drawn, or gives up on it. The time that the bot was away doesn't count.
async fn draw(tx: Tx<'_>, mut current: Match, watch: LinkStatus) -> Result<Option<Delivery>> {
    let (game, content, now) = (tx.game, tx.content(), tx.now);
    for since in [&mut current.unshown_since, &mut current.lost_since] {
        *since = since.map(|since| since.max(watch.since));
    }
    if current.stage == Stage::Running && now >= current.void_time(content, now) {
        current.close(content, Ending::Voided(Void::Unshown), now);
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

/// A private fight has been left alone. A command shows it again, so it has no board to prove.
async fn end_private(
    mut tx: Tx<'_>,
    mut current: Match,
    watch: LinkStatus,
) -> Result<Option<Delivery>> {
    let (now, idle) = (tx.now, i64::from(tx.content().hunts.idle_minutes) * 60);
    let deadline = current.wake_at.unwrap_or(now);
    let evidence = Evidence::gather(&tx.game.uptime, watch, current.spec.host.user, Some(now));
    match evidence.judge([deadline.plus_seconds(-idle), deadline], now) {
        TurnStatus::Interrupted => {
            current.wake_at = Some(evidence.playable_since.plus_seconds(idle))
        }
        TurnStatus::NeedsFrame => return Ok(Some(Delivery::AskFrame(current.server))),
        TurnStatus::TimeLeft | TurnStatus::PressWaiting | TurnStatus::NeedsLook => return Ok(None),
        TurnStatus::Idle => abandon(&mut tx, &mut current).await?,
    }
    current.commit(tx).await.map(|_| None)
}

/// A duel is forfeited. On a hunt the flight is played out, so that walking away from a losing hunt is
/// no safer than fleeing it.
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
