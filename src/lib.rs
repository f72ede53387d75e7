//! Estoc, a Discord bot for turn-based duels and progression.
//!
//! The modules are listed from the top down, and each uses only those below it. The library is not
//! an API: its one public item is the command line. `docs/architecture.md` has the map.

mod cli;

mod discord;
mod terminal;

mod app;

mod lab;

mod screen;

mod picture;

mod game;

mod store;

mod ai;

mod world;

mod character;

mod fight;

mod content;

mod units;

pub use cli::main;
