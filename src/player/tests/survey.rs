//! Walks the data: every bonus must change some fight, and say so if only a hunt can be that fight.

use std::sync::Arc;

use crate::content::tests::shipped;
use crate::content::{Ground, SourceId};
use crate::engine::tests::fated::Fated;
use crate::engine::{Action, Dice, Fight, Setup, Side, Trait};
use crate::player::Build;
use crate::units::Level;

/// Every gauge after every action of a fight whose first fighter carries `traits`.
fn gauges(traits: &[Trait], (a_side, casts): (u8, bool), seed: u64) -> Vec<(u32, f64)> {
    let (content, classes) = (&**shipped(), shipped().class_list());
    let kit = |seat: u8| {
        let class = classes[(seed as usize / 7usize.pow(u32::from(seat % 2))) % 7];
        Build::bare(class, Level(50)).kit(content, Side(seat % 2))
    };
    let mut kits: Vec<_> = (0..2 * a_side).map(kit).collect();
    kits[0].traits = traits.to_vec();
    kits[0].attacks.extend(content.attacks.find("chatiment").filter(|_| casts));
    kits[0].style = [Default::default(), crate::content::Style::Thrown][seed as usize % 2];
    let setup =
        Setup::duel(content, kits, Ground { water: seed.is_multiple_of(3), ..Ground::default() });
    let setup = Arc::new(Setup { turn_limit: 24 * u16::from(a_side), ..setup });
    let (mut fight, mut seen) =
        (Fight::start(content, setup, &[], &mut Fated(seed, 0), None), Vec::new());
    while let Some(actor) = fight.actor() {
        let (scene, mut dice) = (fight.scene(content), Fated(seed, fight.state.turn));
        let choices: Vec<_> = scene.choices(actor).into_iter().collect();
        let action =
            Action { attack: choices[dice.pick(choices.len())], target: scene.opponent(actor) };
        fight.act(content, action, &mut dice, None).unwrap();
        seen.extend(fight.state.fighters.iter().map(|it| (it.energy.0, it.breath)));
    }
    seen
}

pub fn changes_a_fight(with: &[Trait], without: &[Trait], a_side: u8) -> bool {
    // An item may be for spells alone.
    let side = (a_side, with.iter().any(|it| matches!(it.source, SourceId::Item(_))));
    (0..490).any(|seed| gauges(with, side, seed) != gauges(without, side, seed))
}

#[test]
fn every_bonus_changes_some_fight() {
    let content = shipped();
    assert_eq!(content.bonuses.len(), 84);
    for (id, bonus) in content.bonuses.iter() {
        let carried = |weight| Trait {
            source: SourceId::Bonus(id),
            level: content.training.unlock_level(bonus),
            weight,
        };
        let (key, in_duels) = (
            content.bonuses.key(id),
            changes_a_fight(&[carried(content.training.duel_weight(id, bonus))], &[], 1),
        );
        assert_eq!(
            in_duels, !bonus.hunts_only,
            "{key} is marked wrongly, or does nothing in duels"
        );
        assert!(in_duels || changes_a_fight(&[carried(1.0)], &[], 3), "{key} does nothing");
    }
}

/// What traits give outside the blows of a fight.
pub fn perks(carried: &[Trait]) -> Vec<f64> {
    use crate::content::Attribute::*;
    let kit =
        crate::engine::Kit { traits: carried.to_vec(), ..crate::engine::tests::table::dummy(0) };
    let read = |attribute| kit.at_rest(shipped(), |scene, seat| scene.modifiers(seat, attribute).0);
    [MaxEnergy, Gems, Experience, Loot, BossLoot, DoubleLoot, EliteChance].map(read).to_vec()
}

#[test]
fn every_enchantment_item_and_elite_power_does_something() {
    let content = shipped();
    assert!(content.monsters.len() >= 15 && content.powers.len() >= 10);
    for source in content.sources().filter(|it| {
        matches!(it, SourceId::Enchantment(_) | SourceId::Item(_) | SourceId::Power(_))
    }) {
        let carried = [Trait { source, level: Level(1), weight: 1.0 }];
        assert!(
            perks(&carried) != perks(&[]) || changes_a_fight(&carried, &[], 1),
            "{}",
            content.label(source)
        );
    }
}
