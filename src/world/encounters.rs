//! What hunters meet, and the fighters that those monsters make.

use serde::{Deserialize, Serialize};

use crate::content::{
    Allowance, Arena, Attribute, Content, Id, Monster, Place, Power, SourceId, Tactic, Zone,
};
use crate::engine::{Dice, Factor, Kit, Side, Trait};
use crate::player::{Character, Purpose};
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
    let level = hunters.iter().map(|it| it.level).max().unwrap_or(Level::FIRST);
    if let Some(boss) = &zone.boss {
        let monster = zone.monsters[dice.pick(zone.monsters.len())];
        return Foe::boss(content, monster, level, boss.powers.clone());
    }
    let ordinary = |monster| Foe::ordinary(monster, level);
    if level < content.first_steps.fight_tools {
        return vec![ordinary(zone.monsters[dice.pick(zone.monsters.len())])];
    }
    let lure = |hunter: &Character| {
        hunter
            .build_for(content, Purpose::Hunt)
            .hunt_kit(content)
            .at_rest(content, |scene, seat| scene.modifiers(seat, Attribute::EliteChance).0)
    };
    // No enchantment brings elites where there are none.
    let elite_chance = match settings.chance(content) {
        _ if level < content.first_steps.elites => 0.0,
        chance if chance == 0.0 || (zone.lair && !settings.are_in_lairs()) => 0.0,
        chance => chance + hunters.iter().map(lure).sum::<f64>(),
    };
    let distance = if settings.has_distance(content) { zone.distance } else { 0 };
    let count = 1 + super::draw_weighted(&content.hunts.pack_odds, dice);
    let foe = |_| {
        let monster = zone.monsters[dice.pick(zone.monsters.len())];
        match dice.chance(elite_chance) {
            true => draw_elite(content, monster, hunters, distance, dice),
            false => ordinary(monster),
        }
    };
    (0..count).map(foe).collect()
}

pub fn draw_elite(
    content: &Content,
    monster: Id<Monster>,
    hunters: &[Character],
    distance: u8,
    dice: &mut dyn Dice,
) -> Foe {
    let (variance, count) = (content.hunts.elites.variance, hunters.len() as i64);
    let combat_level = hunters.iter().map(|it| it.skills.combat_level(content).0).max();
    let crowd =
        if count > 1 { count * i64::from(content.hunts.party.levels_per_player) } else { 0 };
    let swing = dice.pick(2 * usize::from(variance) + 1) as i64 - i64::from(variance);
    let level = i64::from(combat_level.unwrap_or(1)) + swing + crowd + i64::from(distance);
    let level = Level(level.clamp(Level::FIRST.0.into(), Level::HIGHEST.0.into()) as u16);
    Foe::elite(content, monster, level, dice)
}

/// That of the boss among `foes`, or else one that is drawn.
pub fn arena(
    content: &Content,
    foes: &[Foe],
    hunters: &[Character],
    dice: &mut dyn Dice,
) -> Option<Id<Arena>> {
    let boss = foes.iter().find(|it| it.rank == Rank::Boss);
    let highest = hunters.iter().map(|it| it.level).max().unwrap_or(Level::FIRST);
    let own = boss.and_then(|it| content.tactics[it.tactic(content)?].arena);
    own.or_else(|| super::arenas::draw_for_hunt(content, highest, dice))
}

/// The hunters' `kits`, then those of their foes.
pub fn with_foes(
    content: &Content,
    kits: impl Iterator<Item = Kit>,
    foes: &[Foe],
    hunters: &[Character],
) -> Vec<Kit> {
    let pack = foes.iter().filter(|it| it.rank != Rank::Helper).count();
    let mut kits: Vec<_> =
        kits.chain(foes.iter().map(|it| it.kit(content, pack, hunters))).collect();
    if let [.., helper, boss] = &mut kits[..]
        && helper.is_helper
        && let Some(terms) = boss.tactic().and_then(|id| content.tactics[id].helper.as_ref())
    {
        helper.max_energy = Energy::at_least_one(boss.max_energy.as_f64() * terms.energy);
    }
    kits
}

