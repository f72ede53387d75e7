//! What transports report: what became of a delivery or of a channel, and which servers the bot is on.
//! The larger calls are boxed, or a debug build would copy them into the frame of each caller.

use super::{App, logged};
use crate::db::outbox::{Outgoing, Task};
use crate::db::posts::{self, Post, PostReport};
use crate::db::{outbox, servers};
use crate::features::{account, admin, direct, tournament};
use crate::game::{
    BoardCheck, Delivery, Failure, GameEvent, LinkStatus, Receipt, SeenMessage, ServerSettings,
};
use crate::matches::{channels, clock, show};
use crate::units::{ChannelId, MessageId, Moment, ServerId};

impl App {
    /// The board is on screen, in `message` if the transport knows which. There may be more to deliver.
    pub async fn shown(
        &self,
        receipt: Receipt,
        message: Option<MessageId>,
        now: Moment,
    ) -> Option<Delivery> {
        logged("a shown board was not noted", show::shown(&self.game, receipt, message, now).await)?
    }

    pub async fn not_shown(&self, receipt: Receipt, failure: Failure, now: Moment) {
        let noted = Box::pin(show::not_shown(&self.game, receipt, failure, now));
        logged("a failed board was not noted", noted.await);
    }

    pub async fn looked(
        &self,
        look: BoardCheck,
        found: Result<SeenMessage, Failure>,
        watch: Option<LinkStatus>,
        now: Moment,
    ) -> Option<Delivery> {
        let noted =
            Box::pin(clock::looked(&self.game, look, found, self.own_watch(watch, now), now));
        logged("a look at a board was not noted", noted.await)?
    }

    pub async fn vacated(
        &self,
        look: BoardCheck,
        found: Result<SeenMessage, Failure>,
        now: Moment,
    ) {
        logged(
            "a lost board was not noted",
            show::vacated(&self.game, look.receipt, found, now).await,
        );
    }

    /// The game hears of it first, so that a stop in between has it done again rather than forgotten.
    pub async fn sent(&self, message: &Outgoing, failure: Option<Failure>, now: Moment) {
        let retry_from = match failure {
            Some(Failure::Passing) => Some(now),
            Some(Failure::Limited(until)) => Some(until),
            _ => None,
        };
        let (&Outgoing { server, channel, someone: user, .. }, game) = (message, &self.game);
        let raise = async |event| {
            let mut tx = game.write(server, now).await?;
            tx.raise(event);
            tx.commit().await
        };
        let heard = Box::pin(async {
            match (message.task, failure) {
                (Task::Direct, _) => direct::reported(game, message, failure, now).await,
                _ if retry_from.is_some() => Ok(()),
                (Task::Say, Some(Failure::ChannelClosed)) => {
                    self.channel_closed(server, channel, now).await;
                    Ok(())
                }
                (Task::OpenThread(number), _) => {
                    raise(GameEvent::ThreadOpened(number, failure.is_none().then_some(channel)))
                        .await
                }
                (Task::SetRole(role, _), Some(failure)) => {
                    let is_deleted = failure == Failure::MessageGone;
                    raise(GameEvent::RoleRefused { user, role, is_deleted }).await
                }
                (Task::Say | Task::SetRole(..), _) => Ok(()),
            }
        });
        logged("the game did not hear of a report", heard.await);
        logged(
            "a sent message was not noted",
            outbox::report(&game.db, message.id, retry_from).await,
        );
    }

    pub async fn posted(&self, post: &Post, drawn: Result<MessageId, Failure>, now: Moment) {
        let report = match drawn {
            Ok(message) => PostReport::Drawn(message),
            Err(Failure::Passing) => PostReport::Failed(now),
            Err(Failure::Limited(until)) => PostReport::Failed(until),
            Err(Failure::MessageGone | Failure::ChannelClosed) if post.message.is_some() => {
                PostReport::Lost
            }
            Err(_) => PostReport::Refused,
        };
        logged("a post was not noted", posts::report(&self.game.db, post, report, now).await);
    }

    /// It is deleted, or a thread that is locked.
    pub async fn channel_closed(&self, server: ServerId, channel: ChannelId, now: Moment) {
        logged(
            "a closed channel was not noted",
            channels::closed(&self.game, server, channel, now).await,
        );
        let noted = Box::pin(tournament::channel_closed(&self.game, server, channel, now));
        logged("a tournament did not hear of a closed channel", noted.await);
    }

    pub async fn channel_deleted(&self, server: ServerId, channel: ChannelId, now: Moment) {
        self.channel_closed(server, channel, now).await;
        if self.named_channels(server).await.contains(&channel) {
            let forgotten = admin::forget_channel(&self.game, server, channel, now);
            logged("a deleted channel stays in the settings", forgotten.await);
        }
    }

    pub async fn thread_archived(
        &self,
        server: ServerId,
        thread: ChannelId,
        now: Moment,
    ) -> Vec<Delivery> {
        let boards = Box::pin(channels::archived(&self.game, server, thread, now));
        logged("an archived thread was not noted", boards.await).unwrap_or_default()
    }

    /// The channels that a server's settings name.
    pub async fn named_channels(&self, server: ServerId) -> Vec<ChannelId> {
        let settings = async { ServerSettings::read(&mut self.game.db.read(server).await?).await };
        let settings = logged("a server's settings could not be read", settings.await);
        settings.map(|it| it.named_channels()).unwrap_or_default()
    }

    /// Discord says that the bot is on this server, or no longer. An outage is neither.
    pub async fn set_present(&self, server: ServerId, is_present: bool, now: Moment) {
        let noted = async {
            let row = servers::find(&mut self.game.db.read(server).await?).await?;
            match (is_present, row.map(|row| row.removed_at)) {
                (true, Some(Some(_))) => account::come_back(&self.game, server, now).await,
                (false, Some(_)) => account::leave(&self.game, server, now).await,
                _ => Ok(()),
            }
        };
        logged("a server's arrival or departure was not noted", noted.await);
    }

    /// The bot has just been added to a server, where it may write in `channel`.
    pub async fn welcome(&self, server: ServerId, channel: ChannelId, now: Moment) {
        logged(
            "a server was not welcomed",
            Box::pin(admin::welcome(&self.game, server, channel, now)).await,
        );
    }

    /// On connecting: `is_present` knows the servers of one shard, and says `None` of the others.
    pub async fn check_presence(&self, now: Moment, is_present: impl Fn(ServerId) -> Option<bool>) {
        let known = logged("the servers could not be read", servers::all(&self.game.db).await);
        for (server, removed_at) in known.into_iter().flatten() {
            if let Some(is_present) = is_present(server).filter(|it| *it != removed_at.is_none()) {
                self.set_present(server, is_present, now).await;
            }
        }
    }
}
