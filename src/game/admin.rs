//! What a server's admins can do. Every deed is checked and written in the journal.

use super::profile::require_free;
use super::{Caller, Game, Person, Refusal, Result, Whom};
use crate::character::Progress;
use crate::content::{Id, Skill};
use crate::store::Session;
use crate::store::formats::{Deed, Setting, Settings};
use crate::units::{Level, Moment};

#[derive(Debug)]
pub struct LevelSet {
    pub name: String,
    pub from: Level,
    pub to: Level,
}

impl Game {
    /// Discord's own permission on the command is only a default, which a server can override.
    async fn as_admin(&self, caller: &Caller) -> Result<Session> {
        if !caller.manages_server {
            return Err(Refusal::NotAdmin.into());
        }
        Ok(self.store.write(caller.server).await?)
    }

    /// With no change, only reads the settings.
    pub async fn configure(
        &self,
        caller: &Caller,
        changes: Vec<Setting>,
        now: Moment,
    ) -> Result<Settings> {
        let mut session = self.as_admin(caller).await?;
        let mut settings = session.settings().await?;
        for change in changes {
            match &change {
                Setting::Language(language) => settings.language = *language,
            }
            session.log_deed(caller.person.id, None, &Deed::Setting(change), now).await?;
        }
        session.save_settings(&settings).await?;
        session.commit().await?;
        Ok(settings)
    }

    /// Also refills energy.
    pub async fn set_level(
        &self,
        caller: &Caller,
        of: &Person,
        level: i64,
        now: Moment,
    ) -> Result<LevelSet> {
        let mut session = self.as_admin(caller).await?;
        let to = level_in_range(level)?;
        let mut character = self.character_of(&mut session, of).await?;
        require_free(&mut session, of.id, Whom::Other(of.name.clone())).await?;
        let from = character.level;
        character.set_level(&self.content, to);
        character.rested_at = now;
        session.save_character(&character).await?;
        session.log_deed(caller.person.id, Some(of.id), &Deed::Level { from, to }, now).await?;
        session.commit().await?;
        Ok(LevelSet { name: character.name, from, to })
    }

    pub async fn set_skill(
        &self,
        caller: &Caller,
        of: &Person,
        skill: Id<Skill>,
        level: i64,
        now: Moment,
    ) -> Result<LevelSet> {
        let (content, mut session) = (&*self.content, self.as_admin(caller).await?);
        let to = level_in_range(level)?;
        let mut character = self.character_of(&mut session, of).await?;
        require_free(&mut session, of.id, Whom::Other(of.name.clone())).await?;
        let from = character.skills.level(content, skill);
        character.skills.set_level(content, skill, Progress { level: to, experience: 0 });
        session.save_character(&character).await?;
        let deed = Deed::Skill { skill: content.skills.key(skill).to_owned(), from, to };
        session.log_deed(caller.person.id, Some(of.id), &deed, now).await?;
        session.commit().await?;
        Ok(LevelSet { name: character.name, from, to })
    }
}

fn level_in_range(level: i64) -> Result<Level> {
    Ok(Level::new(level)
        .ok_or(Refusal::OutOfRange { low: Level::FIRST.0.into(), high: Level::HIGHEST.0.into() })?)
}
