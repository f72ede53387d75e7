//! A character's skills: their levels, the held weapon and the second, and the chosen bonuses.
//!
//! Choices are kept by key. One that the data has since dropped, disabled or locked is skipped, and
//! counts again if it comes back.

use std::collections::BTreeMap;

use crate::content::{Bonus, Content, Id, Skill};
use crate::units::Level;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Skills {
    /// Empty until the player picks one.
    pub weapon: String,
    /// The weapon that trains beside it. Empty until the player names one.
    pub second: String,
    pub progress: BTreeMap<String, Progress>,
    pub chosen: Vec<String>,
    /// What the player took out, which never fills a slot by itself again.
    pub removed: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Progress {
    pub level: Level,
    pub experience: u64,
}

/// A skill that has gone up.
#[derive(Debug, Clone, PartialEq)]
pub struct Rise {
    pub skill: Id<Skill>,
    pub level: Level,
    pub unlocked: Vec<Id<Bonus>>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BonusRefusal {
    Locked { needed: Level, level: Level },
    SlotsFull,
}

impl Skills {
    pub fn weapon(&self, content: &Content) -> Id<Skill> {
        let held =
            content.skills.find(&self.weapon).filter(|id| content.skills[*id].weapon.is_some());
        held.unwrap_or(content.training.first_weapon)
    }

    /// Taking the second weapon makes the one that was held the second.
    pub fn hold(&mut self, content: &Content, weapon: Id<Skill>) {
        if self.second(content) == Some(weapon) {
            self.name_second(content, self.weapon(content));
        }
        self.weapon = content.skills.key(weapon).to_owned();
    }

    pub fn second(&self, content: &Content) -> Option<Id<Skill>> {
        let named = content.skills.find(&self.second);
        named.filter(|id| content.skills[*id].weapon.is_some() && *id != self.weapon(content))
    }

    pub fn name_second(&mut self, content: &Content, weapon: Id<Skill>) {
        self.second = content.skills.key(weapon).to_owned();
    }

    /// The best weapon but the held one, which does the most for the combat level.
    pub fn advised_second(&self, content: &Content) -> Option<Id<Skill>> {
        self.weapons_by_level(content).into_iter().find(|skill| *skill != self.weapon(content))
    }

    /// The skills that count in a fight: the held weapon's, then armour.
    pub fn in_use(&self, content: &Content) -> Vec<Id<Skill>> {
        let worn =
            content.skills.iter().filter(|(_, skill)| skill.weapon.is_none()).map(|(id, _)| id);
        std::iter::once(self.weapon(content)).chain(worn).collect()
    }

    pub fn progress(&self, content: &Content, skill: Id<Skill>) -> Progress {
        let known = self.progress.get(content.skills.key(skill)).copied();
        known.unwrap_or(Progress { level: Level::FIRST, experience: 0 })
    }

    pub fn level(&self, content: &Content, skill: Id<Skill>) -> Level {
        self.progress(content, skill).level
    }

    pub fn level_cost(&self, content: &Content, skill: Id<Skill>) -> u64 {
        let training = &content.training;
        let own = training.armour_cost.filter(|_| content.skills[skill].weapon.is_none());
        let share = own.unwrap_or(training.weapon_cost);
        ((content.progression.level_cost(self.level(content, skill)) as f64 * share).round() as u64)
            .max(1)
    }

    /// The mean of the two best weapon skills and armour, rounded down.
    pub fn combat_level(&self, content: &Content) -> Level {
        let best = self.weapons_by_level(content).into_iter().take(2);
        let counted: Vec<_> = best.chain(self.in_use(content).into_iter().skip(1)).collect();
        Level(
            counted.iter().map(|skill| self.level(content, *skill).0).sum::<u16>()
                / counted.len() as u16,
        )
    }

    fn weapons_by_level(&self, content: &Content) -> Vec<Id<Skill>> {
        let mut weapons = content.weapon_list();
        weapons.sort_by_key(|skill| std::cmp::Reverse(self.level(content, *skill)));
        weapons
    }

    pub fn is_unlocked(&self, content: &Content, bonus: Id<Bonus>) -> bool {
        let bonus = &content.bonuses[bonus];
        bonus.is_enabled && self.level(content, bonus.skill) >= content.training.unlock_level(bonus)
    }

    /// In the order in which they were chosen, which is the order in which they fire.
    pub fn active(&self, content: &Content, skill: Id<Skill>) -> Vec<Id<Bonus>> {
        let known = self.chosen.iter().filter_map(|key| content.bonuses.find(key));
        let usable = known
            .filter(|id| content.bonuses[*id].skill == skill && self.is_unlocked(content, *id));
        usable.take(content.training.active_bonuses.into()).collect()
    }

    /// Asking for what is already so changes nothing.
    pub fn activate(&mut self, content: &Content, id: Id<Bonus>) -> Result<(), BonusRefusal> {
        let (bonus, key) = (&content.bonuses[id], content.bonuses.key(id));
        let active = self.active(content, bonus.skill);
        if active.contains(&id) {
            return Ok(());
        } else if !self.is_unlocked(content, id) {
            let (needed, level) =
                (content.training.unlock_level(bonus), self.level(content, bonus.skill));
            return Err(BonusRefusal::Locked { needed, level });
        } else if active.len() >= content.training.active_bonuses.into() {
            return Err(BonusRefusal::SlotsFull);
        }
        self.removed.retain(|removed| removed != key);
        self.chosen.push(key.to_owned());
        Ok(())
    }

    pub fn deactivate(&mut self, content: &Content, id: Id<Bonus>) {
        let key = content.bonuses.key(id);
        self.chosen.retain(|chosen| chosen != key);
        self.removed.retain(|removed| removed != key);
        self.removed.push(key.to_owned());
    }

    /// The best unlocked bonuses of a skill, as many as fit.
    pub fn recommendation(&self, content: &Content, skill: Id<Skill>) -> Vec<Id<Bonus>> {
        let mut best = self.unlocked_by_merit(content, skill);
        best.truncate(content.training.active_bonuses.into());
        best
    }

    pub fn follow_recommendation(&mut self, content: &Content, skill: Id<Skill>) {
        let of_skill = |key: &String| {
            content.bonuses.find(key).is_some_and(|id| content.bonuses[id].skill == skill)
        };
        self.chosen.retain(|key| !of_skill(key));
        for bonus in self.recommendation(content, skill) {
            // They are unlocked and they fit.
            let _ = self.activate(content, bonus);
        }
    }

    fn unlocked_by_merit(&self, content: &Content, skill: Id<Skill>) -> Vec<Id<Bonus>> {
        let (mut bonuses, listed) = (content.bonuses_of(skill), &content.skills[skill].recommended);
        bonuses.retain(|bonus| self.is_unlocked(content, *bonus));
        bonuses.sort_by_key(|bonus| listed.iter().position(|it| it == bonus).unwrap_or(usize::MAX));
        bonuses
    }

    /// Returns the bonuses that this unlocks. They fill the empty slots.
    pub fn set_level(
        &mut self,
        content: &Content,
        skill: Id<Skill>,
        progress: Progress,
    ) -> Vec<Id<Bonus>> {
        let before = self.unlocked_by_merit(content, skill);
        self.progress.insert(content.skills.key(skill).to_owned(), progress);
        let mut unlocked = self.unlocked_by_merit(content, skill);
        unlocked.retain(|bonus| !before.contains(bonus));
        for bonus in &unlocked {
            if !self.removed.iter().any(|key| key == content.bonuses.key(*bonus)) {
                // With no slot left, it waits for the player.
                let _ = self.activate(content, *bonus);
            }
        }
        unlocked
    }

    /// For one duel. A bonus that this locks gives its slot to the best one that is left.
    pub(super) fn lower(&mut self, content: &Content, skill: Id<Skill>, level: Level) {
        if self.level(content, skill) <= level {
            return;
        }
        let filled = self.active(content, skill).len();
        self.set_level(content, skill, Progress { level, experience: 0 });
        for bonus in self.unlocked_by_merit(content, skill) {
            if self.active(content, skill).len() < filled {
                // It is unlocked and it fits.
                let _ = self.activate(content, bonus);
            }
        }
    }

    /// Never lowers a skill.
    pub fn raise_all(&mut self, content: &Content, level: Level) {
        for skill in content.skill_list() {
            if self.level(content, skill) < level {
                self.set_level(content, skill, Progress { level, experience: 0 });
            }
        }
    }

    /// Shares a fight's experience out. `weapon_share` is the part that trains a weapon of a given skill.
    pub fn train(
        &mut self,
        content: &Content,
        experience: u64,
        weapon_share: impl Fn(Level) -> f64,
        character_level: Level,
    ) -> Vec<Rise> {
        let (training, held, mut rises) = (&content.training, self.weapon(content), Vec::new());
        for skill in self.in_use(content).into_iter().chain(self.second(content)) {
            let before = self.level(content, skill);
            let share = match content.skills[skill].weapon {
                None => training.armour_share,
                Some(_) if skill == held => weapon_share(before),
                Some(_) => weapon_share(before) * training.second_weapon_share,
            };
            let is_starting = skill == held && before < training.tier_levels[0];
            let catch_up = (training.catch_up.as_ref())
                .filter(|it| is_starting || before.as_f64() < it.below * character_level.as_f64());
            let gained = experience as f64 * share * catch_up.map_or(1.0, |it| it.times);
            let unlocked = self.gain(content, skill, gained.round() as u64);
            let level = self.level(content, skill);
            rises.extend((level > before).then_some(Rise { skill, level, unlocked }));
        }
        rises
    }

    fn gain(&mut self, content: &Content, skill: Id<Skill>, gained: u64) -> Vec<Id<Bonus>> {
        let (mut progress, mut unlocked) = (self.progress(content, skill), Vec::new());
        progress.experience += gained;
        while progress.level < Level::HIGHEST
            && progress.experience >= self.level_cost(content, skill)
        {
            progress.experience -= self.level_cost(content, skill);
            progress.level.0 += 1;
            unlocked.extend(self.set_level(content, skill, progress));
        }
        self.progress.insert(content.skills.key(skill).to_owned(), progress);
        unlocked
    }
}
