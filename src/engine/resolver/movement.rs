//! Changing places on the field: by choice, to strike, or by force.

use smallvec::SmallVec;

use super::Resolver;
use crate::content::{Attribute, Place, SourceId};
use crate::engine::{Action, EventKind, Op, Seat};

impl Resolver<'_> {
    /// Each enemy in contact that can act strikes the fighter as it leaves. Returns whether it still can.
    pub fn break_away(&mut self, mover: Seat) -> bool {
        let scene = self.scene();
        let can_strike = |enemy: &Seat| {
            scene.in_contact(mover, *enemy)
                && scene.sees(*enemy, mover)
                && !scene.is_invisible(*enemy)
                && scene.hindrance(*enemy, self.content.field.strike).is_none()
                && scene.fighter(*enemy).field.preparing.is_none()
                && scene.state.threat.is_none_or(|it| it.by != *enemy)
        };
        for enemy in scene.enemies(mover).filter(can_strike).collect::<SmallVec<[Seat; 4]>>() {
            if self.is_standing(mover) && self.is_standing(enemy) {
                self.emit(enemy, None, EventKind::FreeStrike);
                self.carry_out(enemy, Action { attack: self.content.field.strike, target: mover });
            }
        }
        self.is_standing(mover) && self.scene().incapacity(mover).is_none()
    }

    /// Whoever follows an enemy arrives in contact, so that running from place to place costs the runner.
    pub fn go(&mut self, mover: Seat, to: Place) {
        self.put(mover, to);
        let scene = self.scene();
        let chased = scene.focus(mover);
        if scene.place(chased) == to && scene.sees(mover, chased) && !scene.is_invisible(mover) {
            self.fighter(mover).field.contact = Some(chased);
        }
    }

    /// Melee walks to its target.
    pub fn close_in(&mut self, actor: Seat, target: Seat) {
        let to = self.scene().place(target);
        if self.scene().place(actor) != to {
            self.put(actor, to);
        }
        self.fighter(actor).field.contact = Some(target);
    }

    /// A knockback takes a fighter out of its cover or off its rampart, and spoils its spell.
    pub fn dislodge(&mut self, seat: Seat, by: Seat, source: SourceId) {
        let from = self.scene().place(seat);
        self.interrupt(seat);
        self.shake(seat);
        if from == Place::Open {
            return;
        }
        self.put(seat, Place::Open);
        self.emit(seat, Some(source), EventKind::Dislodged { from });
        if from == Place::Rampart && !self.scene().has_attribute(seat, Attribute::SoftFall) {
            let (full, mut fall) = (self.scene().kit(seat).max_energy.as_f64(), self.blow());
            fall.set(full * self.content.field.fall_damage, Op::Fall, None);
            self.hurt(seat, by, &mut fall, source);
        }
    }

    pub fn flee(&mut self, seat: Seat, source: SourceId) {
        (self.fighter(seat).field.has_fled, self.has_someone_left) = (true, true);
        self.emit(seat, Some(source), EventKind::Fled);
    }

    fn put(&mut self, seat: Seat, to: Place) {
        for fighter in &mut self.state.fighters {
            fighter.field.contact.take_if(|other| *other == seat);
        }
        let field = &mut self.fighter(seat).field;
        (field.place, field.contact) = (to, None);
    }
}
