use serenity::all::User;

use super::character::classes;
use super::{Context, Done, named, send};
use crate::screen::{DuelOptions, Request};
use crate::store::formats::Difficulty;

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

/// Discord sends a choice as its index, so new ones go at the end.
#[derive(poise::ChoiceParameter)]
enum Force {
    Facile,
    Moyen,
    Difficile,
}

#[poise::command(slash_command)]
pub async fn entrainement(
    context: Context<'_>,
    force: Option<Force>,
    #[autocomplete = "classes"] classe: Option<String>,
) -> Done {
    let strength = match force {
        Some(Force::Facile) => Difficulty::Easy,
        Some(Force::Moyen) | None => Difficulty::Medium,
        Some(Force::Difficile) => Difficulty::Hard,
    };
    send(context, Request::Practice { class: classe, strength }).await
}

#[poise::command(slash_command)]
pub async fn arene(context: Context<'_>) -> Done {
    send(context, Request::Ghost).await
}
