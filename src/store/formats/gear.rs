//! A character's items.

use serde::{Deserialize, Serialize};

use crate::character::{Gear, Piece};
use crate::units::Level;

#[derive(Serialize, Deserialize)]
pub struct SavedGear {
    pieces: Vec<SavedPiece>,
    found: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedPiece {
    number: u32,
    slot: String,
    level: Level,
    custom: Option<String>,
    material: Option<String>,
    enchantments: Vec<(String, u8)>,
    is_worn: bool,
}

impl From<Piece> for SavedPiece {
    fn from(Piece { number, slot, level, custom, material, enchantments, is_worn }: Piece) -> Self {
        Self { number, slot, level, custom, material, enchantments, is_worn }
    }
}

impl From<SavedPiece> for Piece {
    fn from(
        SavedPiece { number, slot, level, custom, material, enchantments, is_worn }: SavedPiece,
    ) -> Self {
        Self { number, slot, level, custom, material, enchantments, is_worn }
    }
}

impl From<Gear> for SavedGear {
    fn from(gear: Gear) -> Self {
        Self { pieces: gear.pieces.into_iter().map(Into::into).collect(), found: gear.found }
    }
}

impl From<SavedGear> for Gear {
    fn from(saved: SavedGear) -> Self {
        Self { pieces: saved.pieces.into_iter().map(Into::into).collect(), found: saved.found }
    }
}
