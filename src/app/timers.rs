//! The passing of time: jobs, the clocks of matches, and the outbox. Each runs only for the servers
//! that this process is watching right now.

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

use super::{App, dispatch, logged};
use crate::db::{jobs, outbox, requests};
use crate::game::{Delivery, Result};
use crate::matches::{self, LEASE_SECONDS, clock, show};
use crate::units::{MatchId, Moment, ServerId};

/// Discord redelivers within minutes, if at all.
const REQUEST_MEMORY_SECONDS: i64 = 3600;
/// The rest wait for the next tick, so that no deadline waits behind every server's season.
const JOBS_A_TICK: usize = 50;

impl App {
    pub async fn tick(&self, now: Moment, watched: impl Fn(ServerId) -> bool) -> Vec<Delivery> {
        let (game, mut deliveries) = (&self.game, Vec::new());
        self.run_jobs(now, &watched).await;
        // A little early, so that no other process finds a lease run out.
        self.note_shown(now.plus_seconds(2)).await;
        for (server, id) in self.due_matches(now, &watched).await {
            let woken = guarded("a match's clock failed", clock::wake(game, server, id, now));
            deliveries.extend(woken.await.flatten());
        }
        deliveries.extend(self.empty_outbox(now, watched).await);
        deliveries
    }

    pub async fn run_jobs(&self, now: Moment, watched: impl Fn(ServerId) -> bool) {
        let due = logged("jobs could not be read", jobs::due(&self.game.db, now).await);
        let (mut due, mut done) = (due.unwrap_or_default(), 0);
        due.retain(|(server, _)| watched(*server));
        for (server, job) in due {
            let run = async {
                let mut tx = self.game.write(server, now).await?;
                if !jobs::take(&mut tx, &job, now).await? {
                    return Ok(());
                }
                dispatch::job(&mut tx, &job).await?;
                tx.commit().await
            };
            // One that keeps failing must not use up the others' turn.
            done += usize::from(guarded("a job failed", run).await.is_some());
            if done == JOBS_A_TICK {
                break;
            }
        }
    }

    pub async fn empty_outbox(
        &self,
        now: Moment,
        watched: impl Fn(ServerId) -> bool,
    ) -> Vec<Delivery> {
        let due = outbox::take_due(&self.game.db, now, now.plus_seconds(LEASE_SECONDS), watched);
        let due = logged("the outbox could not be read", due.await).unwrap_or_default();
        due.into_iter().map(Delivery::Send).collect()
    }

    /// The servers that were out of reach are `back`: their turns start over.
    pub async fn reconnected(&self, now: Moment, back: impl Fn(ServerId) -> bool) {
        for (server, id) in self.due_matches(Moment(i64::MAX), back).await {
            guarded("a clock was not restarted", clock::restart(&self.game, server, id, now)).await;
        }
    }

    /// Writes what is still in memory, and closes the database.
    pub async fn stop(&self) {
        self.note_shown(Moment(i64::MAX)).await;
        self.game.db.close().await;
    }

    pub async fn forget_requests(&self, now: Moment) {
        let forgotten = requests::forget(&self.game.db, now.plus_seconds(-REQUEST_MEMORY_SECONDS));
        logged("old requests could not be deleted", forgotten.await);
    }

    async fn note_shown(&self, until: Moment) {
        for report in self.game.receipts.take_due(until) {
            logged("a shown board was not noted", show::save_report(&self.game, report).await);
        }
    }

    async fn due_matches(
        &self,
        until: Moment,
        wanted: impl Fn(ServerId) -> bool,
    ) -> Vec<(ServerId, MatchId)> {
        let due =
            logged("deadlines could not be read", matches::store::due(&self.game.db, until).await);
        due.into_iter().flatten().filter(|(server, _)| wanted(*server)).collect()
    }
}

/// A panic in one server's work must not stop the clock of all.
async fn guarded<T>(what: &str, work: impl Future<Output = Result<T>>) -> Option<T> {
    logged(what, AssertUnwindSafe(work).catch_unwind().await.ok()?)
}
