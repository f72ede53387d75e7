//! Tests of the real binary: its command line, and the bot against a stand-in for Discord on loopback.

mod answers;
mod bot;
mod command_line;
mod gateway;
mod hosting;
mod kills;
mod layers;
mod operator_files;
mod process;
mod standin;
