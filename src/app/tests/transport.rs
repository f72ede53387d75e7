//! The world's transport: it carries out replies and deliveries, reports on them, and keeps the time.

use super::world::World;
use crate::app::{Reply, Request};
use crate::db::outbox::{Outgoing, Task};
use crate::db::posts::Post;
use crate::game::{
    Answer, BoardCheck, Caller, Delivery, Failure, LinkStatus, Receipt, SeenMessage,
};
use crate::matches::{MatchPress, board_version};
use crate::ui::Screen;
use crate::units::{ChannelId, MatchId, MessageId, Moment, UserId};

pub struct Gateway {
    /// `None` while it is known to be down, or the server to be unavailable.
    pub up_since: Option<Moment>,
    /// It seems to be up, and answers nothing.
    pub is_silent: bool,
    heard_until: Moment,
}

impl Gateway {
    pub fn up(since: Moment) -> Self {
        Self { up_since: Some(since), is_silent: false, heard_until: Moment(0) }
    }

    pub fn watch(&self) -> Option<LinkStatus> {
        self.up_since.map(|since| LinkStatus { since, heard_until: self.heard_until })
    }
}

fn match_of(request: &Request) -> Option<MatchId> {
    use MatchPress::*;
    let (Decline(id)
    | Attack(id, ..)
    | HuntAttack(id, ..)
    | HuntAuto(id, ..)
    | HuntTarget(id, ..)
    | Forfeit(id)
    | Why(id, _)
    | Explain(id, ..)
    | Gauges(id)) = request.on_board()?
    else {
        return None;
    };
    Some(id)
}

impl World {
    /// A press on a board comes with what that board's message holds now.
    pub fn presser(&self, user: UserId, request: &Request) -> Caller {
        let home = match_of(request).and_then(|id| self.homes.get(&id));
        Caller { pressed: home.and_then(|message| self.sighting(*message)), ..self.caller(user) }
    }

    pub fn sighting(&self, message: MessageId) -> Option<SeenMessage> {
        let screen = self.messages.get(&message)?;
        let version = screen.presses().iter().find_map(|(_, button)| board_version(button));
        Some(SeenMessage { message, version: version.filter(|_| !screen.body.is_empty()) })
    }

    /// Some message shows this version of a match, whole.
    pub fn shows(&self, id: MatchId, version: u32) -> bool {
        let is_its = |screen: &Screen| {
            screen.presses().into_iter().any(|(_, it)| match_of(&Request::Press(it)) == Some(id))
        };
        let mut own = self.messages.iter().rev().filter(|(_, screen)| is_its(screen));
        own.any(|(message, _)| {
            self.sighting(*message).is_some_and(|it| it.version == Some(version))
        })
    }

    /// Its buttons stay.
    pub fn remove_embed(&mut self, message: MessageId) {
        self.messages.entry(message).and_modify(|screen| screen.body.clear());
    }

    pub async fn carry_out(&mut self, reply: Reply) -> Option<Screen> {
        let fails = self.callbacks_fail.then_some(Failure::Passing);
        let (mut private, mut next) = (None, None);
        match reply.answer {
            Some(Answer::Private(screen) | Answer::Page(screen)) => private = Some(screen),
            Some(Answer::Board { screen, receipt, .. }) => {
                next = self.draw(None, screen, receipt, fails).await
            }
            Some(Answer::Redraw { screen, receipt }) => {
                let pressed = self.homes.get(&receipt.id).copied();
                next = self.draw(pressed, screen, receipt, fails).await
            }
            Some(Answer::Post(post, screen)) => self.keep(post, Ok(screen), fails).await,
            Some(Answer::Public(screen)) => self.shown_off.push(screen),
            None => {}
        }
        self.asides.extend(reply.aside.inspect(Screen::assert_is_not_too_tall));
        let queued = self.app.empty_outbox(self.now, |_| true, self.room).await;
        self.deliver_all(next.into_iter().chain(reply.deliveries).chain(queued).collect()).await;
        private.inspect(Screen::assert_is_not_too_tall)
    }

    async fn deliver_all(&mut self, deliveries: Vec<Delivery>) {
        for delivery in deliveries {
            let mut next = Some(delivery);
            while let Some(delivery) = next {
                next = self.deliver(delivery).await;
            }
        }
    }

