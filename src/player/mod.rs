//! A player's character: its level, class, energy, skills, talents, items and wallet, the fighter that
//! they make, and their storage. It knows nothing of wording or of features.

mod character;
mod formats;
mod gear;
mod kit;
mod loadout;
mod news;
mod piece;
mod recommended;
mod skills;
pub mod store;
mod sync;
mod talents;
#[cfg(test)]
mod tests;

pub use character::{Character, Hunting, Purchases, Rating};
pub use formats::SavedPiece;
pub use gear::{Gear, GearRefusal, Offer, fingerprint};
pub use kit::Build;
pub use loadout::{Loadout, Purpose};
pub use news::{Inbox, News};
pub use piece::Piece;
pub use skills::{BonusRefusal, Progress, Rise, Skills};
pub use talents::{Ranks, Reset, ResetQuote, TalentRefusal, Talents};
