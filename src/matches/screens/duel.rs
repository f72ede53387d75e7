//! The board of a duel: gauges, the last events, and the next thing to press.

use super::challenge::unpaid;
use super::field::{
    Turn, field_prompt, is_concealed, move_buttons, place_name, roster, tags, with_actions,
};
use super::names::{arena_line, fighter_names, mode_title, participant_line, seat_line};
use super::rewards::settlement_text;
use super::story::story;
use crate::content::{SourceId, Stat};
use crate::engine::{Action, ActiveStatus, Fight, Scene, Seat};
use crate::matches::{Match, MatchKind, MatchPress, MatchSpec, Settlement};
use crate::ui::markdown::{bold_name, energy_gauge, mention};
use crate::ui::{Button, Link, Localizer, Look, Screen, Tone, say};
use crate::units::{MatchId, UserId};

const TURNS_TOLD: usize = 3;
/// Three labels fit across a phone; five don't.
const ATTACKS_IN_A_ROW: usize = 3;

/// Takes the place of a board that has been shown again further down.
pub fn board_moved(tr: Localizer<'_>) -> Screen {
    Screen::note(Tone::Faded, say!(tr, "duel-moved"))
}

pub fn hurry(tr: Localizer<'_>, user: UserId) -> String {
    say!(tr, "ping-hurry", player = mention(user), seconds = tr.content.duels.warning_seconds)
}

pub fn running(tr: Localizer<'_>, board: &Match, fight: &Fight) -> Screen {
    let scene = fight.scene(tr.content);
    let (actor, turn) = (fight.actor().unwrap_or(Seat(0)), fight.state.turn);
    let mode = mode_title(tr, &board.spec);
    let title = say!(tr, "duel-title", mode, turn, limit = fight.setup.turn_limit);

    let mut parts = fighters_and_story(tr, board);
    if turn <= 2 && board.spec.is_over_limit() {
        parts.push(unpaid(tr, &board.spec));
    }
    let frenzy = tr.content.combat.frenzy_at(turn);
    let frenzy = (frenzy > 0.0).then(|| say!(tr, "duel-frenzy", boost = frenzy));
    let name = bold_name(&board.spec.at(actor).name);
    let prompt = say!(tr, "duel-prompt", name, breath = scene.fighter(actor).whole_breath());
    parts.push(frenzy.into_iter().chain([prompt]).collect::<Vec<_>>().join("\n"));

    let mut screen = Screen {
        footer: arena_line(tr, &board.spec),
        ..Screen::new(Tone::Fight, title, parts.join("\n\n"))
    };
    for row in scene.kit(actor).attacks.chunks(ATTACKS_IN_A_ROW) {
        screen = screen.buttons(row.iter().map(|&attack| {
            attack_button(tr, board, scene, actor, Action { attack, target: scene.opponent(actor) })
        }));
    }
    screen.buttons([why_button(tr, board), forfeit_button(tr, board)])
}

pub fn field_duel(tr: Localizer<'_>, board: &Match, fight: &Fight) -> Screen {
    let (scene, spec, id) = (fight.scene(tr.content), &board.spec, board.id);
    let (actor, names) = (fight.actor().unwrap_or(Seat(0)), fighter_names(tr, spec));
    let turn = Turn { board, scene, actor, target: scene.opponent(actor), names: &names };
    let card = |seat| match is_concealed(scene, seat) {
        true => say!(
            tr,
            "field-concealed",
            entrant = participant_line(tr, spec.at(seat), scene.kit(seat).level)
        ),
        false => fighter_card(tr, spec, scene, seat),
    };
    let mut parts = roster(tr, scene, &names, card);
    parts.extend(story(tr, &board.events(), spec, TURNS_TOLD));
    parts.push(field_prompt(tr, turn));
    let (round, limit) = (scene.state.round, scene.setup.turn_limit);
    let title = say!(tr, "hunt-title", zone = mode_title(tr, spec), round, limit);
    let screen = Screen {
        footer: arena_line(tr, spec),
        ..Screen::new(Tone::Fight, title, parts.join("\n\n"))
    };
    let gauges = scene
        .seats()
        .any(|seat| is_concealed(scene, seat))
        .then(|| tr.button(Look::Plain, "👁️", "button-gauges", MatchPress::Gauges(id)));
    with_actions(tr, screen, turn)
        .buttons(move_buttons(tr, turn))
        .buttons(gauges.into_iter().chain([why_button(tr, board), forfeit_button(tr, board)]))
}

