//! What goes by the calendar and catches up after an outage: seasons, removals and purges.
//!
//! A fault here is logged and nothing more: the work stays due.

use super::reply::nonce;
use super::{App, Delivery};
use crate::game::Result;
use crate::units::{Moment, ServerId};

/// Discord redelivers within minutes, if at all.
const REQUEST_MEMORY_SECONDS: i64 = 3600;

fn logged<T>(what: &str, outcome: Result<T>) -> Option<T> {
    outcome.inspect_err(|error| tracing::error!(%error, "{what}")).ok()
}

impl App {
    pub async fn turn_seasons(
        &self,
        now: Moment,
        watching: impl Fn(ServerId) -> bool,
    ) -> Vec<Delivery> {
        let due = logged(
            "seasons could not be read",
            self.game.store.seasons_ended(now).await.map_err(Into::into),
        );
        let mut deliveries = Vec::new();
        for server in due.into_iter().flatten().filter(|server| watching(*server)) {
            let end =
                logged("a season could not be ended", self.game.turn_season(server, now).await);
            deliveries.extend(end.flatten().map(|end| Delivery::Ping {
                channel: end.channel,
                text: self.texts.speak(end.language).season_end(&end),
                users: Vec::new(),
                nonce: nonce(("season", server, end.number)),
            }));
        }
        deliveries
    }

    pub async fn forget_requests(&self, now: Moment) {
        let forgotten =
            self.game.store.forget_requests(now.plus_seconds(-REQUEST_MEMORY_SECONDS)).await;
        logged("old requests could not be deleted", forgotten.map_err(Into::into));
    }

    pub async fn purge(&self, now: Moment, watching: impl Fn(ServerId) -> bool) {
        logged("old data could not be purged", self.game.purge(now, watching).await);
    }

    /// Discord says that the bot is on this server, or no longer. An outage is neither.
    pub async fn set_present(&self, server: ServerId, is_present: bool, now: Moment) {
        let noted = if is_present {
            self.game.stay(server).await
        } else {
            self.game.leave(server, now).await
        };
        logged("a server's arrival or departure was not noted", noted);
    }

    /// On connecting: `is_present` knows the servers of one shard, and says `None` of the others.
    pub async fn take_roll(&self, now: Moment, is_present: impl Fn(ServerId) -> Option<bool>) {
        let known = logged(
            "the servers could not be read",
            self.game.store.servers().await.map_err(Into::into),
        );
        for (server, removed_at) in known.into_iter().flatten() {
            if let Some(is_present) = is_present(server).filter(|it| *it != removed_at.is_none()) {
                self.set_present(server, is_present, now).await;
            }
        }
    }
}
