//! The turns of a hunt that no player chooses: the monsters', and Auto's.

use super::Policy;
use crate::content::{Content, SourceId};
use crate::fight::{Action, Dice, Event, Fight, Illegal, Seat, SeededDice};
use crate::world::encounters::MONSTERS;

/// One press of a hunt. Monsters roll the fight's own dice: they have no plan to keep from it.
pub struct Hunt<'a> {
    pub content: &'a Content,
    pub fight: &'a mut Fight,
    pub dice: &'a mut SeededDice,
    pub events: &'a mut Vec<Event<SourceId>>,
}

impl Hunt<'_> {
    /// Plays until it is a hunter's turn, or the end. A monster picks its victim at random.
    pub fn let_monsters_play(&mut self) {
        while let Some(actor) =
            self.fight.actor().filter(|actor| self.fight.setup.kits[actor.index()].side == MONSTERS)
            && let Some(Action { attack, .. }) =
                Policy::Instinct.choose(self.content, self.fight, self.dice)
        {
            let hunters: Vec<_> = self.fight.scene(self.content).enemies(actor).collect();
            let action = Action { attack, target: hunters[self.dice.pick(hunters.len())] };
            if self.fight.act(self.content, action, self.dice, Some(self.events)).is_err() {
                return;
            }
        }
    }

    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.fight.act(self.content, action, self.dice, Some(self.events))?;
        self.let_monsters_play();
        Ok(())
    }

    /// A few rounds of weapon strikes, which stop when energy runs low or another hunter is to play.
    pub fn auto(&mut self, target: Seat) -> Result<(), Illegal> {
        let (hunts, hunter) = (&self.content.hunts, self.fight.actor().ok_or(Illegal)?);
        let last_round = self.fight.state.round + u16::from(hunts.auto.rounds);
        self.play(Action { attack: hunts.strike, target })?;
        while self.fight.actor() == Some(hunter) && self.fight.state.round < last_round {
            let scene = self.fight.scene(self.content);
            if scene.energy_share(hunter) < hunts.auto.stop_below {
                break;
            }
            self.play(Action { attack: hunts.strike, target: scene.opponent(hunter) })?;
        }
        Ok(())
    }

    /// Plays the turn of an absent hunter: a flight if asked and possible, or else a weapon strike.
    pub fn stand_in(&mut self, flees: bool) {
        let (hunts, scene) = (&self.content.hunts, self.fight.scene(self.content));
        let Some(hunter) = self.fight.actor() else { return };
        let can_flee = flees && scene.choices(hunter).any(|choice| choice == hunts.flee);
        let action = Action {
            attack: if can_flee { hunts.flee } else { hunts.strike },
            target: scene.opponent(hunter),
        };
        // Only data edited in the middle of the hunt can leave a kit without the strike.
        if self.play(action).is_err() {
            self.fight.concede(self.content, hunter, true, self.dice, Some(self.events));
            self.let_monsters_play();
        }
    }
}
