//! What a character owns and wears. Being worn is a mark on an owned piece, so nobody can wear
//! what they have sold.

use super::{Piece, Skills};
use crate::content::Content;
use crate::units::{ItemId, Level, Moment};

/// What one question can list on a phone.
const LARGEST_BATCH: usize = 15;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Gear {
    /// The bag.
    pub pieces: Vec<Piece>,
    /// Each keeps its place in the bag, so that it can always come back.
    pub offers: Vec<Offer>,
    /// How many pieces it has ever found.
    pub found: u32,
    /// Those bought in the shop.
    pub extra_slots: u16,
    /// What salvage has left, to spend at the forge.
    pub scrap: i64,
}

/// An item in escrow on the market.
#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub piece: Piece,
    pub price: i64,
    pub expires_at: Moment,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GearRefusal {
    Missing,
    OnOffer,
    SkillTooLow { needed: Level },
    Worn,
    WornInOtherLoadout,
    Locked,
}

impl Gear {
    pub fn piece(&self, id: ItemId) -> Result<&Piece, GearRefusal> {
        Ok(&self.pieces[self.place(id)?])
    }

    pub fn piece_mut(&mut self, id: ItemId) -> Result<&mut Piece, GearRefusal> {
        self.place(id).map(|place| &mut self.pieces[place])
    }

    fn place(&self, id: ItemId) -> Result<usize, GearRefusal> {
        let is_offered = self.offers.iter().any(|it| it.piece.id == id);
        let absence = if is_offered { GearRefusal::OnOffer } else { GearRefusal::Missing };
        self.pieces.iter().position(|piece| piece.id == id).ok_or(absence)
    }

    /// In the bag or on the market.
    pub fn owned(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().chain(self.offers.iter().map(|it| &it.piece))
    }

    pub fn capacity(&self, content: &Content) -> usize {
        usize::from(content.loot.capacity) + usize::from(self.extra_slots)
    }

    pub fn is_full(&self, content: &Content) -> bool {
        self.owned().count() >= self.capacity(content)
    }

    pub fn worn_at(&self, slot: &str) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.is_worn && piece.slot == slot)
    }

    /// What counts in a fight: the worn armour and charm, and the worn weapon of the held type.
    pub fn in_use(&self, content: &Content, skills: &Skills) -> Vec<Piece> {
        self.pieces
            .iter()
            .filter(|piece| piece.is_worn && piece.is_usable(content, skills))
            .filter(|piece| !piece.is_other_weapon(content, skills))
            .cloned()
            .collect()
    }

    /// Takes in a find. A full bag gives up its least valuable piece, which may be this one. With only
    /// unique, worn and locked ones, it holds one too many instead.
    pub fn keep(&mut self, content: &Content, piece: Piece) -> Option<Piece> {
        let was_full = self.is_full(content);
        self.found += 1;
        self.pieces.push(piece);
        let may_go = |it: &&Piece| was_full && !it.is_unique(content) && self.loose(it.id).is_ok();
        let value = |it: &&Piece| it.price(content).max(it.paid.unwrap_or(0));
        let least = self.pieces.iter().rev().filter(may_go).min_by_key(value)?;
        self.take(least.id).ok()
    }

    pub fn wear(
        &mut self,
        content: &Content,
        skills: &Skills,
        id: ItemId,
    ) -> Result<(), GearRefusal> {
        let chosen = self.piece(id)?.clone();
        if !chosen.is_usable(content, skills) {
            return Err(GearRefusal::SkillTooLow { needed: chosen.level });
        }
        let same_slot = self.pieces.iter_mut().filter(|piece| piece.slot == chosen.slot);
        same_slot.for_each(|piece| piece.set_worn(piece.id == id));
        Ok(())
    }

    /// Where a custom item sets the two loadouts apart, that is the player's choice, and neither is better.
    pub fn is_upgrade(&self, content: &Content, skills: &Skills, piece: &Piece) -> bool {
        let worn = self.worn_at(&piece.slot).filter(|worn| worn.is_usable(content, skills));
        let is_choice =
            |worn: &Piece| piece.is_spare && (piece.custom.is_some() || worn.custom.is_some());
        piece.is_usable(content, skills)
            && !piece.is_other_weapon(content, skills)
            && worn
                .is_none_or(|worn| piece.merit(content) > worn.merit(content) && !is_choice(worn))
    }

    /// The best that could take the place of what is worn in a slot.
    pub fn upgrade_at(&self, content: &Content, skills: &Skills, slot: &str) -> Option<&Piece> {
        let better = |it: &&Piece| it.slot == slot && self.is_upgrade(content, skills, it);
        self.pieces
            .iter()
            .filter(better)
            .min_by(|a, b| b.merit(content).total_cmp(&a.merit(content)))
    }

    pub fn has_upgrade(&self, content: &Content, skills: &Skills) -> bool {
        self.pieces.iter().any(|piece| self.is_upgrade(content, skills, piece))
    }

    pub fn wears_any(&self) -> bool {
        self.pieces.iter().any(|piece| piece.is_worn)
    }

    pub fn wear_best(&mut self, content: &Content, skills: &Skills) {
        while let Some(better) =
            self.pieces.iter().find(|piece| self.is_upgrade(content, skills, piece))
            && self.wear(content, skills, better.id).is_ok()
        {}
    }

    /// A batch of loose procedural pieces no better than the one worn in their slot.
    pub fn outclassed(&self, content: &Content) -> Vec<Piece> {
        let is_beaten = |piece: &Piece| {
            self.worn_at(&piece.slot)
                .is_some_and(|worn| piece.merit(content) <= worn.merit(content))
        };
        let may_go =
            |it: &&Piece| self.loose(it.id).is_ok() && it.custom.is_none() && is_beaten(it);
        self.pieces.iter().filter(may_go).take(LARGEST_BATCH).cloned().collect()
    }

    /// A piece that may leave the bag.
    pub fn loose(&self, id: ItemId) -> Result<&Piece, GearRefusal> {
        match self.piece(id)? {
            Piece { is_worn: true, .. } => Err(GearRefusal::Worn),
            Piece { is_spare: true, .. } => Err(GearRefusal::WornInOtherLoadout),
            Piece { is_locked: true, .. } => Err(GearRefusal::Locked),
            piece => Ok(piece),
        }
    }

    pub fn take(&mut self, id: ItemId) -> Result<Piece, GearRefusal> {
        self.loose(id)?;
        self.place(id).map(|place| self.pieces.remove(place))
    }

    pub fn take_all(&mut self, pieces: &[Piece]) -> Result<(), GearRefusal> {
        pieces.iter().try_for_each(|it| self.take(it.id).map(drop))
    }
}

/// Stands on a button for the pieces and the sum that its question showed.
pub fn fingerprint(pieces: &[Piece], sum: i64) -> u32 {
    let terms = pieces.iter().map(|it| (it.id, it.level, &it.material, &it.enchantments));
    crc32fast::hash(format!("{:?} {sum}", terms.collect::<Vec<_>>()).as_bytes())
}
