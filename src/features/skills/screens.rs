//! The choice of a weapon, a skill's page, and one bonus with the player's own figures.

use super::SkillPress;
use crate::content::{self, Bonus, BonusType, Id, Skill, SourceId};
use crate::game::Refusal;
use crate::player::{BonusRefusal, Character, Purpose, Skills};
use crate::ui::describe::{glossary, loadout_page, loadout_switch, weapon_change};
use crate::ui::markdown::{cut, joined, lines, paragraphs, progress_gauge, small_print};
use crate::ui::{Button, Choice, Link, Localizer, Look, Screen, Tone, next_step, say};

/// The eight types side by side, for a first choice.
pub fn weapons(tr: Localizer<'_>, Character { skills, .. }: &Character) -> Screen {
    let (all, advised) = (&tr.content.skills, tr.content.training.first_weapon);
    let hold = |id| SkillPress::Hold(all.key(id).to_owned());
    let choice = |id| {
        let good_for = tr.attribute(&all.label(id), "good").unwrap_or_default();
        Choice::new(&all[id].icon, tr.skill_name(id), hold(id)).described(good_for)
    };
    let choices: Vec<_> = tr.content.weapon_list().into_iter().map(choice).collect();
    let list =
        choices.iter().map(|it| format!("{} **{}** · {}", it.icon, it.label, it.description));
    let held = tr.skill_name(skills.weapon(tr.content));
    let body = say!(tr, "weapons-intro", held, list = lines(list));
    let advice = say!(tr, "button-advised", name = tr.skill_name(advised));
    Screen::new(Tone::Calm, say!(tr, "weapons-title"), body)
        .menu(say!(tr, "button-weapons"), choices)
        .buttons([Button::new(Look::Go, "⭐", advice, hold(advised))])
}

/// Why a second weapon is worth naming, and the choice of one.
pub fn second_weapons(tr: Localizer<'_>, skills: &Skills) -> Screen {
    let (content, all) = (tr.content, &tr.content.skills);
    let name = |id| SkillPress::NameSecond(all.key(id).to_owned());
    let choice = |id| {
        let good_for = tr.attribute(&all.label(id), "good");
        let level = say!(tr, "card-level", level = skills.level(content, id).0);
        Choice::new(&all[id].icon, tr.skill_name(id), name(id))
            .described(joined([Some(level), good_for], " · "))
    };
    let others = content.weapon_list().into_iter().filter(|id| *id != skills.weapon(content));
    let advice = skills.advised_second(content).map(|id| {
        Button::new(Look::Go, "⭐", say!(tr, "button-advised", name = tr.skill_name(id)), name(id))
    });
    let (share, level) = (content.training.second_weapon_share, skills.combat_level(content).0);
    Screen::new(Tone::Calm, say!(tr, "second-title"), say!(tr, "second-intro", share, level))
        .menu(say!(tr, "button-weapons"), others.map(choice).collect())
        .buttons(advice)
}

pub fn skill(tr: Localizer<'_>, character: &Character, id: Id<Skill>) -> Screen {
    let (content, skills) = (tr.content, &character.skills);
    let (skill, key, level) =
        (&content.skills[id], content.skills.key(id), skills.level(content, id));
    let title =
        say!(tr, "skill-title", icon = &skill.icon, name = tr.skill_name(id), level = level.0);
    let (bonuses, active) = (content.bonuses_of(id), skills.active(content, id));
    let body = paragraphs([skill_summary(tr, skills, id), bonus_lines(tr, character, id)]);

    let best = skills.recommendation(content, id);
    let follows_advice =
        best.len() == active.len() && best.iter().all(|bonus| active.contains(bonus));
    let advice = (!follows_advice).then(|| {
        tr.button(Look::Main, "⭐", "button-recommend", SkillPress::AdviseBonuses(key.to_owned()))
    });
    let is_stowed = skill.weapon.is_some() && skills.weapon(content) != id;
    let hold = |look| tr.button(look, &skill.icon, "button-hold", SkillPress::Hold(key.to_owned()));
    let second =
        || tr.button(Look::Plain, "", "button-second", SkillPress::NameSecond(key.to_owned()));
    let ways_on = match is_stowed {
        false => vec![next_step::button(tr, character)],
        true if skills.second(content) == Some(id) => {
            vec![next_step::button(tr, character), hold(Look::Plain)]
        }
        true => vec![hold(Look::Go), second()],
    };
    let choice = |bonus: &Id<Bonus>| {
        let (icon, state) = standing(tr, skills, *bonus);
        let press = SkillPress::ReadBonus(content.bonuses.key(*bonus).to_owned());
        Choice::new(icon, tr.name(&content.bonuses.label(*bonus)), press).described(state)
    };
    let other = character.put_away.as_ref().filter(|_| skill.weapon.is_some());
    let twin = other.map_or(key, |it| content.skills.key(it.skills.weapon(content)));
    let page = Screen::new(Tone::Calm, title, body)
        .menu(say!(tr, "menu-read-bonus"), bonuses.iter().map(choice).collect())
        .menu(say!(tr, "menu-skills"), skill_choices(tr, skills))
        .buttons(ways_on.into_iter().chain(advice))
        .buttons(loadout_switch(tr, character, Link::Skill(twin.to_owned())));
    loadout_page(tr, character, page)
}

