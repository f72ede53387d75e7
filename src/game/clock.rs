//! What time does to challenges and fights: lapses, warnings, forfeits, retries and voids.

use super::showing::{LEASE_SECONDS, can_be_drawn, is_shown, redraw};
use super::{Board, Game, Result};
use crate::store::formats::{Ending, Mode, Void};
use crate::store::{FightRow, Session, Stage};
use crate::units::{MatchId, Moment, ServerId, UserId};

/// A clock found this late was not being watched, so presses may have been lost too.
const OUTAGE_SECONDS: f64 = 10.0;

/// The board is looked for once more this long before a forfeit.
const LAST_LOOK_SECONDS: i64 = 2;

#[derive(Debug)]
pub enum Woken {
    Draw(Board),
    /// The turn is nearly up: check that its board can still be seen, and the first time ping its player.
    Watch(Board, Option<UserId>),
}

impl Game {
    pub async fn wake(&self, server: ServerId, id: MatchId, now: Moment) -> Result<Option<Woken>> {
        let mut session = self.store.write(server).await?;
        let Some(mut row) = session.fight(id).await? else { return Ok(None) };
        let Some(due) = row.wake_at.filter(|due| *due <= now) else { return Ok(None) };
        let was_away = now.seconds_since(due) > OUTAGE_SECONDS;
        if row.terms.mode.is_private() {
            if was_away {
                row.wake_at = Some(self.private_deadline(now));
                session.save_fight(&mut row).await?;
                return Ok(session.commit().await.map(|()| None)?);
            }
            self.abandon(&mut session, &mut row, now).await?;
            return self.publish(session, row, now).await.map(|_| None);
        }
        if was_away {
            restart_clock(&mut row, now);
        }

        let mut warned = None;
        match row.stage {
            Stage::Open => self.close(&mut session, &mut row, Ending::Lapsed, now).await?,
            Stage::Running => warned = self.run_clock(&mut session, &mut row, now).await?,
            Stage::Ended(_) => {}
        }
        let hopeless = !can_be_drawn(&row) || now >= self.void_time(&row, now);
        let last_look =
            row.deadline.map(|at| at.plus_seconds(-LAST_LOOK_SECONDS)).filter(|at| now < *at);
        row.wake_at = match warned {
            Some(_) => last_look.or(row.deadline),
            None if hopeless => None,
            None => Some(now.plus_seconds(LEASE_SECONDS)),
        };
        let board = self.publish(session, row, now).await?;
        Ok(match warned {
            Some(user) => Some(Woken::Watch(board, last_look.map(|_| user))),
            None => (!hopeless).then_some(Woken::Draw(board)),
        })
    }

    /// Returns the player to warn, if that is all there is to do.
    async fn run_clock(
        &self,
        session: &mut Session,
        row: &mut FightRow,
        now: Moment,
    ) -> Result<Option<UserId>> {
        let Some(mut fight) = self.open_or_void(session, row, now).await? else { return Ok(None) };
        match (row.deadline.filter(|_| is_shown(row)), fight.actor()) {
            (Some(deadline), Some(actor)) if now < deadline => {
                return Ok(Some(row.terms.at(actor).user));
            }
            (Some(_), Some(_)) if row.terms.mode == Mode::Party => {
                self.stand_in(session, row, &mut fight, now).await?
            }
            (Some(_), Some(actor)) => {
                self.concede(session, row, &mut fight, actor, true, now).await?
            }
            _ if now >= self.void_time(row, now) => {
                self.close(session, row, Ending::Voided(Void::Unshown), now).await?;
            }
            _ => {}
        }
        Ok(None)
    }

    /// After an outage, gives a running fight's player a whole turn again.
    pub async fn rearm(&self, server: ServerId, id: MatchId, now: Moment) -> Result<()> {
        let mut session = self.store.write(server).await?;
        if let Some(mut row) = session.fight(id).await? {
            match row.terms.mode.is_private() {
                true => row.wake_at = row.wake_at.map(|_| self.private_deadline(now)),
                false => restart_clock(&mut row, now),
            }
            session.save_fight(&mut row).await?;
        }
        Ok(session.commit().await?)
    }
}

/// The time that the bot was away counts neither toward a forfeit nor toward giving up on a board.
fn restart_clock(row: &mut FightRow, now: Moment) {
    if row.stage == Stage::Running || (row.stage != Stage::Open && !is_shown(row)) {
        row.unshown_since = None;
        redraw(row, now);
    }
}
