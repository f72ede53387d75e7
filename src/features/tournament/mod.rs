//! `/tournoi` and `/admin tournoi`: single elimination, from the sign-up to the podium. Each of its
//! fights is a match like any other.

mod bouts;
mod bracket;
mod orders;
mod pages;
mod runner;
mod screens;
mod store;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::bracket::BoutState;
use self::runner::TournamentRunner;
use self::store::{Cancellation, Entrants, Tournament, TournamentPhase};
use crate::db::{Session, jobs, posts};
use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{
    Call, CommonRefusal, Game, GameEvent, Home, PostCall, Reply, Result, ServerSettings, System, Tx,
};
use crate::matches::store::By;
use crate::matches::{self, Void, Whom};
use crate::player;
use crate::ui::{Link, Localizer, Press, Screen};
use crate::units::{ChannelId, Level, Moment, ServerId, UserId};
use crate::world::time::typed_time::TimeRefusal;

pub use orders::Order;

pub const COMMANDS: &[Command] = &[
    Command::new("tournoi", Access::Play, &[]),
    Command::new(
        "admin tournoi",
        Access::Admins,
        &[
            Input::FreeText.optional("debut"),
            Input::Choice(&["Egalise", "Builds"]).optional("format"),
            Input::Integer.optional("gemmes"),
            Input::Flag.optional("hebdomadaire"),
        ],
    ),
];

const FEWEST: usize = 3;
const MOST: usize = 64;

/// The first number is the tournament's, and a second is a match's place in its bracket.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentPress {
    Enter(u32),
    /// Once it has started, this asks first.
    AskToLeave(u32),
    Leave(u32),
    Ready(u32, usize),
    /// With a page, from 0.
    Bouts(u32, usize),
    Bout(u32, usize),
    Manage(u32),
    AskOrder(u32, Order),
    GiveOrder(u32, Order),
}

impl Press for TournamentPress {}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentJob {
    TournamentClock,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentPost {
    Tournament(u32),
    /// With the match's place, and how often it has been called.
    Call(u32, usize, u16),
}

#[derive(Debug)]
enum TournamentRefusal {
    Gone,
    UnderWay,
    Time(TimeRefusal, String),
    Gems,
    WeeklyWithoutStart,
    CannotWrite,
    TooFew,
    Full,
    Closed,
    TooEarly(Level),
    NotIn,
    NotCalled,
}

struct View {
    tournament: Tournament,
    entrants: Entrants,
    /// Of a weekly one that is over.
    next_start: Option<Moment>,
}

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    if input.name == "tournoi" { open(call).await } else { orders::open(call, input).await }
}

async fn view(session: &mut Session, now: Moment) -> Result<Option<View>> {
    let Some((tournament, entrants)) = store::find(session).await? else { return Ok(None) };
    let zone = ServerSettings::read(session).await?.time_zone;
    let next_start = tournament.next_start(now, &zone).filter(|_| tournament.is_over());
    Ok(Some(View { tournament, entrants, next_start }))
}

/// Where they are switched off, one that is under way goes on.
pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    let current = store::find(&mut call.read().await?).await?.filter(|(it, _)| !it.is_over());
    if current.is_some()
        || home.settings.leads_to(System::Tournaments, call.content(), &home.character)
    {
        home.lines.extend(
            current.map(|(it, entrants)| {
                screens::home_line(call.tr, &it, entrants.of_user(call.user()))
            }),
        );
        home.places.push(call.tr.choice("🏟️", "button-tournament", Link::Tournament));
    }
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    let settings = call.settings().await?;
    let found = view(&mut call.read().await?, call.now).await?;
    if found.as_ref().is_none_or(|it| it.tournament.is_over()) {
        settings.require_on(System::Tournaments)?;
    }
    let Some(view) = found else { return Ok(screens::none(call.tr).into()) };
    let screen =
        screens::own(call.tr, &view, call.user(), settings.require_admin(call.caller).is_ok());
    Ok(illustrated(call.game, call.tr, screen, &view).await.into())
}

async fn illustrated(game: &Game, tr: Localizer<'_>, screen: Screen, view: &View) -> Screen {
    match screens::drawing(tr, view) {
        Some(drawing) => game.workers.illustrate(screen, drawing).await,
        None => screen,
    }
}

