//! What hunters meet, and the fighters that those monsters make.

use crate::content::{Attribute, Content, Id, Monster, Place, Power, SourceId, Zone};
use crate::engine::{Dice, Kit, Side, Trait};
use crate::player::Character;
use crate::units::{Energy, Level, Rank};

const MONSTERS: Side = Side(1);
#[derive(Debug, Clone, PartialEq)]
pub struct Foe {
    pub monster: Id<Monster>,
    pub level: Level,
    pub rank: Rank,
    pub powers: Vec<Id<Power>>,
}

pub fn draw(
    content: &Content,
    zone: &Zone,
    hunters: &[Character],
    dice: &mut dyn Dice,
) -> Vec<Foe> {
    let (hunts, elites) = (&content.hunts, &content.hunts.elites);
    let highest = |level: &dyn Fn(&Character) -> Level| {
        hunters.iter().map(level).max().unwrap_or(Level::FIRST)
    };
    let combat_level = highest(&|hunter| hunter.skills.combat_level(content));
    if let Some(boss) = &zone.boss {
        let monster = zone.monsters[dice.pick(zone.monsters.len())];
        return vec![Foe {
            monster,
            level: combat_level,
            rank: Rank::Boss,
            powers: boss.powers.clone(),
        }];
    }
    let level = highest(&|hunter| hunter.level);
    let ordinary = |monster| Foe { monster, level, rank: Rank::Ordinary, powers: Vec::new() };
    if level < content.first_steps.fight_tools {
        return vec![ordinary(zone.monsters[dice.pick(zone.monsters.len())])];
    }
    let lure = |hunter: &Character| {
        hunter
            .build(content)
            .hunt_kit(content)
            .at_rest(content, |scene, seat| scene.modifiers(seat, Attribute::EliteChance).0)
    };
    let elite_chance = elites.chance + hunters.iter().map(lure).sum::<f64>();
    let crowd = if hunters.len() > 1 {
        hunters.len() as i64 * i64::from(hunts.party.levels_per_player)
    } else {
        0
    };
    let distance = if elites.distance_scaling { zone.distance.into() } else { 0 };

    let count = 1 + super::draw_weighted(&hunts.pack_odds, dice);
    let foe = |_| {
        let monster = zone.monsters[dice.pick(zone.monsters.len())];
        if !dice.chance(elite_chance) {
            return ordinary(monster);
        }
        let swing =
            dice.pick(2 * usize::from(elites.variance) + 1) as i64 - i64::from(elites.variance);
        let level = i64::from(combat_level.0) + swing + crowd + distance;
        let level = Level(level.clamp(Level::FIRST.0.into(), Level::HIGHEST.0.into()) as u16);
        let mut pool: Vec<_> = content.powers.iter().map(|(id, _)| id).collect();
        let count = usize::from(level.0 / elites.levels_per_power).min(pool.len());
        let powers = (0..count).map(|_| pool.swap_remove(dice.pick(pool.len()))).collect();
        Foe { monster, level, rank: Rank::Elite, powers }
    };
    (0..count).map(foe).collect()
}

/// What monsters multiply their energy and their damage by, to allow for the hunters' bonuses.
fn allowance(content: &Content, hunters: &[Character]) -> (f64, f64) {
    let mean_skill = |place: usize| {
        let level = |hunter: &Character| {
            hunter
                .skills
                .in_use(content)
                .get(place)
                .map(|skill| hunter.skills.level(content, *skill))
        };
        let with_bonuses = hunters
            .iter()
            .filter_map(level)
            .filter(|level| *level >= content.training.tier_levels[0]);
        with_bonuses.map(Level::as_f64).sum::<f64>() / hunters.len() as f64
    };
    let allowance = &content.hunts.allowance;
    (
        1.0 + allowance.energy_per_level * mean_skill(0),
        1.0 + allowance.damage_per_level * mean_skill(1),
    )
}

impl Foe {
    pub fn kit(&self, content: &Content, pack: usize, hunters: &[Character]) -> Kit {
        let (hunts, monster, growth) =
            (&content.hunts, &content.monsters[self.monster], content.combat.growth(self.level));
        let (easing, crowd) = ((pack as f64).powf(-hunts.pack_easing), hunters.len() as f64);
        let (rank_energy, rank_damage) = match self.rank {
            Rank::Ordinary => (1.0, 1.0),
            Rank::Elite => (hunts.elites.energy, hunts.elites.damage),
            Rank::Boss => (1.0, hunts.bosses.damage),
        };
        let (more_energy, more_damage) = allowance(content, hunters);
        let energy =
            f64::from(monster.energy) * growth * easing * crowd * rank_energy * more_energy;
        let power =
            |id: &Id<Power>| Trait { source: SourceId::Power(*id), level: self.level, weight: 1.0 };
        let mut kit = Kit {
            side: MONSTERS,
            is_monster: true,
            level: self.level,
            max_energy: Energy::rounded(energy).max(Energy(1)),
            stats: [monster.attack, monster.defense, monster.speed].map(|stat| stat * growth),
            breath: monster.breath,
            attacks: monster.attacks.iter().copied().collect(),
            weapon_damage: hunts.monster_damage
                * easing
                * crowd.powf(hunts.party.damage_growth)
                * rank_damage
                * more_damage,
            style: Default::default(),
            traits: self.powers.iter().map(power).collect(),
        };
        let can_take =
            |step: &_| monster.climbs || content.attacks[*step].goes != Some(Place::Rampart);
        let moves = content.field.moves.into_iter().filter(can_take);
        moves.chain([content.field.wait]).for_each(|action| kit.learn(action));
        kit
    }
}
