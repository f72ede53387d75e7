//! `data/economy.yml`: the prices, odds and stocks of the forge, the shop and the market.

use serde::Deserialize;

use crate::content::fault::{Checked, fraction, require, within};
use crate::content::{Enchantment, Figure, Id};
use crate::units::Level;

/// One menu lists them, with the choice of none.
const MOST_FRAMES: usize = 24;
const HIGHEST_PRICE: f64 = 1e9;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Economy {
    pub invited_from: Level,
    pub forge: Forge,
    pub shop: Shop,
    pub market: Market,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forge {
    pub level: Figure,
    pub material: RisingPrice,
    pub material_per_level: u32,
    pub enchantment: RisingPrice,
    pub reroll: u32,
    pub most_enchantments: Figure,
    odds: Vec<EnchantmentOdds>,
    pub salvage: f64,
    pub most_discount: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RisingPrice {
    first: u32,
    growth: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct EnchantmentOdds {
    enchantment: Id<Enchantment>,
    weight: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    pub bag: BagSlots,
    pub trails: TrailStock,
    pub frames: Vec<Frame>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BagSlots {
    pub slots: u8,
    pub prices: Vec<u32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrailStock {
    pub price: u32,
    pub daily: u8,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    pub id: String,
    pub price: u32,
    pub colour: String,
    pub studs: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Market {
    pub tax: f64,
    pub offers: u8,
    pub hours: u16,
    pub floor: f64,
    pub ceiling: f64,
}

impl RisingPrice {
    pub fn at(&self, step: usize) -> f64 {
        (f64::from(self.first) * self.growth.powf(step as f64)).min(HIGHEST_PRICE)
    }
}

impl Forge {
    pub fn odds_of(&self, id: Id<Enchantment>) -> u16 {
        self.odds.iter().find(|it| it.enchantment == id).map_or(1, |it| it.weight)
    }

    fn check(&self) -> Checked {
        for level in [Level::FIRST, Level::HIGHEST] {
            within("forge.level", self.level.at(level), 1.0, HIGHEST_PRICE)?;
        }
        within("forge.material.growth", self.material.growth, 1.0, 100.0)?;
        within("forge.enchantment.growth", self.enchantment.growth, 1.0, 100.0)?;
        within("forge.salvage", self.salvage, 0.0, 100.0)?;
        fraction("forge.most_discount", self.most_discount)
    }
}

impl Shop {
    pub fn frame(&self, id: &str) -> Option<&Frame> {
        self.frames.iter().find(|it| it.id == id)
    }

    fn check(&self) -> Checked {
        within("shop.bag.slots", self.bag.slots, 1.0, 25.0)?;
        require(self.bag.prices.len() <= 10, "shop.bag.prices", "may list 10 at most")?;
        let most = format!("may list {MOST_FRAMES} at most");
        require(self.frames.len() <= MOST_FRAMES, "shop.frames", &most)?;
        self.frames.iter().enumerate().try_for_each(|(at, frame)| {
            let key = format!("shop.frames: {}", frame.id);
            let is_first = self.frames[..at].iter().all(|it| it.id != frame.id);
            require(is_first, &key, "is listed twice")?;
            require(frame.id.len() <= 40, &key, "an id has 40 letters at most")?;
            let digits = frame.colour.strip_prefix('#').unwrap_or_default();
            let is_colour = digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
            require(is_colour, &key, "its colour must be like \"#c98a4b\", in quotes")?;
            within(&format!("{key}: studs"), frame.studs, 0.0, 15.0)
        })
    }
}

impl Economy {
    pub(in crate::content) fn check(&self) -> Checked {
        let market = &self.market;
        fraction("market.tax", market.tax)?;
        within("market.offers", market.offers, 1.0, 10.0)?;
        within("market.hours", market.hours, 1.0, 1000.0)?;
        within("market.floor", market.floor, 0.0, 1e4)?;
        within("market.ceiling", market.ceiling, market.floor, 1e4)?;
        self.forge.check().and(self.shop.check())
    }
}
