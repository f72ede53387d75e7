//! What a fighter may do and to whom: controls, recharges, sight and height.

use super::resolver::blow::Blow;
use super::scene::Scope;
use super::{Action, ActiveStatus, Attacks, Scene, Seat};
use crate::content::{
    Aims, Attack, Attribute, Counter, Effect, Id, Place, Special, Status, Tag, Tags,
};
use crate::units::Rounds;

/// Why an action can't be taken.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hindrance {
    /// Not in the kit, not this kind of target, or not a place to go to.
    Invalid,
    Incapacitated,
    Rooted,
    Recharging(Rounds),
    Breathless,
    /// A spell's own conditions don't hold.
    Unmet,
    Invisible,
    Covered,
    OtherLevel,
}

impl<'a> Scene<'a> {
    /// The attacks that `seat` may pick, whatever their target. A status never bars them all.
    pub fn choices(self, seat: Seat) -> Attacks {
        let mut attacks = self.kit(seat).attacks.clone();
        if self.is_hampered(seat) && attacks.iter().any(|id| self.hindrance(seat, *id).is_none()) {
            attacks.retain(|id| self.hindrance(seat, *id).is_none());
        }
        attacks
    }

    /// Most turns of a duel have nothing to check.
    #[inline]
    pub fn is_hampered(self, seat: Seat) -> bool {
        self.setup.is_field
            || !self.fighter(seat).field.recharging.is_empty()
            || self.fighter(seat).hooks.hamper()
    }

    /// Gives the action back as it would be played.
    #[inline]
    pub fn check(self, seat: Seat, action: Action) -> Result<Action, Hindrance> {
        if !self.kit(seat).attacks.contains(&action.attack) {
            return Err(Hindrance::Invalid);
        } else if self.is_hampered(seat)
            && let Some(hindrance) = self.hindrance(seat, action.attack)
            && !self.choices(seat).contains(&action.attack)
        {
            return Err(hindrance);
        }
        let attack = &self.content.attacks[action.attack];
        // What acts on its user alone ignores the target that came with it.
        let action =
            if attack.aims == Aims::Owner { Action { target: seat, ..action } } else { action };
        self.reach(seat, action)?;
        if self.setup.is_field && attack.is_spell() && !self.meets(seat, action) {
            return Err(Hindrance::Unmet);
        }
        Ok(action)
    }

    pub(super) fn hindrance(self, seat: Seat, id: Id<Attack>) -> Option<Hindrance> {
        let (attack, field) = (&self.content.attacks[id], &self.fighter(seat).field);
        let recharge = field.recharge_left(id);
        let is_passive = id == self.content.field.wait || attack.tags.has(Tag::Unbinding);
        let can_parry = || self.threat().is_some_and(|(_, it)| it.takes(Counter::Guard));
        if attack.goes.is_some_and(|to| to == field.place || !self.setup.ground.offers(to))
            || (id == self.content.field.parry && !can_parry())
        {
            Some(Hindrance::Invalid)
        } else if !is_passive && self.incapacity(seat).is_some() {
            Some(Hindrance::Incapacitated)
        } else if self.forbids(seat, attack.tags) {
            Some(Hindrance::Rooted)
        } else if !recharge.is_zero() {
            Some(Hindrance::Recharging(recharge))
        } else {
            let is_short = self.setup.is_field && attack.is_spell() && !self.can_afford(seat, id);
            is_short.then_some(Hindrance::Breathless)
        }
    }

    /// Whether the attack gets to its target from where both stand.
    #[inline]
    pub(super) fn reach(
        self,
        seat: Seat,
        Action { attack, target }: Action,
    ) -> Result<(), Hindrance> {
        let fighter = self.state.fighters.get(target.index()).ok_or(Hindrance::Invalid)?;
        let is_ally = self.kit(target).side == self.kit(seat).side;
        let is_right = match self.content.attacks[attack].aims {
            Aims::Owner => true,
            Aims::Enemy => !is_ally && fighter.is_standing(),
            Aims::Ally => is_ally && fighter.is_standing(),
            Aims::Fallen => is_ally && !fighter.is_standing() && !fighter.field.has_fled,
        };
        if !is_right {
            Err(Hindrance::Invalid)
        } else if !self.setup.is_field || target == seat {
            Ok(())
        } else {
            self.reach_on_field(seat, attack, target)
        }
    }

    fn reach_on_field(self, seat: Seat, attack: Id<Attack>, target: Seat) -> Result<(), Hindrance> {
        let (from, to) = (self.place(seat), self.place(target));
        if !self.sees(seat, target) {
            Err(Hindrance::Invisible)
        } else if !self.tags_of(seat, attack).has(Tag::Melee) {
            if from.is_screened_from(to) { Err(Hindrance::Covered) } else { Ok(()) }
        } else if !from.is_level_with(to) {
            Err(Hindrance::OtherLevel)
        } else if self.forbids(seat, Tags::default().with(Tag::Mobile))
            && !self.in_contact(seat, target)
        {
            Err(Hindrance::Rooted)
        } else {
            Ok(())
        }
    }

