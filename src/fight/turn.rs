//! Whose turn it is, what happens around an action, and when the fight ends.

use std::cmp::Ordering;

use super::resolver::Resolver;
use super::{Action, Outcome, Seat, Side, What};
use crate::content::{Attribute, Lasts, SourceId, Stat, Tag, Trigger};

impl Resolver<'_> {
    /// Plays up to the first choice.
    pub fn open(&mut self) {
        self.state.round = 1;
        self.set_order();
        self.state.cursor = self.state.order.len() - 1;
        self.advance();
    }

    /// Fastest first, with a coin for ties.
    fn set_order(&mut self) {
        self.state.order.clear();
        for seat in self.scene().seats() {
            let scene = self.scene();
            let speed = scene.stat(seat, Stat::Speed);
            let speeds = || scene.state.order.iter().map(|placed| scene.stat(*placed, Stat::Speed));
            let faster = speeds().filter(|other| *other > speed).count();
            let tied = speeds().filter(|other| *other == speed).count();
            let place = faster + if tied > 0 { self.dice.pick(tied + 1) } else { 0 };
            self.state.order.insert(place, seat);
        }
    }

    pub fn play(&mut self, actor: Seat, action: Action) {
        let is_free = self.setup.is_field && self.scene().is_free(actor, action.attack);
        self.attempt(actor, action);
        let can_go_on = || self.is_standing(actor) && self.scene().incapacity(actor).is_none();
        if is_free && can_go_on() && !self.check_knock_out() {
            return self.sweep_statuses();
        }
        self.end_turn(actor);
        self.advance();
    }

    pub fn concede(&mut self, seat: Seat, idle: bool) {
        let lost = std::mem::take(&mut self.fighter(seat).energy);
        self.emit(seat, None, What::Conceded { idle, lost });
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
                if !self.check_knock_out() {
                    self.state.outcome = Some(self.decision());
                }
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
    fn play_unasked(&mut self, actor: Seat, turn_lost: bool) -> bool {
        let scene = self.scene();
        if turn_lost {
            self.fighter(actor).forced = None;
            self.interrupt(actor);
            self.pass(actor);
        } else if let Some(held) = scene.incapacity(actor) {
            if scene.choices(actor).any(|id| self.content.attacks[id].tags.has(Tag::Unbinding)) {
                return false;
            }
            self.emit(actor, Some(SourceId::Status(held.status)), What::LostTurn);
            self.pass(actor);
        } else if let Some(spell) = self.fighter(actor).footing.preparing.take() {
            self.perform(actor, spell);
        } else if let Some(attack) = self.fighter(actor).forced.take() {
            let scene = self.scene();
            self.perform(actor, scene.aim(actor, attack, scene.opponent(actor)));
        } else {
            return false;
        }
        true
    }

    /// `None` once the limit is reached, or a side has slipped away.
    fn next_actor(&mut self) -> Option<Seat> {
        let (is_field, limit) = (self.setup.is_field, self.setup.turn_limit);
        loop {
            self.state.cursor = (self.state.cursor + 1) % self.state.order.len();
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
                if self.check_knock_out() {
                    return None;
                }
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
                .flat_map(|seat| &scene.fighter(seat).footing.dealt)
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
        self.emit(actor, None, What::Turn(self.state.turn));
        self.recover_breath(actor);
        let fighter = self.fighter(actor);
        fighter.guarding = false;
        fighter.steadied.count_down();
        fighter.cooldowns.iter_mut().for_each(|cooldown| cooldown.count_down());
        if !fighter.footing.recharging.is_empty() {
            fighter.footing.recharging.iter_mut().for_each(|(_, left)| left.count_down());
            fighter.footing.recharging.retain(|(_, left)| !left.is_zero());
        }
        self.wear_statuses(actor, Lasts::EnemyTurns);

        let mut blow = self.blow();
        self.tick_statuses(actor, &mut blow);
        if self.is_standing(actor) {
            self.fire_traits(Trigger::TurnStart, actor, self.scene().opponent(actor), &mut blow);
        }
        if self.is_standing(actor) && self.scene().is_calm(actor) {
            self.regenerate(actor);
        }
        self.sweep_statuses();
        blow.turn_lost
    }

    fn recover_breath(&mut self, actor: Seat) {
        let breath = self.setup.kits[actor.index()].breath;
        let opening = self.content.combat.opening_breath.get(usize::from(self.state.turn) - 1);
        let base = (f64::from(breath.recovery) * opening.unwrap_or(&1.0)).ceil();
        let (sum, mut product) = self.scene().modifiers(actor, Attribute::Recovery);
        if self.state.round > 1 && self.scene().is_calm(actor) {
            product *= self.content.field.calm.breath_times;
        }
        let fighter = self.fighter(actor);
        fighter.breath =
            (fighter.breath + (base * (1.0 + sum) * product).max(0.0)).min(breath.max.into());
    }

    fn end_turn(&mut self, actor: Seat) {
        self.fighter(actor).footing.heat.count_down();
        self.wear_statuses(actor, Lasts::OwnTurns);
        self.sweep_statuses();
    }

    /// Ends the fight if at most one side still stands.
    fn check_knock_out(&mut self) -> bool {
        let scene = self.scene();
        let outcome = match scene.standing().next() {
            None => Outcome::DoubleKnockOut,
            Some(seat) if scene.enemies(seat).next().is_none() => {
                Outcome::Won(scene.kit(seat).side)
            }
            Some(_) => return false,
        };
        self.state.outcome = Some(outcome);
        true
    }
}
