//! Answering an interaction: once, within Discord's three seconds, and not at all if they are over.

use std::pin::pin;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serenity::all::{
    Builder, CreateInteractionResponse as Response, CreateInteractionResponseMessage,
    EditInteractionResponse, LightMethod, Route,
};
use tokio::time::{sleep, timeout};

use super::origin::Origin;
use super::render::Rendered;
use super::rest::CallError;
use super::{Bot, delivery};
use crate::app::Request;
use crate::game::{Ability, Answer, Caller, Failure, Receipt, Reply};
use crate::transport::now;
use crate::ui::{Screen, Tone, say};
use crate::units::{ChannelId, MessageId, RequestId};

pub(super) const CHECK_MARK: &str = "✅";
const CHECK_MARK_IN_URL: &str = "%E2%9C%85";
/// If an interaction gets this old before the game has answered, Discord is told to wait.
const PATIENCE: Duration = Duration::from_millis(1800);
/// An interaction that is older when it is read may be dead, so Discord is asked before anything is done.
const SUSPECT_AGE: Duration = Duration::from_millis(1200);
const CATEGORY_PATIENCE: Duration = Duration::from_secs(1);
/// The milliseconds before each new try of a first answer, and of what follows a deferral.
const CALLBACK_PAUSES: &[u64] = &[100, 1000];
const DEFERRED_PAUSES: &[u64] = &[250, 1000, 2000, 4000, 8000, 15_000, 30_000];

pub(super) async fn respond(bot: &Bot, origin: Origin<'_>, request: Request) {
    let (_task, id) = (bot.tasks.token(), RequestId(origin.id().get()));
    if bot.recent().requests.insert(id, ()).is_some() {
        return;
    }
    let mut responder = Responder { bot, origin, deferred: false };
    let Some(caller) = origin.caller() else {
        let tr = bot.app.game.locales.speak(origin.language().unwrap_or_default());
        let screen = Screen::note(Tone::Warning, say!(tr, "servers-only"));
        return drop(responder.send(&screen, true).await);
    };
    let user = caller.person.id;
    let Some(reply) = responder.handle(id, caller, &request).await else {
        tracing::warn!("an interaction was dead before it could be answered");
        metrics::counter!("estoc_events_dropped_total", "cause" => "late").increment(1);
        return bot.app.missed(user, &request, now());
    };
    if let Some(answer) = reply.answer {
        responder.answer(answer).await;
    }
    if let Some(aside) = reply.aside {
        let _ = responder.follow_up(&aside, true, &[]).await;
    }
    for delivery in reply.deliveries {
        delivery::deliver(bot, delivery).await;
    }
}

/// An interaction in a thread names the thread's channel, and not that channel's category.
async fn category_of(bot: &Bot, channel: ChannelId) -> Option<ChannelId> {
    #[derive(Deserialize)]
    struct Placed {
        parent_id: Option<serenity::all::ChannelId>,
    }
    if let Some(known) = bot.recent().categories.get(&channel) {
        return *known;
    }
    let asked = bot.rest.get::<Placed>(Route::Channel { channel_id: channel.0.into() });
    let category = match timeout(CATEGORY_PATIENCE, asked).await.ok()? {
        Err(error) if error.is_passing() => return None,
        answer => answer.ok().and_then(|it| it.parent_id).map(|id| ChannelId(id.get())),
    };
    bot.recent().categories.insert(channel, category);
    category
}

async fn retried<T, F: Future<Output = serenity::Result<T>>>(
    pauses: &[u64],
    call: impl Fn() -> F,
) -> Result<T, CallError> {
    let mut pauses = pauses.iter();
    loop {
        match (call().await.map_err(CallError::from), pauses.next()) {
            (Err(error), Some(pause)) if error.is_passing() => {
                sleep(Duration::from_millis(*pause)).await
            }
            (answer, _) => return answer,
        }
    }
}

/// The way back to one interaction.
struct Responder<'a> {
    bot: &'a Bot,
    origin: Origin<'a>,
    deferred: bool,
}

