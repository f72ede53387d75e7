//! The whole game behind its router, with a fake clock and a channel that can be made to fail.

mod admin;
mod challenges;
mod characters;
mod faults;
mod field;
mod gear;
mod hunts;
mod ladder;
mod parties;
mod privacy;
mod replays;
mod skills;
mod snapshots;
mod sparring;
mod stakes;
mod talents;
pub mod world;
