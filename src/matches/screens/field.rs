//! A fight on the field: who stands where, and what the player whose turn it is can press.

use super::duel::{attack_button, status_tag};
use super::refusals::hindrance;
use crate::content::{Aims, Attack, Id, Place, SourceId, Tag};
use crate::engine::{Action, ActiveStatus, Hindrance, Scene, Seat};
use crate::matches::Match;
use crate::ui::describe::spell_terms;
use crate::ui::markdown::{energy_gauge, unmarked};
use crate::ui::{Button, Choice, Localizer, Look, Screen, say};

/// From the top of the screen down.
const PLACES: [Place; 3] = [Place::Rampart, Place::Cover, Place::Open];

/// Beyond this many a fighter's statuses are icons alone, and beyond the second they are counted.
const NAMED_TAGS: usize = 3;

const SHOWN_TAGS: usize = 12;

/// The turn in progress on a board.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub board: &'a Match,
    pub scene: Scene<'a>,
    pub actor: Seat,
    pub target: Seat,
    /// Ready to print, in the order of the seats.
    pub names: &'a [String],
}

/// Between players, cover and invisibility keep a fighter's gauges off the shared message.
pub fn is_concealed(scene: Scene<'_>, seat: Seat) -> bool {
    let is_screened =
        |enemy| scene.place(seat) == Place::Cover && scene.place(enemy) != Place::Cover;
    scene.setup.is_field
        && !scene.setup.is_hunt()
        && scene.state.outcome.is_none()
        && (scene.is_unseen(seat) || scene.enemies(seat).all(is_screened))
}

/// Then neither a hint nor a greyed button may tell where it stands. A press that can't work is refused in private.
fn is_place_secret(scene: Scene<'_>, seat: Seat) -> bool {
    is_concealed(scene, seat) && scene.is_unseen(seat)
}

/// The standing fighters' cards under the name of their place, then the unseen and the fallen.
pub fn roster(
    tr: Localizer<'_>,
    scene: Scene<'_>,
    names: &[String],
    card: impl Fn(Seat) -> String,
) -> Vec<String> {
    let is_lost = |seat: Seat| {
        scene.is_unseen(seat) && (scene.kit(seat).is_monster || !scene.setup.is_hunt())
    };
    let has_places = scene.setup.ground.cover || scene.setup.ground.rampart;
    let mut parts = Vec::new();
    for place in PLACES.into_iter().filter(|place| scene.setup.ground.offers(*place)) {
        let here = scene.standing().filter(|seat| scene.place(*seat) == place && !is_lost(*seat));
        let cards: Vec<_> = here.map(&card).collect();
        if !has_places {
            parts.extend(cards);
        } else if !cards.is_empty() {
            parts.push(format!("__{}__\n{}", place_name(tr, place), cards.join("\n")));
        }
    }
    let mut list = |text, seats: Vec<Seat>| {
        let listed: Vec<_> = seats.iter().map(|seat| names[seat.index()].as_str()).collect();
        parts.extend((!listed.is_empty()).then(|| say!(tr, text, names = listed.join(", "))));
    };
    list("field-unseen", scene.standing().filter(|seat| is_lost(*seat)).collect());
    let has_fallen = |seat: &Seat| !scene.kit(*seat).is_monster && scene.energy_share(*seat) == 0.0;
    list("field-fallen", scene.seats().filter(has_fallen).collect());
    parts
}

pub fn place_name(tr: Localizer<'_>, place: Place) -> String {
    match place {
        Place::Open => say!(tr, "place-open"),
        Place::Cover => say!(tr, "place-cover"),
        Place::Rampart => say!(tr, "place-rampart"),
    }
}

/// One line, for a crowded board.
pub fn short_gauge(tr: Localizer<'_>, scene: Scene<'_>, seat: Seat) -> String {
    let energy = tr.number(scene.fighter(seat).energy.as_f64());
    format!("{} {energy}", energy_gauge(scene.energy_share(seat)))
}

/// What a fighter is about to do, and its statuses, controls first.
pub fn tags(tr: Localizer<'_>, scene: Scene<'_>, seat: Seat) -> Option<String> {
    let (fighter, content) = (scene.fighter(seat), tr.content);
    let coming = fighter.field.preparing.map(|spell| ("⏳", spell.attack));
    let coming = coming.or(fighter.forced.map(|attack| ("⏭️", attack)));
    let coming =
        coming.map(|(icon, attack)| format!("{icon} {}", tr.name(&content.attacks.label(attack))));
    let spoiled = fighter.field.is_spoiled.then(|| say!(tr, "field-spoiled"));
    let mut tags: Vec<_> = coming.into_iter().chain(spoiled).collect();
    for (carried, cooldown) in scene.kit(seat).traits.iter().zip(&fighter.cooldowns) {
        if let SourceId::Bonus(id) = carried.source
            && content.bonuses[id].shows_ready
            && cooldown.is_zero()
        {
            tags.push(format!("{} ✓", tr.icon_and_name(&content.bonuses.label(id))));
        }
    }

    let mut statuses: Vec<_> = fighter.statuses.iter().filter(|held| held.is_on()).collect();
    let rank = |held: &&ActiveStatus| {
        let status = &content.statuses[held.status];
        (!status.incapacitates, !status.control)
    };
    statuses.sort_by_key(rank);
    let is_crowded = scene.setup.kits.len() > 2 && statuses.len() > NAMED_TAGS;
    let (named, rest) = statuses.split_at(if is_crowded { 1 } else { statuses.len() });
    tags.extend(named.iter().map(|held| status_tag(tr, held)));
    if !rest.is_empty() {
        let icons =
            rest.iter().take(SHOWN_TAGS).map(|held| content.statuses[held.status].icon.as_str());
        let more = (rest.len() > SHOWN_TAGS).then(|| format!(" +{}", rest.len() - SHOWN_TAGS));
        tags.push(icons.chain(more.as_deref()).collect());
    }
    (fighter.is_standing() && !tags.is_empty()).then(|| tags.join(" · "))
}

