//! The fighters on a board: their gauges, who stands where, and what is hidden.

use indexmap::IndexSet;

use super::names::{fighter_icon, fighter_names, place_name};
use crate::content::{Place, SourceId};
use crate::engine::{ActiveStatus, Scene, Seat};
use crate::matches::MatchSpec;
use crate::ui::describe::worn_title;
use crate::ui::markdown::{GAUGE_CELLS, energy_gauge, joined, lines, small_print};
use crate::ui::{Localizer, say};

/// From the top of the screen down.
const PLACES: [Place; 3] = [Place::Rampart, Place::Cover, Place::Open];
/// From far below the hunter's level to far above it.
const GAP_COLOURS: [&str; 7] = ["⚪", "🟢", "🔵", "🟡", "🟠", "🔴", "🟣"];
/// Beyond this many fighters, each has one line.
const ROOMY: usize = 3;
/// As many as fit beside a gauge. The sheets have them all.
const MOST_TAGS: usize = 6;

/// Invisibility keeps a player's gauges off a shared message, and so does cover between players.
pub fn is_concealed(scene: Scene<'_>, seat: Seat) -> bool {
    let is_screened =
        |enemy| scene.place(seat) == Place::Cover && scene.place(enemy) != Place::Cover;
    let is_hunter = |it: Seat| !scene.kit(it).is_monster;
    let has_allies = || scene.seats().any(|it| it != seat && is_hunter(it));
    match scene.setup.is_hunt() {
        _ if !scene.setup.is_field || scene.state.outcome.is_some() => false,
        true => is_hunter(seat) && scene.is_invisible(seat) && has_allies(),
        false => scene.is_unseen(seat) || scene.enemies(seat).all(is_screened),
    }
}

/// Nobody may learn where it stands. Hunters know where they are themselves.
pub fn is_lost_from_sight(scene: Scene<'_>, seat: Seat) -> bool {
    scene.state.outcome.is_none()
        && scene.is_unseen(seat)
        && (scene.kit(seat).is_monster || !scene.setup.is_hunt())
}

/// The fighters under the name of their place, then the unseen and the fallen. `target` is marked.
pub fn gauges(
    tr: Localizer<'_>,
    spec: &MatchSpec,
    scene: Scene<'_>,
    target: Option<Seat>,
) -> String {
    let names = fighter_names(tr, spec);
    let is_listed = |seat: &Seat| {
        (scene.fighter(*seat).is_standing() || !spec.is_hunt()) && !is_lost_from_sight(scene, *seat)
    };
    let listed: Vec<_> = scene.seats().filter(is_listed).collect();
    let has_choice =
        target.is_some_and(|_| listed.iter().filter(|it| scene.kit(**it).is_monster).count() > 1);
    let card = |seat: Seat| {
        let icon =
            if has_choice && target == Some(seat) { "🎯" } else { fighter_icon(tr, spec, seat) };
        // A hunt's board has no line to spare.
        let title = worn_title(tr, spec.at(seat).title.as_deref()).filter(|_| !spec.is_hunt());
        let card = card(tr, scene, seat, format!("{icon} {}", names[seat.index()]));
        lines([title.map(|it| small_print(&it)), Some(card)])
    };
    let has_places = listed.iter().any(|seat| scene.place(*seat) != Place::Open);
    let mut parts = Vec::new();
    for place in PLACES {
        let here = lines(listed.iter().filter(|it| scene.place(**it) == place).map(|it| card(*it)));
        parts.extend(
            (has_places && !here.is_empty()).then(|| format!("__{}__", place_name(tr, place))),
        );
        parts.push(here);
    }
    let unseen = scene.standing().filter(|seat| is_lost_from_sight(scene, *seat));
    let has_fallen = |seat: &Seat| {
        spec.is_hunt() && !scene.kit(*seat).is_monster && scene.energy_share(*seat) == 0.0
    };
    let apart: [(_, Vec<_>); 2] = [
        ("field-unseen", unseen.collect()),
        ("field-fallen", scene.seats().filter(has_fallen).collect()),
    ];
    for (text, seats) in apart.into_iter().filter(|(_, seats)| !seats.is_empty()) {
        parts.push(say!(
            tr,
            text,
            names = joined(seats.iter().map(|it| names[it.index()].clone()), ", ")
        ));
    }
    let countdown = scene.standing().filter_map(|seat| scene.rounds_to_reveal(seat)).min();
    let countdown = countdown.filter(|_| scene.state.outcome.is_none());
    parts.extend(countdown.map(|rounds| say!(tr, "field-countdown", rounds)));
    lines(parts)
}

