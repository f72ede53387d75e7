//! Work that keeps a processor busy. It runs off the async threads, a bounded amount at once.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::engine::computer::Learner;
use crate::ui::picture::Illustration;
use crate::ui::{Picture, Screen};

/// A screen can do without its picture, so it doesn't wait longer for one.
const PICTURE_PATIENCE: Duration = Duration::from_secs(10);

/// Searches have a line of their own: they are turns, and must not wait for pictures.
pub struct Workers {
    pictures: Arc<Semaphore>,
    searches: Arc<Semaphore>,
    pub learner: Arc<Learner>,
}

impl Default for Workers {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let line = || Arc::new(Semaphore::new((cores / 2).clamp(1, 4)));
        Self { pictures: line(), searches: line(), learner: Arc::default() }
    }
}

impl Workers {
    pub async fn illustrate(
        &self,
        screen: Screen,
        drawing: impl Illustration + Send + 'static,
    ) -> Screen {
        let place = tokio::time::timeout(PICTURE_PATIENCE, self.pictures.clone().acquire_owned());
        let alternative = drawing.alternative();
        let png = match place.await {
            Ok(Ok(place)) => run(place, move || drawing.png()).await.flatten(),
            _ => None,
        };
        Screen { picture: png.map(|png| Picture { png, alternative }), ..screen }
    }

    /// `None` if it panicked.
    pub async fn search<T: Send + 'static>(
        &self,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        run(self.searches.clone().acquire_owned().await.ok()?, search).await
    }
}

/// The thread keeps the place, since it goes on when its caller gives up.
async fn run<T: Send + 'static>(
    place: OwnedSemaphorePermit,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let work = move || {
        let _place = place;
        work()
    };
    tokio::task::spawn_blocking(work).await.ok()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[tokio::test]
    async fn searches_run_a_few_at_a_time_and_never_wait_for_a_picture() {
        static RUNNING: AtomicUsize = AtomicUsize::new(0);
        let workers = Workers::default();
        let limit = workers.searches.available_permits();
        let _drawing = workers.pictures.acquire_many(limit as u32).await;
        let search = || {
            let running = RUNNING.fetch_add(1, SeqCst) + 1;
            (0..100).for_each(|_| std::thread::yield_now());
            RUNNING.fetch_sub(1, SeqCst);
            running
        };
        let seen = futures::future::join_all((0..100).map(|_| workers.search(search))).await;
        assert!(seen.into_iter().all(|running| running.unwrap() <= limit));
    }
}
