//! A fight's events, appended in one batch for each version.

use sqlx::{query, query_scalar};

use super::{Result, Session, formats, int};
use crate::engine::Event;
use crate::units::MatchId;

impl Session {
    pub async fn append_events(
        &mut self,
        fight: MatchId,
        version: u32,
        events: &[Event<String>],
    ) -> Result<()> {
        query("INSERT INTO events (fight_id, version, events) VALUES ($1, $2, $3)")
            .bind(int(fight.0))
            .bind(i64::from(version))
            .bind(formats::encode(&events)?)
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }

    /// The events of the last `batches` versions up to `version`, oldest first.
    pub async fn events(
        &mut self,
        fight: MatchId,
        version: u32,
        batches: u32,
    ) -> Result<Vec<Event<String>>> {
        let texts: Vec<String> = query_scalar(
            "SELECT events FROM events WHERE fight_id = $1 AND version <= $2 ORDER BY version DESC LIMIT $3",
        )
        .bind(int(fight.0))
        .bind(i64::from(version))
        .bind(i64::from(batches))
        .fetch_all(&mut *self.transaction)
        .await?;
        let mut events = Vec::new();
        for text in texts.iter().rev() {
            events.extend(formats::decode::<Vec<_>>(text)?);
        }
        Ok(events)
    }
}
