//! A hit, in order: base damage, critical, boosts, negation, reductions, absorption, saves, then what follows.

use super::Resolver;
use super::blow::Blow;
use super::formula::{bounded, edge};
use crate::content::{Announced, Attack, Attribute, Formula, Harm, SourceId, Stat, Tag, Trigger};
use crate::engine::scene::Scope;
use crate::engine::{Aim, EventKind, Factor, Op, Phase, Seat};
use crate::units::Energy;

impl<'a> Resolver<'a> {
    pub fn strike(
        &mut self,
        formula: &Formula,
        attack: &'a Attack,
        scope: &Scope,
        blow: &mut Blow,
    ) {
        let (combat, actor, target) = (&self.content.combat, scope.owner, scope.other);
        self.roll_formula(formula, scope, scope, blow);
        if self.setup.is_field {
            self.apply_field_factors(attack, scope, blow);
        } else {
            self.apply_factors(actor, blow);
            blow.multiply(1.0 + self.scene().frenzy(), Op::Frenzy, None);
        }
        blow.multiply(blow.early_scale, Op::Scale, Some(scope.credit));
        let miss = self.miss_chance(actor, target, blow);
        let crit = attack.crit + self.scene().modifiers(actor, Attribute::Crit).0;
        // A better eye never eats into the chance to miss.
        blow.aim = self.dice.aim(bounded(crit, 0.0, 1.0 - miss), miss);
        self.run(Trigger::Strike, &attack.rules, scope, blow);
        self.fire(Trigger::Strike, actor, target, blow);
        blow.plain = blow.amount;

        match blow.aim {
            Aim::Normal => {}
            Aim::Critical => blow.multiply(combat.critical, Op::Critical, None),
            Aim::Missed => {
                blow.glancing = true;
                blow.multiply(combat.grazes[self.dice.pick(combat.grazes.len())], Op::Graze, None);
            }
        }
        if !blow.glancing {
            blow.unboosted = blow.amount;
            self.fire(Trigger::Dealing, actor, target, blow);
            self.fire(Trigger::Targeted, target, actor, blow);
        }

        self.land(target, actor, blow, (scope.credit, Harm::Hit), |amount, blow| EventKind::Hit {
            by: actor,
            amount,
            aim: blow.aim,
            steps: blow.take_steps(),
        });
        let has_killed = !self.is_standing(target);
        if !blow.glancing && !blow.negated {
            if blow.aim == Aim::Critical || blow.cost >= combat.staggering_breath {
                self.fighter(target).still_turns = 0;
            }
            self.fire(Trigger::Dealt, actor, target, blow);
            if self.is_standing(target) {
                self.fire(Trigger::Taken, target, actor, blow);
            }
        }
        if has_killed {
            self.credit_kill(actor, target, blow);
        }
    }

    #[inline(never)]
    fn apply_field_factors(&self, attack: &Attack, scope: &Scope, blow: &mut Blow) {
        let [own, other] = [scope.owner, scope.other].map(|seat| self.scene().kit(seat));
        let is_for_each = attack.announced.as_ref().is_some_and(Announced::is_for_each);
        for (factor, times) in own.factors.iter().filter(|it| !is_for_each || it.0 != Factor::Party)
        {
            blow.multiply(*times, |times| Op::Factor(*factor, times), None);
        }
        let gap = &self.content.field.gap;
        let colours = gap.colours_between(own.level, other.level);
        blow.multiply(1.0 + gap.per_colour * f64::from(colours), Op::Gap, None);
    }

    /// Whatever brought the enemy down, a graze or a poison too.
    fn credit_kill(&mut self, killer: Seat, victim: Seat, blow: &mut Blow) {
        if self.is_standing(killer)
            && self.scene().kit(killer).side != self.scene().kit(victim).side
        {
            blow.glancing = false;
            self.fire(Trigger::Kill, killer, victim, blow);
        }
    }

    /// A sure hit stays sure whatever the speeds; only reach can make it miss.
    fn miss_chance(&self, actor: Seat, target: Seat, blow: &Blow) -> f64 {
        let (scene, combat) = (self.scene(), &self.content.combat);
        let mut miss = blow.miss;
        if miss > 0.0 && combat.speed_gap_miss > 0.0 {
            let speed = |seat| scene.stat(seat, Stat::Speed) * self.setup.scale;
            miss = (miss + combat.speed_gap_miss * edge(speed(target), speed(actor))).max(0.0);
        }
        if blow.tags.has(Tag::Melee) {
            miss += combat.reach_miss * scene.modifiers(target, Attribute::Reach).0;
        }
        bounded(miss, 0.0, 1.0)
    }

