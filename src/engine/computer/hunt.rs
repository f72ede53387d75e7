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
    /// Plays until it is a hunter's turn, or the end.
    pub fn let_monsters_play(&mut self) {
        while let Some(actor) =
            self.fight.actor().filter(|actor| self.fight.setup.kits[actor.index()].is_monster)
        {
            let action = instinct(self.fight.scene(self.content), actor, self.dice);
            if self.fight.act(self.content, action, self.dice, Some(self.events)).is_err() {
                return;
            }
        }
    }

    pub fn play(&mut self, action: Action) -> Result<(), Hindrance> {
        self.fight.act(self.content, action, self.dice, Some(self.events))?;
        self.let_monsters_play();
        Ok(())
    }

    /// A few rounds of weapon strikes, which stop when energy runs low, when another hunter is to
    /// play, or when there is a control to shake off.
    pub fn auto(&mut self, target: Seat) -> Result<(), Hindrance> {
        let (auto, hunter) =
            (&self.content.hunts.auto, self.fight.actor().ok_or(Hindrance::Senseless)?);
        let last_round = self.fight.state.round + u16::from(auto.rounds);
        let mut aimed = self.fight.scene(self.content).enemies(hunter).find(|it| *it == target);
        loop {
            self.play(self.strike(hunter, aimed.take()))?;
            let scene = self.fight.scene(self.content);
            if self.fight.actor() != Some(hunter)
                || scene.state.round >= last_round
                || scene.energy_share(hunter) < auto.stop_below
                || scene.incapacity(hunter).is_some()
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
            self.let_monsters_play();
        }
    }
}
