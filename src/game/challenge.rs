//! Challenges: making, declining and accepting one. A challenge locks nobody.

use super::profile::require_free;
use super::{Board, Caller, Game, Person, Refusal, Result, Whom};
use crate::character::{Build, Character};
use crate::engine::SeededDice;
use crate::store::formats::{Ending, Mode, Participant, Terms};
use crate::store::{FightRow, Session, Stage};
use crate::units::{Energy, MatchId, MessageId, Moment, UserId};
use crate::world::arenas;
use crate::world::calendar::Day;

#[derive(Debug)]
pub enum Challenged {
    /// With the caller's earlier challenge, which it replaces.
    Opened(Board, Option<Box<Board>>),
    /// The caller is fighting in this channel: here is the board again.
    Resumed(Board),
    /// The other player had asked for the rematch first.
    Met(Board),
}

/// The kind of duel that is asked for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Format {
    pub mode: Mode,
    pub on_field: bool,
}

impl Format {
    fn of(terms: &Terms) -> Self {
        Self { mode: terms.mode, on_field: terms.on_field }
    }
}

impl Game {
    pub async fn challenge(
        &self,
        caller: &Caller,
        id: MatchId,
        opponent: Option<&Person>,
        format: Format,
        now: Moment,
    ) -> Result<Challenged> {
        let mut session = self.store.write(caller.server).await?;
        let own = session.fight_of(caller.person.id).await?;
        if let Some(mut row) = own.filter(|row| {
            row.terms.computer.is_some()
                || (row.channel == caller.channel && row.terms.quarry.is_none())
        }) {
            self.open_or_void(&mut session, &mut row, now).await?;
            return Ok(Challenged::Resumed(self.publish(session, row, now).await?));
        }
        let guest = match opponent {
            Some(person) if person.id == caller.person.id => {
                return Err(Refusal::SelfChallenge.into());
            }
            Some(person) => Some(self.character_of(&mut session, person).await?),
            None => None,
        };
        self.open_challenge(session, caller, id, guest, format, now).await
    }

    pub async fn rematch(
        &self,
        caller: &Caller,
        id: MatchId,
        past: MatchId,
        now: Moment,
    ) -> Result<Challenged> {
        let mut session = self.store.write(caller.server).await?;
        let terms = session.fight(past).await?.ok_or(Refusal::UnknownButton)?.terms;
        let (format, Terms { host, guest, .. }) = (Format::of(&terms), terms);
        let other = match guest {
            Some(guest) if guest.user == caller.person.id => host,
            Some(guest) if host.user == caller.person.id => guest,
            _ => return Err(Refusal::NotYours.into()),
        };
        if other.user == UserId::NOBODY {
            return Err(Refusal::RivalGone.into());
        }
        if let Some(theirs) = session.challenge_by(other.user).await?
            && theirs.terms.guest.as_ref().is_some_and(|guest| guest.user == caller.person.id)
            && (theirs.channel, Format::of(&theirs.terms)) == (caller.channel, format)
            && is_open(&theirs, now)
        {
            return Ok(Challenged::Met(self.start(session, caller, theirs, now).await?));
        }
        let guest = self.entered(&mut session, &other).await?;
        self.open_challenge(session, caller, id, Some(guest), format, now).await
    }

    async fn open_challenge(
        &self,
        mut session: Session,
        caller: &Caller,
        id: MatchId,
        guest: Option<Character>,
        format: Format,
        now: Moment,
    ) -> Result<Challenged> {
        let host = self.character_of(&mut session, &caller.person).await?;
        let terms =
            self.draw_terms(&mut session, caller, &host, guest.as_ref(), format, now).await?;
        let terms = Terms { arena: self.draw_arena(), ..terms };
        self.post_open(session, caller, id, terms, now).await
    }

    /// Saves a challenge or a call to hunt, in place of its host's last one.
    pub(super) async fn post_open(
        &self,
        mut session: Session,
        caller: &Caller,
        id: MatchId,
        terms: Terms,
        now: Moment,
    ) -> Result<Challenged> {
        let mut replaced = None;
        if let Some(mut earlier) = session.challenge_by(terms.host.user).await? {
            self.close(&mut session, &mut earlier, Ending::Withdrawn, now).await?;
            session.save_fight(&mut earlier).await?;
            if earlier.message.is_some() {
                replaced = Some(Box::new(self.board(&mut session, &earlier, now).await?));
            }
        }
        let deadline = Some(now.plus_seconds(self.content.duels.challenge_seconds.into()));
        let row = FightRow {
            deadline,
            wake_at: deadline,
            ..FightRow::new(id, caller.channel, terms, self.draw_seed(), now)
        };
        Ok(Challenged::Opened(self.publish(session, row, now).await?, replaced))
    }

    /// Checks that these players may duel here and now. Runs at the challenge, and again at
    /// acceptance. The arena is left for the caller to fill in.
    async fn draw_terms(
        &self,
        session: &mut Session,
        caller: &Caller,
        host: &Character,
        guest: Option<&Character>,
        format: Format,
        now: Moment,
    ) -> Result<Terms> {
        let (duels, Format { mode, on_field }) = (&self.content.duels, format);
        for player in std::iter::once(host).chain(guest) {
            let whom = if player.user == caller.person.id {
                Whom::You
            } else {
                Whom::Other(player.name.clone())
            };
            self.require_fit(session, player, whom, mode, now).await?;
        }
        if session.fight_in_channel(caller.channel).await?.is_some() {
            return Err(Refusal::ChannelBusy.into());
        }
        let mut paid = true;
        if let Some(guest) = guest {
            let today = Day::around(now, &session.settings().await?.time_zone);
            paid = session.duels_between([host.user, guest.user], today.start).await?
                < duels.paid_per_pair.into();
        }
        let (host, guest) = (self.entrant(host, now), guest.map(|guest| self.entrant(guest, now)));
        Ok(Terms { on_field, guest, paid, ..Terms::new(mode, host) })
    }

