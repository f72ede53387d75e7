//! A tournament from its sign-up to its podium. Whatever has happened, `TournamentRunner::finish` does what is
//! then due, so a request, a job and a restart all lead to the same place.

use std::cmp::Reverse;

use super::bracket::{BoutState, Bracket};
use super::store::{self, Cancellation, Entrants, Tournament, TournamentPhase};
use super::{FEWEST, TournamentJob, TournamentPost, screens};
use crate::content::Content;
use crate::db::{jobs, posts};
use crate::game::{GameEvent, Result, System, Tx, Urgency};
use crate::matches::Void;
use crate::player;
use crate::player::store::Reason;
use crate::units::{Currency, Moment, UserId};
use crate::world::time::calendar::weeks_later;

/// How often a running one is looked at.
const POLL_SECONDS: i64 = 3;

pub struct TournamentRunner<'a, 'g> {
    pub tx: &'a mut Tx<'g>,
    pub tournament: Tournament,
    pub entrants: Entrants,
    saved: Tournament,
}

impl<'a, 'g> TournamentRunner<'a, 'g> {
    pub async fn load(tx: &'a mut Tx<'g>) -> Result<Option<Self>> {
        let found = store::find(tx).await?;
        Ok(found.map(|(tournament, entrants)| Self {
            tx,
            saved: tournament.clone(),
            tournament,
            entrants,
        }))
    }

    /// In place of the last one, whose messages stay as they are.
    pub async fn replace(
        tx: &mut Tx<'_>,
        last: Option<&Tournament>,
        new: &Tournament,
    ) -> Result<()> {
        if let Some(Tournament { number, bracket, .. }) = last {
            posts::forget(tx, TournamentPost::Tournament(*number)).await?;
            for (place, bout) in bracket.bouts.iter().enumerate().filter(|(_, it)| it.calls > 0) {
                posts::forget(tx, TournamentPost::Call(*number, place, bout.calls)).await?;
            }
        }
        let now = tx.now;
        store::clear_entrants(tx).await?;
        store::save(tx, new).await?;
        Ok(jobs::schedule(tx, TournamentJob::TournamentClock, now).await?)
    }

    /// Does what is due, saves it, and comes back for the next thing.
    pub async fn finish(mut self) -> Result<()> {
        let mut next = None;
        if self.tournament.phase == TournamentPhase::SignUp {
            next = self.await_start().await?;
        }
        if self.tournament.phase == TournamentPhase::Running {
            self.run_bouts().await?;
            next = Some(self.tx.now.plus_seconds(POLL_SECONDS));
        }
        if self.tournament.phase == TournamentPhase::Running
            && self.tournament.bracket.bouts.iter().all(|it| it.is_done())
        {
            self.crown().await?;
        }
        let results = |it: &Tournament| {
            (
                it.phase,
                it.is_weekly,
                Vec::from_iter((0..it.bracket.bouts.len()).map(|at| it.bracket.winner(at))),
            )
        };
        if results(&self.tournament) != results(&self.saved) {
            self.redraw().await?;
        }
        if self.tournament != self.saved {
            store::save(self.tx, &self.tournament).await?;
        }
        if self.tournament.is_over() {
            next = self.repeat().await?;
        }
        if let Some(next) = next {
            jobs::schedule(self.tx, TournamentJob::TournamentClock, next).await?;
        }
        Ok(())
    }

    pub async fn redraw(&mut self) -> Result<()> {
        let (post, now) = (TournamentPost::Tournament(self.tournament.number), self.tx.now);
        Ok(posts::refresh(self.tx, post, Some(self.tournament.channel), now).await?)
    }

    async fn await_start(&mut self) -> Result<Option<Moment>> {
        let (rules, now) = (&self.tx.content().tournaments, self.tx.now);
        let Some(start) = self.tournament.starts_at else { return Ok(None) };
        let warning = start.plus_seconds(-60 * i64::from(rules.warning_minutes));
        if now < warning {
            return Ok(Some(warning));
        } else if now < start {
            self.tell_entrants();
            return Ok(Some(start));
        } else if now > start.plus_seconds(60 * i64::from(rules.late_minutes)) {
            self.cancel(Cancellation::Missed).await?;
        } else if self.entrants.0.len() < FEWEST {
            self.cancel(Cancellation::TooFew).await?;
        } else {
            self.launch().await?;
        }
        Ok(None)
    }

    fn tell_entrants(&mut self) {
        if !std::mem::replace(&mut self.tournament.is_near, true) {
            let entrants = self.entrants.0.iter().map(|it| it.user).collect();
            self.tx.raise(GameEvent::TournamentNear { channel: self.tournament.channel, entrants });
        }
    }

