use super::{Context, Done, send};
use crate::screen::Request;

#[poise::command(slash_command)]
pub async fn classement(context: Context<'_>) -> Done {
    send(context, Request::Ladder).await
}

#[poise::command(slash_command)]
pub async fn revoir(context: Context<'_>) -> Done {
    send(context, Request::Replays).await
}

#[poise::command(slash_command)]
pub async fn aide(context: Context<'_>) -> Done {
    send(context, Request::Help).await
}

#[poise::command(slash_command)]
pub async fn compte(context: Context<'_>) -> Done {
    send(context, Request::Account).await
}
