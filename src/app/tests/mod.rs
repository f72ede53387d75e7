//! The whole game, with a fake clock and a channel that can be made to fail.
//! Each feature's own tests use this world too.

mod cards;
mod chaos;
mod crash;
mod faults;
mod guide;
mod hosting;
mod month;
mod outbox;
mod snapshots;
mod stakes;
mod storage_faults;
mod stored;
mod transport;
mod turns;
pub mod world;

pub use crash::cut_short;