fn skill_summary(tr: Localizer<'_>, skills: &Skills, id: Id<Skill>) -> String {
    let (content, held) = (tr.content, skills.weapon(tr.content));
    let (progress, cost) = (skills.progress(content, id), skills.level_cost(content, id));
    let gauge = progress_gauge(progress.experience as f64 / cost as f64);
    let mut role = vec![match &content.skills[id].weapon {
        None => say!(tr, "skill-worn"),
        Some(_) if held == id => say!(tr, "skill-held"),
        Some(_) if skills.second(content) == Some(id) => {
            let share = content.training.second_weapon_share;
            say!(tr, "skill-second", share, weapon = tr.skill_name(held))
        }
        Some(_) => say!(tr, "skill-stowed", weapon = tr.skill_name(held)),
    }];
    if let Some(weapon) = &content.skills[id].weapon {
        let factor = weapon.damage_at(&content.training, progress.level);
        role.extend(((factor - 1.0).abs() >= 0.005).then(|| say!(tr, "skill-damage", factor)));
        role.extend(match weapon.style {
            content::Style::Melee => None,
            content::Style::Ranged => Some(say!(tr, "skill-style-ranged")),
            content::Style::Thrown => Some(say!(tr, "skill-style-thrown")),
        });
    }
    lines([
        say!(tr, "level-gauge", gauge, next = progress.level.0 + 1),
        small_print(&say!(tr, "skill-experience", experience = progress.experience, cost)),
        role.join(" "),
    ])
}

/// The active ones by name, then how many others are open and locked.
fn bonus_lines(tr: Localizer<'_>, character: &Character, id: Id<Skill>) -> String {
    let (content, skills) = (tr.content, &character.skills);
    let active = skills.active(content, id);
    let others = content.bonuses_of(id).into_iter().filter(|it| !active.contains(it));
    let (open, locked): (Vec<_>, Vec<_>) = others.partition(|it| skills.is_unlocked(content, *it));
    let is_for_duels = character.in_hand() == Some(Purpose::Duel);
    let heading = if is_for_duels { "skill-slots-duel" } else { "skill-slots" };
    let heading = say!(tr, heading, active = active.len(), slots = content.training.active_bonuses);
    let active = active.iter().map(|it| {
        let (name, source) =
            (tr.icon_and_bold_name(&content.bonuses.label(*it)), SourceId::Bonus(*it));
        let (bonus, level) = (&content.bonuses[*it], skills.level(content, id));
        let help = match character.in_hand() {
            Some(Purpose::Duel) if bonus.hunts_only => say!(tr, "talent-hunts-only"),
            Some(Purpose::Duel) => {
                tr.weighted_help(source, level, content.training.duel_weight(*it, bonus))
            }
            _ => tr.help(source, level),
        };
        say!(tr, "attack-gives", name, help)
    });
    let next = locked.iter().map(|it| content.training.unlock_level(&content.bonuses[*it]).0).min();
    if let Some(level) = next.filter(|_| active.len() + open.len() == 0) {
        return say!(tr, "skill-first-bonuses", level);
    }
    let rest = [
        (!open.is_empty()).then(|| say!(tr, "skill-other-bonuses", count = open.len())),
        next.map(|level| say!(tr, "locked-others", count = locked.len(), level)),
    ];
    lines([heading].into_iter().chain(active).chain(rest.into_iter().flatten()))
}

