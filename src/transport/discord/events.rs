//! Gateway events other than commands: presses, reactions, and servers and channels coming and going.

use std::collections::HashSet;

use poise::{Command, FrameworkContext, FrameworkError, FrameworkOptions};
use serde::de::IgnoredAny;
use serenity::all::{
    ChannelType, ComponentInteraction, ComponentInteractionDataKind, CreateAllowedMentions,
    FullEvent, Guild, GuildChannel, Interaction, Permissions, Reaction, Route,
};

use super::origin::{Origin, person};
use super::{Bot, Never, Shared, answer, delivery};
use crate::app::Request;
use crate::game::Caller;
use crate::game::commands::Invocation;
use crate::transport::now;
use crate::ui::CustomId;
use crate::units::{ChannelId, MessageId, ServerId};

/// The bot may have been down when it was added.
const WELCOME_SECONDS: i64 = 86_400;

pub(super) fn options(
    mut commands: Vec<Command<Shared, Never>>,
) -> FrameworkOptions<Shared, Never> {
    poise::set_qualified_names(&mut commands);
    FrameworkOptions {
        commands,
        allowed_mentions: Some(CreateAllowedMentions::new()),
        on_error: |error| Box::pin(on_error(error)),
        event_handler: |framework, event| Box::pin(on_event(framework, event)),
        ..FrameworkOptions::default()
    }
}

async fn on_event(
    framework: FrameworkContext<'_, Shared, Never>,
    event: &FullEvent,
) -> Result<(), Never> {
    let (bot, shard) = (framework.user_data, framework.serenity_context.shard_id.0);
    let _task = bot.tasks.token();
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(press) } => {
            answer::respond(bot, Origin::Press(press), pressed(press)).await;
        }
        FullEvent::ReactionAdd { add_reaction } => on_reaction(bot, add_reaction).await,
        FullEvent::Ready { data_about_bot } => {
            // It lists the servers that are down too.
            let listed: HashSet<_> =
                data_about_bot.guilds.iter().map(|guild| guild.id.get()).collect();
            let is_present =
                |server| (bot.shards.of(server) == shard).then(|| listed.contains(&server.0));
            bot.app.check_presence(now(), is_present).await;
        }
        FullEvent::GuildCreate { guild, .. } => on_server(bot, guild).await,
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            bot.app.set_present(ServerId(incomplete.id.get()), false, now()).await;
        }
        FullEvent::ChannelUpdate { new, .. } => {
            bot.recent().categories.remove(&ChannelId(new.id.get()));
        }
        FullEvent::ChannelDelete { channel: it, .. }
        | FullEvent::CategoryDelete { category: it } => {
            bot.app
                .channel_deleted(ServerId(it.guild_id.get()), ChannelId(it.id.get()), now())
                .await;
        }
        FullEvent::ThreadDelete { thread: it, .. } => {
            bot.app
                .channel_deleted(ServerId(it.guild_id.get()), ChannelId(it.id.get()), now())
                .await;
        }
        FullEvent::ThreadUpdate { new, .. } => on_thread(bot, new).await,
        _ => {}
    }
    Ok(())
}

/// A channel may have been deleted while the bot was away. An archived thread isn't listed either, so
/// Discord is asked.
async fn on_server(bot: &Bot, guild: &Guild) {
    let server = ServerId(guild.id.get());
    if let Some(channel) = place_for_a_welcome(bot, guild) {
        bot.app.welcome(server, channel, now()).await;
    }
    bot.app.set_present(server, true, now()).await;
    for channel in bot.app.named_channels(server).await {
        let channel_id = channel.0.into();
        if !guild.channels.contains_key(&channel_id)
            && let Err(error) = bot.rest.get::<IgnoredAny>(Route::Channel { channel_id }).await
            && error.is_unknown_channel()
        {
            bot.app.channel_deleted(server, channel, now()).await;
        }
    }
}

/// On a server that has just added the bot: its system channel, or else the first, of those where the bot
/// may write.
fn place_for_a_welcome(bot: &Bot, guild: &Guild) -> Option<ChannelId> {
    let is_new = now().unix_seconds() - guild.joined_at.unix_timestamp() < WELCOME_SECONDS;
    let own = guild.members.get(&bot.own_id).filter(|_| is_new)?;
    let needed = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
    let is_open = |it: &&GuildChannel| {
        it.kind == ChannelType::Text && guild.user_permissions_in(it, own).contains(needed)
    };
    let place = |it: &&GuildChannel| (Some(it.id) != guild.system_channel_id, it.position, it.id);
    guild.channels.values().filter(is_open).min_by_key(place).map(|it| ChannelId(it.id.get()))
}

async fn on_thread(bot: &Bot, thread: &GuildChannel) {
    let (server, channel) = (ServerId(thread.guild_id.get()), ChannelId(thread.id.get()));
    match thread.thread_metadata {
        Some(state) if state.locked => bot.app.channel_closed(server, channel, now()).await,
        Some(state) if state.archived => {
            for board in bot.app.thread_archived(server, channel, now()).await {
                delivery::deliver(bot, board).await;
            }
        }
        _ => {}
    }
}

/// A menu's entries carry their requests as buttons do.
fn pressed(press: &ComponentInteraction) -> Request {
    Request::Press(CustomId(match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            values.first().cloned().unwrap_or_default()
        }
        _ => press.data.custom_id.clone(),
    }))
}

async fn on_reaction(bot: &Bot, reaction: &Reaction) {
    let (Some(server), Some(member)) = (reaction.guild_id, &reaction.member) else { return };
    let on_our_message = reaction.message_author_id.is_none_or(|author| author == bot.own_id);
    if member.user.bot || !on_our_message || !reaction.emoji.unicode_eq(answer::CHECK_MARK) {
        return;
    }
    let person = person(&member.user, member.nick.as_deref());
    let caller = Caller::new(ServerId(server.get()), ChannelId(reaction.channel_id.get()), person);
    let request = Request::CheckMark(MessageId(reaction.message_id.get()));
    for delivery in bot.app.handle(&caller, request, now()).await.deliveries {
        delivery::deliver(bot, delivery).await;
    }
}

/// poise leaves these unanswered, or answers in English with the raw error.
async fn on_error(error: FrameworkError<'_, Shared, Never>) {
    tracing::warn!(%error, "a command could not be dispatched");
    let (bot, command) = match (&error, error.ctx()) {
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            (framework.user_data, *interaction)
        }
        (_, Some(poise::Context::Application(call))) => (call.data(), call.interaction),
        _ => return,
    };
    if command.data.autocomplete().is_none() {
        let unknown = Request::Command(Invocation::new(""));
        answer::respond(bot, Origin::Command(command), unknown).await;
    }
}
