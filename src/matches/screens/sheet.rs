//! Fiches: all that a board leaves out about one fighter, with the figures in force in this fight.

use indexmap::IndexSet;

use super::back_button;
use super::gauges::{gap_colour, is_concealed, is_lost_from_sight, ready_bonuses, statuses};
use super::names::{arena_line, fighter_icon, fighter_names, place_name, seat_line};
use crate::content::{SourceId, Stat, Tag};
use crate::engine::{ActiveStatus, Kit, Scene, Seat, Trait};
use crate::matches::{Match, MatchPress};
use crate::ui::describe::attack_line;
use crate::ui::markdown::{GAUGE_CELLS, energy_gauge, joined, unmarked};
use crate::ui::{Button, Choice, Localizer, Look, Screen, Tone, page_buttons, phone, say};
use crate::units::Level;

/// What three rows leave.
const ROOM: usize = phone::LINES - 6;

/// What is hidden from the board is only shown to the fighter's own player.
pub fn sheet(
    tr: Localizer<'_>,
    of: &Match,
    scene: Scene<'_>,
    (seat, reader): (Seat, Option<Seat>),
    page: usize,
) -> Screen {
    let (spec, names, kit) = (&of.spec, fighter_names(tr, &of.spec), scene.kit(seat));
    let entrant = match kit.is_monster {
        true => {
            let (icon, colour) = (fighter_icon(tr, spec, seat), gap_colour(tr, scene, seat));
            say!(
                tr,
                "foe-line",
                mark = "",
                icon,
                name = &names[seat.index()],
                colour,
                level = kit.level.0
            )
        }
        false => seat_line(tr, spec, seat, kit.level),
    };
    let is_hidden = is_concealed(scene, seat) || is_lost_from_sight(scene, seat);
    let mut blocks = match is_hidden && reader != Some(seat) {
        true => vec![say!(tr, "field-concealed", entrant)],
        false => [vec![entrant], condition(tr, scene, seat)].concat(),
    };
    blocks.extend(arena_line(tr, spec));
    if spec.is_synced() {
        blocks.extend(synced_build(tr, kit, spec.at(seat).level));
    }
    let shown = |it: &&Trait| {
        matches!(
            it.source,
            SourceId::Bonus(_)
                | SourceId::Power(_)
                | SourceId::Item(_)
                | SourceId::Tactic(_)
                | SourceId::Boon(_)
        )
    };
    let traits = kit
        .traits
        .iter()
        .filter(shown)
        .map(|it| explained(tr, it.source, tr.weighted_help(it.source, it.level, it.weight)));
    blocks.extend(section(
        tr,
        if kit.is_monster { "sheet-powers" } else { "sheet-bonuses" },
        traits,
    ));
    let attacks = kit.attacks.iter().filter(|id| {
        let (attack, field) = (&tr.content.attacks[**id], &tr.content.field);
        attack.goes.is_none()
            && !attack.tags.has(Tag::Basic)
            && ![field.flee, field.wait, field.parry].contains(id)
    });
    blocks.extend(section(tr, "sheet-attacks", attacks.map(|id| attack_line(tr, *id, kit.level))));
    let phases = kit.tactic().into_iter().flat_map(|id| &tr.content.tactics[id].phases);
    let moves: IndexSet<_> = phases.flat_map(|it| &it.moves).collect();
    let moves = moves.into_iter().map(|id| SourceId::Attack(*id));
    blocks.extend(section(
        tr,
        "sheet-announced",
        moves.map(|it| explained(tr, it, tr.help(it, kit.level))),
    ));

    let mut pages = phone::pages(blocks, ROOM);
    let (page, count) = (page.min(pages.len() - 1), pages.len());
    let title = say!(tr, "sheet-title", page = page + 1, pages = count);
    let screen = Screen::new(Tone::Calm, title, pages.swap_remove(page));
    let other = |it: Seat| {
        (
            fighter_icon(tr, spec, it),
            unmarked(&names[it.index()]),
            MatchPress::Sheet(of.id, it.0, 0),
        )
    };
    let others = scene.seats().filter(|it| *it != seat).map(other);
    let screen = match names.len() {
        ..=2 => {
            screen.buttons(others.map(|(icon, name, to)| Button::new(Look::Main, icon, name, to)))
        }
        _ => screen.menu(
            say!(tr, "menu-sheets"),
            others.map(|(icon, name, to)| Choice::new(icon, name, to)).collect(),
        ),
    };
    let turns = page_buttons(tr, (page, count), |to| MatchPress::Sheet(of.id, seat.0, to as u8));
    screen.buttons(turns).buttons(back_button(tr, of))
}

