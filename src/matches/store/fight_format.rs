//! A fight at rest. The engine's own types stay free to change.
//!
//! The first release kept setup and state as one value, each fighter a pair of kit and state. They are
//! now written apart, each with nothing in the other's place, so that the old value reads as either.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::content::{Breath, Content, Ground, Hooks, Place, Style};
use crate::db::Stored;
use crate::engine::{
    Action, ActiveStatus, Factor, FieldState, Fight, Fighter, Kit, Outcome, Phase, Plan, Seat,
    Setup, Side, State, Threat, Trait,
};
use crate::units::{Energy, Level, Rounds};

#[derive(Serialize, Deserialize)]
pub struct SavedSetup {
    ground: Ground,
    is_field: bool,
    #[serde(default)]
    lacks_frenzy: bool,
    turn_limit: u16,
    save_limit: u8,
    scale: f64,
    fighters: Vec<(SavedKit, Skipped)>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedState {
    fighters: Vec<(Skipped, SavedFighter)>,
    order: Vec<Seat>,
    cursor: usize,
    turn: u16,
    round: u16,
    holy_moves: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    threat: Option<SavedThreat>,
    outcome: Option<SavedOutcome>,
}

#[derive(Serialize, Deserialize)]
struct SavedThreat {
    by: Seat,
    attack: String,
    mark: Seat,
    delay: u8,
    unwarned: u8,
    strikers: u8,
    resolve: u8,
}

#[derive(Default, Serialize, Deserialize)]
struct Skipped(#[serde(serialize_with = "nothing")] IgnoredAny);

fn nothing<S: serde::Serializer>(_: &IgnoredAny, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_unit()
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedOutcome {
    Won(Side),
    DoubleKnockOut,
    TurnLimit,
}

#[derive(Serialize, Deserialize)]
struct SavedKit {
    side: Side,
    is_monster: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_helper: bool,
    level: Level,
    max_energy: Energy,
    stats: [f64; 3],
    /// Start, maximum, recovery.
    breath: [u8; 3],
    attacks: Vec<String>,
    /// The first release's one factor.
    #[serde(skip_serializing)]
    weapon_damage: Option<f64>,
    #[serde(default)]
    factors: Vec<(Factor, f64)>,
    style: Style,
    /// Label, level, weight.
    traits: Vec<(String, Level, f64)>,
}

#[derive(Serialize, Deserialize)]
struct SavedFighter {
    energy: Energy,
    breath: f64,
    stats: [f64; 3],
    statuses: Vec<SavedStatus>,
    cooldowns: Vec<Rounds>,
    uses: Vec<(String, u8)>,
    recent: [Option<String>; 3],
    previous: Option<String>,
    forced: Option<String>,
    last_target: Option<Seat>,
    still_turns: u8,
    guarding: bool,
    steadied: Rounds,
    saves: u8,
    /// Left out while nothing has changed it, as in most duels.
    #[serde(rename = "footing", default, skip_serializing_if = "Option::is_none")]
    field: Option<SavedFieldState>,
}

#[derive(Serialize, Deserialize)]
struct SavedFieldState {
    place: Place,
    contact: Option<Seat>,
    heat: Rounds,
    preparing: Option<(String, Seat)>,
    recharging: Vec<(String, Rounds)>,
    regenerated: Energy,
    unseen: u8,
    helplessness: f64,
    is_spoiled: bool,
    dealt: [Energy; Seat::MOST],
    healed: Energy,
    has_fled: bool,
    #[serde(default)]
    is_on_auto: bool,
    /// Phase, turns rested, next move.
    #[serde(default)]
    plan: [u8; 3],
}

#[derive(Serialize, Deserialize)]
struct SavedStatus {
    status: String,
    giver: Seat,
    origin: String,
    phase: SavedPhase,
    tick: u8,
    stacks: u8,
    power: f64,
    seconds: f64,
    fresh: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedPhase {
    Dormant,
    Active,
    Immune,
    Gone,
}

pub fn save_setup(content: &Content, setup: &Setup) -> Stored<SavedSetup> {
    let Setup { ground, is_field, turn_limit, save_limit, scale, .. } = *setup;
    let fighters =
        setup.kits.iter().map(|kit| (save_kit(content, kit), Skipped::default())).collect();
    let lacks_frenzy = !setup.has_frenzy;
    Stored {
        v1: SavedSetup { ground, is_field, lacks_frenzy, turn_limit, save_limit, scale, fighters },
    }
}

pub fn save_state(content: &Content, state: &State) -> Stored<SavedState> {
    let v1 = SavedState {
        fighters: state
            .fighters
            .iter()
            .map(|it| (Skipped::default(), save_fighter(content, it)))
            .collect(),
        order: state.order.to_vec(),
        cursor: state.cursor,
        turn: state.turn,
        round: state.round,
        holy_moves: state.holy_moves,
        threat: state.threat.map(
            |Threat { by, attack, mark, delay, unwarned, strikers, resolve }| {
                let attack = content.attacks.key(attack).to_owned();
                SavedThreat { by, attack, mark, delay, unwarned, strikers, resolve }
            },
        ),
        outcome: state.outcome.map(|outcome| match outcome {
            Outcome::Won(side) => SavedOutcome::Won(side),
            Outcome::DoubleKnockOut => SavedOutcome::DoubleKnockOut,
            Outcome::TurnLimit => SavedOutcome::TurnLimit,
        }),
    };
    Stored { v1 }
}

/// `None` if the fight names something that the data no longer has.
pub fn open(content: &Content, setup: &str, state: &str) -> Option<Fight> {
    let SavedSetup { ground, is_field, lacks_frenzy, turn_limit, save_limit, scale, fighters } =
        serde_json::from_str::<Stored<_>>(setup).ok()?.v1;
    let saved: SavedState = serde_json::from_str::<Stored<_>>(state).ok()?.v1;
    let kits =
        fighters.into_iter().map(|(kit, _)| open_kit(content, kit)).collect::<Option<_>>()?;
    let (has_frenzy, rule_index) = (!is_field && !lacks_frenzy, Vec::new());
    let setup =
        Setup { kits, ground, is_field, has_frenzy, turn_limit, save_limit, scale, rule_index }
            .indexed(content);
    let fighters = saved.fighters.into_iter().zip(&setup.rule_index);
    let state = State {
        fighters: fighters
            .map(|((_, it), index)| open_fighter(content, it, index.hooks))
            .collect::<Option<_>>()?,
        order: saved.order.as_slice().try_into().ok()?,
        cursor: saved.cursor,
        turn: saved.turn,
        round: saved.round,
        holy_moves: saved.holy_moves,
        threat: saved.threat.map_or(Some(None), |it| open_threat(content, it).map(Some))?,
        outcome: saved.outcome.map(|outcome| match outcome {
            SavedOutcome::Won(side) => Outcome::Won(side),
            SavedOutcome::DoubleKnockOut => Outcome::DoubleKnockOut,
            SavedOutcome::TurnLimit => Outcome::TurnLimit,
        }),
    };
    Some(Fight { setup: Arc::new(setup), state })
}

fn open_threat(content: &Content, saved: SavedThreat) -> Option<Threat> {
    let SavedThreat { by, attack, mark, delay, unwarned, strikers, resolve } = saved;
    let attack =
        content.attacks.find(&attack).filter(|it| content.attacks[*it].announced.is_some())?;
    Some(Threat { by, attack, mark, delay, unwarned, strikers, resolve })
}

fn save_kit(content: &Content, kit: &Kit) -> SavedKit {
    SavedKit {
        side: kit.side,
        is_monster: kit.is_monster,
        is_helper: kit.is_helper,
        level: kit.level,
        max_energy: kit.max_energy,
        stats: kit.stats,
        breath: [kit.breath.start, kit.breath.max, kit.breath.recovery],
        attacks: kit.attacks.iter().map(|id| content.attacks.key(*id).to_owned()).collect(),
        weapon_damage: None,
        factors: kit.factors.clone(),
        style: kit.style,
        traits: kit
            .traits
            .iter()
            .map(|it| (content.label(it.source), it.level, it.weight))
            .collect(),
    }
}

fn open_kit(content: &Content, saved: SavedKit) -> Option<Kit> {
    let [start, max, recovery] = saved.breath;
    let mut attacks = ArrayVec::new();
    for key in &saved.attacks {
        attacks.try_push(content.attacks.find(key)?).ok()?;
    }
    let open_trait = |(label, level, weight): (String, Level, f64)| {
        Some(Trait { source: content.find_label(&label)?, level, weight })
    };
    Some(Kit {
        side: saved.side,
        is_monster: saved.is_monster,
        is_helper: saved.is_helper,
        level: saved.level,
        max_energy: saved.max_energy,
        stats: saved.stats,
        breath: Breath { start, max, recovery },
        attacks,
        factors: saved.weapon_damage.map_or(saved.factors, |it| vec![(Factor::Weapon, it)]),
        style: saved.style,
        traits: saved.traits.into_iter().map(open_trait).collect::<Option<_>>()?,
    })
}

fn save_fighter(content: &Content, fighter: &Fighter) -> SavedFighter {
    let key = |id| content.attacks.key(id).to_owned();
    SavedFighter {
        energy: fighter.energy,
        breath: fighter.breath,
        stats: fighter.stats,
        statuses: fighter.statuses.iter().map(|held| save_status(content, held)).collect(),
        cooldowns: fighter.cooldowns.to_vec(),
        uses: fighter.uses.iter().map(|(id, count)| (key(*id), *count)).collect(),
        recent: fighter.recent.map(|entry| entry.map(key)),
        previous: fighter.previous.map(key),
        forced: fighter.forced.map(key),
        last_target: fighter.last_target,
        still_turns: fighter.still_turns,
        guarding: fighter.guarding,
        steadied: fighter.steadied,
        saves: fighter.saves,
        field: (fighter.field != FieldState::default())
            .then(|| save_field(content, &fighter.field)),
    }
}

fn open_fighter(content: &Content, saved: SavedFighter, hooks: Hooks) -> Option<Fighter> {
    let find =
        |key: Option<String>| key.map_or(Some(None), |key| content.attacks.find(&key).map(Some));
    let open_use = |(key, count): (String, u8)| Some((content.attacks.find(&key)?, count));
    let [last, second, third] = saved.recent;
    let mut fighter = Fighter {
        energy: saved.energy,
        breath: saved.breath,
        stats: saved.stats,
        statuses: Default::default(),
        hooks,
        status_hooks: Hooks::default(),
        cooldowns: saved.cooldowns,
        uses: saved.uses.into_iter().map(open_use).collect::<Option<_>>()?,
        recent: [find(last)?, find(second)?, find(third)?],
        previous: find(saved.previous)?,
        forced: find(saved.forced)?,
        last_target: saved.last_target,
        still_turns: saved.still_turns,
        guarding: saved.guarding,
        steadied: saved.steadied,
        saves: saved.saves,
        field: saved.field.map_or(Some(FieldState::default()), |it| open_field(content, it))?,
    };
    for status in saved.statuses {
        fighter.hold(content, open_status(content, status)?);
    }
    Some(fighter)
}

fn save_field(content: &Content, field: &FieldState) -> SavedFieldState {
    let key = |id| content.attacks.key(id).to_owned();
    SavedFieldState {
        preparing: field.preparing.map(|spell| (key(spell.attack), spell.target)),
        recharging: field.recharging.iter().map(|(id, left)| (key(*id), *left)).collect(),
        place: field.place,
        contact: field.contact,
        heat: field.heat,
        regenerated: field.regenerated,
        unseen: field.unseen,
        helplessness: field.helplessness,
        is_spoiled: field.is_spoiled,
        dealt: field.dealt,
        healed: field.healed,
        has_fled: field.has_fled,
        is_on_auto: field.is_on_auto,
        plan: [field.plan.phase, field.plan.rested, field.plan.next_move],
    }
}

fn open_field(content: &Content, saved: SavedFieldState) -> Option<FieldState> {
    let open_recharge = |(key, left): (String, Rounds)| Some((content.attacks.find(&key)?, left));
    Some(FieldState {
        preparing: match saved.preparing {
            Some((key, target)) => Some(Action { attack: content.attacks.find(&key)?, target }),
            None => None,
        },
        recharging: saved.recharging.into_iter().map(open_recharge).collect::<Option<_>>()?,
        place: saved.place,
        contact: saved.contact,
        heat: saved.heat,
        regenerated: saved.regenerated,
        unseen: saved.unseen,
        helplessness: saved.helplessness,
        is_spoiled: saved.is_spoiled,
        dealt: saved.dealt,
        healed: saved.healed,
        has_fled: saved.has_fled,
        is_on_auto: saved.is_on_auto,
        plan: Plan { phase: saved.plan[0], rested: saved.plan[1], next_move: saved.plan[2] },
    })
}

fn save_status(content: &Content, held: &ActiveStatus) -> SavedStatus {
    SavedStatus {
        status: content.statuses.key(held.status).to_owned(),
        giver: held.giver,
        origin: content.label(held.origin),
        phase: match held.phase {
            Phase::Dormant => SavedPhase::Dormant,
            Phase::Active => SavedPhase::Active,
            Phase::Immune => SavedPhase::Immune,
            Phase::Gone => SavedPhase::Gone,
        },
        tick: held.tick,
        stacks: held.stacks,
        power: held.power,
        seconds: held.seconds,
        fresh: held.fresh,
    }
}

fn open_status(content: &Content, saved: SavedStatus) -> Option<ActiveStatus> {
    Some(ActiveStatus {
        status: content.statuses.find(&saved.status)?,
        giver: saved.giver,
        origin: content.find_label(&saved.origin)?,
        phase: match saved.phase {
            SavedPhase::Dormant => Phase::Dormant,
            SavedPhase::Active => Phase::Active,
            SavedPhase::Immune => Phase::Immune,
            SavedPhase::Gone => Phase::Gone,
        },
        tick: saved.tick,
        stacks: saved.stacks,
        power: saved.power,
        seconds: saved.seconds,
        fresh: saved.fresh,
    })
}
