//! The words for attacks, items and characters that several features show.
//! It reads no storage, and knows no feature.

mod advances;
mod attacks;
mod card;
mod character;
mod expedition;
mod glossary;
mod items;
mod loadouts;

pub use advances::{advance_lines, advance_summary, quest_name, title_name, worn_title};
pub use attacks::{attack_card, attack_line, spell_terms, talent_help, teaching};
pub use card::profile_card;
pub use character::{
    character_line, honour_name, league_line, level_gauge, purse_line, skill_line, standing_line,
    stat_lines, stat_name, stats, sum, wallet_line, weapon_change,
};
pub use expedition::{boon_offer, run_lines};
pub use glossary::{glossary, ground_name};
pub use items::{
    enchantment_name, piece_choice, piece_effects, piece_label, piece_line, piece_name,
    piece_standing, piece_summary, replaced,
};
pub use loadouts::{loadout_page, loadout_switch, purpose_name};
