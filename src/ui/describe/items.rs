//! An item's name, what it does, and how it stands beside the one that is worn.

use crate::content::{Bearer, CHARM_SLOT, SourceId};
use crate::player::{Character, Piece, Purpose};
use crate::ui::markdown::{lines, small_print};
use crate::ui::{Choice, Localizer, Press, say};

pub fn piece_line(tr: Localizer<'_>, piece: &Piece) -> String {
    let (quality, name) = (piece.quality(tr.content), piece_name(tr, piece));
    say!(tr, "piece-line", quality, name, level = piece.level.0)
}

/// Without its icon.
pub fn piece_label(tr: Localizer<'_>, piece: &Piece) -> String {
    let (name, level) = (piece_name(tr, piece), piece.level.0);
    say!(tr, "piece-line", quality = "", name, level).trim().to_owned()
}

pub fn piece_choice(tr: Localizer<'_>, piece: &Piece, press: impl Press) -> Choice {
    Choice::new(piece.quality(tr.content), piece_label(tr, piece), press)
}

pub fn piece_name(tr: Localizer<'_>, piece: &Piece) -> String {
    let slot = match (&piece.custom, piece.bearer(tr.content)) {
        (Some(key), _) => return tr.name(&format!("item-{key}")),
        (None, Some(Bearer::Weapon)) => tr.name(&format!("skill-{}", piece.slot)),
        (None, Some(Bearer::Armour)) => tr.name(&format!("slot-{}", piece.slot)),
        (None, None) => tr.name(&format!("slot-{CHARM_SLOT}")),
    };
    let Some(material) = &piece.material else { return slot };
    say!(tr, "piece-name", slot, material = tr.name(&format!("material-{material}")))
}

/// With the figures of the loadout in hand.
pub fn piece_effects(tr: Localizer<'_>, character: &Character, piece: &Piece) -> String {
    let worth = piece.material_worth(tr.content);
    let material = piece.material.as_ref().filter(|_| (worth - 1.0).abs() >= 0.005);
    let material = material.map(|_| small_print(&say!(tr, "piece-material", worth)));
    let base = strength(tr, character, piece);
    lines(base.into_iter().chain(material).chain(trait_lines(tr, character, piece)))
}

fn strength(tr: Localizer<'_>, character: &Character, piece: &Piece) -> Option<String> {
    let share = piece.strength(tr.content, character.level);
    piece.bearer(tr.content).map(|bearer| match bearer {
        Bearer::Weapon => say!(tr, "piece-damage", share),
        Bearer::Armour => say!(tr, "piece-defense", share),
    })
}

/// A custom item's power comes first.
fn trait_lines(tr: Localizer<'_>, character: &Character, piece: &Piece) -> Vec<String> {
    let is_for_duels = character.in_hand() == Some(Purpose::Duel);
    let traits = piece.traits(tr.content).into_iter().map(|it| {
        let weight = if is_for_duels { it.weight } else { 1.0 };
        match (it.source, tr.weighted_help(it.source, it.level, weight)) {
            (SourceId::Enchantment(_), help) => {
                let name = tr.icon_and_name(&tr.content.label(it.source));
                say!(tr, "piece-enchantment", name, level = it.level.0, help)
            }
            (_, help) => help,
        }
    });
    traits.collect()
}

/// Its strength, and its enchantments by name alone.
pub fn piece_summary(tr: Localizer<'_>, character: &Character, piece: &Piece) -> String {
    let enchantments = piece.enchantments.iter().map(|it| enchantment_name(tr, it));
    strength(tr, character, piece).into_iter().chain(enchantments).collect::<Vec<_>>().join(" · ")
}

pub fn enchantment_name(tr: Localizer<'_>, (key, level): &(String, u8)) -> String {
    format!("{}\u{a0}{level}", tr.name(&format!("enchantment-{key}")))
}

/// Any weapon replaces the one in hand, and without an item that is a wooden one.
pub fn replaced(tr: Localizer<'_>, character: &Character, piece: &Piece) -> String {
    let (content, Character { gear, skills, .. }) = (tr.content, character);
    let (is_weapon, held) = (piece.bearer(content) == Some(Bearer::Weapon), skills.weapon(content));
    let slot = if is_weapon { content.skills.key(held) } else { &piece.slot };
    let worn = match gear.worn_at(slot) {
        Some(worn) => {
            let power =
                worn.definition(content).and(trait_lines(tr, character, worn).into_iter().next());
            let summary = Some(piece_summary(tr, character, worn)).filter(|it| !it.is_empty());
            lines([Some(piece_line(tr, worn)), summary, power])
        }
        None if is_weapon => say!(tr, "piece-wooden", weapon = tr.skill_name(held)),
        None => say!(tr, "piece-nothing"),
    };
    format!("__{}__\n{worn}", say!(tr, "piece-compared"))
}

/// What matters most about it to this character, if anything does.
pub fn piece_standing(tr: Localizer<'_>, character: &Character, piece: &Piece) -> Option<String> {
    let Character { gear, skills, .. } = character;
    Some(match piece.skill(tr.content) {
        Some(skill) if !piece.is_usable(tr.content, skills) => {
            say!(tr, "piece-locked", skill = tr.skill_name(skill), level = piece.level.0)
        }
        _ if piece.is_other_weapon(tr.content, skills) => say!(tr, "piece-other-weapon"),
        _ if piece.is_worn => say!(tr, "piece-worn"),
        _ if gear.is_upgrade(tr.content, skills, piece) => say!(tr, "piece-better"),
        _ if piece.is_spare => say!(tr, "piece-spare"),
        _ => return None,
    })
}
