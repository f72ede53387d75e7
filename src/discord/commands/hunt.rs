use serenity::all::CreateAutocompleteResponse;

use super::{Context, Done, send, suggestions, words};
use crate::screen::Request;

async fn zones(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggestions(words(context).zone_lookup().suggest(typed))
}

#[poise::command(slash_command)]
pub async fn chasse(
    context: Context<'_>,
    #[autocomplete = "zones"] zone: Option<String>,
    groupe: Option<bool>,
) -> Done {
    send(context, Request::Hunt { zone, party: groupe.unwrap_or_default() }).await
}

#[poise::command(slash_command)]
pub async fn inventaire(context: Context<'_>) -> Done {
    send(context, Request::Bag).await
}

#[poise::command(slash_command)]
pub async fn discipline(context: Context<'_>) -> Done {
    send(context, Request::Discipline).await
}
