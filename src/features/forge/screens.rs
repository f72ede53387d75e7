//! The forge, the works open to one item, and the result and price of one before it is made.

use super::ForgePress;
use super::rules::{Forge, Work, WorkQuote, salvage_worth};
use crate::game::Refusal;
use crate::player::{Character, Piece, fingerprint};
use crate::ui::describe::{
    advance_lines, enchantment_name, piece_choice, piece_effects, piece_line, piece_standing,
    piece_summary,
};
use crate::ui::markdown::{joined, lines, paragraphs, small_print};
use crate::ui::{
    Button, Choice, Link, Localizer, Look, MOST_CHOICES, Screen, Tone, bag_button, next_step, say,
};
use crate::units::ItemId;
use crate::world::activity::Advance;

/// The result or the price is no longer what was shown.
#[derive(Debug)]
pub struct QuoteChanged(pub ItemId);

/// `made` has just been improved, which brought these advances.
pub fn forge(tr: Localizer<'_>, forge: Forge<'_>, made: Option<(&Piece, &[Advance])>) -> Screen {
    let (made, advances) = made.unzip();
    let (content, character, advice) = (tr.content, forge.character, forge.advice());
    let opening = match made {
        Some(piece) => lines([
            say!(tr, "forge-made", piece = piece_line(tr, piece)),
            piece_summary(tr, character, piece),
            advance_lines(tr, advances.unwrap_or_default()),
        ]),
        None if character.gear.pieces.is_empty() => say!(tr, "forge-empty"),
        None => say!(tr, "forge-intro"),
    };
    let advised = advice.as_ref().and_then(|quote| {
        let piece = character.gear.piece(quote.result.id).ok()?;
        let (work, price) = (work_name(tr, piece, quote), quote.gems);
        Some(say!(tr, "forge-advice", piece = piece_line(tr, piece), work, price))
    });
    let body = paragraphs([Some(opening), advised, Some(purse(tr, character))]);

    let mut pieces: Vec<_> = character.gear.pieces.iter().rev().collect();
    pieces.sort_by_key(|it| (Some(it.id) != made.map(|it| it.id), !it.is_worn, !it.is_spare));
    let choice = |piece: &Piece| {
        piece_choice(tr, piece, Link::ForgeItem(piece.id))
            .described(piece_standing(tr, character, piece).unwrap_or_default())
    };
    let next = match advice {
        Some(it) => {
            tr.button(Look::Go, "⭐", "button-advice", ForgePress::AskWork(it.result.id, it.work))
        }
        None => next_step::button(tr, character),
    };
    let count = character.gear.outclassed(content).len();
    let salvage = (count > 0).then(|| {
        let label = say!(tr, "button-salvage-outclassed", count);
        Button::new(Look::Plain, "🔩", label, ForgePress::AskSalvage(None))
    });
    Screen::new(Tone::Calm, say!(tr, "forge-title"), body)
        .menu(say!(tr, "menu-forge"), pieces.into_iter().take(MOST_CHOICES).map(choice).collect())
        .buttons([next].into_iter().chain(salvage))
        .buttons([bag_button(tr)])
}

pub fn piece(tr: Localizer<'_>, forge: Forge<'_>, piece: &Piece) -> Screen {
    let (character, quotes) = (forge.character, forge.quotes(piece));
    let choice = |quote: &WorkQuote| {
        let icon = match quote.work {
            Work::Level(_) => "⬆️",
            Work::Material => "🧱",
            Work::Enchant => "🪄",
            Work::Reroll(_) => "🎲",
        };
        Choice::new(icon, work_name(tr, piece, quote), ForgePress::AskWork(piece.id, quote.work))
            .described(say!(tr, "price-gems", amount = quote.gems))
    };
    let may_rise = quotes.iter().any(|it| matches!(it.work, Work::Level(_)));
    let limit = match quotes.is_empty() {
        true => Some(say!(tr, "forge-nothing")),
        false => (!may_rise).then(|| small_print(&say!(tr, "forge-highest"))),
    };
    let body =
        paragraphs([Some(piece_effects(tr, character, piece)), limit, Some(purse(tr, character))]);
    let salvage = character.gear.loose(piece.id).is_ok().then(|| {
        tr.button(Look::Plain, "🔩", "button-salvage", ForgePress::AskSalvage(Some(piece.id)))
    });
    Screen::new(Tone::Calm, piece_line(tr, piece), body)
        .menu(say!(tr, "menu-works"), quotes.iter().take(MOST_CHOICES).map(choice).collect())
        .buttons(salvage.into_iter().chain([back_button(tr, Link::Forge)]))
}

