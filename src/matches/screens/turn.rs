//! The board of a fight that goes on: the story, the gauges, whose turn it is, then the actions.

use super::challenge::unpaid;
use super::controls::{attack_button, targets, with_actions};
use super::gauges::{gauges, is_concealed, is_lost_from_sight};
use super::names::{arena_line, fight_title, fighter_names};
use super::refusals::hindrance;
use super::story::board_story;
use super::warning::{is_crowded, warning};
use super::why_button;
use crate::content::SourceId;
use crate::engine::{Action, Fight, Hindrance, Scene, Seat};
use crate::matches::{Match, MatchKind, MatchPress};
use crate::ui::markdown::{lines, paragraphs, small_print};
use crate::ui::{Localizer, Look, Screen, Tone, phone, say};
use crate::world::raid::FULL_POINTS;

/// The turn in progress on a board.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub board: &'a Match,
    pub scene: Scene<'a>,
    pub actor: Seat,
    pub target: Seat,
    /// Auto's, which pays no heed to an announced move.
    pub auto_target: Seat,
    /// The answer to an announced move that the board suggests.
    pub suggested: Option<Action>,
    /// Ready to print, in the order of the seats.
    pub names: &'a [String],
    /// False on a newcomer's first hunts, which have the attacks, Auto and the way out alone.
    pub has_tools: bool,
}

impl Turn<'_> {
    /// Then neither a hint nor a greyed button may tell where it stands. A press that can't work is refused in private.
    pub fn is_place_secret(self) -> bool {
        is_lost_from_sight(self.scene, self.actor)
    }

    /// Why the weapon strike can't be used, if it can't.
    pub fn hindrance(self) -> Option<Hindrance> {
        let attack = self
            .scene
            .weapon_strike(self.actor)
            .filter(|_| self.scene.setup.is_field && !self.is_place_secret())?;
        self.scene.check(self.actor, Action { attack, target: self.target }).err()
    }
}

/// `target` is whom a hunt's buttons aim at, if it still stands.
pub fn running(
    tr: Localizer<'_>,
    board: &Match,
    fight: &Fight,
    target: Option<Seat>,
    clock: Option<String>,
) -> Screen {
    let (spec, scene, actor) =
        (&board.spec, fight.scene(tr.content), fight.actor().unwrap_or(Seat(0)));
    let target =
        scene.enemies(actor).find(|seat| Some(*seat) == target && scene.sees(actor, *seat));
    let usual = if spec.is_hunt() { scene.focus(actor) } else { scene.opponent(actor) };
    let suggested = scene.answers(actor).first().copied();
    let to_answer = suggested.map(|it| it.target).filter(|it| *it != actor);
    let (target, auto_target) = (target.or(to_answer).unwrap_or(usual), target.unwrap_or(usual));
    let is_lone_hunt = spec.is_hunt() && spec.is_private();
    let has_tools = !is_lone_hunt || spec.host.level >= tr.content.first_steps.fight_tools;
    let names = &fighter_names(tr, spec);
    let turn = Turn { board, scene, actor, target, auto_target, suggested, names, has_tools };

    let (name, limit) = (fight_title(tr, spec), scene.setup.turn_limit);
    let title = match scene.setup.is_field {
        true => say!(tr, "hunt-title", zone = name, round = scene.state.round, limit),
        false => say!(tr, "duel-title", mode = name, turn = scene.state.turn, limit),
    };
    let gauges = gauges(tr, spec, scene, spec.is_hunt().then_some(target));
    let parts = [gauges, lines([warning(tr, turn), Some(prompt(tr, turn))])];
    let body = if is_crowded(scene) { lines(parts) } else { paragraphs(parts) };
    let screen = with_controls(tr, Screen { clock, ..Screen::new(Tone::Fight, title, body) }, turn);
    let opening = opening(tr, turn);
    let blanks = if opening.is_empty() { 1 } else { 2 };
    let room = phone::LINES.saturating_sub(screen.phone_lines() + phone::lines(&opening) + blanks);
    Screen { body: paragraphs([opening, board_story(tr, board, room), screen.body]), ..screen }
}

