//! Estoc, a Discord bot for turn-based duels and progression.
//!
//! The modules are listed from the top down, and each uses only those below it. The library is not
//! an API: it offers the command line, and work for the benchmarks. `docs/architecture.md` has the map.

#[doc(hidden)]
pub mod bench;
mod cli;

mod discord;
mod terminal;

mod app;

mod balance;

mod screen;

mod picture;

mod game;

mod store;

mod world;

mod character;

mod engine;

mod content;

mod units;

pub use cli::main;
