//! `/profil`: anyone's card, and the sheet behind it.

mod screens;

use serde::{Deserialize, Serialize};

use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result, System};
use crate::matches::store::{self, By};
use crate::player::store::Ranking;
use crate::player::{self, Character, Purpose};
use crate::ui::describe::profile_card;
use crate::ui::{Link, Press, Screen};
use crate::units::UserId;

pub const COMMANDS: &[Command] = &[Command {
    user_menu: Some("Profil"),
    ..Command::new("profil", Access::Play, &[Input::User.optional("utilisateur")])
}];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProfilePress {
    Card(UserId),
    Details(UserId),
}

impl Press for ProfilePress {}

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    let of = input.user("utilisateur").unwrap_or(&call.caller.person);
    if of.is_bot {
        return Err(CommonRefusal::Bot.into());
    }
    let character =
        find(call, of.id).await?.ok_or_else(|| CommonRefusal::NoCharacter(of.name.clone()))?;
    card(call, &character).await.map(Reply::from)
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.places.push(call.tr.choice("👤", "button-profile", Link::Profile));
    Ok(())
}

pub async fn open(call: Call<'_>) -> Result<Reply> {
    press(call, ProfilePress::Card(call.user())).await
}

pub async fn press(call: Call<'_>, press: ProfilePress) -> Result<Reply> {
    let (ProfilePress::Card(user) | ProfilePress::Details(user)) = press;
    let character = find(call, user).await?.ok_or(CommonRefusal::Outdated)?;
    Ok(Reply::from(match press {
        ProfilePress::Card(_) => card(call, &character).await?,
        ProfilePress::Details(_) => screens::details(
            call.tr,
            &character.dressed_for(call.content(), Purpose::Duel),
            call.now,
        ),
    }))
}

pub async fn show_off(call: Call<'_>) -> Result<Reply> {
    let call = call.in_public().await?;
    call.show_off(card(call, &call.character().await?).await?).await
}

async fn find(call: Call<'_>, user: UserId) -> Result<Option<Character>> {
    match user == call.user() {
        true => call.character().await.map(Some),
        false => Ok(player::store::find(&mut call.read().await?, user).await?),
    }
}

async fn card(call: Call<'_>, character: &Character) -> Result<Screen> {
    let has_titles = call.settings().await?.is_on(System::Achievements);
    let title = character.title.clone().filter(|_| has_titles);
    let character = &Character { title, ..character.clone() };
    let standing =
        player::store::standing(&mut call.read().await?, character.user, Ranking::Glory).await?;
    let in_fight = store::read(call, By::Player(character.user)).await?.is_some();
    let screen = screens::profile(call.tr, character, standing, in_fight, call.user());
    Ok(call.game.workers.illustrate(screen, profile_card(call.tr, character)).await)
}
