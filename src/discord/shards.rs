//! Which shard a server is on, and whether its deadlines may fire.

use std::collections::HashSet;
use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::units::ServerId;

/// The shards that one process runs, both ends included.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ShardRange {
    pub first: u32,
    pub last: u32,
}

impl FromStr for ShardRange {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(()),
        }
    }
}

pub(super) struct Shards {
    total: u32,
    /// The shards whose clocks have been restarted since they last connected.
    armed: Mutex<HashSet<u32>>,
}

impl Shards {
    pub fn new(total: u32) -> Self {
        Self { total: total.max(1), armed: Mutex::default() }
    }

    pub fn of(&self, server: ServerId) -> u32 {
        ((server.0 >> 22) % u64::from(self.total)) as u32
    }

    pub fn is_armed(&self, server: ServerId) -> bool {
        self.armed().contains(&self.of(server))
    }

    pub fn set_armed(&self, shard: u32, armed: bool) {
        if armed {
            self.armed().insert(shard);
        } else {
            self.armed().remove(&shard);
        }
    }

    fn armed(&self) -> MutexGuard<'_, HashSet<u32>> {
        self.armed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
