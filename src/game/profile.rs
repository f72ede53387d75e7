//! The character sheet and the choice of a class.

use super::{Caller, Game, Person, Refusal, Result, Whom};
use crate::character::Character;
use crate::content::{Class, Discipline, Id};
use crate::store::{FightRow, Session};
use crate::units::{Moment, ServerId, UserId};
use crate::world::calendar::Day;

#[derive(Debug)]
pub struct Sheet {
    pub character: Character,
    pub in_fight: bool,
    pub is_hunting: bool,
}

#[derive(Debug)]
pub struct ClassChoice {
    pub character: Character,
    /// False if it was the character's class already.
    pub changed: bool,
}

impl Game {
    pub async fn sheet(&self, server: ServerId, user: UserId) -> Result<Option<Sheet>> {
        let mut session = self.store.read(server).await?;
        let Some(character) = session.character(user).await? else { return Ok(None) };
        let fight = session.fight_of(user).await?;
        Ok(Some(Sheet {
            character,
            in_fight: fight.is_some(),
            is_hunting: fight.is_some_and(|it| it.terms.quarry.is_some()),
        }))
    }

    pub async fn profile(&self, server: ServerId, of: &Person) -> Result<Sheet> {
        if of.is_bot {
            return Err(Refusal::Bot.into());
        }
        let sheet = self.sheet(server, of.id).await?;
        Ok(sheet.ok_or_else(|| Refusal::NoCharacter { name: of.name.clone() })?)
    }

    pub async fn choose_class(
        &self,
        caller: &Caller,
        class: Id<Class>,
        now: Moment,
    ) -> Result<ClassChoice> {
        let mut session = self.store.write(caller.server).await?;
        let mut character = self.character_of(&mut session, &caller.person).await?;
        if character.class(&self.content) == class {
            return Ok(ClassChoice { character, changed: false });
        }
        require_free(&mut session, character.user, Whom::You).await?;
        if character.level >= self.content.progression.free_class_below {
            let today = Day::around(now, &session.settings().await?.time_zone);
            if character.class_changed_at.is_some_and(|at| at >= today.start) {
                return Err(Refusal::ClassChangedToday { until: today.end }.into());
            }
            character.class_changed_at = Some(now);
        }
        character.class = self.content.classes.key(class).to_owned();
        session.save_character(&character).await?;
        session.commit().await?;
        Ok(ClassChoice { character, changed: true })
    }

    pub async fn follow(&self, caller: &Caller, discipline: Id<Discipline>) -> Result<Character> {
        let mut session = self.store.write(caller.server).await?;
        let mut character = self.character_of(&mut session, &caller.person).await?;
        require_free(&mut session, character.user, Whom::You).await?;
        character.discipline = Some(self.content.disciplines.key(discipline).to_owned());
        session.save_character(&character).await?;
        session.commit().await?;
        Ok(character)
    }
}

pub(super) async fn require_free(session: &mut Session, user: UserId, whom: Whom) -> Result<()> {
    session.fight_of(user).await?.map_or(Ok(()), |fight| Err(busy_in(&fight, whom).into()))
}

pub(super) fn busy_in(fight: &FightRow, whom: Whom) -> Refusal {
    match &fight.terms {
        terms if terms.quarry.is_some() => Refusal::Hunting { whom },
        terms if terms.computer.is_some() => Refusal::Sparring { whom },
        _ => Refusal::Fighting { whom, channel: fight.channel },
    }
}