/// In the first round: the arena, what the figures are, and a boss's trick.
fn opening(tr: Localizer<'_>, Turn { board, scene, has_tools, .. }: Turn<'_>) -> String {
    let (spec, is_new) =
        (&board.spec, board.spec.players().any(|it| it.level < tr.content.first_steps.last));
    let is_due = scene.state.round == 1 && (scene.setup.kits.len() <= 2 || spec.is_private());
    let legend = match has_tools {
        true => (is_new || !spec.is_hunt()).then(|| small_print(&say!(tr, "board-legend"))),
        false => Some(say!(tr, "board-first-hunt")),
    };
    let parts = [
        arena_line(tr, spec).filter(|_| has_tools),
        spec.is_over_limit().then(|| unpaid(tr, spec)),
        spec.encounter()
            .filter(|it| it.takes_trails && spec.is_private())
            .map(|_| say!(tr, "trail-taken")),
        matches!(spec.kind, MatchKind::Raid(..)).then(|| {
            say!(tr, "raid-attempt-rule", rounds = scene.setup.turn_limit, points = FULL_POINTS)
        }),
        legend,
    ];
    let tactics = scene.setup.kits.iter().filter_map(|kit| Some((kit.tactic()?, kit.level)));
    let mut tricks = tactics.filter(|(id, _)| tr.content.tactics[*id].phases.len() > 1);
    let trick = tricks.next().filter(|_| scene.state.round == 1).map(|(id, level)| {
        let name = tr.icon_and_bold_name(&tr.content.tactics.label(id));
        say!(tr, "attack-gives", name, help = tr.help(SourceId::Tactic(id), level))
    });
    lines(parts.into_iter().filter(|_| is_due).chain([trick]))
}

fn prompt(tr: Localizer<'_>, turn: Turn<'_>) -> String {
    let Turn { scene, actor, names, .. } = turn;
    let frenzy = scene.frenzy();
    let (name, breath) = (&names[actor.index()], scene.fighter(actor).whole_breath());
    let text = if is_concealed(scene, actor) { "field-prompt-concealed" } else { "duel-prompt" };
    lines([
        (frenzy > 0.0).then(|| say!(tr, "duel-frenzy", boost = frenzy)),
        Some(say!(tr, text, name, breath)),
        turn.hindrance().map(|why| hindrance(tr, why)),
    ])
}

fn with_controls(tr: Localizer<'_>, screen: Screen, turn: Turn<'_>) -> Screen {
    let (screen, Match { id, version, spec, .. }) = (with_actions(tr, screen, turn), turn.board);
    let tools = [
        why_button(tr, turn.board),
        tr.button(Look::Plain, "", "button-sheets", MatchPress::Gauges(*id)),
    ];
    let tools = tools.into_iter().filter(|_| turn.has_tools);
    if !spec.is_hunt() {
        let forfeit = tr.button(Look::Danger, "", "button-forfeit", MatchPress::Forfeit(*id));
        return screen.buttons(tools.chain([forfeit]));
    }
    let look = if turn.scene.must_answer(turn.actor) { Look::Plain } else { Look::Go };
    let auto =
        tr.button(look, "", "button-auto", MatchPress::HuntAuto(*id, *version, turn.auto_target.0));
    let flee = attack_button(tr, turn, tr.content.field.flee).looking(Look::Danger);
    // On a floor it would only be a fall, and in a raid a lost attempt, one careless tap away.
    let flee = (!matches!(spec.kind, MatchKind::Floor(..) | MatchKind::Raid(..))).then_some(flee);
    screen
        .menu(say!(tr, "menu-target"), if turn.has_tools { targets(tr, turn) } else { Vec::new() })
        .buttons([auto].into_iter().chain(tools).chain(flee))
}
