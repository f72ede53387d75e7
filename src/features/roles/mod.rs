//! `/admin role`: a role for each league, and for the champion. A role is noted as given when it is
//! asked of Discord, so a refusal is only asked again when an admin ties that role anew.

mod store;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::db::outbox::{self, Notice, Task};
use crate::db::{jobs, servers};
use crate::game::commands::{Access, Command, Input, Invocation, PickedRole};
use crate::game::journal::{self, AdminAction};
use crate::game::{Ability, Call, GameEvent, Refusal, Reply, Result, ServerSettings, Tx};
use crate::player::{self, Character};
use crate::ui::describe::honour_name;
use crate::ui::markdown::{bold_name, fold, lines, paragraphs, role_mention, small_print};
use crate::ui::{Localizer, Screen, Tone, say};
use crate::units::{ChannelId, Language, RoleId, UserId};
use crate::world::pay::glory;

pub const COMMANDS: &[Command] = &[Command::new(
    "admin role",
    Access::Admins,
    &[Input::Text(suggest).required("ligue"), Input::Role.optional("role")],
)];

/// A whole server's changes may take long, at Discord's pace.
const FRESH_SECONDS: i64 = 7 * 86_400;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoleJob {
    /// For the next slice of players, whose stored ids are above this. The role has just been tied.
    ReviewRoles(i64, Option<RoleId>),
}

#[derive(Debug)]
enum RoleRefusal {
    UnknownLeague(String),
    Powers,
    Above,
    CannotManage,
}

fn honours<'a>(tr: Localizer<'a>) -> impl Iterator<Item = &'a str> {
    let leagues = tr.content.duels.leagues.iter().map(|it| it.id.as_str());
    leagues.chain([ServerSettings::CHAMPION])
}

fn suggest(tr: Localizer<'_>, typed: &str) -> Vec<(String, String)> {
    let all = honours(tr).map(|key| (honour_name(tr, key), key.to_owned()));
    all.filter(|(name, _)| fold(name).contains(&fold(typed))).collect()
}

/// Without a role, it unties the league's.
pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    let (typed, tr) = (input.text("ligue").unwrap_or_default(), call.tr);
    let is_typed = |key: &&str| {
        let names = Language::ALL.map(|it| tr.in_language(it));
        let mut names =
            names.into_iter().flat_map(|tr| [honour_name(tr, key), tr.league_name(key)]);
        fold(typed) == *key || names.any(|name| fold(&name) == fold(typed))
    };
    let key =
        honours(tr).find(is_typed).ok_or_else(|| RoleRefusal::UnknownLeague(typed.to_owned()))?;
    let (mut tx, role) = (call.write().await?, input.role("role"));
    let mut settings = tx.settings.clone();
    match role {
        Some(role) => settings.roles.insert(key.to_owned(), allowed(call, &settings, role)?),
        None => settings.roles.remove(key),
    };
    servers::save_settings(&mut tx, &settings).await?;
    jobs::schedule(&mut tx, RoleJob::ReviewRoles(i64::MIN, role.map(|it| it.id)), call.now).await?;
    let action = AdminAction::Role(key.to_owned(), role.map(|it| it.id));
    journal::log(&mut tx, call.user(), None, &action).await?;
    tx.commit().await?;

    let line = |key| {
        let value = role_mention(*settings.roles.get(key)?);
        Some(say!(tr, "setting-line", name = honour_name(tr, key), value))
    };
    let tied = if settings.roles.is_empty() {
        say!(tr, "roles-none")
    } else {
        lines(honours(tr).map(line))
    };
    let body = paragraphs([tied, small_print(&say!(tr, "roles-hint"))]);
    Ok(Screen::new(Tone::Success, say!(tr, "roles-title"), body).into())
}

