//! Choices on the field that need no search: a monster's instinct, and the plain way at an enemy.

use smallvec::SmallVec;

use crate::content::{Aims, Attack, Id, Place, Tag};
use crate::engine::{Action, Dice, Scene, Seat};

type Actions = SmallVec<[Action; 16]>;

/// `attack` on `target`, or on another enemy in reach. Failing that a step toward it, or a wait.
pub(super) fn press_on(scene: Scene<'_>, actor: Seat, attack: Id<Attack>, target: Seat) -> Action {
    let others = scene.enemies(actor).filter(|enemy| !scene.is_asleep(*enemy));
    let mut blows = std::iter::once(target).chain(others).map(|target| Action { attack, target });
    blows
        .find(|blow| scene.check(actor, *blow).is_ok())
        .unwrap_or_else(|| approach(scene, actor, target))
}

fn approach(scene: Scene<'_>, actor: Seat, target: Seat) -> Action {
    let step_to = |place| {
        scene.choices(actor).into_iter().find(|id| scene.content.attacks[*id].goes == Some(place))
    };
    // Who can't climb can at least leave the trees, and shoot.
    let way_out = || step_to(Place::Open).filter(|_| scene.place(actor) == Place::Cover);
    let step = step_to(scene.place(target)).or_else(way_out).filter(|_| scene.sees(actor, target));
    Action { attack: step.unwrap_or(scene.content.field.wait), target: actor }
}

/// The suggested answer to an announced move. Otherwise evenly among the blows that can be dealt at
/// once to the enemy in focus, or else the way at it.
pub fn offensive(scene: Scene<'_>, actor: Seat, dice: &mut dyn Dice) -> Action {
    if let Some(answer) = scene.answers(actor).first() {
        return *answer;
    }
    let target = scene.focus(actor);
    let is_ready = |action: &Action| {
        let attack = &scene.content.attacks[action.attack];
        attack.strike.is_some()
            && !attack.prepared
            && scene.can_afford(actor, action.attack)
            && scene.check(actor, *action).is_ok()
    };
    let blows = scene.kit(actor).attacks.iter().map(|attack| Action { attack: *attack, target });
    let blows: Actions = blows.filter(is_ready).collect();
    let strike = || scene.weapon_strike(actor).unwrap_or(scene.content.field.wait);
    let drawn = blows.get(dice.pick(blows.len())).copied();
    drawn.unwrap_or_else(|| press_on(scene, actor, strike(), target))
}

/// Evenly among the attacks that can be afforded and that reach someone, each at one of its targets.
pub(super) fn instinct(scene: Scene<'_>, actor: Seat, dice: &mut dyn Dice) -> Action {
    let (attacks, field) = (&scene.content.attacks, &scene.content.field);
    let mut options = Actions::new();
    for attack in
        scene.choices(actor).into_iter().filter(|id| ![field.wait, field.flee].contains(id))
    {
        if scene.can_afford(actor, attack) && !scene.is_spent(actor, attack) {
            options.extend(pick_target(scene, actor, attack, dice));
        }
    }
    let is_hostile = |action: &Action| attacks[action.attack].aims == Aims::Enemy;
    let has_tag = |action: &Action, tag| scene.tags_of(actor, action.attack).has(tag);
    if let Some(purge) = options.iter().find(|action| has_tag(action, Tag::Unbinding)) {
        return *purge;
    } else if !options.iter().any(|action| attacks[action.attack].strike.is_some()) {
        let step = approach(scene, actor, scene.focus(actor));
        if step.attack != field.wait || !options.iter().any(is_hostile) {
            return step;
        }
    }
    // The only move made for its own sake is a shooter's, to the rampart, while nobody holds it back.
    let perches = options.iter().any(|action| has_tag(action, Tag::Ranged))
        && !scene.enemies(actor).any(|enemy| scene.in_contact(actor, enemy));
    options.retain(|action| match attacks[action.attack].goes {
        _ if scene.is_invisible(actor) => is_hostile(action),
        Some(place) => perches && place == Place::Rampart,
        None => true,
    });
    options[dice.pick(options.len())]
}

/// A sleeper is left alone while there is anyone else.
fn pick_target(
    scene: Scene<'_>,
    actor: Seat,
    attack: Id<Attack>,
    dice: &mut dyn Dice,
) -> Option<Action> {
    let aimed = scene.seats().map(|target| Action { attack, target });
    let mut legal: Actions = aimed.filter(|action| scene.check(actor, *action).is_ok()).collect();
    if scene.content.attacks[attack].aims == Aims::Owner {
        legal.retain(|action| action.target == actor);
    } else if legal.iter().any(|action| !scene.is_asleep(action.target)) {
        legal.retain(|action| !scene.is_asleep(action.target));
    }
    (!legal.is_empty()).then(|| legal[dice.pick(legal.len())])
}
