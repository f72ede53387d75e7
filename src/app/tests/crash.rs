//! A process that stops in the middle of anything.

use std::pin::pin;
use std::task::Poll;

use super::world::{Gateway, World};
use crate::app::App;

/// Drops `work` as a crash would, once it has waited for the database this many times.
pub async fn cut_short<T>(mut waits: usize, work: impl Future<Output = T>) -> Option<T> {
    let mut work = pin!(work);
    std::future::poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Ready(done) => Poll::Ready(Some(done)),
        Poll::Pending if waits == 0 => Poll::Ready(None),
        Poll::Pending => {
            waits -= 1;
            Poll::Pending
        }
    })
    .await
}

impl World {
    /// A new process on the same database, at once, which has not done anything yet.
    pub async fn crash(&mut self, seed: u64) {
        let locales = self.app.game.locales.clone();
        self.app.game.db.close().await;
        self.app = App::new(locales, self.scratch.open().await, seed);
        self.gateway = Gateway::up(self.now);
    }
}
