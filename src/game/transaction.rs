//! A change to one server's world, and the events that features hear inside it.

use std::hash::Hash;
use std::mem::{replace, take};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use futures::future::BoxFuture;

use super::call::Person;
use super::error::{CommonRefusal, Result};
use super::settings::ServerSettings;
use super::{Game, LinkStatus};
use crate::content::Content;
use crate::db::marks::{self, Mark};
use crate::db::outbox::{Notice, Task};
use crate::db::servers::ServerRow;
use crate::db::{Db, Session, outbox, servers};
use crate::player::store::Reason;
use crate::player::{self, Character, Piece};
use crate::ui::Localizer;
use crate::units::{ChannelId, Currency, MatchId, Moment, RoleId, ServerId, UserId};
use crate::world::activity::{Activity, Advance};
use crate::world::expedition::Run;
use crate::world::pay::reward::Reward;
use crate::world::raid::Attempt;
use crate::world::time::calendar::Day;

#[derive(Debug)]
pub enum GameEvent {
    /// The server has just been met, or the bot is back on it.
    ServerJoined,
    TimeZoneChanged,
    /// Someone's rows are gone.
    PersonErased,
    /// A match was played to its end, and paid this.
    MatchFinished {
        id: MatchId,
        is_public: bool,
        is_bout: bool,
        rewards: Vec<(UserId, Reward)>,
    },
    /// With the run as it then stands, if the floor was cleared.
    FloorFought {
        user: UserId,
        cleared: Option<Run>,
    },
    RaidFought {
        user: UserId,
        attempt: Attempt,
        points: u32,
        channel: ChannelId,
    },
    /// A raid has paid one of those who brought its boss down.
    RaidWon(UserId),
    /// A tournament starts soon in this channel, or has just started.
    TournamentNear {
        channel: ChannelId,
        entrants: Vec<UserId>,
    },
    TournamentWon(UserId),
    /// With the number that was given in the outbox, and `None` if Discord refused.
    ThreadOpened(u64, Option<ChannelId>),
    /// Discord would not give it or take it back.
    RoleRefused {
        user: UserId,
        role: RoleId,
        is_deleted: bool,
    },
    /// An admin has changed their glory, barred them or let them back, or started them over.
    StandingChanged(UserId),
    PersonBarred(UserId),
    CharacterReset(UserId),
    SeasonPaid,
    GhostFought {
        owner: UserId,
        has_won: bool,
    },
    /// With the character as it is saved. Its player is there to read what comes of it.
    Acted(Arc<Character>, Activity),
    ItemFound(UserId, Piece),
    ItemSold {
        seller: UserId,
        piece: Piece,
        gems: i64,
    },
}

/// Hands an event to every feature. `app` supplies it, since nothing below knows them.
pub type EventHandler = for<'a> fn(&'a mut Tx<'_>, &'a GameEvent) -> BoxFuture<'a, Result<()>>;

/// It holds its server's lock. Dropped without `commit`, it changes nothing.
pub struct Tx<'a> {
    pub game: &'a Game,
    pub server: ServerId,
    pub now: Moment,
    pub settings: ServerSettings,
    pub removed_at: Option<Moment>,
    /// For a job: since when its players can be heard without a break, if they can.
    pub watch: Option<LinkStatus>,
    session: Session,
    events: Vec<GameEvent>,
    /// What the features that hear an event have to tell its player.
    pub advances: Vec<Advance>,
}

impl Game {
    pub async fn write(&self, server: ServerId, now: Moment) -> Result<Tx<'_>> {
        self.write_to(&self.db, server, now).await
    }

    /// For a turn or its clock, which go ahead of other writers.
    pub async fn write_turn(&self, server: ServerId, now: Moment) -> Result<Tx<'_>> {
        self.write_to(&self.db.urgent(), server, now).await
    }

    async fn write_to(&self, db: &Db, server: ServerId, now: Moment) -> Result<Tx<'_>> {
        let (mut session, mut events) = (db.begin(server).await?, Vec::new());
        let ServerRow { settings, removed_at } = loop {
            if let Some(row) = servers::lock(&mut session).await? {
                break row;
            } else if servers::create(&mut session, ServerSettings::default()).await? {
                events.push(GameEvent::ServerJoined);
            }
        };
        let settings = ServerSettings::decode(&settings)?;
        Ok(Tx {
            game: self,
            server,
            now,
            settings,
            removed_at,
            watch: None,
            session,
            events,
            advances: Vec::new(),
        })
    }
}

impl<'a> Tx<'a> {
    pub fn content(&self) -> &'a Content {
        &self.game.content
    }

    /// For public messages.
    pub fn tr(&self) -> Localizer<'a> {
        self.game.locales.speak(self.settings.language)
    }

    pub fn today(&self) -> Day {
        Day::around(self.now, &self.settings.time_zone)
    }

    pub fn raise(&mut self, event: GameEvent) {
        self.events.push(event);
    }

    pub async fn notify(&mut self, notice: Notice<impl Hash>) -> Result<()> {
        self.queue(Task::Say, notice).await
    }

    pub async fn queue(&mut self, task: Task, notice: Notice<impl Hash>) -> Result<()> {
        Ok(outbox::queue(&mut self.session, notice, task, self.now).await?)
    }

    /// Has the features hear an event now, ahead of those that wait for the commit. Returns what they have
    /// to tell its player.
    pub async fn ask(&mut self, event: GameEvent) -> Result<Vec<Advance>> {
        let waiting = replace(&mut self.events, vec![event]);
        self.hand_out_events().await?;
        self.events = waiting;
        Ok(take(&mut self.advances))
    }

    /// Those that the features raise themselves included.
    async fn hand_out_events(&mut self) -> Result<()> {
        while !self.events.is_empty() {
            let event = self.events.remove(0);
            (self.game.event_handler)(self, &event).await?;
        }
        Ok(())
    }

    /// A person's character under their current name, or the one that they would start with.
    pub async fn character_of(&mut self, person: &Person) -> Result<Character> {
        if person.is_bot {
            return Err(CommonRefusal::Bot.into());
        }
        Ok(match player::store::find(self, person.id).await? {
            Some(character) => Character { name: person.name.clone(), ..character },
            None => Character {
                is_barred: marks::has(self, Mark::Barred(person.id)).await?,
                ..self.settings.newcomer(self.content(), person)
            },
        })
    }

    pub async fn credit(
        &mut self,
        character: &mut Character,
        sum: (Currency, i64),
        reason: Reason,
    ) -> Result<()> {
        Ok(player::store::credit(&mut self.session, character, sum, reason, self.now).await?)
    }

    /// Saves the character, and commits.
    pub async fn commit_with(mut self, character: Character) -> Result<Character> {
        player::store::save(&mut self, &character).await?;
        self.commit().await.map(|()| character)
    }

    /// The features first hear each event.
    pub async fn commit(mut self) -> Result<()> {
        self.hand_out_events().await?;
        Ok(self.session.commit().await?)
    }
}

impl Deref for Tx<'_> {
    type Target = Session;
    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Tx<'_> {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
