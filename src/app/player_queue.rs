//! One request at a time for each player, so that one who mashes buttons only waits behind themselves.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::units::UserId;

/// More would be answered too late to be of use.
const LONGEST_LINE: usize = 8;

type Queue = Arc<tokio::sync::Mutex<()>>;

#[derive(Default)]
pub struct PlayerQueue(Mutex<HashMap<UserId, Queue>>);

/// A place in a player's line. The line goes with its last place.
struct Ticket<'a> {
    queue: &'a PlayerQueue,
    user: UserId,
    line: Option<Queue>,
}

impl PlayerQueue {
    /// `None` if the player's line is full, and `work` was not begun.
    pub async fn pass<T>(&self, user: UserId, work: impl Future<Output = T>) -> Option<T> {
        let line = Some(self.lines().entry(user).or_default())
            .filter(|line| Arc::strong_count(line) <= LONGEST_LINE)
            .cloned();
        let place = Ticket { queue: self, user, line };
        let _turn = place.line.as_ref()?.lock().await;
        Some(work.await)
    }

    fn lines(&self) -> MutexGuard<'_, HashMap<UserId, Queue>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let mut lines = self.queue.lines();
        self.line = None;
        if lines.get(&self.user).is_some_and(|line| Arc::strong_count(line) == 1) {
            lines.remove(&self.user);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_masher_holds_one_place_ahead_of_anyone_else_and_leaves_nothing_behind() {
        let (queue, database, served) =
            (PlayerQueue::default(), tokio::sync::Mutex::new(()), Mutex::new(Vec::new()));
        let ask = |user| {
            let (database, served) = (&database, &served);
            queue.pass(UserId(user), async move {
                let _writer = database.lock().await;
                tokio::task::yield_now().await;
                served.lock().unwrap().push(user);
            })
        };
        let answers = join_all([1; 25].into_iter().chain([2]).map(ask)).await;
        assert_eq!(served.lock().unwrap()[..3], [1, 2, 1]);
        assert_eq!(answers.iter().flatten().count(), LONGEST_LINE + 1);
        assert!(queue.lines().is_empty());
    }
}
