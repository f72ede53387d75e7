//! The shop's wares, and what is asked before one is bought.

use super::{ShopPress, ShopRefusal, ShopView, Ware};
use crate::content::Frame;
use crate::game::{Error, Refusal};
use crate::player::Character;
use crate::ui::describe::{purse_line, sum};
use crate::ui::markdown::{countdown, lines, paragraphs};
use crate::ui::{Choice, Link, Localizer, Look, Screen, Tone, next_step, say};
use crate::units::Currency;

pub fn shop(tr: Localizer<'_>, view: ShopView<'_>, bought: Option<&Ware>) -> Screen {
    let (character, frames) = (view.character, &tr.content.economy.shop.frames);
    let wares = [Some(view.next_bag()), view.sells_trails.then(|| view.next_trail())];
    let wares: Vec<_> = wares.into_iter().flatten().map(|it| (view.price(&it), it)).collect();
    let entry = |(price, ware): &(_, Ware)| {
        let name = format!("{} **{}**", icon(ware), name(tr, ware));
        match price {
            Ok((currency, price)) => lines([
                format!("{name} · {}", sum(tr, *currency, *price)),
                help(tr, character, ware),
            ]),
            Err(Error::Refused(reason)) => lines([name, reason.text(tr)]),
            Err(_) => name,
        }
    };
    let worn = character.purchases.frame.clone().map(|id| name(tr, &Ware::Frame(id)));
    let framing = (!frames.is_empty()).then(|| match worn {
        Some(frame) => say!(tr, "shop-frames.worn", frame),
        None => say!(tr, "shop-frames"),
    });
    let thanks = bought.map(|ware| say!(tr, "shop-bought", ware = name(tr, ware)));
    let purse = purse_line(tr, character);
    let body =
        paragraphs(thanks.into_iter().chain(wares.iter().map(entry)).chain(framing).chain([purse]));

    let buttons = wares.iter().filter(|(price, _)| price.is_ok()).map(|(_, ware)| {
        let text = if matches!(ware, Ware::Bag(_)) { "button-bag-slots" } else { "button-trail" };
        tr.button(Look::Main, icon(ware), text, ShopPress::Ware(ware.clone()))
    });
    let next = match bought {
        Some(Ware::Trail(_)) => tr.button(Look::Go, "🗺️", "button-zones", Link::Zones),
        Some(Ware::Frame(_)) => tr.button(Look::Go, "👤", "button-profile", Link::Profile),
        _ => next_step::button(tr, character),
    };
    let bare = (character.purchases.frame.is_some())
        .then(|| tr.choice("▫️", "shop-no-frame", ShopPress::UseFrame(None)));
    let choices = frames.iter().map(|it| frame_choice(tr, character, it)).chain(bare);
    Screen::new(Tone::Calm, say!(tr, "shop-title"), body)
        .buttons(buttons)
        .menu(say!(tr, "menu-frames"), choices.collect())
        .buttons([next])
}

fn frame_choice(tr: Localizer<'_>, character: &Character, frame: &Frame) -> Choice {
    let ware = Ware::Frame(frame.id.clone());
    match character.purchases.frames.contains(&frame.id) {
        true => Choice::new("✅", name(tr, &ware), ShopPress::UseFrame(Some(frame.id.clone())))
            .described(say!(tr, "shop-owned")),
        false => Choice::new(icon(&ware), name(tr, &ware), ShopPress::Ware(ware)).described(sum(
            tr,
            Currency::Riozs,
            frame.price.into(),
        )),
    }
}

pub fn question(
    tr: Localizer<'_>,
    character: &Character,
    ware: &Ware,
    (currency, price): (Currency, i64),
) -> Screen {
    let terms = say!(tr, "shop-price", price = sum(tr, currency, price));
    let body = paragraphs([help(tr, character, ware), lines([terms, purse_line(tr, character)])]);
    let look = if price <= character.wallet.balance(currency) { Look::Go } else { Look::Plain };
    Screen::new(Tone::Warning, format!("{} {}", icon(ware), name(tr, ware)), body).buttons([
        tr.button(look, "", "button-confirm", ShopPress::BuyWare(ware.clone(), price)),
        tr.button(Look::Plain, "↩️", "button-back", Link::Shop),
    ])
}

fn icon(ware: &Ware) -> &'static str {
    match ware {
        Ware::Bag(_) => "🎒",
        Ware::Trail(_) => "🐾",
        Ware::Frame(_) => "🖼️",
    }
}

fn name(tr: Localizer<'_>, ware: &Ware) -> String {
    match ware {
        Ware::Bag(_) => say!(tr, "ware-bag", slots = tr.content.economy.shop.bag.slots),
        Ware::Trail(_) => say!(tr, "ware-trail"),
        Ware::Frame(id) => tr.name(&format!("frame-{id}")),
    }
}

fn help(tr: Localizer<'_>, character: &Character, ware: &Ware) -> String {
    let (shop, from) = (&tr.content.economy.shop, character.gear.capacity(tr.content));
    match ware {
        Ware::Bag(_) => say!(tr, "ware-bag.help", from, to = from + usize::from(shop.bag.slots)),
        Ware::Trail(bought) => {
            let (held, left) =
                (character.hunting.trails, shop.trails.daily.saturating_sub(*bought));
            say!(tr, "ware-trail.help", held, left)
        }
        Ware::Frame(_) => say!(tr, "ware-frame-help"),
    }
}

impl Refusal for ShopRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::LargestBag => say!(tr, "refusal-largest-bag"),
            Self::TrailsUnneeded => say!(tr, "refusal-trails-unneeded"),
            Self::NoRoomForTrails => {
                say!(tr, "refusal-most-trails", most = tr.content.hunts.trails.most)
            }
            Self::TrailsSoldOut { until } => {
                say!(tr, "refusal-trails-sold-out", when = countdown(*until))
            }
            Self::AlreadyBought => say!(tr, "refusal-already-bought"),
        }
    }
}
