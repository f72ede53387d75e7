//! Carrying out in a channel what the game asks for outside an answer, and reporting on it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{
    self as discord, ActionRow, ActionRowComponent, Builder, ButtonKind, CreateAllowedMentions,
    CreateAttachment, CreateMessage, EditMessage, LightMethod, MessageFlags, Nonce, Request, Route,
};

use super::render::Rendered;
use super::rest::CallError;
use super::{Bot, gateway, tasks};
use crate::game::{BoardCheck, Delivery, Failure, Receipt, SeenMessage};
use crate::matches::board_version;
use crate::transport::now;
use crate::ui::{CustomId, Screen};
use crate::units::{ChannelId, MessageId};

/// All that the game reads of a message. serenity's own type refuses some of the users in one.
#[derive(Deserialize)]
pub(super) struct Posted {
    id: discord::MessageId,
    flags: Option<MessageFlags>,
    #[serde(default)]
    embeds: Vec<IgnoredAny>,
    #[serde(default)]
    components: Vec<ActionRow>,
}

impl Posted {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }
}

pub(super) fn sighting(
    id: discord::MessageId,
    flags: Option<MessageFlags>,
    embeds: usize,
    rows: &[ActionRow],
) -> SeenMessage {
    let version_on = |id: &String| board_version(&CustomId(id.clone()));
    let version = rows.iter().flat_map(|row| &row.components).find_map(|it| match it {
        ActionRowComponent::Button(button) => match &button.data {
            ButtonKind::NonLink { custom_id, .. } => version_on(custom_id),
            _ => None,
        },
        ActionRowComponent::SelectMenu(menu) => {
            menu.options.iter().find_map(|it| version_on(&it.value))
        }
        _ => None,
    });
    let is_whole = embeds > 0 && !flags.unwrap_or_default().contains(MessageFlags::SUPPRESS_EMBEDS);
    SeenMessage { message: MessageId(id.get()), version: version.filter(|_| is_whole) }
}

pub(super) async fn deliver(bot: &Bot, delivery: Delivery) {
    let mut next = Some(delivery);
    while let Some(delivery) = next {
        next = carry_out(bot, delivery).await;
    }
}

/// Its report may call for another.
async fn carry_out(bot: &Bot, delivery: Delivery) -> Option<Delivery> {
    let failure = |error: CallError| error.failure();
    match delivery {
        Delivery::Board { channel, message: Some(message), screen, receipt, .. } => {
            let drawn = edit(bot, channel, message, &screen).await;
            report(bot, receipt, drawn.map(|()| Some(message)).map_err(failure)).await
        }
        Delivery::Board { channel, message: None, screen, receipt, nonce } => {
            let sent = send(bot, channel, Rendered::new(bot, &screen).message(), nonce).await;
            // A new message that finds no place would only be sent again, without end.
            let sent = sent.map(Some).map_err(|error| match error.failure() {
                Failure::MessageGone => Failure::Forbidden,
                other => other,
            });
            report(bot, receipt, sent).await
        }
        Delivery::Check(look) => {
            let found = look_at(bot, look).await.map_err(failure);
            bot.app.looked(look, found, bot.shards.watch(look.receipt.server), now()).await
        }
        Delivery::AskFrame(server) => {
            gateway::ask_for_frame(bot, server);
            None
        }
        Delivery::Vacate(look, screen) => {
            bot.app.vacated(look, look_at(bot, look).await.map_err(failure), now()).await;
            let _ = edit(bot, look.channel, look.message, &screen).await;
            None
        }
        Delivery::Send(mut outgoing) => {
            let done = tasks::carry_out(bot, &mut outgoing).await;
            bot.app.sent(&outgoing, done.err().map(failure), now()).await;
            None
        }
        Delivery::Post(post) => {
            let draw = async {
                let screen = bot.app.draw(&post, now()).await?;
                let drawn = match post.message {
                    Some(message) => {
                        edit(bot, post.channel, message, &screen).await.map(|()| message)
                    }
                    None => {
                        send(bot, post.channel, Rendered::new(bot, &screen).message(), post.nonce())
                            .await
                    }
                };
                drawn.map_err(failure)
            };
            bot.app.posted(&post, draw.await, now()).await;
            None
        }
    }
}

pub(super) async fn report(
    bot: &Bot,
    receipt: Receipt,
    drawn: Result<Option<MessageId>, Failure>,
) -> Option<Delivery> {
    match drawn {
        Ok(message) => return bot.app.shown(receipt, message, now()).await,
        Err(failure) => bot.app.not_shown(receipt, failure, now()).await,
    }
    None
}

/// The nonce makes it safe to repeat.
pub(super) async fn send(
    bot: &Bot,
    channel: ChannelId,
    (message, files): (CreateMessage, Vec<CreateAttachment>),
    nonce: u64,
) -> Result<MessageId, CallError> {
    let message = message.nonce(Nonce::String(format!("{nonce:x}"))).enforce_nonce(true);
    let route = Route::ChannelMessages { channel_id: channel.0.into() };
    Ok(bot.rest.upload::<Posted>(LightMethod::Post, route, &message, files).await?.id())
}

async fn edit(
    bot: &Bot,
    channel: ChannelId,
    message: MessageId,
    screen: &Screen,
) -> Result<(), CallError> {
    if let Some(token) = token_of(bot, message) {
        let edited = Rendered::new(bot, screen).response_edit().execute(&bot.http, &token).await;
        if edited.map_err(CallError::from).is_ok() {
            return Ok(());
        }
    }
    let (route, (edit, files)) = (route_to(channel, message), Rendered::new(bot, screen).edit());
    bot.rest.upload::<IgnoredAny>(LightMethod::Patch, route, &edit, files).await.map(drop)
}

async fn look_at(
    bot: &Bot,
    BoardCheck { channel, message, .. }: BoardCheck,
) -> Result<SeenMessage, CallError> {
    let route = route_to(channel, message);
    let found = match token_of(bot, message) {
        Some(token) => answered_with(bot, &token).await,
        None => bot.rest.get(route).await,
    };
    let it: Posted = match found {
        // An edit of nothing gives the message back too, and needs no right to read the history.
        Err(error) if error.failure() == Failure::Forbidden => {
            let nothing = EditMessage::new().allowed_mentions(CreateAllowedMentions::new());
            bot.rest.send(LightMethod::Patch, route, &nothing).await?
        }
        found => found?,
    };
    Ok(sighting(it.id, it.flags, it.embeds.len(), &it.components))
}

/// The message that an interaction's answer made or changed.
pub(super) async fn answered_with(bot: &Bot, token: &str) -> Result<Posted, CallError> {
    let application_id = bot.http.application_id().unwrap_or_default();
    let route = Route::WebhookOriginalInteractionResponse { application_id, token };
    Ok(bot.http.fire(Request::new(route, LightMethod::Get)).await?)
}

fn token_of(bot: &Bot, message: MessageId) -> Option<String> {
    bot.recent().tokens.peek(&message).cloned()
}

fn route_to(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() }
}
