//! Many hunts by the same party, and their tally.
//! It knows no storage and no screen.

pub mod expeditions;
pub mod raids;
pub mod report;

use std::sync::Arc;

use rayon::prelude::*;

use crate::content::{Content, Id, Monster, Zone};
use crate::engine::computer::{Policy, Turns};
use crate::engine::{Dice, Fight, Kit, SeededDice, Setup};
use crate::player::Character;
use crate::units::Energy;
use crate::world::{arenas, encounters};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum HuntPolicy {
    /// Presses Auto, and nothing else.
    Auto,
    /// Presses the answer that the board suggests, and otherwise Auto.
    Board,
    /// Presses once a turn, as a short search advises.
    Search,
}

#[derive(Clone, Copy)]
pub enum Opponents<'a> {
    Zone(&'a Zone),
    /// One of these, alone.
    Elite(&'a [Id<Monster>]),
}

pub struct HuntSeries<'a> {
    pub content: &'a Content,
    pub opponents: Opponents<'a>,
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
    /// The share of hunters who fell, in a won hunt too.
    pub fallen: f64,
    /// For each player.
    pub mean_presses: f64,
    pub mean_rounds: f64,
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
            fallen: mean(|it| it.fallen),
            mean_presses: mean(|it| it.mean_presses),
            mean_rounds: mean(|it| it.mean_rounds),
            energy_lost: mean(|it| it.energy_lost),
        }
    }

    fn play(&self, kits: &[Kit], dice: &mut SeededDice) -> HuntTally {
        let Self { content, opponents, hunters, drawn_for, policy } = *self;
        let foes = match opponents {
            Opponents::Zone(zone) => {
                encounters::draw(content, zone, drawn_for, Default::default(), dice)
            }
            Opponents::Elite(kinds) => {
                vec![encounters::draw_elite(
                    content,
                    kinds[dice.pick(kinds.len())],
                    drawn_for,
                    0,
                    dice,
                )]
            }
        };
        let ground = arenas::ground(content, encounters::arena(content, &foes, hunters, dice));
        let kits = encounters::with_foes(content, kits.iter().cloned(), &foes, hunters);
        let setup = Arc::new(Setup::field(content, kits, ground));
        let own_dice = SeededDice::new(dice.draw_seed());
        let fight = &mut Fight::start(content, setup, &[], dice, None);
        let presses = policy.play(content, fight, dice, own_dice);
        let (scene, count) = (fight.scene(content), hunters.len() as f64);
        let (party, foes) = fight.state.fighters.split_at(hunters.len());
        let [died, felled] =
            [party, foes].map(|side| side.iter().all(|it| it.energy == Energy::ZERO));
        let kept: f64 = scene.seats().take(party.len()).map(|it| scene.energy_share(it)).sum();
        HuntTally {
            won: (felled && !died).into(),
            died: died.into(),
            fallen: party.iter().filter(|it| it.energy == Energy::ZERO).count() as f64 / count,
            mean_presses: f64::from(presses) / count,
            mean_rounds: scene.state.round.into(),
            energy_lost: 1.0 - kept / count,
        }
    }
}

impl HuntPolicy {
    /// To the end. Returns the number of presses.
    fn play(
        self,
        content: &Content,
        fight: &mut Fight,
        dice: &mut SeededDice,
        mut own_dice: SeededDice,
    ) -> u32 {
        let (mut turns, mut presses) = (Turns { content, fight, dice, events: &mut Vec::new() }, 0);
        turns.play_on();
        while let Some(actor) = turns.fight.actor() {
            let scene = turns.fight.scene(content);
            let played = match self {
                Self::Board if let Some(&answer) = scene.answers(actor).first() => {
                    turns.play(answer).ok()
                }
                Self::Auto | Self::Board => turns.auto(scene.focus(actor)).ok(),
                Self::Search => Policy::SHORT_SEARCH
                    .choose(content, turns.fight, &mut own_dice)
                    .and_then(|action| turns.play(action).ok()),
            };
            if played.is_none() {
                break;
            }
            presses += 1;
        }
        presses
    }
}
