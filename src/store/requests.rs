//! The requests already seen. Discord may deliver one twice.

use sqlx::query;

use super::{Result, Store, int};
use crate::units::{Moment, RequestId};

impl Store {
    /// True for the first caller with this id, false for every other.
    pub async fn claim_request(&self, id: RequestId, now: Moment) -> Result<bool> {
        let insert = query("INSERT INTO requests (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(insert.bind(int(id.0)).bind(now.0).execute(&self.writer).await?.rows_affected() == 1)
    }

    pub async fn forget_requests(&self, before: Moment) -> Result<()> {
        query("DELETE FROM requests WHERE at < $1").bind(before.0).execute(&self.writer).await?;
        Ok(())
    }
}
