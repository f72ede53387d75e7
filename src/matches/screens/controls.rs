//! What the player whose turn it is can press: attacks, spells, moves and targets.

use super::gauges::is_concealed;
use super::names::{fighter_icon, place_name};
use super::turn::Turn;
use crate::content::{Aims, Attack, Id, Tag};
use crate::engine::{Action, Hindrance, Seat};
use crate::matches::MatchPress;
use crate::ui::describe::spell_terms;
use crate::ui::markdown::unmarked;
use crate::ui::{Button, Choice, Localizer, Look, Screen, say};

/// Three short labels fit across a phone.
const ATTACKS_IN_A_ROW: usize = 3;

/// The class's attacks and the weapon strike, then on the field a menu of all else: three rows at most.
pub fn with_actions(tr: Localizer<'_>, mut screen: Screen, turn: Turn<'_>) -> Screen {
    let (scene, actor, field, all) =
        (turn.scene, turn.actor, &tr.content.field, &tr.content.attacks);
    let button = |id: &Id<Attack>| attack_button(tr, turn, *id);
    if scene.setup.is_field && scene.incapacity(actor).is_some() {
        return screen.buttons(scene.choices(actor).iter().map(button));
    }
    let of_kit = |is_wanted: &dyn Fn(&Attack) -> bool| -> Vec<_> {
        let known = scene.kit(actor).attacks.iter().copied();
        known
            .filter(|id| {
                is_wanted(&all[*id]) && ![field.flee, field.wait, field.parry].contains(id)
            })
            .collect()
    };
    let is_spell = |it: &Attack| scene.setup.is_field && it.is_spell();
    let is_taught = |it: &Attack| turn.has_tools || !it.tags.has(Tag::Basic);
    let mut shown = of_kit(&|it| !is_spell(it) && it.goes.is_none() && is_taught(it));
    // An answer that has no button takes that of the weapon strike, which Auto still plays.
    let lacks_button = |it: &&Action| {
        !shown.contains(&it.attack) && (Some(**it) == turn.suggested || !all[it.attack].is_spell())
    };
    if let Some(answer) = scene.answers(actor).iter().find(lacks_button) {
        shown.retain(|id| !all[*id].tags.has(Tag::Basic));
        shown.push(answer.attack);
    }
    for row in shown.chunks(ATTACKS_IN_A_ROW) {
        screen = screen.buttons(row.iter().map(button));
    }
    let (spells, mut moves) =
        (of_kit(&is_spell), of_kit(&|it| it.goes.is_some_and(|to| scene.setup.ground.offers(to))));
    match turn.is_place_secret() {
        true if moves.len() > 1 => {}
        _ => moves.retain(|id| scene.choices(actor).contains(id)),
    }
    let placeholder = match (spells.is_empty(), moves.is_empty()) {
        (true, true) if turn.hindrance().is_none() => return screen,
        (true, true) => "menu-other-actions",
        (true, false) => "menu-moves",
        (false, true) => "menu-spells",
        (false, false) => "menu-spells-and-moves",
    };
    let entries =
        [spells, moves, vec![field.wait]].concat().into_iter().flat_map(|id| entries(tr, turn, id));
    screen.menu(say!(tr, placeholder), entries.collect())
}

/// One that can't be afforded is grey, and says its chance.
pub fn attack_button(tr: Localizer<'_>, turn: Turn<'_>, id: Id<Attack>) -> Button {
    let (scene, actor, attack) = (turn.scene, turn.actor, &tr.content.attacks[id]);
    let is_affordable = scene.can_afford(actor, id) || is_concealed(scene, actor);
    let (name, chance) =
        (tr.short_name(&tr.content.attacks.label(id)), tr.content.combat.winded_chance);
    let priced = |text| say!(tr, text, name = &name, cost = attack.breath, chance);
    let (style, label) = match (scene.is_spent(actor, id), is_affordable) {
        _ if [tr.content.field.wait, tr.content.field.flee].contains(&id) => (Look::Plain, name),
        _ if attack.tags.has(Tag::Basic)
            || attack.goes.is_some()
            || id == tr.content.field.parry =>
        {
            (Look::Main, name)
        }
        (true, _) => (Look::Plain, priced("button-attack-spent")),
        (false, false) => (Look::Plain, priced("button-attack-winded")),
        (false, true) => (Look::Main, priced("button-attack")),
    };
    let action = scene.aim(actor, id, turn.target);
    let style = if Some(action) == turn.suggested { Look::Go } else { style };
    let is_enabled = turn.is_place_secret() || scene.check(actor, action).is_ok();
    Button::new(style, "", label, turn.board.press_for(tr.content, action)).enabled_if(is_enabled)
}

/// The other monsters in sight.
pub fn targets(
    tr: Localizer<'_>,
    Turn { board, scene, actor, target, names, .. }: Turn<'_>,
) -> Vec<Choice> {
    let choice = |seat: Seat| {
        let (name, press) = (
            unmarked(&names[seat.index()]),
            MatchPress::HuntTarget(board.id, board.version, seat.0),
        );
        let (energy, place) = (scene.fighter(seat).energy.0, place_name(tr, scene.place(seat)));
        Choice::new(fighter_icon(tr, &board.spec, seat), name, press).described(say!(
            tr,
            "menu-target-state",
            energy,
            place
        ))
    };
    scene
        .enemies(actor)
        .filter(|seat| *seat != target && scene.sees(actor, *seat))
        .map(choice)
        .collect()
}

/// A spell for allies has an entry for each that it could help.
fn entries(tr: Localizer<'_>, turn: Turn<'_>, id: Id<Attack>) -> Vec<Choice> {
    let (scene, actor, attack) = (turn.scene, turn.actor, &tr.content.attacks[id]);
    let name = tr.name(&tr.content.attacks.label(id));
    let entry = |action, label: String| {
        let label = match scene.check(actor, action) {
            // What a hidden fighter has left must not show through its menu.
            _ if is_concealed(scene, actor) => label,
            Ok(_) => label,
            Err(Hindrance::Recharging(left)) => {
                say!(tr, "spell-recharging", name = label, rounds = left.0)
            }
            Err(_) => say!(tr, "spell-barred", name = label),
        };
        Choice::new(&attack.icon, label, turn.board.press_for(tr.content, action))
            .described(spell_terms(tr, id))
    };
    let for_allies = matches!(attack.aims, Aims::Ally | Aims::Fallen) && scene.setup.kits.len() > 2;
    let helped = scene.seats().map(|target| Action { attack: id, target });
    let helped = helped.filter(|action| for_allies && scene.check(actor, *action).is_ok());
    let named = |action: Action| {
        let ally = unmarked(&turn.names[action.target.index()]);
        entry(action, format!("{name} → {ally}"))
    };
    let entries: Vec<_> = helped.map(named).collect();
    if entries.is_empty() { vec![entry(scene.aim(actor, id, turn.target), name)] } else { entries }
}
