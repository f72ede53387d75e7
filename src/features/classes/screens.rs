//! The list of classes, one class's sheet, one attack's, and the word of a choice.

use super::{ChangedToday, ClassPress};
use crate::content::{Attack, Class, Id};
use crate::game::Refusal;
use crate::player::{Build, Character};
use crate::ui::describe::{attack_card, attack_line, stat_lines};
use crate::ui::markdown::{countdown, lines, paragraphs, small_print};
use crate::ui::{Button, Choice, Link, Localizer, Look, Screen, Tone, next_step, say};
use crate::units::{Difficulty, Level, Moment};

pub fn classes(tr: Localizer<'_>, character: &Character) -> Screen {
    let (content, all, own) = (tr.content, &tr.content.classes, character.class(tr.content));
    let line = |id| {
        let name = format!("{} **{}**", all[id].icon, tr.class_name(id));
        format!("{name} · {}", class_help(tr, id))
    };
    let choice = |id| {
        Choice::new(&all[id].icon, tr.class_name(id), read(tr, id)).described(class_help(tr, id))
    };
    let (standing, button) = match character.has_chosen_class() {
        true => (
            Some(say!(tr, "classes-own", class = tr.class_name(own))),
            next_step::button(tr, character),
        ),
        false => (
            None,
            Button::new(
                Look::Go,
                "⭐",
                say!(tr, "button-advised", name = tr.class_name(own)),
                pick(tr, own),
            ),
        ),
    };
    let body = paragraphs([
        lines(content.class_list().into_iter().map(line)),
        lines([standing, Some(change_terms(tr, character))]),
    ]);
    Screen::new(Tone::Calm, say!(tr, "classes-title"), body)
        .menu(say!(tr, "menu-classes"), content.class_list().into_iter().map(choice).collect())
        .buttons([button])
}

pub fn class(tr: Localizer<'_>, character: &Character, id: Id<Class>) -> Screen {
    let (content, level) = (tr.content, character.level);
    let is_own = character.has_chosen_class() && character.class(content) == id;
    let is_final = !is_own && level >= content.progression.free_class_below;
    let ranks = content
        .progression
        .rank_levels
        .map(|from| format!("{}\u{a0}({from})", tr.rank_name(id, from)));
    let body = paragraphs([
        lines([
            class_help(tr, id),
            stat_lines(tr, &Build::bare(id, level)),
            small_print(&say!(tr, "class-ranks", ranks = ranks.join(" › "))),
        ]),
        lines([
            Some(attack_lines(tr, id, level)),
            is_final.then(|| format!("⚠️ {}", change_terms(tr, character))),
        ]),
    ]);
    let key = content.classes.key(id).to_owned();
    let practice = tr.choice("🤖", "class-practice", Link::Practice(Some(key), Difficulty::Medium));
    let next = match is_own {
        true => next_step::button(tr, character),
        false => tr.button(Look::Go, "✅", "button-pick-class", pick(tr, id)),
    };
    Screen::new(Tone::Calm, class_title(tr, id), body)
        .menu(say!(tr, "menu-attacks"), attack_choices(tr, id).chain([practice]).collect())
        .buttons([next, tr.button(Look::Plain, "↩️", "button-back", Link::Classes)])
}

pub fn attack(tr: Localizer<'_>, level: Level, class: Id<Class>, id: Id<Attack>) -> Screen {
    let (content, name) = (tr.content, tr.icon_and_name(&tr.content.attacks.label(id)));
    let title = say!(tr, "attack-heading", name, cost = content.attacks[id].breath);
    let rules = say!(tr, "attack-rules", chance = content.combat.winded_chance);
    Screen::new(Tone::Calm, title, paragraphs([attack_card(tr, id, level), small_print(&rules)]))
        .menu(say!(tr, "menu-attacks"), attack_choices(tr, class).collect())
        .buttons([Button::new(Look::Go, "↩️", tr.class_name(class), read(tr, class))])
}

pub fn class_chosen(
    tr: Localizer<'_>,
    character: &Character,
    is_news: bool,
    now: Moment,
) -> Screen {
    let class = character.class(tr.content);
    let text = if is_news { "class-chosen" } else { "class-kept" };
    let body = paragraphs([
        Some(say!(
            tr,
            text,
            class = tr.class_name(class),
            rank = tr.rank_name(class, character.level)
        )),
        Some(attack_lines(tr, class, character.level)),
        (character.class_changed_at == Some(now)).then(|| say!(tr, "class-once-a-day")),
    ]);
    Screen::new(Tone::Success, class_title(tr, class), body)
        .menu(say!(tr, "menu-attacks"), attack_choices(tr, class).collect())
        .buttons([next_step::button(tr, character)])
}

fn change_terms(tr: Localizer<'_>, character: &Character) -> String {
    let level = tr.content.progression.free_class_below;
    say!(
        tr,
        if character.level < level { "classes-free" } else { "classes-daily" },
        level = level.0
    )
}

fn attack_lines(tr: Localizer<'_>, class: Id<Class>, level: Level) -> String {
    lines(tr.content.classes[class].attacks.iter().map(|id| attack_line(tr, *id, level)))
}

fn attack_choices(tr: Localizer<'_>, class: Id<Class>) -> impl Iterator<Item = Choice> {
    let (attacks, key) = (&tr.content.attacks, tr.content.classes.key(class));
    (0..).zip(&tr.content.classes[class].attacks).map(move |(place, id)| {
        Choice::new(
            &attacks[*id].icon,
            tr.name(&attacks.label(*id)),
            ClassPress::ReadAttack(key.to_owned(), place),
        )
    })
}

fn read(tr: Localizer<'_>, class: Id<Class>) -> Link {
    Link::ReadClass(tr.content.classes.key(class).to_owned())
}

fn pick(tr: Localizer<'_>, class: Id<Class>) -> ClassPress {
    ClassPress::PickClass(tr.content.classes.key(class).to_owned())
}

fn class_title(tr: Localizer<'_>, class: Id<Class>) -> String {
    format!("{} {}", tr.content.classes[class].icon, tr.class_name(class))
}

fn class_help(tr: Localizer<'_>, class: Id<Class>) -> String {
    say!(tr, &format!("{}.help", tr.content.classes.label(class)))
}

impl Refusal for ChangedToday {
    fn text(&self, tr: Localizer<'_>) -> String {
        say!(tr, "refusal-class-changed", when = countdown(self.0))
    }
}
