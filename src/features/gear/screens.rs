//! The bag, and one item beside the one that it would replace.

use super::GearPress;
use crate::content::{Bearer, SourceId};
use crate::game::Refusal;
use crate::player::{Character, GearRefusal, Piece};
use crate::ui::describe::{piece_line, piece_name, wallet_line};
use crate::ui::{Button, Choice, Localizer, Look, Screen, Tone, bag_button, hunt_button, say};

pub fn bag(tr: Localizer<'_>, character: &Character) -> Screen {
    let (content, gear, skills) = (tr.content, &character.gear, &character.skills);
    let title = say!(tr, "bag-title", count = gear.pieces.len(), capacity = content.loot.capacity);
    let worn: Vec<_> =
        gear.in_use(content, skills).iter().map(|piece| piece_line(tr, piece)).collect();
    let worn = if worn.is_empty() { say!(tr, "piece-nothing") } else { worn.join("\n") };
    let choice = |piece: &Piece| {
        Choice::new(
            piece.quality(content),
            say!(
                tr,
                "piece-line",
                quality = "",
                name = piece_name(tr, piece),
                level = piece.level.0
            )
            .trim()
            .to_owned(),
            GearPress::Piece(piece.number),
        )
        .described(piece_standing(tr, character, piece))
    };
    let has_better = gear.pieces.iter().any(|piece| gear.is_upgrade(content, skills, piece));
    let best =
        has_better.then(|| tr.button(Look::Go, "⭐", "button-wear-best", GearPress::WearBest));
    let (count, price) =
        (gear.outclassed().len(), gear.outclassed().iter().map(|it| it.price(content)).sum());
    let sell = (count > 0).then(|| {
        let label = say!(tr, "button-sell-junk", count, price);
        Button::new(Look::Danger, "💰", label, GearPress::SellOutclassed(gear.found, price))
    });
    Screen::new(
        Tone::Calm,
        title,
        format!("{}\n{}", say!(tr, "bag-intro"), wallet_line(tr, character)),
    )
    .field(say!(tr, "bag-worn"), worn)
    .menu(say!(tr, "menu-pieces"), gear.pieces.iter().rev().map(choice).collect())
    .buttons(best.into_iter().chain(sell).chain([hunt_button(tr)]))
}

pub fn piece(tr: Localizer<'_>, character: &Character, piece: &Piece) -> Screen {
    let soulbound = piece.custom.is_none().then(|| say!(tr, "piece-soulbound"));
    let body =
        [piece_standing(tr, character, piece), piece_effects(tr, character, piece)].join("\n\n");
    let mut screen =
        Screen { footer: soulbound, ..Screen::new(Tone::Calm, piece_line(tr, piece), body) };
    let mut buttons = Vec::new();
    if !piece.is_worn {
        let worn = character.gear.worn_at(&piece.slot);
        let worn = worn.map(|worn| {
            format!("{}\n{}", piece_line(tr, worn), piece_effects(tr, character, worn))
        });
        screen = screen
            .field(say!(tr, "piece-compared"), worn.unwrap_or_else(|| say!(tr, "piece-nothing")));
        buttons.push(tr.button(Look::Go, "✅", "button-wear", GearPress::Wear(piece.number)));
        let sell = say!(tr, "button-sell", price = piece.price(tr.content));
        buttons.push(Button::new(Look::Danger, "💰", sell, GearPress::Sell(piece.number)));
    }
    screen.buttons(buttons.into_iter().chain([bag_button(tr)]))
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
    base.into_iter().chain(traits).collect::<Vec<_>>().join("\n")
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
