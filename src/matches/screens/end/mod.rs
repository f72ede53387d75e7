//! The last board of each kind of fight, and what it paid. It decides none of that.

pub mod duel;
pub mod floor;
pub mod hunt;
pub mod raid;
pub mod rewards;
