//! `/succes`: achievements, the titles that they give, and the bestiary. They count what game events
//! report, and go on counting unseen where they are switched off.

mod bestiary;
mod rules;
mod screens;
mod store;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::store::Collection;
use crate::content::{Family, FeatKind};
use crate::db::jobs;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, CommonRefusal, GameEvent, Home, Reply, Result, System, Tx};
use crate::matches;
use crate::matches::store::By;
use crate::player::{self, Character};
use crate::ui::{Link, Press};
use crate::units::UserId;
use crate::world::activity::{Activity, Advance};

pub const COMMANDS: &[Command] = &[Command::new("succes", Access::Play, &[])];

/// A number is a page, from 0.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AchievementPress {
    Family(Family, u16),
    /// An empty key is no title.
    WearTitle(String),
    Bestiary(u16),
    Beast(String),
}

impl Press for AchievementPress {}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AchievementJob {
    /// The next slice of those that are older than achievements.
    CountPastFights,
}

#[derive(Debug)]
struct TitleLocked;

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    if home.settings.leads_to(System::Achievements, call.content(), &home.character) {
        home.places.push(call.tr.choice("🎖️", "system-achievements", Link::Achievements));
    }
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    let (character, collection) = read(call).await?;
    Ok(screens::overview(call.tr, &character, &collection).into())
}

pub async fn press(call: Call<'_>, press: AchievementPress) -> Result<Reply> {
    let (tr, (mut character, collection)) = (call.tr, read(call).await?);
    Ok(Reply::from(match press {
        AchievementPress::Family(family, page) => {
            screens::family(tr, &character, &collection, family, page.into())
        }
        AchievementPress::WearTitle(key) => {
            let found = tr.content.achievements.find(&key);
            if !key.is_empty()
                && !found.is_some_and(|id| collection.has(tr.content, &character, id))
            {
                return Err(TitleLocked.into());
            }
            let mut tx = call.write().await?;
            player::store::set_title(&mut tx, character.user, Some(&key), true).await?;
            tx.commit().await?;
            character.title = Some(key);
            screens::overview(tr, &character, &collection)
        }
        AchievementPress::Bestiary(page) => bestiary::list(tr, &collection, page.into()),
        AchievementPress::Beast(key) => {
            let found = tr.content.monsters.find(&key).zip(collection.bestiary.get(&key));
            let (monster, kills) = found.ok_or(CommonRefusal::Outdated)?;
            bestiary::entry(tr, monster, *kills, character.level)
        }
    }))
}

async fn read(call: Call<'_>) -> Result<(Character, Collection)> {
    call.settings().await?.require_on(System::Achievements)?;
    let character = call.character().await?;
    let collection = store::find(&mut call.read().await?, call.user()).await?;
    let collection = collection.with_trophies(call.content(), &character);
    Ok((character, collection))
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    match event {
        GameEvent::Acted(character, activity) => {
            let is_told = tx.settings.leads_to(System::Achievements, tx.content(), character);
            award(tx, character, activity, is_told).await
        }
        GameEvent::ItemSold { seller, .. } => count(tx, *seller, &FeatKind::Sale.into()).await,
        GameEvent::TournamentWon(user) => {
            let Some(champion) = player::store::find(tx, *user).await? else { return Ok(()) };
            // A champion has the title whatever their level.
            award(
                tx,
                &champion,
                &FeatKind::Tournament.into(),
                tx.settings.is_on(System::Achievements),
            )
            .await
        }
        GameEvent::CharacterReset(user) => {
            player::store::set_title(tx, *user, None, true).await?;
            Ok(store::save(tx, *user, &Collection::default()).await?)
        }
        GameEvent::RaidWon(user) => count(tx, *user, &FeatKind::Raid.into()).await,
        _ => Ok(()),
    }
}

/// For a player who is away. What it wins is told at the end of their next fight.
async fn count(tx: &mut Tx<'_>, user: UserId, activity: &Activity) -> Result<()> {
    let mut collection = store::find(tx, user).await?;
    collection.add(tx.content(), activity);
    Ok(store::save(tx, user, &collection).await?)
}

/// A first title is worn by itself: if there are several, one that this activity has earned.
async fn award(
    tx: &mut Tx<'_>,
    character: &Character,
    activity: &Activity,
    is_told: bool,
) -> Result<()> {
    let (content, saved) = (tx.content(), store::find(tx, character.user).await?);
    let mut collection = saved.clone();
    collection.add(content, activity);
    let mut collection = collection.with_trophies(content, character);
    if is_told {
        let new = collection.award(content, character);
        let is_earned = |key: &&String| {
            let objective = content
                .achievements
                .find(key)
                .and_then(|id| content.achievements[id].objective.as_ref());
            objective.is_some_and(|it| activity.count(content, it) > 0)
        };
        if let Some(first) =
            new.iter().find(is_earned).or(new.first()).filter(|_| character.title.is_none())
        {
            player::store::set_title(tx, character.user, Some(first), false).await?;
        }
        tx.advances.extend(new.into_iter().map(Advance::Achievement));
    }
    if collection != saved {
        store::save(tx, character.user, &collection).await?;
    }
    Ok(())
}

pub async fn job(tx: &mut Tx<'_>, AchievementJob::CountPastFights: AchievementJob) -> Result<()> {
    let (slice, now) = (store::take_uncounted(tx).await?, tx.now);
    if slice.len() == store::SLICE {
        jobs::schedule(tx, AchievementJob::CountPastFights, now).await?;
    }
    for (user, id) in slice {
        if let Some(past) = matches::store::lock(tx, By::Id(id)).await?
            && let Some(seat) = past.spec.seat_of(user)
        {
            let whole = past.read_whole(tx).await?;
            count(tx, user, &past.activity(tx.content(), &whole, seat, None)).await?;
        }
    }
    Ok(())
}
