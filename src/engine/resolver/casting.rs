//! Spells that take a turn to prepare.

use super::Resolver;
use crate::content::{Attack, Id, SourceId, Stat};
use crate::engine::{Action, EventKind, Scene, Seat};

impl Scene<'_> {
    /// A caster much faster than every enemy needs no preparation.
    #[inline(always)]
    pub fn must_prepare(self, seat: Seat, attack: Id<Attack>) -> bool {
        self.content.attacks[attack].prepared && self.is_matched_in_speed(seat)
    }

    /// A hunt opens at range: hunters play first, and have had the time to prepare a spell.
    pub fn is_at_range(self) -> bool {
        self.setup.is_field && self.state.round == 1 && self.setup.is_hunt()
    }

    #[inline(never)]
    fn is_matched_in_speed(self, seat: Seat) -> bool {
        let speed = |seat| self.stat(seat, Stat::Speed);
        let is_ready = self.is_at_range() && !self.kit(seat).is_monster;
        !is_ready
            && self.enemies(seat).any(|it| speed(seat) < speed(it) * self.content.field.quick_cast)
    }
}

impl Resolver<'_> {
    /// Its breath is already paid.
    pub fn prepare(&mut self, actor: Seat, action: Action) {
        self.emit(actor, Some(SourceId::Attack(action.attack)), EventKind::Preparing);
        self.fighter(actor).field.preparing = Some(action);
        self.pass(actor);
    }

    /// An interrupted spell costs only the time.
    pub fn interrupt(&mut self, seat: Seat) {
        let Some(Action { attack, .. }) = self.fighter(seat).field.preparing.take() else {
            return;
        };
        let (cost, max) = (self.content.attacks[attack].breath, self.scene().kit(seat).breath.max);
        let fighter = self.fighter(seat);
        fighter.breath = (fighter.breath + f64::from(cost)).min(max.into());
        if fighter.is_standing() {
            self.emit(seat, Some(SourceId::Attack(attack)), EventKind::Interrupted);
        }
    }
}