impl Responder<'_> {
    /// `None` if its sender has seen it fail, and it was given up.
    async fn handle(
        &mut self,
        id: RequestId,
        mut caller: Caller,
        request: &Request,
    ) -> Option<Reply> {
        let (bot, is_in_thread, read_at) = (self.bot, self.origin.is_in_thread(), Instant::now());
        let (arrived, age) = (now(), bot.rest.clock.age_of(id, read_at));
        if age > SUSPECT_AGE {
            self.defer().await.ok()?;
            bot.rest.clock.was_alive(id, read_at);
        }
        let mut handling = pin!(async {
            if let (true, false, Some(channel)) =
                (is_in_thread, request.is_on_board(), caller.parents.first())
            {
                caller.parents.extend(category_of(bot, *channel).await);
            }
            bot.app.handle(&caller, request.clone(), arrived).await
        });
        if self.deferred {
            return Some(handling.await);
        } else if let Ok(reply) = timeout(PATIENCE - age, &mut handling).await {
            return Some(reply);
        }
        // The request goes on meanwhile, so that no transaction waits on Discord.
        let mut deferring = pin!(self.defer());
        tokio::select! {
            reply = &mut handling => {
                let _ = deferring.await;
                Some(reply)
            }
            deferred = &mut deferring => match deferred {
                Err(error) if error.is_too_late() => None,
                _ => Some(handling.await),
            },
        }
    }

    async fn answer(&self, answer: Answer) {
        match answer {
            Answer::Page(screen) if self.origin.is_on_private_message() => {
                drop(self.update(&screen).await)
            }
            Answer::Private(screen) | Answer::Page(screen) => drop(self.send(&screen, true).await),
            Answer::Public(screen) if self.deferred => drop(self.post(&screen).await),
            Answer::Public(screen) => drop(self.send(&screen, false).await),
            Answer::Post(post, screen) => {
                let posted = self.post(&screen).await.ok().flatten();
                self.bot.app.posted(&post, posted.ok_or(Failure::Passing), now()).await;
            }
            Answer::Redraw { screen, receipt } => {
                let drawn = self.update(&screen).await.map(|()| self.origin.pressed());
                self.report(receipt, drawn.ok(), true).await;
            }
            Answer::Board { screen, receipt, check_mark } => {
                let posted = self.post(&screen).await.ok();
                self.report(receipt, posted, !self.deferred).await;
                if let Some(message) = posted.flatten().filter(|_| check_mark) {
                    self.add_check_mark(message).await;
                }
            }
        }
    }

    /// `is_original` if the interaction's token names this very message.
    async fn report(&self, receipt: Receipt, drawn: Option<Option<MessageId>>, is_original: bool) {
        if let Some(message) = drawn.flatten() {
            let tokens = &mut self.bot.recent().tokens;
            match is_original && self.origin.lacks(&[Ability::View, Ability::ReadHistory]) {
                true => tokens.insert(message, self.origin.token().to_owned()),
                false => tokens.remove(&message),
            };
        }
        // Whatever went wrong with this token, the channel may still take an edit.
        if let Some(next) = delivery::report(self.bot, receipt, drawn.ok_or(Failure::Passing)).await
        {
            delivery::deliver(self.bot, next).await;
        }
    }

    /// The button does as much, so this gives way to every other call.
    async fn add_check_mark(&self, message: MessageId) {
        let needed = [Ability::View, Ability::React, Ability::ReadHistory];
        if !self.origin.lacks(&needed) && self.bot.rest.is_idle() {
            let (channel_id, message_id) = (self.origin.channel().0.into(), message.0.into());
            let route = Route::ChannelMessageReactionMe {
                channel_id,
                message_id,
                reaction: CHECK_MARK_IN_URL,
            };
            let _ = self.bot.rest.call(serenity::all::Request::new(route, LightMethod::Put)).await;
        }
    }

    /// A try that seemed to fail may have landed, and the next is then told so.
    async fn callback(&self, response: impl Fn() -> Response) -> Result<(), CallError> {
        let to = (self.origin.id(), self.origin.token());
        let send = || response().execute(&self.bot.http, to);
        match retried(&[], send).await {
            Err(error) if error.is_passing() => {
                sleep(Duration::from_millis(CALLBACK_PAUSES[0])).await
            }
            first => return first,
        }
        let again = retried(&CALLBACK_PAUSES[1..], send).await;
        again.or_else(|error| if error.is_already_answered() { Ok(()) } else { Err(error) })
    }

    async fn defer(&mut self) -> Result<(), CallError> {
        let response = || match self.origin {
            Origin::Command(_) => {
                Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true))
            }
            Origin::Press(_) => Response::Acknowledge,
        };
        self.callback(response).await?;
        self.deferred = true;
        Ok(())
    }

    async fn edit(&self, edit: impl Fn() -> EditInteractionResponse) -> Result<(), CallError> {
        retried(DEFERRED_PAUSES, || edit().execute(&self.bot.http, self.origin.token()))
            .await
            .map(drop)
    }

    async fn update(&self, screen: &Screen) -> Result<(), CallError> {
        match self.deferred {
            true => self.edit(|| Rendered::new(self.bot, screen).response_edit()).await,
            false => {
                self.callback(|| {
                    Response::UpdateMessage(Rendered::new(self.bot, screen).response())
                })
                .await
            }
        }
    }

    async fn send(&self, screen: &Screen, private: bool) -> Result<(), CallError> {
        match (self.deferred, self.origin) {
            (false, _) => {
                self.callback(|| {
                    Response::Message(Rendered::new(self.bot, screen).response().ephemeral(private))
                })
                .await
            }
            (true, Origin::Command(_)) => self.update(screen).await,
            (true, Origin::Press(_)) => {
                self.follow_up(screen, private, DEFERRED_PAUSES).await.map(drop)
            }
        }
    }

    async fn follow_up(
        &self,
        screen: &Screen,
        private: bool,
        pauses: &[u64],
    ) -> Result<MessageId, CallError> {
        let message = || Rendered::new(self.bot, screen).follow_up().ephemeral(private);
        let sent =
            retried(pauses, || message().execute(&self.bot.http, (None, self.origin.token())));
        sent.await.map(|message| MessageId(message.id.get()))
    }

    /// A public message, and its id if Discord tells it.
    async fn post(&self, screen: &Screen) -> Result<Option<MessageId>, CallError> {
        if !self.deferred {
            self.send(screen, false).await?;
            let sent = delivery::answered_with(self.bot, self.origin.token()).await;
            return Ok(sent.ok().map(|sent| sent.id()));
        }
        if let Origin::Command(_) = self.origin {
            // The first follow-up would take the place of the private "thinking…", and stay private.
            self.edit(|| EditInteractionResponse::new().content("⚔️")).await?;
        }
        self.follow_up(screen, false, DEFERRED_PAUSES).await.map(Some)
    }
}
