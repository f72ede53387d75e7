//! One action, from the breath that it costs to its side effects.

use super::blow::Blow;
use super::reading::Scope;
use super::resolver::Resolver;
use super::{Action, Op, Seat, What};
use crate::content::{SourceId, Tag, Trigger};
use crate::units::Energy;

impl Resolver<'_> {
    /// A chosen attack. Short of breath it rarely leaves, and then takes all that is left.
    pub fn attempt(&mut self, actor: Seat, action: Action) {
        let source = Some(SourceId::Attack(action.attack));
        if !self.scene().can_afford(actor, action.attack) {
            if !self.dice.chance(self.content.combat.winded_chance) {
                self.emit(actor, source, What::Winded);
                return self.pass(actor);
            }
            self.emit(actor, source, What::Strained);
        }
        let cost = f64::from(self.content.attacks[action.attack].breath);
        let fighter = self.fighter(actor);
        fighter.breath = (fighter.breath - cost).max(0.0);
        self.perform(actor, action);
    }

    /// A turn in which the fighter does nothing.
    pub fn pass(&mut self, actor: Seat) {
        let fighter = self.fighter(actor);
        fighter.still_turns = fighter.still_turns.saturating_add(1);
        fighter.remember(None);
    }

    /// An attack that is paid for, or forced.
    pub fn perform(&mut self, actor: Seat, action: Action) {
        let tags = self.content.attacks[action.attack].tags;
        let spent = self.scene().is_spent(actor, action.attack);
        let fighter = self.fighter(actor);
        fighter.still_turns = fighter.still_turns.saturating_add(1);
        if spent {
            self.emit(actor, Some(SourceId::Attack(action.attack)), What::Spent);
        } else {
            fighter.guarding = tags.has(Tag::Guard);
            self.carry_out(actor, action);
        }
        if tags.has(Tag::Holy) {
            self.state.holy_moves = self.state.holy_moves.saturating_add(1);
        }
        let fighter = self.fighter(actor);
        fighter.last_target = Some(action.target);
        fighter.remember(Some(action.attack));
    }

    /// Performs the target's previous action. It counts as the copying attack, not as the copy.
    pub fn copy(&mut self, scope: &Scope<'_>) {
        let previous = self.fighter(scope.other).previous;
        match previous.filter(|attack| self.content.attacks[*attack].tags.has(Tag::Copyable)) {
            Some(attack) => self.carry_out(scope.owner, Action { attack, target: scope.other }),
            None => self.emit(scope.owner, Some(scope.credit), What::NothingToCopy),
        }
    }

    fn carry_out(&mut self, actor: Seat, Action { attack: id, target }: Action) {
        let attack = &self.content.attacks[id];
        let scope = Scope::of_attack(self.content, self.setup, id, actor, target);
        self.emit(actor, Some(scope.credit), What::Used { target });
        if attack.tags.has(Tag::Mobile) {
            self.fighter(actor).still_turns = 0;
        }
        let tags = self.setup.kits[actor.index()].style.retag(attack.tags);
        let mut blow = Blow { attack: Some(id), tags, cost: attack.breath, ..self.blow() };
        blow.miss =
            attack.miss.as_ref().map_or(0.0, |miss| self.scene().amount(miss, &scope, &blow));
        self.run(Trigger::Use, &scope, &mut blow);
        self.fire(Trigger::Use, actor, target, &mut blow);

        if let Some(formula) = &attack.strike {
            self.strike(formula, attack.crit, &scope, &mut blow);
        }
        if let Some(formula) = &attack.heal {
            let mut healing = Blow::default();
            self.roll_formula(formula, &scope, &scope, &mut healing);
            healing.multiply(blow.early_scale, Op::Scale, None);
            self.heal(actor, Energy::rounded(healing.amount), scope.credit);
        }
        blow.glancing = false;
        self.run(Trigger::After, &scope, &mut blow);
    }
}
