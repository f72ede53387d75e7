use super::{Context, Done, send};
use crate::screen::{Press, Request};

/// Discord sends a choice as its index, so new ones go at the end.
#[derive(poise::ChoiceParameter)]
enum View {
    Combat,
    Survie,
    Utilite,
    Stats,
}

#[poise::command(slash_command)]
pub async fn st(context: Context<'_>, vue: Option<View>) -> Done {
    let branch = |key: &str| Press::Branch(key.to_owned());
    let page = match vue {
        None => Press::Tree,
        Some(View::Combat) => branch("combat"),
        Some(View::Survie) => branch("survie"),
        Some(View::Utilite) => branch("utilite"),
        Some(View::Stats) => Press::TalentStats,
    };
    send(context, Request::Tree(page)).await
}
