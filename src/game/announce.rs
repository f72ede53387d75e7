//! A word in the server's announcement channel.

use std::hash::Hash;

use super::{Result, Tx};
use crate::db::outbox::Notice;
use crate::db::servers;
use crate::units::UserId;

const MOST_AN_HOUR: usize = 4;
/// How long an announcement is worth sending.
const FRESH_SECONDS: i64 = 6 * 3600;

#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    /// It is dropped once the last hour has had its few.
    Passing,
    /// It is rare, and always made.
    Major,
}

impl Tx<'_> {
    /// It notifies nobody. `key` and `names` are as in a `Notice`.
    pub async fn announce(
        &mut self,
        urgency: Urgency,
        key: impl Hash,
        text: String,
        names: Vec<UserId>,
    ) -> Result<()> {
        let Some(channel) = self.settings.announcements else { return Ok(()) };
        let (mut times, now) = (servers::announced(self).await?, self.now);
        times.retain(|at| now < at.plus_seconds(3600));
        if urgency == Urgency::Passing && times.len() >= MOST_AN_HOUR {
            return Ok(());
        }
        times.push(now);
        servers::save_announced(self, &times).await?;
        let expires_at = now.plus_seconds(FRESH_SECONDS);
        self.notify(Notice { key, channel, text, names, is_ping: false, expires_at }).await
    }
}
