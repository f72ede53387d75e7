//! One request on its way through a feature: who asks, where, when, and in which language.

use std::time::Duration;

use super::Game;
use super::error::{CommonRefusal, Error, Result};
use super::reply::SeenMessage;
use super::settings::ServerSettings;
use super::transaction::Tx;
use crate::content::{Class, Content, Id, Skill};
use crate::db::{Session, requests};
use crate::player::{self, Character};
use crate::ui::Localizer;
use crate::units::{ChannelId, Language, Moment, RequestId, RoleId, ServerId, UserId};

/// How long an answer waits for a write that it can do without.
const OPTIONAL_PATIENCE: Duration = Duration::from_millis(1200);

#[derive(Debug, Clone, PartialEq)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub is_bot: bool,
}

/// What the bot needs to be allowed in a channel.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ability {
    View,
    Send,
    Embed,
    Attach,
    React,
    ReadHistory,
    /// Opening them, and writing in them.
    Threads,
    ManageRoles,
}

/// The sender of a request, as a transport knows them.
#[derive(Debug, Clone)]
pub struct Caller {
    pub server: ServerId,
    pub channel: ChannelId,
    /// A thread's channel, and a channel's category.
    pub parents: Vec<ChannelId>,
    pub person: Person,
    pub manages_server: bool,
    pub roles: Vec<RoleId>,
    /// What the bot may not do in this channel.
    pub lacking: Vec<Ability>,
    /// The language of their client, if the game speaks it.
    pub language: Option<Language>,
    /// A reaction has none.
    pub request: Option<RequestId>,
    /// The message that they pressed.
    pub pressed: Option<SeenMessage>,
}

impl Caller {
    /// A member of whom nothing more is known.
    pub fn new(server: ServerId, channel: ChannelId, person: Person) -> Self {
        Self {
            server,
            channel,
            parents: Vec::new(),
            person,
            manages_server: false,
            roles: Vec::new(),
            lacking: Vec::new(),
            language: None,
            request: None,
            pressed: None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub game: &'a Game,
    pub caller: &'a Caller,
    /// For private answers.
    pub tr: Localizer<'a>,
    pub now: Moment,
}

/// The drawing of a public message, which nobody has asked for.
#[derive(Clone, Copy)]
pub struct PostCall<'a> {
    pub game: &'a Game,
    pub server: ServerId,
    pub tr: Localizer<'a>,
    pub now: Moment,
}

impl PostCall<'_> {
    pub async fn read(self) -> Result<Session> {
        Ok(self.game.db.read(self.server).await?)
    }
}

impl<'a> Call<'a> {
    pub fn content(self) -> &'a Content {
        &self.game.content
    }

    pub fn user(self) -> UserId {
        self.caller.person.id
    }

    pub async fn read(self) -> Result<Session> {
        Ok(self.game.db.read(self.caller.server).await?)
    }

    /// The transaction that applies this request. A redelivered copy is stopped here, so a request
    /// that needs a second one takes it from `Game::write`.
    pub async fn write(self) -> Result<Tx<'a>> {
        let mut tx = self.game.write(self.caller.server, self.now).await?;
        match self.caller.request {
            Some(id) if !requests::claim(&mut tx, id, self.now).await? => Err(Error::Redelivered),
            _ => Ok(tx),
        }
    }

    /// The caller's own, to look at; or the one that they would start with, if it could not be saved.
    pub async fn character(self) -> Result<Character> {
        if let Some(character) = player::store::find(&mut self.read().await?, self.user()).await? {
            return Ok(character);
        }
        Ok(self.settings().await?.newcomer(self.content(), &self.caller.person))
    }

    pub async fn settings(self) -> Result<ServerSettings> {
        Ok(ServerSettings::read(&mut self.read().await?).await?)
    }

    /// The caller's own, to change.
    pub async fn edit_character(self) -> Result<(Tx<'a>, Character)> {
        let mut tx = self.write().await?;
        let character = tx.character_of(&self.caller.person).await?;
        Ok((tx, character))
    }

    pub fn class(self, typed: &str) -> Result<Id<Class>> {
        let found = self.tr.class_lookup().find(typed);
        Ok(found.ok_or_else(|| CommonRefusal::UnknownClass(typed.to_owned()))?)
    }

    pub fn skill(self, typed: &str) -> Result<Id<Skill>> {
        let found = self.tr.skill_lookup().find(typed);
        Ok(found.ok_or_else(|| CommonRefusal::UnknownSkill(typed.to_owned()))?)
    }
}

/// For a write that an answer can do without, so that a look works while storage is full or locked.
pub async fn optional<T>(what: &str, write: impl Future<Output = Result<T>>) -> Option<T> {
    match tokio::time::timeout(OPTIONAL_PATIENCE, write).await {
        Ok(Ok(done)) => return Some(done),
        Ok(Err(error)) => tracing::error!(%error, "{what}"),
        Err(_) => tracing::warn!("{what}: storage is too slow"),
    }
    None
}
