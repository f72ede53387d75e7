//! The character sheet.

use super::text::{bold_name, countdown, energy_gauge, gauge};
use super::{Button, Press, Screen, Style, Tone, Words, say};
use crate::character::Character;
use crate::content::Tag;
use crate::game::Sheet;
use crate::store::Standing;
use crate::units::Moment;
use crate::world::glory;

impl Words<'_> {
    pub fn profile(
        self,
        Sheet { character, in_fight, .. }: &Sheet,
        standing: Option<Standing>,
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
        let wounded = character.hunting.wounded_until.filter(|until| now < *until);
        let hint = match (*in_fight, character.level >= content.duels.min_level) {
            (true, _) => Some(say!(self, "profile-fighting")),
            _ if wounded.is_some() => {
                wounded.map(|until| say!(self, "profile-wounded", when = countdown(until)))
            }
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
            .field(say!(self, "profile-build"), self.build_lines(character))
            .field(say!(self, "profile-gear"), self.gear_lines(character))
            .field(
                say!(self, "profile-glory"),
                format!("{}\n{}", self.glory_lines(character), self.standing(standing)),
            )
            .field(say!(self, "profile-purse"), self.purse(character));
        if !is_own {
            return screen;
        }
        let waiting = if *in_fight { Vec::new() } else { self.waiting(character) };
        let is_new = |button: &Button| waiting.iter().all(|it| it.press != button.press);
        let weapon = Press::Skill(content.skills.key(character.skills.weapon(content)).to_owned());
        let read = Press::ReadClass(content.classes.key(class).to_owned());
        let plain = |icon, text, press| Button::new(Style::Plain, icon, say!(self, text), press);
        let build = [
            plain("🗡️", "button-bonuses", weapon),
            self.bag_button(),
            self.tree_button(),
            self.discipline_button(Style::Plain),
        ];
        let build: Vec<_> = build.into_iter().filter(is_new).collect();
        screen
            .buttons(waiting)
            .buttons([
                self.hunt_button(),
                plain("🏆", "button-ladder", Press::Ladder(0)),
                plain("📼", "button-replays", Press::Replays),
            ])
            .buttons(build)
            .buttons([
                plain("📖", "button-attacks", read),
                plain("🎭", "button-classes", Press::Classes),
            ])
    }

    /// A button for each thing that the player would gain by seeing to.
    fn waiting(self, character: &Character) -> Vec<Button> {
        let (content, Character { skills, gear, .. }) = (self.content, character);
        let urgent = |icon, label, press| Button::new(Style::Main, icon, label, press);
        let mut advised = character.ranks(content);
        let points = advised.unspent;
        advised.follow_advice(content, &content.branch_list(), Tag::Melee);
        let has_room = |skill: &_| {
            skills.active(content, *skill).len() < skills.recommendation(content, *skill).len()
        };
        let buttons = [
            self.weapons_button(character),
            (advised.unspent < points)
                .then(|| urgent("🌳", say!(self, "waiting-points", points = points), Press::Tree)),
            skills.in_use(content).into_iter().find(has_room).map(|skill| {
                urgent(
                    "🗡️",
                    say!(self, "waiting-slot"),
                    Press::Skill(content.skills.key(skill).to_owned()),
                )
            }),
            gear.pieces
                .iter()
                .any(|piece| gear.is_upgrade(content, skills, piece))
                .then(|| urgent("🎒", say!(self, "waiting-item"), Press::Bag)),
            character
                .discipline
                .is_none()
                .then(|| urgent("📜", say!(self, "waiting-discipline"), Press::Discipline(None))),
        ];
        buttons.into_iter().flatten().collect()
    }

    fn build_lines(self, character: &Character) -> String {
        let (content, ranks) = (self.content, character.ranks(self.content));
        let spent = |branch| {
            format!(
                "{} {} {}",
                content.branches[branch].icon,
                self.branch_name(branch),
                ranks.spent(content, |it| it.branch == branch)
            )
        };
        let discipline = character.discipline(content).map(|id| {
            format!(
                "{} {}",
                content.disciplines[id].icon,
                self.name(&content.disciplines.label(id))
            )
        });
        let talents = content.branch_list().into_iter().map(spent).collect::<Vec<_>>().join(" · ");
        [talents].into_iter().chain(discipline).collect::<Vec<_>>().join("\n")
    }

    fn gear_lines(self, Character { gear, skills, .. }: &Character) -> String {
        let worn: Vec<_> =
            gear.in_use(self.content, skills).iter().map(|piece| self.piece_line(piece)).collect();
        if worn.is_empty() { say!(self, "profile-gear.none") } else { worn.join("\n") }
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

    fn glory_lines(self, Character { wallet, record, .. }: &Character) -> String {
        let league = glory::league(&self.content.duels, wallet.glory);
        say!(
            self,
            "profile-glory.value",
            glory = wallet.glory,
            icon = &league.icon,
            league = say!(self, &format!("league-{}", league.id)),
            wins = record.wins,
            draws = record.draws,
            losses = record.losses,
        )
    }
}
