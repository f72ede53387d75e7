//! The fight as a state machine: a state, an action and dice give a new state and typed events.
//! It knows nothing of I/O, async, clocks or words, and never matches on a content id.

mod choices;
pub mod computer;
mod dice;
mod event;
mod field_state;
mod fighter;
mod resolver;
mod rule_index;
mod scene;
#[cfg(test)]
pub mod tests;
mod threat;

use std::sync::Arc;

use arrayvec::ArrayVec;

pub use choices::Hindrance;
pub use dice::{Aim, Dice, QuickDice, SeededDice};
pub use event::{Event, EventKind, Factor, Op, Step};
pub use field_state::{FieldState, Plan};
pub use fighter::{ActiveStatus, Attacks, Fighter, Kit, Phase, Seat, Side, Trait};
use resolver::Resolver;
use rule_index::RuleIndex;
pub use scene::Scene;
pub use threat::Threat;

use crate::content::{Attack, Attribute, Content, Ground, Id, SourceId, Tactic};
use crate::units::{Energy, Level};

/// Where events go. Simulations pass `None` and pay for no log.
pub type Log<'a> = Option<&'a mut Vec<Event<SourceId>>>;

#[derive(Debug, Clone, PartialEq)]
pub struct Fight {
    pub setup: Arc<Setup>,
    pub state: State,
}