pub async fn press(call: Call<'_>, press: TournamentPress) -> Result<Reply> {
    use TournamentPress::*;
    let (tr, number) = match press {
        Enter(number) => return enter(call, number).await,
        Leave(number) => return leave(call, number).await,
        Ready(number, place) => return ready(call, number, place).await,
        GiveOrder(number, order) => return orders::give(call, number, order).await,
        AskToLeave(it) | Bouts(it, _) | Bout(it, _) | Manage(it) | AskOrder(it, _) => (call.tr, it),
    };
    let admin = call.settings().await?.require_admin(call.caller);
    let found = store::find(&mut call.read().await?).await?.filter(|(it, _)| it.number == number);
    let (tournament, entrants) = &found.ok_or(TournamentRefusal::Gone)?;
    Ok(Reply::from(match press {
        AskToLeave(_) if tournament.phase == TournamentPhase::SignUp => {
            return leave(call, number).await;
        }
        AskToLeave(_) => pages::leaving(tr, number),
        Bout(_, place) if place < tournament.bracket.bouts.len() => {
            pages::bout(tr, tournament, entrants, place, admin.is_ok())
        }
        Bouts(_, page) if !tournament.bracket.bouts.is_empty() => {
            pages::bouts(tr, tournament, entrants, page)
        }
        Manage(_) => admin.map(|()| pages::management(tr, tournament, entrants))?,
        AskOrder(_, Order::Launch) if admin.is_ok() && entrants.0.len() < FEWEST => {
            return Err(TournamentRefusal::TooFew.into());
        }
        AskOrder(_, order) => admin.map(|()| pages::question(tr, tournament, entrants, order))?,
        _ => return Err(CommonRefusal::Unknown.into()),
    }))
}

async fn runner_of<'a, 'g>(tx: &'a mut Tx<'g>, number: u32) -> Result<TournamentRunner<'a, 'g>> {
    let found = TournamentRunner::load(tx).await?.filter(|it| it.tournament.number == number);
    Ok(found.ok_or(TournamentRefusal::Gone)?)
}

async fn enter(call: Call<'_>, number: u32) -> Result<Reply> {
    let (mut tx, character) = call.edit_character().await?;
    let (mut runner, needed) = (runner_of(&mut tx, number).await?, call.content().duels.min_level);
    if runner.entrants.of_user(character.user).is_none() {
        if runner.tournament.phase != TournamentPhase::SignUp {
            return Err(TournamentRefusal::Closed.into());
        } else if runner.entrants.0.len() >= MOST {
            return Err(TournamentRefusal::Full.into());
        } else if !runner.tournament.is_levelled && character.level < needed {
            return Err(TournamentRefusal::TooEarly(needed).into());
        }
        player::store::save(runner.tx, &character).await?;
        store::enter(runner.tx, character.user, call.now).await?;
        runner.redraw().await?;
    }
    tx.commit().await?;
    open(call).await
}

async fn leave(call: Call<'_>, number: u32) -> Result<Reply> {
    let mut tx = call.write().await?;
    let mut runner = runner_of(&mut tx, number).await?;
    if runner.tournament.is_over()
        || runner.entrants.of_user(call.user()).is_none_or(|it| it.has_left)
    {
        return Err(TournamentRefusal::NotIn.into());
    }
    runner.remove(call.user()).await?;
    runner.finish().await?;
    tx.commit().await?;
    open(call).await
}

async fn ready(call: Call<'_>, number: u32, place: usize) -> Result<Reply> {
    let mut tx = call.write().await?;
    let mut runner = runner_of(&mut tx, number).await?;
    let own = runner.entrants.of_user(call.user()).and_then(|it| runner.tournament.bout_of(it));
    let (_, side) = own.filter(|(own, _)| *own == place).ok_or(TournamentRefusal::NotCalled)?;
    let BoutState::Called { since, mut ready, is_checked } = runner.bout(place).state else {
        return Err(TournamentRefusal::NotCalled.into());
    };
    // Pressed again, it would be a way out of each fight that goes badly.
    let mut fight =
        matches::store::lock(runner.tx, By::Player(call.user())).await?.filter(|_| !ready[side]);
    match &mut fight {
        Some(own) if own.spec.is_private() => own.call_off(runner.tx, Void::Tournament).await?,
        Some(own) => return Err(own.keeps_busy(Whom::You).into()),
        None => {}
    }
    ready[side] = true;
    runner.set_state(place, BoutState::Called { since, ready, is_checked }).await?;
    let channel = runner.bout(place).thread.unwrap_or(runner.tournament.channel);
    runner.finish().await?;
    tx.commit().await?;
    Ok(Reply::private(pages::readied(call.tr, ready == [true; 2], fight.is_some(), channel)))
}

