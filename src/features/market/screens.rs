//! The offers, one of them beside what the buyer wears, and a seller's own.

use super::{MarketPress, MarketRefusal, rules};
use crate::game::Refusal;
use crate::player::store::items::Listing;
use crate::player::{Character, Offer, Piece};
use crate::ui::describe::{
    piece_choice, piece_effects, piece_line, piece_standing, purse_line, replaced, sum,
};
use crate::ui::markdown::{bold_name, countdown, joined, lines, paragraphs, small_print};
use crate::ui::{
    Button, Choice, Link, Localizer, Look, MOST_CHOICES, Screen, Tone, bag_button, page_buttons,
    say,
};
use crate::units::{Currency, ItemId};

/// The text names this many, and the menu has them all.
const MOST_LISTED: usize = 5;
/// How many prices a menu offers, from the lowest to the highest.
const PRICES: i32 = 8;

pub fn market(
    tr: Localizer<'_>,
    character: &Character,
    listings: &[Listing],
    page: (usize, usize),
) -> Screen {
    let listed = listings.iter().take(MOST_LISTED).map(|it| offer_line(tr, &it.offer));
    let others = (listings.len() > MOST_LISTED)
        .then(|| say!(tr, "and-others", count = listings.len() - MOST_LISTED));
    let offers = match listings {
        [] => say!(tr, "market-empty"),
        _ => lines(listed.chain(others)),
    };
    let choice = |Listing { seller, offer, .. }: &Listing| {
        let remark = match *seller == character.user {
            true => Some(say!(tr, "market-own")),
            false => piece_standing(tr, character, &offer.piece),
        };
        piece_choice(tr, &offer.piece, MarketPress::Listing(offer.piece.id))
            .described(joined([Some(gems(tr, offer.price)), remark], " · "))
    };
    Screen::new(
        Tone::Calm,
        say!(tr, "market-title"),
        paragraphs([offers, purse_line(tr, character)]),
    )
    .menu(say!(tr, "menu-offers"), listings.iter().map(choice).collect())
    .buttons(page_buttons(tr, page, |to| MarketPress::MarketPage(to as u16)))
    .buttons([stall_button(tr).looking(Look::Main), bag_button(tr)])
}

pub fn listing(tr: Localizer<'_>, character: &Character, listing: &Listing) -> Screen {
    let (Offer { piece, price, expires_at }, name) = (&listing.offer, bold_name(&listing.name));
    let terms = say!(tr, "market-terms", name, price = *price, when = countdown(*expires_at));
    let body = paragraphs([
        piece_effects(tr, character, piece),
        replaced(tr, character, piece),
        lines([piece_standing(tr, character, piece), Some(terms)]),
    ]);
    let action = match listing.seller == character.user {
        true => tr.button(Look::Main, "", "button-withdraw", MarketPress::Withdraw(piece.id)),
        false => tr.button(
            price_look(character, *price),
            "",
            "button-purchase",
            MarketPress::AskPurchase(piece.id),
        ),
    };
    Screen::new(Tone::Calm, piece_line(tr, piece), body).buttons([action, market_button(tr)])
}

pub fn purchase_question(tr: Localizer<'_>, character: &Character, offer: &Offer) -> Screen {
    let body = paragraphs([
        lines([Some(piece_line(tr, &offer.piece)), piece_standing(tr, character, &offer.piece)]),
        lines([say!(tr, "market-purchase", price = offer.price), purse_line(tr, character)]),
    ]);
    let look = price_look(character, offer.price);
    let confirm =
        MarketPress::Purchase(offer.piece.id, offer.price, offer.piece.fingerprint(offer.price));
    Screen::new(Tone::Warning, say!(tr, "market-purchase.title"), body)
        .buttons([tr.button(look, "", "button-confirm", confirm), market_button(tr)])
}

pub fn bought(tr: Localizer<'_>, character: &Character, piece: &Piece) -> Screen {
    let body = paragraphs([
        say!(tr, "market-bought", piece = piece_line(tr, piece)),
        purse_line(tr, character),
    ]);
    Screen::note(Tone::Success, body).buttons([bag_button(tr).looking(Look::Go), market_button(tr)])
}

