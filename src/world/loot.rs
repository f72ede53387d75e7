//! Drawing an item.

use super::draw_weighted;
use crate::content::{ARMOUR_SLOTS, Content, CustomItem, DropRule, Id};
use crate::engine::Dice;
use crate::player::{Character, Piece};
use crate::units::Level;

/// An item from a monster of `level`, for a hunter with their hunting loadout in hand.
pub fn draw(content: &Content, level: Level, hunter: &Character, dice: &mut dyn Dice) -> Piece {
    let (loot, pools) = (&content.loot, &content.loot.pools);
    let level =
        i64::from(loot.item_level(level).0) + draw_weighted(&loot.level_odds, dice) as i64 - 2;
    let level = Level(level.clamp(Level::FIRST.0.into(), Level::HIGHEST.0.into()) as u16);

    // Each custom pool as its items, with the level at which each drops and its odds in the pool.
    let mut custom: [Vec<(Id<CustomItem>, Level, u16)>; 4] = Default::default();
    for (id, item) in content.items.iter() {
        match item.drop {
            DropRule::Fixed(own) if own == level => custom[0].push((id, own, 1)),
            DropRule::Scalable => custom[1].push((id, level, 1)),
            DropRule::Limited(most) => custom[2].push((id, level.min(most), 1)),
            DropRule::Weighted { level, weight } => custom[3].push((id, level, weight)),
            DropRule::Fixed(_) | DropRule::Unique => {}
        }
    }
    let custom_odds =
        [pools.fixed, pools.scalable, pools.limited, pools.weighted].into_iter().zip(&custom);
    let custom_odds = custom_odds.map(|(odds, pool)| if pool.is_empty() { 0 } else { odds });
    let odds: Vec<_> = std::iter::once(pools.procedural).chain(custom_odds).collect();
    match draw_weighted(&odds, dice).checked_sub(1).map(|pool| &custom[pool]) {
        None => procedural(content, level, hunter, dice),
        Some(pool) => {
            let (id, level, _) =
                pool[draw_weighted(&pool.iter().map(|entry| entry.2).collect::<Vec<_>>(), dice)];
            named(content, id, level)
        }
    }
}

/// What an ordinary monster of `level` drops: it has no enchantment, and its material's level.
pub fn plain(content: &Content, level: Level, hunter: &Character, dice: &mut dyn Dice) -> Piece {
    let slot = slot(content, Level::FIRST, hunter, dice);
    let (level, material) = material(content, slot, level, dice);
    Piece { material: Some(material), ..Piece::plain(slot, level) }
}

/// The held weapon's or a piece of armour's. One in which the hunter owns nothing of `level` is favoured.
fn slot<'a>(
    content: &'a Content,
    level: Level,
    hunter: &Character,
    dice: &mut dyn Dice,
) -> &'a str {
    let (loot, weapon) = (&content.loot, content.skills.key(hunter.skills.weapon(content)));
    let odds = |slot: &str| {
        let keeps_up = hunter.gear.owned().any(|it| it.slot == slot && it.level >= level);
        if keeps_up { 1 } else { loot.lagging_slot_odds }
    };
    let armour = ARMOUR_SLOTS.map(odds);
    let of_weapon = loot.weapon_chance * f64::from(odds(weapon));
    let of_armour =
        (1.0 - loot.weapon_chance) * f64::from(armour.iter().sum::<u16>()) / armour.len() as f64;
    match dice.chance(of_weapon / (of_weapon + of_armour)) {
        true => weapon,
        false => ARMOUR_SLOTS[draw_weighted(&armour, dice)],
    }
}

/// Any whose level `level` reaches, or else the lowest. Gives its own level too.
fn material(content: &Content, slot: &str, level: Level, dice: &mut dyn Dice) -> (Level, String) {
    let all = &content.loot.materials;
    let drawn = &all[dice.pick(all.iter().filter(|it| it.level <= level).count().max(1))];
    (drawn.level, drawn.ids[usize::from(ARMOUR_SLOTS.contains(&slot))].clone())
}

pub fn named(content: &Content, item: Id<CustomItem>, level: Level) -> Piece {
    Piece {
        custom: Some(content.items.key(item).to_owned()),
        ..Piece::plain(&content.items[item].slot, level)
    }
}

fn procedural(content: &Content, level: Level, hunter: &Character, dice: &mut dyn Dice) -> Piece {
    let (loot, drawn) = (&content.loot, slot(content, level, hunter, dice));
    // A newcomer's first items must be ones that they can wear.
    let is_new = hunter.gear.found < loot.sure_drops;
    let slot = if ARMOUR_SLOTS.contains(&drawn) || dice.chance(loot.own_type_chance) || is_new {
        drawn
    } else {
        let weapons: Vec<_> =
            content.skills.iter().filter(|(_, skill)| skill.weapon.is_some()).collect();
        content.skills.key(weapons[dice.pick(weapons.len())].0)
    };
    let piece = Piece::plain(slot, level);
    let allowed =
        content.enchantments.iter().filter(|(_, it)| Some(it.on) == piece.bearer(content));
    let mut levels: Vec<_> = allowed.map(|(id, it)| (id, it.max_level, 0)).collect();
    while dice.chance(loot.enchant_chance.at(level)) {
        let mut open: Vec<_> = levels.iter_mut().filter(|(_, max, level)| level < max).collect();
        let index = dice.pick(open.len());
        let Some(raised) = open.get_mut(index) else { break };
        raised.2 += 1;
    }
    let enchanted = levels.into_iter().filter(|(_, _, level)| *level > 0);
    Piece {
        material: Some(material(content, slot, level, dice).1),
        enchantments: enchanted
            .map(|(id, _, level)| (content.enchantments.key(id).to_owned(), level))
            .collect(),
        ..piece
    }
}
