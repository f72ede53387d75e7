//! The character sheet.

use crate::content::{Id, Skill, Tag};
use crate::player::store::Standing;
use crate::player::{Character, Skills};
use crate::ui::describe::{piece_line, standing_line, stat_lines, wallet_line};
use crate::ui::markdown::{bold_name, countdown, energy_gauge, gauge};
use crate::ui::{
    Button, Link, Localizer, Look, Screen, Tone, bag_button, discipline_button, hunt_button, say,
    tree_button, weapons_button,
};
use crate::units::Moment;
use crate::world::glory;

pub fn profile(
    tr: Localizer<'_>,
    character: &Character,
    in_fight: bool,
    standing: Option<Standing>,
    is_own: bool,
    now: Moment,
) -> Screen {
    let (content, class) = (tr.content, character.class(tr.content));
    let cost = content.progression.level_cost(character.level);
    let mut body = say!(
        tr,
        "profile-heading",
        icon = &content.classes[class].icon,
        name = bold_name(&character.name),
        class = tr.class_name(class),
        rank = tr.rank_name(class, character.level),
        level = character.level.0,
        gauge = gauge(character.experience as f64 / cost as f64, "🟦"),
        experience = character.experience,
        cost
    );
    let wounded = character.hunting.wounded_until.filter(|until| now < *until);
    let hint = match (in_fight, character.level >= content.duels.min_level) {
        (true, _) => Some(say!(tr, "profile-fighting")),
        _ if wounded.is_some() => {
            wounded.map(|until| say!(tr, "profile-wounded", when = countdown(until)))
        }
        (false, false) if is_own => {
            Some(say!(tr, "profile-too-young", level = content.duels.min_level.0))
        }
        (false, true) if is_own => Some(say!(tr, "profile-ready")),
        (false, _) => None,
    };
    body.extend(hint.map(|hint| format!("\n\n{hint}")));

    let screen = Screen::new(Tone::Calm, say!(tr, "profile-title"), body)
        .field(say!(tr, "profile-energy"), energy_lines(tr, character, now))
        .field(say!(tr, "profile-stats"), stat_lines(tr, &character.build(content)))
        .field(say!(tr, "profile-skills"), skill_lines(tr, &character.skills))
        .field(say!(tr, "profile-build"), build_lines(tr, character))
        .field(say!(tr, "profile-gear"), gear_lines(tr, character))
        .field(
            say!(tr, "profile-glory"),
            format!("{}\n{}", glory_lines(tr, character), standing_line(tr, standing)),
        )
        .field(say!(tr, "profile-purse"), wallet_line(tr, character));
    if !is_own {
        return screen;
    }
    let waiting = if in_fight { Vec::new() } else { waiting(tr, character) };
    let is_new = |button: &Button| waiting.iter().all(|it| it.press != button.press);
    let weapon = Link::Skill(content.skills.key(character.skills.weapon(content)).to_owned());
    let read = Link::ReadClass(content.classes.key(class).to_owned());
    let plain = |icon, text, press| tr.button(Look::Plain, icon, text, press);
    let build = [
        plain("🗡️", "button-bonuses", weapon),
        bag_button(tr),
        tree_button(tr),
        discipline_button(tr, Look::Plain),
    ];
    let build: Vec<_> = build.into_iter().filter(is_new).collect();
    screen
        .buttons(waiting)
        .buttons([
            hunt_button(tr),
            plain("🏆", "button-ladder", Link::Ladder(0)),
            plain("📼", "button-replays", Link::Replays),
        ])
        .buttons(build)
        .buttons([
            plain("📖", "button-attacks", read),
            plain("🎭", "button-classes", Link::Classes),
        ])
}

