//! How statuses take hold, tick, wear out and end.

use super::Resolver;
use super::blow::Blow;
use crate::content::{Application, Attribute, Hooks, Lasts, SourceId, Status, Trigger};
use crate::engine::scene::Scope;
use crate::engine::{ActiveStatus, EventKind, Phase, Seat};
use crate::units::Rounds;

impl Resolver<'_> {
    #[inline(never)]
    pub fn apply_status(
        &mut self,
        application: &Application,
        to: Seat,
        scope: &Scope,
        blow: &Blow,
    ) {
        let (id, scene) = (application.status, self.scene());
        let status = &self.content.statuses[id];
        let in_slot = status.lasts == Lasts::Slot;
        if !scene.can_take(to, id) {
            if in_slot {
                self.emit(
                    to,
                    Some(scope.credit),
                    EventKind::Resisted { status: SourceId::Status(id) },
                );
            } else if status.control && matches!(scope.credit, SourceId::Attack(_)) {
                self.emit(
                    to,
                    Some(scope.credit),
                    EventKind::Immune { status: SourceId::Status(id) },
                );
            }
            return;
        }
        let is_same = |other: &Status| std::ptr::eq(other, status);
        if status.lasts == Lasts::Toggled && scene.status_where(to, is_same).is_some() {
            return self.end_statuses(to, is_same);
        }
        let value = |value: Option<_>, none| value.map_or(none, |v| scene.value(v, scope, blow));
        let max_stacks = value(application.max_stacks, 1.0).max(1.0) as u8;
        let (seconds, shrug) = self.duration(status, to, value(application.seconds, 0.0));
        let mut new = ActiveStatus {
            status: id,
            giver: scope.owner,
            origin: scope.credit,
            phase: if in_slot { Phase::Dormant } else { Phase::Active },
            tick: 0,
            stacks: 1,
            power: match &application.power {
                Some(power) => scene.amount(power, scope, blow),
                // A class status's ticks carry the boost of the hit that applied it.
                None if in_slot => blow.boost_factor(),
                None => 1.0,
            },
            seconds,
            fresh: self.is_playing(to) == (status.lasts == Lasts::OwnTurns),
        };

        if self.dice.chance(shrug) {
            let status = SourceId::Status(id);
            return self.emit(to, Some(scope.credit), EventKind::Shrugged { status });
        }

        let content = self.content;
        let statuses = &mut self.fighter(to).statuses;
        let same_source =
            |held: &ActiveStatus| (held.origin, held.giver) == (new.origin, new.giver);
        let same = |held: &ActiveStatus| {
            held.is_on() && held.status == id && (!status.per_source || same_source(held))
        };
        match statuses.iter().position(same) {
            None => self.fighter(to).hold(content, new),
            Some(index) => {
                let old = statuses[index];
                new.phase = old.phase;
                new.stacks =
                    if in_slot { old.stacks } else { old.stacks.saturating_add(1).min(max_stacks) };
                if !in_slot && !status.per_source && old.power > new.power {
                    return;
                }
                statuses[index] = new;
            }
        }
        self.emit(
            to,
            Some(scope.credit),
            EventKind::Gained { status: SourceId::Status(id), stacks: new.stacks },
        );
        if status.incapacitates {
            self.interrupt(to);
            self.shake(to);
        }
    }

    /// Its seconds, and the chance that it is shrugged off. A shortened control that would still round
    /// up to its whole length has that share as its chance.
    fn duration(&self, status: &Status, holder: Seat, asked: f64) -> (f64, f64) {
        let scene = self.scene();
        let most = status.player_seconds.filter(|_| !scene.kit(holder).is_monster);
        let seconds = most.map_or(asked, |most| asked.min(most.into()));
        if !status.control {
            return (seconds, 0.0);
        }
        let (sum, product) = scene.modifiers(holder, Attribute::ControlTime);
        let kept = ((1.0 + sum) * product).max(0.0);
        let is_whole =
            Rounds::from_seconds(seconds * kept).max(Rounds(1)) >= Rounds::from_seconds(seconds);
        (seconds * kept, if is_whole { 1.0 - kept } else { 0.0 })
    }

    /// Ends the statuses of a kind before their time.
    #[inline]
    pub fn end_statuses(&mut self, owner: Seat, of_kind: impl Fn(&Status) -> bool) {
        for index in 0..self.fighter(owner).statuses.len() {
            let held = &self.state.fighters[owner.index()].statuses[index];
            let (id, status) = (held.status, &self.content.statuses[held.status]);
            if held.is_on() && of_kind(status) {
                self.end_status(owner, index);
                if status.lasts != Lasts::Slot && self.is_standing(owner) {
                    self.emit(owner, Some(SourceId::Status(id)), EventKind::Cured);
                }
            }
        }
    }

    pub fn tick_statuses(&mut self, owner: Seat, blow: &mut Blow) {
        for index in 0..self.fighter(owner).statuses.len() {
            let fighter = &mut self.state.fighters[owner.index()];
            if !fighter.is_standing() || !fighter.statuses[index].is_on() {
                continue;
            }
            let held = &mut fighter.statuses[index];
            held.phase = Phase::Active;
            held.tick = held.tick.saturating_add(1);
            let held = *held;
            let status = &self.content.statuses[held.status];
            if status.lasts == Lasts::Slot {
                fighter.note(None);
            }
            let scope = Scope::of_status(status, (index, &held), owner, held.giver);
            self.run(Trigger::TurnStart, &status.rules, &scope, blow);
        }
    }

    /// Takes one round off the timed statuses of this kind.
    pub fn wear_statuses(&mut self, owner: Seat, kind: Lasts) {
        for index in 0..self.fighter(owner).statuses.len() {
            let held = &mut self.state.fighters[owner.index()].statuses[index];
            let status = &self.content.statuses[held.status];
            if status.lasts != kind || held.phase == Phase::Gone || std::mem::take(&mut held.fresh)
            {
                continue;
            }
            held.seconds = (held.seconds - Rounds::SECONDS).max(0.0);
            if held.seconds > 0.0 {
                continue;
            } else if held.phase == Phase::Immune {
                (held.phase, self.must_sweep) = (Phase::Gone, true);
            } else if status.fades && held.stacks > 1 {
                held.stacks -= 1;
            } else {
                self.end_status(owner, index);
            }
        }
    }

    pub fn end_status(&mut self, owner: Seat, index: usize) {
        let held = &mut self.state.fighters[owner.index()].statuses[index];
        let status = &self.content.statuses[held.status];
        held.phase = if status.immunity_rounds.is_zero() { Phase::Gone } else { Phase::Immune };
        held.seconds = f64::from(status.immunity_rounds.0) * Rounds::SECONDS;
        (held.fresh, self.must_sweep) = (false, true);
        let held = *held;
        let scope = Scope::of_status(status, (index, &held), owner, held.giver);
        self.run(Trigger::Expire, &status.rules, &scope, &mut self.blow());
        if status.lasts == Lasts::Slot && self.is_standing(owner) {
            self.emit(owner, Some(scope.credit), EventKind::Cured);
        }
    }

    #[inline(always)]
    pub fn sweep_statuses(&mut self) {
        if self.must_sweep {
            self.sweep();
        }
    }

    #[inline(never)]
    fn sweep(&mut self) {
        self.must_sweep = false;
        for (fighter, rule_index) in self.state.fighters.iter_mut().zip(&self.setup.rule_index) {
            if fighter.statuses.iter().any(|held| held.phase == Phase::Gone) {
                fighter.statuses.retain(|held| held.phase != Phase::Gone);
                let hooks =
                    fighter.statuses.iter().map(|held| self.content.statuses[held.status].hooks());
                fighter.status_hooks = hooks.fold(Hooks::default(), Hooks::and);
                fighter.hooks = rule_index.hooks.and(fighter.status_hooks);
            }
        }
    }
}
