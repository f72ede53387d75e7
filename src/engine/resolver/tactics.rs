//! An elite's or a boss's tactic: its phases, and each move from its announcement to its landing.

use smallvec::SmallVec;

use super::Resolver;
use crate::content::{Attack, Counter, Id, SourceId, Tactic, Trigger};
use crate::engine::scene::Scope;
use crate::engine::{Action, EventKind, Fighter, Seat, Threat};
use crate::units::Energy;

impl<'a> Resolver<'a> {
    /// Returns whether the tactic took the turn.
    #[inline(never)]
    pub fn follow_tactic(&mut self, actor: Seat) -> bool {
        let Some(id) = self.setup.kits[actor.index()].tactic() else { return false };
        if let Some(threat) = self.state.threat.filter(|it| it.by == actor) {
            self.wind_up(threat);
            return true;
        }
        let tactic = &self.content.tactics[id];
        if !tactic.shared {
            self.change_phase(actor, id);
        }
        let plan = &mut self.fighter(actor).field.plan;
        let phase = &tactic.phases[usize::from(plan.phase).min(tactic.phases.len() - 1)];
        plan.rested = plan.rested.saturating_add(1);
        let (is_due, next) = (plan.rested > phase.rest, usize::from(plan.next_move));
        let mut places = (next..next + phase.moves.len()).map(|place| place % phase.moves.len());
        let aimed = |place: usize| Some((place, self.mark_for(actor, phase.moves[place])?));
        let found = (is_due && self.state.threat.is_none()).then(|| places.find_map(aimed));
        let Some((place, mark)) = found.flatten() else { return false };
        let plan = &mut self.fighter(actor).field.plan;
        (plan.rested, plan.next_move) = (0, place as u8 + 1);
        self.announce(actor, phase.moves[place], mark);
        true
    }

    /// A new phase opens with its first move. Healing never brings an old one back.
    fn change_phase(&mut self, actor: Seat, id: Id<Tactic>) {
        let reached = self.content.tactics[id].phase_at(self.scene().energy_share(actor));
        let plan = &mut self.fighter(actor).field.plan;
        if reached > plan.phase {
            (plan.phase, plan.rested, plan.next_move) = (reached, u8::MAX, 0);
            self.emit(actor, Some(SourceId::Tactic(id)), EventKind::NewPhase(reached + 1));
        }
    }

    /// The weakest hunter in reach. `None` if there is none, or if this fight allows no answer.
    fn mark_for(&self, actor: Seat, attack: Id<Attack>) -> Option<Seat> {
        let (scene, announced) = (self.scene(), self.content.attacks[attack].announced.as_ref()?);
        let is_in_reach = |it: &Seat| scene.reach(actor, Action { attack, target: *it }).is_ok();
        let weaker = |a: &Seat, b: &Seat| scene.energy_share(*a).total_cmp(&scene.energy_share(*b));
        let is_fair = announced.answers.iter().any(|counter| scene.allows(*counter))
            && (!announced.takes(Counter::Kill) || scene.allows(Counter::Kill));
        scene.enemies(actor).filter(is_in_reach).min_by(weaker).filter(|_| is_fair)
    }

    fn announce(&mut self, by: Seat, attack: Id<Attack>, mark: Seat) {
        let Some(announced) = &self.content.attacks[attack].announced else { return };
        let unwarned = self.scene().enemies(by).fold(0, |all, seat| all | seat.bit());
        let resolve = announced.breath.saturating_mul(u8::count_ones(unwarned) as u8);
        let delay = announced.delay;
        self.state.threat =
            Some(Threat { by, attack, mark, delay, unwarned, strikers: 0, resolve });
        self.reveal(by);
        self.emit(by, Some(SourceId::Attack(attack)), EventKind::Announced);
        if announced.takes(Counter::Kill) {
            self.summon(by);
        }
        self.keep_in_combat();
        self.pass(by);
    }

