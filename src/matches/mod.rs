//! The life of any fight: its participants, one step, its clock, showing it, and settling it once.
//! It knows nothing of the command that asked for it.

pub mod channels;
pub mod clock;
mod ending;
pub mod lobby;
mod model;
mod proof;
pub mod screens;
mod settle;
pub mod show;
mod spec;
pub mod start;
pub mod step;
pub mod store;

use serde::{Deserialize, Serialize};

use self::step::Move;
use self::store::By;
use crate::db::Session;
use crate::engine::{EventKind, Hindrance, Seat};
use crate::game::{Call, CommonRefusal, Game, Reply, Result, Tx};
use crate::player::{self, Character};
use crate::ui::{CustomId, Press, Screen};
use crate::units::{ChannelId, Level, MatchId, Moment, ServerId, UserId};

pub use ending::{Ending, HuntEnd, Settlement, Verdict, Void, Withheld};
pub use model::{LEASE_SECONDS, Match, Stage};
pub use spec::{
    DuelFormat, DuelMode, Encounter, MatchKind, MatchSpec, PARTY_SIZE, Participant, SavedFoe,
};

/// The buttons of a board. Each names the match, and most the version that they were drawn for.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchPress {
    Decline(MatchId),
    Attack(MatchId, u32, String),
    /// With the target's seat.
    HuntAttack(MatchId, u32, String, u8),
    HuntAuto(MatchId, u32, u8),
    HuntTarget(MatchId, u32, u8),
    Forfeit(MatchId),
    Why(MatchId, u32),
    /// One's own gauges, in private.
    Gauges(MatchId),
}

impl Press for MatchPress {}

/// The version of the board that bears this button, if the button tells.
pub fn board_version(button: &CustomId) -> Option<u32> {
    use MatchPress::*;
    match button.decode()? {
        Attack(_, it, _)
        | HuntAttack(_, it, ..)
        | HuntAuto(_, it, _)
        | HuntTarget(_, it, _)
        | Why(_, it) => Some(it),
        Decline(_) | Forfeit(_) | Gauges(_) => None,
    }
}

/// Whom a refusal is about.
#[derive(Debug, Clone)]
pub enum Whom {
    You,
    Other(String),
}

#[derive(Debug)]
pub enum MatchRefusal {
    Fighting(Whom, ChannelId),
    Hunting(Whom),
    Sparring(Whom),
    LevelTooLow(Whom, Level),
    Exhausted(Whom),
    Wounded(Whom, Moment),
    Closed,
    NotYours,
    NotYourTurn,
    TurnEnding,
    Over,
    Barred(Hindrance),
    NoHitYet,
}

pub async fn press(call: Call<'_>, press: MatchPress) -> Result<Reply> {
    let (id, version, choice) = match press {
        MatchPress::Decline(id) => return lobby::decline(call, id).await,
        MatchPress::Why(id, version) => return why(call, id, version).await.map(Reply::private),
        MatchPress::Gauges(id) => return gauges(call, id).await.map(Reply::private),
        MatchPress::Forfeit(id) => (id, 0, Move::Forfeit),
        MatchPress::Attack(id, version, key) => (id, version, Move::Attack(key, None)),
        MatchPress::HuntAttack(id, version, key, seat) => {
            (id, version, Move::Attack(key, Some(Seat(seat))))
        }
        MatchPress::HuntAuto(id, version, seat) => (id, version, Move::Auto(Seat(seat))),
        MatchPress::HuntTarget(id, version, seat) => (id, version, Move::Aim(Seat(seat))),
    };
    let played = step::play(call, id, version, &choice).await?;
    let played = show::check_pressed(call, played).await?;
    show::in_place(call, played, if let Move::Aim(seat) = choice { Some(seat) } else { None }).await
}

/// The last direct hit, and the secondary damage since. Anyone may ask, spectators too.
async fn why(call: Call<'_>, id: MatchId, version: u32) -> Result<Screen> {
    let mut session = call.read().await?;
    let found = store::load(call.game, &mut session, By::Id(id)).await?;
    let spec = found.ok_or(CommonRefusal::Unknown)?.spec;
    let mut events = store::events(&mut session, id, version).await?;
    let last_hit = events.iter().rposition(|event| matches!(event.kind, EventKind::Hit { .. }));
    events.drain(..last_hit.ok_or(MatchRefusal::NoHitYet)?);
    events.retain(|event| matches!(event.kind, EventKind::Hit { .. } | EventKind::Hurt { .. }));
    Ok(screens::why(call.tr, &spec, &events))
}

async fn gauges(call: Call<'_>, id: MatchId) -> Result<Screen> {
    let found = store::read(call, By::Id(id)).await?.ok_or(CommonRefusal::Unknown)?;
    let seat = found.spec.seat_of(call.user()).ok_or(MatchRefusal::NotYours)?;
    let fight = found.fight.as_ref().ok_or(MatchRefusal::Over)?;
    Ok(screens::own_gauges(call.tr, &found.spec, fight, seat))
}

pub async fn require_free(
    game: &Game,
    session: &mut Session,
    user: UserId,
    whom: Whom,
) -> Result<()> {
    let running = store::load(game, session, By::Player(user)).await?;
    running.map_or(Ok(()), |running| Err(running.keeps_busy(whom).into()))
}

/// The caller's character, for a change that must wait for the end of a fight.
pub async fn edit_build(call: Call<'_>) -> Result<(Tx<'_>, Character)> {
    let (mut tx, character) = call.edit_character().await?;
    require_free(call.game, &mut tx, character.user, Whom::You).await?;
    Ok((tx, character))
}

/// A character, and the fight that it is in.
pub async fn sheet(
    game: &Game,
    server: ServerId,
    user: UserId,
) -> Result<Option<(Character, Option<Match>)>> {
    let mut session = game.db.read(server).await?;
    let Some(character) = player::store::find(&mut session, user).await? else { return Ok(None) };
    Ok(Some((character, store::load(game, &mut session, By::Player(user)).await?)))
}
