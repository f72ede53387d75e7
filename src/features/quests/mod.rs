//! `/quetes`: three quests a day and one a week, and the streak. They count what game events report,
//! and pay in the transaction that completes them.

pub mod rules;
mod screens;
pub mod store;
#[cfg(test)]
mod tests;
pub mod ways;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::rules::QuestGiver;
use self::store::QuestLog;
use crate::content::FeatKind;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, GameEvent, Home, Reply, Result, System, Tx, optional};
use crate::player::Character;
use crate::player::store::Reason;
use crate::ui::{Link, Press};
use crate::units::{Currency, Moment};
use crate::world::activity::{Activity, Advance, Feat};
use crate::world::time::calendar::{day_number, week_end, week_number};

pub const COMMANDS: &[Command] = &[Command::new("quetes", Access::Play, &[])];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestPress {
    /// The day's number, and the quest's key.
    SwapQuest(i32, String),
}

impl Press for QuestPress {}

#[derive(Debug)]
enum QuestRefusal {
    /// Until when.
    NoReroll(Moment),
    NoOther,
}

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    if home.settings.leads_to(System::Quests, call.content(), &home.character) {
        let log = store::find(&mut call.read().await?, call.user()).await?;
        let day = day_number(call.now, &home.settings.time_zone);
        home.lines.push(screens::home_line(call.tr, &log, day));
        home.places.push(call.tr.choice("📜", "system-quests", Link::Quests));
    }
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    let (character, settings) = (call.character().await?, call.settings().await?);
    settings.require_on(System::Quests)?;
    let giver =
        QuestGiver::new(call.content(), &character, (call.caller.server, &settings), call.now);
    let log = look(call, giver).await?;
    Ok(screens::quests(call.tr, &log, giver.reach, week_end(call.now, &settings.time_zone)).into())
}

/// A new draw is saved, since a level gained meanwhile would change it.
pub async fn look(call: Call<'_>, giver: QuestGiver<'_>) -> Result<QuestLog> {
    let saved = store::find(&mut call.read().await?, call.user()).await?;
    let log = giver.renewed(saved.clone());
    let save = async {
        let mut tx = call.game.write(call.caller.server, call.now).await?;
        let log = giver.renewed(store::find(&mut tx, call.user()).await?);
        store::save(&mut tx, call.user(), &log).await?;
        tx.commit().await.map(|()| log)
    };
    Ok(if log == saved {
        log
    } else {
        optional("quests were not saved", save).await.unwrap_or(log)
    })
}

pub async fn press(call: Call<'_>, QuestPress::SwapQuest(day, key): QuestPress) -> Result<Reply> {
    let (content, (mut tx, character)) = (call.content(), call.edit_character().await?);
    tx.settings.require_on(System::Quests)?;
    let settings = tx.settings.clone();
    let giver = QuestGiver::new(content, &character, (tx.server, &settings), call.now);
    let mut log = giver.renewed(store::find(&mut tx, character.user).await?);
    let place = log.all().position(|it| it.key == key && !it.is_paid && log.today() == day);
    let place = place.ok_or(CommonRefusal::Outdated)?;
    if log.rerolls >= content.quest_rules.rerolls {
        return Err(QuestRefusal::NoReroll(tx.today().end).into());
    }
    log.rerolls += 1;
    let other = giver.draw(&log, place == log.daily.len()).ok_or(QuestRefusal::NoOther)?;
    match log.daily.get_mut(place) {
        Some(daily) => *daily = other,
        None => log.weekly = Some(other),
    }
    store::save(&mut tx, character.user, &log).await?;
    tx.commit().await?;
    open(call).await
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    match event {
        GameEvent::Acted(character, activity) if tx.settings.is_on(System::Quests) => {
            count(tx, character, activity).await
        }
        _ => Ok(()),
    }
}

async fn count(tx: &mut Tx<'_>, character: &Arc<Character>, activity: &Activity) -> Result<()> {
    if activity.feats.iter().all(|it| !it.kind.is_for_quests()) {
        return Ok(());
    }
    let (content, settings) = (tx.content(), tx.settings.clone());
    let saved = store::find(tx, character.user).await?;
    // A newcomer meets one thing at a time, unless they have come looking for quests.
    if saved.day.is_none() && !settings.leads_to(System::Quests, content, character) {
        return Ok(());
    }
    let giver = QuestGiver::new(content, character, (tx.server, &settings), tx.now);
    let mut log = giver.renewed(saved.clone());
    let (before, day, mut feats) = (log.clone(), log.today(), Vec::new());
    for (place, drawn) in log.daily.iter_mut().chain(&mut log.weekly).enumerate() {
        let Some(quest) = drawn.quest(content).filter(|_| !drawn.is_paid) else { continue };
        let (of, gems) = (quest.objective.count, before.gems(content, quest));
        let gained @ 1.. = activity.count(content, &quest.objective) else { continue };
        drawn.done = of.min(drawn.done + gained);
        drawn.is_paid = drawn.done == of;
        tx.advances.push(Advance::Quest { key: drawn.key.clone(), done: drawn.done, of, gems });
        if drawn.is_paid {
            let reason = match place < before.daily.len() {
                true => Reason::Quest(day, place),
                false => Reason::WeeklyQuest(week_number(day)),
            };
            tx.credit(&mut Character::clone(character), (Currency::Gems, gems), reason).await?;
            feats.push(Feat::new(FeatKind::Quest, 0));
        }
    }
    giver.replace_out_of_reach(&mut log);
    if log.daily.iter().any(|it| it.is_paid) && log.streak.last_day < day {
        log.streak = log.streak.lengthened(content, day);
        tx.advances.push(Advance::Streak(log.streak.days));
        feats.push(Feat::new(FeatKind::Streak, log.streak.days));
    }
    if !feats.is_empty() {
        tx.raise(GameEvent::Acted(character.clone(), Activity { fight: None, feats }));
    }
    if log != saved {
        store::save(tx, character.user, &log).await?;
    }
    Ok(())
}
