//! What a hunter meets, and the fighters that those monsters make.

use crate::character::Character;
use crate::content::{Content, Id, Monster, Power, SourceId, Zone};
use crate::fight::{Dice, Kit, Side, Trait};
use crate::units::{Energy, Level};

pub const MONSTERS: Side = Side(1);

#[derive(Debug, Clone, PartialEq)]
pub struct Foe {
    pub monster: Id<Monster>,
    pub level: Level,
    pub is_elite: bool,
    pub powers: Vec<Id<Power>>,
}

pub fn draw(content: &Content, zone: &Zone, hunter: &Character, dice: &mut dyn Dice) -> Vec<Foe> {
    let (hunts, elites) = (&content.hunts, &content.hunts.elites);
    let count = 1 + super::draw_weighted(&hunts.pack_odds, dice);
    let foe = |_| {
        let monster = zone.monsters[dice.pick(zone.monsters.len())];
        if !dice.chance(elites.chance) {
            return Foe { monster, level: hunter.level, is_elite: false, powers: Vec::new() };
        }
        let swing =
            dice.pick(2 * usize::from(elites.variance) + 1) as i64 - i64::from(elites.variance);
        let distance = if elites.distance_scaling { zone.distance.into() } else { 0 };
        let level = i64::from(hunter.skills.combat_level(content).0) + swing + distance;
        let level = Level(level.clamp(Level::FIRST.0.into(), Level::HIGHEST.0.into()) as u16);
        let mut pool: Vec<_> = content.powers.iter().map(|(id, _)| id).collect();
        let count = usize::from(level.0 / elites.levels_per_power).min(pool.len());
        let powers = (0..count).map(|_| pool.swap_remove(dice.pick(pool.len()))).collect();
        Foe { monster, level, is_elite: true, powers }
    };
    (0..count).map(foe).collect()
}

impl Foe {
    pub fn kit(&self, content: &Content, pack: usize, hunter: &Character) -> Kit {
        let (hunts, monster, growth) =
            (&content.hunts, &content.monsters[self.monster], content.combat.growth(self.level));
        let easing = (pack as f64).powf(-hunts.pack_easing);
        let (elite_energy, elite_damage) =
            if self.is_elite { (hunts.elites.energy, hunts.elites.damage) } else { (1.0, 1.0) };
        // A skill without bonuses needs no allowance.
        let levels = hunter
            .skills
            .in_use(content)
            .into_iter()
            .map(|skill| hunter.skills.level(content, skill));
        let mut levels =
            levels.map(
                |level| if level < content.training.tier_levels[0] { 0.0 } else { level.as_f64() },
            );
        let more_energy =
            1.0 + hunts.allowance.energy_per_level * levels.next().unwrap_or_default();
        let more_damage =
            1.0 + hunts.allowance.damage_per_level * levels.next().unwrap_or_default();
        let power =
            |id: &Id<Power>| Trait { source: SourceId::Power(*id), level: self.level, weight: 1.0 };
        Kit {
            side: MONSTERS,
            level: self.level,
            max_energy: Energy::rounded(
                f64::from(monster.energy) * growth * easing * elite_energy * more_energy,
            )
            .max(Energy(1)),
            stats: [monster.attack, monster.defense, monster.speed].map(|stat| stat * growth),
            breath: monster.breath,
            attacks: monster.attacks.iter().copied().collect(),
            weapon_damage: hunts.monster_damage * easing * elite_damage * more_damage,
            style: Default::default(),
            traits: self.powers.iter().map(power).collect(),
        }
    }
}
