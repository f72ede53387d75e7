//! `/expedition`: a run of floors, with a boon after each and the choice to go home.
//! The fight of a floor is a match like any other, which tells of its end by a game event.

mod rules;
mod screens;
mod store;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::screens::Camp;
use self::store::{ExpeditionLog, Homecoming, Way};
use crate::engine::SeededDice;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, GameEvent, Home, Reply, Result, Shares, Tx};
use crate::matches::store::By;
use crate::matches::{self, Match, MatchKind, show};
use crate::player::store::Reason;
use crate::player::{self, Character, Purpose};
use crate::ui::{Link, Press, say};
use crate::units::{Level, UserId};
use crate::world::expedition::{Door, Run};
use crate::world::loot;
use crate::world::time::calendar::{Day, week_end};

pub const COMMANDS: &[Command] = &[Command::new("expedition", Access::Play, &[])];

const LADDER_ROWS: i64 = 10;

/// A depth is that of the run when the button was drawn. At any other, it shows where the run stands.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExpeditionPress {
    Descend(u16, Door),
    GoHome(u16),
    Depths,
}

impl Press for ExpeditionPress {}

#[derive(Debug)]
struct TooEarly(Level);

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    if home.character.level >= call.content().expeditions.min_level {
        let log = store::find(&mut call.read().await?, call.user()).await?;
        let today = Day::around(call.now, &home.settings.time_zone);
        home.lines.extend(match &log.underway {
            Some(it) if it.run.depth > 0 => Some(say!(call.tr, "home-run-waits")),
            _ => log.would_pay(today).then(|| say!(call.tr, "home-run-pays")),
        });
        home.places.push(call.tr.choice("🕯️", "home-expedition", Link::Expedition));
    }
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    let log = store::find(&mut call.read().await?, call.user()).await?;
    let fight = matches::store::read(call, By::Player(call.user())).await?;
    if fight.is_some_and(|it| matches!(it.spec.kind, MatchKind::Floor(..))) {
        let mut tx = call.write().await?;
        if let Some(floor) = matches::store::lock(&mut tx, By::Player(call.user())).await? {
            return show::resume(call, tx, floor).await;
        }
    } else if log.underway.is_some_and(|it| it.due_at(call.content()) <= call.now) {
        let (mut tx, mut player) = call.edit_character().await?;
        current(&mut tx, &mut player).await?;
        tx.commit().await?;
    }
    camp(call).await
}

pub async fn press(call: Call<'_>, press: ExpeditionPress) -> Result<Reply> {
    match press {
        ExpeditionPress::Descend(depth, door) => match descend(call, depth, door).await? {
            Some(floor) => show::in_place(call, floor, None).await,
            None => camp(call).await,
        },
        ExpeditionPress::GoHome(depth) => {
            let (mut tx, mut player) = matches::edit_build(call).await?;
            let mut log = current(&mut tx, &mut player).await?;
            if log.underway.as_ref().is_some_and(|it| it.run.depth == depth) {
                come_home(&mut tx, &mut player, &mut log, Way::Chosen).await?;
            }
            tx.commit().await?;
            camp(call).await
        }
        ExpeditionPress::Depths => {
            let week = week_end(call.now, &call.settings().await?.time_zone);
            let session = &mut call.read().await?;
            let rows = store::deepest(session, week, LADDER_ROWS).await?;
            let own = store::place(session, call.user(), week).await?;
            Ok(screens::ladder(call.tr, &rows, own, week).into())
        }
    }
}

pub async fn pick(call: Call<'_>, depth: u16, key: &str) -> Result<Reply> {
    let (content, (mut tx, mut player)) = (call.content(), call.edit_character().await?);
    let mut log = current(&mut tx, &mut player).await?;
    if let Some(underway) = log.underway.as_mut().filter(|it| it.run.depth == depth)
        && underway.run.offer(content).into_iter().any(|id| content.boons.key(id) == key)
    {
        underway.run.boons.push(key.to_owned());
        underway.moved_at = call.now;
        store::save(&mut tx, player.user, &log).await?;
    }
    tx.commit().await?;
    camp(call).await
}

