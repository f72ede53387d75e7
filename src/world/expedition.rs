//! An expedition's floors, doors and boons. All follow from one seed, so that a server shares them.

use serde::{Deserialize, Serialize};

use super::encounters::{self, Foe};
use crate::content::{Boon, Content, Floors, Ground, Id, SourceId};
use crate::engine::{Dice, Fight, Seat, SeededDice, Setup, Trait};
use crate::player::{Build, Character};
use crate::units::{Energy, Level, UserId};

pub const OFFERED: usize = 3;
const PACK_SIZES: [usize; 3] = [1, 2, 3];

/// It is stored: add to it, never rename.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    pub class: String,
    /// The floors that are cleared.
    pub depth: u16,
    pub energy_share: f64,
    pub boons: Vec<String>,
    /// In ordinary kills.
    pub loot: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Door {
    Pack,
    Elite,
}

impl Door {
    pub const ALL: [Self; 2] = [Self::Pack, Self::Elite];

    fn floors(self, content: &Content) -> &Floors {
        match self {
            Self::Pack => &content.expeditions.pack,
            Self::Elite => &content.expeditions.elite,
        }
    }
}

impl Run {
    pub fn new(seed: u64, class: &str) -> Self {
        let class = class.to_owned();
        Self { seed, class, depth: 0, energy_share: 1.0, boons: Vec::new(), loot: 0.0 }
    }

    fn next_floor(&self) -> Level {
        Level(self.depth.saturating_add(1))
    }

    /// Each floor has a series for each door, and one for its boons.
    fn dice(&self, floor: u16, series: u64) -> SeededDice {
        SeededDice::series(self.seed, u64::from(floor) * 3 + series)
    }

    pub fn foes_behind(&self, content: &Content, door: Door) -> Vec<Foe> {
        let (monsters, dice) =
            (&content.expeditions.monsters, &mut self.dice(self.next_floor().0, door as u64));
        let level = door.floors(content).level.at(self.next_floor()).round() as u16;
        let level = Level(level).clamp(Level::FIRST, Level::HIGHEST);
        let count = if door == Door::Pack { PACK_SIZES[dice.pick(PACK_SIZES.len())] } else { 1 };
        let foe = |_| match (door, monsters[dice.pick(monsters.len())]) {
            (Door::Pack, monster) => Foe::ordinary(monster, level),
            (Door::Elite, monster) => Foe::elite(content, monster, level, dice),
        };
        (0..count).map(foe).collect()
    }

    pub fn loot_behind(&self, content: &Content, door: Door) -> f64 {
        door.floors(content).kills.at(self.next_floor()).max(0.0)
    }

    /// Without those that the data has lost.
    pub fn held(&self, content: &Content) -> Vec<Id<Boon>> {
        self.boons.iter().filter_map(|key| content.boons.find(key)).collect()
    }

    /// The boons to pick from, if the last floor's is still to be picked.
    pub fn offer(&self, content: &Content) -> Vec<Id<Boon>> {
        let (dice, held) = (&mut self.dice(self.depth, 2), self.held(content));
        let mut pool: Vec<_> = content.boons.iter().map(|(id, _)| id).collect();
        let shuffled = (0..pool.len()).map(|_| pool.swap_remove(dice.pick(pool.len())));
        let count = if self.boons.len() < self.depth.into() { OFFERED } else { 0 };
        shuffled.filter(|it| !held.contains(it)).take(count).collect()
    }

    pub fn cleared(&self, content: &Content, door: Door, energy_share: f64) -> Self {
        let loot = self.loot + self.loot_behind(content, door);
        Self { depth: self.next_floor().0, energy_share, loot, ..self.clone() }
    }

    /// The class alone, at the level that everyone has, with its boons. Then the hunter's energy.
    pub fn setup(&self, content: &Content, foes: &[Foe]) -> (Setup, Energy) {
        let class = content.classes.find(&self.class).unwrap_or(content.progression.first_class);
        let level = content.expeditions.level;
        let mut kit = Build::bare(class, level).hunt_kit(content);
        let carried = |id| Trait { source: SourceId::Boon(id), level, weight: 1.0 };
        kit.traits.extend(self.held(content).into_iter().map(carried));
        let full = kit.max_energy.as_f64() * kit.energy_factor(content);
        kit.max_energy = Energy::at_least_one(full);
        let hunters = [Character::new(UserId::NOBODY, "")];
        let kits = encounters::with_foes(content, [kit].into_iter(), foes, &hunters);
        let energy = Energy::at_least_one(full * self.energy_share);
        (Setup::field(content, kits, Ground::default()), energy)
    }
}

/// The hunter's share of energy, if it stands and every monster has fallen.
pub fn floor_result(content: &Content, fight: &Fight) -> Option<f64> {
    let (scene, hunter) = (fight.scene(content), Seat(0));
    scene.standing().eq([hunter]).then(|| scene.energy_share(hunter))
}
