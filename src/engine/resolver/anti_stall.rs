//! In and out of combat, and the rules against stalling: regeneration, hiding, the anti-exploit counter.

use arrayvec::ArrayVec;

use super::Resolver;
use crate::content::Tag;
use crate::engine::{EventKind, Scene, Seat};
use crate::units::{Energy, Rounds};

impl Scene<'_> {
    pub fn is_out_of_combat(self, seat: Seat) -> bool {
        self.setup.is_field && self.fighter(seat).field.heat.is_zero()
    }

    /// How many rounds may still end before its side is revealed. `None` while any of it is seen.
    pub fn rounds_to_reveal(self, seat: Seat) -> Option<u8> {
        let mut side = self.standing().filter(|it| self.kit(*it).side == self.kit(seat).side);
        let left =
            |it| self.content.field.unseen_rounds.saturating_sub(self.fighter(it).field.unseen);
        side.try_fold(0, |most: u8, it| self.is_unseen(it).then(|| most.max(left(it))))
    }

    /// Whether `seat` has any way, now or after a move, to strike back at `attacker`.
    fn can_answer(self, seat: Seat, attacker: Seat) -> bool {
        let there = self.place(attacker);
        let answers = |id| {
            let attack = &self.content.attacks[id];
            attack.goes == Some(there)
                || (attack.strike.is_some() && !self.tags_of(seat, id).has(Tag::Melee))
        };
        self.place(seat).is_level_with(there) || self.kit(seat).attacks.iter().copied().any(answers)
    }
}

impl Resolver<'_> {
    /// A hit given or taken. The turn in progress doesn't count toward calming down.
    pub fn enter_combat(&mut self, seat: Seat) {
        let rounds = self.content.field.calm.after().0 + u16::from(self.is_playing(seat));
        self.fighter(seat).field.heat = Rounds(rounds);
    }

    pub fn note_damage(&mut self, target: Seat, dealer: Seat, dealt: Energy) {
        self.enter_combat(target);
        if !self.is_standing(target) {
            self.drop_threat(target);
        }
        if dealer == target {
            return;
        }
        self.fighter(dealer).field.dealt[target.index()] += dealt;
        let (scene, trips_at) = (self.scene(), self.content.field.exploit.trips_at);
        if !scene
            .enemies(target)
            .any(|enemy| scene.can_answer(target, enemy) && scene.sees(target, enemy))
            && !scene.can_answer(target, dealer)
        {
            let share = dealt.share_of(scene.kit(target).max_energy);
            let field = &mut self.fighter(target).field;
            field.helplessness += share;
            if field.helplessness >= trips_at && !std::mem::replace(&mut field.is_spoiled, true) {
                self.emit(target, None, EventKind::Spoiled);
            }
        }
    }

    /// It counts as nobody's healing, or resting would earn a share of the spoils.
    pub fn regenerate(&mut self, seat: Seat) {
        let (calm, full) = (&self.content.field.calm, self.scene().kit(seat).max_energy);
        let of_full = |share| Energy::rounded(share * full.as_f64());
        let fighter = self.fighter(seat);
        let amount = of_full(calm.energy_per_second * Rounds::SECONDS)
            .min(of_full(calm.most_energy) - fighter.field.regenerated)
            .min(full - fighter.energy);
        if amount > Energy::ZERO {
            fighter.energy += amount;
            fighter.field.regenerated += amount;
            self.emit(seat, None, EventKind::Regenerated { amount });
        }
    }

    pub fn reveal(&mut self, seat: Seat) {
        self.fighter(seat).field.unseen = 0;
        self.end_statuses(seat, |status| status.hides);
    }

    pub fn end_field_round(&mut self) {
        let field = &self.content.field;
        for seat in self.scene().seats() {
            let is_unseen = self.scene().is_unseen(seat);
            let state = &mut self.fighter(seat).field;
            state.unseen = if is_unseen { state.unseen.saturating_add(1) } else { 0 };
            state.helplessness = (state.helplessness - field.exploit.fades_per_round).max(0.0);
        }
        let scene = self.scene();
        let found = scene.standing().filter(|seat| scene.rounds_to_reveal(*seat) == Some(0));
        for seat in found.collect::<ArrayVec<_, { Seat::MOST }>>() {
            self.emit(seat, None, EventKind::Revealed);
            self.reveal(seat);
            // Or it would hide again at once.
            self.fighter(seat).field.heat = field.calm.after();
        }
    }
}
