//! Which shard a server is on, since when it has been within reach, and how far it has been heard.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Mutex;

use serenity::all::ShardMessenger;

use crate::game::LinkStatus;
use crate::transport::discord::locked;
use crate::units::{Moment, ServerId};

/// A socket that carries nothing for this long after a question is dead.
const SILENCE_SECONDS: f64 = 8.0;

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

pub struct Shards {
    pub total: u32,
    pub own: RangeInclusive<u32>,
    states: Mutex<HashMap<u32, Shard>>,
}

#[derive(Default)]
struct Shard {
    messenger: Option<ShardMessenger>,
    up_since: Option<Moment>,
    /// The log has said that it is down.
    is_reported: bool,
    /// Since when each has been available, or `None` during its outage.
    servers: HashMap<ServerId, Option<Moment>>,
    /// The last question, and the server that it was about.
    asked: Option<(Moment, ServerId)>,
    /// When the last question that it answered was asked.
    heard_until: Option<Moment>,
    /// It has carried nothing since this question.
    silent_since: Option<Moment>,
}

/// What a shard's frames say, in their order.
pub enum ShardEvent {
    /// A new session, whose servers are all unavailable until each is announced.
    Ready(Vec<ServerId>),
    Resumed,
    Available(ServerId),
    Unavailable(ServerId),
    Left(ServerId),
    /// To the question asked then.
    Answer(Moment),
    Other,
}

impl Shards {
    pub fn new(range: ShardRange, total: u32) -> Self {
        Self { total: total.max(1), own: range.first..=range.last, states: Mutex::default() }
    }

    pub fn of(&self, server: ServerId) -> u32 {
        ((server.0 >> 22) % u64::from(self.total)) as u32
    }

    pub fn holds(&self, server: ServerId) -> bool {
        self.own.contains(&self.of(server))
    }

    /// `None` while the server is out of reach.
    pub fn watch(&self, server: ServerId) -> Option<LinkStatus> {
        let states = locked(&self.states);
        let shard = states.get(&self.of(server))?;
        let available_since = shard.servers.get(&server).copied().unwrap_or(shard.up_since)?;
        let since = shard.up_since?.max(available_since);
        Some(LinkStatus { since, heard_until: shard.heard_until.unwrap_or(Moment(0)) })
    }

    pub fn begin_session(&self, id: u32, messenger: ShardMessenger) {
        self.with(id, |shard| shard.messenger = Some(messenger));
    }

    pub fn note(&self, id: u32, frame: ShardEvent, now: Moment) {
        self.with(id, |shard| {
            shard.silent_since = None;
            if let ShardEvent::Ready(_) | ShardEvent::Resumed = frame {
                tracing::info!(shard = id, "connected");
                (shard.up_since, shard.is_reported) = (Some(now), false);
            }
            match frame {
                ShardEvent::Ready(all) => {
                    shard.servers = all.into_iter().map(|it| (it, None)).collect()
                }
                ShardEvent::Available(server) => {
                    shard.servers.entry(server).or_default().get_or_insert(now);
                }
                ShardEvent::Unavailable(server) => drop(shard.servers.insert(server, None)),
                ShardEvent::Left(server) => drop(shard.servers.remove(&server)),
                ShardEvent::Answer(asked_at) => shard.heard_until = Some(asked_at),
                ShardEvent::Resumed | ShardEvent::Other => {}
            }
        });
    }

    /// Logs it once, however many tries it takes. Returns since when it had been up.
    pub fn note_down(&self, id: u32, cause: &str) -> Option<Moment> {
        self.with(id, |shard| {
            if !std::mem::replace(&mut shard.is_reported, true) {
                tracing::warn!(shard = id, cause, "disconnected: turns wait until it is back");
            }
            (shard.silent_since, shard.asked, shard.heard_until) = (None, None, None);
            shard.up_since.take()
        })
    }

