//! `/boutique`: places in the bag and boss trails for gems, and frames for one's card for Riozs.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result, ServerSettings, System};
use crate::matches::edit_build;
use crate::player::Character;
use crate::player::store::Reason;
use crate::ui::describe::profile_card;
use crate::ui::{Link, Press};
use crate::units::{Currency, Moment};
use crate::world::time::calendar::Day;

pub const COMMANDS: &[Command] = &[Command::new("boutique", Access::Play, &[])];

/// A count says how many were bought before, so that a second press doesn't buy a second.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Bag(u8),
    /// Today.
    Trail(u8),
    Frame(String),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShopPress {
    Ware(Ware),
    /// With the price that was shown.
    BuyWare(Ware, i64),
    UseFrame(Option<String>),
}

impl Press for ShopPress {}

#[derive(Debug)]
enum ShopRefusal {
    LargestBag,
    TrailsUnneeded,
    NoRoomForTrails,
    TrailsSoldOut { until: Moment },
    AlreadyBought,
}

/// The shop as one character finds it.
#[derive(Clone, Copy)]
struct ShopView<'a> {
    content: &'a Content,
    character: &'a Character,
    sells_trails: bool,
    today: Day,
}

impl<'a> ShopView<'a> {
    fn new(call: Call<'a>, settings: &ServerSettings, character: &'a Character) -> Result<Self> {
        settings.require_on(System::Shop)?;
        let today = Day::around(call.now, &settings.time_zone);
        Ok(Self { content: call.content(), character, sells_trails: settings.limits.trails, today })
    }

    fn next_bag(self) -> Ware {
        Ware::Bag(self.character.purchases.bag_extensions)
    }

    fn next_trail(self) -> Ware {
        let today = self.character.purchases.trails.filter(|(at, _)| *at >= self.today.start);
        Ware::Trail(today.map_or(0, |(_, count)| count))
    }

    fn price(self, ware: &Ware) -> Result<(Currency, i64)> {
        let (shop, Character { hunting, purchases, .. }) =
            (&self.content.economy.shop, self.character);
        let refusal = match ware {
            Ware::Frame(id) if !purchases.frames.contains(id) => {
                let frame = shop.frame(id).ok_or(CommonRefusal::Unknown)?;
                return Ok((Currency::Riozs, frame.price.into()));
            }
            _ if ![self.next_bag(), self.next_trail()].contains(ware) => ShopRefusal::AlreadyBought,
            Ware::Bag(bought) => match shop.bag.prices.get(usize::from(*bought)) {
                Some(price) => return Ok((Currency::Gems, (*price).into())),
                None => ShopRefusal::LargestBag,
            },
            _ if !self.sells_trails => ShopRefusal::TrailsUnneeded,
            Ware::Trail(bought) if *bought >= shop.trails.daily => {
                ShopRefusal::TrailsSoldOut { until: self.today.end }
            }
            _ if hunting.trails >= self.content.hunts.trails.most => ShopRefusal::NoRoomForTrails,
            _ => return Ok((Currency::Gems, shop.trails.price.into())),
        };
        Err(refusal.into())
    }
}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    if home.settings.leads_to(System::Shop, call.content(), &home.character) {
        home.places.push(call.tr.choice("🛒", "system-shop", Link::Shop));
    }
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    let (settings, character) = (call.settings().await?, call.character().await?);
    Ok(screens::shop(call.tr, ShopView::new(call, &settings, &character)?, None).into())
}

pub async fn press(call: Call<'_>, press: ShopPress) -> Result<Reply> {
    let (tr, settings) = (call.tr, call.settings().await?);
    settings.require_on(System::Shop)?;
    let (character, bought) = match press {
        ShopPress::Ware(ware) => return look(call, &settings, ware).await,
        ShopPress::BuyWare(ware, shown) => (buy(call, &ware, shown).await?, Some(ware)),
        ShopPress::UseFrame(frame) => {
            let (tx, mut character) = call.edit_character().await?;
            if frame.as_ref().is_some_and(|id| !character.purchases.frames.contains(id)) {
                return Err(CommonRefusal::Outdated.into());
            }
            character.purchases.frame = frame;
            (tx.commit_with(character).await?, None)
        }
    };
    Ok(screens::shop(tr, ShopView::new(call, &settings, &character)?, bought.as_ref()).into())
}

/// A frame is tried on the buyer's own card.
async fn look(call: Call<'_>, settings: &ServerSettings, ware: Ware) -> Result<Reply> {
    let mut character = call.character().await?;
    let price = ShopView::new(call, settings, &character)?.price(&ware)?;
    let screen = screens::question(call.tr, &character, &ware, price);
    let Ware::Frame(id) = ware else { return Ok(screen.into()) };
    character.purchases.frame = Some(id);
    Ok(call.game.workers.illustrate(screen, profile_card(call.tr, &character)).await.into())
}

async fn buy(call: Call<'_>, ware: &Ware, shown: i64) -> Result<Character> {
    let (mut tx, mut character) = edit_build(call).await?;
    let (currency, price) = ShopView::new(call, &tx.settings, &character)?.price(ware)?;
    if price != shown {
        return Err(CommonRefusal::PriceChanged { currency, price }.into());
    }
    tx.charge(&mut character, (currency, price), Reason::Shop).await?;
    let Character { gear, hunting, purchases, .. } = &mut character;
    match ware {
        Ware::Bag(_) => {
            purchases.bag_extensions += 1;
            gear.extra_slots += u16::from(call.content().economy.shop.bag.slots);
        }
        Ware::Trail(bought) => {
            purchases.trails = Some((call.now, bought + 1));
            hunting.trails += 1;
        }
        Ware::Frame(id) => {
            purchases.frames.push(id.clone());
            purchases.frame = Some(id.clone());
        }
    }
    tx.commit_with(character).await
}
