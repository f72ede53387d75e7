//! What hunters meet, and the fighters that those monsters make.

use serde::{Deserialize, Serialize};

use crate::content::{Allowance, Attribute, Content, Id, Monster, Place, Power, SourceId, Zone};
use crate::engine::{Dice, Factor, Kit, Side, Trait};
use crate::player::Character;
use crate::units::{Energy, Level, Rank};

const MONSTERS: Side = Side(1);

/// What a server's admins have said of elites, in place of the data. It is stored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EliteSettings {
    pub chance: Option<f64>,
    pub distance: Option<bool>,
    pub in_lairs: Option<bool>,
}

impl EliteSettings {
    pub fn chance(self, content: &Content) -> f64 {
        self.chance.unwrap_or(content.hunts.elites.chance)
    }

    pub fn has_distance(self, content: &Content) -> bool {
        self.distance.unwrap_or(content.hunts.elites.distance_scaling)
    }

    pub fn are_in_lairs(self) -> bool {
        self.in_lairs.unwrap_or(true)
    }
}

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
    settings: EliteSettings,
    dice: &mut dyn Dice,
) -> Vec<Foe> {
    let (hunts, elites) = (&content.hunts, &content.hunts.elites);
    let highest = |level: &dyn Fn(&Character) -> Level| {
        hunters.iter().map(level).max().unwrap_or(Level::FIRST)
    };
    let combat_level = highest(&|hunter| hunter.skills.combat_level(content));
    let level = highest(&|hunter| hunter.level);
    if let Some(boss) = &zone.boss {
        let monster = zone.monsters[dice.pick(zone.monsters.len())];
        return vec![Foe { monster, level, rank: Rank::Boss, powers: boss.powers.clone() }];
    }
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
    // No enchantment brings elites where there are none.
    let elite_chance = match settings.chance(content) {
        chance if chance == 0.0 || (zone.lair && !settings.are_in_lairs()) => 0.0,
        chance => chance + hunters.iter().map(lure).sum::<f64>(),
    };
    let crowd = if hunters.len() > 1 {
        hunters.len() as i64 * i64::from(hunts.party.levels_per_player)
    } else {
        0
    };
    let distance = if settings.has_distance(content) { zone.distance.into() } else { 0 };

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

/// The hunters' `kits`, then those of their foes.
pub fn with_foes(
    content: &Content,
    kits: impl Iterator<Item = Kit>,
    foes: &[Foe],
    hunters: &[Character],
) -> Vec<Kit> {
    kits.chain(foes.iter().map(|foe| foe.kit(content, foes.len(), hunters))).collect()
}

/// What monsters multiply their energy and their damage by, for an operator who has them follow the
/// hunters' skills.
fn allowed_for(content: &Content, allowance: &Allowance, hunters: &[Character]) -> (f64, f64) {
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
            Rank::Ordinary => (1.0, None),
            Rank::Elite => (hunts.elites.energy, Some((Factor::Elite, hunts.elites.damage))),
            Rank::Boss => (1.0, Some((Factor::Boss, hunts.bosses.damage))),
        };
        let own = &hunts.monster_growth;
        let ((own_energy, own_damage), (more_energy, more_damage)) = match &hunts.allowance {
            Some(allowance) => ((1.0, 1.0), allowed_for(content, allowance, hunters)),
            None => ((own.energy.at(self.level), own.damage.at(self.level)), (1.0, 1.0)),
        };
        let energy = f64::from(monster.energy) * growth * own_energy * more_energy;
        let energy = energy * easing * crowd * rank_energy;
        let factors = [
            (Factor::Monster, hunts.monster_damage * own_damage),
            (Factor::Allowance, more_damage),
            (Factor::Pack, easing),
            (Factor::Party, crowd.powf(hunts.party.damage_growth)),
        ];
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
            factors: factors.into_iter().chain(rank_damage).filter(|it| it.1 != 1.0).collect(),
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
