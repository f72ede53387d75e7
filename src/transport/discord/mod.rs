//! The Discord transport: it turns events into requests, delivers screens, and reports on them.
//! It knows nothing of SQL or of the rules.

mod answer;
mod commands;
mod connect;
mod delivery;
mod timers;

mod events;
mod health;
mod render;
mod shards;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use crate::app::App;

pub use connect::{Config, StartError, run};
pub use shards::ShardRange;

/// What every command and event handler shares.
struct Bot {
    app: App,
    shards: shards::Shards,
    /// The work in flight, which a stop waits for.
    tasks: TaskTracker,
    /// This bot's own user, whose reactions don't count.
    own_id: serenity::all::UserId,
}

type Shared = Arc<Bot>;
/// Handlers answer their own faults, so poise only ever sees its own.
type Never = std::convert::Infallible;