    pub(super) async fn require_fit(
        &self,
        session: &mut Session,
        player: &Character,
        whom: Whom,
        mode: Mode,
        now: Moment,
    ) -> Result<()> {
        if player.level < self.content.duels.min_level {
            return Err(Refusal::LevelTooLow { whom, level: player.level }.into());
        }
        require_free(session, player.user, whom.clone()).await?;
        if let Some(until) = player.hunting.wounded_until.filter(|until| now < *until) {
            return Err(Refusal::Wounded { whom, until }.into());
        } else if mode.is_ranked() && player.energy(&self.content, now) == Energy::ZERO {
            return Err(Refusal::Exhausted { whom }.into());
        }
        Ok(())
    }

    pub(super) fn draw_arena(&self) -> String {
        let arena = arenas::draw(&self.content, &mut SeededDice::new(self.draw_seed()));
        arena.map_or("", |arena| self.content.arenas.key(arena)).to_owned()
    }

    pub(super) fn entrant(&self, player: &Character, now: Moment) -> Participant {
        Participant {
            user: player.user,
            name: player.name.clone(),
            class: self.content.classes.key(player.class(&self.content)).to_owned(),
            level: player.level,
            glory: player.wallet.glory,
            energy_share: player.energy_share(&self.content, now),
        }
    }

    /// The character behind an entrant, as it is now.
    pub(super) async fn entered(
        &self,
        session: &mut Session,
        entrant: &Participant,
    ) -> Result<Character> {
        let character = session.character(entrant.user).await?;
        Ok(character.unwrap_or_else(|| Character::new(&self.content, entrant.user, &entrant.name)))
    }

    /// The host withdraws the challenge, the invited player declines it, or a hunter leaves the party.
    pub async fn decline(&self, caller: &Caller, id: MatchId, now: Moment) -> Result<Board> {
        let mut session = self.store.write(caller.server).await?;
        let row = session.fight(id).await?.filter(|row| row.stage == Stage::Open);
        let mut row = row.ok_or(Refusal::ChallengeClosed)?;
        let ending = match row.terms.seat_of(caller.person.id) {
            None => return Err(Refusal::NotYours.into()),
            Some(_) if row.terms.host.user == caller.person.id => Ending::Withdrawn,
            Some(_) if row.terms.mode == Mode::Party => {
                row.terms.party.retain(|member| member.user != caller.person.id);
                row.version += 1;
                return self.publish(session, row, now).await;
            }
            Some(_) => Ending::Declined,
        };
        self.close(&mut session, &mut row, ending, now).await?;
        self.publish(session, row, now).await
    }

    pub async fn accept(&self, caller: &Caller, id: MatchId, now: Moment) -> Result<Board> {
        let mut session = self.store.write(caller.server).await?;
        let row = session.fight(id).await?.ok_or(Refusal::ChallengeClosed)?;
        self.start(session, caller, row, now).await
    }

    /// The open challenge on a message, if it bears one.
    pub async fn challenge_on(
        &self,
        caller: &Caller,
        message: MessageId,
    ) -> Result<Option<MatchId>> {
        let row = self.store.read(caller.server).await?.fight_on_message(message).await?;
        Ok(row.filter(|row| row.stage == Stage::Open).map(|row| row.id))
    }

    async fn start(
        &self,
        mut session: Session,
        caller: &Caller,
        mut row: FightRow,
        now: Moment,
    ) -> Result<Board> {
        require_acceptable(&row, caller.person.id, now)?;
        let host = self.entered(&mut session, &row.terms.host).await?;
        let guest = self.character_of(&mut session, &caller.person).await?;
        // A reaction may be their first deed on this server.
        session.save_character(&guest).await?;
        let format @ Format { mode, .. } = Format::of(&row.terms);
        let terms = self.draw_terms(&mut session, caller, &host, Some(&guest), format, now).await?;
        row.terms = Terms { arena: row.terms.arena, ..terms };

        let (content, players) = (&*self.content, [&host, &guest]);
        let builds = players.map(|player| match mode {
            Mode::Levelled => Build {
                discipline: player.discipline(content),
                ..Build::bare(player.class(content), host.level.min(guest.level))
            },
            _ => player.ready_build(content, now),
        });
        let energies = match mode {
            Mode::Ranked => players.map(|player| player.energy(content, now)).to_vec(),
            _ => Vec::new(),
        };
        self.begin(&mut session, &mut row, builds, &energies, now).await?;
        self.publish(session, row, now).await
    }
}

pub(super) fn is_open(row: &FightRow, now: Moment) -> bool {
    row.stage == Stage::Open && row.deadline.is_some_and(|deadline| now < deadline)
}

fn require_acceptable(row: &FightRow, by: UserId, now: Moment) -> std::result::Result<(), Refusal> {
    if !is_open(row, now) || row.terms.mode == Mode::Party {
        Err(Refusal::ChallengeClosed)
    } else if row.terms.host.user == by {
        Err(Refusal::OwnChallenge)
    } else if row.terms.guest.as_ref().is_some_and(|guest| guest.user != by) {
        Err(Refusal::NotInvited)
    } else {
        Ok(())
    }
}