    async fn deliver(&mut self, delivery: Delivery) -> Option<Delivery> {
        match delivery {
            Delivery::Board { message, screen, receipt, .. } => {
                self.redraws += 1;
                return self.draw(message, screen, receipt, self.channel_fails).await;
            }
            Delivery::Check(look) => {
                return self
                    .app
                    .looked(look, self.look(look), self.gateway.watch(), self.now)
                    .await;
            }
            Delivery::AskFrame(_) if self.gateway.is_silent => {}
            Delivery::AskFrame(_) => self.gateway.heard_until = self.now,
            Delivery::Vacate(look, screen) => {
                self.app.vacated(look, self.look(look), self.now).await;
                if self.channel_fails.is_none() {
                    self.messages.entry(look.message).and_modify(|old| *old = screen);
                }
            }
            Delivery::Send(mut message) if message.task != Task::Say => {
                let failure = self.channel_fails.or_else(|| self.do_task(&mut message).err());
                self.app.sent(&message, failure, self.now).await;
            }
            Delivery::Post(post) => {
                let screen = self.app.draw(&post, self.now).await;
                self.post_calls.push(self.now);
                self.keep(post, screen, self.channel_fails).await;
            }
            Delivery::Send(message) => {
                let ping = (message.text.replace('\u{a0}', " "), message.pinged.clone());
                self.pings.extend(self.channel_fails.is_none().then_some(ping));
                self.app.sent(&message, self.channel_fails, self.now).await;
            }
        }
        None
    }

    fn do_task(&mut self, task: &mut Outgoing) -> Result<(), Failure> {
        match task.task {
            Task::Say => {}
            Task::Direct => {
                self.opened_directs += usize::from(task.channel == ChannelId::NONE);
                task.channel = ChannelId(9000 + task.someone.0);
                self.directs.push((task.someone, task.text.clone()));
            }
            Task::OpenThread(_) => {
                self.task_calls += 1;
                self.task_fails.map_or(Ok(()), Err)?;
                let found = self.threads.iter().position(|it| task.is_retry && *it == task.text);
                self.threads.extend(found.is_none().then(|| task.text.clone()));
                task.channel = ChannelId(5000 + found.unwrap_or(self.threads.len() - 1) as u64);
            }
            Task::SetRole(role, is_given) => {
                self.task_calls += 1;
                self.task_fails.map_or(Ok(()), Err)?;
                self.roles.retain(|it| *it != (task.someone, role));
                self.roles.extend(is_given.then_some((task.someone, role)));
            }
        }
        Ok(())
    }

    async fn keep(&mut self, post: Post, screen: Result<Screen, Failure>, fails: Option<Failure>) {
        let is_gone = post.message.is_some_and(|id| !self.posts.contains_key(&id));
        let is_closed =
            self.deleted_channels.contains(&post.channel).then_some(Failure::ChannelClosed);
        let drawn = screen.and_then(|screen| {
            screen.assert_fits_a_phone();
            fails.or(is_closed).or(is_gone.then_some(Failure::MessageGone)).map_or(Ok(()), Err)?;
            let id = post.message.unwrap_or_else(|| MessageId(self.next_id()));
            self.posts.insert(id, (post.channel, screen));
            Ok(id)
        });
        self.app.posted(&post, drawn, self.now).await;
    }

    /// Where the bot may not write, it still reads the board through the answer that drew it.
    fn look(&self, look: BoardCheck) -> Result<SeenMessage, Failure> {
        match self.channel_fails {
            None | Some(Failure::Forbidden) => {
                self.sighting(look.message).ok_or(Failure::MessageGone)
            }
            Some(failure) => Err(failure),
        }
    }

    async fn draw(
        &mut self,
        message: Option<MessageId>,
        screen: Screen,
        receipt: Receipt,
        fails: Option<Failure>,
    ) -> Option<Delivery> {
        screen.assert_is_not_too_tall();
        let gone =
            message.filter(|id| !self.messages.contains_key(id)).map(|_| Failure::MessageGone);
        if let Some(failure) = fails.or(gone) {
            self.app.not_shown(receipt, failure, self.now).await;
            return None;
        }
        let message = message.unwrap_or_else(|| MessageId(self.next_id()));
        // No edit brings back an embed that was removed.
        let is_suppressed = self.messages.get(&message).is_some_and(|old| old.body.is_empty());
        self.homes.insert(receipt.id, message);
        self.messages.insert(message, screen);
        if is_suppressed {
            self.remove_embed(message);
        }
        self.app.shown(receipt, Some(message), self.now).await
    }

    /// Lets time pass, with a tick every second, and another as soon as the gateway answers.
    pub async fn wait(&mut self, seconds: i64) {
        for second in 0..=seconds {
            self.now = self.now.plus_seconds(second.min(1));
            self.app.pulse(self.now).await;
            // Heartbeats bring a frame every so often.
            let heard_until = if self.gateway.is_silent { Moment(0) } else { self.now };
            let watch = self.gateway.watch().map(|it| LinkStatus { heard_until, ..it });
            while self.app.run_watched_jobs(self.now, |_| true, |_| watch).await {}
            loop {
                let watch = self.gateway.watch();
                let due = self.app.tick(self.now, |_| watch, self.room).await;
                self.deliver_all(due).await;
                if self.gateway.watch() == watch {
                    break;
                }
            }
        }
    }

    /// As `wait`, for a long time in which nothing falls due before the end.
    pub async fn skip(&mut self, seconds: i64) {
        for _ in 0..seconds {
            self.app.game.uptime.pulse(self.now, true);
            self.now = self.now.plus_seconds(1);
        }
        self.wait(0).await;
    }
}
