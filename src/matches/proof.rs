//! The one rule of idling: nobody loses a turn without proof that it could be played from its start to
//! its deadline.

use crate::game::{ANSWER_SECONDS, LinkStatus, Uptime};
use crate::units::{Moment, UserId};

/// What is known of a turn when its clock rings.
pub struct Evidence {
    /// Since when a press of its player would have been played: the link was up, the server available,
    /// storage worked, the clock was on time, and no press of theirs was missed.
    pub playable_since: Moment,
    heard_until: Moment,
    /// When their oldest press that is still in progress arrived.
    press_waiting_since: Option<Moment>,
    /// When its board was last found in its channel, current and whole.
    board_seen_at: Option<Moment>,
}

#[derive(Debug, PartialEq)]
pub enum TurnStatus {
    /// It could not be played throughout, so it starts over.
    Interrupted,
    TimeLeft,
    /// A press may be on its way.
    NeedsFrame,
    PressWaiting,
    NeedsLook,
    Idle,
}

impl Evidence {
    /// `watch` already counts this process's own stalls.
    pub fn gather(
        uptime: &Uptime,
        watch: LinkStatus,
        player: UserId,
        board_seen_at: Option<Moment>,
    ) -> Self {
        Self {
            playable_since: watch.since.max(uptime.last_missed(player).unwrap_or(watch.since)),
            heard_until: watch.heard_until,
            press_waiting_since: uptime.waiting_since(player),
            board_seen_at,
        }
    }

    pub fn judge(&self, [start, deadline]: [Moment; 2], now: Moment) -> TurnStatus {
        // A later press was sent after the deadline, and more of them must not put it off.
        let last_in_time = deadline.plus_seconds(ANSWER_SECONDS);
        if self.playable_since > start {
            TurnStatus::Interrupted
        } else if now < deadline {
            TurnStatus::TimeLeft
        } else if self.heard_until < deadline {
            TurnStatus::NeedsFrame
        } else if self.press_waiting_since.is_some_and(|at| at <= last_in_time) {
            TurnStatus::PressWaiting
        } else if self.board_seen_at.is_none_or(|at| at < deadline) {
            TurnStatus::NeedsLook
        } else {
            TurnStatus::Idle
        }
    }
}