/// Whose turn it is, and why its weapon strike can't be used, if it can't.
pub fn field_prompt(
    tr: Localizer<'_>,
    Turn { scene, actor, target, names, .. }: Turn<'_>,
) -> String {
    let (name, breath) = (&names[actor.index()], scene.fighter(actor).whole_breath());
    let text = if is_concealed(scene, actor) { "field-prompt-concealed" } else { "duel-prompt" };
    let prompt = say!(tr, text, name, breath);
    let strike = scene.weapon_strike(actor).filter(|_| !is_place_secret(scene, actor));
    let strike = strike.map(|attack| Action { attack, target });
    match strike.and_then(|strike| scene.check(actor, strike).err()) {
        Some(why) => format!("{prompt}\n{}", hindrance(tr, why)),
        None => prompt,
    }
}

/// The class's attacks and the weapon strike, then the menu of spells: three rows at most.
pub fn with_actions(tr: Localizer<'_>, mut screen: Screen, turn: Turn<'_>) -> Screen {
    let (scene, actor, field) = (turn.scene, turn.actor, &tr.content.field);
    if scene.incapacity(actor).is_some() {
        return screen.buttons(
            scene.choices(actor).into_iter().map(|attack| field_button(tr, turn, attack)),
        );
    }
    let (spells, mut attacks): (Vec<_>, Vec<_>) =
        scene.kit(actor).attacks.iter().partition(|id| tr.content.attacks[**id].is_spell());
    attacks.retain(|id| {
        tr.content.attacks[*id].goes.is_none() && ![field.flee, field.wait].contains(id)
    });
    for row in attacks.chunks(3) {
        screen = screen.buttons(row.iter().map(|attack| field_button(tr, turn, *attack)));
    }
    if spells.is_empty() {
        return screen;
    }
    let entries =
        spells.into_iter().chain([field.wait]).flat_map(|spell| spell_entries(tr, turn, spell));
    screen.menu(say!(tr, "menu-spells"), entries.collect())
}

/// On a hunt, two at most: the places that the fighter can go to, or the wait when nothing else is offered.
pub fn move_buttons(tr: Localizer<'_>, turn: Turn<'_>) -> Vec<Button> {
    let (scene, actor, attacks) = (turn.scene, turn.actor, &tr.content.attacks);
    if is_place_secret(scene, actor) && scene.incapacity(actor).is_none() {
        let leads_somewhere =
            |id: &Id<Attack>| attacks[*id].goes.is_some_and(|to| scene.setup.ground.offers(to));
        let steps: Vec<_> = tr.content.field.moves.into_iter().filter(leads_somewhere).collect();
        return steps
            .iter()
            .filter(|_| steps.len() > 1)
            .map(|step| field_button(tr, turn, *step))
            .collect();
    }
    let mut steps: Vec<_> =
        scene.choices(actor).into_iter().filter(|id| attacks[*id].goes.is_some()).collect();
    let has_menu = scene.kit(actor).attacks.iter().any(|id| attacks[*id].is_spell());
    let can_strike = scene
        .weapon_strike(actor)
        .is_some_and(|attack| scene.check(actor, Action { attack, target: turn.target }).is_ok());
    if !has_menu && !can_strike && steps.len() < 2 && scene.incapacity(actor).is_none() {
        steps.push(tr.content.field.wait);
    }
    steps.into_iter().take(2).map(|step| field_button(tr, turn, step)).collect()
}

pub fn field_button(tr: Localizer<'_>, turn: Turn<'_>, id: Id<Attack>) -> Button {
    let (scene, actor, attack) = (turn.scene, turn.actor, &tr.content.attacks[id]);
    let action = scene.aim(actor, id, turn.target);
    let mut button = attack_button(tr, turn.board, scene, actor, action);
    button.enabled = is_place_secret(scene, actor) || scene.check(actor, action).is_ok();
    let is_step =
        attack.goes.is_some() || [tr.content.field.wait, tr.content.field.flee].contains(&id);
    if is_step || attack.tags.has(Tag::Basic) {
        button.label = tr.name(&tr.content.attacks.label(id));
        button.style = if is_step { Look::Plain } else { Look::Main };
    }
    button
}

/// A spell for allies has an entry for each that it could help.
fn spell_entries(tr: Localizer<'_>, turn: Turn<'_>, id: Id<Attack>) -> Vec<Choice> {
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
