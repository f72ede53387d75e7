//! What transports report: what became of a delivery, and which servers the bot is on.

use super::{App, logged};
use crate::db::{outbox, servers};
use crate::features::account;
use crate::game::{Delivery, Failure, Receipt};
use crate::matches::show;
use crate::units::{MessageId, Moment, OutboxId, ServerId};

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
        let noted = show::not_shown(&self.game, receipt, failure, now);
        logged("a failed board was not noted", noted.await);
    }

    pub async fn sent(&self, id: OutboxId, failure: Option<Failure>, now: Moment) {
        let noted = outbox::report(&self.game.db, id, failure == Some(Failure::Passing), now);
        logged("a sent message was not noted", noted.await);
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
