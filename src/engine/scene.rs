//! Reading a fight without changing it: stats, measures and conditions.

use super::resolver::blow::Blow;
use super::{ActiveStatus, Aim, Fighter, Kit, Phase, Seat, Setup, State};
use crate::content::{
    Amount, Attack, Attribute, Comparison, Condition, Conditions, Content, Effect, FigureId, Id,
    Lasts, Measure, Rule, Scaled, SourceId, Stat, Status, Trigger, Value,
};
use crate::units::Rounds;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub content: &'a Content,
    pub setup: &'a Setup,
    pub state: &'a State,
}

/// One source, seen from the fighter that owns it.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub owner: Seat,
    pub other: Seat,
    /// Who gets the credit in events.
    pub credit: SourceId,
    pub carrier: Carrier,
}

/// Where a source's figures come from. Traits and statuses go by their place on their owner.
#[derive(Clone, Copy)]
pub(super) enum Carrier {
    Attack(Id<Attack>),
    Trait(u16),
    Status(u16),
    /// A status that the owner gave, while it deals its damage.
    Given(Id<Status>),
}

impl Scope {
    #[inline(always)]
    pub fn of_attack(id: Id<Attack>, owner: Seat, other: Seat) -> Self {
        Self { owner, other, credit: SourceId::Attack(id), carrier: Carrier::Attack(id) }
    }

