//! `/admin` has no default permission on Discord's side, or game masters would not see it. The game
//! checks every call.

use serenity::all::{Permissions, User};

use super::character::skills;
use super::settings::reglages;
use super::{Context, Done, named, send};
use crate::screen::{Ability, AdminRequest, Request};
use crate::units::Currency;

#[poise::command(
    slash_command,
    subcommands(
        "points",
        "gemmes",
        "riozs",
        "niveau",
        "competence",
        "liberer",
        "reglages",
        "journal",
        "diagnostic"
    )
)]
pub async fn admin(context: Context<'_>) -> Done {
    // Discord never sends a command that has subcommands on its own.
    send(context, Request::UnknownPress).await
}

pub async fn order(context: Context<'_>, request: AdminRequest) -> Done {
    send(context, Request::Admin(request)).await
}

async fn grant(context: Context<'_>, to: &User, currency: Currency, amount: i64) -> Done {
    order(context, AdminRequest::Grant { of: named(context, to), currency, amount }).await
}

#[poise::command(slash_command)]
async fn points(context: Context<'_>, utilisateur: User, montant: i64) -> Done {
    grant(context, &utilisateur, Currency::TalentPoints, montant).await
}

#[poise::command(slash_command)]
async fn gemmes(context: Context<'_>, utilisateur: User, montant: i64) -> Done {
    grant(context, &utilisateur, Currency::Gems, montant).await
}

#[poise::command(slash_command)]
async fn riozs(context: Context<'_>, utilisateur: User, montant: i64) -> Done {
    grant(context, &utilisateur, Currency::Riozs, montant).await
}

#[poise::command(slash_command)]
async fn niveau(context: Context<'_>, utilisateur: User, niveau: i64) -> Done {
    order(context, AdminRequest::Level { of: named(context, &utilisateur), level: niveau }).await
}

#[poise::command(slash_command)]
async fn competence(
    context: Context<'_>,
    utilisateur: User,
    #[autocomplete = "skills"] competence: String,
    niveau: i64,
) -> Done {
    order(
        context,
        AdminRequest::Skill { of: named(context, &utilisateur), skill: competence, level: niveau },
    )
    .await
}

#[poise::command(slash_command)]
async fn liberer(context: Context<'_>, utilisateur: User) -> Done {
    order(context, AdminRequest::Free { of: named(context, &utilisateur) }).await
}

#[poise::command(slash_command)]
async fn journal(context: Context<'_>) -> Done {
    order(context, AdminRequest::Journal).await
}

#[poise::command(slash_command)]
async fn diagnostic(context: Context<'_>) -> Done {
    let in_thread = context
        .interaction
        .channel
        .as_ref()
        .is_some_and(|channel| channel.thread_metadata.is_some());
    let needs = [
        (Ability::View, Permissions::VIEW_CHANNEL),
        (
            Ability::Send,
            if in_thread {
                Permissions::SEND_MESSAGES_IN_THREADS
            } else {
                Permissions::SEND_MESSAGES
            },
        ),
        (Ability::Embed, Permissions::EMBED_LINKS),
        (Ability::Attach, Permissions::ATTACH_FILES),
        (Ability::React, Permissions::ADD_REACTIONS),
        (Ability::ReadHistory, Permissions::READ_MESSAGE_HISTORY),
    ];
    let held = context.interaction.app_permissions.unwrap_or_default();
    let lacking =
        needs.into_iter().filter(|(_, needed)| !held.administrator() && !held.contains(*needed));
    order(
        context,
        AdminRequest::Diagnose { lacking: lacking.map(|(ability, _)| ability).collect() },
    )
    .await
}
