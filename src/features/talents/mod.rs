//! `/st`: spending talent points, getting them back, and the reminder of those left over.

mod reset_screens;
mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::content::{Branch, Id, Talent};
use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result, Tx};
use crate::matches::store::By;
use crate::matches::{self, edit_build};
use crate::player::store::Reason;
use crate::player::{Character, Ranks, Reset, ResetQuote};
use crate::ui::{Link, Press, Screen};

const VIEW: Input = Input::Choice(&["Combat", "Survie", "Utilite", "Stats"]);
pub const COMMANDS: &[Command] = &[Command {
    shows_points: true,
    aliases: &["talents", "arbre", "competences"],
    ..Command::new("st", Access::Play, &[VIEW.optional("vue")])
}];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TalentPress {
    TalentStats,
    Branch(String),
    Talent(String),
    /// The talent, and the rank to bring it to.
    Learn(String, u8),
    /// One branch or all, and the unspent points that the button was drawn for.
    AdviseTalents(Option<String>, u32),
    QuoteReset(ResetKey),
    /// The price and the refund that were shown, and how many resets came before.
    Reset(ResetKey, u32, u32, u32),
    Reminders(bool),
}

impl Press for TalentPress {}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResetKey {
    Branch(String),
    Specialisation(String),
    Full,
}

#[derive(Debug)]
struct NothingToReset;

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    match input.choice("vue", [Some("combat"), Some("survie"), Some("utilite"), None]) {
        Some(Some(branch)) => press(call, TalentPress::Branch(branch.to_owned())).await,
        Some(None) => press(call, TalentPress::TalentStats).await,
        None => open(call).await,
    }
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.places.push(call.tr.choice("🌳", "home-talents", Link::Tree));
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    Ok(screens::tree(call.tr, &call.character().await?, call.now).into())
}

pub async fn press(call: Call<'_>, press: TalentPress) -> Result<Reply> {
    let (content, tr, now) = (call.content(), call.tr, call.now);
    let talent = |key: &str| content.talents.find(key).ok_or(CommonRefusal::Unknown);
    let branch = |key: &str| content.branches.find(key).ok_or(CommonRefusal::Unknown);
    let reset = |key| match key {
        ResetKey::Branch(key) => branch(&key).map(Reset::Branch),
        ResetKey::Specialisation(key) => branch(&key).map(Reset::Specialisation),
        ResetKey::Full => Ok(Reset::Full),
    };
    Ok(Reply::from(match press {
        TalentPress::TalentStats => screens::talent_stats(tr, &call.character().await?),
        TalentPress::Branch(key) => branch_page(call, call.character().await?, branch(&key)?).await,
        TalentPress::Talent(key) => {
            screens::talent(tr, &call.character().await?, talent(&key)?, now)
        }
        TalentPress::Learn(key, rank) => {
            let talent = talent(&key)?;
            branch_page(call, learn(call, talent, rank).await?, content.talents[talent].branch)
                .await
        }
        TalentPress::AdviseTalents(None, unspent) => {
            screens::talent_stats(tr, &advise(call, &content.branch_list(), unspent).await?)
        }
        TalentPress::AdviseTalents(Some(key), unspent) => {
            branch_page(call, advise(call, &[branch(&key)?], unspent).await?, branch(&key)?).await
        }
        TalentPress::QuoteReset(key) => {
            let character = call.character().await?;
            match character.talents.quote(content, &character.ranks(content), reset(key)?, now) {
                ResetQuote { refund: 0, .. } => return Err(NothingToReset.into()),
                quote => reset_screens::reset_offer(tr, &character, quote),
            }
        }
        TalentPress::Reset(key, price, refund, before) => {
            screens::tree(tr, &take_back(call, reset(key)?, (price, refund, before)).await?, now)
        }
        TalentPress::Reminders(on) => {
            let (tx, mut character) = call.edit_character().await?;
            character.talents.reminders_off = !on;
            screens::tree(tr, &tx.commit_with(character).await?, now)
        }
    }))
}

async fn branch_page(call: Call<'_>, character: Character, branch: Id<Branch>) -> Screen {
    let (screen, drawing) = screens::branch(call.tr, &character, branch);
    call.game.workers.illustrate(screen, drawing).await
}

async fn learn(call: Call<'_>, talent: Id<Talent>, rank: u8) -> Result<Character> {
    let (tx, character) = edit_build(call).await?;
    let mut ranks = character.ranks(call.content());
    ranks.learn(call.content(), talent, rank)?;
    save(tx, character, &ranks).await
}

/// `unspent` is what the button said that it would spend.
pub async fn advise(call: Call<'_>, branches: &[Id<Branch>], unspent: u32) -> Result<Character> {
    let (content, (tx, character)) = (call.content(), edit_build(call).await?);
    let mut ranks = character.ranks(content);
    if ranks.unspent != unspent {
        return Err(CommonRefusal::Outdated.into());
    }
    ranks.follow_advice(content, branches, character.build(content).leaning(content));
    save(tx, character, &ranks).await
}

/// Everything that the confirmation showed is checked again.
async fn take_back(call: Call<'_>, reset: Reset, shown: (u32, u32, u32)) -> Result<Character> {
    let (content, (mut tx, mut character)) = (call.content(), edit_build(call).await?);
    let mut ranks = character.ranks(content);
    let ResetQuote { currency, price, refund, .. } =
        character.talents.quote(content, &ranks, reset, call.now);
    if (price, refund, character.talents.resets) != shown {
        return Err(CommonRefusal::Outdated.into());
    } else if refund == 0 {
        return Err(NothingToReset.into());
    }
    tx.charge(&mut character, (currency, price.into()), Reason::Reset).await?;
    if matches!(reset, Reset::Specialisation(_)) && price == 0 {
        character.talents.free_reset_at = Some(call.now);
    }
    character.talents.resets += 1;
    ranks.reset(content, reset);
    save(tx, character, &ranks).await
}

async fn save(tx: Tx<'_>, mut character: Character, ranks: &Ranks) -> Result<Character> {
    character.talents.ranks = ranks.stored(tx.content());
    tx.commit_with(character).await
}

/// The reminder of unspent points, if it is time for one. Most calls only read.
pub async fn reminder(call: Call<'_>, character: &Character) -> Result<Option<Screen>> {
    let content = call.content();
    let (talents, pause) = (&character.talents, content.tree.reminder_seconds.into());
    let is_time = talents.reminded_at.is_none_or(|at| at.plus_seconds(pause) <= call.now);
    let unspent = character.ranks(content).unspent;
    if talents.reminders_off
        || !is_time
        || !character.can_spend_points(content)
        || matches::store::read(call, By::Player(character.user)).await?.is_some()
    {
        return Ok(None);
    }
    let mut tx = call.game.write(call.caller.server, call.now).await?;
    let mut character = tx.character_of(&call.caller.person).await?;
    // Another process may have just sent it.
    if character.talents.reminded_at.replace(call.now) != talents.reminded_at {
        return Ok(None);
    }
    tx.commit_with(character).await?;
    Ok(Some(screens::reminder(call.tr, unspent)))
}
