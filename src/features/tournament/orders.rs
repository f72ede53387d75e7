//! What admins do to a tournament: open it, start it, replay a match, remove a player, cancel it.

use serde::{Deserialize, Serialize};

use super::bracket::Bracket;
use super::runner::TournamentRunner;
use super::store::{self, Cancellation, Tournament, TournamentPhase};
use super::{FEWEST, TournamentPost, TournamentRefusal, View, pages, screens};
use crate::db::posts;
use crate::game::commands::Invocation;
use crate::game::journal::{self, AdminAction, TournamentAction};
use crate::game::{Ability, Answer, Call, CommonRefusal, LARGEST_GRANT, Reply, Result, System};
use crate::matches::LEASE_SECONDS;
use crate::units::UserId;
use crate::world::time::typed_time;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Launch,
    /// Once it is over, this stops its repeats.
    Cancel,
    /// The match's place, and how often it had been called.
    Replay(usize, u16),
    Remove(UserId),
}

/// With no option, one that is under way is managed instead.
pub async fn open(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    let (mut tx, lacks) = (call.write().await?, |it| call.caller.lacking.contains(&it));
    let last = store::find(&mut tx).await?;
    let is_kept = |it: &Tournament| !it.is_over() || (it.is_weekly && input.arguments.is_empty());
    let last = match last {
        Some((tournament, _)) if is_kept(&tournament) && !input.arguments.is_empty() => {
            return Err(TournamentRefusal::UnderWay.into());
        }
        Some((tournament, entrants)) if is_kept(&tournament) => {
            let action = AdminAction::Tournament(tournament.number, TournamentAction::Read);
            journal::log(&mut tx, call.user(), None, &action).await?;
            tx.commit().await?;
            return Ok(pages::management(call.tr, &tournament, &entrants).into());
        }
        last => last.map(|it| it.0),
    };
    tx.settings.require_on(System::Tournaments)?;
    let read = |typed: &str| {
        let time = typed_time::read(typed, call.now, &tx.settings.time_zone);
        time.map_err(|cause| TournamentRefusal::Time(cause, typed.to_owned()))
    };
    let tournament = Tournament {
        number: last.as_ref().map_or(1, |it| it.number + 1),
        channel: call.caller.channel,
        is_levelled: input.choice("format", [true, false]).unwrap_or(true),
        gems: input.integer("gemmes").unwrap_or(call.content().tournaments.gems.into()),
        starts_at: input.text("debut").map(read).transpose()?,
        is_weekly: input.flag("hebdomadaire"),
        has_threads: !lacks(Ability::Threads),
        has_pictures: !lacks(Ability::Attach),
        is_near: false,
        phase: TournamentPhase::SignUp,
        bracket: Bracket::default(),
    };
    if !(0..=LARGEST_GRANT).contains(&tournament.gems) {
        return Err(TournamentRefusal::Gems.into());
    } else if tournament.is_weekly && tournament.starts_at.is_none() {
        return Err(TournamentRefusal::WeeklyWithoutStart.into());
    } else if [Ability::View, Ability::Send, Ability::Embed].into_iter().any(lacks) {
        return Err(TournamentRefusal::CannotWrite.into());
    }
    let (number, gems, lease_end) =
        (tournament.number, tournament.gems, call.now.plus_seconds(LEASE_SECONDS));
    TournamentRunner::replace(&mut tx, last.as_ref(), &tournament).await?;
    let post = posts::hand_over(
        &mut tx,
        TournamentPost::Tournament(number),
        tournament.channel,
        lease_end,
    )
    .await?;
    let action = AdminAction::Tournament(number, TournamentAction::Opened { gems });
    journal::log(&mut tx, call.user(), None, &action).await?;
    let view = View { tournament, entrants: Default::default(), next_start: None };
    let screen = screens::public(tx.tr(), &view);
    tx.commit().await.map(|()| Answer::Post(post, screen).into())
}

pub async fn give(call: Call<'_>, number: u32, order: Order) -> Result<Reply> {
    let mut tx = call.write().await?;
    tx.settings.require_admin(call.caller)?;
    let mut runner = super::runner_of(&mut tx, number).await?;
    let (Tournament { phase, bracket, is_weekly, .. }, entrants) =
        (&runner.tournament, &runner.entrants);
    let is_over = runner.tournament.is_over();
    let (action, target) = match order {
        Order::Launch if *phase == TournamentPhase::SignUp && entrants.0.len() < FEWEST => {
            return Err(TournamentRefusal::TooFew.into());
        }
        Order::Launch if *phase == TournamentPhase::SignUp => {
            runner.launch().await?;
            (TournamentAction::Launched, None)
        }
        Order::Cancel if !is_over => {
            runner.cancel(Cancellation::Admin).await?;
            (TournamentAction::Cancelled, None)
        }
        Order::Cancel if *is_weekly => {
            runner.tournament.is_weekly = false;
            (TournamentAction::Cancelled, None)
        }
        Order::Replay(place, calls)
            if !is_over
                && bracket.bouts.get(place).is_some_and(|it| it.calls == calls)
                && bracket.can_replay(place) =>
        {
            runner.replay(place).await?;
            (TournamentAction::Replayed, None)
        }
        Order::Remove(user)
            if !is_over && entrants.of_user(user).is_some_and(|it| !it.has_left) =>
        {
            runner.remove(user).await?;
            (TournamentAction::Removed, Some(user))
        }
        _ => return Err(CommonRefusal::Outdated.into()),
    };
    runner.finish().await?;
    journal::log(&mut tx, call.user(), target, &AdminAction::Tournament(number, action)).await?;
    tx.commit().await?;
    super::open(call).await
}