/// What the shared message hides of a fighter, for its player alone.
pub fn own_gauges(tr: Localizer<'_>, spec: &MatchSpec, fight: &Fight, seat: Seat) -> Screen {
    let scene = fight.scene(tr.content);
    Screen::new(Tone::Calm, place_name(tr, scene.place(seat)), fighter_card(tr, spec, scene, seat))
}

fn forfeit_button(tr: Localizer<'_>, board: &Match) -> Button {
    let press = MatchPress::Forfeit(board.id);
    tr.button(Look::Danger, "🏳️", "button-forfeit", press)
}

pub fn attack_button(
    tr: Localizer<'_>,
    board: &Match,
    scene: Scene<'_>,
    actor: Seat,
    action: Action,
) -> Button {
    let (attacks, id, press) =
        (&tr.content.attacks, action.attack, board.press_for(tr.content, action));
    let (style, text) = match (
        scene.is_spent(actor, id),
        scene.can_afford(actor, id) || is_concealed(scene, actor),
    ) {
        (true, _) => (Look::Plain, "button-attack-spent"),
        (false, false) => (Look::Plain, "button-attack-winded"),
        (false, true) => (Look::Main, "button-attack"),
    };
    let (name, chance) = (tr.name(&attacks.label(id)), tr.content.combat.winded_chance);
    let label = say!(tr, text, name, cost = attacks[id].breath, chance);
    let enabled = scene.choices(actor).contains(&id);
    Button::new(style, &attacks[id].icon, label, press).enabled_if(enabled)
}

pub fn why_button(tr: Localizer<'_>, board: &Match) -> Button {
    let press = MatchPress::Why(board.id, board.version);
    tr.button(Look::Plain, "🔍", "button-why", press)
}

pub fn replay_button(tr: Localizer<'_>, id: MatchId) -> Button {
    tr.button(Look::Plain, "📼", "button-replay", Link::Replay(id))
}

pub fn settled(tr: Localizer<'_>, board: &Match, settlement: &Settlement) -> Screen {
    let spec = &board.spec;
    let mut parts = fighters_and_story(tr, board);
    parts.push(settlement_text(tr, spec, settlement));

    let title = say!(tr, "duel-over", mode = mode_title(tr, spec));
    let (again, press) = match &spec.kind {
        MatchKind::Practice { computer, difficulty } => {
            ("button-again", Link::Practice(Some(computer.class.clone()), *difficulty))
        }
        MatchKind::Ghost { .. } => ("button-again", Link::Ghost),
        _ => ("button-rematch", Link::Rematch(board.id)),
    };
    Screen::new(Tone::Success, title, parts.join("\n\n")).buttons([
        tr.button(Look::Main, "🔁", again, press),
        replay_button(tr, board.id),
        why_button(tr, board),
    ])
}

fn fighters_and_story(tr: Localizer<'_>, board: &Match) -> Vec<String> {
    let mut parts = Vec::new();
    if let Some(scene) = board.fight.as_ref().map(|fight| fight.scene(tr.content)) {
        parts.extend(scene.seats().map(|seat| fighter_card(tr, &board.spec, scene, seat)));
    }
    parts.extend(story(tr, &board.events(), &board.spec, TURNS_TOLD));
    parts
}

pub fn fighter_card(tr: Localizer<'_>, spec: &MatchSpec, scene: Scene<'_>, seat: Seat) -> String {
    let (kit, fighter) = (scene.kit(seat), scene.fighter(seat));
    let stat = |stat| scene.stat(seat, stat).round();
    let gauges = say!(
        tr,
        "fighter-gauges",
        gauge = energy_gauge(scene.energy_share(seat)),
        energy = fighter.energy.0,
        max_energy = kit.max_energy.0,
        breath = fighter.whole_breath(),
        max_breath = kit.breath.max,
        recovery = (scene.recovery(seat) * 10.0).round() / 10.0,
        attack = stat(Stat::Attack),
        defense = stat(Stat::Defense),
        speed = stat(Stat::Speed),
    );
    let lines = [seat_line(tr, spec, seat, kit.level), gauges];
    lines.into_iter().chain(tags(tr, scene, seat)).collect::<Vec<_>>().join("\n")
}

pub fn status_tag(tr: Localizer<'_>, held: &ActiveStatus) -> String {
    let per_source = tr.content.statuses[held.status].per_source;
    let source = if per_source { held.origin } else { SourceId::Status(held.status) };
    let name = tr.icon_and_name(&tr.content.label(source));
    if held.stacks > 1 && per_source { format!("{name} ×{}", held.stacks) } else { name }
}
