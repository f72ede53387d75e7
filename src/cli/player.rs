//! `estoc player` and `estoc forget`.

use serde_json::json;

use super::{Done, Settings, Stop, load_data, print};
use crate::game::{Game, Sheet};
use crate::store::Store;
use crate::units::{ServerId, UserId};

pub async fn run(settings: &Settings, server: u64, user: u64) -> Done {
    let (content, _) = load_data(settings)?;
    let game = Game::new(content.clone(), Store::open_existing(&settings.database_url).await?, 0);
    let sheet = game.sheet(ServerId(server), UserId(user)).await;
    game.store.close().await;
    let missing = || Stop::Said(format!("user {user} has no character on server {server}"));
    let Sheet { character, in_fight, .. } = sheet?.ok_or_else(missing)?;
    let character = json!({
        "name": character.name,
        "level": character.level,
        "experience": character.experience,
        "class": content.classes.key(character.class(&content)),
        "energy": character.energy(&content, jiff::Timestamp::now().into()),
        "max_energy": character.build(&content).max_energy(&content),
        "weapon": content.skills.key(character.skills.weapon(&content)),
        "combat_level": character.skills.combat_level(&content),
        "glory": character.wallet.glory,
        "gems": character.wallet.gems,
        "riozs": character.wallet.riozs,
        "talent_points": character.ranks(&content).unspent,
        "wins": character.record.wins,
        "draws": character.record.draws,
        "losses": character.record.losses,
        "in_fight": in_fight,
    });
    print(format_args!("{character:#}"))
}

pub async fn forget(settings: &Settings, user: u64) -> Done {
    let game =
        Game::new(load_data(settings)?.0, Store::open_existing(&settings.database_url).await?, 0);
    let servers = game.forget(UserId(user), jiff::Timestamp::now().into()).await;
    game.store.close().await;
    match servers? {
        0 => print(format_args!("nothing is stored about user {user}")),
        count => print(format_args!("user {user} is forgotten on {count} server(s)")),
    }
}