    /// Secondary damage, whose figure `blow` already holds.
    pub fn hurt(&mut self, target: Seat, dealer: Seat, blow: &mut Blow, source: SourceId) {
        if self.is_standing(target) {
            blow.glancing = true;
            self.land(target, dealer, blow, (source, Harm::Damage), |amount, blow| {
                EventKind::Hurt { amount, steps: blow.take_steps() }
            });
            if !self.is_standing(target) {
                self.credit_kill(dealer, target, blow);
            }
        }
    }

    /// Takes a figure through the target's defences and off its gauge.
    fn land(
        &mut self,
        target: Seat,
        dealer: Seat,
        blow: &mut Blow,
        (source, harm): (SourceId, Harm),
        event: impl FnOnce(Energy, &mut Blow) -> EventKind<SourceId>,
    ) {
        if blow.amount > 0.0 {
            self.fire(Trigger::Dodging, target, dealer, blow);
        }
        if blow.amount > 0.0 {
            let cap = self.content.combat.reduction_cap.total;
            let floor = blow.amount * (1.0 - cap);
            self.fire(Trigger::Taking, target, dealer, blow);
            if blow.amount < floor {
                blow.set(floor, Op::ReductionCap(cap), None);
            }
        }

        let feels_damage = self.fighter(target).status_hooks.feel_damage();
        if feels_damage {
            self.absorb(target, blow);
        }

        let energy = self.fighter(target).energy;
        let mut revived = Energy::ZERO;
        if Energy::rounded(blow.amount) >= energy {
            if blow.spare {
                blow.set((energy - Energy(1)).as_f64(), Op::Spare, Some(source));
            } else {
                revived = self.face_death(target, dealer, blow);
            }
        }
        let dealt = Energy::rounded(blow.amount);
        blow.amount = dealt.as_f64();
        self.fighter(target).energy -= dealt;
        self.has_someone_left |= dealt >= energy;
        if self.log.is_some() {
            self.emit(target, Some(source), event(dealt, blow));
        }
        if let Some((save, _)) = blow.saved {
            self.emit(target, Some(save), EventKind::Saved);
            self.heal(target, target, revived, save);
        }
        if self.setup.is_field {
            self.note_damage(target, dealer, dealt);
        }
        if dealt > Energy::ZERO {
            let breaks = |on| on == Harm::Damage || harm == Harm::Hit;
            if feels_damage {
                self.end_statuses(target, |status| status.breaks_on.is_some_and(breaks));
            }
            if self.setup.is_field && harm == Harm::Hit {
                self.interrupt(target);
            }
        }
    }

    fn absorb(&mut self, target: Seat, blow: &mut Blow) {
        let shields = self.state.fighters[target.index()].statuses.iter_mut();
        for shield in
            shields.filter(|held| held.is_on() && self.content.statuses[held.status].absorbs)
        {
            let absorbed = shield.power.min(blow.amount);
            shield.power -= absorbed;
            blow.set(blow.amount - absorbed, Op::Absorb(absorbed.round()), Some(shield.origin));
            if shield.power <= 0.0 {
                (shield.phase, self.must_sweep) = (Phase::Gone, true);
            }
        }
    }

    /// Cuts a fatal hit down to what it really takes. Returns the energy that a save gives on top.
    fn face_death(&mut self, target: Seat, dealer: Seat, blow: &mut Blow) -> Energy {
        let energy = self.fighter(target).energy;
        if self.fighter(target).saves < self.setup.save_limit {
            self.fire(Trigger::Fatal, target, dealer, blow);
        }
        let Some((save, share)) = blow.saved else {
            if Energy::rounded(blow.amount) > energy {
                blow.set(energy.as_f64(), Op::Remaining, None);
            }
            return Energy::ZERO;
        };
        let full = self.setup.kits[target.index()].max_energy;
        let left = Energy::at_least_one(share * full.as_f64());
        let fighter = self.fighter(target);
        fighter.saves = fighter.saves.saturating_add(1);
        blow.set((energy - left).as_f64(), Op::Survive, Some(save));
        left - energy
    }

    pub fn heal(&mut self, seat: Seat, healer: Seat, amount: Energy, source: SourceId) {
        let full = self.setup.kits[seat.index()].max_energy;
        let fighter = self.fighter(seat);
        let amount = amount.min(full - fighter.energy);
        if fighter.is_standing() && amount > Energy::ZERO {
            fighter.energy += amount;
            self.fighter(healer).field.healed += amount;
            self.emit(seat, Some(source), EventKind::Healed { amount });
        }
    }
}
