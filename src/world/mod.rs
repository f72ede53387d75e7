//! What lies around fights: arenas, glory, leagues and the calendar.
//! It knows nothing of I/O or async.

pub mod arenas;
pub mod calendar;
pub mod glory;
