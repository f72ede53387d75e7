//! Putting a match on screen, and what its transport reports back.

use super::model::{LEASE_SECONDS, Match, Stage};
use super::store::By;
use super::{MatchRefusal, screens, store};
use crate::db::outbox;
use crate::engine::Seat;
use crate::game::{
    Answer, BoardCheck, Call, Delivery, Failure, Game, Receipt, Reply, Result, SeenMessage, Tx,
};
use crate::matches::computer;
use crate::ui::Screen;
use crate::units::{MessageId, Moment};

const LONGEST_RETRY_SECONDS: f64 = 30.0;
pub(super) const REPORTS_A_SLICE: usize = 64;

fn public(game: &Game, current: &Match, target: Option<Seat>, now: Moment) -> Screen {
    screens::board(game.locales.speak(current.language), current, None, target, now)
}

async fn private(call: Call<'_>, current: Match, target: Option<Seat>) -> Result<Screen> {
    let current = computer::let_computer_play(call, current).await?;
    let is_hunt_over = current.spec.is_hunt() && current.stage != Stage::Running;
    let hunter = if is_hunt_over { Some(call.character().await?) } else { None };
    Ok(screens::board(call.tr, &current, hunter.as_ref(), target, call.now))
}

/// On the message that was pressed. `target` is whom a hunt's buttons aim at.
pub async fn in_place(call: Call<'_>, current: Match, target: Option<Seat>) -> Result<Reply> {
    if current.spec.is_private() {
        return Ok(private(call, current, target).await?.into());
    }
    let screen = public(call.game, &current, target, call.now);
    Ok(Answer::Redraw { screen, receipt: current.receipt() }.into())
}

/// A press shows what the board's message really holds. If that is an earlier board, the turn starts
/// over with the redraw. An old button on a current board buys no time.
pub async fn check_pressed(call: Call<'_>, read: Match) -> Result<Match> {
    if !read.is_shown() || !read.is_outdated_on(call.caller.pressed) {
        return Ok(read);
    }
    let mut tx = call.game.write_turn(read.server, call.now).await?;
    let Some(mut current) = store::lock(&mut tx, By::Id(read.id)).await? else { return Ok(read) };
    if current.version == read.version {
        current.lose_board(call.now);
        current.wake_at = Some(call.now.plus_seconds(LEASE_SECONDS));
    }
    current.commit(tx).await
}

/// On a new public message.
pub fn post(call: Call<'_>, current: &Match) -> Reply {
    let screen = public(call.game, current, None, call.now);
    let check_mark = current.stage == Stage::Open && !current.spec.is_hunt();
    Answer::Board { screen, receipt: current.receipt(), check_mark }.into()
}

/// Shows the caller the fight that they are in, again.
pub async fn resume(call: Call<'_>, tx: Tx<'_>, mut running: Match) -> Result<Reply> {
    // A board that kept moving could never be looked at.
    if running.deadline.is_some_and(|deadline| deadline <= call.now) {
        return Err(MatchRefusal::TurnEnding.into());
    }
    running.check_data(call.content(), call.now);
    let running = running.commit(tx).await?;
    if running.spec.is_private() {
        in_place(call, running, None).await
    } else {
        Ok(post(call, &running))
    }
}

/// Through the channel, outside any answer.
pub fn delivery(game: &Game, current: &Match, now: Moment) -> Delivery {
    let (channel, message, receipt) = (current.channel, current.message, current.receipt());
    let nonce = outbox::hash(("board", current.id, current.version, current.unshown_since));
    Delivery::Board { channel, message, screen: public(game, current, None, now), receipt, nonce }
}

/// The private fight that ended while the caller was away, given once.
pub async fn untold(call: Call<'_>) -> Result<Option<Screen>> {
    let mut tx = call.game.write(call.caller.server, call.now).await?;
    let mut hunter = tx.character_of(&call.caller.person).await?;
    let Some(id) = hunter.hunting.untold.take() else { return Ok(None) };
    let ended = store::lock(&mut tx, By::Id(id)).await?;
    let hunter = tx.commit_with(hunter).await?;
    Ok(ended.map(|ended| screens::abandoned(call.tr, &ended, &hunter, call.now)))
}