/// What stays the same for a whole fight.
#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub kits: Vec<Kit>,
    pub ground: Ground,
    /// On the field each round goes fastest first, levels and wounds weigh, and the limit counts rounds.
    pub is_field: bool,
    /// Late turns hit harder.
    pub has_frenzy: bool,
    pub turn_limit: u16,
    /// How many times one fighter may cheat death.
    pub save_limit: u8,
    /// Brings this fight's stats to the reference level.
    pub scale: f64,
    /// One for each kit. `indexed` fills it.
    pub rule_index: Vec<RuleIndex>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct State {
    pub fighters: Vec<Fighter>,
    pub order: ArrayVec<Seat, { Seat::MOST }>,
    /// The place in `order` of whoever is playing.
    pub cursor: usize,
    pub turn: u16,
    pub round: u16,
    pub holy_moves: u8,
    pub threat: Option<Threat>,
    pub outcome: Option<Outcome>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    DoubleKnockOut,
    TurnLimit,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Action {
    pub attack: Id<Attack>,
    pub target: Seat,
}

impl Setup {
    /// Each fighter's energy at the start, given `energies` as for `Fight::start`, and its maximum.
    pub fn gauges(&self, energies: &[Energy]) -> Vec<(Energy, Energy)> {
        State::fresh(self, energies)
            .fighters
            .iter()
            .zip(&self.kits)
            .map(|(it, kit)| (it.energy, kit.max_energy))
            .collect()
    }

    pub fn is_hunt(&self) -> bool {
        self.kits.iter().any(|kit| kit.is_monster)
    }

    pub fn field(content: &Content, kits: Vec<Kit>, ground: Ground) -> Self {
        let turn_limit = content.field.round_limit;
        let duel = Self::duel(content, kits, ground);
        let save_limit = if duel.is_hunt() { u8::MAX } else { duel.save_limit };
        Self { is_field: true, has_frenzy: false, turn_limit, save_limit, ..duel }
    }

    pub fn duel(content: &Content, kits: Vec<Kit>, ground: Ground) -> Self {
        let combat = &content.combat;
        let levels: f64 = kits.iter().map(|kit| kit.level.as_f64()).sum();
        let level = Level((levels / kits.len() as f64).round() as u16);
        let scale = if combat.normalise_stats { 1.0 / combat.growth(level) } else { 1.0 };
        Self {
            kits,
            ground,
            is_field: false,
            has_frenzy: true,
            turn_limit: combat.turn_limit,
            save_limit: content.training.duel_saves,
            scale,
            rule_index: Vec::new(),
        }
        .indexed(content)
    }

    /// Without the rules that keep duels from being drawn: the bonuses' weight, the single death
    /// save and the late rise.
    pub fn integral(mut self, content: &Content) -> Self {
        self.kits.iter_mut().for_each(|kit| kit.drop_weights(content));
        Self { has_frenzy: false, save_limit: u8::MAX, ..self }.indexed(content)
    }

    pub fn indexed(self, content: &Content) -> Self {
        let index = |kit| RuleIndex::of(content, kit, self.is_hunt());
        Self { rule_index: self.kits.iter().map(index).collect(), ..self }
    }
}

impl Kit {
    pub fn learn(&mut self, attack: Id<Attack>) {
        if !self.attacks.contains(&attack) {
            self.attacks.push(attack);
        }
    }

    pub fn tactic(&self) -> Option<Id<Tactic>> {
        let tactic =
            |it: &Trait| if let SourceId::Tactic(id) = it.source { Some(id) } else { None };
        self.traits.first().and_then(tactic)
    }

    /// Its bonuses, talents and items then count in full.
    pub fn drop_weights(&mut self, content: &Content) {
        let weighted = self.energy_factor(content);
        self.traits.iter_mut().for_each(|carried| carried.weight = 1.0);
        let gained = self.energy_factor(content) / weighted.max(f64::EPSILON);
        self.max_energy = Energy::at_least_one(self.max_energy.as_f64() * gained);
    }

    /// What its traits multiply its maximum energy by.
    pub fn energy_factor(&self, content: &Content) -> f64 {
        let (sum, product) =
            self.at_rest(content, |scene, seat| scene.modifiers(seat, Attribute::MaxEnergy));
        (1.0 + sum) * product
    }

    /// Reads the kit's fighter as it stands before a fight begins, traits included.
    pub fn at_rest<T>(&self, content: &Content, read: impl FnOnce(Scene<'_>, Seat) -> T) -> T {
        let setup = Setup::duel(content, vec![self.clone()], Ground::default());
        read(Scene { content, setup: &setup, state: &State::fresh(&setup, &[]) }, Seat(0))
    }
}

impl State {
    /// As `clone`, into the room that `self` already has. Both are of one fight.
    pub fn rewind_to(&mut self, other: &Self) {
        self.fighters.iter_mut().zip(&other.fighters).for_each(|(it, other)| it.rewind_to(other));
        let Self { fighters: _, ref order, cursor, turn, round, holy_moves, threat, outcome } =
            *other;
        self.order.clone_from(order);
        (self.cursor, self.turn, self.round) = (cursor, turn, round);
        (self.holy_moves, self.threat, self.outcome) = (holy_moves, threat, outcome);
    }

    fn fresh(setup: &Setup, energies: &[Energy]) -> Self {
        let fighters = (setup.kits.iter().enumerate())
            .map(|(index, kit)| {
                let energy = energies.get(index).copied().or(kit.is_helper.then_some(Energy::ZERO));
                let mut fighter = Fighter::fresh(kit, setup.rule_index[index].hooks, energy);
                // Wounds that are brought onto the field stay: its regeneration is used up.
                if setup.is_field && energy.is_some() {
                    fighter.field.regenerated = kit.max_energy;
                }
                fighter
            })
            .collect();
        Self {
            fighters,
            order: ArrayVec::new(),
            cursor: 0,
            turn: 0,
            round: 0,
            holy_moves: 0,
            threat: None,
            outcome: None,
        }
    }
}

impl Fight {
    /// Plays up to the first choice. A fighter without an entry in `energies` starts full.
    pub fn start(
        content: &Content,
        setup: Arc<Setup>,
        energies: &[Energy],
        dice: &mut dyn Dice,
        log: Log<'_>,
    ) -> Self {
        let mut fight = Self { state: State::fresh(&setup, energies), setup };
        fight.resolver(content, dice, log).open();
        fight
    }

    /// Plays the action, then every turn that needs no choice.
    pub fn act(
        &mut self,
        content: &Content,
        action: Action,
        dice: &mut dyn Dice,
        log: Log<'_>,
    ) -> Result<(), Hindrance> {
        let (scene, actor) = (self.scene(content), self.actor().ok_or(Hindrance::Invalid)?);
        let action = scene.check(actor, action)?;
        self.resolver(content, dice, log).play(actor, action);
        Ok(())
    }

    /// As `act` with no log, for an attack that comes from `Scene::choices` in a duel.
    #[inline]
    pub fn play_out(&mut self, content: &Content, attack: Id<Attack>, dice: &mut dyn Dice) {
        if let Some(actor) = self.actor() {
            let scene = self.scene(content);
            let action = scene.aim(actor, attack, scene.opponent(actor));
            self.resolver(content, dice, None).play(actor, action);
        }
    }

    /// Takes a fighter out with all its energy, whoever's turn it is.
    pub fn concede(
        &mut self,
        content: &Content,
        seat: Seat,
        idle: bool,
        dice: &mut dyn Dice,
        log: Log<'_>,
    ) {
        if self.state.outcome.is_none() {
            self.resolver(content, dice, log).concede(seat, idle);
        }
    }

    /// Who must choose now; nobody once the fight is over.
    pub fn actor(&self) -> Option<Seat> {
        self.state.outcome.is_none().then(|| self.state.order[self.state.cursor])
    }

    pub fn scene<'a>(&'a self, content: &'a Content) -> Scene<'a> {
        Scene { content, setup: &self.setup, state: &self.state }
    }

    fn resolver<'a>(
        &'a mut self,
        content: &'a Content,
        dice: &'a mut dyn Dice,
        log: Log<'a>,
    ) -> Resolver<'a> {
        Resolver {
            content,
            setup: &self.setup,
            state: &mut self.state,
            dice,
            log,
            must_sweep: false,
            has_someone_left: false,
        }
    }
}