/// `None` if the run is not where the button was drawn, or has a boon to pick first.
pub async fn descend(call: Call<'_>, depth: u16, door: Door) -> Result<Option<Match>> {
    let (content, (mut tx, mut player)) = (call.content(), matches::edit_build(call).await?);
    tx.settings.require_game_channel(call.caller)?;
    let mut log = current(&mut tx, &mut player).await?;
    require_level(call, &player, &log)?;
    let mut underway =
        log.take_run(content, &player, (tx.server, &tx.settings.time_zone), call.now);
    if underway.run.depth != depth || !underway.run.offer(content).is_empty() {
        return tx.commit().await.map(|()| None);
    }
    let floor = Match::floor(&tx, call.caller.channel, &player, &underway.run, door);
    underway.moved_at = call.now;
    store::save(&mut tx, player.user, &ExpeditionLog { underway: Some(underway), ..log }).await?;
    floor.commit(tx).await.map(Some)
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    match event {
        GameEvent::FloorFought { user, cleared } => floor_fought(tx, *user, cleared.as_ref()).await,
        GameEvent::PersonBarred(user) => Ok(store::forget_depth(tx, *user).await?),
        GameEvent::CharacterReset(user) => {
            store::forget_depth(tx, *user).await?;
            Ok(store::save(tx, *user, &ExpeditionLog::default()).await?)
        }
        _ => Ok(()),
    }
}

async fn floor_fought(tx: &mut Tx<'_>, user: UserId, cleared: Option<&Run>) -> Result<()> {
    let mut log = store::find(tx, user).await?;
    match (&mut log.underway, cleared, player::store::find(tx, user).await?) {
        (Some(underway), Some(run), _) => {
            (underway.run, underway.moved_at) = (run.clone(), tx.now);
            store::note_depth(tx, user, underway).await?;
            Ok(store::save(tx, user, &log).await?)
        }
        (_, None, Some(mut player)) => come_home(tx, &mut player, &mut log, Way::Fallen).await,
        _ => Ok(()),
    }
}

/// A run that has waited too long is brought home first, unless a fight is on.
async fn current(tx: &mut Tx<'_>, player: &mut Character) -> Result<ExpeditionLog> {
    let mut log = store::find(tx, player.user).await?;
    if log.underway.as_ref().is_some_and(|it| it.due_at(tx.content()) <= tx.now)
        && matches::store::lock(tx, By::Player(player.user)).await?.is_none()
    {
        come_home(tx, player, &mut log, Way::Overdue).await?;
    }
    Ok(log)
}

/// A run that brings nothing home doesn't use up the day's pay.
async fn come_home(
    tx: &mut Tx<'_>,
    player: &mut Character,
    log: &mut ExpeditionLog,
    way: Way,
) -> Result<()> {
    let (content, Some(ended)) = (tx.content(), log.underway.take()) else { return Ok(()) };
    let kept = if way == Way::Fallen { content.expeditions.kept_on_a_fall } else { 1.0 };
    let kills = if ended.is_paid { ended.run.loot * kept } else { 0.0 };
    if kills > 0.0 {
        log.paid_at = Some(ended.started_at);
    }
    let (reward, items) = rules::worth(content, player, kills, tx.settings.experience_rate);
    let (dressed, mut dice) =
        (player.dressed_for(content, Purpose::Hunt), SeededDice::new(tx.game.draw_seed()));
    let pieces =
        (0..items).map(|_| loot::draw(content, player.level, &dressed, &mut dice)).collect();
    let reward = tx.pay(player, reward, Shares::whole(Purpose::Hunt), Reason::Expedition).await?;
    let drops = tx.give(player, pieces).await?;
    log.last = Some(Homecoming { way, depth: ended.run.depth, reward, drops });
    player::store::save(tx, player).await?;
    Ok(store::save(tx, player.user, log).await?)
}

fn require_level(call: Call<'_>, player: &Character, log: &ExpeditionLog) -> Result<()> {
    let needed = call.content().expeditions.min_level;
    if player.level < needed && log.underway.is_none() {
        Err(TooEarly(needed).into())
    } else {
        Ok(())
    }
}

async fn camp(call: Call<'_>) -> Result<Reply> {
    let (player, settings) = (call.character().await?, call.settings().await?);
    let mut log = store::find(&mut call.read().await?, call.user()).await?;
    require_level(call, &player, &log)?;
    let place = (call.caller.server, settings.time_zone.as_str());
    let underway = &log.take_run(call.content(), &player, place, call.now);
    let (rate, today) = (settings.experience_rate, Day::around(call.now, &settings.time_zone));
    let camp = Camp { player: &player, underway, last: log.last.as_ref(), rate, today };
    Ok(screens::camp(call.tr, camp).into())
}
