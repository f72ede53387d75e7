//! Leading a server's members into the game: a panel to pin, and the bot's first word.

use crate::db::outbox::Notice;
use crate::db::servers;
use crate::game::journal::{self, AdminAction};
use crate::game::{Answer, Call, Game, Reply, Result, System};
use crate::ui::markdown::lines;
use crate::ui::{Link, Look, Screen, Tone, Topic, say};
use crate::units::{ChannelId, Language, Moment, ServerId};

const FRESH_SECONDS: i64 = 3600;

pub async fn panel(call: Call<'_>) -> Result<Reply> {
    let mut tx = call.write().await?;
    journal::log(&mut tx, call.user(), None, &AdminAction::Panel).await?;
    let (tr, settings) = (tx.tr(), tx.settings.clone());
    tx.commit().await?;
    let places = [
        (System::Quests, "📜", "system-quests", Link::Quests),
        (System::Raid, "🚩", "system-raid", Link::Raid),
        (System::Tournaments, "🏟️", "button-tournament", Link::Tournament),
    ];
    let places = places.into_iter().filter(|(system, ..)| settings.is_on(*system));
    let screen = Screen::new(Tone::Home, say!(tr, "panel-text.title"), say!(tr, "panel-text"))
        .buttons([
            tr.button(Look::Go, "🏠", "button-play", Link::Home),
            tr.button(Look::Plain, "🏆", "button-ladder", Link::Ladder(0)),
            tr.button(Look::Plain, "🧭", "home-help", Link::Help(Topic::Start)),
        ])
        .buttons(places.map(|(_, icon, text, link)| tr.button(Look::Plain, icon, text, link)));
    Ok(Answer::Public(screen).into())
}

/// Only on a server that the bot doesn't know yet, whose language it can't know either.
pub async fn welcome(game: &Game, server: ServerId, channel: ChannelId, now: Moment) -> Result<()> {
    if servers::find(&mut game.db.read(server).await?).await?.is_some() {
        return Ok(());
    }
    let text = lines(Language::ALL.map(|it| say!(game.locales.speak(it), "welcome-server")));
    let (mut tx, expires_at) = (game.write(server, now).await?, now.plus_seconds(FRESH_SECONDS));
    let key = ("welcome", server);
    tx.notify(Notice { key, channel, text, names: Vec::new(), is_ping: false, expires_at }).await?;
    tx.commit().await
}
