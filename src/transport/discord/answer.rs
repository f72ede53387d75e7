//! Answering an interaction: once, and within Discord's three seconds.

use std::pin::pin;
use std::time::Duration;

use serenity::all::{
    Builder, CommandInteraction, ComponentInteraction, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage, EditInteractionResponse, Http, InteractionId, Member,
    Permissions, ReactionType, User,
};

use super::delivery::{CallError, call};
use super::render::Rendered;
use super::{Bot, delivery};
use crate::app::Request;
use crate::game::{Ability, Answer, Caller, Failure, Person};
use crate::transport::now;
use crate::ui::{Screen, Tone, say};
use crate::units::{ChannelId, Language, MessageId, RequestId, RoleId, ServerId, UserId};

pub(super) const CHECK_MARK: &str = "✅";
/// If the game takes longer than this, Discord is told to wait.
const PATIENCE: Duration = Duration::from_millis(1800);

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Command(&'a CommandInteraction),
    Press(&'a ComponentInteraction),
}

/// serenity's two interaction types have the same fields and no common trait.
macro_rules! field {
    ($origin:expr, $it:ident => $read:expr) => {
        match $origin {
            Origin::Command($it) => $read,
            Origin::Press($it) => $read,
        }
    };
}

pub(super) fn person(user: &User, nickname: Option<&str>) -> Person {
    let name = nickname.unwrap_or(user.display_name()).to_owned();
    Person { id: UserId(user.id.get()), name, is_bot: user.bot }
}

impl<'a> Origin<'a> {
    fn member(self) -> Option<&'a Member> {
        match self {
            Self::Command(command) => command.member.as_deref(),
            Self::Press(press) => press.member.as_ref(),
        }
    }

    fn language(self) -> Option<Language> {
        field!(self, it => Language::from_locale(&it.locale))
    }

    /// `None` outside a server.
    fn caller(self) -> Option<Caller> {
        let member = self.member()?;
        let powers = Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR;
        Some(Caller {
            server: ServerId(field!(self, it => it.guild_id)?.get()),
            channel: ChannelId(field!(self, it => it.channel_id).get()),
            person: person(field!(self, it => &it.user), member.nick.as_deref()),
            parent_channel: field!(self, it => it.channel.as_ref())
                .and_then(|it| it.parent_id)
                .map(|id| ChannelId(id.get())),
            roles: member.roles.iter().map(|role| RoleId(role.get())).collect(),
            manages_server: member.permissions.is_some_and(|held| held.intersects(powers)),
            lacking: self.lacking(),
            language: self.language(),
            request: Some(RequestId(self.id().get())),
        })
    }

    fn id(self) -> InteractionId {
        field!(self, it => it.id)
    }

    fn token(self) -> &'a str {
        field!(self, it => &it.token)
    }

    fn lacking(self) -> Vec<Ability> {
        let in_thread =
            field!(self, it => it.channel.as_ref()).is_some_and(|it| it.thread_metadata.is_some());
        let send = if in_thread {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        let needs = [
            (Ability::View, Permissions::VIEW_CHANNEL),
            (Ability::Send, send),
            (Ability::Embed, Permissions::EMBED_LINKS),
            (Ability::Attach, Permissions::ATTACH_FILES),
            (Ability::React, Permissions::ADD_REACTIONS),
            (Ability::ReadHistory, Permissions::READ_MESSAGE_HISTORY),
        ];
        let held = field!(self, it => it.app_permissions).unwrap_or_default();
        let lacking =
            needs.into_iter().filter(|(_, it)| !held.administrator() && !held.contains(*it));
        lacking.map(|(ability, _)| ability).collect()
    }

    fn may_react(self) -> bool {
        !self
            .lacking()
            .iter()
            .any(|it| matches!(it, Ability::View | Ability::React | Ability::ReadHistory))
    }
}

