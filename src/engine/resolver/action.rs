//! One action, from the breath that it costs to its side effects.

use super::Resolver;
use super::blow::{Blow, positive};
use crate::content::{Aims, SourceId, Tag, Trigger};
use crate::engine::scene::Scope;
use crate::engine::{Action, EventKind, Op, Seat};
use crate::units::Energy;

impl<'a> Resolver<'a> {
    /// A chosen attack. Short of breath it rarely leaves, and then takes all that is left.
    #[inline(always)]
    pub fn attempt(&mut self, actor: Seat, action: Action) {
        let source = Some(SourceId::Attack(action.attack));
        if !self.scene().can_afford(actor, action.attack) {
            if !self.dice.chance(self.content.combat.winded_chance) {
                self.emit(actor, source, EventKind::Winded);
                return self.pass(actor);
            }
            self.emit(actor, source, EventKind::Strained);
        }
        let cost = f64::from(self.content.attacks[action.attack].breath);
        let fighter = self.fighter(actor);
        fighter.breath = positive(fighter.breath - cost);
        if self.scene().must_prepare(actor, action.attack) {
            self.prepare(actor, action);
        } else {
            self.perform(actor, action);
        }
    }

    /// A turn in which the fighter does nothing.
    pub fn pass(&mut self, actor: Seat) {
        let fighter = self.fighter(actor);
        fighter.still_turns = fighter.still_turns.saturating_add(1);
        fighter.remember(None);
    }

    /// An attack that is paid for, or forced.
    pub fn perform(&mut self, actor: Seat, action: Action) {
        let attack = &self.content.attacks[action.attack];
        let spent = self.scene().is_spent(actor, action.attack);
        let fighter = self.fighter(actor);
        fighter.still_turns = fighter.still_turns.saturating_add(1);
        if !attack.cooldown.is_zero() {
            fighter.field.recharging.push((action.attack, attack.cooldown));
        }
        if spent {
            self.emit(actor, Some(SourceId::Attack(action.attack)), EventKind::Spent);
        } else {
            fighter.guarding = attack.tags.has(Tag::Guard);
            self.carry_out(actor, action);
        }
        if attack.tags.has(Tag::Holy) {
            self.state.holy_moves = self.state.holy_moves.saturating_add(1);
        }
        let faced = self.faced(actor, action);
        let fighter = self.fighter(actor);
        fighter.last_target = Some(faced);
        fighter.remember(Some(action.attack));
    }

    /// The enemy that a fighter is turned to while it acts.
    fn faced(&self, actor: Seat, action: Action) -> Seat {
        match self.content.attacks[action.attack].aims {
            Aims::Enemy => action.target,
            _ => self.scene().opponent(actor),
        }
    }

    /// Performs the target's previous action. It counts as the copying attack, not as the copy.
    pub fn copy(&mut self, scope: &Scope) {
        let previous = self.fighter(scope.other).previous;
        match previous.filter(|attack| self.content.attacks[*attack].tags.has(Tag::Copyable)) {
            Some(attack) => {
                self.carry_out(scope.owner, self.scene().aim(scope.owner, attack, scope.other))
            }
            None => self.emit(scope.owner, Some(scope.credit), EventKind::NothingToCopy),
        }
    }

    pub fn carry_out(&mut self, actor: Seat, action: Action) {
        let Action { attack: id, target } = action;
        let attack = &self.content.attacks[id];
        let scope = Scope::of_attack(id, actor, target);
        if self.setup.is_field && !self.take_position(actor, action, &scope) {
            return;
        }
        self.emit(actor, Some(scope.credit), EventKind::Used { target });
        if attack.tags.has(Tag::Mobile) {
            self.fighter(actor).still_turns = 0;
        }
        let tags = self.scene().tags_of(actor, id);
        let mut blow = self.blow();
        (blow.attack, blow.tags, blow.cost) = (Some(id), tags, attack.breath);
        if let Some(miss) = &attack.miss {
            blow.miss = self.scene().amount(miss, &scope, &blow);
        }
        self.run(Trigger::Use, &attack.rules, &scope, &mut blow);
        if self.fighter(actor).hooks.hear(Trigger::Use) {
            self.fire(Trigger::Use, actor, self.faced(actor, action), &mut blow);
        }

        if let Some(formula) = &attack.strike {
            let (miss, early_scale) = (blow.miss, blow.early_scale);
            self.strike(formula, attack, &scope, &mut blow);
            if tags.has(Tag::Basic) && self.strikes_again(actor, target) {
                self.emit(actor, Some(scope.credit), EventKind::DoubleStrike);
                let cost = attack.breath;
                let mut second =
                    Blow { attack: Some(id), tags, cost, miss, early_scale, ..self.blow() };
                self.strike(formula, attack, &scope, &mut second);
            }
        }
        if let Some(formula) = &attack.heal {
            let mut healing = Blow::default();
            self.roll_formula(formula, &scope, &scope, &mut healing);
            healing.multiply(blow.early_scale, Op::Scale, None);
            let patient = if attack.aims == Aims::Enemy { actor } else { target };
            self.heal(patient, actor, Energy::rounded(healing.amount), scope.credit);
        }
        blow.glancing = false;
        self.run(Trigger::After, &attack.rules, &scope, &mut blow);
    }

    fn strikes_again(&mut self, actor: Seat, target: Seat) -> bool {
        let cadence = self.scene().cadence(actor);
        self.is_standing(actor) && self.is_standing(target) && self.dice.chance(cadence - 1.0)
    }

    /// What an action on the field starts with. Returns whether it goes on.
    #[inline(never)]
    fn take_position(&mut self, actor: Seat, action: Action, scope: &Scope) -> bool {
        let attack = &self.content.attacks[action.attack];
        if let Some(place) = attack.goes {
            let goes_on = self.break_away(actor);
            if goes_on {
                self.go(actor, place);
            }
            return goes_on;
        } else if attack.aims != Aims::Owner {
            self.reveal(actor);
        }
        // A prepared, forced or copied attack was never checked against where its target is now.
        if self.scene().reach(actor, action).is_err() {
            self.emit(actor, Some(scope.credit), EventKind::OutOfReach);
            if !attack.is_spell() {
                // A charge still lowers the guard that it raised.
                self.run(
                    Trigger::After,
                    &attack.rules,
                    scope,
                    &mut Blow { negated: true, ..self.blow() },
                );
            }
            return false;
        }
        if attack.aims == Aims::Enemy && self.scene().tags_of(actor, action.attack).has(Tag::Melee)
        {
            let scene = self.scene();
            if scene.place(actor) != scene.place(action.target) && !self.break_away(actor) {
                return false;
            }
            self.close_in(actor, action.target);
        }
        if attack.strike.is_some() {
            self.enter_combat(actor);
            self.note_blow(actor, action);
        }
        true
    }
}
