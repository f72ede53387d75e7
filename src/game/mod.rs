//! What every feature works with: the game, a call, a transaction, commands, events and replies.
//! It knows no feature, and of a match only its id and its board's version.

mod announce;
mod call;
pub mod commands;
mod error;
mod home;
pub mod journal;
mod payout;
mod receipts;
mod reply;
mod settings;
mod show_off;
mod transaction;
mod uptime;
mod workers;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use self::receipts::Receipts;
use self::workers::Workers;
use crate::content::Content;
use crate::db::Db;
use crate::engine::SeededDice;
use crate::ui::Locales;
use crate::units::Moment;

pub use announce::Urgency;
pub use call::{Ability, Call, Caller, Person, PostCall, optional};
pub use error::{CommonRefusal, Error, Refusal, Result};
pub use home::{Home, HomeFiller};
pub use payout::{Drops, Shares};
pub use receipts::Expected;
pub use reply::{Answer, BoardCheck, Delivery, Failure, Receipt, Reply, SeenMessage};
pub use settings::{ServerSettings, System};
pub use transaction::{EventHandler, GameEvent, Tx};
pub use uptime::{ANSWER_SECONDS, LinkStatus, Uptime};

/// A confirmation found later, on an old message, must not wipe what was played since.
pub const CONFIRM_SECONDS: i64 = 120;
/// The most gems, Riozs or glory that an admin gives at once.
pub const LARGEST_GRANT: i64 = 1_000_000;

pub struct Game {
    pub content: Arc<Content>,
    pub locales: Arc<Locales>,
    pub db: Db,
    pub receipts: Receipts,
    pub uptime: Uptime,
    pub workers: Workers,
    event_handler: EventHandler,
    home_filler: HomeFiller,
    /// Gives each match the seed of its own dice.
    seeds: Mutex<SeededDice>,
    last_id: AtomicU64,
}

impl Game {
    pub fn new(
        locales: Arc<Locales>,
        db: Db,
        seed: u64,
        event_handler: EventHandler,
        home_filler: HomeFiller,
    ) -> Self {
        let (content, seeds) = (locales.content.clone(), Mutex::new(SeededDice::new(seed)));
        Self {
            content,
            locales,
            db,
            receipts: Receipts::default(),
            uptime: Uptime::default(),
            workers: Workers::default(),
            event_handler,
            home_filler,
            seeds,
            last_id: 0.into(),
        }
    }

    pub fn draw_seed(&self) -> u64 {
        self.seeds.lock().unwrap_or_else(PoisonError::into_inner).draw_seed()
    }

    /// Ids rise with time. Their random end keeps those of two processes apart.
    pub fn mint_id(&self, now: Moment) -> u64 {
        let fresh = now.0.cast_unsigned() << 20 | rand::random::<u64>() >> 44;
        self.last_id.fetch_max(fresh, Ordering::Relaxed);
        self.last_id.fetch_add(1, Ordering::Relaxed)
    }
}
