//! Which shard a server is on, and whether its deadlines may fire.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::units::{Moment, ServerId};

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

/// serenity stays up and idle after some fatal close codes, such as "more shards are needed". So a
/// shard that is down this long ends the process, for whatever restarts it to start afresh.
const LOST_SECONDS: f64 = 300.0;
/// serenity starts one shard in this long.
const START_SECONDS: f64 = 5.0;

pub(super) struct Shards {
    total: u32,
    own: Mutex<HashMap<u32, Shard>>,
}

struct Shard {
    /// Its clocks have been restarted since it last connected.
    is_armed: bool,
    down_since: Option<Moment>,
}

impl Shards {
    pub fn new(range: ShardRange, total: u32, now: Moment) -> Self {
        let own = (range.first..=range.last)
            .map(|id| (id, Shard { is_armed: false, down_since: Some(now) }));
        Self { total: total.max(1), own: Mutex::new(own.collect()) }
    }

    pub fn of(&self, server: ServerId) -> u32 {
        ((server.0 >> 22) % u64::from(self.total)) as u32
    }

    pub fn is_watching(&self, server: ServerId) -> bool {
        self.own()
            .get(&self.of(server))
            .is_some_and(|shard| shard.is_armed && shard.down_since.is_none())
    }

    pub fn set_armed(&self, id: u32, is_armed: bool) {
        self.own().entry(id).and_modify(|shard| shard.is_armed = is_armed);
    }

    /// Notes which shards are connected, and returns one that is lost.
    pub fn observe(&self, connected: &[u32], now: Moment) -> Option<u32> {
        let mut own = self.own();
        let patience = LOST_SECONDS + START_SECONDS * own.len() as f64;
        for (id, shard) in own.iter_mut() {
            shard.down_since = (!connected.contains(id)).then(|| shard.down_since.unwrap_or(now));
        }
        let is_lost = |shard: &Shard| {
            shard.down_since.is_some_and(|since| now.seconds_since(since) > patience)
        };
        own.iter().find(|(_, shard)| is_lost(shard)).map(|(id, _)| *id)
    }

    /// How many of this process's shards are connected, and how many it has.
    pub fn tally(&self) -> (u32, u32) {
        let own = self.own();
        (own.values().filter(|shard| shard.down_since.is_none()).count() as u32, own.len() as u32)
    }

    fn own(&self) -> MutexGuard<'_, HashMap<u32, Shard>> {
        self.own.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_connected_and_armed_shard_watches_and_one_down_for_five_minutes_is_lost() {
        let (shards, at) = (Shards::new(ShardRange { first: 1, last: 2 }, 4, Moment(0)), |it| {
            Moment(0).plus_seconds(it)
        });
        let watched = || [0, 1, 2].map(|shard| shards.is_watching(ServerId(shard << 22)));
        (0..3).for_each(|shard| shards.set_armed(shard, true));
        assert_eq!(
            (shards.observe(&[1], at(300)), watched(), shards.tally()),
            (None, [false, true, false], (1, 2))
        );
        assert_eq!(shards.observe(&[2], at(305)), None);
        assert_eq!([600, 620].map(|time| shards.observe(&[2], at(time))), [None, Some(1)]);
    }
}
