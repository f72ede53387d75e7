//! The use cases. Each is one transaction, and returns a view or a typed refusal.
//! It knows nothing of wording.

mod admin;
mod board;
mod challenge;
mod clock;
mod computer;
mod duel;
mod gear;
mod hunt;
mod hunt_settlement;
mod ladder;
mod party;
mod privacy;
mod profile;
mod refusal;
mod replay;
mod settings;
mod settlement;
mod showing;
mod skills;
mod sparring;
mod talents;

use std::sync::{Arc, Mutex, PoisonError};

pub use admin::Done;
pub use board::{Board, Receipt};
pub use challenge::{Challenged, Format};
pub use clock::Woken;
pub use duel::Explained;
pub use gear::GearChoice;
pub use hunt::{HuntMove, HuntView};
pub use ladder::{Ladder, RUNGS_A_PAGE, SeasonEnd};
pub use party::PARTY_SIZE;
pub use profile::{ClassChoice, Sheet};
pub use refusal::{Error, Refusal, Result, Whom};
pub use replay::Replay;
pub use settings::require_game_channel;
pub use showing::{Aftermath, Failure};
pub use skills::SkillChoice;
pub use sparring::Sparring;
pub use talents::Confirmed;

use crate::character::Character;
use crate::content::Content;
use crate::engine::SeededDice;
use crate::store::{Session, Store};
use crate::units::{ChannelId, RoleId, ServerId, UserId};

pub struct Game {
    pub content: Arc<Content>,
    pub store: Store,
    /// Gives each fight the seed of its own dice.
    seeds: Mutex<SeededDice>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub is_bot: bool,
}

/// Who asks, and where.
#[derive(Debug, Clone)]
pub struct Caller {
    pub server: ServerId,
    pub channel: ChannelId,
    /// A thread's channel, or a channel's category.
    pub parent_channel: Option<ChannelId>,
    pub person: Person,
    pub manages_server: bool,
    pub roles: Vec<RoleId>,
}

impl Game {
    pub fn new(content: Arc<Content>, store: Store, seed: u64) -> Self {
        Self { content, store, seeds: Mutex::new(SeededDice::new(seed)) }
    }

    fn draw_seed(&self) -> u64 {
        self.seeds.lock().unwrap_or_else(PoisonError::into_inner).draw_seed()
    }

    /// A person's character under their current name, or the one that they would start with.
    async fn character_of(&self, session: &mut Session, person: &Person) -> Result<Character> {
        if person.is_bot {
            return Err(Refusal::Bot.into());
        }
        Ok(match session.character(person.id).await? {
            Some(character) => Character { name: person.name.clone(), ..character },
            None => {
                let mut character = Character::new(&self.content, person.id, &person.name);
                character.set_level(&self.content, session.settings().await?.starting_level);
                character
            }
        })
    }

    /// Creates the caller's character, or follows a change of name. Most calls only read.
    pub async fn greet(&self, caller: &Caller) -> Result<()> {
        let known = self.store.read(caller.server).await?.character(caller.person.id).await?;
        if known.is_none_or(|character| character.name != caller.person.name) {
            let mut session = self.store.write(caller.server).await?;
            let character = self.character_of(&mut session, &caller.person).await?;
            session.save_character(&character).await?;
            session.commit().await?;
        }
        Ok(())
    }
}
