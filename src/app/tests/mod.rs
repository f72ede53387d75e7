//! The whole game behind its router, with a fake clock and a channel that can be made to fail.

mod admin;
mod challenges;
mod chaos;
mod characters;
mod faults;
mod field;
mod gear;
mod hosting;
mod hunts;
mod ladder;
mod parties;
mod privacy;
mod replays;
mod skills;
mod snapshots;
mod sparring;
mod stakes;
mod stored;
mod talents;
pub mod world;
