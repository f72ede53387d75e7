//! A character's card, and its sheet.

use super::ProfilePress;
use crate::player::Character;
use crate::player::store::Standing;
use crate::ui::describe::{
    character_line, league_line, piece_line, purpose_name, purse_line, skill_line, standing_line,
    stat_lines, worn_title,
};
use crate::ui::markdown::{countdown, joined, lines, paragraphs};
use crate::ui::{Link, Localizer, Look, Screen, Tone, next_step, say, show_off_button};
use crate::units::{Moment, UserId};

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
        worn_title(tr, character.worn_title()),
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
        lines(worn.chain([purse_line(tr, character)])),
    ]);
    let loadout = character.in_hand().map(|it| purpose_name(tr, it));
    let title = joined([Some(say!(tr, "profile-title")), loadout], " · ");
    Screen::new(Tone::Calm, title, body).buttons([tr.button(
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
