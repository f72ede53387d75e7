//! The bag, one item beside the one that it would replace, and what is asked before a change.

use super::{GearPress, ItemAction};
use crate::content::{ARMOUR_SLOTS, CHARM_SLOT};
use crate::game::{ServerSettings, System};
use crate::player::{Character, Piece, fingerprint};
use crate::ui::describe::{
    loadout_page, loadout_switch, piece_choice, piece_effects, piece_line, piece_name,
    piece_standing, purse_line, replaced, weapon_change,
};
use crate::ui::markdown::{bold_name, joined, lines, paragraphs, small_print};
use crate::ui::{
    Button, Link, Localizer, Look, MOST_CHOICES, Screen, Tone, bag_button, next_step, page_buttons,
    say, show_off_button,
};

pub fn bag(
    tr: Localizer<'_>,
    character: &Character,
    settings: &ServerSettings,
    page: usize,
) -> Screen {
    let (content, Character { gear, skills, .. }) = (tr.content, character);
    let title =
        say!(tr, "bag-title", count = gear.owned().count(), capacity = gear.capacity(content));
    let is_worth_telling = gear.pieces.is_empty() || gear.is_full(content);
    let would_bind = settings.leads_to(System::Market, content, character)
        && gear.pieces.iter().any(|it| !it.is_soulbound() && gear.is_upgrade(content, skills, it));
    let binding = would_bind.then(|| small_print(&say!(tr, "bag-binding")));
    let body = paragraphs([
        Some(lines([Some(slot_lines(tr, character)), binding])),
        is_worth_telling.then(|| say!(tr, "bag-rule")),
        Some(purse_line(tr, character)),
    ]);

    let choice = |piece: &Piece| {
        piece_choice(tr, piece, GearPress::Item(piece.id, ItemAction::Look))
            .described(standing(tr, character, piece))
    };
    let pages = gear.pieces.len().div_ceil(MOST_CHOICES).max(1);
    let page = page.min(pages - 1);
    let listed = gear.pieces.iter().rev().skip(page * MOST_CHOICES).take(MOST_CHOICES);
    let next = match gear.has_upgrade(content, skills) {
        true => tr.button(Look::Go, "⬆️", "button-wear-best", GearPress::WearBest),
        false => next_step::button(tr, character),
    };
    let count = gear.outclassed(content).len();
    let sell = (count > 0).then(|| {
        Button::new(
            Look::Plain,
            "💰",
            say!(tr, "button-sell-outclassed", count),
            GearPress::AskSale,
        )
    });
    let forge = (settings.leads_to(System::Forge, content, character))
        .then(|| tr.button(Look::Plain, "⚒️", "system-forge", Link::Forge));
    let page = Screen::new(Tone::Calm, title, body)
        .menu(say!(tr, "menu-pieces"), listed.map(choice).collect())
        .buttons(page_buttons(tr, (page, pages), |to| GearPress::BagPage(to as u8)))
        .buttons([next].into_iter().chain(sell))
        .buttons(forge.into_iter().chain(loadout_switch(tr, character, Link::Bag)));
    loadout_page(tr, character, page)
}

/// What is worn in each slot, and under it the best that could take its place.
fn slot_lines(tr: Localizer<'_>, character: &Character) -> String {
    let (content, Character { gear, skills, .. }) = (tr.content, character);
    let (worn, held) = (gear.in_use(content, skills), content.skills.key(skills.weapon(content)));
    let slot_line = |slot: &str| {
        let own = worn.iter().find(|it| it.slot == slot).map(|it| piece_line(tr, it));
        let empty = || {
            say!(
                tr,
                if slot == held { "bag-empty-slot.weapon" } else { "bag-empty-slot" },
                slot = piece_name(tr, &Piece::plain(slot, character.level))
            )
        };
        let better = gear
            .upgrade_at(content, skills, slot)
            .map(|it| say!(tr, "bag-upgrade", piece = piece_line(tr, it)));
        lines([Some(own.unwrap_or_else(empty)), better])
    };
    lines([held].into_iter().chain(ARMOUR_SLOTS).chain([CHARM_SLOT]).map(slot_line))
}

fn standing(tr: Localizer<'_>, character: &Character, piece: &Piece) -> String {
    let lock = piece.is_locked.then(|| say!(tr, "piece-kept"));
    let price = || say!(tr, "piece-price", price = piece.price(tr.content));
    let standing = piece_standing(tr, character, piece).or_else(|| lock.is_none().then(price));
    joined([standing, lock], " · ")
}

