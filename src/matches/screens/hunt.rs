//! A hunt's board, private for one hunter and public for a party.

use super::duel::{fighter_card, why_button};
use super::field::{
    Turn, field_button, field_prompt, move_buttons, place_name, roster, short_gauge, tags,
    with_actions,
};
use super::names::{arena_line, fighter_names, participant_line, zone_title};
use super::story::story;
use crate::content::SourceId;
use crate::engine::{Fight, Seat};
use crate::matches::{Encounter, Match, MatchPress, SavedFoe};
use crate::ui::markdown::unmarked;
use crate::ui::{Button, Choice, Localizer, Look, Screen, Tone, say};
use crate::units::Level;

/// From far below the hunter's level to far above it.
const GAP_COLOURS: [&str; 7] = ["⚪", "🟢", "🔵", "🟡", "🟠", "🔴", "🟣"];
/// About a round of a full fight.
const TURNS_TOLD: usize = 6;

pub fn hunt_running(
    tr: Localizer<'_>,
    board: &Match,
    fight: &Fight,
    encounter: &Encounter,
    target: Option<Seat>,
) -> Screen {
    let (scene, actor) = (fight.scene(tr.content), fight.actor().unwrap_or(Seat(0)));
    let target =
        scene.enemies(actor).find(|seat| Some(*seat) == target && scene.sees(actor, *seat));
    let target = target.unwrap_or(scene.focus(actor));
    let (content, id, version) = (tr.content, board.id, board.version);
    let (spec, names) = (&board.spec, fighter_names(tr, &board.spec));
    let hunters = spec.players().count();
    let foe_at = |seat: Seat| encounter.foes.get(seat.index().checked_sub(hunters)?);
    let turn = Turn { board, scene, actor, target, names: &names };
    let card = |seat: Seat| match foe_at(seat) {
        Some(foe) => foe_card(tr, turn, seat, foe),
        None if hunters == 1 => fighter_card(tr, spec, scene, seat),
        None => {
            let lines = [
                participant_line(tr, spec.at(seat), scene.kit(seat).level),
                short_gauge(tr, scene, seat),
            ];
            lines.into_iter().chain(tags(tr, scene, seat)).collect::<Vec<_>>().join("\n")
        }
    };
    let mut parts = roster(tr, scene, &names, card);
    parts.extend(story(tr, &board.events(), spec, TURNS_TOLD));
    parts.push(field_prompt(tr, turn));
    let (round, limit) = (scene.state.round, scene.setup.turn_limit);
    let title = say!(tr, "hunt-title", zone = zone_title(tr, &encounter.zone), round, limit);
    let screen = Screen {
        footer: arena_line(tr, spec),

        ..Screen::new(Tone::Fight, title, parts.join("\n\n"))
    };

    let others = scene.enemies(actor).filter(|seat| *seat != target && scene.sees(actor, *seat));
    let others = others.filter_map(|seat| {
        let energy = tr.number(scene.fighter(seat).energy.as_f64());
        Some(
            Choice::new(
                foe_icon(tr, foe_at(seat)?),
                unmarked(&names[seat.index()]),
                MatchPress::HuntTarget(id, version, seat.0),
            )
            .described(format!("⚡ {energy} · {}", place_name(tr, scene.place(seat)))),
        )
    });
    let auto = MatchPress::HuntAuto(id, version, target.0);
    let auto = tr.button(Look::Go, "⏩", "button-auto", auto);
    let flee = Button { style: Look::Danger, ..field_button(tr, turn, content.field.flee) };
    let last_row =
        [auto].into_iter().chain(move_buttons(tr, turn)).chain([why_button(tr, board), flee]);
    with_actions(tr, screen, turn).menu(say!(tr, "menu-target"), others.collect()).buttons(last_row)
}

fn foe_card(tr: Localizer<'_>, turn: Turn<'_>, seat: Seat, foe: &SavedFoe) -> String {
    let (scene, name, kit) = (turn.scene, &turn.names[seat.index()], turn.scene.kit(seat));
    let gap = tr.content.field.gap.colours_between(kit.level, scene.kit(turn.actor).level);
    let mark = if seat == turn.target { "🎯 " } else { "" };
    let (icon, colour) = (foe_icon(tr, foe), GAP_COLOURS[(gap.clamp(-3, 3) + 3) as usize]);
    let heading = say!(tr, "foe-line", mark, icon, name, colour, level = kit.level.0);
    let is_crowded = scene.setup.kits.len() > 3;
    let powers = kit.traits.iter().map(|power| match kit.traits.len() {
        4.. if is_crowded => tr.content.source(power.source).icon.to_owned(),
        count => power_line(tr, power.source, power.level, count),
    });
    let powers = powers.collect::<Vec<_>>().join(if is_crowded && kit.traits.len() > 3 {
        ""
    } else {
        " · "
    });
    let lines =
        [heading, short_gauge(tr, scene, seat), powers].into_iter().chain(tags(tr, scene, seat));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// A long list keeps to names.
fn power_line(tr: Localizer<'_>, power: SourceId, level: Level, count: usize) -> String {
    let name = tr.icon_and_name(&tr.content.label(power));
    if count > 3 { name } else { say!(tr, "foe-power", name, help = tr.help(power, level)) }
}

fn foe_icon<'a>(tr: Localizer<'a>, foe: &SavedFoe) -> &'a str {
    tr.content.monsters.find(&foe.monster).map_or("👾", |id| &tr.content.monsters[id].icon)
}
