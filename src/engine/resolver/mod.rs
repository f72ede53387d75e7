//! The working set of one step of a fight, and the order in which rules fire.
//!
//! Rules can't loop: only an attack fires the triggers that may deal damage, secondary damage fires
//! none of those but a kill, which each fighter gives once, and a copied attack can't be a copy. The
//! data checks hold rules to that.

mod action;
mod anti_stall;
pub mod blow;
mod casting;
mod effects;
pub mod formula;
mod hit;
mod movement;
mod statuses;
mod turn;

use self::blow::Blow;
use crate::content::{Content, Rule, SourceId, Trigger};
use crate::engine::scene::{Carrier, Scope};
use crate::engine::{Dice, Event, EventKind, Fighter, Log, Phase, Scene, Seat, Setup, State};
use crate::units::Rounds;

pub(in crate::engine) struct Resolver<'a> {
    pub content: &'a Content,
    pub setup: &'a Setup,
    pub state: &'a mut State,
    pub dice: &'a mut dyn Dice,
    pub log: Log<'a>,
    /// A status is `Gone` and waits to be dropped.
    pub must_sweep: bool,
    /// Someone has fallen or fled, so the fight may be over.
    pub has_thinned: bool,
}

impl<'a> Resolver<'a> {
    pub fn scene(&self) -> Scene<'_> {
        Scene { content: self.content, setup: self.setup, state: self.state }
    }

    pub fn fighter(&mut self, seat: Seat) -> &mut Fighter {
        &mut self.state.fighters[seat.index()]
    }

    pub fn is_standing(&self, seat: Seat) -> bool {
        self.state.fighters[seat.index()].is_standing()
    }

    pub fn blow(&self) -> Blow {
        Blow::new(self.log.is_some())
    }

    #[inline(always)]
    pub fn emit(&mut self, who: Seat, source: Option<SourceId>, kind: EventKind<SourceId>) {
        if let Some(log) = &mut self.log {
            log.push(Event { who, source, kind });
        }
    }

    /// Fires `owner`'s rules: its traits in the kit's order, then its statuses from the oldest.
    /// Most calls find none, so that check is made in place.
    #[inline(always)]
    pub fn fire(&mut self, trigger: Trigger, owner: Seat, other: Seat, blow: &mut Blow) {
        if self.fighter(owner).hooks.hear(trigger) {
            self.fire_all(trigger, owner, other, blow);
        }
    }

    fn fire_all(&mut self, trigger: Trigger, owner: Seat, other: Seat, blow: &mut Blow) {
        // A status that a trait gives now must not also meet this same trigger.
        let statuses = self.fighter(owner).statuses.len();
        self.fire_traits(trigger, owner, other, blow);
        for index in 0..statuses {
            let held = &self.state.fighters[owner.index()].statuses[index];
            if self.content.statuses[held.status].rules.hooks.hear(trigger)
                && held.phase == Phase::Active
            {
                let scope = Scope::of_status(self.content, self.setup, (index, held), owner, other);
                self.run_heard(trigger, &scope, blow);
            }
        }
    }

    #[inline]
    pub fn fire_traits(&mut self, trigger: Trigger, owner: Seat, other: Seat, blow: &mut Blow) {
        let hearing = self.setup.rule_index[owner.index()].hearing(trigger);
        // A duel allows one save, so it goes to the rarest: the talents' comes last in a kit.
        let backward = trigger == Trigger::Fatal && !self.setup.is_hunt();
        for place in 0..hearing.len() {
            let index = hearing[if backward { hearing.len() - 1 - place } else { place }];
            self.run_heard(
                trigger,
                &Scope::of_trait(self.content, self.setup, index, owner, other),
                blow,
            );
        }
    }

    /// Fires the rules of one source, in the order of its file.
    #[inline]
    pub fn run(&mut self, trigger: Trigger, scope: &Scope<'a>, blow: &mut Blow) {
        if scope.rules.hooks.hear(trigger) {
            self.run_heard(trigger, scope, blow);
        }
    }

    fn run_heard(&mut self, trigger: Trigger, scope: &Scope<'a>, blow: &mut Blow) {
        for rule in scope.rules.on(trigger) {
            let settled = match (trigger, scope.carrier) {
                (Trigger::Dodging, _) => blow.negated,
                (Trigger::Fatal, _) => blow.saved.is_some(),
                (Trigger::Expire, _) | (_, Carrier::Attack | Carrier::Trait(_)) => false,
                (_, Carrier::Status(index)) => !self.fighter(scope.owner).statuses[index].is_on(),
            };
            if settled {
                return;
            }
            if !blow.glancing || rule.is_standing() || trigger == Trigger::Fatal {
                self.try_rule(rule, scope, blow);
            }
        }
    }

    fn try_rule(&mut self, rule: &'a Rule, scope: &Scope<'a>, blow: &mut Blow) {
        let scene = self.scene();
        let cooldown = match (rule.cooldown, scope.carrier) {
            (Some(seconds), Carrier::Trait(index)) => {
                Some((index, scene.value(seconds, scope, blow)))
            }
            _ => None,
        };
        let waiting =
            |(index, _): (usize, f64)| !scene.fighter(scope.owner).cooldowns[index].is_zero();
        if cooldown.is_some_and(waiting) || !scene.all_hold(&rule.conditions, scope, blow) {
            return;
        }
        let odds = rule.chance.as_ref().map_or(1.0, |chance| scene.amount(chance, scope, blow));
        let lucky = odds >= 1.0 || self.dice.chance(odds);
        if lucky && let Some((index, seconds)) = cooldown {
            self.fighter(scope.owner).cooldowns[index] = Rounds::from_seconds(seconds);
        }
        if lucky && !rule.is_standing() {
            blow.fired.push((scope.owner, scope.credit));
        }
        for effect in if lucky { &rule.effects } else { &rule.otherwise } {
            self.apply_effect(effect, rule.on, scope, blow);
        }
    }
}