/// What monsters multiply their energy and their damage by, for an operator who has them follow the
/// hunters' skills.
fn allowed_for(content: &Content, allowance: &Allowance, hunters: &[Character]) -> (f64, f64) {
    let mean_skill = |place: usize| {
        let level = |hunter: &Character| {
            let skills = hunter.dressed_for(content, Purpose::Hunt).skills;
            skills.in_use(content).get(place).map(|skill| skills.level(content, *skill))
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
    pub fn ordinary(monster: Id<Monster>, level: Level) -> Self {
        Self { monster, level, rank: Rank::Ordinary, powers: Vec::new() }
    }

    pub fn elite(
        content: &Content,
        monster: Id<Monster>,
        level: Level,
        dice: &mut dyn Dice,
    ) -> Self {
        let own = &content.monsters[monster].powers;
        let mut pool: Vec<_> =
            content.powers.iter().map(|it| it.0).filter(|it| !own.contains(it)).collect();
        let count = usize::from(level.0 / content.hunts.elites.levels_per_power).min(pool.len());
        let powers = (0..count).map(|_| pool.swap_remove(dice.pick(pool.len()))).collect();
        Self { monster, level, rank: Rank::Elite, powers }
    }

    /// After its helper, if it has one.
    pub fn boss(
        content: &Content,
        monster: Id<Monster>,
        level: Level,
        powers: Vec<Id<Power>>,
    ) -> Vec<Self> {
        let boss = Self { monster, level, rank: Rank::Boss, powers };
        let helper = boss.tactic(content).and_then(|id| content.tactics[id].helper.as_ref());
        let helper =
            helper.map(|it| Self { rank: Rank::Helper, ..Self::ordinary(it.monster, level) });
        helper.into_iter().chain([boss]).collect()
    }

    fn tactic(&self, content: &Content) -> Option<Id<Tactic>> {
        content.tactic_of(self.monster).filter(|_| matches!(self.rank, Rank::Elite | Rank::Boss))
    }

    pub fn kit(&self, content: &Content, pack: usize, hunters: &[Character]) -> Kit {
        let (hunts, monster, growth) =
            (&content.hunts, &content.monsters[self.monster], content.combat.growth(self.level));
        let (easing, crowd) = ((pack as f64).powf(-hunts.pack_easing), hunters.len() as f64);
        let (rank_energy, rank_damage) = match self.rank {
            Rank::Ordinary | Rank::Helper => (1.0, None),
            Rank::Elite => {
                (hunts.elites.energy, Some((Factor::Elite, hunts.elites.damage.at(self.level))))
            }
            Rank::Boss => (1.0, Some((Factor::Boss, hunts.bosses.damage.at(self.level)))),
        };
        let (energy_growth, damage_growth) = match self.rank {
            Rank::Boss => (hunts.bosses.party_growth.energy, hunts.bosses.party_growth.damage),
            _ => (hunts.party.energy_growth, hunts.party.damage_growth),
        };
        let own = &hunts.monster_growth;
        let ((own_energy, own_damage), (more_energy, more_damage)) = match &hunts.allowance {
            Some(allowance) => ((1.0, 1.0), allowed_for(content, allowance, hunters)),
            None => ((own.energy.at(self.level), own.damage.at(self.level)), (1.0, 1.0)),
        };
        let energy = f64::from(monster.energy) * growth * own_energy * more_energy;
        let energy = energy * easing * crowd.powf(energy_growth) * rank_energy;
        let factors = [
            (Factor::Monster, hunts.monster_damage * own_damage * monster.damage.unwrap_or(1.0)),
            (Factor::Allowance, more_damage),
            (Factor::Pack, easing),
            (Factor::Party, crowd.powf(damage_growth)),
        ];
        let powers = monster.powers.iter().chain(&self.powers).copied().map(SourceId::Power);
        let sources = self.tactic(content).map(SourceId::Tactic).into_iter().chain(powers);
        let mut kit = Kit {
            side: MONSTERS,
            is_monster: true,
            is_helper: self.rank == Rank::Helper,
            level: self.level,
            max_energy: Energy::at_least_one(energy),
            stats: [monster.attack, monster.defense, monster.speed].map(|stat| stat * growth),
            breath: monster.breath,
            attacks: monster.attacks.iter().copied().collect(),
            factors: factors.into_iter().chain(rank_damage).filter(|it| it.1 != 1.0).collect(),
            style: Default::default(),
            traits: sources
                .map(|source| Trait { source, level: self.level, weight: 1.0 })
                .collect(),
        };
        let can_take =
            |step: &_| monster.climbs || content.attacks[*step].goes != Some(Place::Rampart);
        let moves = content.field.moves.into_iter().filter(can_take);
        moves.chain([content.field.wait]).for_each(|action| kit.learn(action));
        kit
    }
}