/// `new` has just been offered.
pub fn stall(tr: Localizer<'_>, Character { gear, .. }: &Character, new: Option<ItemId>) -> Screen {
    let market = &tr.content.economy.market;
    let told = gear.offers.iter().find(|it| Some(it.piece.id) == new).map(|it| {
        let kept = it.price - rules::tax(tr.content, it.price);
        say!(tr, "market-offered", kept, when = countdown(it.expires_at))
    });
    let offers = lines(gear.offers.iter().map(|it| offer_line(tr, it)));
    let (tax, hours) = (market.tax, market.hours);
    let body = paragraphs([
        told,
        Some(offers),
        (gear.offers.is_empty() && rules::tradable(gear).next().is_none())
            .then(|| say!(tr, "market-nothing-to-sell")),
        Some(small_print(&say!(tr, "market-rules", tax, hours))),
    ]);
    let sell = |it: &Piece| piece_choice(tr, it, Link::OfferItem(it.id));
    let withdraw = |it: &Offer| {
        piece_choice(tr, &it.piece, MarketPress::Withdraw(it.piece.id))
            .described(gems(tr, it.price))
    };
    let title = say!(tr, "market-stall", count = gear.offers.len(), most = market.offers);
    Screen::new(Tone::Calm, title, body)
        .menu(say!(tr, "menu-sell"), rules::tradable(gear).take(MOST_CHOICES).map(sell).collect())
        .menu(say!(tr, "menu-withdraw"), gear.offers.iter().map(withdraw).collect())
        .buttons([market_button(tr)])
}

pub fn pricing(tr: Localizer<'_>, piece: &Piece) -> Screen {
    let (low, high) = rules::prices(tr.content, piece).into_inner();
    let rounded = |step| {
        let price =
            low as f64 * (high as f64 / low as f64).powf(f64::from(step) / f64::from(PRICES - 1));
        let unit = 10_f64.powf((price.log10().floor() - 1.0).max(0.0));
        (((price / unit).round() * unit) as i64).clamp(low, high)
    };
    let mut prices: Vec<_> = (0..PRICES).map(rounded).collect();
    prices.dedup();
    let choice = |price| {
        let kept = price - rules::tax(tr.content, price);
        Choice::new("🏷️", gems(tr, price), MarketPress::Offer(piece.id, price)).described(say!(
            tr,
            "market-kept",
            kept
        ))
    };
    let resale = piece.paid.map(|_| small_print(&say!(tr, "market-resale")));
    let body = lines([Some(say!(tr, "market-pricing", low, high)), resale]);
    Screen::new(Tone::Calm, piece_line(tr, piece), body)
        .menu(say!(tr, "menu-prices"), prices.into_iter().map(choice).collect())
        .buttons([stall_button(tr)])
}

fn offer_line(tr: Localizer<'_>, offer: &Offer) -> String {
    format!("{} · {}", piece_line(tr, &offer.piece), gems(tr, offer.price))
}

/// What can't be afforded is grey.
fn price_look(character: &Character, price: i64) -> Look {
    if price <= character.wallet.gems { Look::Go } else { Look::Plain }
}

fn gems(tr: Localizer<'_>, amount: i64) -> String {
    sum(tr, Currency::Gems, amount)
}

fn market_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "⚖️", "system-market", Link::Market)
}

fn stall_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🏷️", "button-stall", MarketPress::Stall)
}

impl Refusal for MarketRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::UnknownItem(typed) => say!(tr, "refusal-not-in-bag", typed = bold_name(typed)),
            Self::SeveralItems(typed) => {
                say!(tr, "refusal-several-items", typed = bold_name(typed))
            }
            Self::Soulbound => say!(tr, "refusal-soulbound"),
            Self::TooManyOffers => {
                say!(tr, "refusal-too-many-offers", most = tr.content.economy.market.offers)
            }
            Self::Price(allowed) => {
                say!(tr, "refusal-market-price", low = *allowed.start(), high = *allowed.end())
            }
            Self::Gone => say!(tr, "refusal-offer-gone"),
            Self::InBag => say!(tr, "refusal-already-in-bag"),
            Self::ItemChanged => say!(tr, "refusal-item-changed"),
            Self::OwnOffer => say!(tr, "refusal-own-offer"),
            Self::BagFull => say!(tr, "refusal-bag-full"),
        }
    }

    fn offers(&self, tr: Localizer<'_>) -> Vec<Button> {
        vec![match self {
            Self::Gone | Self::ItemChanged => market_button(tr),
            Self::BagFull | Self::InBag => bag_button(tr),
            _ => stall_button(tr),
        }]
    }
}
