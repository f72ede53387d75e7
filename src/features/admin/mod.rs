//! `/admin`: what admins can do to players and to their server. Every use goes in the journal.

mod history;
mod moderation;
#[cfg(test)]
mod owner_tests;
mod screens;
mod settings;
#[cfg(test)]
mod tests;
mod welcome;

use serde::{Deserialize, Serialize};

use crate::content::{Id, Skill};
use crate::game::commands::{Access, Command, Input, Invocation, Parameter};
use crate::game::journal::{self, AdminAction};
use crate::game::{
    Call, CommonRefusal, GameEvent, Home, LARGEST_GRANT, Person, Reply, Result, Tx, optional,
};
use crate::matches::store::By;
use crate::matches::{self, Ending, Void, Whom, require_free, show};
use crate::player::store::Reason;
use crate::player::{self, Character, News, Piece, Progress};
use crate::ui::markdown::countdown;
use crate::ui::{Press, Screen, say};
use crate::units::{Currency, Level, Moment, UserId};
use crate::world::loot;

pub use settings::forget_channel;
pub use welcome::welcome;

const PLAYER: Parameter = Input::User.required("utilisateur");
const LEVEL: Parameter = Input::Integer.required("niveau");
const GRANT: [Parameter; 2] = [PLAYER, Input::Integer.required("montant")];

pub const COMMANDS: &[Command] = &[
    Command::new("admin points", Access::Admins, &GRANT),
    Command::new("admin gemmes", Access::Admins, &GRANT),
    Command::new("admin riozs", Access::Admins, &GRANT),
    Command::new("admin gloire", Access::Admins, &GRANT),
    Command::new("admin niveau", Access::Admins, &[PLAYER, LEVEL]),
    Command::new(
        "admin competence",
        Access::Admins,
        &[PLAYER, Input::SKILL.required("competence"), LEVEL],
    ),
    Command::new(
        "admin objet",
        Access::Admins,
        &[
            PLAYER,
            Input::Text(|tr, typed| tr.item_lookup().suggest(typed)).required("objet"),
            Input::Integer.optional("niveau"),
        ],
    ),
    Command::new("admin liberer", Access::Admins, &[PLAYER]),
    Command::new("admin exclure", Access::Admins, &[PLAYER]),
    Command::new("admin reintegrer", Access::Admins, &[PLAYER]),
    Command::new("admin reinitialiser", Access::Admins, &[PLAYER]),
    Command::new("admin historique", Access::Admins, &[PLAYER]),
    Command::new("admin panneau", Access::Admins, &[]),
    // An admin who sets the starting level should get it too.
    Command {
        creates_character: false,
        ..Command::new("admin reglages", Access::Admins, &settings::OPTIONS)
    },
    Command::new("admin journal", Access::Admins, &[]),
    Command::new("admin diagnostic", Access::Admins, &[]),
];

const ENTRIES_A_PAGE: usize = 8;
/// How far back in the journal a refused role is looked for.
const ENTRIES_DIAGNOSED: usize = 100;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AdminPress {
    /// A page, from 0.
    Journal(u16),
    /// And when it was offered.
    StartOver(UserId, Moment),
}

impl Press for AdminPress {}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AdminJob {
    EndExperienceRate,
}

#[derive(Debug)]
enum AdminRefusal {
    ManagersOnly,
    OtherAdmin,
    OutOfRange {
        low: f64,
        high: f64,
    },
    Amount {
        limit: i64,
    },
    NotFighting(String),
    UnknownTimeZone(String),
    TooManyChannels {
        limit: usize,
    },
    EveryoneRole,
    RewardRole,
    HoursAlone,
    /// Barred, or not.
    AlreadySo(String, bool),
    UnknownItem(String),
}

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    match (input.name.as_str(), input.user("utilisateur")) {
        ("admin reglages", _) if !input.arguments.is_empty() => {
            settings::configure(call, call.write().await?, input).await
        }
        ("admin liberer", Some(of)) => free(call, call.write().await?, of).await,
        ("admin exclure" | "admin reintegrer" | "admin reinitialiser", _)
            if !moderation::may_act_on(call, &input.target).await? =>
        {
            Err(AdminRefusal::OtherAdmin.into())
        }
        ("admin exclure", Some(of)) => moderation::bar(call, of, true).await,
        ("admin reintegrer", Some(of)) => moderation::bar(call, of, false).await,
        ("admin reinitialiser", Some(of)) => moderation::ask_reset(call, of).await,
        ("admin historique", Some(of)) => history::open(call, of).await,
        ("admin panneau", _) => welcome::panel(call).await,
        (_, Some(of)) => change_player(call, call.write().await?, of, input).await,
        (name, None) => look(call, name).await,
    }
}

