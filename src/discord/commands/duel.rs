use serenity::all::User;

use super::{Context, Done, named, send};
use crate::screen::Request;

#[poise::command(slash_command)]
pub async fn combat(
    context: Context<'_>,
    utilisateur: Option<User>,
    amical: Option<bool>,
    egalise: Option<bool>,
) -> Done {
    let opponent = utilisateur.map(|user| named(context, &user));
    let (friendly, levelled) = (amical.unwrap_or_default(), egalise.unwrap_or_default());
    send(context, Request::Challenge { opponent, friendly, levelled }).await
}
