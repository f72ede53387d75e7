//! The list of classes, one class's sheet, and the word of a choice.

use super::{ChangedToday, ClassPress};
use crate::content::{Class, Id};
use crate::game::Refusal;
use crate::player::{Build, Character};
use crate::ui::describe::{attack_card, stat_lines};
use crate::ui::markdown::countdown;
use crate::ui::{
    Button, Choice, Link, Localizer, Look, Screen, Tone, hunt_button, profile_button, say,
    weapons_button,
};

pub fn classes(tr: Localizer<'_>, character: &Character) -> Screen {
    let (content, current) = (tr.content, character.class(tr.content));
    let (class, level) = (tr.class_name(current), character.level.0);
    let (free_below, chance) =
        (content.progression.free_class_below.0, content.combat.winded_chance);
    let intro = say!(tr, "classes-intro", class, level, free_below, chance);
    let mut screen = Screen::new(Tone::Calm, say!(tr, "classes-title"), intro);
    for class in content.class_list() {
        let stats = stat_lines(tr, &Build::bare(class, character.level));
        screen =
            screen.field(class_title(tr, class), format!("{}\n{stats}", class_help(tr, class)));
    }
    let first = content.progression.first_class;
    let advice = (character.level < content.progression.free_class_below).then(|| {
        let label = say!(tr, "button-advised", name = tr.class_name(first));
        Button::new(
            Look::Main,
            "⭐",
            label,
            ClassPress::PickClass(content.classes.key(first).into()),
        )
    });
    with_class_menu(tr, screen).buttons(advice)
}

pub fn class(tr: Localizer<'_>, character: &Character, id: Id<Class>) -> Screen {
    let (content, level) = (tr.content, character.level);
    let ranks =
        content.progression.rank_levels.map(|from| format!("{} ({from})", tr.rank_name(id, from)));
    let (help, stats) = (class_help(tr, id), stat_lines(tr, &Build::bare(id, level)));
    let body = say!(tr, "class-sheet", help, level = level.0, stats, ranks = ranks.join(" › "));
    let mut screen = Screen::new(Tone::Calm, class_title(tr, id), body);
    for attack in &content.classes[id].attacks {
        let name = tr.icon_and_name(&content.attacks.label(*attack));
        let name = say!(tr, "attack-heading", name, cost = content.attacks[*attack].breath);
        screen = screen.field(name, attack_card(tr, *attack, level));
    }
    screen.footer = Some(say!(tr, "class-footer"));

    let is_own = character.class(content) == id;
    let label = say!(tr, if is_own { "button-own-class" } else { "button-pick-class" });
    let pick = Button::new(
        Look::Go,
        "✅",
        label,
        ClassPress::PickClass(content.classes.key(id).to_owned()),
    );
    with_class_menu(tr, screen).buttons([pick.enabled_if(!is_own)])
}

pub fn class_chosen(tr: Localizer<'_>, character: &Character, changed: bool) -> Screen {
    let (content, class) = (tr.content, character.class(tr.content));
    let attacks = content.classes[class].attacks.iter();
    let attacks: Vec<_> =
        attacks.map(|attack| tr.icon_and_name(&content.attacks.label(*attack))).collect();
    let text = if changed { "class-chosen" } else { "class-kept" };
    let mut parts = vec![
        say!(tr, text, class = tr.class_name(class), rank = tr.rank_name(class, character.level)),
        attacks.join("\n"),
    ];
    if changed && character.level >= content.progression.free_class_below {
        parts.push(say!(tr, "class-once-a-day"));
    }
    let read = Link::ReadClass(content.classes.key(class).to_owned());
    Screen::new(Tone::Success, class_title(tr, class), parts.join("\n\n"))
        .buttons(weapons_button(tr, character))
        .buttons([
            hunt_button(tr),
            tr.button(Look::Main, "📖", "button-attacks", read),
            profile_button(tr),
        ])
}

fn with_class_menu(tr: Localizer<'_>, screen: Screen) -> Screen {
    let classes = &tr.content.classes;
    let choice = |class| {
        Choice::new(
            &classes[class].icon,
            tr.class_name(class),
            Link::ReadClass(classes.key(class).to_owned()),
        )
        .described(class_help(tr, class))
    };
    screen.menu(say!(tr, "menu-classes"), tr.content.class_list().into_iter().map(choice).collect())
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
