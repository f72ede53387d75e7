//! The passing of time, and the transports' reports on what they showed.
//!
//! A fault here is logged and nothing more: the row stays due, so the next tick tries again.

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

use super::reply::nonce;
use super::{App, Delivery};
use crate::game::{Aftermath, Failure, Receipt, Woken};
use crate::units::{MatchId, MessageId, Moment, ServerId};

impl App {
    /// Fires what is due on the servers that this process is `watching` right now.
    pub async fn tick(&self, now: Moment, watching: impl Fn(ServerId) -> bool) -> Vec<Delivery> {
        let mut deliveries = self.turn_seasons(now, &watching).await;
        for (server, fight) in self.waking(now, watching).await {
            match AssertUnwindSafe(self.game.wake(server, fight, now)).catch_unwind().await {
                Ok(Ok(Some(woken))) => deliveries.extend(self.woken(woken)),
                Ok(Err(error)) => tracing::error!(%fight, %error, "a fight's clock failed"),
                Ok(Ok(None)) | Err(_) => {}
            }
        }
        deliveries
    }

    /// The servers that were out of reach are `back`: their turns start over.
    pub async fn reconnected(&self, now: Moment, back: impl Fn(ServerId) -> bool) {
        for (server, fight) in self.waking(Moment(i64::MAX), back).await {
            if let Err(error) = self.game.rearm(server, fight, now).await {
                tracing::error!(%fight, %error, "a fight's clock could not be restarted");
            }
        }
    }

    pub async fn shown(
        &self,
        receipt: Receipt,
        message: Option<MessageId>,
        now: Moment,
    ) -> Vec<Delivery> {
        let noted = self.game.shown(receipt, message, now).await;
        let Aftermath { language, vacated, promotions } = noted
            .inspect_err(|error| tracing::error!(%error, "a shown board was not noted"))
            .unwrap_or_default();
        let words = self.texts.speak(language);
        let vacate = vacated.map(|(channel, message)| Delivery::Vacate {
            channel,
            message,
            screen: words.board_moved(),
        });
        let announce = |(channel, user, league): (_, _, String)| Delivery::Ping {
            channel,
            text: words.promotion(user, &league),
            users: Vec::new(),
            nonce: nonce(("promotion", receipt.fight, user)),
        };
        vacate.into_iter().chain(promotions.into_iter().map(announce)).collect()
    }

    pub async fn not_shown(&self, receipt: Receipt, failure: Failure, now: Moment) {
        if let Err(error) = self.game.not_shown(receipt, failure, now).await {
            tracing::error!(%error, "a failed board was not noted");
        }
    }

    async fn waking(
        &self,
        until: Moment,
        wanted: impl Fn(ServerId) -> bool,
    ) -> Vec<(ServerId, MatchId)> {
        let due = self.game.store.waking(until).await;
        let due = due.inspect_err(|error| tracing::error!(%error, "deadlines could not be read"));
        due.unwrap_or_default().into_iter().filter(|(server, _)| wanted(*server)).collect()
    }

    fn woken(&self, woken: Woken) -> Vec<Delivery> {
        match woken {
            Woken::Draw(board) => vec![self.deliver(&board)],
            Woken::Watch(board, warned) => {
                let (channel, receipt) = (board.channel, board.receipt);
                let ping = warned.map(|user| Delivery::Ping {
                    channel,
                    text: self.texts.speak(board.language).hurry(user),
                    users: vec![user],
                    nonce: nonce(("hurry", receipt.fight, board.deadline)),
                });
                let probe =
                    board.message.map(|message| Delivery::Probe { channel, message, receipt });
                ping.into_iter().chain(probe).collect()
            }
        }
    }
}
