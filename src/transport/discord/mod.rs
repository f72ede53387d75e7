//! The Discord transport: it turns events into requests, delivers screens, and reports on them.
//! It knows nothing of SQL or of the rules.

mod answer;
mod commands;
mod connect;
mod delivery;
mod events;
mod gateway;
mod health;
mod mentions;
mod origin;
mod render;
mod rest;
mod roles;
mod tasks;
mod timers;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use hashlink::LruCache;
use serenity::all::Http;
use tokio::sync::Notify;
use tokio_util::task::TaskTracker;

use crate::app::App;
use crate::units::{ChannelId, MessageId, RequestId};

pub use connect::{Config, StartError, StopSignal, run};
pub use gateway::ShardRange;

/// What every command and event handler shares.
struct Bot {
    app: App,
    /// For answers to interactions, which no limit of the bot's counts.
    http: Arc<Http>,
    /// For every other call.
    rest: rest::Rest,
    shards: gateway::Shards,
    /// Rung when a shard has proved itself alive, which deadlines may be waiting for.
    heard: Notify,
    /// The work in flight, which a stop waits for.
    tasks: TaskTracker,
    /// This bot's own user, whose reactions don't count.
    own_id: serenity::all::UserId,
    /// Unset until Discord has given the ids of the commands.
    mentions: OnceLock<mentions::CommandMentions>,
    recent: Mutex<Recent>,
}

/// Losing any of it costs a call or a wait, never a fight.
struct Recent {
    /// Discord redelivers soon, if at all. A request that changed something is also noted in the database.
    requests: LruCache<RequestId, ()>,
    /// A board in a channel that the bot can't read is only reached through the answer that drew it.
    tokens: LruCache<MessageId, String>,
    /// The category of each channel that has threads.
    categories: LruCache<ChannelId, Option<ChannelId>>,
}

impl Default for Recent {
    fn default() -> Self {
        const KEPT: usize = 8192;
        Self {
            requests: LruCache::new(KEPT),
            tokens: LruCache::new(KEPT),
            categories: LruCache::new(KEPT),
        }
    }
}

impl Bot {
    fn link_commands(&self, text: &str) -> String {
        self.mentions.get().map_or_else(|| text.to_owned(), |mentions| mentions.link(text))
    }

    fn recent(&self) -> MutexGuard<'_, Recent> {
        locked(&self.recent)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

type Shared = Arc<Bot>;
/// Handlers answer their own faults, so poise only ever sees its own.
type Never = std::convert::Infallible;
