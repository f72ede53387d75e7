//! The bag, one item beside the one that it would replace, and what is asked before a change.

use super::GearPress;
use crate::content::{ARMOUR_SLOTS, Bearer, CHARM_SLOT, SourceId};
use crate::game::Refusal;
use crate::player::{Character, GearRefusal, Piece};
use crate::ui::describe::{piece_line, piece_name, wallet_line, weapon_change};
use crate::ui::markdown::{bold_name, lines, paragraphs, small_print};
use crate::ui::{
    Button, Choice, Link, Localizer, Look, Screen, Tone, next_step, say, show_off_button,
};

/// A sale's question names this many, and counts the others.
const MOST_LISTED: usize = 15;

pub fn bag(tr: Localizer<'_>, character: &Character) -> Screen {
    let (content, Character { gear, skills, .. }) = (tr.content, character);
    let title = say!(tr, "bag-title", count = gear.pieces.len(), capacity = content.loot.capacity);
    let worn = gear.in_use(content, skills);
    let held = content.skills.key(skills.weapon(content));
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
    let slots = [held].into_iter().chain(ARMOUR_SLOTS).chain([CHARM_SLOT]).map(slot_line);
    let is_worth_telling =
        gear.pieces.is_empty() || gear.pieces.len() >= content.loot.capacity.into();
    let intro = is_worth_telling.then(|| say!(tr, "bag-intro"));
    let body =
        paragraphs([Some(lines(slots)), intro, Some(format!("💰 {}", wallet_line(tr, character)))]);

    let choice = |piece: &Piece| {
        let label = say!(
            tr,
            "piece-line",
            quality = "",
            name = piece_name(tr, piece),
            level = piece.level.0
        );
        Choice::new(piece.quality(content), label.trim().to_owned(), GearPress::Piece(piece.number))
            .described(piece_standing(tr, character, piece))
    };
    let next = match gear.has_upgrade(content, skills) {
        true => tr.button(Look::Go, "⬆️", "button-wear-best", GearPress::WearBest),
        false => next_step::button(tr, character),
    };
    let (count, price) = (gear.outclassed(tr.content).len(), sale_price(tr, character));
    let sell = (count > 0).then(|| {
        let label = say!(tr, "button-sell-outclassed", count);
        Button::new(Look::Plain, "💰", label, GearPress::SellOutclassed(gear.found, price))
    });
    Screen::new(Tone::Calm, title, body)
        .menu(say!(tr, "menu-pieces"), gear.pieces.iter().rev().map(choice).collect())
        .buttons([next].into_iter().chain(sell))
}

pub fn piece(tr: Localizer<'_>, character: &Character, piece: &Piece) -> Screen {
    let (content, Character { gear, skills, .. }) = (tr.content, character);
    let is_in_use = piece.is_worn && !piece.is_other_weapon(content, skills);
    let soulbound = piece.custom.is_none().then(|| small_print(&say!(tr, "piece-soulbound")));
    let body = paragraphs([
        Some(lines([Some(piece_effects(tr, character, piece)), soulbound])),
        (!is_in_use).then(|| replaced(tr, character, piece)),
        Some(piece_standing(tr, character, piece)),
    ]);
    let look = if gear.is_upgrade(content, skills, piece) { Look::Go } else { Look::Plain };
    let wear =
        (!is_in_use).then(|| tr.button(look, "✅", "button-wear", GearPress::Wear(piece.number)));
    let sell = say!(tr, "button-sell", price = piece.price(content));
    let sell = (!piece.is_worn)
        .then(|| Button::new(Look::Danger, "", sell, GearPress::Sell(piece.number)));
    Screen::new(Tone::Calm, piece_line(tr, piece), body)
        .buttons(wear.into_iter().chain(sell))
        .buttons([show_off_button(tr, GearPress::ShowPiece(piece.number)), back_button(tr)])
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
    let confirm = tr.button(Look::Go, "✅", "button-confirm", GearPress::ConfirmWear(piece.number));
    Screen::new(
        Tone::Warning,
        say!(tr, "weapon-change-title"),
        paragraphs([Some(piece_line(tr, piece)), change]),
    )
    .buttons([confirm, back_button(tr)])
}

