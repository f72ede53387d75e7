//! From a build to the kit that it brings to a fight.

use super::Skills;
use crate::content::{Class, Content, Id, Skill, SourceId};
use crate::fight::{Kit, Side, Trait};
use crate::units::{Energy, Level};

/// All that decides how a character fights.
#[derive(Debug, Clone, PartialEq)]
pub struct Build {
    pub class: Id<Class>,
    pub level: Level,
    /// `None` is no weapon at all.
    pub skills: Option<Skills>,
}

impl Build {
    /// No gear, talents or bonuses.
    pub fn bare(class: Id<Class>, level: Level) -> Self {
        Self { class, level, skills: None }
    }

    /// What a player gets by following every recommendation.
    pub fn recommended(
        content: &Content,
        class: Id<Class>,
        weapon: Id<Skill>,
        level: Level,
    ) -> Self {
        Self { class, level, skills: Some(Skills::recommended(content, weapon, level)) }
    }

    pub fn max_energy(&self, content: &Content) -> Energy {
        let energy =
            f64::from(content.classes[self.class].energy) * content.combat.growth(self.level);
        Energy::rounded(energy).max(Energy(1))
    }

    /// The kit for a fight against another player.
    pub fn kit(&self, content: &Content, side: Side) -> Kit {
        let class = &content.classes[self.class];
        let growth = content.combat.growth(self.level);
        let mut kit = Kit {
            side,
            level: self.level,
            max_energy: self.max_energy(content),
            stats: [class.attack, class.defense, class.speed].map(|stat| stat * growth),
            breath: class.breath,
            attacks: class.attacks.iter().copied().collect(),
            weapon_damage: 1.0,
            style: Default::default(),
            traits: Vec::new(),
        };
        if let Some(skills) = &self.skills {
            arm(&mut kit, content, skills);
        }
        kit
    }
}

fn arm(kit: &mut Kit, content: &Content, skills: &Skills) {
    for skill in skills.in_use(content) {
        let level = skills.level(content, skill);
        if let Some(weapon) = &content.skills[skill].weapon {
            (kit.weapon_damage, kit.style) =
                (weapon.damage_at(&content.training, level), weapon.style);
        }
        kit.traits.extend(skills.active(content, skill).into_iter().map(|bonus| Trait {
            source: SourceId::Bonus(bonus),
            level,
            weight: content.training.duel_weight(&content.bonuses[bonus]),
        }));
    }
}
