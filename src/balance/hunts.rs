//! Many hunts by the same party, and their tally.

use std::sync::Arc;

use rayon::prelude::*;

use crate::content::{Content, Zone};
use crate::engine::computer::{Policy, Turns};
use crate::engine::{Fight, Kit, SeededDice, Setup};
use crate::player::Character;
use crate::units::{Energy, Level};
use crate::world::{arenas, encounters};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum HuntPolicy {
    /// Presses Auto, and nothing else.
    Auto,
    /// Presses once a turn, as the judge advises.
    Search,
}

pub struct HuntSeries<'a> {
    pub content: &'a Content,
    pub zone: &'a Zone,
    pub hunters: &'a [Character],
    /// Whom the monsters are drawn for. With others than the hunters, several builds can meet the same ones.
    pub drawn_for: &'a [Character],
    pub policy: HuntPolicy,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct HuntTally {
    /// Every monster fell, and a hunter stands.
    pub won: u64,
    /// Every hunter fell.
    pub died: u64,
    /// For each player.
    pub mean_presses: f64,
    /// What a hunter lacks at the end, as a share of its energy.
    pub energy_lost: f64,
}

impl HuntSeries<'_> {
    /// Each hunt has its own series of dice, so the tally doesn't depend on the number of threads.
    pub fn simulate(&self, hunts: u64, seed: u64) -> HuntTally {
        let content = self.content;
        let kits: Vec<_> =
            self.hunters.iter().map(|it| it.build(content).hunt_kit(content)).collect();
        let ended: Vec<_> = (0..hunts)
            .into_par_iter()
            .map(|number| self.play(&kits, &mut SeededDice::series(seed, number)))
            .collect();
        let mean = |read: fn(&HuntTally) -> f64| ended.iter().map(read).sum::<f64>() / hunts as f64;
        HuntTally {
            won: ended.iter().map(|it| it.won).sum(),
            died: ended.iter().map(|it| it.died).sum(),
            mean_presses: mean(|it| it.mean_presses),
            energy_lost: mean(|it| it.energy_lost),
        }
    }

    fn play(&self, kits: &[Kit], dice: &mut SeededDice) -> HuntTally {
        let Self { content, zone, hunters, drawn_for, policy } = *self;
        let highest = hunters.iter().map(|it| it.level).max().unwrap_or(Level::FIRST);
        let ground = arenas::ground(content, arenas::draw_for_hunt(content, highest, dice));
        let foes = encounters::draw(content, zone, drawn_for, Default::default(), dice);
        let kits = encounters::with_foes(content, kits.iter().cloned(), &foes, hunters);
        let setup = Arc::new(Setup::field(content, kits, ground));
        let (mut own_dice, mut presses) = (SeededDice::new(dice.draw_seed()), 0);
        let fight = &mut Fight::start(content, setup, &[], dice, None);
        let mut turns = Turns { content, fight, dice, events: &mut Vec::new() };
        turns.let_monsters_play();
        while let Some(actor) = turns.fight.actor() {
            let played = match policy {
                HuntPolicy::Auto => turns.auto(turns.fight.scene(content).focus(actor)).ok(),
                HuntPolicy::Search => Policy::SHORT_SEARCH
                    .choose(content, turns.fight, &mut own_dice)
                    .and_then(|action| turns.play(action).ok()),
            };
            if played.is_none() {
                break;
            }
            presses += 1;
        }
        let (scene, count) = (fight.scene(content), hunters.len() as f64);
        let (party, foes) = fight.state.fighters.split_at(hunters.len());
        let [died, felled] =
            [party, foes].map(|side| side.iter().all(|it| it.energy == Energy::ZERO));
        let kept: f64 = scene.seats().take(party.len()).map(|it| scene.energy_share(it)).sum();
        HuntTally {
            won: (felled && !died).into(),
            died: died.into(),
            mean_presses: f64::from(presses) / count,
            energy_lost: 1.0 - kept / count,
        }
    }
}
