//! Reading a fight without changing it: stats, measures, conditions and choices.

use super::resolver::blow::Blow;
use super::{ActiveStatus, Aim, Fighter, Kit, Phase, Seat, Setup, State};
use crate::content::{
    Amount, Attack, Attribute, Condition, Content, Effect, Figures, Id, Lasts, Measure, RuleSet,
    Scaled, SourceId, Stat, Status, Trigger, Value,
};
use crate::units::{Level, Rounds};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub content: &'a Content,
    pub setup: &'a Setup,
    pub state: &'a State,
}

/// One source's rules, seen from the fighter that owns them.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub owner: Seat,
    pub other: Seat,
    /// Who gets the credit in events.
    pub credit: SourceId,
    pub carrier: Carrier,
    pub figures: Values<'a>,
    pub rules: &'a RuleSet,
}

#[derive(Clone, Copy)]
pub(super) enum Values<'a> {
    At(&'a Figures, Level),
    Known(&'a [f64]),
}

#[derive(Clone, Copy)]
pub(super) enum Carrier {
    Attack,
    Trait(usize),
    Status(usize),
}

impl<'a> Scope<'a> {
    pub fn of_attack(
        content: &'a Content,
        setup: &Setup,
        id: Id<Attack>,
        owner: Seat,
        other: Seat,
    ) -> Self {
        let Attack { figures, rules, .. } = &content.attacks[id];
        let level = setup.kits[owner.index()].level;
        Self {
            owner,
            other,
            credit: SourceId::Attack(id),
            carrier: Carrier::Attack,
            figures: Values::At(figures, level),
            rules,
        }
    }

    #[inline(always)]
    pub fn of_trait(
        content: &'a Content,
        setup: &'a Setup,
        index: usize,
        owner: Seat,
        other: Seat,
    ) -> Self {
        let carried = setup.kits[owner.index()].traits[index];
        let source = content.source(carried.source);
        Self {
            owner,
            other,
            credit: carried.source,
            carrier: Carrier::Trait(index),
            figures: Values::Known(&setup.rule_index[owner.index()].figures[index]),
            rules: source.rules,
        }
    }

    pub fn of_status(
        content: &'a Content,
        setup: &Setup,
        (index, held): (usize, &ActiveStatus),
        owner: Seat,
        other: Seat,
    ) -> Self {
        let Status { figures, rules, per_source, .. } = &content.statuses[held.status];
        let credit = if *per_source { held.origin } else { SourceId::Status(held.status) };
        let level = setup.kits[held.giver.index()].level;
        Self {
            owner,
            other,
            credit,
            carrier: Carrier::Status(index),
            figures: Values::At(figures, level),
            rules,
        }
    }
}

impl<'a> Scene<'a> {
    pub fn kit(self, seat: Seat) -> &'a Kit {
        &self.setup.kits[seat.index()]
    }

    pub fn fighter(self, seat: Seat) -> &'a Fighter {
        &self.state.fighters[seat.index()]
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.setup.kits.len() as u8).map(Seat)
    }

    pub fn standing(self) -> impl Iterator<Item = Seat> + use<'a> {
        self.seats().filter(move |seat| self.fighter(*seat).is_standing())
    }

    pub fn enemies(self, of: Seat) -> impl Iterator<Item = Seat> + use<'a> {
        self.standing().filter(move |seat| self.kit(*seat).side != self.kit(of).side)
    }

    /// The enemy that a fighter turns to when it has no say: its last target, or the first standing.
    #[inline]
    pub fn opponent(self, of: Seat) -> Seat {
        let last = self.fighter(of).last_target.filter(|seat| self.fighter(*seat).is_standing());
        last.or_else(|| self.enemies(of).next()).unwrap_or(of)
    }

    pub fn energy_share(self, seat: Seat) -> f64 {
        self.fighter(seat).energy.share_of(self.kit(seat).max_energy)
    }

    /// The extra damage of attacks late in a duel, as a fraction.
    #[inline]
    pub fn frenzy(self) -> f64 {
        if self.setup.has_frenzy { self.content.combat.frenzy_at(self.state.turn) } else { 0.0 }
    }

    /// A stat as it stands, with statuses and traits.
    #[inline(always)]
    pub fn stat(self, seat: Seat, stat: Stat) -> f64 {
        let fighter = self.fighter(seat);
        match self.setup.is_field || fighter.hooks.modify(stat.into()) {
            true => self.modified_stat(seat, stat),
            false => fighter.stats[stat as usize],
        }
    }

    fn modified_stat(self, seat: Seat, stat: Stat) -> f64 {
        let (sum, product) = self.modifiers(seat, stat.into());
        let mut value = self.fighter(seat).stats[stat as usize] * (1.0 + sum) * product;
        if self.setup.is_field && stat == Stat::Speed {
            let wounded = &self.content.field.wounded;
            value *= wounded.slowest
                + (1.0 - wounded.slowest) * (self.energy_share(seat) / wounded.below).min(1.0);
        }
        value.max(0.0)
    }

    /// The breath that an ordinary turn brings back.
    pub fn recovery(self, seat: Seat) -> f64 {
        f64::from(self.kit(seat).breath.recovery) * self.cadence(seat)
    }

    /// 1 for a fighter that nothing hastens or tires.
    #[inline]
    pub fn cadence(self, seat: Seat) -> f64 {
        let (sum, product) = self.modifiers(seat, Attribute::Recovery);
        ((1.0 + sum) * product).max(0.0)
    }

    /// What `always` rules add to an attribute, and what they multiply it by.
    #[inline(always)]
    pub fn modifiers(self, seat: Seat, attribute: Attribute) -> (f64, f64) {
        if !self.fighter(seat).hooks.modify(attribute) {
            return (0.0, 1.0);
        }
        let indexed = self.setup.rule_index[seat.index()].modifiers(attribute);
        if indexed.varying.is_empty() && self.fighter(seat).statuses.is_empty() {
            return (indexed.sum, indexed.product);
        }
        self.varying_modifiers(seat, attribute)
    }

    #[inline(never)]
    fn varying_modifiers(self, seat: Seat, attribute: Attribute) -> (f64, f64) {
        let (content, setup, fighter) = (self.content, self.setup, self.fighter(seat));
        let indexed = setup.rule_index[seat.index()].modifiers(attribute);
        let (mut sum, mut product) = (indexed.sum, indexed.product);
        let (other, blow) = (self.opponent(seat), Blow::default());
        let traits = indexed
            .varying
            .iter()
            .map(|index| Scope::of_trait(content, setup, *index, seat, other));
        let statuses = (fighter.statuses.iter().enumerate())
            .filter(|(_, held)| held.phase == Phase::Active)
            .map(|held| Scope::of_status(content, setup, held, seat, other));
        for scope in traits.chain(statuses).filter(|scope| scope.rules.hooks.modify(attribute)) {
            for rule in scope.rules.on(Trigger::Always) {
                for effect in &rule.effects {
                    if let Effect::Modify { stat, by, times } = effect
                        && *stat == attribute
                        && self.all_hold(&rule.conditions, &scope, &blow)
                    {
                        sum += by.as_ref().map_or(0.0, |by| self.amount(by, &scope, &blow));
                        product *= times.as_ref().map_or(1.0, |x| self.amount(x, &scope, &blow));
                    }
                }
            }
        }
        (sum, product)
    }

    pub(super) fn can_take(self, seat: Seat, status: Id<Status>) -> bool {
        let statuses = &self.content.statuses;
        let mut present =
            self.fighter(seat).statuses.iter().filter(|held| held.phase != Phase::Gone);
        match &statuses[status] {
            Status { lasts: Lasts::Slot, .. } => present
                .all(|held| held.status == status || statuses[held.status].lasts != Lasts::Slot),
            Status { immunity_rounds: Rounds(1..), .. } => {
                present.all(|held| held.status != status)
            }
            _ => true,
        }
    }

    pub(super) fn held(self, scope: &Scope<'_>) -> Option<&'a ActiveStatus> {
        match scope.carrier {
            Carrier::Status(index) => self.fighter(scope.owner).statuses.get(index),
            _ => None,
        }
    }

    pub(super) fn all_hold(self, conditions: &[Condition], scope: &Scope<'_>, blow: &Blow) -> bool {
        conditions.iter().all(|condition| self.holds(condition, scope, blow))
    }

    fn holds(self, condition: &Condition, scope: &Scope<'_>, blow: &Blow) -> bool {
        let owner = self.fighter(scope.owner);
        match condition {
            Condition::Below(a, b)
            | Condition::AtMost(a, b)
            | Condition::Above(a, b)
            | Condition::AtLeast(a, b) => {
                let (a, b) = (self.value(*a, scope, blow), self.value(*b, scope, blow));
                match condition {
                    Condition::Below(..) => a < b,
                    Condition::AtMost(..) => a <= b,
                    Condition::Above(..) => a > b,
                    _ => a >= b,
                }
            }
            Condition::Tag(tag) => blow.tags.has(*tag),
            Condition::Crit => blow.aim == Aim::Critical,
            Condition::Missed => blow.aim == Aim::Missed,
            Condition::TargetHas(status) => (self.fighter(scope.other).statuses.iter())
                .any(|held| held.status == *status && held.is_on()),
            Condition::CanTake(status) => self.can_take(scope.owner, *status),
            Condition::Previous(attack) => owner.previous == Some(*attack),
            Condition::Guarding => owner.guarding,
            Condition::OutOfCombat => self.is_calm(scope.owner),
            Condition::Invisible => self.is_invisible(scope.owner),
            Condition::TargetControlled => {
                self.status_where(scope.other, |it| it.control).is_some()
            }
            Condition::Facing => owner.last_target == Some(scope.other),
            Condition::FromGiver => self.held(scope).is_some_and(|held| held.giver == scope.other),
            Condition::Arena(feature) => self.setup.ground.has(*feature),
            Condition::Fired => blow.fired.contains(&(scope.owner, scope.credit)),
            Condition::Not(inner) => !self.holds(inner, scope, blow),
        }
    }

    #[inline(always)]
    pub(super) fn amount(self, amount: &Amount, scope: &Scope<'_>, blow: &Blow) -> f64 {
        match amount {
            Amount::Plain(value) => self.value(*value, scope, blow),
            Amount::Scaled(scaled) => self.scaled(scaled, scope, blow),
        }
    }

    fn scaled(self, scaled: &Scaled, scope: &Scope<'_>, blow: &Blow) -> f64 {
        let mut amount =
            self.value(scaled.each, scope, blow) * self.measure(scaled.per, scope, blow);
        let read = |value: Value| self.value(value, scope, blow);
        if let Some(times) = scaled.times {
            amount *= read(times);
        }
        if let Some(plus) = scaled.plus {
            amount += read(plus);
        }
        if let Some(min) = scaled.min {
            amount = amount.max(read(min));
        }
        if let Some(max) = scaled.max {
            amount = amount.min(read(max));
        }
        amount
    }

    #[inline(always)]
    pub(super) fn value(self, value: Value, scope: &Scope<'_>, blow: &Blow) -> f64 {
        match value {
            Value::Constant(constant) => constant,
            Value::Figure(id) => match scope.figures {
                Values::At(figures, level) => figures.value(id, level),
                Values::Known(values) => values[id.index()],
            },
            Value::Measure(measure) => self.measure(measure, scope, blow),
        }
    }

    /// Every hit reads stats, so they come first and cheaply.
    #[inline(always)]
    fn measure(self, measure: Measure, scope: &Scope<'_>, blow: &Blow) -> f64 {
        match measure.stat() {
            Some((stat, is_own)) => {
                self.stat(if is_own { scope.owner } else { scope.other }, stat) * self.setup.scale
            }
            None => self.other_measure(measure, scope, blow),
        }
    }

    fn other_measure(self, measure: Measure, scope: &Scope<'_>, blow: &Blow) -> f64 {
        let Scope { owner, other, .. } = *scope;
        let (fighter, scale) = (self.fighter(owner), self.setup.scale);
        let full = self.kit(owner).max_energy.as_f64();
        let status = |read: fn(&ActiveStatus) -> f64| self.held(scope).map_or(0.0, read);
        let is_near = |seat: &Seat| self.place(*seat).is_level_with(self.place(owner));
        match measure {
            Measure::Attack
            | Measure::Defense
            | Measure::Speed
            | Measure::TargetAttack
            | Measure::TargetDefense
            | Measure::TargetSpeed => self.measure(measure, scope, blow),
            Measure::Energy => fighter.energy.as_f64() * scale,
            Measure::MaxEnergy => full * scale,
            Measure::EnergyShare => self.energy_share(owner),
            Measure::TargetEnergyShare => self.energy_share(other),
            Measure::EnergyShareAfter => (fighter.energy.as_f64() - blow.amount).max(0.0) / full,
            Measure::FullEnergy => full,
            Measure::TargetBreath => self.fighter(other).whole_breath().into(),
            Measure::Hit => blow.amount,
            Measure::HitShare => blow.amount / full,
            Measure::PlainHit => blow.plain,
            Measure::BoostedHit => blow.plain * blow.boost_factor(),
            // Attacks are written for duels, so the field counts two turns to a round whatever its crowd.
            Measure::Turn if self.setup.is_field => f64::from(self.state.round) * 2.0,
            Measure::Turn => self.state.turn.into(),
            Measure::Uses => blow.attack.map_or(0, |attack| fighter.uses_of(attack)).into(),
            Measure::Streak => fighter
                .recent
                .iter()
                .filter(|entry| entry.is_some() && **entry == blow.attack)
                .count() as f64,
            Measure::HolyMoves => self.state.holy_moves.into(),
            Measure::StillSeconds => f64::from(fighter.still_turns) * Rounds::SECONDS,
            Measure::DrawSeconds => {
                f64::from(blow.cost) * self.content.combat.draw_seconds_per_breath
            }
            Measure::Allies => {
                let is_ally =
                    |seat: &Seat| *seat != owner && self.kit(*seat).side == self.kit(owner).side;
                self.standing().filter(is_ally).filter(is_near).count() as f64
            }
            Measure::NearbyEnemies => {
                self.enemies(owner).filter(|seat| *seat == other || is_near(seat)).count() as f64
            }
            Measure::Enemies => self.enemies(owner).count() as f64,
            Measure::Tick => status(|held| held.tick.into()),
            Measure::Power => status(|held| held.power),
            Measure::Stacks => status(|held| held.stacks.into()),
            Measure::Seconds => status(|held| held.seconds.min(Rounds::SECONDS)),
        }
    }
}
