use serenity::all::User;

use super::{Context, Done, named, send};
use crate::screen::{DuelOptions, Request};

#[poise::command(slash_command)]
pub async fn combat(
    context: Context<'_>,
    utilisateur: Option<User>,
    amical: Option<bool>,
    egalise: Option<bool>,
    terrain: Option<bool>,
) -> Done {
    let opponent = utilisateur.map(|user| named(context, &user));
    let [friendly, levelled, on_field] = [amical, egalise, terrain].map(Option::unwrap_or_default);
    let options = DuelOptions { friendly, levelled, on_field };
    send(context, Request::Challenge { opponent, options }).await
}
