//! Carrying out a task of the outbox: a message, a direct one, a thread or a role.

use serde::Deserialize;
use serenity::all::{
    self as discord, AutoArchiveDuration, ChannelType, CreateAllowedMentions, CreateMessage,
    CreateThread, LightMethod, Request, Route,
};

use super::Bot;
use super::delivery::send;
use super::rest::CallError;
use crate::db::outbox::{Outgoing, Task};
use crate::units::ChannelId;

/// All that is read of a channel or a thread.
#[derive(Deserialize)]
struct ChannelInfo {
    id: discord::ChannelId,
    name: Option<String>,
    parent_id: Option<discord::ChannelId>,
}

pub(super) async fn carry_out(bot: &Bot, outgoing: &mut Outgoing) -> Result<(), CallError> {
    let text = match outgoing.task {
        Task::Say => bot.link_commands(&outgoing.text),
        // A command of a server can't be run from a direct message, so it is no link there.
        Task::Direct => outgoing.text.clone(),
        Task::OpenThread(_) => {
            return open_thread(bot, outgoing).await.map(|it| outgoing.channel = it);
        }
        Task::SetRole(role, is_given) => {
            let route = Route::GuildMemberRole {
                guild_id: outgoing.server.0.into(),
                user_id: outgoing.someone.0.into(),
                role_id: role.0.into(),
            };
            let method = if is_given { LightMethod::Put } else { LightMethod::Delete };
            return bot.rest.call(Request::new(route, method)).await.map(drop);
        }
    };
    if outgoing.channel == ChannelId::NONE {
        let body = serde_json::json!({ "recipient_id": outgoing.someone.to_string() });
        let opened: ChannelInfo =
            bot.rest.send(LightMethod::Post, Route::UserMeDmChannels, &body).await?;
        outgoing.channel = ChannelId(opened.id.get());
    }
    let mentions = CreateAllowedMentions::new().users(outgoing.pinged.iter().map(|it| it.0));
    let message = CreateMessage::new().content(text).allowed_mentions(mentions);
    send(bot, outgoing.channel, (message, Vec::new()), outgoing.id.0).await.map(drop)
}

/// A thread takes no nonce, so a second try looks for it first.
async fn open_thread(bot: &Bot, outgoing: &Outgoing) -> Result<ChannelId, CallError> {
    #[derive(Deserialize)]
    struct Active {
        threads: Vec<ChannelInfo>,
    }
    let channel_id = outgoing.channel.0.into();
    if outgoing.is_retry {
        let route = Route::GuildThreadsActive { guild_id: outgoing.server.0.into() };
        let is_it = |it: &ChannelInfo| {
            it.parent_id == Some(channel_id) && it.name.as_ref() == Some(&outgoing.text)
        };
        if let Some(found) = bot.rest.get::<Active>(route).await?.threads.into_iter().find(is_it) {
            return Ok(ChannelId(found.id.get()));
        }
    }
    let thread = CreateThread::new(&outgoing.text)
        .kind(ChannelType::PublicThread)
        .auto_archive_duration(AutoArchiveDuration::OneHour);
    let route = Route::ChannelThreads { channel_id };
    Ok(ChannelId(bot.rest.send::<ChannelInfo>(LightMethod::Post, route, &thread).await?.id.get()))
}