pub async fn press(call: Call<'_>, press: AdminPress) -> Result<Reply> {
    call.settings().await?.require_admin(call.caller)?;
    match press {
        AdminPress::Journal(page) => journal_page(call, page.into()).await.map(Reply::from),
        AdminPress::StartOver(user, offered_at) => moderation::reset(call, user, offered_at).await,
    }
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    let rate = home.settings.experience_rate;
    let end = home.settings.experience_until.filter(|_| rate > 1.0);
    home.lines.extend(end.map(|(end, _)| say!(call.tr, "home-rate", rate, when = countdown(end))));
    Ok(())
}

pub async fn job(tx: &mut Tx<'_>, AdminJob::EndExperienceRate: AdminJob) -> Result<()> {
    settings::end_rate(tx).await
}

/// One more entry is read, to know whether another page follows.
async fn journal_page(call: Call<'_>, page: usize) -> Result<Screen> {
    let entries =
        journal::latest(&mut call.read().await?, page * ENTRIES_A_PAGE, ENTRIES_A_PAGE + 1).await?;
    let (shown, more) = entries.split_at(entries.len().min(ENTRIES_A_PAGE));
    Ok(screens::journal(call.tr, shown, (page, page + 1 + more.len())))
}

async fn look(call: Call<'_>, command: &str) -> Result<Reply> {
    let settings = call.settings().await?;
    let (screen, action) = match command {
        "admin reglages" => (screens::settings(call.tr, &settings), AdminAction::ReadSettings),
        "admin journal" => (journal_page(call, 0).await?, AdminAction::ReadJournal),
        "admin diagnostic" => {
            let recent = journal::latest(&mut call.read().await?, 0, ENTRIES_DIAGNOSED).await?;
            (screens::diagnosis(call.tr, call.caller, &settings, &recent), AdminAction::Diagnosed)
        }
        _ => return Err(CommonRefusal::Unknown.into()),
    };
    log_look(call, None, &action).await;
    Ok(screen.into())
}

/// A look is answered even if storage takes no writes.
async fn log_look(call: Call<'_>, target: Option<UserId>, action: &AdminAction) {
    let log = async {
        let mut tx = call.game.write(call.caller.server, call.now).await?;
        journal::log(&mut tx, call.user(), target, action).await?;
        tx.commit().await
    };
    optional("a look was left out of the journal", log).await;
}

async fn change_player(
    call: Call<'_>,
    mut tx: Tx<'_>,
    of: &Person,
    input: &Invocation,
) -> Result<Reply> {
    let (content, mut character) = (call.content(), tx.character_of(of).await?);
    // Drops the ranks that have lost their points, so that they don't return unasked with the next level.
    let settle_ranks = |character: &mut Character| {
        character.talents.ranks = character.ranks(content).stored(content);
        character.talents.ranks.values().map(|rank| u32::from(*rank)).sum::<u32>()
    };
    let ranks_before = settle_ranks(&mut character);
    let action = match input.name.as_str() {
        "admin points" => {
            grant(call, &mut tx, &mut character, Currency::TalentPoints, input).await?
        }
        "admin gemmes" => grant(call, &mut tx, &mut character, Currency::Gems, input).await?,
        "admin riozs" => grant(call, &mut tx, &mut character, Currency::Riozs, input).await?,
        "admin gloire" => {
            tx.raise(GameEvent::StandingChanged(of.id));
            grant(call, &mut tx, &mut character, Currency::Glory, input).await?
        }
        "admin objet" => give_item(call, &tx, &mut character, input)?,
        _ => {
            let skill = input.text("competence").map(|typed| call.skill(typed)).transpose()?;
            require_free(call.game, &mut tx, of.id, Whom::Other(of.name.clone())).await?;
            let level = level_in_range(input.integer("niveau").unwrap_or(0))?;
            set_level(call, &mut character, skill, level)
        }
    };
    let ranks_lost = ranks_before - settle_ranks(&mut character);
    journal::log(&mut tx, call.user(), Some(of.id), &action).await?;
    Ok(screens::done(call.tr, &tx.commit_with(character).await?.name, &action, ranks_lost).into())
}