/// Its picker could win it, so it must give them nothing that they lack.
fn allowed(call: Call<'_>, settings: &ServerSettings, role: PickedRole) -> Result<RoleId> {
    let is_everyones = role.id.0 == call.caller.server.0;
    if role.has_powers || is_everyones || settings.game_master == Some(role.id) {
        Err(RoleRefusal::Powers.into())
    } else if !role.is_within_reach {
        Err(RoleRefusal::Above.into())
    } else if call.caller.lacking.contains(&Ability::ManageRoles) {
        Err(RoleRefusal::CannotManage.into())
    } else {
        Ok(role.id)
    }
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    let (has_roles, now) = (!tx.settings.roles.is_empty(), tx.now);
    match *event {
        GameEvent::TournamentWon(user) => {
            let last = store::champion(tx).await?;
            store::set_champion(tx, user).await?;
            for user in last.into_iter().chain([user]).filter(|_| has_roles) {
                review_user(tx, user, None).await?;
            }
            Ok(())
        }
        GameEvent::RoleRefused { user, role, is_deleted } => {
            refused(tx, user, role, is_deleted).await
        }
        _ if !has_roles => Ok(()),
        GameEvent::Acted(ref character, ref activity) if activity.fight.is_some() => {
            review(tx, character, None).await
        }
        GameEvent::StandingChanged(user) => review_user(tx, user, None).await,
        GameEvent::SeasonPaid => {
            Ok(jobs::schedule(tx, RoleJob::ReviewRoles(i64::MIN, None), now).await?)
        }
        _ => Ok(()),
    }
}

/// A role that is deleted is untied, and told of once.
async fn refused(tx: &mut Tx<'_>, user: UserId, role: RoleId, is_deleted: bool) -> Result<()> {
    let mut settings = tx.settings.clone();
    if is_deleted {
        store::set_held(tx, user, role, false).await?;
        settings.roles.retain(|_, it| *it != role);
        if settings == tx.settings {
            return Ok(());
        }
        servers::save_settings(tx, &settings).await?;
    }
    let action = AdminAction::RoleRefused { role, is_deleted };
    Ok(journal::log(tx, UserId::NOBODY, Some(user), &action).await?)
}

pub async fn job(tx: &mut Tx<'_>, RoleJob::ReviewRoles(after, tied): RoleJob) -> Result<()> {
    let (slice, now) = (store::players(tx, after).await?, tx.now);
    if let Some(last) = slice.get(store::SLICE - 1) {
        jobs::schedule(tx, RoleJob::ReviewRoles(last.0.cast_signed(), tied), now).await?;
    }
    for user in slice {
        review_user(tx, user, tied).await?;
    }
    Ok(())
}

async fn review_user(tx: &mut Tx<'_>, user: UserId, tied: Option<RoleId>) -> Result<()> {
    match player::store::find(tx, user).await? {
        Some(character) => review(tx, &character, tied).await,
        None => Ok(()),
    }
}

/// A league's role comes with a first ranked duel, or with glory.
async fn review(tx: &mut Tx<'_>, character: &Character, tied: Option<RoleId>) -> Result<()> {
    let Character { user, wallet, record, is_barred, .. } = *character;
    let league = glory::league(&tx.content().duels, wallet.glory).id.as_str();
    let honours = [
        (wallet.glory > 0 || record != Default::default()).then_some(league),
        (store::champion(tx).await? == Some(user)).then_some(ServerSettings::CHAMPION),
    ];
    let wanted =
        honours.into_iter().flatten().filter_map(|key| tx.settings.roles.get(key).copied());
    let (mut wanted, held): (Vec<_>, _) =
        (wanted.filter(|_| !is_barred).collect(), store::held(tx, user).await?);
    wanted.dedup();
    let taken = held.iter().filter(|it| !wanted.contains(it)).map(|it| (*it, false));
    let given = wanted.iter().filter(|it| !held.contains(it) || tied == Some(**it));
    for (role, is_given) in taken.chain(given.map(|it| (*it, true))).collect::<Vec<_>>() {
        let (key, expires_at) =
            (|is_given| ("role", user, role, is_given), tx.now.plus_seconds(FRESH_SECONDS));
        store::set_held(tx, user, role, is_given).await?;
        outbox::cancel(tx, key(!is_given)).await?;
        let (key, channel, text) = (key(is_given), ChannelId::NONE, String::new());
        let notice = Notice { key, channel, text, names: vec![user], is_ping: false, expires_at };
        tx.queue(Task::SetRole(role, is_given), notice).await?;
    }
    Ok(())
}

impl Refusal for RoleRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::UnknownLeague(typed) => {
                say!(tr, "refusal-unknown-league", typed = bold_name(typed))
            }
            Self::Powers => say!(tr, "refusal-role-powers"),
            Self::Above => say!(tr, "refusal-role-above"),
            Self::CannotManage => say!(tr, "refusal-role-unmanaged"),
        }
    }
}
