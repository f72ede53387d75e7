//! The Discord transport: it turns events into requests, delivers screens, and reports on them.
//! It knows nothing of SQL or of the rules.

mod answer;
mod chores;
mod commands;
mod connect;
mod courier;
mod errands;
mod events;
mod health;
mod render;
mod shards;

use std::sync::Arc;

pub use connect::{Config, StartError, run};
pub use shards::ShardRange;

use crate::app::App;
use crate::units::Moment;

/// What every command and event handler shares.
struct Bot {
    app: App,
    shards: shards::Shards,
    errands: errands::Errands,
    /// This bot's own user, whose reactions don't count.
    own_id: serenity::all::UserId,
}

type Data = Arc<Bot>;
/// Handlers answer their own faults, so poise only ever sees its own.
type Never = std::convert::Infallible;

fn now() -> Moment {
    jiff::Timestamp::now().into()
}