pub fn work_question(
    tr: Localizer<'_>,
    character: &Character,
    piece: &Piece,
    quote: &WorkQuote,
) -> Screen {
    let (result, gems) = (&quote.result, quote.gems);
    let odds = quote.draw.as_ref().map(|draw| {
        let chance = |(id, share): &(_, f64)| {
            format!("{}\u{a0}{}", tr.name(&tr.content.enchantments.label(*id)), tr.percent(*share))
        };
        small_print(&say!(tr, "forge-odds", odds = joined(draw.odds.iter().map(chance), ", ")))
    });
    let price = match quote.scrap {
        0 => say!(tr, "forge-price", gems),
        scrap => say!(tr, "forge-price.discounted", gems, scrap),
    };
    let body = paragraphs([
        lines([
            say!(tr, "forge-before"),
            piece_line(tr, piece),
            piece_summary(tr, character, piece),
        ]),
        lines([
            Some(say!(tr, "forge-after")),
            Some(piece_line(tr, result)),
            Some(piece_effects(tr, character, result)),
            odds,
        ]),
        lines([price, purse(tr, character)]),
    ]);
    let look = if gems <= character.wallet.gems { Look::Go } else { Look::Plain };
    let confirm = ForgePress::Work(piece.id, quote.work, quote.fingerprint());
    Screen::new(Tone::Warning, format!("⚒️ {}", work_name(tr, piece, quote)), body).buttons([
        tr.button(look, "", "button-confirm", confirm),
        back_button(tr, Link::ForgeItem(piece.id)),
    ])
}

pub fn salvage_question(tr: Localizer<'_>, id: Option<ItemId>, pieces: &[Piece]) -> Screen {
    let (scrap, share) =
        (salvage_worth(tr.content, pieces), tr.content.economy.forge.most_discount);
    let body = paragraphs([
        lines(pieces.iter().map(|piece| piece_line(tr, piece))),
        say!(tr, "salvage-terms", scrap, share),
    ]);
    let confirm = ForgePress::Salvage(id, fingerprint(pieces, scrap));
    Screen::new(Tone::Warning, say!(tr, "salvage-terms.title"), body).buttons([
        tr.button(Look::Danger, "", "button-confirm", confirm),
        back_button(tr, Link::Forge),
    ])
}

fn work_name(
    tr: Localizer<'_>,
    piece: &Piece,
    WorkQuote { work, result, draw, .. }: &WorkQuote,
) -> String {
    let drawn = |of: &Piece| {
        let enchantment = draw.as_ref().and_then(|it| of.enchantments.get(it.place));
        enchantment.map(|it| enchantment_name(tr, it)).unwrap_or_default()
    };
    match work {
        Work::Level(level) => say!(tr, "work-level", level = level.0),
        Work::Material => {
            let material = result.material.as_deref().unwrap_or_default();
            say!(tr, "work-material", material = tr.name(&format!("material-{material}")))
        }
        Work::Enchant => say!(tr, "work-enchant", enchantment = drawn(result)),
        Work::Reroll(_) => say!(tr, "work-reroll", from = drawn(piece), to = drawn(result)),
    }
}

fn purse(tr: Localizer<'_>, character: &Character) -> String {
    say!(tr, "forge-purse", gems = character.wallet.gems, scrap = character.gear.scrap)
}

fn back_button(tr: Localizer<'_>, to: Link) -> Button {
    tr.button(Look::Plain, "↩️", "button-back", to)
}

impl Refusal for QuoteChanged {
    fn text(&self, tr: Localizer<'_>) -> String {
        say!(tr, "refusal-quote-changed")
    }

    fn offers(&self, tr: Localizer<'_>) -> Vec<Button> {
        vec![tr.button(Look::Go, "⚒️", "system-forge", Link::ForgeItem(self.0))]
    }
}
