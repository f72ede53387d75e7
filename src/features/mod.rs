//! One folder for each thing that a player does. No feature knows another: they meet through links,
//! game events, jobs and the outbox, and `app` holds the list.

pub mod account;
pub mod achievements;
pub mod admin;
pub mod classes;
pub mod direct;
pub mod discipline;
pub mod duel;
pub mod expedition;
pub mod forge;
pub mod gear;
pub mod gifts;
pub mod help;
pub mod home;
pub mod hunt;
pub mod ladder;
pub mod loadout;
pub mod market;
pub mod news;
pub mod profile;
pub mod quests;
pub mod raid;
pub mod replay;
pub mod roles;
pub mod shop;
pub mod skills;
pub mod sparring;
pub mod talents;
pub mod tournament;
