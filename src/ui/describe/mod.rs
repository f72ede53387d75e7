//! The words for attacks, items and characters that several features show.

mod attacks;
mod character;
mod glossary;

pub use attacks::{attack_card, attack_line, spell_terms, talent_help, teaching};
pub use character::{
    character_line, league_line, level_gauge, piece_line, piece_name, skill_line, standing_line,
    stat_lines, stat_name, stats, sum, wallet_line, weapon_change,
};
pub use glossary::{glossary, ground_name};
