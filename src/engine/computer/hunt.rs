//! The turns of a hunt that no player chooses: the monsters', and Auto's.

use super::field::{instinct, press_on};
use crate::content::{Content, SourceId};
use crate::engine::{Action, Event, Fight, Hindrance, Seat, SeededDice};

/// The turns of one press. Monsters roll the fight's own dice: they have no plan to keep from it.
pub struct Turns<'a> {
    pub content: &'a Content,
    pub fight: &'a mut Fight,
    pub dice: &'a mut SeededDice,
    pub events: &'a mut Vec<Event<SourceId>>,
}

impl Turns<'_> {
    /// Plays until a hunter must choose, or the end.
    pub fn play_on(&mut self) {
        while let Some(actor) = self.fight.actor() {
            let scene = self.fight.scene(self.content);
            let action = if scene.kit(actor).is_monster {
                instinct(scene, actor, self.dice)
            } else if scene.fighter(actor).field.is_on_auto && !self.is_in_danger(actor) {
                self.strike(actor, None)
            } else {
                return self.set_auto(actor, false);
            };
            if self.fight.act(self.content, action, self.dice, Some(self.events)).is_err() {
                return;
            }
        }
    }

    pub fn play(&mut self, action: Action) -> Result<(), Hindrance> {
        self.fight.act(self.content, action, self.dice, Some(self.events))?;
        self.play_on();
        Ok(())
    }

    pub fn set_auto(&mut self, hunter: Seat, is_on: bool) {
        self.fight.state.fighters[hunter.index()].field.is_on_auto = is_on;
    }

    /// Its energy is low, it has a control to shake off, or there is a move to answer.
    fn is_in_danger(&self, hunter: Seat) -> bool {
        let scene = self.fight.scene(self.content);
        scene.energy_share(hunter) < self.content.hunts.auto.stop_below
            || scene.incapacity(hunter).is_some()
            || scene.must_answer(hunter)
    }

    /// Weapon strikes until there is danger: for a few rounds alone, and with no limit in a party.
    pub fn auto(&mut self, target: Seat) -> Result<(), Hindrance> {
        let (auto, hunter) =
            (&self.content.hunts.auto, self.fight.actor().ok_or(Hindrance::Invalid)?);
        let last_round = self.fight.state.round + u16::from(auto.rounds);
        let mut aimed = self.fight.scene(self.content).enemies(hunter).find(|it| *it == target);
        if self.fight.setup.kits.iter().filter(|kit| !kit.is_monster).count() > 1 {
            self.set_auto(hunter, true);
            return self.play(self.strike(hunter, aimed));
        }
        loop {
            self.play(self.strike(hunter, aimed.take()))?;
            if self.fight.actor() != Some(hunter)
                || self.fight.state.round >= last_round
                || self.is_in_danger(hunter)
            {
                return Ok(());
            }
        }
    }

    fn strike(&self, hunter: Seat, target: Option<Seat>) -> Action {
        let scene = self.fight.scene(self.content);
        let strike = scene.weapon_strike(hunter).unwrap_or(self.content.field.wait);
        press_on(scene, hunter, strike, target.unwrap_or_else(|| scene.focus(hunter)))
    }

    /// Plays the turn of an absent hunter: a flight if asked and possible, or else a weapon strike.
    pub fn stand_in(&mut self, flees: bool) {
        let Some(hunter) = self.fight.actor() else { return };
        let flight = Action { attack: self.content.field.flee, target: hunter };
        let can_flee = flees && self.fight.scene(self.content).check(hunter, flight).is_ok();
        let action = if can_flee { flight } else { self.strike(hunter, None) };
        // Only data edited in the middle of the hunt can leave a kit with nothing to play.
        if self.play(action).is_err() {
            self.fight.concede(self.content, hunter, true, self.dice, Some(self.events));
            self.play_on();
        }
    }
}
