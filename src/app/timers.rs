//! The passing of time: the pulse, jobs, the clocks of matches, and the outbox. Each runs only for the
//! servers that this process holds.

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

use super::{App, dispatch, logged};
use crate::db::posts::{self, Post};
use crate::db::{jobs, outbox, requests};
use crate::game::{Delivery, Failure, LinkStatus, PostCall, Result, ServerSettings};
use crate::matches::{self, LEASE_SECONDS, clock, show};
use crate::ui::Screen;
use crate::units::{Moment, ServerId};

/// Discord redelivers within minutes, if at all.
const REQUEST_MEMORY_SECONDS: i64 = 3600;
const JOB_RETRY_SECONDS: i64 = 60;

impl App {
    /// To be called every second. No turn is lost over a time in which it was not, or failed.
    pub async fn pulse(&self, now: Moment) {
        let (written, uptime) =
            (requests::try_a_write(&self.game.db, false).await, &self.game.uptime);
        if let (Err(error), Some(_)) = (&written, uptime.since(now)) {
            tracing::error!(%error, "storage takes no writes: turns wait for it");
        }
        uptime.pulse(now, written.is_ok());
    }

    /// Hands over as many calls to Discord as there is `room` for: those of live turns, then pings, then
    /// news. The rest stay due, so that nothing grows stale in a queue.
    pub async fn tick(
        &self,
        now: Moment,
        watch: impl Fn(ServerId) -> Option<LinkStatus>,
        mut room: usize,
    ) -> Vec<Delivery> {
        let (game, mut deliveries) = (&self.game, Vec::new());
        if game.uptime.since(now).is_none() {
            return deliveries;
        }
        // A little early, so that no other process finds a lease run out.
        self.note_shown(now.plus_seconds(2)).await;
        let due = logged("deadlines could not be read", matches::store::due(&game.db, now).await);
        for (server, id) in due.unwrap_or_default() {
            let Some(watch) = self.own_watch(watch(server), now).filter(|_| room > 0) else {
                continue;
            };
            let woken =
                guarded("a match's clock failed", clock::wake(game, (server, id), watch, now));
            if let Some(delivery) = woken.await.flatten() {
                room -= usize::from(!matches!(delivery, Delivery::AskFrame(_)));
                deliveries.push(delivery);
            }
        }
        deliveries.extend(self.empty_outbox(now, |server| watch(server).is_some(), room).await);
        deliveries
    }

    /// A transport's watch, cut short by this process's own last stall.
    pub(super) fn own_watch(&self, watch: Option<LinkStatus>, now: Moment) -> Option<LinkStatus> {
        Some(LinkStatus { since: watch?.since.max(self.game.uptime.since(now)?), ..watch? })
    }

    /// As `run_watched_jobs`, where nobody has a deadline.
    pub async fn run_jobs(&self, now: Moment, is_held: impl Fn(ServerId) -> bool) -> bool {
        self.run_watched_jobs(now, is_held, |_| None).await
    }

    /// Runs each due job once. True if there was one, which may have left a next slice.
    pub async fn run_watched_jobs(
        &self,
        now: Moment,
        is_held: impl Fn(ServerId) -> bool,
        watch: impl Fn(ServerId) -> Option<LinkStatus>,
    ) -> bool {
        let (db, mut has_run) = (&self.game.db, false);
        let mut due =
            logged("jobs could not be read", jobs::due(db, now).await).unwrap_or_default();
        due.retain(|(server, _)| is_held(*server));
        for (server, job) in due {
            let run = async {
                let mut tx = self.game.write(server, now).await?;
                if !jobs::take(&mut tx, &job, now).await? {
                    return Ok(());
                }
                tx.watch = self.own_watch(watch(server), now);
                dispatch::job(&mut tx, &job).await?;
                tx.commit().await
            };
            if guarded("a job failed", run).await.is_some() {
                logged("a checkpoint failed", db.checkpoint().await);
                has_run = true;
            } else {
                let later = jobs::postpone(db, server, &job, now.plus_seconds(JOB_RETRY_SECONDS));
                logged("a job was not put off", later.await);
            }
        }
        has_run
    }

    /// Its messages, then the public ones that are out of date.
    pub async fn empty_outbox(
        &self,
        now: Moment,
        watched: impl Fn(ServerId) -> bool,
        room: usize,
    ) -> Vec<Delivery> {
        let (db, lease_end) = (&self.game.db.urgent(), now.plus_seconds(LEASE_SECONDS));
        let due = outbox::take_due(db, now, lease_end, &watched, room);
        let due = logged("the outbox could not be read", due.await).unwrap_or_default();
        let mut deliveries: Vec<_> = due.into_iter().map(Delivery::Send).collect();
        let due = posts::take_due(db, now, lease_end, watched, room - deliveries.len());
        let due = logged("the posts could not be read", due.await).unwrap_or_default();
        deliveries.extend(due.into_iter().map(Delivery::Post));
        deliveries
    }

    /// As it stands now. It may wait for a picture, so the clock leaves this to the delivery.
    pub async fn draw(&self, post: &Post, now: Moment) -> std::result::Result<Screen, Failure> {
        let draw = async {
            let settings = ServerSettings::read(&mut self.game.db.read(post.server).await?).await?;
            let tr = self.game.locales.speak(settings.language);
            dispatch::post(PostCall { game: &self.game, server: post.server, tr, now }, &post.name)
                .await
        };
        guarded("a post could not be drawn", draw)
            .await
            .ok_or(Failure::Passing)?
            .ok_or(Failure::Forbidden)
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
        let slice = || show::save_reports(&self.game, until);
        while logged("shown boards were not noted", slice().await) != Some(false) {}
    }
}

/// A panic in one server's work must not stop the clock of all.
/// The work goes on the heap first, or a debug build would copy it into the frame of each caller.
fn guarded<T>(
    what: &str,
    work: impl Future<Output = Result<T>>,
) -> impl Future<Output = Option<T>> {
    let work = AssertUnwindSafe(Box::pin(work)).catch_unwind();
    async move { logged(what, work.await.ok()?) }
}
