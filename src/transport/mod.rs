//! The ways in: each turns input into requests, delivers screens, and reports on them.
//! They know nothing of SQL or of the rules.

pub mod discord;
pub mod terminal;

use crate::units::Moment;

fn now() -> Moment {
    jiff::Timestamp::now().into()
}