pub(super) async fn respond(bot: &Bot, http: &Http, origin: Origin<'_>, request: Request) {
    let _task = bot.tasks.token();
    let mut responder = Responder { http, origin, deferred: false };
    let Some(caller) = origin.caller() else {
        let tr = bot.app.game.locales.speak(origin.language().unwrap_or_default());
        let screen = Screen::note(Tone::Warning, say!(tr, "servers-only"));
        return delivery::note(responder.send(Rendered::new(&screen), true).await);
    };
    let mut handling = pin!(bot.app.handle(&caller, request, now()));
    let reply = match tokio::time::timeout(PATIENCE, &mut handling).await {
        Ok(reply) => reply,
        // The request goes on meanwhile, so that no transaction waits on Discord.
        Err(_) => tokio::join!(responder.defer(), handling).1,
    };
    if let Some(answer) = reply.answer {
        responder.answer(bot, answer).await;
    }
    if let Some(aside) = reply.aside {
        delivery::note(responder.follow_up(Rendered::new(&aside), true).await);
    }
    for delivery in reply.deliveries {
        delivery::deliver(bot, http, delivery).await;
    }
}

/// The way back to one interaction.
struct Responder<'a> {
    http: &'a Http,
    origin: Origin<'a>,
    deferred: bool,
}

impl Responder<'_> {
    async fn answer(&self, bot: &Bot, answer: Answer) {
        match answer {
            Answer::Page(screen) if matches!(self.origin, Origin::Press(_)) => {
                delivery::note(self.update(Rendered::new(&screen)).await)
            }
            Answer::Private(screen) | Answer::Page(screen) => {
                delivery::note(self.send(Rendered::new(&screen), true).await)
            }
            Answer::Redraw { screen, receipt } => {
                let pressed = match self.origin {
                    Origin::Press(press) => Some(MessageId(press.message.id.get())),
                    Origin::Command(_) => None,
                };
                // Whatever went wrong with this token, the channel may still take an edit.
                let drawn = self.update(Rendered::new(&screen)).await;
                let drawn = drawn.map(|()| pressed).map_err(|error| error.logged(Failure::Passing));
                delivery::report(bot, self.http, receipt, drawn).await;
            }
            Answer::Post { screen, receipt, check_mark } => {
                let posted =
                    self.post(Rendered::new(&screen)).await.map_err(|e| e.logged(Failure::Passing));
                delivery::report(bot, self.http, receipt, posted).await;
                if let (Ok(Some(message)), true) = (posted, check_mark && self.origin.may_react()) {
                    let (channel, mark) =
                        (field!(self.origin, it => it.channel_id), CHECK_MARK.to_owned());
                    let react =
                        channel.create_reaction(self.http, message.0, ReactionType::Unicode(mark));
                    delivery::note(call(react).await);
                }
            }
        }
    }

    async fn callback(&self, response: Response) -> Result<(), CallError> {
        call(response.execute(self.http, (self.origin.id(), self.origin.token()))).await
    }

    async fn defer(&mut self) {
        let response = match self.origin {
            Origin::Command(_) => {
                Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true))
            }
            Origin::Press(_) => Response::Acknowledge,
        };
        self.deferred = self.callback(response).await.map_err(|error| error.logged(())).is_ok();
    }

    async fn update(&self, message: Rendered) -> Result<(), CallError> {
        if self.deferred {
            return call(message.response_edit().execute(self.http, self.origin.token()))
                .await
                .map(drop);
        }
        self.callback(Response::UpdateMessage(message.response())).await
    }

    async fn send(&self, message: Rendered, private: bool) -> Result<(), CallError> {
        match (self.deferred, self.origin) {
            (false, _) => {
                self.callback(Response::Message(message.response().ephemeral(private))).await
            }
            (true, Origin::Command(_)) => self.update(message).await,
            (true, Origin::Press(_)) => self.follow_up(message, private).await.map(drop),
        }
    }

    async fn follow_up(&self, message: Rendered, private: bool) -> Result<MessageId, CallError> {
        let sent =
            message.follow_up().ephemeral(private).execute(self.http, (None, self.origin.token()));
        call(sent).await.map(|message| MessageId(message.id.get()))
    }

    /// A public message, and its id if Discord tells it.
    async fn post(&self, message: Rendered) -> Result<Option<MessageId>, CallError> {
        let token = self.origin.token();
        if !self.deferred {
            self.send(message, false).await?;
            let sent = call(self.http.get_original_interaction_response(token)).await;
            return Ok(sent
                .map_err(|error| error.logged(()))
                .ok()
                .map(|sent| MessageId(sent.id.get())));
        }
        if let Origin::Command(_) = self.origin {
            // The first follow-up would take the place of the private "thinking…", and stay private.
            call(EditInteractionResponse::new().content("⚔️").execute(self.http, token)).await?;
        }
        self.follow_up(message, false).await.map(Some)
    }
}
