use serenity::all::{CreateAutocompleteResponse, User};

use super::{Context, Done, named, send, suggestions, words};
use crate::screen::Request;

pub async fn classes(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggestions(words(context).class_lookup().suggest(typed))
}

#[poise::command(slash_command)]
pub async fn infosclasses(
    context: Context<'_>,
    #[autocomplete = "classes"] classe: Option<String>,
) -> Done {
    send(context, Request::ReadClasses { class: classe }).await
}

#[poise::command(slash_command)]
pub async fn classe(
    context: Context<'_>,
    #[autocomplete = "classes"] classe: Option<String>,
) -> Done {
    send(context, Request::ChooseClass { class: classe }).await
}

#[poise::command(slash_command)]
pub async fn profil(context: Context<'_>, utilisateur: Option<User>) -> Done {
    send(context, Request::Profile { of: utilisateur.map(|user| named(context, &user)) }).await
}

pub async fn skills(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggestions(words(context).skill_lookup().suggest(typed))
}

#[poise::command(slash_command)]
pub async fn bonus(
    context: Context<'_>,
    #[autocomplete = "skills"] competence: Option<String>,
) -> Done {
    send(context, Request::Skills { skill: competence }).await
}