pub fn piece(
    tr: Localizer<'_>,
    character: &Character,
    settings: &ServerSettings,
    piece: &Piece,
) -> Screen {
    let (content, Character { gear, skills, .. }) = (tr.content, character);
    let is_in_use = piece.is_worn && !piece.is_other_weapon(content, skills);
    let leads_to = |system| settings.leads_to(system, content, character);
    let may_trade = !piece.is_soulbound() && leads_to(System::Market);
    let binding = match piece.is_soulbound() {
        true => Some(say!(tr, "piece-soulbound")),
        false => may_trade.then(|| say!(tr, "piece-tradable")),
    };
    let body = paragraphs([
        Some(lines([
            Some(piece_effects(tr, character, piece)),
            binding.map(|it| small_print(&it)),
        ])),
        (!is_in_use).then(|| replaced(tr, character, piece)),
        Some(standing(tr, character, piece)),
    ]);

    let press = |action| GearPress::Item(piece.id, action);
    let look = if gear.is_upgrade(content, skills, piece) { Look::Go } else { Look::Plain };
    let wear = (!is_in_use).then(|| tr.button(look, "✅", "button-wear", press(ItemAction::Wear)));
    let take_off = (piece.is_worn)
        .then(|| tr.button(Look::Plain, "", "button-take-off", press(ItemAction::TakeOff)));
    let is_loose = gear.loose(piece.id).is_ok();
    let sell = is_loose.then(|| {
        let label = say!(tr, "button-sell", price = piece.price(content));
        Button::new(Look::Danger, "", label, press(ItemAction::Sell))
    });
    let lock = if piece.is_locked { "button-unlock" } else { "button-lock" };
    let others = [
        Some(tr.button(Look::Plain, "", lock, press(ItemAction::Lock(!piece.is_locked)))),
        leads_to(System::Forge)
            .then(|| tr.button(Look::Plain, "", "system-forge", Link::ForgeItem(piece.id))),
        (may_trade && is_loose)
            .then(|| tr.button(Look::Plain, "", "system-market", Link::OfferItem(piece.id))),
    ];
    let page = Screen::new(Tone::Calm, piece_line(tr, piece), body)
        .buttons([wear, take_off, sell].into_iter().flatten())
        .buttons(others.into_iter().flatten())
        .buttons([show_off_button(tr, press(ItemAction::Show)), bag_button(tr)]);
    loadout_page(tr, character, page)
}

pub fn shown_piece(tr: Localizer<'_>, character: &Character, piece: &Piece) -> Screen {
    let owner = say!(tr, "piece-shown", name = bold_name(&character.name));
    Screen::new(
        Tone::Success,
        piece_line(tr, piece),
        paragraphs([owner, piece_effects(tr, character, piece)]),
    )
}

pub fn weapon_question(tr: Localizer<'_>, character: &Character, piece: &Piece) -> Screen {
    let change = piece.skill(tr.content).map(|skill| weapon_change(tr, &character.skills, skill));
    let confirm = GearPress::Item(piece.id, ItemAction::ConfirmWear);
    let page = Screen::new(
        Tone::Warning,
        say!(tr, "weapon-change-title"),
        paragraphs([Some(piece_line(tr, piece)), change]),
    )
    .buttons([tr.button(Look::Go, "✅", "button-confirm", confirm), bag_button(tr)]);
    loadout_page(tr, character, page)
}

pub fn sale_question(tr: Localizer<'_>, sold: &[Piece]) -> Screen {
    let price = sold.iter().map(|it| it.price(tr.content)).sum();
    let body = paragraphs([
        lines(sold.iter().map(|piece| piece_line(tr, piece))),
        say!(tr, "sale-terms", count = sold.len(), price),
    ]);
    let confirm = GearPress::ConfirmSale(fingerprint(sold, price));
    Screen::new(Tone::Warning, say!(tr, "sale-terms.title"), body)
        .buttons([tr.button(Look::Danger, "💰", "button-confirm", confirm), bag_button(tr)])
}

pub fn piece_sale_question(tr: Localizer<'_>, piece: &Piece) -> Screen {
    let price = piece.price(tr.content);
    let terms = say!(tr, "piece-sale-terms", price);
    let confirm = GearPress::Item(piece.id, ItemAction::ConfirmSell(piece.fingerprint(price)));
    Screen::new(
        Tone::Warning,
        say!(tr, "piece-sale-terms.title"),
        paragraphs([piece_line(tr, piece), terms]),
    )
    .buttons([tr.button(Look::Danger, "💰", "button-confirm", confirm), bag_button(tr)])
}