/// A locked one shows the figures that it will start with.
pub fn bonus(tr: Localizer<'_>, character: &Character, id: Id<Bonus>) -> Screen {
    let skills = &character.skills;
    let (content, bonus, source) = (tr.content, &tr.content.bonuses[id], SourceId::Bonus(id));
    let level = skills.level(content, bonus.skill).max(content.training.unlock_level(bonus));
    let kind = match bonus.kind {
        BonusType::Proc => say!(tr, "bonus-kind-proc"),
        BonusType::Passive => say!(tr, "bonus-kind-passive"),
        BonusType::Conditional => say!(tr, "bonus-kind-conditional"),
        BonusType::Stacking => say!(tr, "bonus-kind-stacking"),
        BonusType::Cooldown => say!(tr, "bonus-kind-cooldown"),
    };
    let [hunt, duel] = [1.0, content.training.duel_weight(id, bonus)]
        .map(|it| tr.weighted_help(source, level, it));
    let figures = match bonus.hunts_only {
        true => format!("{hunt} {}", say!(tr, "talent-hunts-only")),
        false if hunt == duel => hunt,
        false => say!(tr, "bonus-figures", hunt, duel),
    };
    let (mark, state) = standing(tr, skills, id);
    let body = paragraphs([
        Some(lines([
            Some(joined(
                [format!("{mark} {state}"), say!(tr, "bonus-kind", tier = bonus.tier, kind)],
                " · ",
            )),
            bonus.description.as_deref().map(|text| cut(text, 150)),
        ])),
        Some(figures),
        glossary(tr, [source].into_iter()).as_deref().map(small_print),
    ]);
    let screen = Screen::new(Tone::Calm, tr.icon_and_name(&content.bonuses.label(id)), body);
    let (key, active) = (content.bonuses.key(id).to_owned(), skills.active(content, bonus.skill));
    let swap = |(slot, out): (u8, &Id<Bonus>)| {
        let name = tr.name(&content.bonuses.label(*out));
        Choice::new(&content.bonuses[*out].icon, name, SkillPress::Swap(key.clone(), slot))
    };
    let (swaps, toggle) = match active.len() < content.training.active_bonuses.into() {
        _ if active.contains(&id) => {
            (Vec::new(), Some((Look::Plain, "➖", "bonus-remove", SkillPress::Deactivate(key))))
        }
        _ if !skills.is_unlocked(content, id) => (Vec::new(), None),
        true => (Vec::new(), Some((Look::Go, "➕", "bonus-turn-on", SkillPress::Activate(key)))),
        false => ((0..).zip(&active).map(swap).collect(), None),
    };
    let toggle = toggle.map(|(look, icon, text, press)| tr.button(look, icon, text, press));
    let page = screen
        .menu(say!(tr, "menu-swap"), swaps)
        .buttons(toggle.into_iter().chain([back_button(tr, bonus.skill)]));
    loadout_page(tr, character, page)
}

pub fn weapon_question(tr: Localizer<'_>, character: &Character, id: Id<Skill>) -> Screen {
    let skills = &character.skills;
    let confirm = SkillPress::ConfirmHold(tr.content.skills.key(id).to_owned());
    let page =
        Screen::new(Tone::Warning, say!(tr, "weapon-change-title"), weapon_change(tr, skills, id))
            .buttons([
                tr.button(Look::Go, "✅", "button-confirm", confirm),
                back_button(tr, skills.weapon(tr.content)),
            ]);
    loadout_page(tr, character, page)
}

fn back_button(tr: Localizer<'_>, skill: Id<Skill>) -> Button {
    Button::new(
        Look::Plain,
        "↩️",
        tr.skill_name(skill),
        Link::Skill(tr.content.skills.key(skill).to_owned()),
    )
}

/// A mark, and its word.
fn standing(tr: Localizer<'_>, skills: &Skills, id: Id<Bonus>) -> (&'static str, String) {
    let (content, bonus) = (tr.content, &tr.content.bonuses[id]);
    match skills.is_unlocked(content, id) {
        true if skills.active(content, bonus.skill).contains(&id) => {
            ("✅", say!(tr, "bonus-active"))
        }
        true => ("⬜", say!(tr, "bonus-available")),
        false => ("🔒", say!(tr, "bonus-locked", level = content.training.unlock_level(bonus).0)),
    }
}

fn skill_choices(tr: Localizer<'_>, skills: &Skills) -> Vec<Choice> {
    let content = tr.content;
    let choice = |skill| {
        Choice::new(
            &content.skills[skill].icon,
            tr.skill_name(skill),
            Link::Skill(content.skills.key(skill).to_owned()),
        )
        .described(say!(
            tr,
            "menu-skill",
            level = skills.level(content, skill).0,
            active = skills.active(content, skill).len(),
            slots = content.training.active_bonuses,
        ))
    };
    content.skill_list().into_iter().map(choice).collect()
}

impl Refusal for BonusRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::Locked { needed, level } => {
                say!(tr, "refusal-bonus-locked", needed = needed.0, level = level.0)
            }
            Self::SlotsFull => {
                say!(tr, "refusal-slots-full", slots = tr.content.training.active_bonuses)
            }
        }
    }
}
