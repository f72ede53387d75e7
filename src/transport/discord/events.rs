//! Gateway events other than commands: presses, reactions, shards coming back, and servers coming and going.

use std::collections::HashSet;

use poise::{Command, Framework, FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    ComponentInteraction, ComponentInteractionDataKind, Context, CreateAllowedMentions, FullEvent,
    Interaction, Reaction,
};

use super::answer::Origin;
use super::{Bot, Never, Shared, answer, delivery};
use crate::app::Request;
use crate::game::Caller;
use crate::game::commands::Invocation;
use crate::transport::now;
use crate::ui::CustomId;
use crate::units::{ChannelId, MessageId, ServerId};

pub(super) fn framework(
    bot: Shared,
    commands: Vec<Command<Shared, Never>>,
) -> Framework<Shared, Never> {
    let options = FrameworkOptions {
        commands,
        allowed_mentions: Some(CreateAllowedMentions::new()),
        on_error: |error| Box::pin(on_error(error)),
        event_handler: |framework, event| Box::pin(on_event(framework, event)),
        ..FrameworkOptions::default()
    };
    Framework::builder()
        .options(options)
        .initialize_owners(false)
        .setup(|_, _, _| Box::pin(async { Ok(bot) }))
        .build()
}

async fn on_event(
    framework: FrameworkContext<'_, Shared, Never>,
    event: &FullEvent,
) -> Result<(), Never> {
    let (bot, context) = (framework.user_data, framework.serenity_context);
    let _task = bot.tasks.token();
    match event {
        FullEvent::Ready { .. } | FullEvent::Resume { .. } => {
            let shard = context.shard_id.0;
            bot.shards.set_armed(shard, false);
            if let FullEvent::Ready { data_about_bot } = event {
                // It lists the servers that are down too.
                let listed: HashSet<_> =
                    data_about_bot.guilds.iter().map(|guild| guild.id.get()).collect();
                let is_present =
                    |server| (bot.shards.of(server) == shard).then(|| listed.contains(&server.0));
                bot.app.check_presence(now(), is_present).await;
            }
            bot.app.reconnected(now(), |server| bot.shards.of(server) == shard).await;
            bot.shards.set_armed(shard, true);
            tracing::info!(shard, "connected");
        }
        FullEvent::GuildCreate { guild, .. } => {
            bot.app.set_present(ServerId(guild.id.get()), true, now()).await
        }
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            bot.app.set_present(ServerId(incomplete.id.get()), false, now()).await;
        }
        FullEvent::InteractionCreate { interaction: Interaction::Component(press) } => {
            answer::respond(bot, &context.http, Origin::Press(press), pressed(press)).await;
        }
        FullEvent::ReactionAdd { add_reaction } => on_reaction(bot, context, add_reaction).await,
        _ => {}
    }
    Ok(())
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

async fn on_reaction(bot: &Bot, context: &Context, reaction: &Reaction) {
    let (Some(server), Some(member)) = (reaction.guild_id, &reaction.member) else { return };
    let on_our_message = reaction.message_author_id.is_none_or(|author| author == bot.own_id);
    if member.user.bot || !on_our_message || !reaction.emoji.unicode_eq(answer::CHECK_MARK) {
        return;
    }
    let person = answer::person(&member.user, member.nick.as_deref());
    let caller = Caller::new(ServerId(server.get()), ChannelId(reaction.channel_id.get()), person);
    let request = Request::CheckMark(MessageId(reaction.message_id.get()));
    for delivery in bot.app.handle(&caller, request, now()).await.deliveries {
        delivery::deliver(bot, &context.http, delivery).await;
    }
}

/// poise leaves these unanswered, or answers in English with the raw error.
async fn on_error(error: FrameworkError<'_, Shared, Never>) {
    tracing::warn!(%error, "a command could not be dispatched");
    let (bot, context, command) = match (&error, error.ctx()) {
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            (framework.user_data, framework.serenity_context, *interaction)
        }
        (_, Some(poise::Context::Application(call))) => {
            (call.data(), call.serenity_context(), call.interaction)
        }
        _ => return,
    };
    if command.data.autocomplete().is_none() {
        let unknown = Request::Command(Invocation::new(""));
        answer::respond(bot, &context.http, Origin::Command(command), unknown).await;
    }
}
