//! A server's days and weeks, its time zone, and times as people type them. It never reads a clock.

pub mod calendar;
pub mod time_zones;
pub mod typed_time;
