//! `/marche`: a server's players sell each other custom items at fixed prices. An offered item stays its
//! seller's, out of their bag, until one transaction moves both it and the gems.

pub mod rules;
mod screens;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::db::jobs;
use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, CommonRefusal, GameEvent, Home, Reply, Result, System, Tx};
use crate::matches::edit_build;
use crate::player::store::Reason;
use crate::player::store::items::{self, Listing};
use crate::player::{self, Character, News, Offer, Piece};
use crate::ui::describe::piece_label;
use crate::ui::markdown::fold;
use crate::ui::{Link, Localizer, MOST_CHOICES, Press};
use crate::units::{Currency, ItemId, Language};

pub const COMMANDS: &[Command] = &[Command::new(
    "marche",
    Access::Play,
    &[Input::OwnItem.optional("objet"), Input::Integer.optional("prix")],
)];

/// A number beside an item is its price, as it was shown.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MarketPress {
    /// From 0.
    MarketPage(u16),
    Listing(ItemId),
    AskPurchase(ItemId),
    /// With the fingerprint of the item that was shown.
    Purchase(ItemId, i64, u32),
    /// One's own offers, and what else one could sell.
    Stall,
    Offer(ItemId, i64),
    Withdraw(ItemId),
}

impl Press for MarketPress {}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MarketJob {
    /// Those of one seller. It falls due with the server's next offer to end.
    ExpireOffers,
}

#[derive(Debug)]
enum MarketRefusal {
    UnknownItem(String),
    SeveralItems(String),
    Soulbound,
    TooManyOffers,
    Price(RangeInclusive<i64>),
    Gone,
    InBag,
    ItemChanged,
    OwnOffer,
    BagFull,
}

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    match (input.text("objet"), input.integer("prix")) {
        (None, None) => open(call, 0).await,
        (None, Some(_)) => press(call, MarketPress::Stall).await,
        (Some(typed), price) => {
            let id = named(call.tr, &call.character().await?, typed)?;
            match price {
                Some(price) => press(call, MarketPress::Offer(id, price)).await,
                None => ask_price(call, id).await,
            }
        }
    }
}

/// The labels and ids of a character's items that match what has been typed so far.
pub fn suggest(tr: Localizer<'_>, character: &Character, typed: &str) -> Vec<(String, String)> {
    let all = rules::tradable(&character.gear).map(|it| (piece_label(tr, it), it.id.to_string()));
    all.filter(|(label, _)| fold(label).contains(&fold(typed))).collect()
}

/// By its id, its label, or the name or key of the custom item that it is.
fn named(tr: Localizer<'_>, character: &Character, typed: &str) -> Result<ItemId> {
    let (wanted, custom) = (fold(typed), tr.item_lookup().find(typed));
    let is_named = |piece: &&Piece| {
        piece.id.to_string() == wanted
            || Language::ALL
                .iter()
                .any(|it| fold(&piece_label(tr.in_language(*it), piece)) == wanted)
            || custom.is_some_and(|id| piece.custom.as_deref() == Some(tr.content.items.key(id)))
    };
    let free: Vec<_> = rules::tradable(&character.gear).filter(is_named).collect();
    let is_alike = |a: &Piece, b: &Piece| {
        (a.level, &a.material, &a.enchantments) == (b.level, &b.material, &b.enchantments)
    };
    match free.first().copied().or_else(|| character.gear.owned().find(is_named)) {
        Some(first) if free.iter().all(|it| is_alike(first, it)) => Ok(first.id),
        Some(_) => Err(MarketRefusal::SeveralItems(typed.to_owned()).into()),
        None => Err(MarketRefusal::UnknownItem(typed.to_owned()).into()),
    }
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    if home.settings.leads_to(System::Market, call.content(), &home.character) {
        home.places.push(call.tr.choice("⚖️", "system-market", Link::Market));
    }
    Ok(())
}

/// One more offer is read, to know whether another page follows. Where the market is switched off, a
/// seller can still take their items back.
pub async fn open(call: Call<'_>, page: usize) -> Result<Reply> {
    let character = call.character().await?;
    match call.settings().await?.require_on(System::Market) {
        Err(_) if !character.gear.offers.is_empty() => {
            return Ok(screens::stall(call.tr, &character, None).into());
        }
        checked => checked?,
    }
    let (skipped, count) = (page * MOST_CHOICES, MOST_CHOICES + 1);
    let all = items::listings(&mut call.read().await?, call.now, skipped, count).await?;
    let (shown, more) = all.split_at(all.len().min(MOST_CHOICES));
    Ok(screens::market(call.tr, &character, shown, (page, page + 1 + more.len())).into())
}

pub async fn ask_price(call: Call<'_>, id: ItemId) -> Result<Reply> {
    call.settings().await?.require_on(System::Market)?;
    let character = call.character().await?;
    let piece = rules::offerable(call.content(), &character.gear, id)?;
    Ok(screens::pricing(call.tr, piece).into())
}

