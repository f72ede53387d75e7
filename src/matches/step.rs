//! One step of any fight: read it, decide in memory, commit.

use std::mem::take;

use super::model::{Match, Stage, turn_times};
use super::store::By;
use super::{Ending, MatchPress, MatchRefusal, Void, settle, store};
use crate::content::Content;
use crate::engine::computer::Turns;
use crate::engine::{Action, Event, EventKind, Fight, Hindrance, Seat};
use crate::game::{Call, CommonRefusal, Error, Expected, Game, Result, Tx};
use crate::units::{MatchId, Moment};

pub enum Move {
    /// An attack's key, and on a hunt its target.
    Attack(String, Option<Seat>),
    Auto(Seat),
    /// Only turns to another target.
    Aim(Seat),
    /// Either player of a duel may, on either's turn and from any of its boards.
    Forfeit,
    /// From a button of a duel that can't go on.
    Redraw,
}

/// `version` is the board that the button was on. An old button changes nothing, and its player gets
/// the current board.
pub async fn play(call: Call<'_>, id: MatchId, version: u32, choice: &Move) -> Result<Match> {
    advance(call, id, |current| {
        if current.is_damaged && current.stage == Stage::Running {
            current.check_data(call.content(), call.now);
            return Ok(());
        } else if current.spec.is_hunt()
            == matches!(choice, Move::Attack(_, None) | Move::Forfeit | Move::Redraw)
        {
            return Err(CommonRefusal::Unknown.into());
        } else if current.request.is_some() && current.request == call.caller.request {
            return Err(Error::Redelivered);
        }
        let seat = current.spec.seat_of(call.user()).ok_or(MatchRefusal::NotYours)?;
        let is_waiting = current.actor().is_some_and(|actor| actor != seat);
        let is_up_to_date = current.is_shown() && !current.is_outdated_on(call.caller.pressed);
        let is_old = current.version != version || (is_waiting && !is_up_to_date);
        if current.stage != Stage::Running && is_up_to_date {
            return Err(MatchRefusal::Over.into());
        } else if current.stage != Stage::Running
            || (is_old && !matches!(choice, Move::Forfeit | Move::Redraw))
        {
            return Ok(());
        }
        let content = call.content();
        match choice {
            _ if !current.check_data(content, call.now) => Ok(()),
            Move::Forfeit => current.concede(content, seat, false, call.now),
            Move::Redraw => Ok(()),
            Move::Auto(_) if is_waiting && current.stop_auto(content, seat, call.now) => Ok(()),
            _ if is_waiting => Err(MatchRefusal::NotYourTurn.into()),
            Move::Aim(_) => Ok(()),
            Move::Auto(target) => current.step(content, call.now, |turns| turns.auto(*target)),
            Move::Attack(key, target) => {
                let attack = content.attacks.find(key).ok_or(CommonRefusal::Unknown)?;
                current.step(content, call.now, |turns| {
                    let scene = turns.fight.scene(content);
                    let aimed = || scene.aim(seat, attack, scene.opponent(seat));
                    turns.play(target.map_or_else(aimed, |target| Action { attack, target }))
                })
            }
        }
    })
    .await
}

/// A plain turn is decided on an unlocked read, and written if the version has not moved. Anything
/// else, such as an ending or a lost race, is decided again under the server's lock.
pub(super) async fn advance(
    call: Call<'_>,
    id: MatchId,
    decide: impl Fn(&mut Match) -> Result<()>,
) -> Result<Match> {
    let decided = |found: Option<Match>| -> Result<Match> {
        let mut current = found.ok_or(CommonRefusal::Unknown)?;
        decide(&mut current)?;
        current.request =
            call.caller.request.filter(|_| current.saved.lacks_step).or(current.request);
        Ok(current)
    };
    let (game, server) = (call.game, call.caller.server);
    let read = store::load(game, &mut game.db.urgent().read(server).await?, By::Id(id)).await?;
    let runaways = read.as_ref().map_or(0, Match::runaways);
    let mut current = decided(read)?;
    let goes_on = current.stage == Stage::Running
        && current.actor().is_some()
        && current.runaways() == runaways;
    if current.version == current.saved.version {
        return Ok(current);
    } else if goes_on && store::save_turn(call.game, &mut current).await? {
        return Ok(current.awaiting_report(call.game, call.now));
    }
    let mut tx = game.write_turn(server, call.now).await?;
    let current = decided(store::lock(&mut tx, By::Id(id)).await?)?;
    current.commit(tx).await
}

