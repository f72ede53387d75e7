//! What a duel pays: glory, ratings and rewards. It knows nothing of the ledger that records them.

pub mod duel_pay;
pub mod glory;
pub mod rating;
pub mod reward;