/// A button for each thing that the player would gain by seeing to.
fn waiting(tr: Localizer<'_>, character: &Character) -> Vec<Button> {
    let (content, Character { skills, gear, .. }) = (tr.content, character);
    let urgent = |icon, label, press| Button::new(Look::Main, icon, label, press);
    let mut advised = character.ranks(content);
    let points = advised.unspent;
    advised.follow_advice(content, &content.branch_list(), Tag::Melee);
    let has_room = |skill: &_| {
        skills.active(content, *skill).len() < skills.recommendation(content, *skill).len()
    };
    let buttons = [
        weapons_button(tr, character),
        (advised.unspent < points)
            .then(|| urgent("🌳", say!(tr, "waiting-points", points), Link::Tree)),
        skills.in_use(content).into_iter().find(has_room).map(|skill| {
            urgent(
                "🗡️",
                say!(tr, "waiting-slot"),
                Link::Skill(content.skills.key(skill).to_owned()),
            )
        }),
        gear.pieces
            .iter()
            .any(|piece| gear.is_upgrade(content, skills, piece))
            .then(|| urgent("🎒", say!(tr, "waiting-item"), Link::Bag)),
        character
            .discipline
            .is_none()
            .then(|| urgent("📜", say!(tr, "waiting-discipline"), Link::Discipline(None))),
    ];
    buttons.into_iter().flatten().collect()
}

/// The held weapon and armour with their active bonuses, for the character sheet.
pub fn skill_lines(tr: Localizer<'_>, skills: &Skills) -> String {
    let content = tr.content;
    let line = |skill: Id<Skill>| {
        let (icon, level) = (&content.skills[skill].icon, skills.level(content, skill).0);
        let heading = say!(tr, "profile-skills.line", icon, name = tr.skill_name(skill), level);
        let bonuses =
            skills.active(content, skill).into_iter().map(|it| tr.name(&content.bonuses.label(it)));
        std::iter::once(heading).chain(bonuses).collect::<Vec<_>>().join(" · ")
    };
    let combat = say!(tr, "profile-skills.combat", level = skills.combat_level(content).0);
    skills.in_use(content).into_iter().map(line).chain([combat]).collect::<Vec<_>>().join("\n")
}

fn build_lines(tr: Localizer<'_>, character: &Character) -> String {
    let (content, ranks) = (tr.content, character.ranks(tr.content));
    let spent = |branch| {
        format!(
            "{} {} {}",
            content.branches[branch].icon,
            tr.branch_name(branch),
            ranks.spent(content, |it| it.branch == branch)
        )
    };
    let discipline = character.discipline(content).map(|id| {
        format!("{} {}", content.disciplines[id].icon, tr.name(&content.disciplines.label(id)))
    });
    let talents = content.branch_list().into_iter().map(spent).collect::<Vec<_>>().join(" · ");
    [talents].into_iter().chain(discipline).collect::<Vec<_>>().join("\n")
}

fn gear_lines(tr: Localizer<'_>, Character { gear, skills, .. }: &Character) -> String {
    let worn: Vec<_> =
        gear.in_use(tr.content, skills).iter().map(|piece| piece_line(tr, piece)).collect();
    if worn.is_empty() { say!(tr, "profile-gear.none") } else { worn.join("\n") }
}

fn energy_lines(tr: Localizer<'_>, character: &Character, now: Moment) -> String {
    let share = character.energy_share(tr.content, now);
    let (gauge, energy) = (energy_gauge(share), character.energy(tr.content, now).0);
    let max_energy = character.build(tr.content).max_energy(tr.content).0;
    let mut lines = say!(tr, "profile-energy.value", gauge, energy, max_energy);
    if share < 1.0 {
        lines += &format!(
            "\n{}",
            say!(tr, "profile-energy.refill", when = countdown(character.rested_at))
        );
    }
    lines
}

fn glory_lines(tr: Localizer<'_>, Character { wallet, record, .. }: &Character) -> String {
    let league = glory::league(&tr.content.duels, wallet.glory);
    let (icon, league) = (&league.icon, say!(tr, &format!("league-{}", league.id)));
    let (wins, draws, losses) = (record.wins, record.draws, record.losses);
    say!(tr, "profile-glory.value", glory = wallet.glory, icon, league, wins, draws, losses)
}
