//! What lies around fights: glory, leagues and the calendar.
//! It knows nothing of I/O or async.

pub mod calendar;
pub mod glory;
