//! A skill's page: its progress, and its bonuses with the player's own figures.

use super::SkillPress;
use crate::content::{self, Bonus, BonusType, Id, Skill, SourceId};
use crate::game::Refusal;
use crate::player::{BonusRefusal, Character, Skills};
use crate::ui::describe::glossary;
use crate::ui::markdown::{cut, gauge};
use crate::ui::{
    Button, Choice, Link, Localizer, Look, Screen, Tone, hunt_button, profile_button, say,
};

/// The eight types side by side, for a first choice.
pub fn weapons(tr: Localizer<'_>, Character { skills, .. }: &Character) -> Screen {
    let (all, advised) = (&tr.content.skills, tr.content.training.first_weapon);
    let hold = |id| SkillPress::Hold(all.key(id).to_owned());
    let choice = |id| {
        Choice::new(&all[id].icon, tr.skill_name(id), hold(id)).described(
            tr.try_say(&format!("{}.good", all.label(id)), &Default::default()).unwrap_or_default(),
        )
    };
    let choices: Vec<_> = tr.content.weapon_list().into_iter().map(choice).collect();
    let lines =
        choices.iter().map(|it| format!("{} **{}** · {}", it.icon, it.label, it.description));
    let held = tr.skill_name(skills.weapon(tr.content));
    let body = say!(tr, "weapons-intro", held, list = lines.collect::<Vec<_>>().join("\n"));
    let advice = say!(tr, "button-advised", name = tr.skill_name(advised));
    Screen::new(Tone::Calm, say!(tr, "weapons-title"), body)
        .menu(say!(tr, "button-weapons"), choices)
        .buttons([Button::new(Look::Main, "⭐", advice, hold(advised)), hunt_button(tr)])
}

pub fn skill(tr: Localizer<'_>, character: &Character, id: Id<Skill>) -> Screen {
    let (content, skills) = (tr.content, &character.skills);
    let (skill, key, level) =
        (&content.skills[id], content.skills.key(id), skills.level(content, id));
    let title =
        say!(tr, "skill-title", icon = &skill.icon, name = tr.skill_name(id), level = level.0);
    let mut screen = Screen::new(Tone::Calm, title, skill_summary(tr, skills, id));

    let (bonuses, active) = (content.bonuses_of(id), skills.active(content, id));
    for bonus in &bonuses {
        let (name, value) = bonus_card(tr, skills, *bonus, active.contains(bonus));
        screen = screen.field(name, value);
    }
    if let Some(glossary) = glossary(tr, bonuses.iter().map(|bonus| SourceId::Bonus(*bonus))) {
        screen = screen.field(say!(tr, "glossary"), glossary);
    }

    let toggles =
        bonuses.iter().map(|bonus| bonus_choice(tr, skills, *bonus, active.contains(bonus)));
    let best = skills.recommendation(content, id);
    let follows_advice =
        best.len() == active.len() && best.iter().all(|bonus| active.contains(bonus));
    let hold = (skill.weapon.is_some() && skills.weapon(content) != id)
        .then(|| tr.button(Look::Go, &skill.icon, "button-hold", SkillPress::Hold(key.to_owned())));
    let advice = (!follows_advice).then(|| {
        tr.button(Look::Main, "⭐", "button-recommend", SkillPress::AdviseBonuses(key.to_owned()))
    });

    screen
        .menu(say!(tr, "menu-bonuses"), toggles.collect())
        .menu(say!(tr, "menu-skills"), skill_choices(tr, skills))
        .buttons(hold.into_iter().chain(advice).chain([hunt_button(tr), profile_button(tr)]))
}

fn skill_summary(tr: Localizer<'_>, skills: &Skills, id: Id<Skill>) -> String {
    let (content, held) = (tr.content, skills.weapon(tr.content));
    let (progress, cost) = (skills.progress(content, id), skills.level_cost(content, id));
    let (experience, combat) = (progress.experience, skills.combat_level(content).0);
    let gauge = gauge(experience as f64 / cost as f64, "🟦");
    let progress_lines = say!(tr, "skill-progress", gauge, experience, cost, combat);
    let mut role = vec![match &content.skills[id].weapon {
        None => say!(tr, "skill-worn"),
        Some(_) if held == id => say!(tr, "skill-held"),
        Some(_) => say!(tr, "skill-stowed", weapon = tr.skill_name(held)),
    }];
    if let Some(weapon) = &content.skills[id].weapon {
        role.push(say!(
            tr,
            "skill-damage",
            factor = weapon.damage_at(&content.training, progress.level)
        ));
        role.extend(match weapon.style {
            content::Style::Melee => None,
            content::Style::Ranged => Some(say!(tr, "skill-style-ranged")),
            content::Style::Thrown => Some(say!(tr, "skill-style-thrown")),
        });
    }
    let (active, slots) = (skills.active(content, id).len(), content.training.active_bonuses);
    [progress_lines, role.join(" "), say!(tr, "skill-slots", active, slots)].join("\n\n")
}

/// A locked bonus shows the figures that it will start with.
fn bonus_card(
    tr: Localizer<'_>,
    skills: &Skills,
    id: Id<Bonus>,
    is_active: bool,
) -> (String, String) {
    let (content, bonus) = (tr.content, &tr.content.bonuses[id]);
    let (unlock, is_unlocked) =
        (content.training.unlock_level(bonus), skills.is_unlocked(content, id));
    let kind = match bonus.kind {
        BonusType::Proc => say!(tr, "bonus-kind-proc"),
        BonusType::Passive => say!(tr, "bonus-kind-passive"),
        BonusType::Conditional => say!(tr, "bonus-kind-conditional"),
        BonusType::Stacking => say!(tr, "bonus-kind-stacking"),
        BonusType::Cooldown => say!(tr, "bonus-kind-cooldown"),
    };
    let mut notes = vec![say!(tr, "bonus-kind", tier = bonus.tier, kind)];
    notes.extend((!is_unlocked).then(|| say!(tr, "bonus-locked", level = unlock.0)));
    notes.extend(bonus.hunts_only.then(|| say!(tr, "bonus-hunts-only")));

    let mut lines = vec![format!("*{}*", notes.join(" · "))];
    lines.extend(bonus.description.as_deref().map(|text| cut(text, 150)));
    lines.push(tr.help(SourceId::Bonus(id), skills.level(content, bonus.skill).max(unlock)));
    let name = tr.icon_and_name(&content.bonuses.label(id));
    (format!("{} {name}", mark(is_active, is_unlocked)), lines.join("\n"))
}

fn bonus_choice(tr: Localizer<'_>, skills: &Skills, id: Id<Bonus>, is_active: bool) -> Choice {
    let (content, is_unlocked) = (tr.content, skills.is_unlocked(tr.content, id));
    let key = content.bonuses.key(id).to_owned();
    let (description, press) = match (is_active, is_unlocked) {
        (true, _) => (say!(tr, "bonus-turn-off"), SkillPress::Deactivate(key)),
        (false, true) => (say!(tr, "bonus-turn-on"), SkillPress::Activate(key)),
        (false, false) => {
            let level = content.training.unlock_level(&content.bonuses[id]).0;
            (say!(tr, "bonus-locked", level), SkillPress::Activate(key))
        }
    };
    let label = tr.name(&content.bonuses.label(id));
    Choice::new(mark(is_active, is_unlocked), label, press).described(description)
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

fn mark(is_active: bool, is_unlocked: bool) -> &'static str {
    match (is_active, is_unlocked) {
        (true, _) => "✅",
        (false, true) => "⬜",
        (false, false) => "🔒",
    }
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
