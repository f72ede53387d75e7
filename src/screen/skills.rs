//! A skill's page: its progress, and its bonuses with the player's own figures.

use super::text::{cut, gauge};
use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};
use crate::character::{Character, Skills};
use crate::content::{self, Bonus, BonusType, Id, Skill, SourceId};

impl Words<'_> {
    /// The eight types side by side, for a first choice.
    pub fn weapons(self, Character { skills, .. }: &Character) -> Screen {
        let (all, advised) = (&self.content.skills, self.content.training.first_weapon);
        let hold = |id| Press::Hold(all.key(id).to_owned());
        let choice = |id| Choice {
            icon: all[id].icon.clone(),
            label: self.skill_name(id),
            description: self
                .try_say(&format!("{}.good", all.label(id)), &Default::default())
                .unwrap_or_default(),
            press: hold(id),
        };
        let choices: Vec<_> = self.content.weapon_list().into_iter().map(choice).collect();
        let lines =
            choices.iter().map(|it| format!("{} **{}** · {}", it.icon, it.label, it.description));
        let held = self.skill_name(skills.weapon(self.content));
        let body =
            say!(self, "weapons-intro", held = held, list = lines.collect::<Vec<_>>().join("\n"));
        let advice = say!(self, "button-advised", name = self.skill_name(advised));
        Screen::new(Tone::Calm, say!(self, "weapons-title"), body)
            .menu(say!(self, "button-weapons"), choices)
            .buttons([Button::new(Style::Main, "⭐", advice, hold(advised)), self.hunt_button()])
    }

    /// For a newcomer who has not chosen yet.
    pub(super) fn weapons_button(self, character: &Character) -> Option<Button> {
        (character.skills.weapon.is_empty() && character.level < self.content.duels.min_level)
            .then(|| Button::new(Style::Main, "🗡️", say!(self, "button-weapons"), Press::Weapons))
    }

    pub fn skill(self, character: &Character, id: Id<Skill>) -> Screen {
        let (content, skills) = (self.content, &character.skills);
        let (skill, key, level) =
            (&content.skills[id], content.skills.key(id), skills.level(content, id));
        let title = say!(
            self,
            "skill-title",
            icon = &skill.icon,
            name = self.skill_name(id),
            level = level.0
        );
        let mut screen = Screen::new(Tone::Calm, title, self.skill_summary(skills, id));

        let (bonuses, active) = (content.bonuses_of(id), skills.active(content, id));
        for bonus in &bonuses {
            let (name, value) = self.bonus_card(skills, *bonus, active.contains(bonus));
            screen = screen.field(name, value);
        }
        if let Some(glossary) = self.glossary(bonuses.iter().map(|bonus| SourceId::Bonus(*bonus))) {
            screen = screen.field(say!(self, "glossary"), glossary);
        }

        let toggles =
            bonuses.iter().map(|bonus| self.bonus_choice(skills, *bonus, active.contains(bonus)));
        let best = skills.recommendation(content, id);
        let follows_advice =
            best.len() == active.len() && best.iter().all(|bonus| active.contains(bonus));
        let hold = (skill.weapon.is_some() && skills.weapon(content) != id).then(|| {
            Button::new(
                Style::Go,
                &skill.icon,
                say!(self, "button-hold"),
                Press::Hold(key.to_owned()),
            )
        });
        let advice = (!follows_advice).then(|| {
            Button::new(
                Style::Main,
                "⭐",
                say!(self, "button-recommend"),
                Press::AdviseBonuses(key.to_owned()),
            )
        });
        let profile = Button::new(Style::Plain, "👤", say!(self, "button-profile"), Press::Profile);
        screen
            .menu(say!(self, "menu-bonuses"), toggles.collect())
            .menu(say!(self, "menu-skills"), self.skill_choices(skills))
            .buttons(hold.into_iter().chain(advice).chain([self.hunt_button(), profile]))
    }

    /// The held weapon and armour with their active bonuses, for the character sheet.
    pub(super) fn skill_lines(self, skills: &Skills) -> String {
        let content = self.content;
        let line = |skill: Id<Skill>| {
            let (icon, level) = (&content.skills[skill].icon, skills.level(content, skill).0);
            let heading = say!(
                self,
                "profile-skills.line",
                icon = icon,
                name = self.skill_name(skill),
                level = level
            );
            let bonuses = skills
                .active(content, skill)
                .into_iter()
                .map(|it| self.name(&content.bonuses.label(it)));
            std::iter::once(heading).chain(bonuses).collect::<Vec<_>>().join(" · ")
        };
        let combat = say!(self, "profile-skills.combat", level = skills.combat_level(content).0);
        skills.in_use(content).into_iter().map(line).chain([combat]).collect::<Vec<_>>().join("\n")
    }

    pub fn skill_name(self, skill: Id<Skill>) -> String {
        self.name(&self.content.skills.label(skill))
    }

    fn skill_summary(self, skills: &Skills, id: Id<Skill>) -> String {
        let (content, held) = (self.content, skills.weapon(self.content));
        let (progress, cost) = (skills.progress(content, id), skills.level_cost(content, id));
        let progress_lines = say!(
            self,
            "skill-progress",
            gauge = gauge(progress.experience as f64 / cost as f64, "🟦"),
            experience = progress.experience,
            cost = cost,
            combat = skills.combat_level(content).0,
        );
        let mut role = vec![match &content.skills[id].weapon {
            None => say!(self, "skill-worn"),
            Some(_) if held == id => say!(self, "skill-held"),
            Some(_) => say!(self, "skill-stowed", weapon = self.skill_name(held)),
        }];
        if let Some(weapon) = &content.skills[id].weapon {
            role.push(say!(
                self,
                "skill-damage",
                factor = weapon.damage_at(&content.training, progress.level)
            ));
            role.extend(match weapon.style {
                content::Style::Melee => None,
                content::Style::Ranged => Some(say!(self, "skill-style-ranged")),
                content::Style::Thrown => Some(say!(self, "skill-style-thrown")),
            });
        }
        let (active, slots) = (skills.active(content, id).len(), content.training.active_bonuses);
        [progress_lines, role.join(" "), say!(self, "skill-slots", active = active, slots = slots)]
            .join("\n\n")
    }

    /// A locked bonus shows the figures that it will start with.
    fn bonus_card(self, skills: &Skills, id: Id<Bonus>, is_active: bool) -> (String, String) {
        let (content, bonus) = (self.content, &self.content.bonuses[id]);
        let (unlock, is_unlocked) =
            (content.training.unlock_level(bonus), skills.is_unlocked(content, id));
        let kind = match bonus.kind {
            BonusType::Proc => say!(self, "bonus-kind-proc"),
            BonusType::Passive => say!(self, "bonus-kind-passive"),
            BonusType::Conditional => say!(self, "bonus-kind-conditional"),
            BonusType::Stacking => say!(self, "bonus-kind-stacking"),
            BonusType::Cooldown => say!(self, "bonus-kind-cooldown"),
        };
        let mut notes = vec![say!(self, "bonus-kind", tier = bonus.tier, kind = kind)];
        notes.extend((!is_unlocked).then(|| say!(self, "bonus-locked", level = unlock.0)));
        notes.extend(bonus.hunts_only.then(|| say!(self, "bonus-hunts-only")));

        let mut lines = vec![format!("*{}*", notes.join(" · "))];
        lines.extend(bonus.description.as_deref().map(|text| cut(text, 150)));
        lines.push(self.help(SourceId::Bonus(id), skills.level(content, bonus.skill).max(unlock)));
        let name = self.icon_and_name(&content.bonuses.label(id));
        (format!("{} {name}", mark(is_active, is_unlocked)), lines.join("\n"))
    }

    fn bonus_choice(self, skills: &Skills, id: Id<Bonus>, is_active: bool) -> Choice {
        let (content, is_unlocked) = (self.content, skills.is_unlocked(self.content, id));
        let key = content.bonuses.key(id).to_owned();
        let (description, press) = match (is_active, is_unlocked) {
            (true, _) => (say!(self, "bonus-turn-off"), Press::Deactivate(key)),
            (false, true) => (say!(self, "bonus-turn-on"), Press::Activate(key)),
            (false, false) => {
                let level = content.training.unlock_level(&content.bonuses[id]).0;
                (say!(self, "bonus-locked", level = level), Press::Activate(key))
            }
        };
        let label = self.name(&content.bonuses.label(id));
        Choice { icon: mark(is_active, is_unlocked).to_owned(), label, description, press }
    }

    fn skill_choices(self, skills: &Skills) -> Vec<Choice> {
        let content = self.content;
        let choice = |skill| Choice {
            icon: content.skills[skill].icon.clone(),
            label: self.skill_name(skill),
            description: say!(
                self,
                "menu-skill",
                level = skills.level(content, skill).0,
                active = skills.active(content, skill).len(),
                slots = content.training.active_bonuses,
            ),
            press: Press::Skill(content.skills.key(skill).to_owned()),
        };
        content.skill_list().into_iter().map(choice).collect()
    }
}

fn mark(is_active: bool, is_unlocked: bool) -> &'static str {
    match (is_active, is_unlocked) {
        (true, _) => "✅",
        (false, true) => "⬜",
        (false, false) => "🔒",
    }
}