/// The board is on screen, in `message` if the transport knows which. A board lives where it was last
/// shown, so the message that it has left is emptied.
pub async fn shown(
    game: &Game,
    receipt: Receipt,
    message: Option<MessageId>,
    now: Moment,
) -> Result<Option<Delivery>> {
    if game.receipts.confirm(receipt, message, now) {
        return Ok(None);
    }
    let mut tx = game.write(receipt.server, now).await?;
    let Some(mut current) = store::lock(&mut tx, By::Id(receipt.id)).await? else {
        return Ok(None);
    };
    let (before, tr) = (current.message, tx.tr());
    if receipt.version < current.version {
        // A slow call may have drawn this old version over the current one.
        current.message = current.message.or(message);
        if current.is_shown() && current.stage != Stage::Open {
            current.redraw(now);
        }
    } else {
        current.message = message.or(current.message);
        current.mark_shown(&game.content, now);
    }
    let Match { channel, message: after, .. } = current.commit(tx).await?;
    let look = |message| BoardCheck { receipt, channel, message, at: now };
    let vacate = |message| Delivery::Vacate(look(message), screens::board_moved(tr));
    Ok(before.filter(|_| before != after).map(vacate))
}

/// Writes a slice of the reports that have waited in memory and whose lease ends by then. False if there
/// was none. If another process has moved a match on meanwhile, this one's board may have been drawn over
/// the new one.
pub async fn save_reports(game: &Game, until: Moment) -> Result<bool> {
    let due = game.receipts.take_due(until, REPORTS_A_SLICE);
    let reports: Vec<_> = due.iter().filter_map(|it| Some((it, it.shown_at?))).collect();
    if !reports.is_empty() {
        for (report, at) in store::save_shown(game, reports).await? {
            shown(game, report.receipt, None, at).await?;
        }
    }
    Ok(!due.is_empty())
}

/// What the message that the board has just left held. If it was not the board, nobody knows since when.
pub async fn vacated(
    game: &Game,
    receipt: Receipt,
    found: std::result::Result<SeenMessage, Failure>,
    now: Moment,
) -> Result<()> {
    match found.map(|it| it.version) {
        Ok(Some(version)) if version == receipt.version => return Ok(()),
        // A player can bring these about by asking for the board over and over.
        Err(Failure::Limited(_) | Failure::Forbidden) => return Ok(()),
        _ => {}
    }
    let mut tx = game.write(receipt.server, now).await?;
    let found = store::lock(&mut tx, By::Id(receipt.id)).await?;
    let found = found.filter(|it| it.receipt() == receipt && it.stage == Stage::Running);
    let Some(mut current) = found.filter(Match::is_shown) else { return Ok(()) };
    current.lose_board(now);
    current.commit(tx).await.map(drop)
}

/// The board could not be drawn.
pub async fn not_shown(game: &Game, receipt: Receipt, failure: Failure, now: Moment) -> Result<()> {
    let mut tx = game.write(receipt.server, now).await?;
    let found = store::lock(&mut tx, By::Id(receipt.id)).await?;
    let found = found.filter(|it| it.version == receipt.version && it.stage != Stage::Open);
    let Some(mut current) = found else { return Ok(()) };
    match failure {
        Failure::MessageGone => current.lose_message(now),
        Failure::ChannelClosed => current.call_off_unseen(&game.content, now),
        _ if current.is_shown() => return Ok(()),
        Failure::Limited(until) => {
            current.wake_at = Some(until.min(current.void_time(&game.content, now)))
        }
        Failure::Passing => {
            let waited = now.seconds_since(current.unshown_since.unwrap_or(now));
            let pause = (waited / 4.0).clamp(1.0, LONGEST_RETRY_SECONDS);
            current.wake_at = Some(now.plus_seconds(pause as i64));
        }
        Failure::Forbidden => current.wake_at = Some(current.void_time(&game.content, now)),
    }
    current.commit(tx).await.map(drop)
}
