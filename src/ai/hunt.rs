//! The turns of a hunt that no player chooses: the monsters', and Auto's.

use super::Policy;
use crate::content::{Content, SourceId};
use crate::fight::{Action, Event, Fight, Illegal, Seat, SeededDice};

/// One press of a hunt. Monsters roll the fight's own dice: they have no plan to keep from it.
pub struct Hunt<'a> {
    pub content: &'a Content,
    pub fight: &'a mut Fight,
    pub dice: &'a mut SeededDice,
    pub events: &'a mut Vec<Event<SourceId>>,
}

pub const HUNTER: Seat = Seat(0);

impl Hunt<'_> {
    /// Plays until it is the hunter's turn, or the end.
    pub fn let_monsters_play(&mut self) {
        while self.fight.actor().is_some_and(|actor| actor != HUNTER)
            && let Some(action) = Policy::Instinct.choose(self.content, self.fight, self.dice)
            && self.fight.act(self.content, action, self.dice, Some(self.events)).is_ok()
        {}
    }

    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.fight.act(self.content, action, self.dice, Some(self.events))?;
        self.let_monsters_play();
        Ok(())
    }

    /// A few rounds of weapon strikes, which stop early when energy runs low.
    pub fn auto(&mut self, target: Seat) -> Result<(), Illegal> {
        let hunts = &self.content.hunts;
        let last_round = self.fight.state.round + u16::from(hunts.auto.rounds);
        self.play(Action { attack: hunts.strike, target })?;
        while self.fight.actor().is_some() && self.fight.state.round < last_round {
            let scene = self.fight.scene(self.content);
            if scene.energy_share(HUNTER) < hunts.auto.stop_below {
                break;
            }
            self.play(Action { attack: hunts.strike, target: scene.opponent(HUNTER) })?;
        }
        Ok(())
    }

    /// Runs for it, striking meanwhile if something holds the hunter in place.
    pub fn run_away(&mut self) {
        let hunts = &self.content.hunts;
        while self.fight.actor().is_some() {
            let scene = self.fight.scene(self.content);
            let (mut choices, target) = (scene.choices(HUNTER), scene.opponent(HUNTER));
            let attack =
                if choices.any(|choice| choice == hunts.flee) { hunts.flee } else { hunts.strike };
            drop(choices);
            if self.play(Action { attack, target }).is_err() {
                return self.fight.concede(
                    self.content,
                    HUNTER,
                    true,
                    self.dice,
                    Some(self.events),
                );
            }
        }
    }
}
