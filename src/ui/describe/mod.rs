//! The words for attacks, items and characters that several features show.

mod attacks;
mod character;
mod glossary;

pub use attacks::{attack_card, spell_terms, talent_help, teaching};
pub use character::{piece_line, piece_name, standing_line, stat_lines, sum, wallet_line};
pub use glossary::{glossary, ground_name};
