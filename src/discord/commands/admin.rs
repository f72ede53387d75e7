use serenity::all::User;

use super::{Context, Done, named, send};
use crate::screen::{AdminRequest, Request};

#[poise::command(slash_command, subcommands("niveau"), default_member_permissions = "MANAGE_GUILD")]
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