/// What is left of a build once it is brought to the lower of the two.
fn synced_build(tr: Localizer<'_>, kit: &Kit, true_level: Level) -> Vec<String> {
    let content = tr.content;
    let spent = |branch| {
        let is_in = |it: &&Trait| matches!(it.source, SourceId::Talent(id) if content.talents[id].branch == branch);
        let points: u16 = kit.traits.iter().filter(is_in).map(|it| it.level.0).sum();
        (points > 0).then(|| format!("{} {points}", tr.branch_name(branch)))
    };
    let talents = joined(content.branch_list().into_iter().map(spent), " · ");
    let enchantments = kit.traits.iter().filter(|it| matches!(it.source, SourceId::Enchantment(_)));
    let enchantments = joined(
        enchantments.map(|it| format!("{} {}", tr.name(&content.label(it.source)), it.level)),
        " · ",
    );
    let lines = [
        (true_level > kit.level).then(|| say!(tr, "sheet-synced", level = true_level.0)),
        (!talents.is_empty()).then(|| format!("🌳 {talents}")),
        (!enchantments.is_empty()).then(|| format!("🔮 {enchantments}")),
    ];
    lines.into_iter().flatten().collect()
}

/// Its gauges and stats, where it stands, what it is about to do, and what it is under.
fn condition(tr: Localizer<'_>, scene: Scene<'_>, seat: Seat) -> Vec<String> {
    let (kit, fighter, content) = (scene.kit(seat), scene.fighter(seat), tr.content);
    let stat = |stat| scene.stat(seat, stat).round();
    let mut lines = vec![say!(
        tr,
        "fighter-gauges",
        gauge = energy_gauge(scene.energy_share(seat), GAUGE_CELLS),
        energy = fighter.energy.0,
        max_energy = kit.max_energy.0,
        breath = fighter.whole_breath(),
        max_breath = kit.breath.max,
        recovery = scene.recovery(seat).round(),
        attack = stat(Stat::Attack),
        defense = stat(Stat::Defense),
        speed = stat(Stat::Speed),
    )];
    let has_places =
        scene.setup.is_field && (scene.setup.ground.cover || scene.setup.ground.rampart);
    lines.extend(has_places.then(|| place_name(tr, scene.place(seat))));
    let coming = fighter.field.preparing.map(|spell| spell.attack).or(fighter.forced);
    lines.extend(
        coming.map(|id| say!(tr, "sheet-coming", name = tr.name(&content.attacks.label(id)))),
    );
    lines.extend(fighter.field.is_spoiled.then(|| say!(tr, "field-spoiled")));
    lines.extend(statuses(scene, seat).into_iter().map(|held| status_line(tr, held)));
    lines.extend(ready_bonuses(scene, seat).map(|it| explained(tr, it, say!(tr, "sheet-ready"))));
    lines
}

/// One that each source keeps its own copy of goes by that source's name.
fn status_line(tr: Localizer<'_>, held: &ActiveStatus) -> String {
    let (content, status) = (tr.content, SourceId::Status(held.status));
    let per_source = content.statuses[held.status].per_source;
    let name = tr.name(&content.label(if per_source { held.origin } else { status }));
    let stacks =
        if held.stacks > 1 && per_source { format!(" ×{}", held.stacks) } else { String::new() };
    let name = format!("{} **{name}**{stacks}", content.source(status).icon);
    say!(tr, "attack-gives", name, help = tr.help(status, Level::FIRST))
}

fn explained(tr: Localizer<'_>, source: SourceId, help: String) -> String {
    say!(tr, "attack-gives", name = tr.icon_and_bold_name(&tr.content.label(source)), help)
}

/// Its heading stays with its first line.
fn section(tr: Localizer<'_>, heading: &str, lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = lines.collect();
    if let Some(first) = lines.first_mut() {
        *first = format!("\n__{}__\n{first}", say!(tr, heading));
    }
    lines
}
