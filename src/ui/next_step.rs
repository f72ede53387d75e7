//! What a player is invited to do next: a newcomer's one lesson, and whatever waits to be seen to.
//! Both follow from the character alone, so nothing is stored and no lesson can be missed.

use super::{Button, Link, Localizer, Look, Press, hunt_button, say};
use crate::player::Character;

pub struct Invitation {
    pub line: String,
    pub button: Button,
}

/// The first thing that a newcomer has reached and not done yet.
pub fn lesson(tr: Localizer<'_>, character: &Character) -> Option<Invitation> {
    let (content, Character { level, skills, gear, .. }) = (tr.content, character);
    let steps = &content.first_steps;
    let may_duel = character.awaits_first_duel(content);
    let is_new_to_talents = *level >= steps.talents && character.talents.ranks.is_empty();
    let (icon, text, link) = if character.is_brand_new() {
        ("🏹", "lesson-hunt", Link::Hunt(None))
    } else if !character.has_chosen_class() {
        ("🎭", "lesson-class", Link::Classes)
    } else if *level >= steps.weapon && skills.weapon.is_empty() {
        ("🗡️", "lesson-weapon", Link::Weapons)
    } else if *level >= steps.gear && !gear.wears_any() && gear.has_upgrade(content, skills) {
        ("🎒", "lesson-gear", Link::Bag)
    } else if (is_new_to_talents || may_duel) && character.can_spend_points(content) {
        ("⭐", if is_new_to_talents { "lesson-talents" } else { "lesson-more-talents" }, Link::Tree)
    } else if *level >= steps.discipline
        && character.discipline.is_none()
        && !content.discipline_list().is_empty()
    {
        ("📜", "lesson-discipline", Link::Discipline(None))
    } else if *level >= steps.second_weapon && skills.second(content).is_none() {
        ("🗡️", "lesson-second-weapon", Link::SecondWeapons)
    } else if may_duel {
        ("⚔️", "lesson-duel", Link::Duels)
    } else {
        return None;
    };
    let button = tr.button(Look::Go, icon, &format!("{text}.button"), link);
    Some(Invitation { line: format!("{icon} {}", say!(tr, text)), button })
}

/// What the player would gain by seeing to, among the things that they have been taught.
pub fn waiting(tr: Localizer<'_>, character: &Character) -> Vec<Invitation> {
    let (content, Character { level, skills, .. }) = (tr.content, character);
    let (steps, points) = (&content.first_steps, character.ranks(content).unspent);
    let invite = |icon, line, label, link| Invitation {
        line: format!("{icon} {line}"),
        button: tr.button(Look::Main, icon, label, link),
    };
    let has_room = |skill: &_| {
        skills.active(content, *skill).len() < skills.recommendation(content, *skill).len()
    };
    let has_upgrade = |it: &Character| it.gear.has_upgrade(content, &it.skills);
    let put_away = character.put_away.as_ref().map(|it| it.purpose);
    let bag = has_upgrade(character).then(|| Link::Bag.id()).or_else(|| {
        let other = put_away.filter(|it| has_upgrade(&character.dressed_for(content, *it)));
        other.map(|it| Link::Bag.for_loadout(it))
    });
    let all = [
        (*level >= steps.talents && character.can_spend_points(content)).then(|| {
            invite("⭐", say!(tr, "waiting-points", points), "button-talents", Link::Tree.id())
        }),
        bag.filter(|_| *level >= steps.gear)
            .map(|link| invite("🎒", say!(tr, "waiting-item"), "button-bag", link)),
        skills.in_use(content).into_iter().find(has_room).map(|skill| {
            let link = Link::Skill(content.skills.key(skill).to_owned());
            invite("🗡️", say!(tr, "waiting-slot"), "button-bonuses", link.id())
        }),
    ];
    all.into_iter().flatten().collect()
}

/// For a page that has nothing left to ask: the lesson, or else a hunt.
pub fn button(tr: Localizer<'_>, character: &Character) -> Button {
    lesson(tr, character).map_or_else(|| hunt_button(tr), |lesson| lesson.button)
}
