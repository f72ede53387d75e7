//! The life of any fight: its participants, one step, its clock, showing it, and settling it once.
//! It knows nothing of the command that asked for it.

mod activity;
pub mod channels;
pub mod clock;
pub mod computer;
mod details;
mod ending;
pub mod lobby;
mod model;
mod passage;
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
use crate::engine::{Hindrance, Seat};
use crate::game::{Call, Game, Reply, Result, Tx};
use crate::player::{self, Character};
use crate::ui::{CustomId, Press};
use crate::units::{ChannelId, Level, MatchId, Moment, ServerId, UserId};

pub use ending::{Ending, HuntEnd, RaidEnd, Settlement, TrailNews, Verdict, Void, Withheld};
pub use model::{LEASE_SECONDS, Match, Stage};
pub use passage::{Passage, Span};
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
    /// It asks first.
    Forfeit(MatchId),
    ConfirmForfeit(MatchId),
    /// As `Explain`, for the last two steps.
    Why(MatchId, u32),
    /// The board's version, and how many steps it tells.
    Explain(MatchId, u32, u16),
    ExplainPage(MatchId, Span, u16),
    /// The sheets, from one's own.
    Gauges(MatchId),
    /// A seat, and a page of its sheet.
    Sheet(MatchId, u8, u8),
    BackToBoard(MatchId),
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
        | Why(_, it)
        | Explain(_, it, _) => Some(it),
        _ => None,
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
    /// Until when, and whom a friendly duel would be against.
    Tired(Whom, Moment, Option<UserId>),
    Wounded(Whom, Moment),
    Closed,
    NotYours,
    NotYourTurn,
    TurnEnding,
    Over,
    Hindered(Hindrance),
    NoHitYet,
}

pub async fn press(call: Call<'_>, press: MatchPress) -> Result<Reply> {
    let (id, version, choice) = match press {
        MatchPress::Decline(id) => return lobby::decline(call, id).await,
        MatchPress::Why(id, version) => {
            return details::why(call, id, Span::Steps(version, 2), None).await;
        }
        MatchPress::Explain(id, version, steps) => {
            return details::why(call, id, Span::Steps(version, steps), None).await;
        }
        MatchPress::ExplainPage(id, span, page) => {
            return details::why(call, id, span, Some(page)).await;
        }
        MatchPress::Gauges(id) => return details::sheet(call, id, None).await,
        MatchPress::Sheet(id, seat, page) => {
            return details::sheet(call, id, Some((Seat(seat), page))).await;
        }
        MatchPress::BackToBoard(id) => return details::back(call, id).await,
        MatchPress::ConfirmForfeit(id) => {
            return Ok(Reply { ends_fight: true, ..forfeit(call, id).await? });
        }
        MatchPress::Forfeit(id) => match details::ask_forfeit(call, id).await? {
            Some(question) => return Ok(question),
            None => (id, 0, Move::Redraw),
        },
        MatchPress::Attack(id, version, key) => (id, version, Move::Attack(key, None)),
        MatchPress::HuntAttack(id, version, key, seat) => {
            (id, version, Move::Attack(key, Some(Seat(seat))))
        }
        MatchPress::HuntAuto(id, version, seat) => (id, version, Move::Auto(Seat(seat))),
        MatchPress::HuntTarget(id, version, seat) => (id, version, Move::Aim(Seat(seat))),
    };
    let played = step::play(call, id, version, &choice).await?;
    let played = show::check_pressed(call, played).await?;
    let ends_fight = played.stage != Stage::Running;
    let target = if let Move::Aim(seat) = choice { Some(seat) } else { None };
    Ok(Reply { ends_fight, ..show::in_place(call, played, target).await? })
}

/// The question is on a private message, so a shared board is drawn through its channel.
async fn forfeit(call: Call<'_>, id: MatchId) -> Result<Reply> {
    let ended = step::play(call, id, 0, &Move::Forfeit).await?;
    if ended.spec.is_private() {
        return show::in_place(call, ended, None).await;
    }
    let board = show::delivery(call.game, &ended, call.now);
    Ok(Reply::from(screens::duel_left(call.tr)).and([board]))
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
pub async fn character_and_fight(
    game: &Game,
    server: ServerId,
    user: UserId,
) -> Result<Option<(Character, Option<Match>)>> {
    let mut session = game.db.read(server).await?;
    let Some(character) = player::store::find(&mut session, user).await? else { return Ok(None) };
    Ok(Some((character, store::load(game, &mut session, By::Player(user)).await?)))
}