pub fn sale_question(tr: Localizer<'_>, character: &Character) -> Screen {
    let (sold, price) = (character.gear.outclassed(tr.content), sale_price(tr, character));
    let listed = sold.iter().take(MOST_LISTED).map(|piece| piece_line(tr, piece));
    let others = (sold.len() > MOST_LISTED)
        .then(|| say!(tr, "and-others", count = sold.len() - MOST_LISTED));
    let body = paragraphs([
        lines(listed.chain(others)),
        say!(tr, "sale-terms", count = sold.len(), price),
    ]);
    let confirm = GearPress::ConfirmSale(character.gear.found, price);
    Screen::new(Tone::Warning, say!(tr, "sale-terms.title"), body)
        .buttons([tr.button(Look::Danger, "💰", "button-confirm", confirm), back_button(tr)])
}

fn sale_price(tr: Localizer<'_>, character: &Character) -> i64 {
    character.gear.outclassed(tr.content).iter().map(|it| it.price(tr.content)).sum()
}

fn back_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🎒", "button-bag", Link::Bag)
}

/// Any weapon replaces the one in hand, and without an item that is a wooden one.
fn replaced(tr: Localizer<'_>, character: &Character, piece: &Piece) -> String {
    let (content, Character { gear, skills, .. }) = (tr.content, character);
    let (is_weapon, held) = (piece.bearer(content) == Some(Bearer::Weapon), skills.weapon(content));
    let slot = if is_weapon { content.skills.key(held) } else { &piece.slot };
    let worn = match gear.worn_at(slot) {
        Some(worn) => lines([piece_line(tr, worn), piece_effects(tr, character, worn)]),
        None if is_weapon => say!(tr, "piece-wooden", weapon = tr.skill_name(held)),
        None => say!(tr, "piece-nothing"),
    };
    format!("__{}__\n{worn}", say!(tr, "piece-compared"))
}

fn piece_standing(
    tr: Localizer<'_>,
    Character { gear, skills, .. }: &Character,
    piece: &Piece,
) -> String {
    match piece.skill(tr.content) {
        Some(skill) if !piece.is_usable(tr.content, skills) => {
            say!(tr, "piece-locked", skill = tr.skill_name(skill), level = piece.level.0)
        }
        _ if piece.is_other_weapon(tr.content, skills) => say!(tr, "piece-other-weapon"),
        _ if piece.is_worn => say!(tr, "piece-worn"),
        _ if gear.is_upgrade(tr.content, skills, piece) => say!(tr, "piece-better"),
        _ => say!(tr, "piece-price", price = piece.price(tr.content)),
    }
}

fn piece_effects(tr: Localizer<'_>, character: &Character, piece: &Piece) -> String {
    let share = piece.strength(tr.content, character.level);
    let base = piece.bearer(tr.content).map(|bearer| match bearer {
        Bearer::Weapon => say!(tr, "piece-damage", share),
        Bearer::Armour => say!(tr, "piece-defense", share),
    });
    let traits = piece.traits(tr.content).into_iter().map(|it| {
        match (it.source, tr.help(it.source, it.level)) {
            (SourceId::Enchantment(_), help) => {
                let name = tr.icon_and_name(&tr.content.label(it.source));
                say!(tr, "piece-enchantment", name, level = it.level.0, help)
            }
            (_, help) => help,
        }
    });
    let worth = piece.material_worth(tr.content);
    let material = piece.material.as_ref().filter(|_| (worth - 1.0).abs() >= 0.005);
    let material = material.map(|_| small_print(&say!(tr, "piece-material", worth)));
    base.into_iter().chain(material).chain(traits).collect::<Vec<_>>().join("\n")
}

impl Refusal for GearRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::Missing => say!(tr, "refusal-no-such-piece"),
            Self::Worn => say!(tr, "refusal-piece-worn"),
            Self::Locked { needed } => say!(tr, "refusal-piece-locked", needed = needed.0),
        }
    }
}
