//! One request at a time for each player, so that one who mashes buttons only waits behind themselves.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::units::UserId;

/// More would be answered too late to be of use.
const LONGEST_LINE: usize = 8;

type Line = Arc<tokio::sync::Mutex<()>>;

#[derive(Default)]
pub struct Turnstile(Mutex<HashMap<UserId, Line>>);

/// A place in a player's line. The line goes with its last place.
struct Place<'a> {
    turnstile: &'a Turnstile,
    user: UserId,
    line: Option<Line>,
}

impl Turnstile {
    /// `None` if the player's line is full, and `work` was not begun.
    pub async fn pass<T>(&self, user: UserId, work: impl Future<Output = T>) -> Option<T> {
        let line = Some(self.lines().entry(user).or_default())
            .filter(|line| Arc::strong_count(line) <= LONGEST_LINE)
            .cloned();
        let place = Place { turnstile: self, user, line };
        let _turn = place.line.as_ref()?.lock().await;
        Some(work.await)
    }

    fn lines(&self) -> MutexGuard<'_, HashMap<UserId, Line>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut lines = self.turnstile.lines();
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
        let (turnstile, database, served) =
            (Turnstile::default(), tokio::sync::Mutex::new(()), Mutex::new(Vec::new()));
        let ask = |user| {
            let (database, served) = (&database, &served);
            turnstile.pass(UserId(user), async move {
                let _writer = database.lock().await;
                tokio::task::yield_now().await;
                served.lock().unwrap().push(user);
            })
        };
        let answers = join_all([1; 25].into_iter().chain([2]).map(ask)).await;
        assert_eq!(served.lock().unwrap()[..3], [1, 2, 1]);
        assert_eq!(answers.iter().flatten().count(), LONGEST_LINE + 1);
        assert!(turnstile.lines().is_empty());
    }
}