    /// `attack`, at `enemy` if it is meant for one, and otherwise at its user.
    #[inline]
    pub fn aim(self, seat: Seat, attack: Id<Attack>, enemy: Seat) -> Action {
        let is_hostile = self.content.attacks[attack].aims == Aims::Enemy;
        Action { attack, target: if is_hostile { enemy } else { seat } }
    }

    #[inline(never)]
    fn meets(self, seat: Seat, Action { attack, target }: Action) -> bool {
        let scope = Scope::of_attack(attack, seat, target);
        let blow = Blow { attack: Some(attack), ..Blow::default() };
        self.all_hold(&self.content.attacks[attack].requires, &scope, &blow)
    }

    /// Whether the attack is past its limit, so that it would do nothing. A spell is barred instead.
    #[inline(always)]
    pub fn is_spent(self, seat: Seat, id: Id<Attack>) -> bool {
        let attack = &self.content.attacks[id];
        let is_checked = attack.requires.is_empty() || (self.setup.is_field && attack.is_spell());
        !is_checked && !self.meets(seat, self.aim(seat, id, self.opponent(seat)))
    }

    #[inline]
    pub fn can_afford(self, seat: Seat, attack: Id<Attack>) -> bool {
        self.fighter(seat).whole_breath() >= self.content.attacks[attack].breath
    }

    /// Whether the turn goes on after this action.
    pub fn is_free(self, seat: Seat, id: Id<Attack>) -> bool {
        let attack = &self.content.attacks[id];
        attack.tags.has(Tag::Unbinding)
            || (attack.goes == Some(Place::Rampart) && self.has_attribute(seat, Attribute::Jump))
    }

    /// An attack's tags in the hands of this fighter.
    #[inline]
    pub fn tags_of(self, seat: Seat, attack: Id<Attack>) -> Tags {
        self.kit(seat).style.retag(self.content.attacks[attack].tags)
    }

    pub fn weapon_strike(self, seat: Seat) -> Option<Id<Attack>> {
        let mut attacks = self.kit(seat).attacks.iter().copied();
        attacks.find(|id| self.content.attacks[*id].tags.has(Tag::Basic))
    }

    pub fn place(self, seat: Seat) -> Place {
        self.fighter(seat).field.place
    }

    pub fn in_contact(self, a: Seat, b: Seat) -> bool {
        self.fighter(a).field.contact == Some(b) || self.fighter(b).field.contact == Some(a)
    }

    pub fn is_invisible(self, seat: Seat) -> bool {
        self.status_where(seat, |status| status.hides).is_some()
    }

    /// Invisibility alone. Detection shows enemies, and not through cover.
    pub fn sees(self, seat: Seat, other: Seat) -> bool {
        !self.is_invisible(other)
            || (self.kit(seat).side != self.kit(other).side
                && !self.place(seat).is_screened_from(self.place(other))
                && self.has_attribute(seat, Attribute::Detection))
    }

    pub fn is_unseen(self, seat: Seat) -> bool {
        self.is_invisible(seat) && !self.enemies(seat).any(|enemy| self.sees(enemy, seat))
    }

    /// The enemy to aim at by default: seen, awake, the last target, and on the same level, in that order.
    pub fn focus(self, seat: Seat) -> Seat {
        let faults = |enemy: &Seat| {
            (
                !self.sees(seat, *enemy),
                self.is_asleep(*enemy),
                self.fighter(seat).last_target != Some(*enemy),
                !self.place(seat).is_level_with(self.place(*enemy)),
            )
        };
        self.enemies(seat).min_by_key(faults).unwrap_or(seat)
    }

    /// The stun or the sleep that keeps a fighter from acting.
    #[inline]
    pub fn incapacity(self, seat: Seat) -> Option<&'a ActiveStatus> {
        let is_possible = self.fighter(seat).hooks.hamper();
        is_possible.then(|| self.status_where(seat, |status| status.incapacitates))?
    }

    /// Whether a blow would give it its turns back.
    pub fn is_asleep(self, seat: Seat) -> bool {
        self.status_where(seat, |status| status.incapacitates && status.breaks_on.is_some())
            .is_some()
    }

    pub(super) fn is_fleeing(self, seat: Seat) -> bool {
        let flees = |effect: &Effect| matches!(effect, Effect::Special(Special::Flee));
        self.status_where(seat, |status| status.rules.effects().any(flees)).is_some()
    }

    fn forbids(self, seat: Seat, tags: Tags) -> bool {
        self.status_where(seat, |status| status.forbids.is_some_and(|tag| tags.has(tag))).is_some()
    }

    pub(super) fn status_where(
        self,
        seat: Seat,
        test: impl Fn(&Status) -> bool,
    ) -> Option<&'a ActiveStatus> {
        let mut statuses = self.fighter(seat).statuses.iter();
        statuses.find(|held| held.is_on() && test(&self.content.statuses[held.status]))
    }

    pub(super) fn has_attribute(self, seat: Seat, attribute: Attribute) -> bool {
        self.modifiers(seat, attribute).0 >= 1.0
    }
}
