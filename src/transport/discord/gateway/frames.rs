//! Each event as it comes off the socket, before serenity hands it to a task that may run out of order.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ChunkGuildFilter, Event, GuildId, Interaction, UnknownEvent};

use super::shards::ShardEvent;
use crate::transport::discord::Bot;
use crate::transport::now;
use crate::units::{Moment, ServerId, UserId};

/// Of a user or a member. The game reads none, and serenity refuses some that Discord sends.
const ORNAMENTS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];
/// The events that the game listens to.
const WANTED: [&str; 8] = [
    "READY",
    "INTERACTION_CREATE",
    "MESSAGE_REACTION_ADD",
    "GUILD_CREATE",
    "GUILD_DELETE",
    "CHANNEL_DELETE",
    "THREAD_DELETE",
    "THREAD_UPDATE",
];

/// Asks for the bot's own member, which needs no privileged intent. Frames keep their order, so the
/// answer comes after every press that was sent before the question.
pub fn ask_for_frame(bot: &Bot, server: ServerId) {
    let now = now();
    if let Some(shard) =
        bot.shards.messenger(server).filter(|_| bot.shards.take_question(server, now))
    {
        let (own, nonce) = (ChunkGuildFilter::UserIds(vec![bot.own_id]), now.0.to_string());
        shard.chunk_guild(GuildId::new(server.0), Some(1), false, own, Some(nonce));
    }
}

/// Returns the event if serenity could not read it, and this could.
pub fn note(bot: &Bot, shard: u32, event: &Event) -> Option<Event> {
    let mended = if let Event::Unknown(unread) = event { mend(bot, shard, unread) } else { None };
    let frame = frame(mended.as_ref().unwrap_or(event));
    let is_answer = matches!(frame, ShardEvent::Answer(_));
    bot.shards.note(shard, frame, now());
    if is_answer {
        bot.heard.notify_one();
    }
    mended
}

fn frame(event: &Event) -> ShardEvent {
    let server = |id: GuildId| ServerId(id.get());
    let available =
        |id: Option<GuildId>| id.map(server).map_or(ShardEvent::Other, ShardEvent::Available);
    match event {
        Event::Ready(it) => {
            ShardEvent::Ready(it.ready.guilds.iter().map(|it| server(it.id)).collect())
        }
        Event::Resumed(_) => ShardEvent::Resumed,
        Event::GuildCreate(it) => ShardEvent::Available(server(it.guild.id)),
        Event::GuildDelete(it) if it.guild.unavailable => {
            ShardEvent::Unavailable(server(it.guild.id))
        }
        Event::GuildDelete(it) => ShardEvent::Left(server(it.guild.id)),
        Event::InteractionCreate(it) => match &it.interaction {
            Interaction::Command(command) => available(command.guild_id),
            Interaction::Component(press) => available(press.guild_id),
            _ => ShardEvent::Other,
        },
        Event::GuildMembersChunk(it) => {
            let asked_at = it.nonce.as_ref().and_then(|nonce| nonce.parse().ok());
            asked_at.map(Moment).map_or(ShardEvent::Other, ShardEvent::Answer)
        }
        Event::Unknown(it) if it.kind == "GUILD_CREATE" && it.value["unavailable"] != true => {
            available(GuildId::deserialize(&it.value["id"]).ok())
        }
        _ => ShardEvent::Other,
    }
}

fn mend(bot: &Bot, shard: u32, UnknownEvent { kind, value, .. }: &UnknownEvent) -> Option<Event> {
    // A server in an outage is announced by its id alone.
    if !WANTED.contains(&kind.as_str()) || value["unavailable"] == true {
        return None;
    }
    let mut plain = serde_json::json!({"t": kind, "d": value});
    strip_ornaments(&mut plain);
    let mended = Event::deserialize(plain).ok().filter(|it| !matches!(it, Event::Unknown(_)));
    if mended.is_none() {
        tracing::warn!(shard, kind, "an event from Discord could not be read");
        metrics::counter!("estoc_events_dropped_total", "cause" => "unreadable").increment(1);
        // It may have been a turn.
        if let Ok(user) = serenity::all::UserId::deserialize(&value["member"]["user"]["id"]) {
            bot.app.game.uptime.miss(UserId(user.get()), now());
        }
    }
    mended
}

fn strip_ornaments(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !ORNAMENTS.contains(&name.as_str()));
            fields.values_mut().for_each(strip_ornaments);
        }
        Value::Array(items) => items.iter_mut().for_each(strip_ornaments),
        _ => {}
    }
}