pub async fn press(call: Call<'_>, press: MarketPress) -> Result<Reply> {
    let tr = call.tr;
    Ok(Reply::from(match press {
        MarketPress::MarketPage(page) => return open(call, page.into()).await,
        MarketPress::Stall => screens::stall(tr, &call.character().await?, None),
        MarketPress::Listing(id) | MarketPress::AskPurchase(id) => {
            let found = items::listing(&mut call.read().await?, id).await?;
            let (listing, character) = (standing(call, found)?, call.character().await?);
            match press {
                MarketPress::Listing(_) => screens::listing(tr, &character, &listing),
                _ => screens::purchase_question(tr, &character, &listing.offer),
            }
        }
        MarketPress::Purchase(id, price, fingerprint) => {
            let buyer = buy(call, id, price, fingerprint).await?;
            screens::bought(tr, &buyer, buyer.gear.piece(id)?)
        }
        MarketPress::Offer(id, price) => {
            screens::stall(tr, &offer(call, id, price).await?, Some(id))
        }
        MarketPress::Withdraw(id) => {
            let (tx, mut seller) = edit_build(call).await?;
            let taken = seller.gear.offers.extract_if(.., |it| it.piece.id == id).next();
            let is_back = seller.gear.piece(id).is_ok();
            let absence = if is_back { MarketRefusal::InBag } else { MarketRefusal::Gone };
            seller.gear.pieces.push(taken.ok_or(absence)?.piece);
            screens::stall(tr, &tx.commit_with(seller).await?, None)
        }
    }))
}

fn standing(call: Call<'_>, listing: Option<Listing>) -> Result<Listing> {
    Ok(listing.filter(|it| call.now < it.offer.expires_at).ok_or(MarketRefusal::Gone)?)
}

async fn offer(call: Call<'_>, id: ItemId, price: i64) -> Result<Character> {
    let (content, (mut tx, mut seller)) = (call.content(), edit_build(call).await?);
    tx.settings.require_on(System::Market)?;
    let allowed = rules::prices(content, rules::offerable(content, &seller.gear, id)?);
    if !allowed.contains(&price) {
        return Err(MarketRefusal::Price(allowed).into());
    }
    let expires_at = call.now.plus_seconds(i64::from(content.economy.market.hours) * 3600);
    let piece = seller.gear.take(id)?;
    seller.gear.offers.push(Offer { piece, price, expires_at });
    player::store::save(&mut tx, &seller).await?;
    schedule_expiry(&mut tx).await?;
    tx.commit().await.map(|()| seller)
}

async fn buy(call: Call<'_>, id: ItemId, shown: i64, fingerprint: u32) -> Result<Character> {
    let (content, (mut tx, mut buyer)) = (call.content(), edit_build(call).await?);
    tx.settings.require_on(System::Market)?;
    if buyer.gear.piece(id).is_ok() {
        return Err(MarketRefusal::InBag.into());
    }
    let Listing { seller, offer: Offer { piece, price, .. }, .. } =
        standing(call, items::listing(&mut tx, id).await?)?;
    if seller == buyer.user {
        return Err(MarketRefusal::OwnOffer.into());
    } else if price != shown {
        return Err(CommonRefusal::PriceChanged { currency: Currency::Gems, price }.into());
    } else if piece.fingerprint(price) != fingerprint {
        return Err(MarketRefusal::ItemChanged.into());
    } else if buyer.gear.is_full(content) {
        return Err(MarketRefusal::BagFull.into());
    }
    let mut seller = player::store::find(&mut tx, seller).await?.ok_or(MarketRefusal::Gone)?;
    let tax = rules::tax(content, price);
    tx.transfer([&mut buyer, &mut seller], (Currency::Gems, price), Reason::Market(id)).await?;
    tx.charge(&mut seller, (Currency::Gems, tax), Reason::MarketTax).await?;
    seller.gear.offers.retain(|it| it.piece.id != id);
    seller.news.tell(News::Sold(piece.clone().into(), price - tax));
    tx.raise(GameEvent::ItemSold { seller: seller.user, piece: piece.clone(), gems: price - tax });
    player::store::save(&mut tx, &seller).await?;
    buyer.gear.pieces.push(Piece { number: 0, paid: Some(price), ..piece });
    tx.commit_with(buyer).await
}

pub async fn job(tx: &mut Tx<'_>, MarketJob::ExpireOffers: MarketJob) -> Result<()> {
    let now = tx.now;
    if let Some((user, _)) = items::next_to_expire(tx).await?.filter(|(_, at)| *at <= now)
        && let Some(mut seller) = player::store::find(tx, user).await?
    {
        let ended: Vec<_> = seller.gear.offers.extract_if(.., |it| it.expires_at <= now).collect();
        for Offer { piece, .. } in ended {
            seller.news.tell(News::Unsold(piece.clone().into()));
            seller.gear.pieces.push(piece);
        }
        player::store::save(tx, &seller).await?;
    }
    schedule_expiry(tx).await
}

async fn schedule_expiry(tx: &mut Tx<'_>) -> Result<()> {
    if let Some((_, at)) = items::next_to_expire(tx).await? {
        jobs::schedule(tx, MarketJob::ExpireOffers, at).await?;
    }
    Ok(())
}
