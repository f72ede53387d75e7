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
mod tactics;
mod turn;

use self::blow::Blow;
use crate::content::{Content, Effect, Rule, RuleSet, SourceId, Trigger};
use crate::engine::rule_index::{Check, Shortcut};
use crate::engine::scene::{Carrier, Scope};
use crate::engine::{Dice, Event, EventKind, Fighter, Log, Phase, Scene, Seat, Setup, State};
use crate::units::{Energy, Rounds};

pub(in crate::engine) struct Resolver<'a> {
    pub content: &'a Content,
    pub setup: &'a Setup,
    pub state: &'a mut State,
    pub dice: &'a mut dyn Dice,
    pub log: Log<'a>,
    /// A status is `Gone` and waits to be dropped.
    pub must_sweep: bool,
    /// Someone has fallen or fled, so the fight may be over.
    pub has_someone_left: bool,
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
            std::hint::cold_path();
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

    #[inline(never)]
    fn fire_all(&mut self, trigger: Trigger, owner: Seat, other: Seat, blow: &mut Blow) {
        // A status that a trait gives now must not also meet this same trigger.
        let fighter = self.fighter(owner);
        let statuses = if fighter.status_hooks.hear(trigger) { fighter.statuses.len() } else { 0 };
        self.fire_traits(trigger, owner, other, blow);
        for index in 0..statuses {
            let held = &self.state.fighters[owner.index()].statuses[index];
            let status = &self.content.statuses[held.status];
            if held.phase == Phase::Active {
                let scope = Scope::of_status(status, (index, held), owner, other);
                self.run(trigger, &status.rules, &scope, blow);
            }
        }
    }

    #[inline(always)]
    pub fn fire_traits(&mut self, trigger: Trigger, owner: Seat, other: Seat, blow: &mut Blow) {
        for heard in self.setup.rule_index[owner.index()].hearing(trigger) {
            let (rule, scope) = (&heard.rule, || heard.scope(owner, other));
            let holds = match heard.check {
                Check::Nothing => true,
                Check::Tags => blow.tags.has_all(rule.conditions.tags),
                Check::EnergyShare(low, high) => {
                    (low..=high).contains(&self.scene().energy_share(owner))
                }
                Check::All => self.scene().all_hold(&rule.conditions, &scope(), blow),
            };
            match heard.shortcut {
                _ if !holds => {}
                Shortcut::Boost(boost) => blow.add_boost(boost, heard.source),
                Shortcut::Reduce(share) => blow.reduce(share, heard.source),
                Shortcut::Drain(ref line) => {
                    self.heal(owner, owner, Energy::rounded(line.at(blow.amount)), heard.source)
                }
                Shortcut::None if blow.is_settled(trigger) => return,
                Shortcut::None => self.try_rule(rule, &scope(), blow),
            }
        }
    }

    /// Fires the rules of an attack or a status, in the order of its file.
    #[inline(always)]
    pub fn run(&mut self, trigger: Trigger, rules: &'a RuleSet, scope: &Scope, blow: &mut Blow) {
        if rules.hooks.hear(trigger) {
            self.run_heard(rules.on(trigger), scope, blow);
        }
    }

    #[inline(never)]
    fn run_heard(&mut self, rules: &'a [Rule], scope: &Scope, blow: &mut Blow) {
        for rule in rules {
            if let Carrier::Status(index) = scope.carrier
                && rule.on != Trigger::Expire
                && (!self.fighter(scope.owner).statuses[usize::from(index)].is_on()
                    || blow.is_settled(rule.on))
            {
                return;
            } else if self.scene().all_hold(&rule.conditions, scope, blow) {
                self.try_rule(rule, scope, blow);
            }
        }
    }

    /// Its conditions hold.
    #[inline(always)]
    fn try_rule(&mut self, rule: &'a Rule, scope: &Scope, blow: &mut Blow) {
        let effects = match rule.is_standing() {
            true => &rule.effects,
            false => self.try_luck(rule, scope, blow),
        };
        for effect in effects {
            self.apply_effect(effect, rule.on, scope, blow);
        }
    }

    /// What a rule with a chance or a cooldown does this time.
    #[inline(always)]
    fn try_luck(&mut self, rule: &'a Rule, scope: &Scope, blow: &mut Blow) -> &'a [Effect] {
        let cooldown = match (rule.cooldown, scope.carrier) {
            (Some(seconds), Carrier::Trait(index)) => Some((usize::from(index), seconds)),
            _ => None,
        };
        if (blow.glancing && rule.on != Trigger::Fatal)
            || cooldown
                .is_some_and(|(index, _)| !self.fighter(scope.owner).cooldowns[index].is_zero())
        {
            return &[];
        }
        let odds = match &rule.chance {
            Some(chance) => self.scene().amount(chance, scope, blow),
            None => 1.0,
        };
        if !self.dice.chance(odds) {
            return &rule.otherwise;
        }
        if let Some((index, seconds)) = cooldown {
            let rounds = Rounds::from_seconds(self.scene().value(seconds, scope, blow));
            self.fighter(scope.owner).cooldowns[index] = rounds;
        }
        // No attack fires that many rules; one more would only go unnoticed by `fired`.
        let _ = blow.fired.try_push((scope.owner, scope.credit));
        &rule.effects
    }
}
