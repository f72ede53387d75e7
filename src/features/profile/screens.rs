//! A character's card, and its sheet.

use super::ProfilePress;
use crate::content::Stat;
use crate::player::Character;
use crate::player::store::Standing;
use crate::ui::describe::{
    character_line, league_line, piece_line, skill_line, standing_line, stat_lines, stat_name,
    stats, wallet_line,
};
use crate::ui::markdown::{countdown, joined, lines, paragraphs};
use crate::ui::picture::{Emblazoned, ProfileCard, legible_or};
use crate::ui::{Link, Localizer, Look, Screen, Tone, next_step, say, show_off_button};
use crate::units::{Moment, UserId};
use crate::world::glory;

pub fn profile(
    tr: Localizer<'_>,
    character: &Character,
    standing: Option<Standing>,
    in_fight: bool,
    reader: UserId,
) -> Screen {
    let record = &character.record;
    let body = lines([
        Some(character_line(tr, character)),
        Some(league_line(tr, character)),
        standing.map(|it| format!("🏆 {}", standing_line(tr, Some(it)))),
        character
            .rating
            .is_measured()
            .then(|| say!(tr, "profile-rating", rating = character.rating.points)),
        (*record != Default::default()).then(|| {
            say!(
                tr,
                "profile-record",
                wins = record.wins,
                draws = record.draws,
                losses = record.losses
            )
        }),
        in_fight.then(|| say!(tr, "profile-fighting")),
    ]);
    let details =
        tr.button(Look::Plain, "📊", "button-details", ProfilePress::Details(character.user));
    let screen = Screen::new(Tone::Calm, say!(tr, "profile-title"), body);
    if character.user == reader {
        return screen
            .buttons([details, show_off_button(tr, Link::ShowProfile)])
            .buttons([next_step::button(tr, character)]);
    }
    let may_duel = character.level >= tr.content.duels.min_level && !in_fight;
    let defy =
        may_duel.then(|| tr.button(Look::Go, "⚔️", "button-defy", Link::Defy(character.user)));
    screen.buttons(defy.into_iter().chain([details]))
}

pub fn card(tr: Localizer<'_>, character: &Character) -> ProfileCard {
    let (content, Character { level, skills, wallet, .. }) = (tr.content, character);
    let (class, weapon) = (character.class(content), skills.weapon(content));
    let league = format!("league-{}", glory::league(&content.duels, wallet.glory).id);
    let (class_name, rank) = (tr.class_name(class), tr.rank_name(class, *level));
    let title = if rank.contains(&class_name) { rank } else { format!("{class_name} · {rank}") };
    let words = [
        say!(tr, "stat-energy"),
        stat_name(tr, Stat::Attack),
        stat_name(tr, Stat::Defense),
        stat_name(tr, Stat::Speed),
    ];
    let figures = stats(tr, &character.build(content));
    ProfileCard {
        class: Emblazoned {
            emblem: content.classes.label(class),
            name: legible_or(&character.name, class_name),
            detail: title,
        },
        level: say!(tr, "card-level", level = level.0),
        level_share: character.level_share(content),
        badges: [
            Emblazoned {
                name: say!(tr, "card-league", league = tr.name(&league)),
                detail: say!(tr, "card-glory", glory = wallet.glory),
                emblem: league,
            },
            Emblazoned {
                emblem: content.skills.label(weapon),
                name: tr.skill_name(weapon),
                detail: say!(tr, "card-level", level = skills.level(content, weapon).0),
            },
        ],
        stats: std::array::from_fn(|at| (words[at].clone(), tr.number(figures[at]))),
    }
}

pub fn details(tr: Localizer<'_>, character: &Character, now: Moment) -> Screen {
    let (content, Character { gear, skills, level, experience, .. }) = (tr.content, character);
    let (cost, combat) = (content.progression.level_cost(*level), skills.combat_level(content).0);
    let energy = (character.rested_at > now).then(|| {
        say!(
            tr,
            "profile-tired",
            energy = character.energy(content, now).0,
            when = countdown(character.rested_at)
        )
    });
    let wounded = character.hunting.wounded_until.filter(|until| now < *until);
    let standing = [
        Some(character_line(tr, character)),
        Some(say!(tr, "profile-progress", experience = *experience, cost, combat)),
        Some(stat_lines(tr, &character.build(content))),
        energy,
        wounded.map(|until| say!(tr, "profile-wounded", when = countdown(until))),
    ];
    let trained = skills.in_use(content).into_iter().map(|skill| skill_line(tr, skills, skill));
    let worn = gear.in_use(content, skills).into_iter().map(|piece| piece_line(tr, &piece));
    let body = paragraphs([
        lines(standing),
        lines(trained.chain([choices(tr, character)])),
        lines(worn.chain([format!("💰 {}", wallet_line(tr, character))])),
    ]);
    Screen::new(Tone::Calm, say!(tr, "profile-title"), body).buttons([tr.button(
        Look::Main,
        "↩️",
        "button-back",
        ProfilePress::Card(character.user),
    )])
}

/// The points in each branch, and the discipline.
fn choices(tr: Localizer<'_>, character: &Character) -> String {
    let (content, ranks) = (tr.content, character.ranks(tr.content));
    let spent = |branch| {
        format!("{} {}", tr.branch_name(branch), ranks.spent(content, |it| it.branch == branch))
    };
    let discipline = character.discipline(content).map(|id| {
        format!("{} {}", content.disciplines[id].icon, tr.name(&content.disciplines.label(id)))
    });
    lines([
        Some(format!("🌳 {}", joined(content.branch_list().into_iter().map(spent), " · "))),
        discipline,
    ])
}
