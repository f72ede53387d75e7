//! Estoc, a Discord bot for turn-based duels and progression.
//!
//! The modules are listed from the top down, and each uses only those below it. The library is not
//! an API: it offers the command line, and work for the benchmarks. `docs/architecture.md` has the map.

#[doc(hidden)]
pub mod bench;
mod cli;
#[cfg(any(test, fuzzing))]
pub mod fuzz;

mod transport;

mod balance;

mod app;

mod features;

mod matches;

mod game;

mod ui;

mod world;

mod player;

mod db;

mod engine;

mod content;

mod units;

pub use cli::main;
