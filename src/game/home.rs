//! The home screen, as the features fill it in.

use futures::future::BoxFuture;

use super::{Call, Result, ServerSettings};
use crate::player::Character;
use crate::ui::Choice;

/// A feature's `home` function adds to it, in the order of the list of features.
pub struct Home {
    pub character: Character,
    pub settings: ServerSettings,
    /// One short line each, for what is worth knowing today.
    pub lines: Vec<String>,
    /// The entries of its menu.
    pub places: Vec<Choice>,
}

/// Hands it to every feature. `app` supplies it, since nothing below knows them.
pub type HomeFiller = for<'a> fn(Call<'a>, &'a mut Home) -> BoxFuture<'a, Result<()>>;

impl Call<'_> {
    pub async fn home(self) -> Result<Home> {
        let (character, settings) = (self.character().await?, self.settings().await?);
        let mut home = Home { character, settings, lines: Vec::new(), places: Vec::new() };
        (self.game.home_filler)(self, &mut home).await.map(|()| home)
    }
}
