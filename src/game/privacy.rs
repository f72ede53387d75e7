//! A person's own data, a server that removes the bot, and what is only kept for a while.

use super::profile::require_free;
use super::{Caller, Game, Result, Whom};
use crate::store::Stage;
use crate::store::formats::{Ending, Void};
use crate::units::{Moment, ServerId, UserId};

fn days_before(now: Moment, days: u16) -> Moment {
    now.plus_seconds(-i64::from(days) * 86_400)
}

impl Game {
    /// As JSON.
    pub async fn export(&self, caller: &Caller) -> Result<String> {
        Ok(format!(
            "{:#}",
            self.store.read(caller.server).await?.export_person(caller.person.id).await?
        ))
    }

    /// Not during a fight, or it would be a way out of losing one.
    pub async fn delete_account(
        &self,
        caller: &Caller,
        everywhere: bool,
        now: Moment,
    ) -> Result<()> {
        let user = caller.person.id;
        let servers =
            if everywhere { self.store.servers_knowing(user).await? } else { vec![caller.server] };
        for server in &servers {
            require_free(&mut self.store.read(*server).await?, user, Whom::You).await?;
        }
        for server in servers {
            self.forget_on(server, user, now).await?;
        }
        Ok(())
    }

    /// Returns the number of servers that knew them.
    pub async fn forget(&self, user: UserId, now: Moment) -> Result<usize> {
        let servers = self.store.servers_knowing(user).await?;
        for server in &servers {
            self.forget_on(*server, user, now).await?;
        }
        Ok(servers.len())
    }

    /// Their fights stay, without their name, for the others who played them.
    async fn forget_on(&self, server: ServerId, user: UserId, now: Moment) -> Result<()> {
        let mut session = self.store.write(server).await?;
        for mut row in session.fights_naming(user).await? {
            if !matches!(row.stage, Stage::Ended(_)) && row.terms.seat_of(user).is_some() {
                self.close(&mut session, &mut row, Ending::Voided(Void::Departure), now).await?;
            }
            row.terms.anonymise(user);
            session.save_fight(&mut row).await?;
        }
        session.erase_person(user).await?;
        Ok(session.commit().await?)
    }

    /// The bot is no longer on this server. Nothing can be shown there, so nothing is left to draw.
    pub async fn leave(&self, server: ServerId, now: Moment) -> Result<()> {
        let mut session = self.store.write(server).await?;
        for mut row in session.unfinished_fights().await? {
            self.close(&mut session, &mut row, Ending::Voided(Void::Departure), now).await?;
            row.wake_at = None;
            session.save_fight(&mut row).await?;
        }
        if session.removed_at().await?.is_none() {
            session.set_removed_at(Some(now)).await?;
        }
        Ok(session.commit().await?)
    }

    /// The bot is on this server. Most calls only read.
    pub async fn stay(&self, server: ServerId) -> Result<()> {
        if self.store.read(server).await?.removed_at().await?.is_some() {
            let mut session = self.store.write(server).await?;
            session.set_removed_at(None).await?;
            session.commit().await?;
        }
        Ok(())
    }

    /// Only a process that is `watching` a server would have heard of the bot's return to it.
    pub async fn purge(&self, now: Moment, watching: impl Fn(ServerId) -> bool) -> Result<()> {
        let kept = &self.content.seasons.kept_days;
        let limit = days_before(now, kept.removed_server);
        for server in
            self.store.servers_removed(limit).await?.into_iter().filter(|it| watching(*it))
        {
            let mut session = self.store.write(server).await?;
            if session.removed_at().await?.is_some_and(|at| at <= limit) {
                session.erase_server().await?;
                session.commit().await?;
            }
        }
        Ok(self
            .store
            .prune_fights(days_before(now, kept.duels), days_before(now, kept.other_fights))
            .await?)
    }
}
