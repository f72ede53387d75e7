//! What each word of the vocabulary does.

use super::Resolver;
use super::blow::Blow;
use crate::content::{
    Amount, Attribute, Effect, Formula, SourceId, Special, Stat, Trigger, Value, Who,
};
use crate::engine::scene::{Carrier, Scope};
use crate::engine::{ActiveStatus, EventKind, Op, Phase, Seat};
use crate::units::Energy;

/// A set, as one bit for each.
struct Seats(u8);

impl Iterator for Seats {
    type Item = Seat;

    #[inline(always)]
    fn next(&mut self) -> Option<Seat> {
        let first = (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl<'a> Resolver<'a> {
    #[inline(never)]
    pub fn apply_effect(
        &mut self,
        effect: &'a Effect,
        on: Trigger,
        scope: &Scope,
        blow: &mut Blow,
    ) {
        if on == Trigger::After && blow.negated && effect.reaches_an_enemy() {
            return;
        }
        let Scope { owner, other, credit, .. } = *scope;
        let scene = self.scene();
        let read = |amount: &Amount| scene.amount(amount, scope, blow);
        match effect {
            // Read where the attribute is needed, never fired.
            Effect::Modify { .. } => {}
            Effect::Alter { to, stat, times, share, plus } => {
                let (times, share) =
                    (times.as_ref().map_or(1.0, read), share.as_ref().map_or(0.0, read));
                for seat in self.reach(*to, scope) {
                    self.alter(seat, *stat, times, share, *plus, credit);
                }
            }

            Effect::Miss(chance) => blow.miss = read(chance),
            Effect::Scale(factor) if on == Trigger::Use => blow.early_scale *= read(factor),
            Effect::Scale(factor) => blow.multiply(read(factor), Op::Scale, Some(credit)),
            Effect::Spare => blow.spare = true,
            Effect::Boost(boost) => blow.add_boost(read(boost), credit),
            Effect::Negate => {
                blow.negated = true;
                blow.set(0.0, Op::Negate, Some(credit));
            }
            Effect::Reduce(share) => {
                blow.reduce(read(share).min(self.content.combat.reduction_cap.each), credit)
            }
            Effect::Survive(share) => blow.saved = Some((credit, read(share))),

            Effect::Damage { to, amount } => {
                let (of, amount) =
                    (amount.measure().filter(|it| it.is_hit()), read(amount).max(0.0));
                let of = of.map(|hit| scene.value(Value::Measure(hit), scope, blow));
                let op = of
                    .filter(|of| *of > 0.0)
                    .map_or(Op::Flat, |of| Op::Share { share: amount / of, of });
                for seat in self.reach(*to, scope) {
                    // A status hurts its holder on behalf of its giver. A recoil is nobody else's doing.
                    let is_tick = seat == owner && matches!(scope.carrier, Carrier::Status(_));
                    let mut damage = self.blow();
                    damage.set(amount, op, Some(credit));
                    self.hurt(seat, if is_tick { other } else { owner }, &mut damage, credit);
                }
            }
            Effect::Suffer(formula) => self.suffer(formula, scope),
            Effect::Heal { amount, cap } => {
                let full = scene.kit(owner).max_energy.as_f64();
                let cap = cap.map_or(full, |cap| scene.value(cap, scope, blow) * full);
                self.heal(owner, owner, Energy::rounded(read(amount).min(cap)), credit);
            }
            Effect::Steal(amount) => {
                let taken = self.take_breath(other, read(amount), f64::MAX, credit);
                let max = self.setup.kits[owner.index()].breath.max;
                let thief = self.fighter(owner);
                thief.breath = (thief.breath + taken).min(max.into());
            }
            Effect::Knockback { to, force } => {
                let force = read(force);
                for seat in self.reach(*to, scope) {
                    self.knock_back(seat, owner, (force, blow.plain), credit);
                }
            }
            Effect::Unguard => self.break_guard(other, credit),

            Effect::Release => self.end_statuses(other, |status| status.control),
            Effect::Apply(application) => {
                let odds = application.chance.map_or(1.0, |odds| scene.value(odds, scope, blow));
                for seat in self.reach(application.to, scope) {
                    if self.dice.chance(odds) {
                        self.apply_status(application, seat, scope, blow);
                    }
                }
            }
            Effect::Cure => {
                if let Carrier::Status(index) = scope.carrier {
                    self.end_status(owner, index.into());
                }
            }
            Effect::Remove(status) => {
                self.must_sweep = true;
                let statuses = self.fighter(owner).statuses.iter_mut();
                for held in statuses.filter(|held| held.status == *status && held.origin == credit)
                {
                    held.phase = Phase::Gone;
                }
            }
            Effect::Stack => {
                if let Carrier::Status(index) = scope.carrier {
                    let held = &mut self.fighter(owner).statuses[usize::from(index)];
                    held.stacks = held.stacks.saturating_add(1);
                }
            }
            Effect::LoseTurn => {
                blow.turn_lost = true;
                self.emit(owner, Some(credit), EventKind::LostTurn);
            }
            Effect::Force(attack) => self.fighter(owner).forced = Some(*attack),
            Effect::Special(Special::Copy) => self.copy(scope),
            Effect::Special(Special::Revive) => {
                let fallen = self.fighter(other);
                if fallen.energy == Energy::ZERO {
                    fallen.statuses.iter_mut().for_each(|held| held.phase = Phase::Gone);
                    (fallen.energy, fallen.forced, fallen.field.preparing) =
                        (Energy(1), None, None);
                    self.must_sweep = true;
                    self.emit(other, Some(credit), EventKind::Revived);
                }
            }
            Effect::Special(Special::Flee) => {
                if self.is_standing(owner) {
                    self.flee(owner, credit);
                }
            }
        }
    }

    /// The standing fighters that `who` stands for.
    #[inline(always)]
    fn reach(&self, who: Who, scope: &Scope) -> Seats {
        let one = |seat: Seat| Seats(u8::from(self.is_standing(seat)) << seat.0);
        match who {
            Who::Owner => one(scope.owner),
            Who::Target => one(scope.other),
            _ => self.reach_several(who, scope),
        }
    }

    #[inline(never)]
    fn reach_several(&self, who: Who, scope: &Scope) -> Seats {
        let scene = self.scene();
        let is_enemy = |seat| scene.kit(seat).side != scene.kit(scope.owner).side;
        let is_near = |seat, centre| scene.place(seat).is_level_with(scene.place(centre));
        let is_caught =
            |seat| is_enemy(seat) && is_near(seat, scope.other) && !scene.is_invisible(seat);
        let reached = scene.standing().filter(|seat| match who {
            Who::Allies => !is_enemy(*seat) && is_near(*seat, scope.owner),
            Who::Another | Who::Others => *seat != scope.other && is_caught(*seat),
            _ => is_caught(*seat),
        });
        let most = if who == Who::Another { 1 } else { Seat::MOST };
        Seats(reached.take(most).fold(0, |all, seat| all | 1 << seat.0))
    }

    #[inline(never)]
    fn alter(
        &mut self,
        seat: Seat,
        stat: Stat,
        times: f64,
        share: f64,
        plus: f64,
        source: SourceId,
    ) {
        let added = share * self.scene().stat(seat, stat) + plus / self.setup.scale;
        let value = &mut self.fighter(seat).stats[stat as usize];
        let before = *value;
        *value = (before * times + added).clamp(0.0, 1e9);
        if before > 0.0 && *value != before {
            let change = *value / before - 1.0;
            self.emit(seat, Some(source), EventKind::Altered { stat, change });
        }
    }

    #[inline(never)]
    fn suffer(&mut self, formula: &Formula, scope: &Scope) {
        let held = self.scene().held(scope).copied();
        let dealer = held.map_or(scope.owner, |held| held.giver);
        let carrier = held.map_or(scope.carrier, |held| Carrier::Given(held.status));
        let stats = Scope { owner: dealer, other: scope.owner, carrier, ..*scope };
        let mut damage = self.blow();
        self.roll_formula(formula, &stats, scope, &mut damage);
        if let Some(held) = held {
            self.apply_factors(dealer, &mut damage);
            damage.multiply(held.power, Op::Scale, Some(held.origin));
        }
        self.hurt(scope.owner, dealer, &mut damage, scope.credit);
    }

    /// The guard goes, and so does the status that its action gave to whoever it aimed at.
    #[inline(never)]
    fn break_guard(&mut self, guard: Seat, source: SourceId) {
        let fighter = self.fighter(guard);
        let (true, Some(attack)) = (std::mem::take(&mut fighter.guarding), fighter.previous) else {
            return;
        };
        self.emit(guard, Some(source), EventKind::Unguarded);
        let holder = self.scene().aim(guard, attack, self.scene().opponent(guard)).target;
        let is_given = |held: &ActiveStatus| {
            held.is_on() && (held.giver, held.origin) == (guard, SourceId::Attack(attack))
        };
        if let Some(index) = self.fighter(holder).statuses.iter().position(is_given) {
            self.end_status(holder, index);
        }
    }

    /// The force beyond what can take breath deals a share of `hit`.
    #[inline(never)]
    fn knock_back(&mut self, seat: Seat, by: Seat, (force, hit): (f64, f64), source: SourceId) {
        let (combat, rules) = (&self.content.combat, &self.content.combat.knockback);
        let share = (self.resisted(seat, force) - rules.max_breath) * combat.knockback_damage;
        if share > 0.0 && hit > 0.0 {
            let mut damage = self.blow();
            damage.set(share * hit, Op::Share { share, of: hit }, Some(source));
            self.hurt(seat, by, &mut damage, source);
        }
        let fighter = self.fighter(seat);
        fighter.still_turns = 0;
        if !fighter.steadied.is_zero() || !fighter.is_standing() {
            return;
        }
        fighter.steadied = rules.rest_rounds;
        self.take_breath(seat, force, rules.max_breath, source);
        // Resistance is also the chance to keep one's footing.
        if self.setup.is_field && force > 0.0 && self.dice.chance(self.resisted(seat, 1.0)) {
            self.dislodge(seat, by, source);
        }
    }

    /// What is left of a force once `seat` has resisted it.
    fn resisted(&self, seat: Seat, force: f64) -> f64 {
        force * (1.0 - self.scene().modifiers(seat, Attribute::Resistance).0.clamp(0.0, 1.0))
    }

    #[inline(never)]
    fn take_breath(&mut self, seat: Seat, wanted: f64, most: f64, source: SourceId) -> f64 {
        let wanted = self.resisted(seat, wanted);
        let fighter = self.fighter(seat);
        let amount = wanted.min(most).min(fighter.breath);
        if amount <= 0.0 || !fighter.is_standing() {
            return 0.0;
        }
        fighter.breath -= amount;
        self.emit(seat, Some(source), EventKind::LostBreath { amount });
        amount
    }
}
