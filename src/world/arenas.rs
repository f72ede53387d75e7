//! Drawing the arena of a fight.

use smallvec::SmallVec;

use crate::content::{Arena, Content, Ground, Id};
use crate::engine::Dice;
use crate::units::Level;

pub fn total_odds(content: &Content) -> usize {
    content.arenas.iter().map(|(_, arena)| usize::from(arena.odds)).sum()
}

/// `None` only for data with no arena, which doesn't load.
pub fn draw(content: &Content, dice: &mut dyn Dice) -> Option<Id<Arena>> {
    draw_among(content, dice, |_| true)
}

/// Flat and dry for an arena that the data has lost.
pub fn ground(content: &Content, arena: Option<Id<Arena>>) -> Ground {
    arena.map(|id| content.arenas[id].ground).unwrap_or_default()
}

/// Newcomers hunt on flat ground, if the data has any.
pub fn draw_for_hunt(content: &Content, highest: Level, dice: &mut dyn Dice) -> Option<Id<Arena>> {
    let is_flat = |it: &Arena| it.odds > 0 && !it.ground.cover && !it.ground.rampart;
    let is_spared =
        highest < content.first_steps.terrain && content.arenas.iter().any(|(_, it)| is_flat(it));
    draw_among(content, dice, |arena| !is_spared || is_flat(arena))
}

fn draw_among(
    content: &Content,
    dice: &mut dyn Dice,
    is_allowed: impl Fn(&Arena) -> bool,
) -> Option<Id<Arena>> {
    let odds = content.arenas.iter().map(|(_, it)| if is_allowed(it) { it.odds } else { 0 });
    let odds: SmallVec<[u16; 8]> = odds.collect();
    content.arenas.iter().nth(super::draw_weighted(&odds, dice)).map(|(id, _)| id)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::tests::shipped;
    use crate::engine::SeededDice;

    #[test]
    fn arenas_come_up_at_their_published_odds() {
        let (content, mut dice) = (shipped(), SeededDice::new(1));
        let drawn: Vec<_> = (0..10_000).map(|_| draw(content, &mut dice).unwrap()).collect();
        for (id, arena) in content.arenas.iter() {
            let share = drawn.iter().filter(|it| **it == id).count() as f64 / 10_000.0;
            assert!((share - f64::from(arena.odds) / total_odds(content) as f64).abs() < 0.015);
        }
    }
}
