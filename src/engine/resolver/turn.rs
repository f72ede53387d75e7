//! Whose turn it is, what happens around an action, and when the fight ends.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use super::Resolver;
use super::formula::bounded;
use crate::content::{Lasts, SourceId, Stat, Tag, Trigger};
use crate::engine::{Action, EventKind, Outcome, Seat, Side};

impl Resolver<'_> {
    /// Plays up to the first choice.
    pub fn open(&mut self) {
        (self.state.round, self.has_someone_left) = (1, true);
        self.set_order();
        self.state.cursor = self.state.order.len() - 1;
        self.advance();
    }

    /// Fastest first, with a coin for ties.
    fn set_order(&mut self) {
        self.state.order.clear();
        let mut speeds = ArrayVec::<f64, { Seat::MOST }>::new();
        for seat in self.scene().seats() {
            let speed = self.scene().stat(seat, Stat::Speed);
            let faster = speeds.iter().filter(|other| **other > speed).count();
            let tied = speeds.iter().filter(|other| **other == speed).count();
            speeds.push(speed);
            let place = faster + if tied > 0 { self.dice.pick(tied + 1) } else { 0 };
            self.state.order.insert(place, seat);
        }
        if self.scene().is_at_range() {
            self.state.order.sort_by_key(|seat| self.setup.kits[seat.index()].is_monster);
        }
    }

    pub fn play(&mut self, actor: Seat, action: Action) {
        let is_free = self.setup.is_field && self.begin_choice(actor, action);
        self.attempt(actor, action);
        let can_go_on = || self.is_standing(actor) && self.scene().incapacity(actor).is_none();
        if is_free && can_go_on() && !self.check_knock_out() {
            self.sweep_statuses();
            if !self.play_unasked(actor, false) {
                return;
            }
        }
        self.end_turn(actor);
        self.advance();
    }

    /// Returns whether the turn goes on after it.
    #[inline(never)]
    fn begin_choice(&mut self, actor: Seat, action: Action) -> bool {
        self.warn(actor);
        self.scene().is_free(actor, action.attack)
    }

    pub fn concede(&mut self, seat: Seat, idle: bool) {
        let lost = std::mem::take(&mut self.fighter(seat).energy);
        self.emit(seat, None, EventKind::Conceded { idle, lost });
        self.has_someone_left = true;
        if !self.check_knock_out() && self.is_playing(seat) {
            self.advance();
        }
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        self.state.order[self.state.cursor] == seat
    }

    /// Plays turns until one needs a choice or the fight is over.
    fn advance(&mut self) {
        while !self.check_knock_out() {
            let Some(actor) = self.next_actor() else {
                self.state.outcome = Some(self.decision());
                return;
            };
            let turn_lost = self.start_turn(actor);
            if self.check_knock_out() || !self.is_standing(actor) {
                continue;
            } else if !self.play_unasked(actor, turn_lost) {
                return;
            }
            self.end_turn(actor);
        }
    }

    /// Plays a turn that is lost or already decided. Returns false if it needs a choice.
    #[inline(always)]
    fn play_unasked(&mut self, actor: Seat, turn_lost: bool) -> bool {
        let scene = self.scene();
        if turn_lost {
            self.fighter(actor).forced = None;
            self.interrupt(actor);
            if self.scene().is_fleeing(actor) {
                self.warn(actor);
            }
            self.pass(actor);
        } else if let Some(held) = scene.incapacity(actor) {
            if scene
                .choices(actor)
                .into_iter()
                .any(|id| self.content.attacks[id].tags.has(Tag::Unbinding))
            {
                return false;
            }
            self.emit(actor, Some(SourceId::Status(held.status)), EventKind::LostTurn);
            self.pass(actor);
        } else if let Some(spell) = self.fighter(actor).field.preparing.take() {
            self.perform(actor, spell);
        } else if let Some(attack) = self.fighter(actor).forced.take() {
            let scene = self.scene();
            self.perform(actor, scene.aim(actor, attack, scene.opponent(actor)));
        } else {
            return self.setup.is_field && self.follow_tactic(actor);
        }
        true
    }

    /// `None` once the limit is reached.
    fn next_actor(&mut self) -> Option<Seat> {
        let (is_field, limit) = (self.setup.is_field, self.setup.turn_limit);
        loop {
            let next = self.state.cursor + 1;
            self.state.cursor = if next < self.state.order.len() { next } else { 0 };
            let is_new_round = self.state.cursor == 0 && self.state.turn > 0;
            if if is_field {
                is_new_round && self.state.round >= limit
            } else {
                self.state.turn >= limit
            } {
                return None;
            }
            if is_new_round && is_field {
                self.end_field_round();
            }
            if is_new_round {
                self.state.round += 1;
                if is_field {
                    self.set_order();
                }
            }
            let seat = self.state.order[self.state.cursor];
            if self.is_standing(seat) {
                return Some(seat);
            }
        }
    }

    /// At the limit a duel is drawn, and the field goes to the side that has dealt more.
    fn decision(&self) -> Outcome {
        let scene = self.scene();
        let dealt = |side| {
            scene
                .seats()
                .filter(|seat| scene.kit(*seat).side == side)
                .flat_map(|seat| &scene.fighter(seat).field.dealt)
                .map(|energy| energy.0)
                .sum::<u32>()
        };
        match dealt(Side(0)).cmp(&dealt(Side(1))) {
            Ordering::Greater if self.setup.is_field => Outcome::Won(Side(0)),
            Ordering::Less if self.setup.is_field => Outcome::Won(Side(1)),
            _ => Outcome::TurnLimit,
        }
    }

    /// Breath, cooldowns and status ticks. Returns whether the action is lost.
    fn start_turn(&mut self, actor: Seat) -> bool {
        self.state.turn += 1;
        self.emit(actor, None, EventKind::Turn(self.state.turn));
        if self.setup.is_field && self.scene().is_unseen(actor) {
            self.emit(actor, None, EventKind::Unseen);
        }
        self.recover_breath(actor);
        let index = &self.setup.rule_index[actor.index()];
        let fighter = self.fighter(actor);
        fighter.guarding = false;
        fighter.steadied.count_down();
        index.cooling.iter().for_each(|place| fighter.cooldowns[*place].count_down());
        if !fighter.field.recharging.is_empty() {
            fighter.field.recharging.iter_mut().for_each(|(_, left)| left.count_down());
            fighter.field.recharging.retain(|(_, left)| !left.is_zero());
        }
        let has_ticks = !fighter.statuses.is_empty() || index.hooks.hear(Trigger::TurnStart);
        let turn_lost = has_ticks && self.tick(actor);
        if self.scene().is_out_of_combat(actor) && self.is_standing(actor) {
            self.regenerate(actor);
        }
        self.sweep_statuses();
        turn_lost
    }

    #[inline(never)]
    fn tick(&mut self, actor: Seat) -> bool {
        let mut blow = self.blow();
        if self.fighter(actor).status_hooks.wear() {
            self.wear_statuses(actor, Lasts::EnemyTurns);
        }
        self.tick_statuses(actor, &mut blow);
        if self.setup.rule_index[actor.index()].hooks.hear(Trigger::TurnStart)
            && self.is_standing(actor)
        {
            self.fire_traits(Trigger::TurnStart, actor, self.scene().opponent(actor), &mut blow);
        }
        blow.turn_lost
    }

    fn recover_breath(&mut self, actor: Seat) {
        let breath = self.setup.kits[actor.index()].breath;
        let opening = self.content.combat.opening_breath.get(usize::from(self.state.turn) - 1);
        let full = f64::from(breath.recovery);
        let base = opening.map_or(full, |share| (full * share).ceil());
        let mut pace = self.scene().cadence(actor);
        if self.state.round > 1 && self.scene().is_out_of_combat(actor) {
            pace *= self.content.field.calm.breath_times;
        }
        let fighter = self.fighter(actor);
        fighter.breath = bounded(fighter.breath + base * pace, 0.0, breath.max.into());
    }

    #[inline]
    fn end_turn(&mut self, actor: Seat) {
        self.fighter(actor).field.heat.count_down();
        if self.fighter(actor).status_hooks.wear() {
            self.wear_statuses(actor, Lasts::OwnTurns);
        }
        self.sweep_statuses();
    }

    /// Ends the fight if at most one side still stands.
    #[inline]
    fn check_knock_out(&mut self) -> bool {
        if !self.has_someone_left {
            return false;
        }
        let fighters = self.state.fighters.iter().zip(&self.setup.kits);
        let sides =
            fighters.fold(0, |sides, (it, kit)| sides | u8::from(it.is_standing()) << kit.side.0);
        let outcome = match sides {
            0b11 => return false,
            0 if self.state.fighters.iter().any(|it| it.field.has_fled) => Outcome::TurnLimit,
            0 => Outcome::DoubleKnockOut,
            _ => Outcome::Won(Side(sides >> 1)),
        };
        self.state.outcome = Some(outcome);
        true
    }
}