impl Match {
    /// The button that plays an action on the current board.
    pub fn press_for(&self, content: &Content, action: Action) -> MatchPress {
        let key = content.attacks.key(action.attack).to_owned();
        match self.spec.is_hunt() {
            true => MatchPress::HuntAttack(self.id, self.version, key, action.target.0),
            false => MatchPress::Attack(self.id, self.version, key),
        }
    }

    pub(super) fn step(
        &mut self,
        content: &Content,
        now: Moment,
        play: impl FnOnce(&mut Turns<'_>) -> std::result::Result<(), Hindrance>,
    ) -> Result<()> {
        if let (true, Some(fight)) = (self.check_data(content, now), &mut self.fight) {
            // A story may begin with this step, and must still know to keep an unseen turn secret.
            let (actor, scene) = (fight.actor(), fight.scene(content));
            let unseen = actor.filter(|actor| scene.setup.is_field && scene.is_unseen(*actor));
            let mut events = Vec::from_iter(unseen.map(|who| Event {
                who,
                source: None,
                kind: EventKind::Unseen,
            }));
            play(&mut Turns { content, fight, dice: &mut self.dice, events: &mut events })
                .map_err(MatchRefusal::Hindered)?;
            self.record(content, events, actor, now);
        }
        Ok(())
    }

    /// False if it was not on.
    fn stop_auto(&mut self, content: &Content, seat: Seat, now: Moment) -> bool {
        let stop =
            |fight: &mut Fight| take(&mut fight.state.fighters[seat.index()].field.is_on_auto);
        let was_on = self.fight.as_mut().is_some_and(stop);
        if was_on {
            self.record(content, Vec::new(), None, now);
        }
        was_on
    }

    pub(super) fn concede(
        &mut self,
        content: &Content,
        seat: Seat,
        idle: bool,
        now: Moment,
    ) -> Result<()> {
        self.step(content, now, |Turns { fight, dice, events, .. }| {
            fight.concede(content, seat, idle, *dice, Some(events));
            Ok(())
        })
    }

    /// Settles it if its fight has just ended, and saves it.
    pub async fn save(&mut self, tx: &mut Tx<'_>) -> Result<()> {
        settle::if_over(tx, self).await?;
        Ok(store::save(tx, self).await?)
    }

    /// At no cost to anyone. The clock then draws a public one.
    pub async fn call_off(&mut self, tx: &mut Tx<'_>, cause: Void) -> Result<()> {
        self.close(tx.content(), Ending::Voided(cause), tx.now);
        self.wake_at = self.wake_at.map(|_| tx.now);
        self.save(tx).await
    }

    pub async fn commit(mut self, mut tx: Tx<'_>) -> Result<Self> {
        let (game, now) = (tx.game, tx.now);
        self.save(&mut tx).await?;
        tx.commit().await.map(|()| self.awaiting_report(game, now))
    }

    /// The report that it is shown can wait for the end of its lease, if the turn's warning is later still.
    fn awaiting_report(self, game: &Game, now: Moment) -> Self {
        if let (Some(message), Some(lease_end)) = (self.message, self.wake_at)
            && self.stage != Stage::Open
            && !self.is_shown()
            && lease_end <= turn_times(&game.content, now)[0]
        {
            let (receipt, is_running) = (self.receipt(), self.stage == Stage::Running);
            let expected = Expected { receipt, message, is_running, lease_end, shown_at: None };
            game.receipts.expect(expected);
        }
        self
    }
}