    /// Whether to ask the server's shard for a frame now: once a second at most. A server that got no
    /// answer lets another go first, since it may be one that Discord won't speak of.
    pub fn take_question(&self, server: ServerId, now: Moment) -> bool {
        self.with(self.of(server), |shard| {
            let is_too_soon = shard.asked.is_some_and(|(at, about)| {
                let is_repeated = about == server && shard.heard_until != Some(at);
                now.seconds_since(at).abs() < if is_repeated { 2.0 } else { 1.0 }
            });
            let is_asked = shard.up_since.is_some() && !is_too_soon;
            if is_asked {
                shard.asked = Some((now, server));
                shard.silent_since.get_or_insert(now);
            }
            is_asked
        })
    }

    pub fn messenger(&self, server: ServerId) -> Option<ShardMessenger> {
        self.with(self.of(server), |shard| shard.messenger.clone())
    }

    pub fn is_up(&self, id: u32) -> bool {
        self.with(id, |shard| shard.up_since.is_some())
    }

    pub fn is_silent(&self, id: u32, now: Moment) -> bool {
        let since = self.with(id, |shard| shard.silent_since);
        since.is_some_and(|since| now.seconds_since(since) > SILENCE_SECONDS)
    }

    /// How many of this process's shards are connected, and how many it has.
    pub fn tally(&self) -> (u32, u32) {
        let connected = self.own.clone().filter(|id| self.is_up(*id)).count();
        (connected as u32, self.own.clone().count() as u32)
    }

    fn with<T>(&self, id: u32, change: impl FnOnce(&mut Shard) -> T) -> T {
        change(locked(&self.states).entry(id).or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: ServerId = ServerId(1 << 22);
    const NEIGHBOUR: ServerId = ServerId(5 << 22);

    fn at(second: i64) -> Moment {
        Moment(0).plus_seconds(second)
    }

    fn connected() -> Shards {
        let shards = Shards::new(ShardRange { first: 1, last: 2 }, 4);
        shards.note(1, ShardEvent::Ready(vec![HERE, NEIGHBOUR]), at(1));
        assert_eq!((shards.watch(HERE), shards.tally()), (None, (1, 2)));
        [HERE, NEIGHBOUR]
            .into_iter()
            .for_each(|it| shards.note(1, ShardEvent::Available(it), at(2)));
        shards
    }

    #[test]
    fn a_watch_starts_again_after_an_outage_of_the_server_or_of_its_shard() {
        let shards = connected();
        let since = || [HERE, NEIGHBOUR, ServerId(0)].map(|it| Some(shards.watch(it)?.since));
        shards.note(1, ShardEvent::Available(HERE), at(5));
        assert_eq!(since(), [Some(at(2)), Some(at(2)), None]);
        shards.note(1, ShardEvent::Unavailable(HERE), at(10));
        assert_eq!(since(), [None, Some(at(2)), None]);
        shards.note(1, ShardEvent::Available(HERE), at(60));
        assert_eq!(since(), [Some(at(60)), Some(at(2)), None]);
        assert_eq!((shards.note_down(1, "a test"), since()), (Some(at(1)), [None; 3]));
        shards.note(1, ShardEvent::Resumed, at(70));
        assert_eq!(since(), [Some(at(70)), Some(at(70)), None]);
    }

    #[test]
    fn a_shard_is_asked_once_a_second_and_is_dead_if_it_then_carries_nothing() {
        let shards = connected();
        let asked = |second| [HERE, NEIGHBOUR].map(|it| shards.take_question(it, at(second)));
        assert_eq!([asked(50), asked(50), asked(51)], [[true, false], [false; 2], [false, true]]);
        assert_eq!([58, 59].map(|second| shards.is_silent(1, at(second))), [false, true]);
        shards.note(1, ShardEvent::Answer(at(50)), at(59));
        assert_eq!(shards.watch(HERE).unwrap().heard_until, at(50));
        assert!(!shards.is_silent(1, at(100)));
    }
}
