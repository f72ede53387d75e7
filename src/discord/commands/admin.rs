use serenity::all::User;

use super::character::skills;
use super::{Context, Done, named, send};
use crate::screen::{AdminRequest, Request};
use crate::store::formats::Setting;
use crate::units::Language;

#[poise::command(
    slash_command,
    subcommands("niveau", "competence", "reglages"),
    default_member_permissions = "MANAGE_GUILD"
)]
pub async fn admin(context: Context<'_>) -> Done {
    // Discord never sends a command that has subcommands on its own.
    send(context, Request::UnknownPress).await
}

#[poise::command(slash_command)]
async fn niveau(context: Context<'_>, utilisateur: User, niveau: i64) -> Done {
    send(
        context,
        Request::Admin(AdminRequest::Level { of: named(context, &utilisateur), level: niveau }),
    )
    .await
}

#[poise::command(slash_command)]
async fn competence(
    context: Context<'_>,
    utilisateur: User,
    #[autocomplete = "skills"] competence: String,
    niveau: i64,
) -> Done {
    let of = named(context, &utilisateur);
    send(context, Request::Admin(AdminRequest::Skill { of, skill: competence, level: niveau }))
        .await
}

/// Discord sends a choice as its index, so new ones go at the end.
#[derive(poise::ChoiceParameter)]
enum Tongue {
    #[name = "Français"]
    French,
    English,
}

#[poise::command(slash_command)]
async fn reglages(context: Context<'_>, langue: Option<Tongue>) -> Done {
    let language = langue.map(|tongue| match tongue {
        Tongue::French => Setting::Language(Language::French),
        Tongue::English => Setting::Language(Language::English),
    });
    send(context, Request::Admin(AdminRequest::Settings(language.into_iter().collect()))).await
}
