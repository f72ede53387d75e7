//! From a build to the kit that it brings to a fight.

use super::{Piece, Skills};
use crate::content::{Bearer, Class, Content, Discipline, Id, SourceId, Stat, Tag, Talent, Weight};
use crate::engine::{Factor, Kit, Side, Trait};
use crate::units::{Energy, Level};

/// All that decides how a character fights.
#[derive(Debug, Clone, PartialEq)]
pub struct Build {
    pub class: Id<Class>,
    pub level: Level,
    /// `None` is no weapon at all.
    pub skills: Option<Skills>,
    /// Spent or not.
    pub talent_points: u32,
    pub talents: Vec<(Id<Talent>, u8)>,
    pub gear: Vec<Piece>,
    pub discipline: Option<Id<Discipline>>,
}

impl Build {
    /// No gear, talents or bonuses.
    pub fn bare(class: Id<Class>, level: Level) -> Self {
        Self {
            class,
            level,
            skills: None,
            talent_points: 0,
            talents: Vec::new(),
            gear: Vec::new(),
            discipline: None,
        }
    }

    /// `Melee` or `Ranged`, whichever its attacks cost more breath in: the dear ones deal the damage.
    pub fn leaning(&self, content: &Content) -> Tag {
        let kit = self.kit(content, Side(0));
        let cost = |tag| -> u32 {
            let attacks = kit.attacks.iter().map(|id| &content.attacks[*id]);
            let tagged = attacks.filter(|it| kit.style.retag(it.tags).has(tag));
            tagged.map(|it| u32::from(it.breath)).sum()
        };
        if cost(Tag::Ranged) > cost(Tag::Melee) { Tag::Ranged } else { Tag::Melee }
    }

    pub fn max_energy(&self, content: &Content) -> Energy {
        self.kit(content, Side(0)).max_energy
    }

    /// The kit for a hunt: bonuses in full, the way out and the parry.
    pub fn hunt_kit(&self, content: &Content) -> Kit {
        let mut kit = self.field_kit(content, Side(0));
        kit.drop_weights(content);
        kit.learn(content.field.flee);
        kit.learn(content.field.parry);
        kit
    }

    /// The kit for the field, with the weapon strike, the discipline's teachings and the moves.
    pub fn field_kit(&self, content: &Content, side: Side) -> Kit {
        let (mut kit, field) = (self.kit(content, side), &content.field);
        let discipline = self.discipline.map(|id| &content.disciplines[id]);
        kit.learn(discipline.and_then(|it| it.strike).unwrap_or(field.strike));
        for (from, source) in discipline.iter().flat_map(|it| it.teachings()) {
            match source {
                _ if from > self.level => {}
                SourceId::Attack(spell) => kit.learn(spell),
                // Talents stay last, where a duel looks first for its one death save.
                _ => kit.traits.insert(0, Trait { source, level: self.level, weight: 1.0 }),
            }
        }
        field.moves.into_iter().chain([field.wait]).for_each(|action| kit.learn(action));
        kit
    }

    /// The kit for a fight against another player.
    pub fn kit(&self, content: &Content, side: Side) -> Kit {
        let class = &content.classes[self.class];
        let growth = content.combat.growth(self.level);
        let mut kit = Kit {
            side,
            is_monster: false,
            is_helper: false,
            level: self.level,
            max_energy: Energy(1),
            stats: [class.attack, class.defense, class.speed].map(|stat| stat * growth),
            breath: class.breath,
            attacks: class.attacks.iter().copied().collect(),
            factors: Vec::new(),
            style: Default::default(),
            traits: Vec::new(),
        };
        if let Some(skills) = &self.skills {
            arm(&mut kit, content, skills);
            kit.factors.push((Factor::Handling, class.handling_at(self.level)));
        }
        for piece in &self.gear {
            let strength = piece.strength(content, self.level);
            match piece.bearer(content) {
                Some(Bearer::Weapon) => kit.factors.push((Factor::Weapon, 1.0 + strength)),
                _ => kit.stats[Stat::Defense as usize] += class.defense * growth * strength,
            }
            kit.traits.extend(piece.traits(content));
        }
        kit.factors.retain(|(_, times)| *times != 1.0);
        let talent = |(id, rank): &(_, u8)| Trait {
            source: SourceId::Talent(*id),
            level: Level((*rank).into()),
            weight: content.training.between_players(Weight::Normal),
        };
        kit.traits.extend(self.talents.iter().map(talent));
        kit.max_energy =
            Energy::at_least_one(f64::from(class.energy) * growth * kit.energy_factor(content));
        kit
    }
}

fn arm(kit: &mut Kit, content: &Content, skills: &Skills) {
    for skill in skills.in_use(content) {
        let level = skills.level(content, skill);
        if let Some(weapon) = &content.skills[skill].weapon {
            kit.factors.push((Factor::WeaponType, weapon.damage_at(&content.training, level)));
            kit.style = weapon.style;
        }
        kit.traits.extend(skills.active(content, skill).into_iter().map(|bonus| Trait {
            source: SourceId::Bonus(bonus),
            level,
            weight: content.training.duel_weight(bonus, &content.bonuses[bonus]),
        }));
    }
}