    /// Of two equal ratings, the first to sign up is the better seed.
    pub async fn launch(&mut self) -> Result<()> {
        self.tell_entrants();
        self.entrants.0.sort_by_key(|it| Reverse(it.rating));
        for (seed, entrant) in (0..).zip(&mut self.entrants.0) {
            entrant.seed = Some(i64::from(seed));
            store::set_seed(self.tx, entrant.user, seed).await?;
        }
        self.tournament.bracket = Bracket::new(self.entrants.0.len() as u8);
        self.tournament.phase = TournamentPhase::Running;
        Ok(())
    }

    pub async fn cancel(&mut self, cause: Cancellation) -> Result<()> {
        for place in 0..self.tournament.bracket.bouts.len() {
            if self.tournament.bracket.bouts[place].is_live() {
                self.move_on(place, BoutState::Waiting, Void::Admin).await?;
            }
        }
        self.tournament.phase = TournamentPhase::Cancelled(cause);
        self.tournament.is_weekly &= matches!(cause, Cancellation::TooFew | Cancellation::Missed);
        Ok(())
    }

    pub async fn remove(&mut self, user: UserId) -> Result<()> {
        store::leave(self.tx, user).await?;
        self.entrants = store::entrants(self.tx).await?;
        self.redraw().await
    }

    /// Its winner's next match waits for it again.
    pub async fn replay(&mut self, place: usize) -> Result<()> {
        for place in self.tournament.bracket.next(place).into_iter().chain([place]) {
            self.move_on(place, BoutState::Waiting, Void::Admin).await?;
            let bout = &mut self.tournament.bracket.bouts[place];
            (bout.fight, bout.voids) = (None, 0);
        }
        Ok(())
    }

    /// Whoever has left gets no prize.
    async fn crown(&mut self) -> Result<()> {
        let podium =
            self.tournament.bracket.podium().map(|it| self.entrants.playing(it).map(|it| it.user));
        let Some(champion) = podium[0] else { return self.cancel(Cancellation::TooFew).await };
        let (number, prizes) = (self.tournament.number, self.tournament.prizes(self.tx.content()));
        for (user, gems) in
            podium.into_iter().zip(prizes).filter_map(|(user, gems)| Some((user?, gems)))
        {
            if let Some(mut character) = player::store::find(self.tx, user).await? {
                self.tx
                    .credit(&mut character, (Currency::Gems, gems), Reason::Tournament(number))
                    .await?;
            }
        }
        self.tournament.phase = TournamentPhase::Won;
        self.tx.raise(GameEvent::TournamentWon(champion));
        let (key, text) = (
            ("champion", self.tx.server, number),
            screens::announcement(self.tx.tr(), &self.tournament, champion),
        );
        self.tx.announce(Urgency::Major, key, text, vec![champion]).await
    }

    /// Opens the next of a weekly one, or says when to. Its podium stays on show meanwhile.
    async fn repeat(&mut self) -> Result<Option<Moment>> {
        let (last, now) = (&self.tournament, self.tx.now);
        let Some(start) = last.next_start(now, &self.tx.settings.time_zone) else {
            return Ok(None);
        };
        let opens_at =
            start.plus_seconds(-86_400 * i64::from(self.tx.content().tournaments.sign_up_days));
        if now < opens_at {
            return Ok(Some(opens_at));
        } else if !self.tx.settings.is_on(System::Tournaments) || self.tx.removed_at.is_some() {
            return Ok(Some(start));
        } else if self.saved.phase != last.phase {
            return Ok(Some(now.plus_seconds(10 * posts::PAUSE_SECONDS)));
        }
        let next = Tournament {
            number: last.number + 1,
            starts_at: Some(start),
            is_near: false,
            // They may have been allowed since.
            has_threads: true,
            phase: TournamentPhase::SignUp,
            bracket: Bracket::default(),
            ..last.clone()
        };
        Self::replace(self.tx, Some(last), &next).await?;
        self.tournament = next;
        self.redraw().await.map(|()| None)
    }
}

impl Tournament {
    /// In the order of the podium.
    pub fn prizes(&self, content: &Content) -> [i64; 4] {
        let rules = &content.tournaments;
        let shares = [1.0, rules.runner_up, rules.semi_finalists, rules.semi_finalists];
        shares.map(|share| (self.gems as f64 * share).round() as i64)
    }

    pub fn next_start(&self, now: Moment, zone: &str) -> Option<Moment> {
        self.starts_at.filter(|_| self.is_weekly).map(|start| weeks_later(start, now, zone))
    }
}
