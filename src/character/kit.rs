//! From a build to the kit that it brings to a fight.

use crate::content::{Class, Content, Id};
use crate::fight::{Kit, Side};
use crate::units::{Energy, Level};

/// All that decides how a character fights.
#[derive(Debug, Clone, PartialEq)]
pub struct Build {
    pub class: Id<Class>,
    pub level: Level,
}

impl Build {
    /// No gear, talents or bonuses.
    pub fn bare(class: Id<Class>, level: Level) -> Self {
        Self { class, level }
    }

    pub fn max_energy(&self, content: &Content) -> Energy {
        let energy =
            f64::from(content.classes[self.class].energy) * content.combat.growth(self.level);
        Energy::rounded(energy).max(Energy(1))
    }

    pub fn kit(&self, content: &Content, side: Side) -> Kit {
        let class = &content.classes[self.class];
        let growth = content.combat.growth(self.level);
        Kit {
            side,
            level: self.level,
            max_energy: self.max_energy(content),
            stats: [class.attack, class.defense, class.speed].map(|stat| stat * growth),
            breath: class.breath,
            attacks: class.attacks.iter().copied().collect(),
            weapon_damage: 1.0,
            traits: Vec::new(),
        }
    }
}
