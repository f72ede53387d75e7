//! An announced move while it is on its way: whom it would strike, and what answers it.

use smallvec::SmallVec;

use super::{Action, Scene, Seat};
use crate::content::{Aims, Announced, Attack, Counter, Id, Place, SourceId, Tag};

/// A fight has one at a time, so that two never ask for opposite answers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Threat {
    pub by: Seat,
    pub attack: Id<Attack>,
    pub mark: Seat,
    /// The turns that its monster still lets pass.
    pub delay: u8,
    /// The hunters who have had no choice since, as one bit each. It waits for them.
    pub unwarned: u8,
    /// Those who have chosen to strike its monster since.
    pub strikers: u8,
    /// The breath still to be spent on blows to interrupt it.
    pub resolve: u8,
}

pub type Answers = SmallVec<[Action; 8]>;

impl<'a> Scene<'a> {
    pub fn threat(self) -> Option<(Threat, &'a Announced)> {
        let threat = self.state.threat?;
        Some((threat, self.content.attacks[threat.attack].announced.as_ref()?))
    }

    pub fn helper(self) -> Option<Seat> {
        self.standing().find(|seat| self.kit(*seat).is_helper)
    }

    /// The enemy whose move has just been foiled, while that still weighs on it.
    pub fn opening(self, seat: Seat) -> Option<Seat> {
        let is_foiled = |origin| matches!(origin, SourceId::Attack(id) if self.content.attacks[id].announced.is_some());
        let is_open = |enemy: &Seat| {
            self.fighter(*enemy).statuses.iter().any(|it| it.is_on() && is_foiled(it.origin))
        };
        self.enemies(seat).find(is_open)
    }

    /// Whether it can be done in this fight at all.
    pub fn allows(self, counter: Counter) -> bool {
        match counter {
            Counter::Cover => self.setup.ground.cover,
            Counter::Kill => self.setup.kits.iter().any(|kit| kit.is_helper),
            Counter::Guard | Counter::Interrupt | Counter::HoldBack => true,
        }
    }

    /// It is interrupted, or its helper has fallen.
    pub(super) fn is_threat_broken(self) -> bool {
        self.threat().is_some_and(|(threat, announced)| {
            (announced.takes(Counter::Interrupt) && threat.resolve == 0)
                || (announced.takes(Counter::Kill) && self.helper().is_none())
        })
    }

    /// Whether the move is meant for this hunter, answered or not.
    pub(super) fn is_aimed_at(self, seat: Seat) -> bool {
        self.threat().is_some_and(|(threat, announced)| match announced.takes(Counter::HoldBack) {
            true => threat.strikers & seat.bit() != 0,
            false => announced.everyone || threat.mark == seat,
        })
    }

    /// Whether the move would strike this hunter if it landed now.
    pub(super) fn is_exposed(self, seat: Seat) -> bool {
        let Some((threat, announced)) = self.threat() else { return false };
        let shields = |ally: Seat| {
            let is_near = !announced.is_for_each() && self.is_level(ally, seat);
            self.fighter(ally).guarding && (ally == seat || is_near)
        };
        let is_screened = self.place(seat).is_screened_from(self.place(threat.by));
        let is_safe = self.is_threat_broken()
            || (announced.takes(Counter::Guard) && self.enemies(threat.by).any(shields))
            || (announced.takes(Counter::Cover) && is_screened);
        self.is_aimed_at(seat) && !is_safe
    }

    fn is_level(self, a: Seat, b: Seat) -> bool {
        self.place(a).is_level_with(self.place(b))
    }

    /// Whether this hunter's next action bears on the move.
    pub fn must_answer(self, seat: Seat) -> bool {
        let Some((threat, announced)) = self.threat() else { return false };
        let can_help = || {
            let is_shared = announced.takes(Counter::Interrupt) || announced.takes(Counter::Kill);
            is_shared || (announced.takes(Counter::Guard) && !announced.everyone)
        };
        announced.takes(Counter::HoldBack)
            || self.is_exposed(seat)
            || (can_help() && self.enemies(threat.by).any(|it| self.is_exposed(it)))
    }

    /// What a hunter can do about it now. The first is the one to suggest.
    pub fn answers(self, seat: Seat) -> Answers {
        let threat = self.threat().filter(|_| self.must_answer(seat));
        let counters = threat.iter().flat_map(|(_, announced)| &announced.answers);
        counters.flat_map(|counter| self.answers_by(seat, *counter)).collect()
    }

    pub fn answers_by(self, seat: Seat, counter: Counter) -> Answers {
        let Some((threat, _)) = self.threat() else { return Answers::new() };
        let (attacks, field) = (&self.content.attacks, &self.content.field);
        let target = self.helper().filter(|_| counter == Counter::Kill).unwrap_or(threat.by);
        let suits = |id: Id<Attack>| {
            let attack = &attacks[id];
            let is_blow = attack.strike.is_some() && !self.must_prepare(seat, id);
            match counter {
                Counter::Guard => attack.tags.has(Tag::Guard),
                Counter::Cover => {
                    attack.goes.is_some_and(|to| to.is_screened_from(self.place(threat.by)))
                }
                Counter::Interrupt => is_blow && attack.breath > 0,
                Counter::Kill => is_blow && attack.follow_up().is_none(),
                Counter::HoldBack => {
                    let is_harmless = attack.aims == Aims::Owner && attack.follow_up().is_none();
                    is_harmless
                        && !attack.tags.has(Tag::Mobile)
                        && !attack.is_spell()
                        && id != field.parry
                }
            }
        };
        let known = self.kit(seat).attacks.iter().copied();
        let mut answers: Answers = known
            .filter(|id| suits(*id) && self.can_afford(seat, *id) && !self.is_spent(seat, *id))
            .map(|id| self.aim(seat, id, target))
            .filter(|action| self.check(seat, *action).is_ok())
            .collect();
        let cost = |action: &Action| attacks[action.attack].breath;
        match counter {
            Counter::Interrupt => {
                // What is left is shared among those who have yet to play.
                let has_a_turn = |it: &Seat| *it == seat || threat.unwarned & it.bit() != 0;
                let hands = self.enemies(threat.by).filter(has_a_turn).count() as u8;
                let dearest = answers.iter().map(cost).max().filter(|_| hands > 1);
                let share = threat.resolve.div_ceil(hands.max(1)).min(dearest.unwrap_or(u8::MAX));
                answers.retain(|action| cost(action) >= share);
                answers.sort_by_key(|it| (attacks[it.attack].is_spell(), cost(it)));
            }
            // A class's attacks may be weak against so slight a target; the weapon strike never is.
            Counter::Kill => answers.sort_by_key(|it| !attacks[it.attack].tags.has(Tag::Basic)),
            Counter::Cover => {
                answers.sort_by_key(|it| attacks[it.attack].goes == Some(Place::Rampart));
                answers.truncate(1);
            }
            Counter::Guard | Counter::HoldBack => {}
        }
        answers
    }
}
