//! `estoc player` and `estoc forget`.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Map, json};

use super::{Done, Settings, Stop, load_data, print};
use crate::app::App;
use crate::db::{Db, erasure};
use crate::features::quests::rules::QuestGiver;
use crate::features::{account, quests};
use crate::game::{Game, ServerSettings, System};
use crate::matches::character_and_fight;
use crate::ui::describe::{piece_name, quest_name};
use crate::units::{Language, ServerId, UserId};

/// A running bot that finds SQLite locked tries again within this long.
const PAUSE: Duration = Duration::from_millis(25);

pub async fn run(settings: &Settings, server: u64, user: u64) -> Done {
    let game = open(settings).await?;
    let (found, now) = (
        character_and_fight(&game, ServerId(server), UserId(user)).await,
        jiff::Timestamp::now().into(),
    );
    let goals = async {
        let session = &mut game.db.read(ServerId(server)).await?;
        let settings = ServerSettings::read(session).await?;
        Ok::<_, crate::game::Error>((quests::store::find(session, UserId(user)).await?, settings))
    };
    let goals = goals.await;
    game.db.close().await;
    let missing = || Stop::Message(format!("user {user} has no character on server {server}"));
    let ((character, fight), content) = (found?.ok_or_else(missing)?, game.content);
    let level =
        |id| (content.skills.key(id).to_owned(), json!(character.skills.level(&content, id)));
    let skills: Map<_, _> = content.skill_list().into_iter().map(level).collect();
    let tr = game.locales.speak(Language::default());
    let items: Vec<_> = character.gear.pieces.iter().map(|piece| piece_name(tr, piece)).collect();
    let (log, settings) = goals?;
    let log =
        QuestGiver::new(&content, &character, (ServerId(server), &settings), now).renewed(log);
    let quests = log.all().filter(|_| settings.is_on(System::Quests)).filter_map(|it| {
        let (quest, name) = it.quest(&content).zip(quest_name(tr, &it.key))?;
        Some(json!({
            "id": it.key,
            "name": name.1,
            "weekly": quest.weekly,
            "progress": it.done,
            "count": quest.objective.count,
            "done": it.is_paid,
        }))
    });
    let character = json!({
        "name": character.name,
        "level": character.level,
        "experience": character.experience,
        "class": content.classes.key(character.class(&content)),
        "energy": character.energy(&content, now),
        "max_energy": character.build(&content).max_energy(&content),
        "weapon": content.skills.key(character.skills.weapon(&content)),
        "second_weapon": character.skills.second(&content).map(|id| content.skills.key(id)),
        "skills": skills,
        "items": items,
        "combat_level": character.skills.combat_level(&content),
        "glory": character.wallet.glory,
        "rating": character.rating.points,
        "gems": character.wallet.gems,
        "riozs": character.wallet.riozs,
        "talent_points": character.ranks(&content).unspent,
        "wins": character.record.wins,
        "draws": character.record.draws,
        "losses": character.record.losses,
        "title": character.worn_title(),
        "quests": quests.collect::<Vec<_>>(),
        "streak": log.streak.days_on(&content, log.today()),
        "in_fight": fight.is_some(),
    });
    print(format_args!("{character:#}"))
}

pub async fn forget(settings: &Settings, user: u64) -> Done {
    let (game, user) = (open(settings).await?, UserId(user));
    let servers = async {
        let servers = erasure::servers_knowing(&game.db, user).await?;
        for server in &servers {
            while !account::forget_some(&game, *server, user, jiff::Timestamp::now().into()).await?
            {
                tokio::time::sleep(PAUSE).await;
            }
        }
        Ok::<_, crate::game::Error>(servers.len())
    };
    let servers = servers.await;
    game.db.close().await;
    match servers? {
        0 => print(format_args!("nothing is stored about user {user}")),
        count => print(format_args!("user {user} is forgotten on {count} server(s)")),
    }
}

async fn open(settings: &Settings) -> Result<Game, Stop> {
    let locales = Arc::new(load_data(settings)?.1);
    Ok(App::new(locales, Db::open_existing(&settings.database_url).await?, 0).game)
}
