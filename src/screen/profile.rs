//! The character sheet.

use super::text::{bold_name, countdown, energy_gauge, gauge};
use super::{Button, Press, Screen, Style, Tone, Words, say};
use crate::character::Character;
use crate::game::Sheet;
use crate::units::Moment;
use crate::world::glory;

impl Words<'_> {
    pub fn profile(
        self,
        Sheet { character, in_fight, .. }: &Sheet,
        is_own: bool,
        now: Moment,
    ) -> Screen {
        let (content, class) = (self.content, character.class(self.content));
        let cost = content.progression.level_cost(character.level);
        let mut body = say!(
            self,
            "profile-heading",
            icon = &content.classes[class].icon,
            name = bold_name(&character.name),
            class = self.class_name(class),
            rank = self.rank_name(class, character.level),
            level = character.level.0,
            gauge = gauge(character.experience as f64 / cost as f64, "🟦"),
            experience = character.experience,
            cost = cost,
        );
        let hint = match (*in_fight, character.level >= content.duels.min_level) {
            (true, _) => Some(say!(self, "profile-fighting")),
            (false, false) if is_own => {
                Some(say!(self, "profile-too-young", level = content.duels.min_level.0))
            }
            (false, true) if is_own => Some(say!(self, "profile-ready")),
            (false, _) => None,
        };
        body.extend(hint.map(|hint| format!("\n\n{hint}")));

        let screen = Screen::new(Tone::Calm, say!(self, "profile-title"), body)
            .field(say!(self, "profile-energy"), self.energy_lines(character, now))
            .field(say!(self, "profile-stats"), self.stat_lines(&character.build(content)))
            .field(say!(self, "profile-skills"), self.skill_lines(&character.skills))
            .field(say!(self, "profile-glory"), self.glory_lines(character))
            .field(say!(self, "profile-purse"), self.purse(character));
        if !is_own {
            return screen;
        }
        let read = Press::ReadClass(content.classes.key(class).to_owned());
        let weapon = Press::Skill(content.skills.key(character.skills.weapon(content)).to_owned());
        screen
            .buttons([
                self.hunt_button(),
                Button::new(Style::Plain, "🗡️", say!(self, "button-bonuses"), weapon),
                self.bag_button(),
                self.tree_button(),
            ])
            .buttons([
                Button::new(Style::Plain, "📖", say!(self, "button-attacks"), read),
                Button::new(Style::Plain, "🎭", say!(self, "button-classes"), Press::Classes),
                self.discipline_button(Style::Plain),
            ])
    }

    fn energy_lines(self, character: &Character, now: Moment) -> String {
        let share = character.energy_share(self.content, now);
        let mut lines = say!(
            self,
            "profile-energy.value",
            gauge = energy_gauge(share),
            energy = character.energy(self.content, now).0,
            max_energy = character.build(self.content).max_energy(self.content).0,
        );
        if share < 1.0 {
            lines += &format!(
                "\n{}",
                say!(self, "profile-energy.refill", when = countdown(character.rested_at))
            );
        }
        lines
    }

    fn glory_lines(self, Character { purse, record, .. }: &Character) -> String {
        let league = glory::league(&self.content.duels, purse.glory);
        say!(
            self,
            "profile-glory.value",
            glory = purse.glory,
            icon = &league.icon,
            league = say!(self, &format!("league-{}", league.id)),
            wins = record.wins,
            draws = record.draws,
            losses = record.losses,
        )
    }
}
