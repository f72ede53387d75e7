//! Keeping track of what the players have seen. A turn's clock runs only while it is on screen.

use super::{Game, Receipt, Result};
use crate::store::formats::Ending;
use crate::store::{FightRow, Stage};
use crate::units::{ChannelId, Language, MessageId, Moment, UserId};

/// How long a transport has to report on a board before it is sent again.
pub(super) const LEASE_SECONDS: i64 = 12;
const LONGEST_RETRY_SECONDS: f64 = 30.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Failure {
    /// The same call may well work later.
    Passing,
    /// This message can't be edited any more, but a new one may be sent.
    MessageGone,
    /// The bot may not write there. Only a player's press can show the board.
    Forbidden,
    /// Discord did not answer a probe, so the player's presses may not be arriving either.
    Unreachable,
}

/// What is left to do once a board is on screen.
#[derive(Debug, Default)]
pub struct Aftermath {
    pub language: Language,
    /// A board lives where it was last shown; this is the message that it has just left.
    pub vacated: Option<(ChannelId, MessageId)>,
    /// Where to announce that a player has entered a league.
    pub promotions: Vec<(ChannelId, UserId, String)>,
}

/// Counts the current version as unshown, and has it drawn at once.
pub(super) fn redraw(row: &mut FightRow, now: Moment) {
    row.shown_version = row.shown_version.min(row.version - 1);
    stop_clock(row, now);
    row.wake_at = Some(now);
}

fn stop_clock(row: &mut FightRow, now: Moment) {
    row.unshown_since.get_or_insert(now);
    row.deadline = None;
}

pub(super) fn is_shown(row: &FightRow) -> bool {
    row.shown_version >= row.version
}

/// A fight is worth a new message when its own is gone; a challenge that came to nothing is not.
pub(super) fn can_be_drawn(row: &FightRow) -> bool {
    row.message.is_some()
        || matches!(
            row.stage,
            Stage::Running
                | Stage::Ended(Ending::Settled(_) | Ending::Hunted(_) | Ending::Voided(_))
        )
}

impl Game {
    /// Makes the next version, which nobody has seen yet.
    pub(super) fn change(&self, row: &mut FightRow, now: Moment) {
        (row.version, row.changed_at) = (row.version + 1, now);
        if row.terms.mode.is_private() {
            row.wake_at = (row.stage == Stage::Running).then(|| self.private_deadline(now));
        } else {
            stop_clock(row, now);
            row.wake_at = Some(now.plus_seconds(LEASE_SECONDS));
        }
    }

    pub(super) fn private_deadline(&self, from: Moment) -> Moment {
        from.plus_seconds(i64::from(self.content.hunts.idle_minutes) * 60)
    }

    pub(super) fn turn_deadline(&self, from: Moment) -> Moment {
        from.plus_seconds(self.content.duels.turn_seconds.into())
    }

    pub(super) fn void_time(&self, row: &FightRow, now: Moment) -> Moment {
        row.unshown_since
            .unwrap_or(now)
            .plus_seconds(i64::from(self.content.duels.void_minutes) * 60)
    }

    /// The board is on screen, in `message` if the transport knows which.
    pub async fn shown(
        &self,
        receipt: Receipt,
        message: Option<MessageId>,
        now: Moment,
    ) -> Result<Aftermath> {
        let mut session = self.store.write(receipt.server).await?;
        let Some(mut row) = session.fight(receipt.fight).await? else {
            return Ok(Aftermath::default());
        };
        let (before, was_shown) = (row.message, is_shown(&row));
        if receipt.version < row.version {
            // A slow call may have drawn this old version over the current one.
            row.message = row.message.or(message);
            if is_shown(&row) && row.stage != Stage::Open {
                redraw(&mut row, now);
            }
        } else {
            row.message = message.or(row.message);
            if !is_shown(&row) {
                self.start_clock(&mut row, now);
            }
        }
        session.save_fight(&mut row).await?;
        let settings = session.settings().await?;
        session.commit().await?;

        let mut promotions = Vec::new();
        if let (Stage::Ended(Ending::Settled(settlement)), Some(channel)) =
            (&row.stage, settings.announcements)
            && !was_shown
            && is_shown(&row)
        {
            let players = row.terms.entrants().zip(&settlement.rewards);
            promotions.extend(players.filter_map(|(player, reward)| {
                Some((channel, player.user, reward.new_league.clone()?))
            }));
        }
        let vacated =
            before.filter(|_| before != row.message).map(|message| (row.channel, message));
        Ok(Aftermath { language: settings.language, vacated, promotions })
    }

    fn start_clock(&self, row: &mut FightRow, now: Moment) {
        row.shown_version = row.version;
        row.unshown_since = None;
        row.wake_at = match row.stage {
            Stage::Open => row.deadline,
            Stage::Running => {
                let deadline = *row.deadline.insert(self.turn_deadline(now));
                Some(deadline.plus_seconds(-i64::from(self.content.duels.warning_seconds)))
            }
            Stage::Ended(_) => None,
        };
    }

    /// The board could not be drawn, or is no longer there.
    pub async fn not_shown(&self, receipt: Receipt, failure: Failure, now: Moment) -> Result<()> {
        let mut session = self.store.write(receipt.server).await?;
        let Some(mut row) = session.fight(receipt.fight).await? else { return Ok(()) };
        if receipt.version != row.version || row.stage == Stage::Open {
            return Ok(());
        }
        match failure {
            Failure::MessageGone => {
                row.message = None;
                redraw(&mut row, now);
            }
            Failure::Unreachable => redraw(&mut row, now),
            _ if is_shown(&row) => return Ok(()),
            Failure::Passing => {
                let waited = now.seconds_since(row.unshown_since.unwrap_or(now));
                let pause = (waited / 4.0).clamp(1.0, LONGEST_RETRY_SECONDS);
                row.wake_at = Some(now.plus_seconds(pause as i64));
            }
            Failure::Forbidden => row.wake_at = Some(self.void_time(&row, now)),
        }
        session.save_fight(&mut row).await?;
        Ok(session.commit().await?)
    }
}