    #[inline(always)]
    pub fn of_status(
        status: &Status,
        (place, held): (usize, &ActiveStatus),
        owner: Seat,
        other: Seat,
    ) -> Self {
        let credit = if status.per_source { held.origin } else { SourceId::Status(held.status) };
        Self { owner, other, credit, carrier: Carrier::Status(place as u16) }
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
    #[inline(always)]
    pub fn opponent(self, of: Seat) -> Seat {
        let last = self.fighter(of).last_target.filter(|seat| self.fighter(*seat).is_standing());
        last.unwrap_or_else(|| self.first_enemy(of))
    }

    #[inline(never)]
    fn first_enemy(self, of: Seat) -> Seat {
        self.enemies(of).next().unwrap_or(of)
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

    /// All three, at the reference level.
    #[inline(always)]
    pub(super) fn scaled_stats(self, seat: Seat) -> [f64; 3] {
        let fighter = self.fighter(seat);
        let stats = match self.setup.is_field || fighter.hooks.modify_a_stat() {
            true => self.modified_stats(seat),
            false => fighter.stats,
        };
        stats.map(|stat| stat * self.setup.scale)
    }

    #[inline(never)]
    fn modified_stats(self, seat: Seat) -> [f64; 3] {
        let fighter = self.fighter(seat);
        match self.setup.rule_index[seat.index()].stat_factors {
            Some(factors) if !self.setup.is_field && !fighter.status_hooks.modify_a_stat() => {
                [0, 1, 2].map(|stat| fighter.stats[stat] * factors[stat])
            }
            _ => self.varying_stats(seat),
        }
    }

    #[inline(never)]
    fn varying_stats(self, seat: Seat) -> [f64; 3] {
        [
            self.modify(seat, Stat::Attack),
            self.modify(seat, Stat::Defense),
            self.modify(seat, Stat::Speed),
        ]
    }

    #[inline(never)]
    fn modified_stat(self, seat: Seat, stat: Stat) -> f64 {
        self.modify(seat, stat)
    }

    #[inline(always)]
    fn modify(self, seat: Seat, stat: Stat) -> f64 {
        let (sum, product) = self.modifiers(seat, stat.into());
        let mut value = self.fighter(seat).stats[stat as usize] * ((1.0 + sum) * product);
        if self.setup.is_field && stat == Stat::Speed {
            let wounded = &self.content.field.wounded;
            value *= wounded.slowest
                + (1.0 - wounded.slowest) * (self.energy_share(seat) / wounded.below).min(1.0);
        }
        if value > 0.0 { value } else { 0.0 }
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
        if indexed.varying.is_empty() && !self.fighter(seat).status_hooks.modify(attribute) {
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
        let mut apply = |rule: &Rule, scope: Scope| {
            for effect in &rule.effects {
                if let Effect::Modify { stat, by, times } = effect
                    && *stat == attribute
                    && self.all_hold(&rule.conditions, &scope, &blow)
                {
                    sum += by.as_ref().map_or(0.0, |by| self.amount(by, &scope, &blow));
                    product *= times.as_ref().map_or(1.0, |x| self.amount(x, &scope, &blow));
                }
            }
        };
        indexed.varying.iter().for_each(|it| apply(&it.rule, it.scope(seat, other)));
        for (place, held) in fighter.statuses.iter().enumerate() {
            let status = &content.statuses[held.status];
            if held.phase == Phase::Active && status.rules.hooks.modify(attribute) {
                let scope = Scope::of_status(status, (place, held), seat, other);
                status.rules.on(Trigger::Always).iter().for_each(|rule| apply(rule, scope));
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

    pub(super) fn held(self, scope: &Scope) -> Option<&'a ActiveStatus> {
        match scope.carrier {
            Carrier::Status(index) => self.fighter(scope.owner).statuses.get(usize::from(index)),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn all_hold(self, conditions: &Conditions, scope: &Scope, blow: &Blow) -> bool {
        let is_within = |(measure, low, high): &(Measure, f64, f64)| {
            (*low..=*high).contains(&self.measure(*measure, scope, blow))
        };
        conditions.is_empty()
            || (blow.tags.has_all(conditions.tags)
                && conditions.bounds.iter().all(is_within)
                && conditions.others.iter().all(|condition| self.holds(condition, scope, blow)))
    }

    fn holds(self, condition: &Condition, scope: &Scope, blow: &Blow) -> bool {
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
            Condition::OutOfCombat => self.is_out_of_combat(scope.owner),
            Condition::Invisible => self.is_invisible(scope.owner),
            Condition::TargetControlled => {
                self.status_where(scope.other, |it| it.control).is_some()
            }
            Condition::Facing => owner.last_target == Some(scope.other),
            Condition::FromGiver => self.held(scope).is_some_and(|held| held.giver == scope.other),
            Condition::Arena(feature) => self.setup.ground.has(*feature),
            Condition::Fired => blow.has_fired(scope),
            Condition::Not(inner) => !self.holds(inner, scope, blow),
        }
    }

    #[inline(always)]
    pub(super) fn amount(self, amount: &Amount, scope: &Scope, blow: &Blow) -> f64 {
        match amount {
            Amount::Plain(value) => self.value(*value, scope, blow),
            Amount::Scaled(scaled) => self.scaled(scaled, scope, blow),
            Amount::Line(line) => line.at(self.measure(line.per, scope, blow)),
        }
    }

    #[inline(never)]
    pub(super) fn compared(self, sides: &Comparison, scope: &Scope, blow: &Blow) -> (f64, f64) {
        (self.amount(&sides.own, scope, blow), self.amount(&sides.against, scope, blow))
    }

    #[inline(never)]
    fn scaled(self, scaled: &Scaled, scope: &Scope, blow: &Blow) -> f64 {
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
    pub(super) fn value(self, value: Value, scope: &Scope, blow: &Blow) -> f64 {
        match value {
            Value::Constant(constant) => constant,
            Value::Figure(id) => self.figure(id, scope),
            Value::Measure(measure) => self.measure(measure, scope, blow),
        }
    }

    #[inline(never)]
    fn figure(self, id: FigureId, scope: &Scope) -> f64 {
        let (content, owner) = (self.content, scope.owner);
        match scope.carrier {
            Carrier::Attack(attack) => {
                content.attacks[attack].figures.value(id, self.kit(owner).level)
            }
            Carrier::Given(status) => {
                content.statuses[status].figures.value(id, self.kit(owner).level)
            }
            Carrier::Trait(place) => {
                self.setup.rule_index[owner.index()].figures[usize::from(place)][id.index()]
            }
            Carrier::Status(place) => {
                let held = &self.fighter(owner).statuses[usize::from(place)];
                content.statuses[held.status].figures.value(id, self.kit(held.giver).level)
            }
        }
    }

    /// What most rules read comes first, and needs no call.
    #[inline(never)]
    fn measure(self, measure: Measure, scope: &Scope, blow: &Blow) -> f64 {
        match measure {
            Measure::EnergyShare => self.energy_share(scope.owner),
            Measure::TargetEnergyShare => self.energy_share(scope.other),
            Measure::Tick => self.held(scope).map_or(0.0, |held| held.tick.into()),
            Measure::Hit => blow.amount,
            Measure::HitShare => blow.amount / self.kit(scope.owner).max_energy.as_f64(),
            Measure::FullEnergy => self.kit(scope.owner).max_energy.as_f64(),
            _ => self.other_measure(measure, scope, blow),
        }
    }

    #[inline(never)]
    fn other_measure(self, measure: Measure, scope: &Scope, blow: &Blow) -> f64 {
        let Scope { owner, other, .. } = *scope;
        let (fighter, scale) = (self.fighter(owner), self.setup.scale);
        let full = || self.kit(owner).max_energy.as_f64();
        let status = |read: fn(&ActiveStatus) -> f64| self.held(scope).map_or(0.0, read);
        match measure {
            Measure::Attack
            | Measure::Defense
            | Measure::Speed
            | Measure::TargetAttack
            | Measure::TargetDefense
            | Measure::TargetSpeed => measure.stat().map_or(0.0, |(stat, is_own)| {
                self.stat(if is_own { owner } else { other }, stat) * scale
            }),
            Measure::EnergyShare
            | Measure::TargetEnergyShare
            | Measure::Tick
            | Measure::Hit
            | Measure::HitShare
            | Measure::FullEnergy => self.measure(measure, scope, blow),
            Measure::Energy => fighter.energy.as_f64() * scale,
            Measure::MaxEnergy => full() * scale,
            Measure::EnergyShareAfter => (fighter.energy.as_f64() - blow.amount).max(0.0) / full(),
            Measure::TargetBreath => self.fighter(other).whole_breath().into(),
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
            Measure::Allies | Measure::NearbyEnemies | Measure::Enemies => {
                self.crowd(measure, scope)
            }
            Measure::Power => status(|held| held.power),
            Measure::Stacks => status(|held| held.stacks.into()),
            Measure::Seconds => status(|held| held.seconds.min(Rounds::SECONDS)),
        }
    }

    #[inline(never)]
    fn crowd(self, measure: Measure, &Scope { owner, other, .. }: &Scope) -> f64 {
        if let [_, _] = self.state.fighters[..]
            && !self.setup.is_field
        {
            let is_facing =
                measure != Measure::Allies && self.fighter(Seat(owner.0 ^ 1)).is_standing();
            return f64::from(u8::from(is_facing));
        }
        let is_near = |seat: &Seat| self.place(*seat).is_level_with(self.place(owner));
        let is_ally = |seat: &Seat| *seat != owner && self.kit(*seat).side == self.kit(owner).side;
        let count = match measure {
            Measure::Allies => self.standing().filter(is_ally).filter(is_near).count(),
            Measure::NearbyEnemies => {
                self.enemies(owner).filter(|seat| *seat == other || is_near(seat)).count()
            }
            _ => self.enemies(owner).count(),
        };
        count as f64
    }
}
