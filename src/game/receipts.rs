//! The boards just committed, and when each was reported shown. Most reports are never written: the next
//! turn comes first. One that is lost only costs a redraw, so this is no state of the game.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::reply::Receipt;
use crate::units::{MatchId, MessageId, Moment};

#[derive(Default)]
pub struct Receipts(Mutex<HashMap<MatchId, Expected>>);

pub struct Expected {
    pub receipt: Receipt,
    pub message: MessageId,
    pub is_running: bool,
    /// When the database will have the board drawn again, unless it is told.
    pub lease_end: Moment,
    pub shown_at: Option<Moment>,
}

impl Receipts {
    pub fn expect(&self, expected: Expected) {
        self.all().insert(expected.receipt.id, expected);
    }

    /// False if this is not the report that was expected.
    pub fn confirm(&self, receipt: Receipt, message: Option<MessageId>, now: Moment) -> bool {
        let mut all = self.all();
        let expected = all.get_mut(&receipt.id).filter(|it| it.receipt == receipt);
        let expected = expected.filter(|it| message.is_none_or(|message| message == it.message));
        expected.map(|it| it.shown_at.get_or_insert(now)).is_some()
    }

    pub fn shown_at(&self, receipt: Receipt) -> Option<Moment> {
        self.all().get(&receipt.id).filter(|it| it.receipt == receipt)?.shown_at
    }

    pub fn forget(&self, id: MatchId) {
        self.all().remove(&id);
    }

    /// Up to `most` of those whose lease ends by then.
    pub fn take_due(&self, until: Moment, most: usize) -> Vec<Expected> {
        self.all().extract_if(|_, it| it.lease_end <= until).take(most).map(|it| it.1).collect()
    }

    fn all(&self) -> MutexGuard<'_, HashMap<MatchId, Expected>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