    fn wind_up(&mut self, threat: Threat) {
        let (scene, source) = (self.scene(), Some(SourceId::Attack(threat.attack)));
        let is_awaited = scene.enemies(threat.by).any(|it| threat.unwarned & it.bit() != 0);
        if (is_awaited || threat.delay > 0) && !scene.is_threat_broken() {
            let delay = threat.delay.saturating_sub((!is_awaited).into());
            self.state.threat = Some(Threat { delay, ..threat });
            self.emit(threat.by, source, EventKind::Preparing);
        } else {
            self.land_threat(threat);
        }
        self.keep_in_combat();
        self.pass(threat.by);
    }

    fn land_threat(&mut self, Threat { by, attack, .. }: Threat) {
        let (scene, source) = (self.scene(), Some(SourceId::Attack(attack)));
        let hunters: SmallVec<[Seat; 4]> = scene.enemies(by).collect();
        let aimed_at = hunters.iter().copied().filter(|it| scene.is_aimed_at(*it));
        let (struck, spared): (SmallVec<[Seat; 4]>, SmallVec<[Seat; 4]>) =
            aimed_at.partition(|it| scene.is_exposed(*it));
        if struck.is_empty() {
            self.emit(by, source, EventKind::Foiled);
            let scope = Scope::of_attack(attack, by, self.scene().opponent(by));
            self.run(
                Trigger::Answered,
                &self.content.attacks[attack].rules,
                &scope,
                &mut self.blow(),
            );
            for hunter in hunters {
                self.fire(Trigger::Answered, hunter, by, &mut self.blow());
            }
        }
        for target in struck.iter().copied() {
            if self.is_standing(by) && self.is_standing(target) {
                self.carry_out(by, Action { attack, target });
            }
        }
        for hunter in spared.into_iter().filter(|_| !struck.is_empty()) {
            self.emit(hunter, source, EventKind::Avoided);
        }
        self.drop_threat(by);
    }

    /// Nobody regenerates while a move is announced and answered.
    fn keep_in_combat(&mut self) {
        self.scene().seats().for_each(|seat| self.enter_combat(seat));
    }

    fn summon(&mut self, by: Seat) {
        let Some(place) = self.setup.kits.iter().position(|kit| kit.is_helper) else { return };
        let (seat, kit) = (Seat(place as u8), &self.setup.kits[place]);
        let mut helper = Fighter::fresh(kit, self.setup.rule_index[place].hooks, None);
        (helper.field.place, helper.field.dealt) =
            (self.scene().place(by), self.fighter(seat).field.dealt);
        *self.fighter(seat) = helper;
        self.emit(seat, None, EventKind::Summoned { amount: kit.max_energy });
    }

    /// The move of `by` is over, landed or not. Its helper goes with it.
    pub fn drop_threat(&mut self, by: Seat) {
        if self.state.threat.take_if(|it| it.by == by).is_some()
            && let Some(helper) = self.scene().helper()
        {
            let lost = std::mem::replace(&mut self.fighter(helper).energy, Energy::ZERO);
            self.emit(helper, None, EventKind::Dismissed { lost });
        }
    }

    /// A hunter has had a choice, or is running away, and the move no longer waits for it.
    pub fn warn(&mut self, seat: Seat) {
        self.state.threat.iter_mut().for_each(|threat| threat.unwarned &= !seat.bit());
    }

    /// A blow that was chosen before the announcement is held against nobody.
    pub fn note_blow(&mut self, actor: Seat, Action { attack, target }: Action) {
        if let Some(threat) = self.state.threat.as_mut().filter(|it| it.by == target) {
            threat.strikers |= actor.bit() & !threat.unwarned;
            threat.resolve = threat.resolve.saturating_sub(self.content.attacks[attack].breath);
        }
    }

    /// A stun or a knockback.
    pub fn shake(&mut self, seat: Seat) {
        self.state.threat.iter_mut().filter(|it| it.by == seat).for_each(|it| it.resolve = 0);
    }
}