fn card(tr: Localizer<'_>, scene: Scene<'_>, seat: Seat, entrant: String) -> String {
    let (kit, fighter, share) = (scene.kit(seat), scene.fighter(seat), scene.energy_share(seat));
    let (energy, max_energy) = (fighter.energy.0, kit.max_energy.0);
    if is_concealed(scene, seat) {
        return say!(tr, "field-concealed", entrant);
    } else if scene.setup.kits.len() > ROOMY {
        let (gauge, energy) =
            (energy_gauge(share, GAUGE_CELLS / 2), format!("{}\u{a0}⚡", tr.number(energy.into())));
        return joined([gauge, entrant, energy, tags(tr, scene, seat, MOST_TAGS / 2)], " ");
    }
    let heading = match kit.is_monster {
        true => say!(
            tr,
            "gauge-monster",
            entrant,
            energy,
            level = kit.level.0,
            colour = gap_colour(tr, scene, seat)
        ),
        false => {
            say!(tr, "gauge-player", entrant, energy, max_energy, breath = fighter.whole_breath())
        }
    };
    let phases = kit.tactic().map_or(0, |id| tr.content.tactics[id].phases.len());
    let phase =
        (phases > 1).then(|| say!(tr, "gauge-phase", phase = fighter.field.plan.phase + 1, phases));
    format!(
        "{heading}\n{}",
        joined(
            [
                energy_gauge(share, GAUGE_CELLS),
                phase.unwrap_or_default(),
                tags(tr, scene, seat, MOST_TAGS)
            ],
            " "
        )
    )
}

/// How a monster's level compares with that of the hunter whose turn it is.
pub fn gap_colour(tr: Localizer<'_>, scene: Scene<'_>, seat: Seat) -> &'static str {
    let actor = scene.state.order.get(scene.state.cursor).filter(|it| !scene.kit(**it).is_monster);
    let hunter = scene.kit(actor.copied().unwrap_or(Seat(0)));
    let gap = tr.content.field.gap.colours_between(scene.kit(seat).level, hunter.level);
    GAP_COLOURS[(gap.clamp(-3, 3) + 3) as usize]
}

/// Controls first.
pub fn statuses(scene: Scene<'_>, seat: Seat) -> Vec<&ActiveStatus> {
    let mut held: Vec<_> = scene.fighter(seat).statuses.iter().filter(|it| it.is_on()).collect();
    held.sort_by_key(|it| {
        let status = &scene.content.statuses[it.status];
        (!status.incapacitates, !status.control)
    });
    held
}

/// The bonuses that show when they are ready, and are.
pub fn ready_bonuses(scene: Scene<'_>, seat: Seat) -> impl Iterator<Item = SourceId> {
    let carried = scene.kit(seat).traits.iter().zip(&scene.fighter(seat).cooldowns);
    let ready = carried.filter(|(_, cooldown)| cooldown.is_zero()).map(|(it, _)| it.source);
    ready.filter(
        move |it| matches!(it, SourceId::Bonus(id) if scene.content.bonuses[*id].shows_ready),
    )
}

/// Icons alone: what it is about to do, its statuses, and its ready bonuses.
fn tags(tr: Localizer<'_>, scene: Scene<'_>, seat: Seat, most: usize) -> String {
    let (fighter, content) = (scene.fighter(seat), tr.content);
    let states = [
        (fighter.field.preparing.is_some() || fighter.forced.is_some()).then_some("⏳"),
        scene.state.threat.is_some_and(|it| it.by == seat).then_some("⚠️"),
        fighter.field.is_on_auto.then_some("⏩"),
        fighter.field.is_spoiled.then_some("🚫"),
    ];
    let held = statuses(scene, seat).into_iter().map(|it| SourceId::Status(it.status));
    let icons = held.chain(ready_bonuses(scene, seat)).map(|it| content.source(it).icon);
    let icons: IndexSet<_> = states.into_iter().flatten().chain(icons).collect();
    icons.into_iter().take(if fighter.is_standing() { most } else { 0 }).collect()
}
