//! The computer's turns, and its advice to a player.

use super::model::{Match, Stage};
use super::spec::MatchKind;
use super::step::advance;
use super::store::By;
use super::{MatchPress, MatchRefusal, store};
use crate::engine::computer::Policy;
use crate::engine::{Action, Seat, SeededDice};
use crate::game::{Call, Game, Result};
use crate::units::{Difficulty, ServerId, UserId};

const COMPUTER: Seat = Seat(1);

enum Computer {
    Plain(Policy),
    Learner,
}

/// Plays the computer's turns, if it is to play. It thinks outside any transaction, so a stop in the
/// middle loses nothing: the next press or command has it think again.
pub async fn let_computer_play(call: Call<'_>, mut current: Match) -> Result<Match> {
    while current.stage == Stage::Running && current.actor() == Some(COMPUTER) {
        let player = match current.spec.kind {
            MatchKind::Practice { difficulty: Difficulty::Easy, .. } => {
                Computer::Plain(Policy::Random)
            }
            MatchKind::Practice { difficulty: Difficulty::Hard, .. } => Computer::Learner,
            MatchKind::Ghost { ref owner, .. }
                if owner.rating.points >= call.content().duels.judged_ghosts_from =>
            {
                Computer::Learner
            }
            MatchKind::Practice { .. } | MatchKind::Ghost { .. } => {
                Computer::Plain(Policy::SHORT_SEARCH)
            }
            _ => break,
        };
        let action = think(call.game, &current, player).await.ok_or(MatchRefusal::Over)?;
        let version = current.version;
        let play = |it: &mut Match| match it.version == version {
            true => it.step(call.content(), call.now, |turns| turns.play(action)),
            false => Ok(()),
        };
        current = advance(call, current.id, play).await?;
    }
    Ok(current)
}

/// What the computer would press in a player's place. `None` unless it is their turn in a fight.
pub async fn suggest(game: &Game, server: ServerId, user: UserId) -> Result<Option<MatchPress>> {
    let running = store::load(game, &mut game.db.read(server).await?, By::Player(user)).await?;
    let Some(running) = running.filter(|it| it.actor() == it.spec.seat_of(user)) else {
        return Ok(None);
    };
    Ok(think(game, &running, Computer::Plain(Policy::SHORT_SEARCH))
        .await
        .map(|it| running.press_for(&game.content, it)))
}

/// Off the async threads, and with dice of its own.
async fn think(game: &Game, current: &Match, player: Computer) -> Option<Action> {
    let (content, fight) = (game.content.clone(), current.fight.clone()?);
    let mut dice = SeededDice::new(game.draw_seed());
    let learner = game.workers.learner.clone();
    let choose = move || match player {
        Computer::Plain(policy) => policy.choose(&content, &fight, &mut dice),
        Computer::Learner => fight.actor().map(|actor| Action {
            attack: learner.attack(&content, &fight, actor, &mut dice),
            target: fight.scene(&content).opponent(actor),
        }),
    };
    game.workers.search(choose).await?
}
