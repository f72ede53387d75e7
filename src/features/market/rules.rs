//! What may be offered, at what price, and what the seller keeps.

use std::ops::RangeInclusive;

use super::MarketRefusal;
use crate::content::Content;
use crate::game::Result;
use crate::player::{Gear, Piece};
use crate::units::ItemId;

/// What was bought can't be offered for more, or one item going back and forth between two accounts
/// would carry any sum.
pub fn prices(content: &Content, piece: &Piece) -> RangeInclusive<i64> {
    let (market, worth) = (&content.economy.market, piece.price(content) as f64);
    let (floor, ceiling) = (((worth * market.floor).ceil() as i64).max(1), worth * market.ceiling);
    floor..=(ceiling as i64).min(piece.paid.unwrap_or(i64::MAX)).max(floor)
}

/// To the nearest gem, and one at least.
pub fn tax(content: &Content, price: i64) -> i64 {
    let tax = content.economy.market.tax;
    ((price as f64 * tax).round() as i64).max(i64::from(tax > 0.0))
}

pub fn offerable<'a>(content: &Content, gear: &'a Gear, id: ItemId) -> Result<&'a Piece> {
    let piece = gear.piece(id)?;
    let refusal = if piece.is_soulbound() {
        MarketRefusal::Soulbound
    } else if gear.offers.len() >= content.economy.market.offers.into() {
        MarketRefusal::TooManyOffers
    } else {
        return Ok(gear.loose(id)?);
    };
    Err(refusal.into())
}

pub fn tradable(gear: &Gear) -> impl Iterator<Item = &Piece> {
    gear.pieces.iter().rev().filter(|it| !it.is_soulbound() && !it.is_locked)
}