/// The press that a player owes the tournament, for one whom the computer plays.
pub async fn awaited(
    game: &Game,
    server: ServerId,
    user: UserId,
) -> Result<Option<TournamentPress>> {
    let Some((it, entrants)) = store::find(&mut game.db.read(server).await?).await? else {
        return Ok(None);
    };
    let own = entrants.of_user(user);
    Ok(match own.and_then(|own| it.bout_of(own)) {
        _ if own.is_none() && it.phase == TournamentPhase::SignUp => {
            Some(TournamentPress::Enter(it.number))
        }
        Some((place, side))
            if let BoutState::Called { ready, .. } = it.bracket.bouts[place].state =>
        {
            (!ready[side]).then_some(TournamentPress::Ready(it.number, place))
        }
        _ => None,
    })
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    let now = tx.now;
    if let GameEvent::MatchFinished { is_bout: true, .. } = event {
        return Ok(jobs::schedule(tx, TournamentJob::TournamentClock, now).await?);
    }
    let concerns_it = matches!(
        event,
        GameEvent::ThreadOpened(..) | GameEvent::PersonBarred(_) | GameEvent::PersonErased
    );
    let Some(mut runner) = (if concerns_it { TournamentRunner::load(tx).await? } else { None })
    else {
        return Ok(());
    };
    let (number, bouts) = (runner.tournament.number, runner.tournament.bracket.bouts.len());
    match *event {
        GameEvent::ThreadOpened(ticket, thread) => {
            let own = (0..bouts).find(|place| bouts::ticket(number, *place) == ticket);
            // One that comes too late is left empty.
            if let Some(place) =
                own.filter(|it| matches!(runner.bout(*it).state, BoutState::Opening(_)))
            {
                (runner.bout(place).thread, runner.bout(place).state) = (thread, BoutState::Queued);
                runner.tournament.has_threads &= thread.is_some();
            }
        }
        GameEvent::PersonBarred(user) if !runner.tournament.is_over() => {
            runner.remove(user).await?
        }
        // Their name leaves the bracket, and the calls that bore it.
        GameEvent::PersonErased => {
            let is_orphan = |place: &usize| {
                let mut seeds = runner.tournament.bracket.sides(*place).into_iter().flatten();
                seeds.any(|it| runner.entrants.of_seed(it).is_none())
            };
            let orphans = Vec::from_iter((0..bouts).filter(is_orphan));
            if !orphans.is_empty() || runner.tournament.phase == TournamentPhase::SignUp {
                runner.redraw().await?;
            }
            for place in orphans {
                let state = runner.bout(place).state;
                runner.set_state(place, state).await?;
            }
        }
        _ => {}
    }
    runner.finish().await
}

/// It is deleted, or a thread that is locked.
pub async fn channel_closed(
    game: &Game,
    server: ServerId,
    channel: ChannelId,
    now: Moment,
) -> Result<()> {
    let thread_of =
        |it: &Tournament| it.bracket.bouts.iter().position(|it| it.thread == Some(channel));
    let found = store::find(&mut game.db.read(server).await?).await?;
    if found.is_none_or(|(it, _)| it.channel != channel && thread_of(&it).is_none()) {
        return Ok(());
    }
    let mut tx = game.write(server, now).await?;
    let Some(mut runner) = TournamentRunner::load(&mut tx).await? else { return Ok(()) };
    match thread_of(&runner.tournament) {
        Some(place) => runner.lose_thread(place),
        None if runner.tournament.channel != channel => {}
        None if runner.tournament.is_over() => runner.tournament.is_weekly = false,
        None => runner.cancel(Cancellation::Unreachable).await?,
    }
    runner.finish().await?;
    tx.commit().await
}

pub async fn job(tx: &mut Tx<'_>, TournamentJob::TournamentClock: TournamentJob) -> Result<()> {
    let Some(mut runner) = TournamentRunner::load(tx).await? else { return Ok(()) };
    if runner.tx.removed_at.is_some() && !runner.tournament.is_over() {
        runner.cancel(Cancellation::Unreachable).await?;
    }
    runner.finish().await
}

pub async fn post(call: PostCall<'_>, post: TournamentPost) -> Result<Option<Screen>> {
    let (TournamentPost::Tournament(number) | TournamentPost::Call(number, ..)) = post;
    let found = view(&mut call.read().await?, call.now).await?;
    let Some(view) = found.filter(|it| it.tournament.number == number) else { return Ok(None) };
    Ok(Some(match post {
        TournamentPost::Call(_, place, _) => {
            let (shown_at, _) = posts::state(&mut call.read().await?, post).await?;
            screens::call(call.tr, &view, place, shown_at.unwrap_or(call.now))
        }
        _ if view.tournament.has_pictures => {
            illustrated(call.game, call.tr, screens::public(call.tr, &view), &view).await
        }
        _ => screens::public(call.tr, &view),
    }))
}