/// A skill's level, or else the character's, which also refills its energy.
fn set_level(
    call: Call<'_>,
    character: &mut Character,
    skill: Option<Id<Skill>>,
    to: Level,
) -> AdminAction {
    let (content, from) = (call.content(), character.level);
    let Some(skill) = skill else {
        character.set_level(content, to);
        character.rested_at = call.now;
        return AdminAction::Level { from, to };
    };
    let from = character.skills.level(content, skill);
    character.skills.set_level(content, skill, Progress { level: to, experience: 0 });
    AdminAction::Skill { skill: content.skills.key(skill).to_owned(), from, to }
}

/// A negative amount takes back, down to zero at most.
async fn grant(
    call: Call<'_>,
    tx: &mut Tx<'_>,
    character: &mut Character,
    currency: Currency,
    input: &Invocation,
) -> Result<AdminAction> {
    let asked = input.integer("montant").unwrap_or(0);
    let limit = if currency == Currency::TalentPoints { 1_000 } else { LARGEST_GRANT };
    if asked == 0 || !(-limit..=limit).contains(&asked) {
        return Err(AdminRefusal::Amount { limit }.into());
    }
    let amount = asked.max(-character.wallet.balance(currency));
    player::store::save(tx, character).await?;
    tx.credit(character, (currency, amount), Reason::Admin(call.user())).await?;
    if amount != 0 && character.user != call.user() {
        character.news.tell(News::Credited(currency, amount));
    }
    let balance = character.wallet.balance(currency);
    Ok(AdminAction::Grant { currency, asked, amount, balance })
}

/// With no level, the highest that the player can wear. A full bag takes it all the same, so that a gift
/// never costs them another item.
fn give_item(
    call: Call<'_>,
    tx: &Tx<'_>,
    character: &mut Character,
    input: &Invocation,
) -> Result<AdminAction> {
    let (content, typed) = (call.content(), input.text("objet").unwrap_or_default());
    let found = call.tr.item_lookup().find(typed);
    let item = found.ok_or_else(|| AdminRefusal::UnknownItem(typed.to_owned()))?;
    let mut piece = tx.mint(Piece { is_gift: true, ..loot::named(content, item, character.level) });
    match (input.integer("niveau"), piece.skill(content)) {
        (Some(level), _) => piece.level = level_in_range(level)?,
        (None, skill) => {
            let reach = skill.map_or(character.level, |it| character.skills.level(content, it));
            piece.level = content.items[item].limited(reach);
        }
    }
    let action = AdminAction::Item { key: content.items.key(item).to_owned(), level: piece.level };
    character.news.tell(News::Granted(piece.clone().into()));
    character.gear.pieces.push(piece);
    Ok(action)
}

/// Calls off a player's fight, at no cost to anyone.
async fn free(call: Call<'_>, mut tx: Tx<'_>, of: &Person) -> Result<Reply> {
    let running = matches::store::lock(&mut tx, By::Player(of.id)).await?;
    let mut running = running.ok_or_else(|| AdminRefusal::NotFighting(of.name.clone()))?;
    running.close(call.content(), Ending::Voided(Void::Admin), call.now);
    journal::log(&mut tx, call.user(), Some(of.id), &AdminAction::Freed).await?;
    let ended = running.commit(tx).await?;
    let board = (!ended.spec.is_private()).then(|| show::delivery(call.game, &ended, call.now));
    Ok(Reply::private(screens::freed(call.tr, &of.name)).and(board))
}

fn level_in_range(level: i64) -> Result<Level> {
    let (low, high) = (Level::FIRST.as_f64(), Level::HIGHEST.as_f64());
    Ok(Level::new(level).ok_or(AdminRefusal::OutOfRange { low, high })?)
}
