//! A character's stats, money, rank and items.

use crate::content::{Bearer, Breath, CHARM_SLOT, Stat};
use crate::engine::Side;
use crate::player::store::Standing;
use crate::player::{Build, Character, Piece};
use crate::ui::{Localizer, say};
use crate::units::Currency;

pub fn stat_lines(tr: Localizer<'_>, build: &Build) -> String {
    let kit = build.kit(tr.content, Side(0));
    let [attack, defense, speed] = kit.at_rest(tr.content, |scene, seat| {
        [Stat::Attack, Stat::Defense, Stat::Speed].map(|stat| scene.stat(seat, stat).round())
    });
    let (energy, Breath { start, max, recovery }) = (kit.max_energy.0, kit.breath);
    say!(tr, "class-stats", energy, attack, defense, speed, start, max, recovery)
}

pub fn wallet_line(tr: Localizer<'_>, character: &Character) -> String {
    say!(tr, "tree-purse", gems = character.wallet.gems, riozs = character.wallet.riozs)
}

pub fn sum(tr: Localizer<'_>, currency: Currency, amount: i64) -> String {
    let text = match currency {
        Currency::Glory => "price-glory",
        Currency::Gems => "price-gems",
        Currency::Riozs => "price-riozs",
        Currency::TalentPoints => "price-talent_points",
    };
    say!(tr, text, amount)
}

pub fn standing_line(tr: Localizer<'_>, standing: Option<Standing>) -> String {
    match standing {
        Some(Standing { rank, of }) => say!(tr, "ladder-standing", rank, of),
        None => say!(tr, "ladder-unranked"),
    }
}

pub fn piece_line(tr: Localizer<'_>, piece: &Piece) -> String {
    let (quality, name) = (piece.quality(tr.content), piece_name(tr, piece));
    say!(tr, "piece-line", quality, name, level = piece.level.0)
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
