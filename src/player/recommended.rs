//! What a player has at a level by hunting and following every recommendation.

use super::{Build, Character, Piece, Ranks, Skills};
use crate::content::{ARMOUR_SLOTS, Class, Content, Id, Skill, Talent};
use crate::units::{Level, UserId};

impl Build {
    pub fn recommended(
        content: &Content,
        class: Id<Class>,
        weapon: Id<Skill>,
        level: Level,
    ) -> Self {
        Character::recommended(content, class, weapon, level).build(content)
    }

    /// Each point goes to the first of `wanted` that can take it, and the rest as recommended.
    pub fn with_talents(&self, content: &Content, wanted: &[(Id<Talent>, u8)]) -> Self {
        let mut ranks = Ranks::empty(self.talent_points);
        let leaning = self.leaning(content);
        while ranks.take_first(content, wanted)
            || ranks.take_advice(content, &content.branch_list(), leaning)
        {}
        Self { talents: ranks.iter().collect(), ..self.clone() }
    }
}

impl Character {
    pub fn recommended(
        content: &Content,
        class: Id<Class>,
        weapon: Id<Skill>,
        level: Level,
    ) -> Self {
        let discipline = content.discipline_for(class);
        let mut character = Self {
            class: content.classes.key(class).to_owned(),
            discipline: discipline.map(|id| content.disciplines.key(id).to_owned()),
            level,
            skills: Skills::recommended(content, weapon, level),
            ..Self::new(UserId::NOBODY, "")
        };
        let (mut ranks, leaning) =
            (character.ranks(content), character.build(content).leaning(content));
        ranks.follow_advice(content, &content.branch_list(), leaning);
        character.talents.ranks = ranks.stored(content);
        character.wear_ordinary_gear(content);
        character
    }

    /// In place of all that it owns: a weapon and armour with no enchantment, as an elite of its level
    /// drops them, or lower where a skill requires it.
    pub fn wear_ordinary_gear(&mut self, content: &Content) {
        let (skills, dropped) = (&self.skills, content.loot.item_level(self.level));
        let ordinary = |slot| {
            let piece = Piece { is_worn: true, ..Piece::plain(slot, dropped) };
            let allowed = piece.skill(content).map_or(dropped, |it| skills.level(content, it));
            Piece { level: dropped.min(allowed), ..piece }
        };
        let slots = ARMOUR_SLOTS.into_iter().chain([content.skills.key(skills.weapon(content))]);
        self.gear.pieces = slots.map(ordinary).collect();
    }
}

impl Skills {
    /// Trained with the experience of each level up to `level`, with the recommended bonuses.
    pub fn recommended(content: &Content, weapon: Id<Skill>, level: Level) -> Self {
        let mut skills = Self::default();
        skills.hold(content, weapon);
        for reached in (Level::FIRST.0..level.0).map(Level) {
            if reached >= content.first_steps.second_weapon && skills.second.is_empty() {
                skills.advised_second(content).inspect(|it| skills.name_second(content, *it));
            }
            let (experience, combat_level) =
                (content.progression.level_cost(reached), skills.combat_level(content));
            let share = |skill| usual_weapon_share(content, combat_level, skill);
            skills.train(content, experience, share, reached);
        }
        for skill in content.skill_list() {
            skills.follow_recommendation(content, skill);
        }
        skills
    }
}

/// The share of a lone hunter's experience that trains a weapon: all but that of the elites who are too
/// far below its skill.
fn usual_weapon_share(content: &Content, combat_level: Level, skill: Level) -> f64 {
    let elites = &content.hunts.elites;
    let from_elites = elites.chance * elites.worth;
    let levels = 0..=2 * u16::from(elites.variance);
    let level = |swing: u16| Level((combat_level.0 + swing).saturating_sub(elites.variance.into()));
    let too_low = levels.clone().filter(|swing| !elites.trains(level(*swing), skill)).count();
    let all = (1.0 - elites.chance + from_elites).max(f64::EPSILON);
    1.0 - from_elites / all * too_low as f64 / levels.count() as f64
}
